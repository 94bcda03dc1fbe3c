//go:build browser

package browsertest

import (
	"encoding/json"
	"testing"

	"github.com/chromedp/chromedp"

	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/read/graph"
	"btdoc/site/sitetest"
)

const flowchart = `graph LR
  A([Start]) --> B{"Is it <ripe>?"}
  B -->|"yes | surely"| C[Pick it by hand, with some care] & D[Weigh it on the kitchen's scales]
  B -. not yet .-> E[Wait<br>a week] --x B
  subgraph shed [In the shed]
    F[(Store)]
  end
  C <--> shed
`

func TestAFlowchartFitsEachWindow(t *testing.T) {
	const shown = `$$(".prose .graph svg").filter((svg) => svg.getBoundingClientRect().width)`
	dir := sitetest.Folder(t, "-- AGENTS.md --\n# Harvest\n~~~mermaid\n"+flowchart+"~~~\n")
	everywhere(t, dir, func(b *tab) {
		b.audit("agents/index.html", func() { b.click(`$(".prose .graph summary")`) })
		for _, width := range []int64{360, 1280} {
			b.do(chromedp.EmulateViewport(width, 740))
			b.expect(shown+`.map((svg) => svg.width.baseVal.value <= innerWidth)`, []bool{true})
		}
	})
}

func TestMermaidReadsAFlowchartThatBtdocWrites(t *testing.T) {
	dir := t.TempDir()
	sitetest.Write(t, dir, "a.html", "<!doctype html><meta charset=utf-8><body>")
	b := newTab(t, "file://"+dir+"/")
	b.open("a.html")
	b.load(library(t, "mermaid/dist/mermaid.min.js"))
	g, err := graph.Parse("Mermaid", flowchart)
	sitetest.Must(t, err)
	source, _ := json.Marshal(diagram.OfGraph(&model.Document{Content: &model.Content{}}, g, diagram.NoLinks{}).Mermaid())
	b.eval(`mermaid.render("m", ` + string(source) + `).then(({svg}) => { document.body.innerHTML = svg; })`)
	b.expect(`[$$(".node").length, $$(".flowchart-link").length, $(".cluster").textContent]`, []any{6, 6, "In the shed"})
	b.expect(`["Is it <ripe>?", "yes | surely"].map((text) => $("svg").textContent.includes(text))`, []bool{true, true})
}
