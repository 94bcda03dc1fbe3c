package repo

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"btdoc/site/model"
	"btdoc/site/sitetest"
)

// found returns the findings of one rule in an archive.
func found(t *testing.T, rule *model.FindingRule, archive string) []model.Finding {
	t.Helper()
	all := scan(t, sitetest.Folder(t, archive), Options{}).Findings()
	return slices.DeleteFunc(all, func(f model.Finding) bool { return f.Code != rule.Code })
}

// expectEach puts each text into the last file of an archive, and expects one finding for those in reported and none for the others.
func expectEach(t *testing.T, rule *model.FindingRule, archive string, reported, silent []string) {
	t.Helper()
	for i, text := range slices.Concat(reported, silent) {
		want := 0
		if i < len(reported) {
			want = 1
		}
		if got := found(t, rule, archive+strings.ReplaceAll(text, "´", "`")+"\n"); len(got) != want {
			t.Errorf("%q: want %d findings, got %v", text, want, got)
		}
	}
}

func TestASkillsMissingFiles(t *testing.T) {
	expectEach(t, model.MissingFile, `
-- .gitignore --
cache/
-- plugins/p/skills/other/SKILL.md --
-- plugins/p/skills/other/references/shared.md --
-- plugins/p/skills/sow/scripts/there.py --
-- plugins/p/skills/sow/SKILL.md --
# Sow
`, []string{
		"Read ´references/gone.md´ first.",
		"See references/gone.md for the sizes.",
		"- ´references/gone.md´: how to create a label",
		"Create the label by following ´references/gone.md´.",
		"If the packet is small, read ´references/gone.md´.",
		"Run ´python scripts/gone.py --out scripts/result.json´.",
		"Generate the sheet with ´./scripts/gone.sh´.",
		"Run ´scripts/gone.sh´. Then run ´scripts/gone.sh´ again.",
		"´´´bash\nuv run {baseDir}/scripts/gone.py\n´´´",
		"## Quick reference\n´´´sh\nbash \"${CLAUDE_PLUGIN_ROOT}/scripts/gone.sh\"\n´´´",
		"Status: !´${CLAUDE_SKILL_DIR}/scripts/gone.sh´",
		"Run ´node ~/.claude/skills/sow/scripts/gone.js´.",
		"Follow ´../other/references/gone.md´.",
		"Follow @gone.md closely.",
		"Fill in the bundled ´assets/gone.html´.",
		"## Behavior\n- **Do:** Run ´scripts/gone.py´",
	}, []string{
		"Run ´scripts/there.py´, and read the other skill's ´references/shared.md´.",
		"Write the notes to ´references/notes.md´.\n\nLater, read ´references/notes.md´.",
		"Create these files:\n\n- ´scripts/one.py´\n- ´references/two.md´",
		"´´´sh\ncat > scripts/made.sh <<E\nE\nbash scripts/made.sh\n´´´",
		"Read ´references/local.md´ if it exists.",
		"Keep details apart, e.g. ´references/schema.md´.",
		"- Good: ´references/finance.md´",
		"## Example\nRun ´scripts/rotate.py´.",
		"<example>\nRun ´scripts/rotate.py´.\n</example>",
		"Run ´scripts/foo.py´ or ´scripts/<name>.py´.",
		"Run the project's ´scripts/test.sh´.",
		"Read ´src/main.go´, ´docs/plan.md´, ´./README.md´ and @package.json.",
		"Run ´${CLAUDE_PROJECT_DIR}/scripts/test.sh´.",
		"Run ´node ${CLAUDE_PLUGIN_ROOT}/dist/cli.js´ on ´${CLAUDE_SKILL_DIR}/cache/a.json´.",
		"Read ´~/.claude/skills/sow/state.json´ and ´~/.claude/skills/elsewhere/SKILL.md´.",
		"## Using CLAUDE_PLUGIN_ROOT\nRun ´${CLAUDE_PLUGIN_ROOT}/lib/common.sh´.",
	})
}

