package source

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"btdoc/site/phrase"
)

var privateNames = phrase.Set(".git node_modules site-packages dist-packages agent-memory-local")

// isPrivate reports whether a file or folder of this name is never published, even when git tracks it.
func isPrivate(name string, isDir bool) bool {
	name = strings.ToLower(name)
	return privateNames[name] || !isDir && strings.Contains(name, ".local.")
}

// isPrivatePath reports whether a file is private, by its own name or a folder's.
func isPrivatePath(name string) bool {
	isPrivateFolder := func(dir string) bool { return isPrivate(dir, true) }
	return isPrivate(path.Base(name), false) || slices.ContainsFunc(strings.Split(path.Dir(name), "/"), isPrivateFolder)
}

// What makes a folder a virtual environment, whatever its name.
const (
	venvFile    = "pyvenv.cfg"
	condaFolder = "conda-meta"
)

func marksEnvironment(child fs.DirEntry) bool {
	return child.Name() == venvFile || child.Name() == condaFolder
}

// installFolders are where an environment keeps what is installed in it.
var installFolders = strings.Fields("bin include lib lib64 share pkgs envs Include Lib Library Scripts")

// hideCommittedEnvironments drops what is installed in an environment that git tracks. The rest of
// its folder stays, so that committing a marker beside a skill does not take the skill out of review.
func (f *Files) hideCommittedEnvironments() {
	installed := pathSet{}
	for name, e := range f.entries {
		if e.untracked || e.mode.IsDir() {
			continue
		}
		dir := path.Dir(name)
		if path.Base(dir) == condaFolder {
			dir = path.Dir(dir)
		} else if path.Base(name) != venvFile {
			continue
		}
		for _, folder := range installFolders {
			installed[path.Join(dir, folder)] = true
		}
	}
	maps.DeleteFunc(f.entries, func(name string, _ entry) bool { return installed.covers(name) })
}
