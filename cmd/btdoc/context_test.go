package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

func contextFixture(t *testing.T) string {
	dir := sitetest.Folder(t, sitetest.Read(t, sitetest.Testdata("context.txtar")))
	sitetest.Commit(t, dir)
	return dir
}

func mustRun(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if code := run(t.Context(), args, &stdout, &stderr); code != exitOK {
		t.Fatalf("%v exits %d: %s", args, code, &stderr)
	}
	return stdout.String()
}

func TestContextListsWhatEachToolLoadsInOrder(t *testing.T) {
	const start = "CLAUDE.md docs/style.md .claude/rules/always.md"
	dir := contextFixture(t)
	for _, c := range []struct{ tool, path, want, lastWhy string }{
		{"claude", ".", start, "always loaded"},
		{"claude", "web/new/a.ts", start + " .claude/rules/ts.md web/CLAUDE.md web/.claude/rules/forms.md", "a rule of web/"},
		{"claude", "a.d.ts", start, ""},
		{"claude", "vendored/a.go", start, ""},
		{"claude", "website", start + " website/CLAUDE.md", "a file in website/"},
		{"claude", "services/api/a.go", start + " services/api/.claude/CLAUDE.md", "a file in services/api/"},
		{"codex", "services/api/a.go", "AGENTS.md services/api/AGENTS.override.md", "working directory"},
		{"codex", "website/a.go", "AGENTS.md", ""},
		{"gemini", "web/a.go", "web/GEMINI.md", ""},
		{"gemini", "a.go", "", ""},
		{"copilot", "web/a.ts", "AGENTS.md CLAUDE.md .github/instructions/ts.instructions.md", "matches *.ts"},
		{"copilot", "web/a.go", "AGENTS.md CLAUDE.md", "unconfirmed"},
		{"cursor", "web/src/cart.ts", "AGENTS.md .cursor/rules/web.mdc web/AGENTS.md", ""},
		{"cursor", "a.ts", "AGENTS.md .cursor/rules/top.mdc", ""},
		{"opencode", "website/a.go", "AGENTS.md website/CLAUDE.md", ""},
		{"windsurf", "x/a.ts", "AGENTS.md .windsurf/rules/ts.md", ""},
	} {
		var answer struct{ Tools []toolLoad }
		printed := mustRun(t, "context", filepath.Join(dir, c.path), "--tool", c.tool, "--format", "json")
		sitetest.Must(t, json.Unmarshal([]byte(printed), &answer))
		var paths []string
		why := ""
		for _, file := range answer.Tools[0].Files {
			paths, why = append(paths, file.Path), file.Why
		}
		if got := strings.Join(paths, " "); got != c.want || !strings.Contains(why, c.lastWhy) {
			t.Errorf("%+v: it loads %s, the last because: %s", c, got, why)
		}
	}
}

func TestContextReadsAPathFromTheCurrentFolder(t *testing.T) {
	t.Chdir(filepath.Join(contextFixture(t), "web"))
	printed := mustRun(t, "context", "new/a.go")
	for _, want := range []string{"Gemini loads 1 file", "for web/new/a.go\n  1. web/GEMINI.md (", "Windsurf loads"} {
		if !strings.Contains(printed, want) {
			t.Errorf("%q is not in:\n%s", want, printed)
		}
	}
	for _, args := range [][]string{{"context"}, {"context", "../../a.go"}, {"context", ".", "--tool", "other"}} {
		if code := run(t.Context(), args, new(bytes.Buffer), new(bytes.Buffer)); code != exitFailed {
			t.Errorf("%v exits %d", args, code)
		}
	}
}

func TestTheContextPageDrawsOnlyWhatHasInstructions(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out")
	mustRun(t, "build", contextFixture(t), "-o", out)
	page := sitetest.Read(t, out, "context.html")
	for text, want := range map[string]bool{
		`data-id="web/"`: true, `data-id="services/api/"`: true, `data-id="services/"`: false,
		"unrelated-folder": false, "web/src": false, `data-id="lib/"`: false, "//.cursor/rules/chosen.mdc": false,
	} {
		if strings.Contains(page, text) != want {
			t.Errorf("whether the page has %s is not %v", text, want)
		}
	}
	file := sitetest.Read(t, out, "claude", "index.html")
	for _, want := range []string{">CLAUDE.md</h1>", ">The shop<", "context.html?tool=claude"} {
		if !strings.Contains(file, want) {
			t.Errorf("the page of CLAUDE.md lacks %s", want)
		}
	}
}

func TestTheContextPageOfALargeRepositoryStaysSmall(t *testing.T) {
	dir, out := t.TempDir(), filepath.Join(t.TempDir(), "out")
	for i := range 300 {
		sitetest.Write(t, dir, fmt.Sprintf("group%d/package%d/AGENTS.md", i%10, i), "Text.\n")
		sitetest.Write(t, dir, fmt.Sprintf(".claude/rules/rule%d.md", i), "Text.\n")
	}
	mustRun(t, "build", dir, "-o", out)
	page := sitetest.Read(t, out, "context.html")
	if nodes := strings.Count(page, "data-id=") / 2; nodes > 100 || len(page) > 400_000 || !strings.Contains(page, "300 RULES") {
		t.Errorf("the page has %d nodes and %d bytes", nodes, len(page))
	}
}

func TestContextClaimsOnlyWhatTheToolLoads(t *testing.T) {
	dir := sitetest.Folder(t, `
-- CLAUDE.md --
@~/.claude/rules/style.md @package.json @docs/more.md
-- docs/more.md --
@~/.claude/rules/style.md
-- AGENTS.md --
-- package.json --
-- examples/rules/style.md --
`)
	t.Chdir(dir)
	printed := mustRun(t, "context", ".", "--tool", "claude")
	if strings.Contains(printed, "style.md") || !strings.Contains(printed, "not counted: package.json.") {
		t.Errorf("got:\n%s", printed)
	}
	if printed = mustRun(t, "context", ".", "--tool", "claude", "--exclude", "CLAUDE.md"); strings.Contains(printed, "AGENTS.md") {
		t.Errorf("AGENTS.md stands in for a file that is only excluded:\n%s", printed)
	}
}
