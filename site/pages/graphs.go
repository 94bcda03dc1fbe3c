package pages

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/pages/prose"
	"btdoc/site/phrase"
)

// proseWidth is the room that the column of text has for a flowchart.
const proseWidth = 732

// A graphFigure is a flowchart or a sheet of the map, in a page.
type graphFigure struct {
	Anchor, Class, Name, Summary string
	// Views has two for a map whose mentions can be hidden: without them, and with.
	Views         []graphView
	ShowsMentions bool
	// Steps or Files say the same as the picture, in words.
	Steps []graphStep
	Files []mapFile
	// Place is the address of the fence, for a figure that stands elsewhere.
	Place    template.URL
	Language string
	Source   markup
	// Targets is JSON that says where the forge has the file that each node leads to, or "".
	Targets string
}

type graphView struct {
	// Narrow is for phones, and may be nil.
	Wide, Narrow *render.Drawing
	// SVG and Mermaid are the addresses of its files, or "".
	SVG, Mermaid string
	// SavedAs names its downloads, less the extension.
	SavedAs string
	// MermaidJSON is the text of that file, since a page that is opened from disk cannot fetch a file.
	MermaidJSON string
}

// A graphStep is a node with where its edges lead.
type graphStep struct {
	Text, Detail string
	Href         template.URL
	Next         []string
}

func graphAnchor(d *model.Document, g *model.Graph) string {
	return "graph:" + strconv.Itoa(slices.Index(d.Graphs, g)+1)
}

func (p *page) graphSVG(g *model.Graph) string {
	return fmt.Sprintf("%s/graph-%d.svg", path.Dir(p.url), slices.Index(p.Graphs, g)+1)
}

func (s *Site) addGraphs(p *page) {
	for _, g := range p.Graphs {
		s.add(p.graphSVG(g), func(out *bytes.Buffer) error {
			l := &links{site: s, page: p, from: p.url}
			s.saveDrawing(out, l.flowchart(g, render.ColumnWidth), p.url)
			return nil
		})
	}
}

// A flowchartKey tells apart the drawings of a page's flowcharts. from is the file that their links start from.
type flowchartKey struct {
	graph *model.Graph
	width float64
	from  string
}

// flowchart lays a flowchart out once for each width. Flowcharts are few and slow to lay out, so a site keeps them all.
func (l *links) flowchart(g *model.Graph, width float64) *render.Drawing {
	draw := sync.OnceValue(func() *render.Drawing { return render.DrawGraph(diagram.OfGraph(l.page.Document, g, l), width) })
	first, _ := l.page.flowcharts.LoadOrStore(flowchartKey{g, width, l.from}, draw)
	return first.(func() *render.Drawing)()
}

func (l *links) graphFigure(g *model.Graph, width float64) *graphFigure {
	const mostNarrowNodes = 40
	d := l.page.Document
	view := graphView{Wide: l.flowchart(g, width), SavedAs: downloadStem(d)}
	if view.Wide.Width > phoneWidth && len(g.Nodes) <= mostNarrowNodes {
		view.Narrow = l.flowchart(g, phoneWidth)
	}
	if isFilesDiagram := d.Diagram() == "graph" && g == d.MainGraph(); !isFilesDiagram {
		view.SavedAs += "-flowchart-" + strconv.Itoa(slices.Index(d.Graphs, g)+1)
	}
	if l.page.url != "" { // which a plugin's README lacks
		view.SVG = relative(l.from, l.page.graphSVG(g))
	}
	targets := map[string]model.Target{}
	for _, n := range g.Nodes {
		targets[n.ID] = model.Target{Document: d.GraphTargets[n]}
	}
	return &graphFigure{
		Name: "Flowchart", Summary: cmp.Or(g.Title, graphInWords(g)), Views: []graphView{view}, Targets: l.site.forgeTargets(targets),
	}
}

