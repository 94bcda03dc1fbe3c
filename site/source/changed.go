package source

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
)

// mostComparedBytes bounds how much of a file on disk is compared. A longer one counts as changed.
const mostComparedBytes = 100_000_000

// Differs reports whether a file has other bytes in another listing, or is in only one of them.
func (f *Files) Differs(other *Files, name string) bool {
	if id, otherID := f.entries[name].id, other.entries[name].id; id != "" && otherID != "" {
		return id != otherID
	}
	own, err := f.Read(name, mostComparedBytes)
	others, otherErr := other.Read(name, mostComparedBytes)
	withoutCR := func(content []byte) []byte { return bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n")) } // git may add them
	return err != nil || otherErr != nil || len(own) > mostComparedBytes || !bytes.Equal(withoutCR(own), withoutCR(others))
}

// Links returns the symbolic links, in order.
func (f *Files) Links() []string { return f.paths(fs.ModeSymlink) }

// ChangedSubmodules returns the submodules that are at another commit in a later listing, or in only one of the two.
func (f *Files) ChangedSubmodules(later *Files) []string {
	commits := later.submodules
	if later.Commit == "" {
		commits = later.submodulesOnDisk()
	}
	return changedKeys(f.submodules, commits)
}

func changedKeys(earlier, later map[string]string) []string {
	all := slices.AppendSeq(slices.Collect(maps.Keys(earlier)), maps.Keys(later))
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(name string) bool { return earlier[name] == later[name] })
}

// isLocalFile reports whether a file is private by its own name alone, as someone's own settings are.
func isLocalFile(name string) bool {
	return isPrivate(path.Base(name), false) && !isPrivatePath(path.Dir(name)+"/file")
}

// ChangedLocalFiles returns the files such as x.local.json that git tracks and that differ in a later listing. They are never read.
func (f *Files) ChangedLocalFiles(later *Files) []string {
	ids := later.localFiles
	if later.Commit == "" {
		ids = map[string]string{}
		stored, _ := later.index() // without an index there are none
		for _, file := range stored {
			if isLocalFile(file.name) {
				ids[file.name], _ = git(later.Dir, "hash-object", "--", file.name) // "" if it is gone
			}
		}
	}
	return slices.DeleteFunc(changedKeys(f.localFiles, ids), later.IsExcluded)
}

// submodulesOnDisk returns the commit of each: the one that is checked out, else the one in git's index.
func (f *Files) submodulesOnDisk() map[string]string {
	commits := map[string]string{}
	stored, _ := f.index() // without an index there are none
	for _, file := range stored {
		if file.mode != submoduleMode || isPrivatePath(file.name) {
			continue
		}
		commits[file.name] = file.id
		if slices.Contains(f.nested, file.name) {
			commits[file.name], _ = commitOf(f.OnDisk(file.name), "HEAD")
		}
	}
	return commits
}
