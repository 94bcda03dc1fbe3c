package pages

import (
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

const hooksWithScripts = `
-- plugins/hoe/.claude-plugin/plugin.json --
{"name": "hoe"}
-- plugins/hoe/hooks/hooks.json --
{"hooks": {"Stop": [{"hooks": [
  {"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}/hooks/python.sh\" \"${CLAUDE_PLUGIN_ROOT}/hooks/stop.py\""},
  {"type": "command", "command": "${CLAUDE_PLUGIN_ROOT}/hooks/own.sh"}]}]}}
-- plugins/hoe/hooks/python.sh --
-- plugins/hoe/hooks/stop.py --
-- plugins/hoe/.mcp.json --
{"soil": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/soil.js"]}}
-- plugins/hoe/soil.js --
`

func TestACommandNamesItsScripts(t *testing.T) {
	const hooks = "plugins/hoe/hooks/hooks/index.html"
	dir := sitetest.Folder(t, hooksWithScripts)
	sitetest.Commit(t, dir)
	sitetest.Write(t, dir, "plugins/hoe/hooks/own.sh", "") // never added to git
	site := build(t, dir)
	expectIn(t, site, hooks, "<code>plugins/hoe/hooks/python.sh</code>", "<code>plugins/hoe/hooks/stop.py</code>")
	expectIn(t, site, "plugins/hoe/mcp/index.html", "<code>plugins/hoe/soil.js</code>")
	if strings.Contains(site[hooks], "plugins/hoe/hooks/own.sh") {
		t.Error("the page tells of a script that git does not track")
	}

	sitetest.Git(t, dir, "remote", "add", "origin", "https://github.com/o/r")
	withForge := plan(t, dir)
	forge, err := withForge.repo.Forge("")
	sitetest.Must(t, err)
	withForge.Forge = forge
	out := t.TempDir()
	sitetest.Must(t, withForge.Write(out, nil))
	expectIn(t, sitetest.Contents(t, out), hooks, "<a href="+forge.Link("plugins/hoe/hooks/stop.py", 0)+"><code>")
}
