package pages

import (
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

const stepFiles = `-- .claude/commands/sow.md --
@~/.claude/kit/workflows/one.md
-- kit/workflows/one.md --
## Steps

1. Rake the bed.
2. Wait for the user's approval.
3. Follow ` + "`two.md`" + `.
-- kit/workflows/two.md --
## Steps

1. Sow the <seeds> & water.
2. Run ` + "`git push`" + `.
3. If it fails, go back and follow ` + "`one.md`" + `.
`

func TestAFileThatOnlyPointsShowsItsRun(t *testing.T) {
	site := build(t, sitetest.Folder(t, stepFiles))
	crawl(t, site)
	const command = "claude/commands/sow/index.html"
	expectRow(t, site[command], "Waits for a person", "Approval Wait for the user&#39;s approval one.md")
	expectRow(t, site[command], "Effects", "Publishes after approval git push two.md")
	expectRow(t, site[command], "Enters", "one.md", "two.md")
	expectIn(t, site, command, "data-source=run", "Rake the bed", "Back to one.md", "data-path=kit/workflows/two.md")
	expectIn(t, site, "claude/commands/sow/run.svg", "Rake the bed")
	if _, hasOwnPage := site["claude/commands/sow/run.html"]; hasOwnPage {
		t.Error("the run is shown twice")
	}
}

func TestAFileWithADiagramHasItsRunBesideIt(t *testing.T) {
	site := build(t, sitetest.Folder(t, stepFiles))
	expectIn(t, site, "kit/workflows/one/index.html", "href=run.html")
	expectIn(t, site, "kit/workflows/one/run.html", "Sow the &lt;seeds")
	if strings.Contains(site["kit/workflows/one/index.html"], "Sow the") {
		t.Error("the file's own page holds another file's steps")
	}
}

func TestTheMapNamesACommandAsItIsTypedAndFollowsItsFiles(t *testing.T) {
	site := build(t, sitetest.Folder(t, stepFiles))
	expectIn(t, site, "map.svg", ">/sow<", "data-from=kit/workflows/one.md")
}

func TestWhateverAPageHandsWorkToHasAPage(t *testing.T) {
	archive := "-- AGENTS.md --\nSee [a](x/a.md) and [c](x/c.md).\n-- x/a.md --\nFollow `x/b.md`.\n-- x/b.md --\nFollow `x/d.md`.\n" +
		"-- x/c.md --\n@e.md\n-- x/d.md --\nRest.\n-- x/e.md --\n## Behavior\n- **Do:** Rest\n"
	site := build(t, sitetest.Folder(t, archive))
	crawl(t, site)
	expectRow(t, site["x/a/index.html"], "Enters", "b.md", "d.md")
}

func TestAKitsCommandNeedsNoDescription(t *testing.T) {
	site := build(t, sitetest.Folder(t, "-- kit/commands/sow.md --\n---\nallowed-tools: Read\n---\nSow.\n"))
	expectIn(t, site, "catalog.html", "/sow")
}

func TestARunNamesTheCommandsOfItsOwnPluginWithoutThePlugin(t *testing.T) {
	site := build(t, sitetest.Folder(t, `-- garden/.claude-plugin/plugin.json --
{"name": "garden"}
-- garden/commands/sow.md --
## Steps

1. Rake the bed.
2. Wait for the user's approval.
3. Run `+"`/shop:order`"+`.
-- shop/.claude-plugin/plugin.json --
{"name": "shop"}
-- shop/commands/order.md --
Ask the user which seeds to buy.
-- .claude/commands/shed/tidy.md --
---
name: shed:tidy
---
## Steps

1. Sweep.
2. Wait for the user's approval.
3. Run `+"`/shop:order`"+`.
-- garden/commands/order.md --
## Steps

1. List the beds.
2. Wait for the user's approval.
3. Run `+"`/shop:order`"+`.
`))
	expectIn(t, site, "claude/commands/shed/tidy/run.html", "<span class=in>/shed:tidy</span>")
	expectIn(t, site, "garden/commands/order/run.html", "<span class=in>/garden:order</span>")
	expectIn(t, site, "garden/commands/sow/run.html", "<span class=in>/sow</span>", "<span class=in>/shop:order</span>")
}