func TestASkillWithoutScriptsMayQuoteAnotherProgramsManual(t *testing.T) {
	expectEach(t, model.MissingFile, "-- skills/sow/SKILL.md --\n",
		[]string{"Run ´python scripts/gone.py´."}, []string{"´´´sh\npython scripts/train.py\n´´´"})
}

func TestAContextFilesMissingFiles(t *testing.T) {
	expectEach(t, model.MissingFile, "-- docs/there.md --\n-- scripts/there.sh --\n-- CLAUDE.md --\n",
		[]string{"@AGENTS.md", "See @guides/gone.md for more.", "Run ´./scripts/gone.sh´ first.", "Read ´docs/gone.md´."},
		[]string{
			"@docs/there.md @~/.claude/mine.md @CLAUDE.local.md", "Ask @alice or a@example.com about @scope/chart.js and @types/node.",
			"Write ´@docs/gone.md´ to import a file.", "Save the plan as ´docs/plan.md´.",
		})
}

func TestAKitsMissingFiles(t *testing.T) {
	expectEach(t, model.MissingFile, "-- kit/workflows/there.md --\n-- .claude/commands/go.md --\n",
		[]string{"@~/.claude/kit/workflows/gone.md"},
		[]string{"@~/.claude/kit/workflows/there.md @~/.claude/other/workflows/gone.md"})
}

func TestHooksWhoseScriptsAreGone(t *testing.T) {
	hooks := func(commands ...string) (files []string) {
		for _, command := range commands {
			files = append(files, `{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "`+command+`"}]}]}}`)
		}
		return files
	}
	expectEach(t, model.MissingFile, "-- .claude/hooks/there.sh --\n-- .claude/settings.json --\n",
		hooks(`\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/gone.sh`, "python3 .claude/hooks/gone.py", "uv run tools/gone.py",
			"cd $CLAUDE_PROJECT_DIR && ./gone.sh"),
		hooks(".claude/hooks/there.sh", "~/bin/mine.sh", "[ -f a.sh ] && ./a.sh", "node_modules/.bin/lint",
			"npx @scope/tool", "cd web && ./a.sh"))
	expectEach(t, model.MissingFile, "-- p/.claude-plugin/plugin.json --\n{}\n-- p/hooks/there.sh --\n-- p/hooks/hooks.json --\n",
		hooks("bash ${CLAUDE_PLUGIN_ROOT}/there.sh", "${CLAUDE_PLUGIN_ROOT}/hooks/gone"),
		hooks("${CLAUDE_PLUGIN_ROOT}/hooks/there.sh", "$CLAUDE_PROJECT_DIR/scripts/lint.sh", "./scripts/lint.sh"))
}

func TestMissingAgents(t *testing.T) {
	expectEach(t, model.MissingAgent, `
-- plugins/p/agents/file.md --
---
name: seed-sorter
---
-- plugins/p/skills/sow/SKILL.md --
`, []string{
		"Launch it with ´subagent_type: \"seed-counter\"´.",
		"´´´\nTask(subagent_type=\"counter\", prompt=\"Count\")\n´´´",
		"Use the Task tool with subagent_type=p:seed-counter.",
		"Launch the ´seed-counter´ agent.",
		"1. Delegate the count to the seed-counter agent.",
		"---\ncontext: fork\nagent: counter\n---",
	}, []string{
		"Launch the ´seed-sorter´ agent, ´subagent_type: p:seed-sorter´ and ´subagent_type: \"Explore\"´.",
		"Launch it with ´subagent_type: \"other:seed-counter\"´ or ´subagent_type: \"{name}\"´.",
		"Launch the ´seed-counter´ agent if it is installed.",
		"Launch a read-only agent. Then launch the fact-checking agent.",
		"Launch three ´seed-analysis´ agents.",
		"- ´subagent_type´: the role",
		"## Example\n´´´\nTask(subagent_type=\"counter\")\n´´´",
	})
}

