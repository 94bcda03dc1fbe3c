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
	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/sitetest"
	"btdoc/theme"
)

func diagramOf(t *testing.T, markdown string) *render.Diagram {
	dir := t.TempDir()
	sitetest.Write(t, dir, "AGENTS.md", markdown)
	return &render.Diagram{Title: "Test", Roots: diagram.Row(scan(t, dir).Documents[0].Tree.Roots, diagram.Bare)}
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

func pictureOf(t *testing.T, file []byte, err error) image.Image {
	t.Helper()
	sitetest.Must(t, err)
	picture, err := png.Decode(bytes.NewReader(file))
	sitetest.Must(t, err)
	return picture
}

func ourPicture(t *testing.T, drawing *render.Drawing) image.Image {
	file, err := drawing.PNG(theme.Light, 2)
	return pictureOf(t, file, err)
}

// shareUnlikeLibrsvg returns how much of the PNG plainly differs from librsvg's picture of the SVG.
func shareUnlikeLibrsvg(t *testing.T, drawing *render.Drawing) float64 {
	convert := exec.Command("rsvg-convert", "--zoom", "2")
	convert.Stdin = svgOf(drawing)
	file, err := convert.Output()
	ours, theirs := ourPicture(t, drawing), pictureOf(t, file, err)
	if ours.Bounds() != theirs.Bounds() {
		t.Fatalf("the PNG is %v, and librsvg's %v", ours.Bounds(), theirs.Bounds())
	}
	size, different := ours.Bounds().Size(), 0
	for i := range size.X * size.Y {
		a, _, _, _ := ours.At(i%size.X, i/size.X).RGBA()
		b, _, _, _ := theirs.At(i%size.X, i/size.X).RGBA()
		if max(a, b)-min(a, b) > 0x6000 {
			different++
		}
	}
	return float64(different) / float64(size.X*size.Y)
}

func drawLabel(t *testing.T, label string) *render.Drawing {
	return render.Draw(diagramOf(t, "## Behavior\n- **Do:** "+label+"\n"), render.Tidy, 0)
}

func TestPNGMatchesWhatLibrsvgMakesOfTheSVG(t *testing.T) {
	const tolerance = 0.003
	release := diagramOf(t, sitetest.Read(t, sitetest.Testdata("release.md")))
	for name, drawing := range map[string]*render.Drawing{
		"release.md": render.Draw(release, render.Compact, render.ColumnWidth),
		"Japanese":   drawLabel(t, "変更されたファイルを確かめる"),
		"Hindi":      drawLabel(t, "क्षति की रिपोर्ट करें"),
	} {
		if share := shareUnlikeLibrsvg(t, drawing); share > tolerance {
			t.Errorf("%s: %.2f%% of the pixels differ", name, 100*share)
		}
	}
}

// strokesOf counts the separate stretches of columns that have ink, in the label of a drawing's one node.
func strokesOf(picture image.Image) (strokes int) {
	const shapeEdge = 2 * 34 // in pixels from the picture's edge, past the margin and the outline
	size, wasInked := picture.Bounds().Size(), false
	for x := shapeEdge; x < size.X-shapeEdge; x++ {
		inked := false
		for y := size.Y / 2; y < size.Y-shapeEdge; y++ {
			red, _, _, _ := picture.At(x, y).RGBA()
			inked = inked || red < 0x8000
		}
		if inked && !wasInked {
			strokes++
		}
		wasInked = inked
	}
	return strokes
}

func TestPNGJoinsArabicLetters(t *testing.T) {
	for label, want := range map[string]int{"مستقبل": 1, "م س ت ق ب ل": 6} {
		if got := strokesOf(ourPicture(t, drawLabel(t, label))); got != want {
			t.Errorf("%s is in %d pieces, want %d", label, got, want)
		}
	}
}

// colouredColumns returns the width of what is in strong colour. A Do is grey.
func colouredColumns(picture image.Image) int {
	var coloured image.Rectangle
	size := picture.Bounds().Size()
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		r, g, b, _ := picture.At(x, y).RGBA()
		if max(r, g, b)-min(r, g, b) > 0x4000 {
			coloured = coloured.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return coloured.Dx()
}

func TestPNGShowsEachEmojiAsOneColourPicture(t *testing.T) {
	em := int(2 * theme.LabelFont.Size)
	for _, emoji := range []string{"✅", "👩‍💻", "🇩🇪", "👍🏽", "♥️", "1️⃣"} {
		if width := colouredColumns(ourPicture(t, drawLabel(t, "Say "+emoji))); width < em/2 || width > em*3/2 {
			t.Errorf("%s has %d pixels of colour across, and an em is %d", emoji, width, em)
		}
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
		awkward += fmt.Sprintf("  - %s: %s\n", model.Kinds[3+i].Spell(2), label)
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
