// Package render measures a Diagram, lays it out and writes it as SVG, PNG or
// Mermaid. It knows nothing of Markdown: behavior trees, outlines and their diffs
// are plain Diagrams, and flowcharts and the map are Graphs.
package render

import "btdoc/theme"

// A Diagram is a forest to draw.
type Diagram struct {
	Title string
	Roots []*Node
}

// A Node is one shape with its text. All text is plain, and is escaped on output.
type Node struct {
	ID, Kind string // for programs and scripts
	Shape    theme.Shape
	Role     theme.Role
	Glyph    theme.Glyph
	Dashed   bool

	Keyword string
	Label   string // a line break in it is kept
	Struck  string // shown crossed out, above Label
	Aside   string // shown below Label

	Link  string // where a click leads, as an encoded URL
	Marks []Mark

	// Number stands on the edge that leads here. An Alternative's is hollow.
	Number      string
	Alternative bool

	Pin *float64 // a stored y, for the tidy layout
	// AlwaysStacks keeps the compact layout from putting the children in columns.
	AlwaysStacks bool
	Children     []*Node
	// Group is for a node of a Graph, and may be nil.
	Group *Group

	text *nodeText // measured by the first Draw, after which the node must not change
}

// A Mark is a small disc on a node's outline.
type Mark struct {
	Glyph theme.Glyph
	Ink   theme.Ink // InkRing, or one that fills the disc
	Hint  string    // shown on hover
	Link  string
}

// Walk visits every node, parents first, with its parent or nil.
func (d *Diagram) Walk(visit func(n, parent *Node)) {
	var walk func(row []*Node, parent *Node)
	walk = func(row []*Node, parent *Node) {
		for _, n := range row {
			visit(n, parent)
			walk(n.Children, n)
		}
	}
	walk(d.Roots, nil)
}