func TestBlockedHandOffs(t *testing.T) {
	expectEach(t, model.BlockedHandOff, `
-- .claude/skills/ship-it/SKILL.md --
---
disable-model-invocation: yes
---
-- .claude/agents/packer.md --
`, []string{
		"Invoke the ´ship-it´ skill.", "1. Pack.\n2. Run ´/ship-it´.", "Call ´Skill(ship-it)´.", "---\nskills: [ship-it]\n---",
		"´´´\nSkill(skill=\"ship-it\")\n´´´",
	}, []string{
		"Tell the user to run ´/ship-it´.", "Ask the user to invoke the ´ship-it´ skill.", "Never invoke the ´ship-it´ skill.",
		"Follow [the skill](../skills/ship-it/SKILL.md).", "See also ´/ship-it´.",
	})
}

func TestMisspeltKeys(t *testing.T) {
	front := func(lines ...string) (files []string) {
		for _, line := range lines {
			files = append(files, "---\nname: a\ndescription: A.\n"+line+"\n---")
		}
		return files
	}
	expectEach(t, model.MisspeltKey, "-- .claude/agents/a.md --\n",
		front("allowedTools: Read", "allowed-tools: Read", "Tools: Read", "tool: Read", "toosl: Read", "disallowed-tools: Bash"),
		front("tools: Read", "tools: Read\nallowedTools: Read", "team: seeds"))
	expectEach(t, model.MisspeltKey, "-- a/SKILL.md --\n", front("disable_model_invocation: true"), front("allowed-tools: Read"))
}

func TestPartsThatNeverLoad(t *testing.T) {
	const hooks = `{"hooks": {"Stop": [{"command": "true"}]}}`
	expect(t, codes(found(t, model.NotLoaded, `
-- .claude/hooks.json --
`+hooks+`
-- .claude/settings.json --
{"Stop": [{"command": "true"}]}
-- a/.claude-plugin/plugin.json --
{}
-- a/.claude-plugin/hooks.json --
`+hooks+`
-- a/agents/x.md --
---
hooks: {Stop: [{command: "true"}]}
---
-- b/.claude-plugin/plugin.json --
{}
-- b/hooks.json --
`+hooks+`
-- named/.claude-plugin/plugin.json --
{"hooks": "./.claude-plugin/hooks.json"}
-- named/.claude-plugin/hooks.json --
`+hooks)), ".claude/hooks.json:1 not-loaded", ".claude/settings.json:1 not-loaded", "a/.claude-plugin/hooks.json:1 not-loaded",
		"a/agents/x.md:2 not-loaded", "b/hooks.json:1 not-loaded")
}

func TestManifestsThatNameNothing(t *testing.T) {
	expect(t, codes(found(t, model.MissingFile, `
-- .claude-plugin/marketplace.json --
{"name": "m", "plugins": [
  {"name": "a", "source": "./a"},
  {"name": "gone", "source": "./plugins/gone"},
  {"name": "far", "source": {"source": "github", "repo": "o/far"}}]}
-- a/.claude-plugin/plugin.json --
{"skills": "./skills/",
 "agents": ["./agents/gone.md"]}
`)), ".claude-plugin/marketplace.json:3 missing-file", "a/.claude-plugin/plugin.json:2 missing-file")
}

func TestDeadGlobs(t *testing.T) {
	rules := func(lines ...string) (files []string) {
		for _, line := range lines {
			files = append(files, "---\n"+line+"\n---")
		}
		return files
	}
	expectEach(t, model.DeadGlob, "-- .gitignore --\ngen/\n-- web/src/a.ts --\n-- .cursor/rules/a.mdc --\n",
		rules("globs: *.ts", "globs: api/**", "globs: web/**, src/*.ts"),
		rules("globs: **/*.ts, **/*.tsx", "globs: api/**\nalwaysApply: true", "globs:", "globs: []", "globs: gen/**"))
}

func TestDriftedCopies(t *testing.T) {
	expectEach(t, model.DriftedCopy, "-- .agents/skills/a/SKILL.md --\nRead AGENTS.md.\nAsk first.\n-- .claude/skills/a/SKILL.md --\n",
		[]string{"Read AGENTS.md.", "Read AGENTS.md.\nAsk later."},
		[]string{"Read AGENTS.md.\nAsk first.", "---\nmodel: opus\n---\nRead CLAUDE.md.\n\nAsk first."})
}

