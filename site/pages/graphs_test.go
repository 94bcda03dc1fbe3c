package pages

import (
	"strings"
	"testing"

	"btdoc/render"
	"btdoc/site/sitetest"
)

const flowcharts = `
-- skills/ship/SKILL.md --
---
name: ship
description: Ships
---
## Flow

~~~mermaid
graph LR
  A["<script>x</script>"] -->|done| B[Use the review skill] --> C[Now review it]
  click A "https://example.org/CANARY"
~~~

~~~mermaid
pie
~~~
-- skills/review/SKILL.md --
---
name: review
description: Reviews
---
Invoke the ship skill.
`

func TestAFlowchartIsDrawnInPlaceAndLinksToWhatItNames(t *testing.T) {
	site := build(t, sitetest.Folder(t, flowcharts))
	crawl(t, site)
	expectIn(t, site, "skills/ship/index.html", "id=graph:1", "&lt;script&gt;x&lt;/script&gt;</text>", "<li>done: to Use the review skill</li>",
		"Its Mermaid source", "not drawn here, because it is not a flowchart.")
	expectIn(t, site, "site.json", "diagram: graph", "svg: skills/ship/graph-1.svg")
	expectIn(t, site, "index.html", ">1 flowchart<")
	svg := site["skills/ship/graph-1.svg"]
	if strings.Count(svg, `<a href="../review/index.html">`) != 2 || strings.Contains(svg, "CANARY") { // the node and its mark
		t.Errorf("one node should link to the skill, and none elsewhere:\n%s", svg)
	}
}

func TestAFlowchartIsLaidOutOnceForEachWidth(t *testing.T) {
	s := plan(t, sitetest.Folder(t, flowcharts))
	for d, p := range s.pages {
		if d.Path != "skills/ship/SKILL.md" {
			continue
		}
		figureAt := func(width float64) *render.Drawing {
			return (&links{site: s, page: p, from: p.url}).graphFigure(d.MainGraph(), width).Views[0].Wide
		}
		first := figureAt(render.ColumnWidth)
		if figureAt(render.ColumnWidth) != first || figureAt(proseWidth) == first {
			t.Error("each width should have one drawing of its own")
		}
		return
	}
	t.Fatal("the skill has no page")
}

func TestAFlowchartIsDownloadedUnderItsFilesName(t *testing.T) {
	const two = "-- skills/pack/SKILL.md --\n~~~dot\ndigraph {a}\n~~~\n~~~dot\ndigraph {a -> b -> c}\n~~~\n"
	site := build(t, sitetest.Folder(t, two))
	for _, name := range []string{`href="graph-1.svg" download="pack-flowchart-1.svg"`, `href="graph-2.svg" download="pack.svg"`} {
		if !strings.Contains(site["skills/pack/index.html"], name) {
			t.Errorf("the page lacks %s", name)
		}
	}
}

func TestTheMapIsSavedWithAndWithoutMentions(t *testing.T) {
	site := build(t, sitetest.Folder(t, flowcharts))
	expectIn(t, site, "map.mmd", "n1 --> n2", "n2 -.-> n1")
	expectIn(t, site, "map.svg", ">hands work to</text>", ">mentions</text>")
	if strings.Contains(site["map.hand-offs.mmd"], "-.->") || strings.Contains(site["map.hand-offs.svg"], "mentions") {
		t.Error("the map of hand-offs shows a mention")
	}
}
