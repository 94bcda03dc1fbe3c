package source

import (
	"bytes"
	"io/fs"
	"maps"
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

// ChangedSubmodules returns those that are at another commit in a later listing, or in only one of the two.
func (f *Files) ChangedSubmodules(later *Files) []string {
	commits := maps.Clone(later.submodules)
	if later.Commit == "" {
		commits = later.submodulesOnDisk()
	}
	var changed []string
	for name, commit := range f.submodules {
		if commits[name] != commit {
			changed = append(changed, name)
		}
		delete(commits, name)
	}
	changed = slices.AppendSeq(changed, maps.Keys(commits))
	slices.Sort(changed)
	return changed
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
