package repo

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"btdoc/site/finding"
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

	entries  map[string]entry
	nested   []string // checkouts within the root
	unlisted []string // folders that are ignored or, to git, empty
	faults   []finding.Finding
	read     func(name string, most int) ([]byte, error)
}

type entry struct {
	mode   fs.FileMode // 0, fs.ModeDir or fs.ModeSymlink
	target string      // of a link, from its folder
}

func newFiles(dir string) *Files {
	return &Files{Dir: dir, entries: map[string]entry{".": {mode: fs.ModeDir}}}
}

// Read returns a listed file, cut off one byte past most.
func (f *Files) Read(name string, most int) ([]byte, error) {
	if e, ok := f.entries[name]; !ok || e.mode != 0 {
		return nil, fs.ErrNotExist
	}
	return f.read(name, most+1)
}

func (f *Files) add(name string, e entry) {
	f.entries[name] = e
	for dir := path.Dir(name); !f.isDir(dir); dir = path.Dir(dir) {
		f.entries[dir] = entry{mode: fs.ModeDir}
	}
}

func (f *Files) isDir(name string) bool { return f.entries[name].mode.IsDir() }

func (f *Files) paths(mode fs.FileMode) []string {
	names := slices.DeleteFunc(slices.Collect(maps.Keys(f.entries)), func(name string) bool { return f.entries[name].mode != mode })
	slices.Sort(names)
	return names
}

// Folders returns every folder in which a new file could be listed.
func (f *Files) Folders() []string { return append(f.paths(fs.ModeDir), f.unlisted...) }

// isPrivate reports whether a file or folder of this name is never published, even when git tracks it.
func isPrivate(name string, isDir bool) bool {
	name = strings.ToLower(name)
	return name == ".git" || name == "node_modules" || name == "agent-memory-local" || !isDir && strings.Contains(name, ".local.")
}

const maxLinkHops = 40

// Resolve follows links to a listed file or folder, and returns its real path.
func (f *Files) Resolve(name string) (real string, ok bool) {
	if e, ok := f.entries[name]; ok && e.mode != fs.ModeSymlink {
		return name, true
	}
	real, rest := ".", strings.Split(name, "/")
	for hops := 0; len(rest) > 0; {
		next := path.Join(real, rest[0])
		e, ok := f.entries[next]
		switch rest = rest[1:]; {
		case !ok || hops > maxLinkHops:
			return "", false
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

// aliases returns the other paths of each real file, in order.
func (f *Files) aliases(real []string) map[string][]string {
	aliases, links := map[string][]string{}, f.paths(fs.ModeSymlink)
	var follow func(alias, link string, level int)
	budget := 4*len(f.entries) + 100_000
	follow = func(alias, link string, level int) {
		target, ok := f.Resolve(link)
		if !ok || level == maxAliasLevels || budget < 0 || within(link, target) || within(alias, target) {
			return
		}
		budget--
		files := []string{target}
		if f.isDir(target) {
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
