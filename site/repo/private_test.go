package repo

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"btdoc/site/sitetest"
	"btdoc/site/source"
)

func pagesIn(t *testing.T, dir string) []string {
	t.Helper()
	return paths(scan(t, dir, Options{}).Documents)
}

func pagesAtHead(t *testing.T, dir string) []string {
	t.Helper()
	files, done, err := source.Revision(dir, "HEAD")
	sitetest.Must(t, err)
	defer done()
	return paths(scanFiles(t, files, Options{}).Documents)
}

func writeAll(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		sitetest.Write(t, dir, name, text)
	}
}

func TestAnUntrackedFileNeedsALink(t *testing.T) {
	const tree = "## Behavior\n- Do: x\n"
	dir := sitetest.Folder(t, `
-- AGENTS.md --
Keep your notes in `+"`notes.md`"+`. Read @imported.md first.
-- a/SKILL.md --
Write to {baseDir}/out/report.md, and see [more](more.md).
## Behavior
- Delegate: `+"`handed.md`"+`
-- a/committed.md --
[new](from-committed.md)
-- docs/committed.md --
`)
	sitetest.Commit(t, dir)
	writeAll(t, dir, map[string]string{
		"notes.md": "", "stray.md": "", "imported.md": "", "flow.md": tree,
		"a/more.md": "[deeper](deeper.md)", "a/deeper.md": "", "a/handed.md": tree, "a/from-committed.md": "",
		"a/out/report.md": "[b](other.md) ![c](shot.png)", "a/out/other.md": "[a](report.md)", "a/out/shot.png": "",
		"a/out/tree.md": "[d](../../docs/committed.md)\n" + tree,
		"b/SKILL.md":    "Read `forms.md`.", "b/forms.md": "", "b/scratch.md": "",
	})
	expect(t, pagesIn(t, dir), "AGENTS.md", "a/SKILL.md", "a/committed.md", "a/deeper.md", "a/from-committed.md", "a/handed.md",
		"a/more.md", "b/SKILL.md", "b/forms.md", "flow.md", "imported.md")

	sitetest.Git(t, dir, "add", "notes.md")
	r := scan(t, dir, Options{Include: []string{"b/*.md"}, Named: []string{"a/out/tree.md"}})
	for _, name := range []string{"notes.md", "b/scratch.md", "a/out/tree.md"} {
		if r.Page(name) == nil {
			t.Errorf("%s was added or asked for, and has no page", name)
		}
	}
}

func TestOnlyASubmoduleCountsAsPartOfACheckout(t *testing.T) {
	dir := sitetest.Folder(t, `
-- .gitmodules --
[submodule "a module"]
	path = lib/module
-- lib/module/AGENTS.md --
-- lib/recorded/AGENTS.md --
-- shared/AGENTS.md --
`)
	sitetest.Commit(t, filepath.Join(dir, "lib/module"))
	sitetest.Commit(t, filepath.Join(dir, "lib/recorded"))
	sitetest.Commit(t, dir)
	for _, clone := range []string{"clone", "lib/module/clone", "shared"} {
		sitetest.Write(t, dir, clone+"/CLAUDE.md", "")
		sitetest.Commit(t, filepath.Join(dir, clone))
	}
	expect(t, pagesIn(t, dir), "lib/module/AGENTS.md", "shared/AGENTS.md")
	expect(t, pagesIn(t, filepath.Join(dir, "lib")), "module/AGENTS.md")
	expect(t, pagesIn(t, filepath.Join(dir, "clone")), "CLAUDE.md")
}

func TestAFolderOfCheckoutsHasThemAll(t *testing.T) {
	dir := sitetest.Folder(t, "-- one/SKILL.md --\n-- group/two/AGENTS.md --\n")
	sitetest.Commit(t, filepath.Join(dir, "one"))
	sitetest.Commit(t, filepath.Join(dir, "group/two"))
	writeAll(t, dir, map[string]string{"one/scratch.md": "", "one/clone/AGENTS.md": ""})
	sitetest.Commit(t, filepath.Join(dir, "one/clone"))
	expect(t, pagesIn(t, dir), "group/two/AGENTS.md", "one/SKILL.md")
}

