package diagram

import (
	"btdoc/render"
	"btdoc/site/model"
	"btdoc/theme"
)

// A Look is how a kind of node is drawn.
type Look struct {
	Shape theme.Shape
	Role  theme.Role
	Glyph theme.Glyph
}

// Looks has each kind's look. Shape tells the family, and colour repeats it.
var Looks = map[*model.Kind]Look{
	model.Sequence: {theme.Squircle, theme.Green, theme.GlyphSequence},
	model.Fallback: {theme.Squircle, theme.Green, theme.GlyphFallback},
	model.Parallel: {theme.Squircle, theme.Green, theme.GlyphParallel},
	model.Retry:    {theme.Hexagon, theme.Amber, theme.GlyphRetry},
	model.Repeat:   {theme.Hexagon, theme.Amber, theme.GlyphRepeat},
	model.Guard:    {theme.Hexagon, theme.Amber, theme.GlyphGuard},
	model.Approval: {theme.Hexagon, theme.Amber, theme.GlyphApproval},
	model.Check:    {theme.Pill, theme.Blue, theme.GlyphCheck},
	model.Action:   {theme.Box, theme.Grey, theme.GlyphAction},
	model.Ask:      {theme.Parallelogram, theme.Teal, theme.GlyphAsk},
	model.Delegate: {theme.Diode, theme.Teal, theme.GlyphDelegate},
	model.Outline:  {theme.Squircle, theme.Violet, theme.GlyphOutline},
	model.Step:     {theme.Box, theme.Violet, ""},
}

// Bare returns a node as the renderer takes it, without children, links or marks.
func Bare(n *model.Node) *render.Node {
	look := Looks[n.Kind]
	drawn := &render.Node{
		ID: n.ID, Kind: n.Kind.Name, Shape: look.Shape, Role: look.Role, Glyph: look.Glyph,
		Dashed: n.Unmarked, Keyword: n.Keyword, Label: n.Label,
	}
	parent := n.Parent
	if parent == nil {
		return drawn
	}
	if parent.Kind == model.Step {
		drawn.Role = theme.Quiet // so that the main steps stand out
	}
	if parent.Kind.Ordered {
		drawn.Number = n.ID[len(parent.ID)+1:]
		drawn.Alternative = parent.Kind.Alternatives
	}
	return drawn
}

// Row converts a row of nodes and all beneath them, each by draw.
func Row(row []*model.Node, draw func(*model.Node) *render.Node) (drawn []*render.Node) {
	for _, n := range row {
		node := draw(n)
		node.Children = Row(n.Children, draw)
		drawn = append(drawn, node)
	}
	return drawn
}
