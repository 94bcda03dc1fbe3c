package model

// A Graph is a flowchart that the author wrote in a dot or Mermaid fence. All its text is plain.
type Graph struct {
	// Line is that of the opening fence.
	Line, EndLine int
	// Language is "dot" or "Mermaid".
	Language string
	// Title is the graph's own, or "".
	Title  string
	Nodes  []*GraphNode
	Edges  []GraphEdge
	Groups []*GraphGroup
}

// A GraphNode is one shape. Its label may have line breaks.
type GraphNode struct {
	ID, Label string
	Form      NodeForm
	Group     *GraphGroup
}

// A NodeForm is what a node's shape means.
type NodeForm string

// The forms.
const (
	PlainStep NodeForm = "step"
	Decision  NodeForm = "decision"
	Terminal  NodeForm = "terminal"
	Stop      NodeForm = "stop"
	Data      NodeForm = "data"
	Remark    NodeForm = "note"
)

// A GraphEdge joins two nodes or groups, by their ids.
type GraphEdge struct {
	From, To, Label string
	Dashed          bool
	Head, Tail      Tip
}

// A Tip is how an edge ends.
type Tip int

// The tips.
const (
	NoTip Tip = iota
	ArrowTip
	CrossTip
	DotTip
)

// A GraphGroup is a subgraph that holds at least one node, at some depth.
type GraphGroup struct {
	ID, Title string
	Parent    *GraphGroup
}

// Holds reports whether a node lies within the group.
func (g *GraphGroup) Holds(n *GraphNode) bool {
	for group := n.Group; group != nil; group = group.Parent {
		if group == g {
			return true
		}
	}
	return false
}

// An UndrawnFence is a dot or Mermaid fence that stays code.
type UndrawnFence struct {
	Line     int
	Language string
	// Reason finishes a sentence that starts with "It is not drawn, because".
	Reason string
	// IsOtherDiagram says that it is no flowchart at all.
	IsOtherDiagram bool
}

// MainGraph returns the flowchart with the most nodes and edges, or nil. One within an example is not the file's own.
func (c *Content) MainGraph() (main *Graph) {
	size := func(g *Graph) int { return len(g.Nodes) + len(g.Edges) }
	for _, g := range c.Graphs {
		if len(g.Edges) > 0 && !c.Examples.Hold(g.Line) && (main == nil || size(g) > size(main)) {
			main = g
		}
	}
	return main
}
