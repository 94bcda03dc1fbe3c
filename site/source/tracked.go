package source

import (
	"path"
	"path/filepath"
	"strings"

	"btdoc/site/tools"
)

// A tracking is how well git knows a file. A folder has that of its best-known file.
type tracking int8

const (
	ignored tracking = iota
	untracked
	tracked
)

// gitListing is the files that git tracks or does not ignore, and their folders.
type gitListing struct {
	known map[string]tracking
	// least is what a file needs to be shown.
	least tracking
}

// The tags of git ls-files -t.
const (
	untrackedTag = "?"
	sparseTag    = "S"
)

// listWithGit lists a folder that is in a checkout.
func (w *walker) listWithGit(dir string) (gitListing, error) {
	out, err := git(w.OnDisk(dir), "ls-files", "-z", "-t", "--cached", "--others", "--exclude-standard")
	listing := gitListing{known: map[string]tracking{}, least: untracked}
	for record := range strings.SplitSeq(out, "\x00") {
		tag, name, ok := strings.Cut(record, " ")
		if !ok {
			continue
		}
		name = path.Join(dir, name)
		if tag == sparseTag {
			w.sparse = append(w.sparse, name)
		}
		if tag != untrackedTag {
			listing.record(name, tracked)
		} else if !tools.IsPersonal(path.Base(name)) {
			listing.record(name, untracked)
		}
	}
	return listing, err
}

func (l gitListing) record(name string, state tracking) {
	for ; l.known[name] < state; name = path.Dir(name) {
		l.known[name] = state
	}
}

func (gitListing) enter(*Files, string) error       { return nil }
func (l gitListing) shows(name string, _ bool) bool { return l.known[name] >= l.least }
func (l gitListing) isUntracked(name string) bool   { return l.known[name] == untracked }

func (l gitListing) trackedIn(dir string) visibility {
	if l.known[dir] != tracked {
		return nil
	}
	return gitListing{known: l.known, least: tracked}
}

// admitsCheckout reports whether a nested checkout may be listed, which only a submodule may.
// Being tracked is not enough, since git add -A records any checkout that it meets.
func (l gitListing) admitsCheckout(f *Files, dir string) bool {
	return l.known[dir] == tracked && isInGitmodules(f.OnDisk(dir))
}

// isInGitmodules reports whether the checkout around an absolute folder registers it as a submodule.
func isInGitmodules(dir string) bool {
	top := CheckoutOf(filepath.Dir(dir))
	wanted, _ := relative(top, dir)
	settings, _ := git(top, "config", "-z", "--file", ".gitmodules", "--get-regexp", `^submodule\..*\.path$`) // fails when there is none
	for setting := range strings.SplitSeq(settings, "\x00") {
		if _, hasADP, ok := strings.Cut(setting, "\n"); ok && path.Clean(hasADP) == wanted {
			return true
		}
	}
	return false
}
