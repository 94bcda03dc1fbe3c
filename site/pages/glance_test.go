package pages

import (
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

func expectIn(t *testing.T, site map[string]string, page string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.ReplaceAll(site[page], `"`, ""), part) {
			t.Errorf("%s lacks %q", page, part)
		}
	}
}

func TestAProseSkillIsSummedUp(t *testing.T) {
	site := build(t, sitetest.Example(t))
	expectIn(t, site, "claude/skills/upgrade/index.html",
		"<dt>Waits for a person</dt><dd><ul><li class=amber><a href=#line:26.1>Wait for the user to approve the change</a>",
		"<span id=line:26.1 class=control amber title=Approval>Wait for the user to approve the change.</span>",
		"<dt>Hands work to</dt><dd><ul><li class=file teal><a href=../fix-bug/index.html>fix-bug</a>",
		"<a href=#line:8.1>Never upgrade two libraries in one commit</a>", "<span id=line:8.1>Never")
	expectIn(t, site, "claude/agents/reviewer/index.html", "<dt>Called by", "../../skills/upgrade/index.html#node:1.3.1>upgrade</a>")
	expectIn(t, site, "claude/skills/upgrade/index.html", "3\u00a0steps · 1\u00a0approval · 1\u00a0question · 1\u00a0skill · 1\u00a0agent · 2\u00a0loops")
	expectIn(t, site, "site.json", "quote: Launch the reviewer agent on the diff.,", "how: delegates")
}

func TestAFileWithoutADiagramIsSummedUpToo(t *testing.T) {
	site := build(t, sitetest.Folder(t, "-- AGENTS.md --\nAsk before deleting <b>a & b</b> <i.\n"))
	expectIn(t, site, "agents/index.html", "<a href=#line:1.1>Ask before deleting a &amp; b &lt;i</a>")
}

func TestAnOutlineOfOnePartSaysSo(t *testing.T) {
	site := build(t, sitetest.Folder(t, "-- AGENTS.md --\n## Step 1: A\n## Step 2: B\n## More\n"+strings.Repeat("Text.\n", 70)))
	expectIn(t, site, "agents/index.html", "It covers one part of a longer file.")
	expectIn(t, site, "agents/diagram.svg", "Only lines 1–2 of 73")
}
