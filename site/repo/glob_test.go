package repo

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

// globbed returns a checkout in a folder whose name looks like a glob.
func globbed(t *testing.T) string {
	dir := sitetest.Folder(t, `
-- [w]/AGENTS.md --
-- [w]/private/hr/AGENTS.md --
-- [w]/pkg/private/AGENTS.md --
-- [w]/pkg/[id]/AGENTS.md --
-- [w]/.claude/skills/hr -> ../../private/hr --
-- [w]/mirror -> pkg --
-- [w]/pkg/loop -> .. --
-- shortcut -> [w] --
`)
	dir = filepath.Join(dir, "[w]")
	sitetest.Commit(t, dir)
	return dir
}

func TestExclude(t *testing.T) {
	dir := globbed(t)
	const top, hr, pkg, id = "AGENTS.md", "private/hr/AGENTS.md", "pkg/private/AGENTS.md", "pkg/[id]/AGENTS.md"
	for _, c := range []struct{ from, glob, gone string }{
		{".", "private", pkg + " " + hr}, {".", "private/", pkg + " " + hr}, {".", "/AGENTS.md", top},
		{".", "/private", hr}, {".", "/private/**", hr}, {".", "./private/", hr}, {".", "pkg/[id]", id},
		{".", dir + "/private", hr}, {".", dir + "/private/*/*.md", hr}, {".", dir + "/../shortcut/private/", hr},
		{"pkg", "./private", pkg}, {"pkg", "../private", hr}, {"pkg", "private/**", pkg + " " + hr}, {"pkg", ".", id + " " + pkg},
		{"pkg/[id]", "./*.md", id}, {"..", "[w]/private", hr}, {"..", "./shortcut/private/**", hr}, {"..", "./private", hr},
		{".", ".claude/skills/hr", hr}, {".", ".claude/*/*", hr}, {".", "mirror/private", pkg}, {".", "mirror/p*/*.md", pkg},
		{".", "mirror", id + " " + pkg}, {".", ".claude", ""}, {".", ".*", ""}, {".", "loop", ""}, {".", "pkg/loop", ""},
	} {
		t.Chdir(filepath.Join(dir, c.from))
		r := scan(t, dir, Options{Exclude: []string{c.glob}})
		var gone []string
		for _, name := range []string{top, id, pkg, hr} {
			if r.Page(name) == nil {
				gone = append(gone, name)
			}
		}
		if got := strings.Join(gone, " "); got != c.gone || r.Unmatched != nil {
			t.Errorf("from %s, %s excludes %q, want %q; unmatched: %v", c.from, c.glob, got, c.gone, r.Unmatched)
		}
	}
}

func TestExcludeInAFolderOfACheckout(t *testing.T) {
	dir := globbed(t)
	for _, glob := range []string{"/private", "/pkg/private", "pkg/private/**"} {
		expect(t, paths(scan(t, filepath.Join(dir, "pkg"), Options{Exclude: []string{glob}}).Documents), "[id]/AGENTS.md")
	}
}

func TestAGlobThatMatchesWithinTheRootSparesTheRoot(t *testing.T) {
	dir := sitetest.Folder(t, "-- skills/AGENTS.md --\n-- skills/skills/AGENTS.md --\n")
	t.Chdir(dir)
	for _, glob := range []string{"skills", "skills/**"} {
		expect(t, paths(scan(t, "skills", Options{Exclude: []string{glob}}).Documents), "AGENTS.md")
	}
}

func TestIncludeTakesTheLikeliestReading(t *testing.T) {
	dir := sitetest.Folder(t, "-- docs/a.md --\n-- pkg/docs/b.md --\n-- link -> pkg/docs --\n-- cafe\u0301/c.md --\n")
	t.Chdir(filepath.Join(dir, "pkg"))
	for glob, want := range map[string]string{
		"/docs": "docs/a.md", "docs/**": "docs/a.md", "../docs/": "docs/a.md", dir + "/docs": "docs/a.md",
		"./docs": "pkg/docs/b.md", "docs/b.md": "pkg/docs/b.md", "link": "pkg/docs/b.md", "caf\u00e9": "cafe\u0301/c.md",
	} {
		expect(t, paths(scan(t, dir, Options{Include: []string{glob}}).Documents), want)
	}
}

func TestGlobsThatMatchNothing(t *testing.T) {
	r := scan(t, globbed(t), Options{Include: []string{"*.txt", "*.md"}, Exclude: []string{"privte", "", os.TempDir(), "pkg"}})
	var got []string
	for _, glob := range r.Unmatched {
		got = append(got, glob.Flag+" "+glob.Text)
	}
	expect(t, got, "--include *.txt", "--exclude privte", "--exclude ", "--exclude "+os.TempDir())
}

func TestNothingOfAnExcludedFileIsUsed(t *testing.T) {
	r := scan(t, sitetest.Folder(t, `
-- AGENTS.md --
![a](private/a.png) ![b](b.svg) [c](private/c.md)
## Behavior
- Do: x
-- b.svg -> private/b.svg --
-- c.adp --
etalii/agent-behavior-modelling
body: private/c.md
-- private/a.png --
-- private/b.svg --
-- private/c.md --
-- private/CLAUDE.md -> ../AGENTS.md --
-- private/top.adp --
etalii/agent-behavior-modelling
body: ../AGENTS.md
-- private/broken/.git --
gitdir: nowhere
-- private/.claude-plugin/plugin.json --
{"name": "secret"}
`), Options{Exclude: []string{"/private"}})
	expect(t, append(paths(r.Documents), codes(r.Findings())...), "AGENTS.md")
	if d := r.Page("AGENTS.md"); len(d.Targets) > 0 || d.Images != nil || d.Aliases != nil || d.ADP != "" {
		t.Errorf("got %+v", d)
	}
	if r.PluginName("private") == "secret" {
		t.Error("an excluded manifest was read")
	}
}
