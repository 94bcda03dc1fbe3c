package source_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"btdoc/site/sitetest"
	"btdoc/site/source"
)

// emptyFiles returns an archive of the paths, which spaces divide.
func emptyFiles(paths string) (archive string) {
	for name := range strings.FieldsSeq(paths) {
		archive += "-- " + name + " --\n"
	}
	return archive
}

func checkout(t *testing.T, archive string) string {
	t.Helper()
	dir := sitetest.Folder(t, archive)
	sitetest.Commit(t, dir)
	return dir
}

func onDisk(t *testing.T, dir string) *source.Files {
	t.Helper()
	files, err := source.Folder(dir)
	sitetest.Must(t, err)
	return files
}

func atRevision(t *testing.T, dir, revision string) *source.Files {
	t.Helper()
	files, done, err := source.Revision(dir, revision)
	sitetest.Must(t, err)
	t.Cleanup(done)
	return files
}

// inEveryListing checks an archive as a plain folder, as a checkout and as a revision.
func inEveryListing(t *testing.T, archive string, check func(*testing.T, *source.Files)) {
	dir := sitetest.Folder(t, archive)
	t.Run("folder", func(t *testing.T) { check(t, onDisk(t, dir)) })
	sitetest.Commit(t, dir)
	t.Run("checkout", func(t *testing.T) { check(t, onDisk(t, dir)) })
	t.Run("revision", func(t *testing.T) { check(t, atRevision(t, dir, "HEAD")) })
}

func expectPaths(t *testing.T, files *source.Files, want string) {
	t.Helper()
	if got := strings.Join(files.Paths(), " "); got != want {
		t.Errorf("the listing is\n %s, want\n %s", got, want)
	}
}

func expectText(t *testing.T, files *source.Files, name, want string) {
	t.Helper()
	if got, err := files.Read(name, 100); err != nil || string(got) != want {
		t.Errorf("%s reads as %q, %v, want %q", name, got, err, want)
	}
}

// expectOutOfReach checks that the paths, which spaces divide, can neither be found nor read.
func expectOutOfReach(t *testing.T, files *source.Files, paths string) {
	t.Helper()
	for name := range strings.FieldsSeq(paths) {
		if real, ok := files.Resolve(name); ok {
			t.Errorf("%s leads to %s", name, real)
		}
		if content, err := files.Read(name, 100); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s reads as %q, %v", name, content, err)
		}
	}
}

func TestWhatIsIgnoredIsNeverListed(t *testing.T) {
	const ignored = "a.draft docs/b.draft docs/notes.md secret/plan.md top.md"
	archive := "-- .gitignore --\n*.draft\n!kept.draft\nsecret/\n/top.md\n-- docs/.gitignore --\nnotes.md\n" +
		emptyFiles(ignored+" kept.draft notes.md docs/top.md")
	inEveryListing(t, archive, func(t *testing.T, files *source.Files) {
		expectPaths(t, files, ".gitignore docs/.gitignore docs/top.md kept.draft notes.md")
		expectOutOfReach(t, files, ignored+" secret .git/config")
		for name := range strings.FieldsSeq(ignored + " secret/absent.md") {
			if !files.WouldHide(name) {
				t.Errorf("%s would not be hidden", name)
			}
		}
		if files.WouldHide("docs/absent.md") {
			t.Error("a path that no rule names would be hidden")
		}
	})
}

func TestTheRulesAboveASubfolderHoldInIt(t *testing.T) {
	dir := sitetest.Folder(t, "-- .gitignore --\n*.draft\n"+emptyFiles("top.md kit/a.md kit/b.draft"))
	kit := filepath.Join(dir, "kit")
	expectPaths(t, onDisk(t, kit), "a.md")
	sitetest.Commit(t, dir)
	for _, files := range []*source.Files{onDisk(t, kit), atRevision(t, kit, "HEAD")} {
		expectPaths(t, files, "a.md")
		expectOutOfReach(t, files, "../top.md")
		if files.Prefix != "kit" {
			t.Errorf("the prefix is %q", files.Prefix)
		}
	}
}

func TestPrivateNamesAreNeverListedEvenIfCommitted(t *testing.T) {
	const private = "CLAUDE.local.md Notes.LOCAL.md .claude/settings.local.json .claude/agent-memory-local/a.md " +
		"web/node_modules/x/AGENTS.md lib/site-packages/a.md lib/dist-packages/a.md"
	inEveryListing(t, emptyFiles(private+" local.md my.local.kit/a.md"), func(t *testing.T, files *source.Files) {
		expectPaths(t, files, "local.md my.local.kit/a.md")
		expectOutOfReach(t, files, private)
	})
}

