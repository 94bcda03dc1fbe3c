package pages

import (
	"cmp"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"btdoc/render"
	"btdoc/site/model"
	"btdoc/site/pages/prose"
	"btdoc/theme"
)

// A nodeView is one item of the nested list that mirrors a diagram. The list
// serves screen readers, and holds what the viewer shows of a node.
type nodeView struct {
	nodeItem
	Comments []commentItem
	Children []nodeView
}

// A nodeItem is what a node says itself.
type nodeItem struct {
	Anchor, Kind, Keyword string
	Role                  theme.Role
	Line, Attempts        string
	SourceURL             template.URL
	// Path is that of the file which holds a node of a run.
	Path string

	// Label is a written node's. Any other has Text, which links to Place.
	Label template.HTML
	Text  string
	Place template.URL
	// Target names where the node leads, and Href is its address.
	Target string
	Href   template.URL
	// Inset says what the page may do with the target's diagram. Without it, the node cannot be opened.
	Inset string

	// Sentence is the anchor of the control or effect that a step is drawn as.
	Sentence string
	// JumpsTo is the id of the step that a control names, or of an effect's approval.
	JumpsTo string
	// InChoice is "choice" or "case" for a One of or an arm that is no step of its own.
	InChoice string
	// About names an effect's script and approval.
	About string

	Notes template.HTML
	// The editor needs the Markdown.
	IsEditable               bool
	LabelSource, NotesSource string
}

type commentItem struct{ Text string }

var (
	nodeTemplate    = cachedTemplate[nodeItem]{name: "node"}
	commentTemplate = cachedTemplate[commentItem]{name: "comment"}
)

// Nodes writes the nested list into the page.
func (f *frame) Nodes(row []nodeView) (_ string, err error) {
	if len(row) == 0 {
		return "", nil
	}
	f.page.WriteString("<ul>")
	for i := range row {
		n := &row[i]
		err = cmp.Or(err, nodeTemplate.write(f.page, &n.nodeItem), commentTemplate.writeAll(f.page, n.Comments))
		_, inner := f.Nodes(n.Children)
		err = cmp.Or(err, inner)
		f.page.WriteString("</li>")
	}
	f.page.WriteString("</ul>")
	return "", err
}

// nodeAnchor is the id of a node's item in the list.
func nodeAnchor(id string) string { return "node:" + id }

// nodeViews mirrors a row of the page's tree, given the same row as it is drawn.
func (l *links) nodeViews(w *prose.Writer, row []*model.Node, drawn []*render.Node) []nodeView {
	views := make([]nodeView, len(row))
	for i, n := range row {
		views[i] = l.nodeView(w, n, drawn[i])
		views[i].Children = l.nodeViews(w, n.Children, drawn[i].Children)
	}
	return views
}

func (l *links) nodeView(w *prose.Writer, n *model.Node, drawn *render.Node) nodeView {
	p := l.page
	view := nodeView{nodeItem: nodeItem{
		Anchor: nodeAnchor(n.ID), Kind: drawn.Kind, Role: drawn.Role, Line: strconv.Itoa(n.Line),
		SourceURL: template.URL(l.site.Forge.Link(p.Path, n.Line)),
	}}
	if n.Attempts > 0 {
		view.Attempts = strconv.Itoa(n.Attempts)
	}
	if !n.Unmarked {
		view.Keyword = drawn.Keyword
	}
	if target, ok := p.HandOffs[n]; ok {
		view.Target, view.Href = cmp.Or(target.URL, target.Path), template.URL(drawn.Link)
		view.Inset = insetUse(p.Document, target)
	}
	if p.Tree.IsInferred() {
		view.Text, view.Place = cmp.Or(n.Label, n.Keyword), template.URL(l.Place(p.Document, n))
		l.addReading(&view.nodeItem, n)
		return view
	}
	view.JumpsTo = l.writtenGateOf(n)
	html := p.Rendered.(*rendered)
	label, hasMarkup := html.labels[n]
	if !hasMarkup {
		label = prose.Text(n.LabelSource)
	}
	view.Label = w.Fill(label)
	if notes := html.notes[n]; notes != nil {
		view.Notes = w.Fill(notes.Title, notes.Above, notes.Below)
	}
	for _, comment := range n.Comments {
		view.Comments = append(view.Comments, commentItem{strings.TrimSpace(comment)})
	}
	if l.site.Edit {
		view.IsEditable, view.LabelSource, view.NotesSource = true, n.LabelSource, n.Notes
	}
	return view
}

// addReading adds what an outline's node is drawn as.
func (l *links) addReading(item *nodeItem, n *model.Node) {
	switch {
	case n.Control != nil:
		item.Sentence = n.Control.Anchor
	case n.Effect != nil:
		item.Sentence, item.About = n.Effect.Anchor, l.effectInWords(n.Effect, n.Effect.Gate)
		if gate := gateNode(l.page.Document, n.Effect); gate != nil {
			item.JumpsTo = gate.ID
		}
	case n.IsSentence:
		item.InChoice = n.DrawnAs().Name
	}
	if n.JumpsTo != nil {
		item.JumpsTo = n.JumpsTo.ID
	}
}

// writtenGateOf returns the id of another node that holds the approval for a written node's effect, or "".
func (l *links) writtenGateOf(n *model.Node) string {
	effects := l.page.Effects
	first, _ := slices.BinarySearchFunc(effects, n.Line, func(e *model.Effect, line int) int { return e.Line - line })
	for _, e := range effects[first:] {
		if e.Node != n {
			break
		}
		if gate := gateNode(l.page.Document, e); gate != nil && gate != n {
			return gate.ID
		}
	}
	return ""
}

// plainNodeViews mirrors a diagram that has no tree behind it.
func plainNodeViews(row []*render.Node) (views []nodeView) {
	for _, n := range row {
		item := nodeItem{Anchor: nodeAnchor(n.ID), Kind: n.Kind, Role: n.Role, Keyword: n.Keyword, Text: n.Label}
		views = append(views, nodeView{nodeItem: item, Children: plainNodeViews(n.Children)})
	}
	return views
}
