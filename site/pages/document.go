package pages

import (
	"bytes"
	"cmp"
	"html/template"
	"strings"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/pages/prose"
	"btdoc/site/phrase"
)

// A documentView is what the template shows of one file.
type documentView struct {
	File   *model.Document
	Header header
	// Effects is the first row of "At a glance", and Glance has the others.
	Effects *effectsRow
	Glance  []entryList
	Figure  *figure
	// Run is set where Figure is a whole run, and Tabs where the run has a page of its own.
	Run  *runView
	Tabs *runTabs
	// Graph stands in for Figure, in a file whose only diagrams are its author's.
	Graph *graphFigure
	// IsPartial says that the outline covers only a part of the file.
	IsPartial bool
	// Outline mirrors an inferred diagram, and Tree a written one, whose list stands in the prose.
	Outline, Tree []nodeView
	// Mirror is the list for any other diagram.
	Mirror []nodeView

	Config   *settingsView
	Findings findingsView
	Metadata []fieldView
	Comments string
	// Above and Below are the prose on each side of Tree. Unparsed is the text of a file that has none.
	Above, Below fill
	Unparsed     string

	Contents []entry
	Related  []entryList
}

func (s *Site) layoutOf(d *model.Document) render.Layout {
	return cmp.Or(s.Layout, diagram.DefaultLayout(d))
}

const longestMetaDescription = 300

func (s *Site) renderDocument(out *bytes.Buffer, p *page) error {
	l := &links{site: s, page: p, from: p.url}
	w := prose.NewWriter(l, !s.NoHighlight)
	defer w.Close()
	title := titleHeading(p.Document)
	view := &documentView{
		File:      p.Document,
		Header:    s.headerOf(p),
		Effects:   l.effectsRow(),
		Glance:    l.glance(),
		IsPartial: p.OwnTree.IsInferred() && p.OwnTree.IsPart,
		Findings:  s.findingsView(p.url, p.Findings, false),
		Config:    s.configView(p.Document),
		Metadata:  l.metadata(),
		Comments:  strings.Join(p.Front.Comments, "\n"),
		Contents:  contents(p.Headings(), title),
		Related:   l.related(),
		Tabs:      p.tabs(false),
	}
	view.addProse(w, out)
	if p.Diagram() == "graph" {
		view.Graph = l.graphFigure(p.MainGraph(), render.ColumnWidth)
		view.Graph.Summary = diagram.GraphTitle(p.Document, p.MainGraph())
		view.Graph.Place = template.URL("#" + graphAnchor(p.Document, p.MainGraph()))
	} else if p.HasDiagram() {
		view.addDiagram(l, w)
	} else if p.run != nil {
		view.Effects = nil
		view.addRun(l)
	}
	err := s.render(out, "document", frame{
		URL:         p.url,
		Title:       p.Title,
		Description: cmp.Or(phrase.Shorten(phrase.OneLine(p.Description), longestMetaDescription), summaryOf(p.Document)),
		Crumbs:      crumbs(p.url, p.listing, p.owner),
		Sidebar:     s.sidebar(p.url, p.listing, p),
		Content:     view,
	})
	return cmp.Or(err, l.err)
}

// titleHeading returns the heading that the page's own title stands in for, if any.
func titleHeading(d *model.Document) model.Heading {
	if !d.Parsed || !d.Rendered.(*rendered).body.HasTitle {
		return model.Heading{}
	}
	if first := d.Sections[0].Heading; first.Text == d.Title {
		return first
	}
	return model.Heading{}
}

// mostUnparsedText bounds what is shown of a file that is past a limit.
const mostUnparsedText = 200_000

func (v *documentView) addProse(w *prose.Writer, page *bytes.Buffer) {
	d := v.File
	if !d.Parsed {
		text := strings.Join(d.Lines[min(d.Front.Lines, len(d.Lines)):], "\n")
		v.Unparsed = phrase.Shorten(text, mostUnparsedText)
		return
	}
	body := d.Rendered.(*rendered).body
	writes := func(parts ...prose.HTML) fill {
		return func() error {
			w.FillInto(page, parts...)
			return nil
		}
	}
	v.Above, v.Below = writes(body.Title, body.Above), writes(body.Below)
	if v.Header.Anchor != "" {
		v.Above = writes(body.Above)
	}
}

func (v *documentView) addDiagram(l *links, w *prose.Writer) {
	d := v.File
	laid := l.site.diagramOf(l.page)
	drawn := laid.diagram
	v.Figure = &figure{
		Source:   d.Diagram(),
		Name:     diagram.Name(d),
		Summary:  inWords(d),
		Download: "diagram.svg",
		Fixed:    l.site.Layout != "" || len(d.Positions) > 0,
		Drawings: laid.drawings,
		targets:  map[string]model.Target{},
	}
	for n, target := range d.HandOffs {
		v.Figure.targets[n.ID] = target
	}
	if d.Tree == nil {
		v.Mirror = plainNodeViews(drawn.Roots)
		return
	}
	nodes := l.nodeViews(w, d.Tree.Roots, drawn.Roots)
	if d.Tree.IsInferred() {
		v.Outline = nodes
	} else {
		v.Tree = nodes
	}
}

const (
	// mostContents is the longest table of contents that still has its second level.
	mostContents   = 40
	longestHeading = 80
)

// contents lists the two outermost levels of headings, not counting a lone H1.
func contents(headings []model.Heading, title model.Heading) (entries []entry) {
	var atLevel [8]int
	for _, h := range headings {
		atLevel[h.Level]++
	}
	top := 1
	if atLevel[1] == 1 {
		top = 2
	}
	for top < 6 && atLevel[top] == 0 {
		top++
	}
	count := atLevel[top] + atLevel[top+1]
	if count < 2 {
		return nil
	}
	entries = make([]entry, 0, count)
	for _, h := range headings {
		isSub := h.Level == top+1 && count <= mostContents
		if h == title || h.Text == "" || h.Level != top && !isSub {
			continue
		}
		e := entry{Text: phrase.Shorten(h.Text, longestHeading), Href: template.URL(diagram.Fragment(h.Anchor))}
		if isSub {
			e.Class = "sub"
		}
		entries = append(entries, e)
	}
	return entries
}
