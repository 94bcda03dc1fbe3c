//go:build browser

package browsertest

import (
	"encoding/json"
	"fmt"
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

// graphHelpers look at the first flowchart or map of a page.
const graphHelpers = `
window.drawn = () => $$(".graph .stage > svg").find((svg) => svg.getBoundingClientRect().width);
window.scale = () => Math.round(100 * drawn().getBoundingClientRect().width / drawn().viewBox.baseVal.width);
window.node = (id) => drawn().querySelector('[data-id="' + id + '"]');
window.focused = () => document.activeElement.closest("[data-id]")?.dataset.id;
`

func (b *tab) openOnPhone(address string) {
	b.do(chromedp.EmulateViewport(360, 640))
	b.open(address)
	b.load(graphHelpers)
}

func TestAFlowchartThatIsTooWideIsReadableAndZooms(t *testing.T) {
	chart := "graph TD\n"
	for i := range 45 {
		chart += fmt.Sprintf("start --> n%d[A step with some words]\n", i)
	}
	everywhere(t, sitetest.Folder(t, "-- AGENTS.md --\n~~~mermaid\n"+chart+"~~~\n"), func(b *tab) {
		const press = `$(".graph [title='%s']")`
		b.openOnPhone("agents/index.html")
		b.expect(`[scale(), box("start").left < 180 && box("start").right > 180]`, []any{85, true})
		b.click(fmt.Sprintf(press, "Zoom in"))
		b.expect(`scale()`, 106)
		b.click(fmt.Sprintf(press, "Full screen"))
		b.expect(`[$(".graph").offsetHeight === innerHeight, $(".graph").getBoundingClientRect().top]`, []any{true, 0})
		b.key("0", 0)
		b.expect(`drawn().getBoundingClientRect().bottom <= innerHeight && drawn().getBoundingClientRect().right <= innerWidth`, true)
		b.key("Escape", 0)
		b.expect(`[$$(".full").length, document.activeElement === $(".graph .stage")]`, []any{0, true})
	})
}

func TestTheMapKeepsTheSelectionAndTheFocusInSightOnAPhone(t *testing.T) {
	const helpers = 7
	files := "-- skills/lead/SKILL.md --\nInvoke the helper0 skill.\n-- skills/boss/SKILL.md --\nInvoke the lead skill.\n"
	for i := range helpers {
		files += fmt.Sprintf("Invoke the helper%d skill.\n", i)
	}
	for i := range helpers {
		files += fmt.Sprintf("-- skills/helper%d/SKILL.md --\nHelp.\n", i)
	}
	everywhere(t, sitetest.Folder(t, files), func(b *tab) {
		const lead, called = "skills/lead/SKILL.md", "skills/helper0/SKILL.md"
		b.openOnPhone("map.html")
		b.do(chromedp.EmulateViewport(360, 480))
		b.eval(fmt.Sprintf(`node(%q).scrollIntoView({block: "end", inline: "center"})`, lead))
		b.click(fmt.Sprintf("node(%q)", lead))
		b.expect(fmt.Sprintf(`[$(".panel a").textContent, inSight(%q), inSight(%q)]`, lead, called), []any{"lead", true, true})
		b.eval(`$(".panel a").focus()`)
		b.key("Escape", 0)
		b.expect(`[$$(".panel").length, focused()]`, []any{0, lead})
		b.eval(`$(".stage").focus()`)
		for range helpers + 2 {
			b.key("Tab", 0)
			b.expect(`inSight(focused())`, true)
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
