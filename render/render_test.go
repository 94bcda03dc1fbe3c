package render

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"io"
	"strconv"
	"strings"
	"testing"

	"btdoc/theme"
)

var awkwardLabels = []string{
	"WWWW MMMM WWWW MMMM WWWW MMMM WWWW",
	"変更されたファイルがすべて自動生成されたものであることを確かめる",
	"Datenschutzgrundverordnungskonformitätsprüfung",
	"scripts/prune_merged_branches_without_open_requests.sh --dry-run",
	"הרץ (go test) ואז דווח!",
	strings.Repeat("👩‍💻✅", 12),
	`</text><script>"]]>&`,
	strings.Repeat("x", 500),
}

func sample() *Diagram {
	root := &Node{
		ID: "1", Kind: "sequence", Keyword: "Do in order", Label: "Root",
		Shape: theme.Squircle, Role: theme.Green, Glyph: theme.GlyphSequence,
	}
	for i, label := range awkwardLabels {
		root.Children = append(root.Children, &Node{
			ID: "1." + strconv.Itoa(i+1), Number: strconv.Itoa(i + 1), Keyword: "Do", Label: label,
			Shape: theme.Shape(i % 6), Role: theme.Roles[i], Dashed: i == 2,
			Link: `a"b<c>.html`, Marks: []Mark{{Glyph: theme.GlyphNotes, Ink: theme.InkRing, Hint: label + "\x01"}},
		})
	}
	return &Diagram{Title: `"<title>"`, Roots: []*Node{root}}
}

func TestWrappingKeepsEveryCharacterWithinTheWidth(t *testing.T) {
	squeeze := strings.NewReplacer(" ", "").Replace
	for _, label := range awkwardLabels {
		for width := 120.0; width < 400; width += 37 {
			p := measure(label, theme.LabelFont)
			lines := p.lines(p.balanced(width))
			if squeeze(strings.Join(lines, "")) != squeeze(label) || len(lines) != p.count(width) {
				t.Errorf("%q at %v wraps to %q", label, width, lines)
			}
			for _, line := range lines {
				if theme.LabelFont.Width(line) > width+0.01 {
					t.Errorf("%q is wider than %v", line, width)
				}
			}
		}
	}
}

func TestSVGIsWellFormedAndTextStaysText(t *testing.T) {
	for _, how := range []Layout{Tidy, Compact} {
		var svg bytes.Buffer
		Draw(sample(), how, ColumnWidth).WriteSVG(&svg, theme.Auto)
		if !strings.Contains(svg.String(), "prefers-color-scheme:dark") || strings.Contains(svg.String(), "var(") {
			t.Error("want plain colours, and dark ones by media query")
		}
		counts := map[string]int{}
		for decoder := xml.NewDecoder(&svg); ; {
			token, err := decoder.Token()
			if err == io.EOF {
				break
			} else if err != nil {
				t.Fatal(err)
			}
			if start, ok := token.(xml.StartElement); ok {
				counts[start.Name.Local]++
				for _, a := range start.Attr {
					counts[a.Name.Local+"="+a.Value]++
				}
			}
		}
		children := len(awkwardLabels)
		wanted := map[string]int{
			"script": 0, "class=shape": children + 1, "class=edge": children, `href=a"b<c>.html`: children,
		}
		for name, want := range wanted {
			if counts[name] != want {
				t.Errorf("%s has %s %d times, want %d", how, name, counts[name], want)
			}
		}
	}
}

func TestSiblingsShareOneTrunk(t *testing.T) {
	var whole int
	for _, b := range Draw(sample(), Tidy, 0).Boxes[1:] {
		if _, trunk := b.edge(); trunk == "" {
			whole++
		}
	}
	if whole != 2 {
		t.Errorf("%d edges run all the way from the parent, want the outermost two", whole)
	}
}

func TestPNGPaintsTheTheme(t *testing.T) {
	drawing := Draw(sample(), Tidy, 0)
	file, err := drawing.pngWith(fontOfOneGlyph('x'), theme.Dark, 2)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if got := picture.Bounds().Dx(); got != 2*int(drawing.Width) {
		t.Errorf("%d pixels wide, want twice %v", got, drawing.Width)
	}
	p := painter{mode: theme.Dark}
	root := drawing.Boxes[0].Place
	corner := picture.At(1, 1)
	inRoot := picture.At(2*int(root.X+margin+12), 2*(margin+30))
	if corner != p.color(theme.Background) || inRoot != p.color(theme.InkShape.Style(theme.Green).Fill) {
		t.Error("the background or the root's fill is not the theme's")
	}
	if _, err := drawing.PNG(theme.Light, 100); err == nil {
		t.Error("a huge picture was not refused")
	}
}

func TestMermaidEscapesLabels(t *testing.T) {
	node := &Node{Role: theme.Grey, Keyword: "Do", Label: "a\"] --> <b> direction TB `x`"}
	got := (&Diagram{Roots: []*Node{node}}).Mermaid(false)
	want := `n1["<b>DO</b><br>a#34;#93; #45;#45;#62; #60;b#62; direction#32;TB #96;x#96;"]`
	if !strings.Contains(got, want) {
		t.Errorf("got\n%s\nwant a line %s", got, want)
	}
}
