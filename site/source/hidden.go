package source

import (
	"path"
	"strings"

	"btdoc/site/read/plain"
	"btdoc/site/tools"

	"github.com/git-pkgs/gitignore"
)

// WouldHide reports whether a file at this path would be left out of the listing, so that nothing can be said of
// whether it exists. It asks only listed files, and so its answer tells nothing of what is on the disk.
func (f *Files) WouldHide(name string) bool {
	if isPrivatePath(name) || tools.IsPersonal(path.Base(name)) {
		return true
	}
	rules, dir := gitignore.New(""), ""
	for part := range strings.SplitSeq(name, "/") {
		if raw, err := f.Read(path.Join(dir, ".gitignore"), plain.MaxBytes); err == nil {
			rules.AddPatterns(raw, dir)
		}
		dir = path.Join(dir, part)
		if f.submodules[dir] != "" || rules.MatchPath(dir, dir != name) && !f.Has(dir) {
			return true
		}
	}
	return rules.MatchPath(name, false)
}

// Covered returns a test for whether a glob names a path, or a folder above it. It is nil if the glob names nothing.
func (f *Files) Covered(glob Glob) func(name string) bool {
	named := pathSet{}
	for _, name := range f.matchGlob(glob, []matcher{newMatcher(f)}) {
		named[name] = true
	}
	if len(named) == 0 {
		return nil
	}
	return named.covers
}