func TestAVirtualEnvironmentIsNeverPublished(t *testing.T) {
	dir := sitetest.Folder(t, `
-- AGENTS.md --
-- any/pyvenv.cfg --
-- any/lib/x/AGENTS.md --
-- conda/conda-meta/history --
-- conda/share/x/SKILL.md --
-- target/site-packages/x/SKILL.md --
`)
	expect(t, pagesIn(t, dir), "AGENTS.md")
	sitetest.Git(t, dir, "init", "-q", "-b", "main")
	expect(t, pagesIn(t, dir), "AGENTS.md")
	sitetest.Commit(t, dir)
	expect(t, pagesIn(t, dir), "AGENTS.md")
	expect(t, pagesAtHead(t, dir), "AGENTS.md")
}

func TestAnEnvironmentHidesNoCommittedSkill(t *testing.T) {
	dir := sitetest.Folder(t, "-- .gitignore --\n/b/pyvenv.cfg\n-- a/SKILL.md --\n-- a/pyvenv.cfg --\n-- b/lib/SKILL.md --\n")
	sitetest.Commit(t, dir)
	writeAll(t, dir, map[string]string{"b/pyvenv.cfg": "", "b/src/AGENTS.md": "", "pyvenv.cfg": "", "AGENTS.md": ""})
	expect(t, pagesIn(t, dir), "AGENTS.md", "a/SKILL.md", "b/lib/SKILL.md")
	expect(t, pagesAtHead(t, dir), "a/SKILL.md", "b/lib/SKILL.md")
}

func TestAPathInBackticksPublishesAnUntrackedFileOnlyIfItIsToBeRead(t *testing.T) {
	const text = "Read `read.md`.\n\nFollow `followed.md`.\n\nSave it as `saved.md`.\n\nThe log is `named.md`.\n\n" +
		"Read `state.md` first. Then update `state.md`.\n\nRead `memory.md` if it exists.\n\nNever read `secret.md`.\n\n" +
		"If there is a diary:\n- Read `diary.md`.\n\nA list may exist. In that case, read `list.md`.\n"
	for _, isTracked := range []bool{true, false} {
		dir := sitetest.Folder(t, "-- README.md --\nText.\n")
		if isTracked {
			sitetest.Write(t, dir, "a/SKILL.md", text)
		}
		sitetest.Commit(t, dir)
		sitetest.Write(t, dir, "a/SKILL.md", text)
		for _, name := range strings.Fields("read followed saved named state memory secret diary list") {
			sitetest.Write(t, dir, "a/"+name+".md", "Text.\n")
		}
		expect(t, paths(scan(t, dir, Options{}).Documents), "a/SKILL.md", "a/followed.md", "a/read.md")
	}
}

func TestAPathOutsideTheRepositoryPublishesNoUntrackedNamesake(t *testing.T) {
	const text = "@~/.claude/notes/me.md\n\n[todo](~/notes/todo.md)\n\nRead `$HOME/docs/plan.md` and follow it.\n"
	dir := sitetest.Folder(t, "-- CLAUDE.md --\n"+text+"-- a/SKILL.md --\n"+text)
	sitetest.Commit(t, dir)
	writeAll(t, dir, map[string]string{"scratch/notes/me.md": "", "scratch/notes/todo.md": "", "scratch/docs/plan.md": ""})
	expect(t, paths(scan(t, dir, Options{}).Documents), "CLAUDE.md", "a/SKILL.md")
}

