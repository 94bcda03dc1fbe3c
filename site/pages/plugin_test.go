package pages

import (
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

const marketplace = `
-- README.md --
[![badge](https://example.org/b.svg)](https://example.org)

Tools for gardens.
-- .claude-plugin/marketplace.json --
{"name": "shed", "plugins": [{"name": "hoe", "source": "./plugins/hoe"}, {"name": "x; rm -rf ~", "source": "./plugins/bad"}]}
-- plugins/bad/README.md --
-- plugins/hoe/.claude-plugin/plugin.json --
{"name": "hoe", "version": "1.2", "description": "Weeds <the> beds"}
-- plugins/hoe/README.md --
Start with [the skill](skills/weed/SKILL.md).
-- plugins/hoe/skills/weed/SKILL.md --
---
name: weed
description: Weeds
allowed-tools: Read Bash(git add *)
disable-model-invocation: true
---
Today: !` + "`date`, !`mysql -pCANARY`" + `
-- plugins/hoe/skills/weed/scripts/pull.sh --
-- plugins/hoe/hooks/hooks.json --
{"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "API_TOKEN=CANARY ./guard.sh"}]}]}, "other": "CANARY"}
-- plugins/hoe/.mcp.json --
{"soil": {"command": "serve-soil", "args": ["--api-key", "CANARY", "postgres://me:CANARY@db/x"], "env": {"KEY": "CANARY"}},
 "sky": {"url": "https://example.org/mcp?key=CANARY", "headers": {"Authorization": "Bearer CANARY"}}}
`

func TestAPluginIsShownWholeWithoutItsSecrets(t *testing.T) {
	dir := sitetest.Folder(t, marketplace)
	sitetest.Commit(t, dir)
	sitetest.Write(t, dir, ".mcp.json", `{"mcpServers": {"own": {"command": "CANARY"}}}`) // never added to git
	site := build(t, dir)
	expectIn(t, site, "index.html", "Tools for gardens.</p>", "Weeds &lt;the> beds", "og:description content=Tools for gardens.")
	expectIn(t, site, "list-plugins-hoe.html", "Version 1.2", "/plugin marketplace add ./\n/plugin install hoe@shed",
		"<a href=plugins/hoe/skills/weed/index.html>the skill</a>", "Runs on PreToolUse.", "Provides soil, sky.")
	expectIn(t, site, "plugins/hoe/skills/weed/index.html", "<dt>Pre-approves", "Bash(git add *)</li>", "<dt>Runs unasked",
		"A person, with /hoe:weed", "Never the model", "<li>scripts/pull.sh</li>")
	expectIn(t, site, "plugins/hoe/hooks/hooks/diagram.svg", "ON THE EVENT", "IF IT MATCHES", "./guard.sh")
	expectIn(t, site, "plugins/hoe/mcp/index.html", "serve-soil --api-key ••• postgres://db/x", "<code>KEY</code>")
	expectIn(t, site, "catalog.html", "data-plugin=hoe data-tags= data-traits=runs commands,ships scripts")
	for name, content := range site {
		if strings.Contains(strings.ToUpper(content), "CANARY") || strings.Contains(content, "install x;") || strings.Contains(content, "btdoc&nbsp;new") {
			t.Errorf("%s has a secret, an unsafe command or advice for authors", name)
		}
	}
}
