package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/theme"
)

var drawCommand = command{
	name: "draw", arguments: "FILE [-o OUT]", summary: "Draw one file's behavior tree or outline",
	details: "Writes to standard output unless OUT is given. Exits 1 if the file has nothing to draw.",
	examples: `  btdoc draw AGENTS.md -o tree.svg
  btdoc draw skills/review/SKILL.md --layout compact -o review.png
  btdoc draw AGENTS.md --format mermaid`,
	setup: func(flags *pflag.FlagSet) func(*console, []string) error {
		job := drawJob{
			out: flags.StringP("out", "o", "", "write to `FILE`"),
			format: choose(flags, "format", "", "by default from OUT's extension, else svg",
				"svg", "png", "json", "mermaid"),
			layout: layoutFlag(flags),
			width:  flags.Int("width", render.ColumnWidth, "draw compactly, at most `N` wide"),
			theme: choose(flags, "theme", "auto", "auto follows the reader's system; a PNG is then light",
				"auto", "light", "dark"),
			scale:   flags.Float64("scale", 2, "`N` pixels a unit, for a PNG"),
			repoURL: repoURLFlag(flags),
		}
		return func(c *console, args []string) error {
			if flags.Changed("width") {
				job.layout.value = cmp.Or(job.layout.value, string(render.Compact))
			}
			return job.run(c, args)
		}
	},
}

type drawJob struct {
	out, repoURL          *string
	format, layout, theme *choice
	width                 *int
	scale                 *float64
}

var (
	formatsByExtension = map[string]string{
		"": "svg", ".svg": "svg", ".png": "png", ".json": "json", ".mmd": "mermaid", ".mermaid": "mermaid",
	}
	themeModes = map[string]theme.Mode{"auto": theme.Auto, "light": theme.Light, "dark": theme.Dark}
)

// The bounds of --width and --scale.
const (
	narrowestWidth = 224
	smallestScale  = 0.25
	largestScale   = 8
)

func (j drawJob) run(c *console, args []string) error {
	toStdout := *j.out == "" || *j.out == "-"
	scaleFits := *j.scale >= smallestScale && *j.scale <= largestScale // which NaN does not
	j.format.value = cmp.Or(j.format.value, formatsByExtension[strings.ToLower(filepath.Ext(*j.out))])
	switch {
	case len(args) != 1:
		return usageError("name one file to draw")
	case j.format.value == "":
		return usageError("cannot tell the format from " + *j.out +
			"; end it in .svg, .png, .json or .mmd, or give --format")
	case *j.width < narrowestWidth:
		return usageError(fmt.Sprintf("--width must be at least %d, to hold one node", narrowestWidth))
	case !scaleFits:
		return usageError(fmt.Sprintf("--scale must be from %v to %v", smallestScale, largestScale))
	case j.format.value == "png" && toStdout && isTerminal(c.stdout):
		return usageError("a PNG is not for a terminal; give -o FILE")
	case !toStdout && isSameFile(args[0], *j.out):
		return usageError("-o names the file to draw, which would be lost")
	}
	r, d, err := openFile(args[0])
	if err != nil {
		return err
	}
	c.reportTree(d)
	if !d.Parsed {
		return model.Refusal("nothing to draw: " + d.Findings[0].Message)
	}
	if !d.HasDiagram() {
		return model.Refusal("nothing to draw: " + args[0] +
			" has neither a keyword list under a Behavior heading nor a procedure. Start a tree with btdoc new")
	}
	links, err := fileLinks(r.Files, *j.repoURL, filepath.Dir(*j.out))
	if err != nil {
		return err
	}
	content, err := j.render(d, diagram.Of(d, links))
	if err != nil {
		return err
	}
	if toStdout {
		return c.print(string(content))
	}
	if err := os.MkdirAll(filepath.Dir(*j.out), 0o777); err != nil {
		return err
	}
	return os.WriteFile(*j.out, content, 0o666)
}

func isSameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

func (j drawJob) render(d *model.Document, drawn *render.Diagram) ([]byte, error) {
	if j.format.value == "mermaid" {
		return []byte(drawn.Mermaid(false)), nil
	}
	layout := cmp.Or(render.Layout(j.layout.value), diagram.DefaultLayout(d))
	drawing := render.Draw(drawn, layout, float64(*j.width))
	switch j.format.value {
	case "json":
		return asNodes(d, drawing)
	case "png":
		content, err := drawing.PNG(themeModes[j.theme.value], *j.scale)
		if err != nil {
			return nil, model.Refusal(err.Error())
		}
		return content, nil
	}
	var svg bytes.Buffer
	drawing.WriteSVG(&svg, themeModes[j.theme.value])
	return svg.Bytes(), nil
}

func asNodes(d *model.Document, drawing *render.Drawing) ([]byte, error) {
	type node struct {
		ID       string  `json:"id"`
		Kind     string  `json:"kind"`
		Control  string  `json:"control,omitempty"`
		Keyword  string  `json:"keyword"`
		Attempts int     `json:"attempts,omitempty"`
		Label    string  `json:"label"`
		Notes    string  `json:"notes"`
		Line     int     `json:"line"`
		EndLine  int     `json:"endLine"`
		Target   string  `json:"target,omitempty"`
		URL      string  `json:"url,omitempty"`
		X        float64 `json:"x"`
		Y        float64 `json:"y"`
		Width    float64 `json:"width"`
		Height   float64 `json:"height"`
	}
	var nodes []node
	if d.Tree == nil {
		for _, box := range drawing.Boxes {
			at := box.Place
			nodes = append(nodes, node{
				ID: box.ID, Kind: box.Kind, Keyword: box.Keyword, Label: box.Label, X: at.X, Y: at.Y, Width: at.Width, Height: at.Height,
			})
		}
	}
	for n := range d.Tree.All() {
		place := drawing.Boxes[len(nodes)].Place
		target := d.HandOffs[n]
		var control string
		if n.Control != nil {
			control = n.Control.Kind.Name
		}
		nodes = append(nodes, node{
			ID: n.ID, Kind: n.Kind.Name, Control: control, Keyword: n.Keyword, Attempts: n.Attempts,
			Label: n.Label, Notes: n.Notes, Line: n.Line, EndLine: n.EndLine,
			Target: target.Path, URL: target.URL,
			X: place.X, Y: place.Y, Width: place.Width, Height: place.Height,
		})
	}
	return asJSON(struct {
		Source string `json:"source"`
		Nodes  []node `json:"nodes"`
	}{d.Diagram(), nodes})
}
