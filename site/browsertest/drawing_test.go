//go:build browser

package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os/exec"
	"strings"
	"testing"

	"btdoc/render"
	"btdoc/site/behavior"
	"btdoc/site/sitetest"
	"btdoc/theme"
)

func diagramOf(t *testing.T, markdown string) *render.Diagram {
	dir := t.TempDir()
	sitetest.Write(t, dir, "AGENTS.md", markdown)
	return &render.Diagram{Title: "Test", Roots: behavior.DrawRow(scan(t, dir).Documents[0].Tree.Roots, (*behavior.Node).Drawn)}
}

func svgOf(drawing *render.Drawing) *bytes.Buffer {
	var svg bytes.Buffer
	drawing.WriteSVG(&svg, theme.Light)
	return &svg
}

func TestLabelsStayInsideTheirShapes(t *testing.T) {
	dir := t.TempDir()
	b := newTab(t, "file://"+dir+"/")
	for _, name := range []string{"labels.md", "release.md"} {
		d := diagramOf(t, sitetest.Read(t, sitetest.Testdata(name)))
		for _, drawing := range []*render.Drawing{render.Draw(d, render.Tidy, 0), render.Draw(d, render.Compact, 880), render.Draw(d, render.Compact, 336)} {
			sitetest.Write(t, dir, "a.svg", svgOf(drawing).String())
			b.open("a.svg")
			b.expect(`$$("[data-id] text").filter((text) => {
				const {x, y, width, height} = text.getBBox(), shape = text.closest("[data-id]").querySelector(".shape");
				return [x, x + width].some((u) => [y + 0.3 * height, y + 0.8 * height].some((v) => !shape.isPointInFill(new DOMPoint(u, v))));
			}).map((text) => text.textContent)`, []string{})
		}
	}
}

func TestPNGMatchesWhatLibrsvgMakesOfTheSVG(t *testing.T) {
	drawing := render.Draw(diagramOf(t, sitetest.Read(t, sitetest.Testdata("release.md"))), render.Compact, render.ColumnWidth)
	convert := exec.Command("rsvg-convert", "--zoom", "2")
	convert.Stdin = svgOf(drawing)
	theirs, err := convert.Output()
	sitetest.Must(t, err)
	ours, _, err := drawing.PNG(theme.Light, 2)
	sitetest.Must(t, err)
	var pictures [2]image.Image
	for i, file := range [][]byte{ours, theirs} {
		pictures[i], err = png.Decode(bytes.NewReader(file))
		sitetest.Must(t, err)
	}
	size, different := pictures[0].Bounds().Size(), 0
	for i := range size.X * size.Y {
		a, _, _, _ := pictures[0].At(i%size.X, i/size.X).RGBA()
		b, _, _, _ := pictures[1].At(i%size.X, i/size.X).RGBA()
		if max(a, b)-min(a, b) > 0x6000 {
			different++
		}
	}
	if share := float64(different) / float64(size.X*size.Y); size != pictures[1].Bounds().Size() || share > 0.005 {
		t.Errorf("%.2f%% of the pixels differ", 100*share)
	}
}

func TestMermaidShowsEveryLabelAsText(t *testing.T) {
	dir := t.TempDir()
	sitetest.Write(t, dir, "a.html", "<!doctype html><meta charset=utf-8><body>")
	b := newTab(t, "file://"+dir+"/")
	b.open("a.html")
	b.load(library(t, "mermaid/dist/mermaid.min.js"))
	awkward := "## Behavior\n- Do in order: end\n"
	for i, label := range []string{`a"] --> b["c`, "direction TB", "%%{init: {}}%%", `\*\*x\*\* \_y\_ \` + "`z\\`", "1. $$x$$ fa:fa-user", "<img src=x onerror=PWN()>", "www.example.org #35; &amp;amp;", `style n1 fill:#f00; \\n`} {
		awkward += fmt.Sprintf("  - %s: %s\n", behavior.Kinds[3+i].Spell(2), label)
	}
	for _, markdown := range []string{awkward, sitetest.Read(t, sitetest.Testdata("labels.md"))} {
		d := diagramOf(t, markdown)
		var want []string
		d.Walk(func(n, _ *render.Node) {
			want = append(want, strings.ReplaceAll(strings.ToUpper(n.Keyword)+n.Label, " ", ""))
		})
		source, _ := json.Marshal(d.Mermaid(false))
		b.eval(fmt.Sprintf(`mermaid.render("m%d", %s).then(({svg}) => { document.body.innerHTML = svg; })`, len(markdown), source))
		b.expect(`$$(".node").sort((a, b) => a.id.localeCompare(b.id, "en", {numeric: true})).map((n) => n.textContent.replace(/\s/g, ""))`, want)
	}
}