func graphInWords(g *model.Graph) string {
	words := phrase.Count(len(g.Nodes), "node")
	isOther := func(n *model.GraphNode) bool { return n.Form != model.Decision }
	if decisions := len(slices.DeleteFunc(slices.Clone(g.Nodes), isOther)); decisions > 0 {
		words += " · " + phrase.Count(decisions, "decision")
	}
	return words
}

// Fence draws a flowchart in place of its code. Under one that is not drawn, it says why.
func (l *links) Fence(w *prose.Writer, line int, writeCode func()) {
	d := l.page.Document
	if at := slices.IndexFunc(d.Graphs, func(g *model.Graph) bool { return g.Line == line }); at >= 0 {
		g := d.Graphs[at]
		f := l.graphFigure(g, proseWidth)
		f.Anchor, f.Language, f.Steps = graphAnchor(d, g), g.Language, l.graphSteps(g)
		start := w.Len()
		writeCode()
		f.Source = bytes.Clone(w.Bytes()[start:])
		w.Truncate(start)
		l.execute(w, "graph", f)
		return
	}
	writeCode()
	if at := slices.IndexFunc(d.Undrawn, func(u model.UndrawnFence) bool { return u.Line == line }); at >= 0 {
		view := map[string]string{"Reason": d.Undrawn[at].Reason}
		if forge := l.site.Forge; d.Undrawn[at].Language == "Mermaid" && forge.Link(d.Path, 0) != "" {
			view["Forge"] = forge.Link(d.Path, 0) + diagram.Fragment(d.HeadingAbove(line).Anchor)
		}
		l.execute(w, "undrawn", view)
	}
}

// execute fills a template within prose, and keeps the first error for the page to report.
func (l *links) execute(w *prose.Writer, name string, content any) {
	l.err = cmp.Or(l.err, templates().ExecuteTemplate(w, name, (&frame{page: w.Buffer}).With(content)))
}

func (l *links) graphSteps(g *model.Graph) (steps []graphStep) {
	names := map[string]string{}
	var ids []string
	for _, n := range g.Nodes {
		step := graphStep{Text: cmp.Or(phrase.OneLine(n.Label), n.ID)}
		var details []string
		if n.Form != model.PlainStep {
			details = append(details, string(n.Form))
		}
		if n.Group != nil && n.Group.Title != "" {
			details = append(details, "in "+n.Group.Title)
		}
		step.Detail = strings.Join(details, ", ")
		if target := l.page.GraphTargets[n]; target != nil {
			step.Href = template.URL(l.To(target, ""))
		}
		steps, ids = append(steps, step), append(ids, n.ID)
		names[n.ID] = step.Text
	}
	for _, group := range g.Groups {
		names[group.ID] = cmp.Or(group.Title, group.ID)
		if slices.ContainsFunc(g.Edges, func(e model.GraphEdge) bool { return e.From == group.ID }) {
			steps, ids = append(steps, graphStep{Text: names[group.ID], Detail: "group"}), append(ids, group.ID)
		}
	}
	for _, e := range g.Edges {
		step := &steps[slices.Index(ids, e.From)]
		step.Next = append(step.Next, edgeInWords(e, names[e.To]))
	}
	return steps
}

func edgeInWords(e model.GraphEdge, to string) string {
	way := "to "
	switch {
	case e.Head == model.CrossTip:
		way = "crossed out, to "
	case e.Head == model.NoTip && e.Tail == model.NoTip:
		way = "joined to "
	case e.Head == model.NoTip:
		way = "from "
	case e.Tail != model.NoTip:
		way = "to and from "
	}
	if e.Label != "" {
		way = e.Label + ": " + way
	}
	return way + to
}

// graphEntries lists the flowcharts, unless the only one stands at the top of the page.
func (l *links) graphEntries() (entries []entry) {
	d := l.page.Document
	if len(d.Graphs) == 1 && d.Diagram() == "graph" {
		return nil
	}
	for _, g := range d.Graphs {
		entries = append(entries, entry{Text: diagram.GraphTitle(d, g), Href: template.URL("#" + graphAnchor(d, g))})
	}
	return entries
}
