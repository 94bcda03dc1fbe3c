package pages

import (
	"bytes"
	"cmp"
	"html/template"
	"path"
	"slices"
	"strconv"
	"strings"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/run"
)

// This file shows the whole run that a file starts: on a page of its own, or on the file's page if that has no diagram.

// A runView is what stands around a run's diagram.
type runView struct {
	Waits, Effects *effectsRow
	Glance         []entryList
	// Notes say what the picture leaves out.
	Notes []string
	Nodes []nodeView
}

// A runTabs leads from a file's own diagram to its run's, and back.
type runTabs struct {
	FileURL, RunURL, Summary string
	IsOnRun                  bool
}

// addRun gives a page's run, if it has one, its addresses and its files.
func (s *Site) addRun(p *page) {
	if p.run == nil {
		return
	}
	p.runURL, p.runSVG = p.url, path.Dir(p.url)+"/run.svg"
	if p.HasDiagram() {
		p.runURL = path.Dir(p.url) + "/run.html"
		s.add(p.runURL, func(out *bytes.Buffer) error { return s.renderRun(out, p) })
	}
	s.add(p.runSVG, func(out *bytes.Buffer) error {
		s.saveDrawing(out, s.runDiagramOf(p).drawings[0].Drawing, p.runURL)
		return nil
	})
}

func (p *page) tabs(isOnRun bool) *runTabs {
	if p.run == nil || p.runURL == p.url {
		return nil
	}
	return &runTabs{FileURL: path.Base(p.url), RunURL: path.Base(p.runURL), Summary: runInWords(p.run), IsOnRun: isOnRun}
}

func (s *Site) renderRun(out *bytes.Buffer, p *page) error {
	view := &documentView{File: p.Document, Header: s.headerOf(p), Tabs: p.tabs(true)}
	view.Header.Anchor, view.Header.Tally, view.Header.IsEditable = "", "", false
	view.addRun(&links{site: s, page: p, from: p.runURL})
	return s.render(out, "run-page", frame{
		URL:         p.runURL,
		Title:       "Run of " + p.Title,
		Description: runInWords(p.run),
		Crumbs:      crumbs(p.runURL, p.listing, p.owner),
		Sidebar:     s.sidebar(p.runURL, p.listing, p),
		Content:     view,
	})
}

func (v *documentView) addRun(l *links) {
	r := l.page.run
	laid := l.site.runDiagramOf(l.page)
	root := laid.root
	v.Figure = &figure{
		Source: "run", Name: "Whole run", Summary: runInWords(r), Download: path.Base(l.page.runSVG),
		Drawings: laid.drawings, targets: map[string]model.Target{},
	}
	for _, n := range root.All() {
		if n.Own == nil {
			v.Figure.targets[n.ID] = model.Target{Document: n.File.Document}
		} else {
			v.Figure.targets[n.ID] = model.Target{Document: n.Target}
		}
	}
	v.Run = &runView{
		Waits:   newEffectsRow("Waits for a person", l.runWaitEntries(r), "None found"),
		Effects: newEffectsRow("Effects", l.effectEntries(r.Effects, true), "None found"),
		Glance: []entryList{
			newGlanceRow("Enters", l.enteredEntries(r)),
			newGlanceRow("Tokens in all", []entry{{Text: "About " + phrase.Thousands(r.Tokens) + " if every path is taken"}}),
		},
		Notes: runNotes(r, root),
		Nodes: l.runNodeViews([]*run.Node{root}, laid.diagram.Roots, jumpsIn(root)),
	}
}

// A laidOutRun has no tidy drawing, which would be many screens wide.
type laidOutRun struct {
	laidOut
	root *run.Node
}

func (s *Site) runDiagramOf(p *page) *laidOutRun {
	return p.drawnRun.get(func() *laidOutRun {
		laid := &laidOutRun{root: p.run.Tree()}
		laid.diagram = diagram.OfRun(laid.root, &links{site: s, page: p, from: p.runURL})
		laid.drawings = []drawing{
			{"compact", render.Draw(laid.diagram, render.Compact, render.ColumnWidth)},
			{"narrow", render.Draw(laid.diagram, render.Compact, phoneWidth)},
		}
		return laid
	})
}

// runInWords sums a run up, as in "4 files · 3 waits · 1 effect".
func runInWords(r *run.Run) string {
	parts := []string{phrase.Count(len(r.Visits), "file")}
	if len(r.Waits) > 0 {
		parts = append(parts, phrase.Count(len(r.Waits), "wait"))
	}
	if len(r.Effects) > 0 {
		parts = append(parts, phrase.Count(len(r.Effects), "effect"))
	}
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(part, " ", "\u00a0")
	}
	return strings.Join(parts, " · ")
}

