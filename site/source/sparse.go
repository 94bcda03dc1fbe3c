package source

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

// addAbsent lists what a sparse checkout keeps off the disk, so that a link to it is not taken for a broken one.
func (w *walker) addAbsent() {
	if len(w.sparse) == 0 {
		return
	}
	for _, name := range w.sparse {
		if w.Has(name) || isPrivatePath(name) || exists(w.OnDisk(name)) {
			continue
		}
		w.entries[name] = entry{absent: true}
		for dir := path.Dir(name); !w.Has(dir); dir = path.Dir(dir) {
			w.entries[dir] = entry{mode: fs.ModeDir, absent: true}
		}
	}
	// A link on disk may lead to such a file.
	for _, name := range w.dangling {
		if target, err := os.Readlink(w.OnDisk(name)); err == nil {
			w.entries[name] = w.linkEntry(name, target)
		}
	}
	for _, name := range w.dangling {
		if _, ok := w.Resolve(name); !ok {
			delete(w.entries, name)
		}
	}
}

// WorkingTree is Folder for comparing with a revision: what a sparse checkout keeps
// off the disk is read from git's index. Call done when no more will be read.
func WorkingTree(dir string) (f *Files, done func(), err error) {
	f, err = Folder(dir)
	if err != nil {
		return nil, nil, err
	}
	absent := map[string]bool{}
	for name, e := range f.entries {
		if e.absent && !f.IsNested(name) {
			absent[name] = true
		}
	}
	if len(absent) == 0 {
		return f, func() {}, nil
	}
	stored, err := f.index()
	if err != nil {
		return nil, nil, err
	}
	stored = slices.DeleteFunc(stored, func(file storedFile) bool { return !absent[file.name] })
	maps.DeleteFunc(f.entries, func(name string, _ entry) bool { return absent[name] })
	done, err = f.addStored(stored)
	return f, done, err
}

// index returns the files in git's index.
func (f *Files) index() (stored []storedFile, err error) {
	listing, err := git(f.Dir, "ls-files", "-z", "--stage")
	for record := range strings.SplitSeq(listing, "\x00") {
		if about, name, ok := strings.Cut(record, "\t"); ok {
			fields := strings.Fields(about) // mode, id, stage
			stored = append(stored, storedFile{name: name, mode: fields[0], id: fields[1]})
		}
	}
	return stored, err
}