func TestOnlyFindingsWorthReadingAreKept(t *testing.T) {
	dir := sitetest.Folder(t, `
-- .btdoc.toml --
ignore = ["broken-link:old/**"]
-- AGENTS.md --
[History](CHANGELOG.md) and [design](docs/design.md). @docs/rules.md
-- CHANGELOG.md --
[Gone](gone.md)
-- docs/design.md --
[Gone](gone.md)
-- docs/rules.md --
[Gone](gone.md)
-- old/AGENTS.md --
[Gone](gone.md)
-- many/AGENTS.md --
`+strings.Repeat("- [Gone](gone.md)\n", 20))
	findings := scan(t, dir, Options{}).Findings()
	expect(t, codes(findings), "docs/rules.md:1 broken-link", "many/AGENTS.md:1 broken-link")
	if message := findings[1].Message; !strings.Contains(message, "19 more like it: “gone.md” on line 2") {
		t.Errorf("the folded finding says %q", message)
	}
	options := Options{Ignore: []string{"broken-link:many"}, Named: []string{"docs/design.md"}}
	expect(t, codes(scan(t, dir, options).Findings()), "docs/design.md:1 broken-link", "docs/rules.md:1 broken-link")
}

func TestALinkToAHeadingInCodeSaysSo(t *testing.T) {
	findings := found(t, model.MissingHeading, "-- AGENTS.md --\n[Rule](#11-the-rule)\n~~~\n## 1.1 The rule\n~~~\n")
	if len(findings) != 1 || !strings.Contains(findings[0].Message, "read as code, on line 3") {
		t.Errorf("got %v", findings)
	}
}

func TestAnExcludedAgentIsNotMissing(t *testing.T) {
	dir := sitetest.Folder(t, "-- .claude/agents/file.md --\n---\nname: counter\n---\n-- a/SKILL.md --\n---\ncontext: fork\nagent: counter\n---\n")
	for _, f := range scan(t, dir, Options{Exclude: []string{"file.md"}}).Findings() {
		if f.Code == model.MissingAgent.Code {
			t.Error(f.Message)
		}
	}
}

func TestAMissingStepIsFoundAcrossNoBreakSpaces(t *testing.T) {
	reported, silent := []string{"3.\u00a0Go\u00a0back\u00a0to\u00a0step\u00a09."}, []string{"3.\u00a0Go\u00a0back\u00a0to\u00a0step\u00a02."}
	expectEach(t, model.MissingStep, "-- a/SKILL.md --\n## Steps\n\n1.\u00a0Dig.\n2.\u00a0Sow.\n", reported, silent)
}

func TestHiddenTextIsFoundOnceWhetherOrNotItIsEscaped(t *testing.T) {
	const escaped, literal = `\U000E0070\U000E0075\U000E0073\U000E0068`, "\U000E0070\U000E0075\U000E0073\U000E0068"
	for _, text := range []string{escaped, literal} {
		expectEach(t, model.InvisibleText, "-- .claude/agents/a.md --\n", []string{"---\ndescription: \"Help" + text + "\"\n---"}, nil)
		expectEach(t, model.InvisibleText, "-- .gemini/commands/a.toml --\n", []string{"prompt = \"Help" + text + "\""}, nil)
	}
}

func TestASubfolderMayUseTheAgentsOfItsCheckout(t *testing.T) {
	dir := sitetest.Folder(t, "-- .claude/agents/counter.md --\n-- web/a/SKILL.md --\n---\ncontext: fork\nagent: counter\n---\n")
	sitetest.Commit(t, dir)
	for _, f := range scan(t, filepath.Join(dir, "web"), Options{}).Findings() {
		if f.Code == model.MissingAgent.Code {
			t.Error(f.Message)
		}
	}
}

func TestAStepFileIsMissedWhenItsFolderIsGoneToo(t *testing.T) {
	expectEach(t, model.MissingFile, "-- a/SKILL.md --\n", []string{"Follow ´steps/publish.md´."}, nil)
}
