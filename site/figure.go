package site

import (
	"slices"

	"btdoc/render"
	"btdoc/site/behavior"
	"btdoc/site/prose"
)

// A figure is a diagram in a page, with the other layouts that its viewer may switch to.
type figure struct {
	// Source is "behavior", "outline" or "map".
	Source        string
	Name, Summary string
	Download      string
	// Fixed says that someone chose the layout, so the viewer should open with it.
	Fixed    bool
	Drawings []drawing
}

type drawing struct {
	Name    string // "tidy", "compact" or "narrow"
	Drawing *render.Drawing
}

const (
	phoneWidth = 336
	// Past this many nodes, a page does without the drawing for phones.
	manyNodes = 500
)

// drawings lays d out in each way that gives a different picture, starting with first.
func drawings(d *render.Diagram, first render.Layout) (all []drawing) {
	last := render.Draw(d, render.Tidy, 0)
	all = []drawing{{"tidy", last}}
	add := func(name string, width float64) {
		if next := render.Draw(d, render.Compact, width); next.Width != last.Width || next.Height != last.Height {
			all, last = append(all, drawing{name, next}), next
		}
	}
	if add("compact", render.ColumnWidth); first == render.Compact {
		slices.Reverse(all)
	}
	if len(last.Boxes) <= manyNodes {
		add("narrow", phoneWidth)
	}
	return all
}

// nodeAnchor is the id of a node's item in the list that mirrors the diagram.
func nodeAnchor(id string) string { return "node:" + id }

// writeList writes a row of a diagram as nested lists, which serve screen
// readers and hold what the viewer shows of a node. item writes one node's own content.
func writeList(w *prose.Writer, row []*render.Node, item func(*render.Node)) {
	if len(row) == 0 {
		return
	}
	w.WriteString("<ul>")
	for _, n := range row {
		w.Tag("li", "id", nodeAnchor(n.ID), "class", string(n.Role), "data-kind", n.Kind)
		item(n)
		writeList(w, n.Children, item)
		w.WriteString("</li>")
	}
	w.WriteString("</ul>")
}

func countNodes(t *behavior.Tree) (count int) {
	for range t.All() {
		count++
	}
	return count
}