func TestAnUntrackedFileThatTheAgentMayHaveWrittenIsNotFollowed(t *testing.T) {
	const text = "Write the plan to `plan.md`.\n\nFollow `plan.md`.\n\nIf it exists, follow `notes.md`.\n\nFollow `steps.md`.\n"
	dir := sitetest.Folder(t, "-- a/SKILL.md --\n"+text)
	sitetest.Commit(t, dir)
	writeAll(t, dir, map[string]string{"a/plan.md": "Text.", "a/notes.md": "Text.", "a/steps.md": "Text."})
	expect(t, paths(scan(t, dir, Options{}).Documents), "a/SKILL.md", "a/steps.md")
}

func TestAnUntrackedFileThatAnotherFileSaysToWriteStaysPrivate(t *testing.T) {
	dir := sitetest.Folder(t, `
-- .claude/commands/plan.md --
Write the plan to `+"`docs/plan.md`"+`.
-- a/SKILL.md --
Read [the steps](steps.md).
-- a/steps.md --
Write what you learn to `+"`docs/notes.md`"+`.
-- .claude/commands/work.md --
Follow `+"`docs/plan.md`.\n\nRead `docs/notes.md`.\n\nFollow `docs/guide.md`."+`
`)
	sitetest.Commit(t, dir)
	writeAll(t, dir, map[string]string{"docs/plan.md": "Text.", "docs/notes.md": "Text.", "docs/guide.md": "Text."})
	public := []string{".claude/commands/plan.md", ".claude/commands/work.md", "a/SKILL.md", "a/steps.md", "docs/guide.md"}
	expect(t, pagesIn(t, dir), public...)

	sitetest.Git(t, dir, "add", "docs/plan.md")
	expect(t, pagesIn(t, dir), append(public, "docs/plan.md")...)
}

func TestAnUntrackedFileThatIsWrittenUnderAnotherSpellingStaysPrivate(t *testing.T) {
	const text = "Read `log.md`.\n\nWrite the result to `log.md#today`.\n\nRead `caf\u00e9.md`.\n\nWrite the menu to `caf\u00e9.md`.\n"
	dir := sitetest.Folder(t, "-- a/SKILL.md --\n"+text)
	sitetest.Commit(t, dir)
	writeAll(t, dir, map[string]string{"a/log.md": "Text.", "a/cafe\u0301.md": "Text."})
	expect(t, pagesIn(t, dir), "a/SKILL.md")
}

func TestAWriterInAnotherFileIsSeenUnderAnySpelling(t *testing.T) {
	for written, onDisk := range map[string]string{
		"`log.md#today`":             "log.md",
		"`caf\u00e9.md`":             "cafe\u0301.md",
		"`Log.md`":                   "log.md",
		"`docs\\log.md`":             "log.md",
		"`{out}log.md`":              "log.md",
		"[the log](my%20log.md#top)": "my log.md",
		"`docs/{day}.md`":            "{day}.md",
		"`log.md:12`":                "log.md",
		"`log.md#see-other.md`":      "log.md",
		"[the log](log.md?raw=1)":    "log.md",
		"`my\u3000log.md`":           "my\u3000log.md",
		"`latest.md`":                "linked.md",
	} {
		for _, verb := range []string{"Read", "Follow"} {
			reader := verb + " `docs/" + onDisk + "`.\n\n" + verb + " `docs/guide.md`.\n"
			dir := sitetest.Folder(t, "-- CONTRIBUTING.md --\nWrite the result to "+written+".\n\nWrite to `my-guide.md`.\n-- AGENTS.md --\n"+reader)
			sitetest.Must(t, os.Symlink("docs/linked.md", filepath.Join(dir, "latest.md")))
			sitetest.Commit(t, dir)
			writeAll(t, dir, map[string]string{"docs/" + onDisk: "Text.", "docs/guide.md": "Text."})
			if got := pagesIn(t, dir); !slices.Equal(got, []string{"AGENTS.md", "docs/guide.md"}) {
				t.Errorf("%s what is written to %s: the pages are %q", verb, written, got)
			}
		}
	}
}