func runNotes(r *run.Run, root *run.Node) (notes []string) {
	for _, n := range root.All() {
		if n.IsFolded {
			notes = append(notes, "Some files are folded, since the run has more than "+strconv.Itoa(run.MostNodes)+" nodes.")
			break
		}
	}
	if r.NotEntered > 0 {
		notes = append(notes, "The run is too large to follow to its end: it leads on to "+phrase.Count(r.NotEntered, "more file")+
			", whose waits, effects and tokens are not counted.")
	}
	return notes
}

func (l *links) enteredEntries(r *run.Run) (entries []entry) {
	for _, v := range r.Visits[1:] {
		entries = append(entries, l.fileChip(v.Document, ""))
	}
	return entries
}

func (l *links) runWaitEntries(r *run.Run) (entries []effectEntry) {
	for _, wait := range r.Waits {
		entries = append(entries, effectEntry{
			Keyword: waitKeywords[wait.Kind], Look: diagram.Looks[wait.Kind], IsWait: true, Label: wait.Label,
			When: conditionBeside(wait.Label, wait.When), File: l.nameInRun(wait.File), Href: l.hrefOf(wait.File, wait.Quote),
		})
	}
	return entries
}

// nameInRun names a file beside each of its waits and effects. The run's own plugin goes without saying, if the rest is unique.
func (l *links) nameInRun(d *model.Document) string {
	name := diagram.Called(d)
	isOwnCommand := d.Plugin != "" && d.Plugin == l.page.Plugin && name == "/"+d.TypedName
	isNamesake := func(v *run.Visit) bool { return v.Document != d && v.Document.BareName() == d.BareName() }
	if isOwnCommand && !slices.ContainsFunc(l.page.run.Visits, isNamesake) {
		return "/" + d.BareName()
	}
	return name
}

var waitKeywords = map[*model.Kind]string{model.Approval: "Approval", model.Ask: "Question"}

// jumpsIn returns, for each node that points at another, that one: an effect's approval, or the file that a hand-off names.
func jumpsIn(root *run.Node) map[*run.Node]*run.Node {
	files, drawnAs := map[*model.Document]*run.Node{}, map[*model.Node]*run.Node{}
	stops := map[*model.Control]*run.Node{}
	all := root.All()
	for _, n := range all {
		if n.Own == nil {
			files[n.File.Document] = n
			continue
		}
		drawnAs[n.Own] = n
		if n.Own.Control != nil {
			stops[n.Own.Control.Stop()] = n
		}
	}
	jumps := map[*run.Node]*run.Node{}
	for _, n := range all {
		switch {
		case n.Gate.Control != nil:
			jumps[n] = cmp.Or(stops[n.Gate.Control], drawnAs[n.Gate.Node])
		case n.Target != nil && n.Leads != run.Into:
			jumps[n] = files[n.Target]
		case n.Own != nil:
			jumps[n] = drawnAs[n.Own.JumpsTo]
		}
	}
	return jumps
}

// runNodeViews mirrors a row of a run, given the same row as it is drawn.
func (l *links) runNodeViews(row []*run.Node, drawn []*render.Node, jumps map[*run.Node]*run.Node) []nodeView {
	views := make([]nodeView, len(row))
	for i, n := range row {
		item := nodeItem{
			Anchor: nodeAnchor(n.ID), Kind: drawn[i].Kind, Role: drawn[i].Role, Keyword: drawn[i].Keyword,
			Text: cmp.Or(drawn[i].Label, drawn[i].Keyword), Place: template.URL(drawn[i].Link), Path: n.File.Path,
		}
		if n.Own == nil {
			item.Target, item.Href = n.File.Path, item.Place
		} else {
			item.Line, item.SourceURL = strconv.Itoa(n.Own.Line), template.URL(l.site.Forge.Link(n.File.Path, n.Own.Line))
		}
		if n.Own != nil && n.Own.Effect != nil {
			item.About = l.effectInWords(n.Own.Effect, n.Gate.Control)
		}
		if n.Target != nil {
			item.Target, item.Href = n.Target.Path, template.URL(l.To(n.Target, ""))
		}
		if to := jumps[n]; to != nil {
			item.JumpsTo = to.ID
		}
		views[i] = nodeView{nodeItem: item, Children: l.runNodeViews(n.Children, drawn[i].Children, jumps)}
	}
	return views
}