func TestACheckoutMarksWhatWasNeverAddedAndHidesWhatIsPersonal(t *testing.T) {
	dir := checkout(t, emptyFiles("committed.md shared/AGENTS.override.md deleted.md"))
	for _, name := range strings.Fields("staged.md shared/new.md mine.md AGENTS.override.md") {
		sitetest.Write(t, dir, name, "Text.")
	}
	sitetest.Write(t, dir, ".git/info/exclude", "mine.md\ncommitted.md\n")
	sitetest.Git(t, dir, "add", "staged.md")
	sitetest.Must(t, os.Remove(filepath.Join(dir, "deleted.md")))
	files := onDisk(t, dir)
	expectPaths(t, files, "committed.md shared/AGENTS.override.md shared/new.md staged.md")
	for _, name := range files.Paths() {
		if files.IsUntracked(name) != (name == "shared/new.md") {
			t.Errorf("%s is untracked: %v", name, files.IsUntracked(name))
		}
	}
}

func TestOfOtherCheckoutsOnlyASubmoduleIsListed(t *testing.T) {
	dir := checkout(t, "-- .gitmodules --\n[submodule \"kit\"]\npath = kit\nurl = ./kit\n-- a.md --\n")
	addCheckout := func(name string) {
		sitetest.Write(t, dir, name+"/.gitignore", "draft.md\n")
		sitetest.Write(t, dir, name+"/draft.md", "")
		sitetest.Write(t, dir, name+"/b.md", "")
		sitetest.Commit(t, filepath.Join(dir, name))
	}
	addCheckout("kit")
	addCheckout("added-by-mistake")
	sitetest.Commit(t, dir)
	addCheckout("clone")
	sitetest.Git(t, dir, "worktree", "add", "-q", "copy")
	expectPaths(t, onDisk(t, dir), ".gitmodules a.md kit/.gitignore kit/b.md")
	expectPaths(t, atRevision(t, dir, "HEAD"), ".gitmodules a.md")
}

func TestAFolderOfCheckoutsListsEachByItsOwnRulesAndNoWorktree(t *testing.T) {
	dir := sitetest.Folder(t, emptyFiles("one/a.md"))
	sitetest.Commit(t, filepath.Join(dir, "one"))
	sitetest.Git(t, filepath.Join(dir, "one"), "worktree", "add", "-q", "../copy")
	sitetest.Write(t, dir, "one/.git/info/exclude", "mine.md\n")
	sitetest.Write(t, dir, "one/mine.md", "")
	expectPaths(t, onDisk(t, dir), "one/a.md")
}

func TestAVirtualEnvironmentIsLeftOutWhateverItsName(t *testing.T) {
	dir := sitetest.Folder(t, emptyFiles("lib/a.md py/pyvenv.cfg py/SKILL.md py/lib/x.md conda/conda-meta/history conda/pkgs/x.md"))
	expectPaths(t, onDisk(t, dir), "lib/a.md")
	sitetest.Git(t, dir, "init", "-q", "-b", "main")
	expectPaths(t, onDisk(t, dir), "lib/a.md")

	// Committing a marker must not take the skill beside it out of review.
	sitetest.Commit(t, dir)
	sitetest.Write(t, dir, "py/untracked.md", "")
	const committed = "conda/conda-meta/history lib/a.md py/SKILL.md py/pyvenv.cfg"
	expectPaths(t, onDisk(t, dir), committed)
	expectPaths(t, atRevision(t, dir, "HEAD"), committed)
}

func TestALinkLeadsOnlyToWhatIsListed(t *testing.T) {
	outside := sitetest.Folder(t, "-- secret.md --\nSecret.\n")
	archive := "-- .gitignore --\ndraft.md\n" + emptyFiles("docs/a.md draft.md me.local.md") +
		"-- file.md -> docs/a.md --\n-- folder -> docs --\n-- ignored.md -> draft.md --\n-- private.md -> me.local.md --\n" +
		"-- loop -> loop --\n-- broken.md -> gone.md --\n-- up -> .. --\n" +
		"-- far -> " + outside + " --\n-- far.md -> " + filepath.Join(outside, "secret.md") + " --\n"
	inEveryListing(t, archive, func(t *testing.T, files *source.Files) {
		expectPaths(t, files, ".gitignore docs/a.md")
		expectOutOfReach(t, files, "ignored.md private.md loop broken.md up up/repo/draft.md far/secret.md far.md")
		if real, _ := files.Resolve("folder/a.md"); real != "docs/a.md" {
			t.Errorf("folder/a.md leads to %q", real)
		}
		if aliases := files.Aliases(files.Paths())["docs/a.md"]; !slices.Equal(aliases, []string{"file.md", "folder/a.md"}) {
			t.Errorf("the aliases are %v", aliases)
		}
	})
}

