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
	"btdoc/site/phrase"
	"btdoc/site/repo"
	runs "btdoc/site/run"
	"btdoc/theme"
)

var drawCommand = command{
	name: "draw", arguments: "FILE [-o OUT]", summary: "Draw one file's behavior tree, outline or flowchart",
	details: "Writes to standard output unless OUT is given. Exits 1 if the file has nothing to draw.",
	examples: `  btdoc draw AGENTS.md -o tree.svg
  btdoc draw skills/review/SKILL.md --layout compact -o review.png
  btdoc draw commands/ship.md --follow -o run.svg
  btdoc draw AGENTS.md --format mermaid
  btdoc draw AGENTS.md --graph 2 -o flow.svg`,
	setup: func(flags *pflag.FlagSet) func(*console, []string) error {
		job := drawJob{
			out: flags.StringP("out", "o", "", "write to `FILE`"),
			format: choose(flags, "format", "", "by default from OUT's extension, else svg",
				"svg", "png", "json", "mermaid"),
			graph:  flags.Int("graph", 0, "draw the file's `N`th dot or Mermaid flowchart"),
			follow: flags.Bool("follow", false, "draw the whole run, through every file that it enters"),
			layout: layoutFlag(flags),
			width:  flags.Int("width", render.ColumnWidth, "draw compactly, at most `N` wide"),
			theme: choose(flags, "theme", "auto", "auto follows the reader's system; a PNG is then light",
				"auto", "light", "dark"),
			scale:   flags.Float64("scale", 2, "`N` pixels a unit, for a PNG"),
			repoURL: repoURLFlag(flags),
			check:   flags.Bool("check", false, "write nothing, and exit 1 if OUT is missing or stale"),
		}
		return func(c *console, args []string) error {
			if flags.Changed("width") {
				job.layout.value = cmp.Or(job.layout.value, string(render.Compact))
			}
			if flags.Changed("graph") && *job.graph < 1 {
				return usageError("--graph counts from 1")
			}
			return job.run(c, args)
		}
	},
}

type drawJob struct {
	out, repoURL          *string
	format, layout, theme *choice
	width, graph          *int
	check, follow         *bool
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
	case *j.follow && *j.graph > 0:
		return usageError("--follow draws a run and --graph a flowchart; give one of them")
	case *j.check && toStdout:
		return usageError("--check needs -o, to name the picture")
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
	r, d, err := openToPublish(args[0])
	if err != nil {
		return err
	}
	c.reportTree(d)
	links, err := fileLinks(r, *j.repoURL, filepath.Dir(*j.out))
	if err != nil {
		return err
	}
	content, err := j.render(r, d, args[0], links)
	if err != nil {
		return err
	}
	if *j.check {
		return checkPicture(*j.out, content, j.format.value)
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

// chooseGraph returns the flowchart to draw, or nil for the file's tree.
func (j drawJob) chooseGraph(d *model.Document, name string) (*model.Graph, error) {
	var undrawn string
	if len(d.Undrawn) > 0 {
		fence := d.Undrawn[0]
		undrawn = fmt.Sprintf(". The fence on line %d is not drawn, because %s", fence.Line, fence.Reason)
	}
	switch {
	case !d.Parsed:
		return nil, model.Refusal("nothing to draw: " + d.Findings[0].Message)
	case *j.graph > len(d.Graphs):
		return nil, model.Refusal("nothing to draw: " + name + " has " + phrase.Count(len(d.Graphs), "flowchart") + undrawn)
	case *j.graph > 0:
		return d.Graphs[*j.graph-1], nil
	case d.Diagram() == "graph":
		return d.MainGraph(), nil
	case d.HasDiagram():
		return nil, nil
	case len(d.Graphs) > 0:
		return d.Graphs[0], nil
	case runs.IsStartedBy(d):
		return nil, model.Refusal("nothing to draw: " + name + " only hands work to other files" + undrawn + ". Give --follow to draw its run")
	}
	return nil, model.Refusal("nothing to draw: " + name +
		" has neither a keyword list under a Behavior heading nor a procedure" + undrawn + ". Start a tree with btdoc new")
}

func (j drawJob) render(r *repo.Repo, d *model.Document, name string, links diagram.Links) ([]byte, error) {
	if *j.follow && (d.Tree != nil || runs.IsStartedBy(d)) {
		root := runs.Follow(d, r.Document).Tree()
		asJSON := func(drawing *render.Drawing) ([]byte, error) { return asRun(root, drawing) }
		return j.renderTree(diagram.OfRun(root, links), render.Compact, asJSON)
	}
	g, err := j.chooseGraph(d, name)
	if err != nil {
		return nil, err
	}
	if g != nil {
		return j.renderGraph(d, g, links)
	}
	asJSON := func(drawing *render.Drawing) ([]byte, error) { return asNodes(d, drawing) }
	return j.renderTree(diagram.Of(d, links), diagram.DefaultLayout(d), asJSON)
}

func (j drawJob) renderGraph(d *model.Document, g *model.Graph, links diagram.Links) ([]byte, error) {
	drawn := diagram.OfGraph(d, g, links)
	if j.format.value == "mermaid" {
		return []byte(drawn.Mermaid()), nil
	}
	drawing := render.DrawGraph(drawn, float64(*j.width))
	if j.format.value == "json" {
		return asGraph(d, g, drawing)
	}
	return j.paint(drawing)
}

func (j drawJob) renderTree(drawn *render.Diagram, usual render.Layout, asJSON func(*render.Drawing) ([]byte, error)) ([]byte, error) {
	if j.format.value == "mermaid" {
		return []byte(drawn.Mermaid(false)), nil
	}
	drawing := render.Draw(drawn, cmp.Or(render.Layout(j.layout.value), usual), float64(*j.width))
	if j.format.value == "json" {
		return asJSON(drawing)
	}
	return j.paint(drawing)
}

func (j drawJob) paint(drawing *render.Drawing) ([]byte, error) {
	if j.format.value == "png" {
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
