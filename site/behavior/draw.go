package behavior

import (
	"btdoc/render"
	"btdoc/theme"
)

// Drawn returns the node as the renderer takes it, without children, links or marks.
func (n *Node) Drawn() *render.Node {
	drawn := &render.Node{
		ID: n.ID, Kind: n.Kind.Name, Shape: n.Kind.Shape, Role: n.Kind.Role, Glyph: n.Kind.Glyph,
		Dashed: n.Unmarked, Keyword: n.Keyword, Label: n.Label,
	}
	if n.Kind == Step && n.Parent != nil && n.Parent.Kind == Step {
		drawn.Role = theme.Quiet // so that the main steps stand out
	}
	if parent := n.Parent; parent != nil && parent.Kind.Ordered {
		drawn.Number, drawn.Alternative = n.ID[len(parent.ID)+1:], parent.Kind.Alternatives
	}
	return drawn
}

// DrawRow converts a row of nodes and all beneath them, each by draw.
func DrawRow(row []*Node, draw func(*Node) *render.Node) (drawn []*render.Node) {
	for _, n := range row {
		node := draw(n)
		node.Children = DrawRow(n.Children, draw)
		drawn = append(drawn, node)
	}
	return drawn
}
