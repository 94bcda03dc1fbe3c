// Package source lists the files that may be published, in a folder or a git revision.
// It knows nothing of what is in them.
package source

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"btdoc/site/model"
)

// Files is the part of a folder or a git revision that may be published.
// Every path that a user's text names is looked up here and never on disk, so
// what is not listed cannot leak. Paths are slash-separated, from the root.
type Files struct {
	// Dir is the root on disk, and Prefix its path within its git checkout.
	Dir, Prefix string
	// Checkout is the checkout's top folder, or "".
	Checkout string
	// Commit is set when the files are a revision's.
	Commit string

	entries    map[string]entry
	nested     []string          // checkouts within the root
	localFiles map[string]string // a revision's files such as x.local.json, with their ids
	submodules map[string]string // a revision's, with their commits
	unlisted   []string          // folders that are ignored or, to git, empty
	hasOptions []string          // folders on disk with an options file, which need not be listed
	faults     []model.Finding
	read       func(name string, most int) ([]byte, error)

	included, excluded pathSet // by the user's globs

	// These ask git when they are first called, which a build never does.
	diskKeepsModes    func() bool
	executableInIndex func() map[string]bool
}

type entry struct {
	mode   fs.FileMode // 0, fs.ModeDir or fs.ModeSymlink
	target string      // of a link, from its folder
	id     string      // that git stores it under, if it is read from git
	// executable is known only for a file that is read from git.
	executable bool
	// untracked marks a file in a checkout that was never added to git.
	untracked bool
	// absent marks what git tracks and a sparse checkout keeps off the disk.
	absent bool
}

func newFiles(dir string) *Files {
	f := &Files{
		Dir: dir, submodules: map[string]string{}, localFiles: map[string]string{},
		entries: map[string]entry{".": {mode: fs.ModeDir}},
	}
	f.diskKeepsModes = sync.OnceValue(f.askIfDiskKeepsModes)
	f.executableInIndex = sync.OnceValue(f.listExecutableInIndex)
	return f
}

// Read returns a listed file, cut off one byte past most.
func (f *Files) Read(name string, most int) ([]byte, error) {
	if e, ok := f.entries[name]; !ok || e.mode != 0 || f.IsExcluded(name) {
		return nil, fs.ErrNotExist
	}
	return f.read(name, most+1)
}

// IsExcluded reports whether a listed path is not to be read: a glob excludes
// it, or a sparse checkout lacks it. It exists, so a link to it is not broken.
func (f *Files) IsExcluded(name string) bool {
	return f.entries[name].absent || f.excluded.covers(name)
}

// IsUntracked reports whether a file is in a checkout and was never added to git.
func (f *Files) IsUntracked(name string) bool { return f.entries[name].untracked }

// IsIncluded reports whether an --include glob names a file.
func (f *Files) IsIncluded(name string) bool { return f.included.covers(name) }

// Has reports whether a file, folder or link is listed.
func (f *Files) Has(name string) bool {
	_, ok := f.entries[name]
	return ok
}

func (f *Files) add(name string, e entry) {
	f.entries[name] = e
	for dir := path.Dir(name); !f.IsDir(dir); dir = path.Dir(dir) {
		f.entries[dir] = entry{mode: fs.ModeDir}
	}
}

// IsDir reports whether a listed path is a folder.
func (f *Files) IsDir(name string) bool { return f.entries[name].mode.IsDir() }

// Paths returns the real files, in order.
func (f *Files) Paths() []string { return f.paths(0) }

// Faults returns a finding for each folder that could not be listed.
func (f *Files) Faults() []model.Finding {
	return slices.DeleteFunc(slices.Clone(f.faults), func(fault model.Finding) bool { return f.IsExcluded(fault.Path) })
}

// FromTop turns a path from the checkout's top, with its leading slash, into one from the root.
func (f *Files) FromTop(name string) string {
	rel, _ := relative(filepath.FromSlash(path.Join("/", f.Prefix)), filepath.FromSlash(name))
	return rel
}

func (f *Files) paths(mode fs.FileMode) []string {
	names := slices.DeleteFunc(slices.Collect(maps.Keys(f.entries)), func(name string) bool { return f.entries[name].mode != mode })
	slices.Sort(names)
	return names
}

// Folders returns every folder in which a new file could be listed.
func (f *Files) Folders() []string {
	onDisk := slices.DeleteFunc(f.paths(fs.ModeDir), func(dir string) bool { return f.entries[dir].absent })
	return append(onDisk, f.unlisted...)
}

// linkEntry returns the entry of a link whose target is as it was written.
func (f *Files) linkEntry(name, target string) entry {
	if path.IsAbs(target) || filepath.IsAbs(target) {
		target, _ = relative(filepath.Dir(f.OnDisk(name)), target)
	}
	// Without a target, the link leads to itself, and so nowhere.
	return entry{mode: fs.ModeSymlink, target: cmp.Or(filepath.ToSlash(target), path.Base(name))}
}

const maxLinkHops = 40

// Resolve follows links to a listed file or folder, and returns its real path.
func (f *Files) Resolve(name string) (real string, ok bool) {
	if e, ok := f.entries[name]; ok && e.mode != fs.ModeSymlink {
		return name, true
	}
	if dir := path.Dir(name); f.IsDir(dir) && !f.Has(name) && fs.ValidPath(name) {
		return "", false // as most of what prose mentions is
	}
	real, rest := ".", strings.Split(name, "/")
	for hops := 0; len(rest) > 0; {
		next := path.Join(real, rest[0])
		e, ok := f.entries[next]
		switch rest = rest[1:]; {
		case !ok || hops > maxLinkHops:
			return "", false
		case e.absent && !e.mode.IsDir(): // perhaps a link or a submodule
			return next, true
		case e.mode == fs.ModeSymlink:
			rest, hops = append(strings.Split(e.target, "/"), rest...), hops+1
		default:
			real = next
		}
	}
	return real, true
}

// Bounds on following links to folders, which can multiply each other.
const (
	maxAliases     = 32
	maxAliasLevels = 3
)

// Aliases returns the other paths of each real file, in order. An excluded link gives none.
func (f *Files) Aliases(real []string) map[string][]string {
	aliases, links := map[string][]string{}, f.paths(fs.ModeSymlink)
	var follow func(alias, link string, level int)
	budget := 4*len(f.entries) + 100_000
	follow = func(alias, link string, level int) {
		target, ok := f.Resolve(link)
		if !ok || level == maxAliasLevels || budget < 0 {
			return
		}
		if leadsBackUp := within(link, target) || within(alias, target); leadsBackUp {
			return
		}
		if f.IsExcluded(link) {
			return
		}
		budget--
		files := []string{target}
		if f.IsDir(target) {
			files = under(real, target)
		}
		for _, file := range files {
			if budget--; len(aliases[file]) < maxAliases {
				aliases[file] = append(aliases[file], alias+file[len(target):])
			}
		}
		for _, inner := range under(links, target) {
			follow(alias+inner[len(target):], inner, level+1)
		}
	}
	for _, link := range links {
		follow(link, link, 0)
	}
	for _, list := range aliases {
		slices.Sort(list)
	}
	return aliases
}

// within reports whether name lies beneath dir.
func within(name, dir string) bool { return dir == "." || strings.HasPrefix(name, dir+"/") }

// under returns the sorted paths that lie beneath dir.
func under(sorted []string, dir string) []string {
	from, _ := slices.BinarySearch(sorted, dir+"/")
	to, _ := slices.BinarySearch(sorted, dir+"0") // the character after the slash
	return sorted[from:to]
}
