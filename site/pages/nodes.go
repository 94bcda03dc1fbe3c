package pages

import (
	"cmp"
	"html/template"
	"strings"

	"btdoc/render"
	"btdoc/site/model"
	"btdoc/site/pages/prose"
	"btdoc/theme"
)

// A nodeView is one item of the nested list that mirrors a diagram. The list
// serves screen readers, and holds what the viewer shows of a node.
type nodeView struct {
	Anchor, Kind, Keyword string
	Role                  theme.Role
	Line, Attempts        int
	SourceURL             template.URL

	// Label is a written node's. Any other has Text, which links to Place.
	Label template.HTML
	Text  string
	Place template.URL
	// Target names where the node leads, and Href is its address.
	Target string
	Href   template.URL

	// Sentence is the anchor of the control that a step is drawn as, and JumpsTo the id of the step that it names.
	Sentence, JumpsTo string

	Notes    template.HTML
	Comments []string
	// Editable is the node itself, if the editor needs its Markdown.
	Editable *model.Node
	Children []nodeView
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
	view := nodeView{
		Anchor: nodeAnchor(n.ID), Kind: drawn.Kind, Role: drawn.Role, Line: n.Line, Attempts: n.Attempts,
		SourceURL: template.URL(l.site.Forge.Link(p.Path, n.Line)),
	}
	if !n.Unmarked {
		view.Keyword = drawn.Keyword
	}
	if target, ok := p.HandOffs[n]; ok {
		view.Target, view.Href = cmp.Or(target.URL, target.Path), template.URL(drawn.Link)
	}
	if p.Tree.IsInferred() {
		view.Text, view.Place = cmp.Or(n.Label, n.Keyword), template.URL(l.Place(p.Document, n))
		if n.Control != nil {
			view.Sentence = n.Control.Anchor
		}
		if n.JumpsTo != nil {
			view.JumpsTo = n.JumpsTo.ID
		}
		return view
	}
	html := p.Rendered.(*rendered)
	label, hasMarkup := html.labels[n]
	if !hasMarkup {
		label = prose.Text(n.LabelSource)
	}
	view.Label = template.HTML(w.Fill(label))
	if notes := html.notes[n]; notes != nil {
		view.Notes = template.HTML(w.Fill(notes.Title, notes.Above, notes.Below))
	}
	for _, comment := range n.Comments {
		view.Comments = append(view.Comments, strings.TrimSpace(comment))
	}
	if l.site.Edit {
		view.Editable = n
	}
	return view
}

// plainNodeViews mirrors a diagram that has no tree behind it.
func plainNodeViews(row []*render.Node) (views []nodeView) {
	for _, n := range row {
		views = append(views, nodeView{
			Anchor: nodeAnchor(n.ID), Kind: n.Kind, Role: n.Role, Keyword: n.Keyword, Text: n.Label, Children: plainNodeViews(n.Children),
		})
	}
	return views
}