func TestAManifestHidesOnlyWhatBtdocCouldHaveWritten(t *testing.T) {
	archive := `-- site/site.json --
{"generator": "btdoc", "files": ["site.json", "index.html", "a/tree.svg", "AGENTS.md", "../top.html"]}
-- diff/changes.json --
{"generator": "btdoc", "written": ["changes.json", "summary.md"]}
-- diff/summary.md --
<!-- btdoc diff -->
-- forged/changes.json --
{"generator": "btdoc", "written": ["changes.json", "summary.md"]}
-- forged/summary.md --
Sum the work up.
-- other/site.json --
{"generator": "another", "files": ["index.html"]}
` + emptyFiles("site/index.html site/a/tree.svg site/AGENTS.md site/own.html top.html other/index.html")
	inEveryListing(t, archive, func(t *testing.T, files *source.Files) {
		expectPaths(t, files, "forged/summary.md other/index.html other/site.json site/AGENTS.md site/own.html top.html")
	})
}

func TestAnExcludedFileExistsAndCannotBeRead(t *testing.T) {
	inEveryListing(t, "-- a.md --\nText.\n-- drafts/b.md --\n", func(t *testing.T, all *source.Files) {
		files, unmatched, err := all.WithGlobs([]source.Glob{{Text: "drafts", From: ".", Excludes: true}, {Text: "gone", From: "."}}, nil)
		sitetest.Must(t, err)
		if _, err := files.Read("drafts/b.md", 100); err == nil || !files.Has("drafts/b.md") || !files.IsExcluded("drafts/b.md") {
			t.Errorf("the excluded file is listed: %v, and reading it gives %v", files.Has("drafts/b.md"), err)
		}
		if len(unmatched) != 1 || unmatched[0].Text != "gone" {
			t.Errorf("the unmatched globs are %v", unmatched)
		}
		expectText(t, files, "a.md", "Text.\n")
	})
}

func TestReadingStopsOneBytePastTheLimit(t *testing.T) {
	inEveryListing(t, "-- long.md --\n"+strings.Repeat("x", 500)+"\n-- short.md --\nText.\n", func(t *testing.T, files *source.Files) {
		expectText(t, files, "long.md", strings.Repeat("x", 101))
		expectText(t, files, "short.md", "Text.\n")
	})
}

func TestAnIgnoredFileIsListedOnlyWhenTheUserNamesIt(t *testing.T) {
	dir := checkout(t, "-- .gitignore --\n*.draft\n"+emptyFiles("docs/a.md docs/named.draft docs/other.draft"))
	files, name, err := source.Around(filepath.Join(dir, "docs", "named.draft"))
	sitetest.Must(t, err)
	if name != "docs/named.draft" {
		t.Errorf("the file is %s", name)
	}
	expectPaths(t, files, ".gitignore docs/a.md docs/named.draft")
}

func TestARevisionHasWhatWasCommittedThen(t *testing.T) {
	dir := checkout(t, "-- a.md --\nFirst.\n-- same.md --\nSame.\n-- me.local.json --\n")
	sitetest.Write(t, dir, "a.md", "Second.\n")
	sitetest.Write(t, dir, "later.md", "")
	sitetest.Write(t, dir, "me.local.json", "{}")
	sitetest.Commit(t, dir)
	sitetest.Write(t, dir, "a.md", "On disk.\n")
	sitetest.Write(t, dir, "same.md", "Same.\r\n")
	first := atRevision(t, dir, "HEAD~1")
	expectPaths(t, first, "a.md same.md")
	expectText(t, first, "a.md", "First.\n")
	if first.Commit != sitetest.Git(t, dir, "rev-parse", "HEAD~1") {
		t.Errorf("the commit is %q", first.Commit)
	}
	for _, later := range []*source.Files{atRevision(t, dir, "HEAD"), onDisk(t, dir)} {
		for name, want := range map[string]bool{"a.md": true, "later.md": true, "same.md": false} {
			if first.Differs(later, name) != want {
				t.Errorf("%s differs at %q: %v", name, later.Commit, !want)
			}
		}
		if changed := first.ChangedLocalFiles(later); !slices.Equal(changed, []string{"me.local.json"}) {
			t.Errorf("the changed local files at %q are %v", later.Commit, changed)
		}
	}
}

func TestWhatIsNoRevisionIsRefusedWithAReason(t *testing.T) {
	dir := checkout(t, "-- a.md --\n")
	for _, c := range []struct{ dir, revision, want string }{
		{dir, "gone", "knows no revision"},
		{dir, "main..HEAD", "is a range"},
		{dir, "--all", "take it for an option"},
		{sitetest.Folder(t, ""), "HEAD", "not in a git checkout"},
	} {
		if _, _, err := source.Revision(c.dir, c.revision); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.revision, err, c.want)
		}
	}
}
