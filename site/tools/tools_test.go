package tools_test

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"btdoc/site/model"
	"btdoc/site/repo"
	"btdoc/site/sitetest"
	"btdoc/site/source"
	"btdoc/site/tools"
)

func scan(t *testing.T, archive string) *repo.Repo {
	t.Helper()
	files, err := source.Folder(sitetest.Folder(t, archive))
	sitetest.Must(t, err)
	r, err := repo.Open(files, repo.Options{})
	sitetest.Must(t, err)
	r.Scan()
	return r
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if strings.Join(got, "\n") != strings.Join(want, "\n") {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func inWords(loads []*model.Load) (rows []string) {
	for _, load := range loads {
		row := load.Tool + ":"
		for _, file := range load.Whole {
			row += " " + file.Path
		}
		for _, d := range load.Listed {
			row += " (" + d.Title + ")"
		}
		for _, d := range load.Hooks {
			row += " +" + d.Path
		}
		rows = append(rows, row)
	}
	return rows
}

func TestNoOtherPackageNamesATool(t *testing.T) {
	var names []string
	for _, tool := range tools.All {
		if first := strings.Fields(tool.Name)[0]; first != "Continue" && first != "Cursor" { // which are also plain words
			names = append(names, first)
		}
	}
	naming := regexp.MustCompile(`(?i)\b(` + strings.Join(names, "|") + `)\b|\.cursor\b|/\.continue\b`)
	root := os.DirFS(sitetest.Testdata(".."))
	sitetest.Must(t, fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		isSource := path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go")
		if !isSource || path.Dir(name) == "site/tools" || strings.HasPrefix(name, "site/secret/") || name[0] == '.' {
			return err
		}
		text, err := fs.ReadFile(root, name)
		if found := naming.Find(text); found != nil {
			t.Errorf("%s names %s", name, found)
		}
		return err
	}))
}

func TestToolsReadEachOthersFiles(t *testing.T) {
	expect(t, inWords(scan(t, `
-- AGENTS.md --
Text.
-- GEMINI.md --
-- .gemini/settings.json --
{"context": {"fileName": ["AGENTS.md"]}}
-- .github/instructions/all.instructions.md --
---
applyTo: "*"
---
-- .github/instructions/some.instructions.md --
---
applyTo: "*.go"
---
-- .claude/rules/r.md --
---
globs: "*.ts"
---
-- .claude/settings.json --
{"hooks": {"SessionStart": [{"command": "date"}]}}
-- .claude/commands/c.md --
-- .claude/skills/s/SKILL.md --
-- .agents/skills/quiet/SKILL.md --
-- .agents/skills/quiet/agents/openai.yaml --
policy:
  allow_implicit_invocation: false
`).Loads),
		"Claude Code: AGENTS.md .claude/rules/r.md (c) (s) +.claude/settings.json",
		"Codex: AGENTS.md",
		"Gemini: AGENTS.md (quiet)",
		"Copilot: AGENTS.md .github/instructions/all.instructions.md (quiet) (s)")
}

func TestAPluginCostsEachToolItsOwnFiles(t *testing.T) {
	r := scan(t, `
-- .claude-plugin/plugin.json --
{"name": "kit"}
-- gemini-extension.json --
{"name": "kit"}
-- GEMINI.md --
Be brief.
-- skills/s/SKILL.md --
-- commands/c.md --
-- hooks/hooks.json --
{"hooks": {"SessionStart": [{"command": "date"}]}}
-- .claude/agents/own.md --
---
permissionMode: plan
---
-- agents/shipped.md --
---
permissionMode: plan
---
`)
	expect(t, inWords(r.Plugins[0].Loads), "Claude Code: (shipped) (c) (s) +hooks/hooks.json", "Gemini: GEMINI.md (s) +hooks/hooks.json")
	expect(t, []string{r.Page("skills/s/SKILL.md").TypedName}, "kit:s")
	if own, shipped := r.Page(".claude/agents/own.md"), r.Page("agents/shipped.md"); len(own.Settings.Access) != 1 || shipped.Settings.Access != nil {
		t.Errorf("the project's agent has %v, and the plugin's %v", own.Settings.Access, shipped.Settings.Access)
	}
}

func TestAManifestMayNameFilesAtTheRoot(t *testing.T) {
	p := scan(t, `
-- plugins/p/.github/plugin/plugin.json --
{"extensions": {"org.example": {"agents": ["./agents/a.md", "./agents/gone.md"], "skills": ["./skills/s/"]}}}
-- agents/a.agent.md --
-- skills/s/SKILL.md --
`).Plugins[0]
	expect(t, inWords(p.Loads), "Copilot: (a) (s)")
	expect(t, p.Missing, "./agents/gone.md")
}

func TestWhatAToolWouldRefuseIsReported(t *testing.T) {
	long := strings.Repeat("123456789\n", 4000)
	var got []string
	for _, f := range scan(t, `
-- .claude/agents/colon.md --
---
name: "a:b"
description: d
---
-- .gemini/agents/extra.md --
---
name: g
description: d
color: red
---
-- .claude/settings.json --
{"permissions": {"deny": ["Edit(a/**)", "Write",
  "Write(a/**)"]}}
-- .claude-plugin/marketplace.json --
{"plugins": [{"name": "p", "source": "plugins/p"}]}
-- plugins/p/README.md --
-- .roomodes --
customModes:
  - [
-- .codex/config.toml --
project_doc_max_bytes = 50000
-- AGENTS.md --
`+long+"-- b/AGENTS.md --\n"+long).Findings() {
		got = append(got, fmt.Sprintf("%s:%d %s", f.Path, f.Line, f.Code))
	}
	expect(t, got, ".claude-plugin/marketplace.json:1 not-loaded", ".claude/agents/colon.md:2 not-loaded", ".claude/settings.json:2 no-effect",
		".gemini/agents/extra.md:4 not-loaded", ".roomodes:2 configuration", "b/AGENTS.md:1001 cut-short")
}

func TestAReservedMarketplaceIsRefusedOnlyToOthers(t *testing.T) {
	market := model.Value{Fields: []model.Field{{Key: "name", Value: model.Value{Text: "agent-skills"}}}}
	for home, want := range map[string]int{"https://github.com/o/r": 1, "https://github.com/anthropics/skills": 0, "": 0} {
		if got := tools.CheckMarketplace(".claude-plugin/marketplace.json", market, func() string { return home }); len(got) != want {
			t.Errorf("at %q: %v", home, got)
		}
	}
}
