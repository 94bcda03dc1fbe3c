package repo

import (
	"testing"

	"btdoc/site/sitetest"
)

func TestAPluginListsWhatItNamesOutsideItsFolder(t *testing.T) {
	r := scan(t, sitetest.Folder(t, `
-- plugins/a/.claude-plugin/plugin.json --
{"name": "a", "agents": ["../../shared/dig.md", "../../gone.md", "../../../outside.md"], "commands": "../../shared/orders",
 "skills": ["../../skills/sow", "../../skills/empty"], "hooks": "../../shared/hooks.json", "mcpServers": "../../shared/servers.json"}
-- plugins/b/.github/plugin/plugin.json --
{"name": "b", "extensions": {"org.example": {"agents": ["./agents/weed.md"], "skills": ["./skills/sow/"], "hooks": "./shared/hooks.json"}}}
-- plugins/c/.claude-plugin/plugin.json --
{"name": "c", "skills": "../"}
-- plugins/c/skills/own/SKILL.md --
-- agents/weed.agent.md --
-- shared/dig.md --
-- shared/orders/plan.md --
-- shared/hooks.json --
{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "date"}]}]}}
-- shared/servers.json --
{"mcpServers": {"soil": {"command": "serve-soil"}}}
-- skills/sow/SKILL.md --
-- skills/sow/notes.md --
-- skills/empty/notes.txt --
`), Options{})
	a, b, c := r.Plugins[0], r.Plugins[1], r.Plugins[2]
	expect(t, paths(a.Borrowed), "shared/dig.md", "shared/orders/plan.md", "shared/hooks.json", "shared/servers.json", "skills/sow/SKILL.md")
	expect(t, a.Missing, "../../gone.md", "../../../outside.md", "../../skills/empty")
	expect(t, paths(b.Borrowed), "agents/weed.agent.md", "skills/sow/SKILL.md")
	expect(t, b.Missing, "./shared/hooks.json")
	expect(t, append(paths(c.Borrowed), c.Missing...))
}

func TestPlainProceduresForAnAgentAreCommands(t *testing.T) {
	r := scan(t, sitetest.Folder(t, `
-- commands/kit/plan.md --
### Step 1: Ask

Use AskUserQuestion to pick a bed.
-- commands/sow.md --
1. Sow $ARGUMENTS.
-- commands/README.md --
1. Write $ARGUMENTS in your command.
-- commands/install.md --
1. Run the installer.
2. Answer its questions.
-- commands/syntax.md --
A command may hold $ARGUMENTS.
-- docs/commands/custom.md --
1. Write $ARGUMENTS in your command.
-- agents/plan.md --
1. Sow $ARGUMENTS.
`), Options{})
	expect(t, paths(r.Documents), "commands/kit/plan.md", "commands/sow.md")
}
