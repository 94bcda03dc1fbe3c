package render

import (
	"math"
	"slices"

	"btdoc/layout"
	"btdoc/theme"
)

// A Graph is a flowchart or a map. Its nodes have no Children.
type Graph struct {
	Title  string
	Nodes  []*Node
	Edges  []*Edge
	Groups []*Group
	// Key explains the kinds of edge, beneath the drawing. Its edges have no ends.
	Key []*Edge
}

// An Edge leads from one node to another, or to itself.
type Edge struct {
	From, To *Node
	// FromGroup and ToGroup, if set, hold From and To. The edge then ends at their frames.
	FromGroup, ToGroup *Group
	Label              string
	IsStruck           bool
	// Role is "" for the usual colour.
	Role       theme.Role
	Dashed     bool
	Head, Tail Tip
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

// A Group is a frame around nodes and other groups. It must hold a node, at some depth.
type Group struct {
	ID, Title string
	Parent    *Group
}

// An Arrow is an edge in its place.
type Arrow struct {
	*Edge
	Route []layout.Point
	label *paragraph
	// labelPlace is empty without a label.
	labelPlace layout.Rect
}

type frame struct {
	*layout.Group
	title *paragraph
}

// Layered is the layout of every graph.
const Layered Layout = "layered"

// Ends returns the ids of the node or group at each end.
func (e *Edge) Ends() (from, to string) {
	from, to = e.From.ID, e.To.ID
	if e.FromGroup != nil {
		from = e.FromGroup.ID
	}
	if e.ToGroup != nil {
		to = e.ToGroup.ID
	}
	return from, to
}

// DrawGraph lays g out from the top down. width bounds the drawing, margins included, unless the edges alone need more.
func DrawGraph(g *Graph, width float64) *Drawing {
	pad := float64(margin)
	if width < narrowWidth {
		pad = narrowMargin
	}
	d := &Drawing{Title: g.Title, Layout: Layered, origin: layout.Point{X: -pad, Y: -pad}}
	placed := &layout.Graph{}
	groups := d.measureGroups(g.Groups, placed, width)
	nodes := map[*Node]*layout.GraphNode{}
	for _, n := range g.Nodes {
		nodes[n] = &layout.GraphNode{Size: n.measured().sizeWithin, Inset: n.Shape.Padding(), Group: groups[n.Group]}
		placed.Nodes = append(placed.Nodes, nodes[n])
	}
	for _, e := range g.Edges {
		arrow := &Arrow{Edge: e, label: measure(e.Label, theme.EdgeFont)}
		edge := &layout.Edge{From: nodes[e.From], To: nodes[e.To]}
		if arrow.label.width > 0 {
			edge.LabelSize = arrow.labelSize
		}
		d.Arrows, placed.Edges = append(d.Arrows, arrow), append(placed.Edges, edge)
	}
	layout.Layered(placed, width-2*pad)
	for _, n := range g.Nodes {
		at := nodes[n].Rect
		d.Boxes = append(d.Boxes, &Box{Node: n, Place: &layout.Node{X: at.X, Y: at.Y, Width: at.Width, Height: at.Height}})
	}
	for i, arrow := range d.Arrows {
		arrow.Route, arrow.labelPlace = placed.Edges[i].Route, placed.Edges[i].Label
		arrow.endAtFrames(groups[arrow.FromGroup], groups[arrow.ToGroup])
	}
	d.Width, d.Height = math.Ceil(placed.Width+2*pad), math.Ceil(placed.Height+2*pad)
	d.addKey(g.Key, pad)
	return d
}

func (d *Drawing) measureGroups(all []*Group, placed *layout.Graph, width float64) map[*Group]*layout.Group {
	groups := map[*Group]*layout.Group{}
	for _, group := range all {
		title := measure(group.Title, theme.FrameFont)
		groups[group] = &layout.Group{}
		groups[group].Title.Width, groups[group].Title.Height = title.size(width/2, labelPitch)
		placed.Groups = append(placed.Groups, groups[group])
		d.frames = append(d.frames, frame{groups[group], title})
	}
	for _, group := range all {
		groups[group].Parent = groups[group.Parent]
	}
	return groups
}

// endAtFrames cuts off the stretches of the route that lie within the groups at its ends.
func (a *Arrow) endAtFrames(from, to *layout.Group) {
	if to != nil {
		a.Route = upTo(a.Route, to.Rect)
	}
	if from != nil {
		slices.Reverse(a.Route)
		a.Route = upTo(a.Route, from.Rect)
		slices.Reverse(a.Route)
	}
}

// upTo returns an orthogonal route as far as it takes to reach r. One that starts within r stays whole.
func upTo(route []layout.Point, r layout.Rect) []layout.Point {
	nearest := func(p layout.Point) layout.Point {
		return layout.Point{X: min(max(p.X, r.X), r.X+r.Width), Y: min(max(p.Y, r.Y), r.Y+r.Height)}
	}
	first := slices.IndexFunc(route, func(p layout.Point) bool { return nearest(p) == p })
	if first <= 0 {
		return route
	}
	return append(route[:first], nearest(route[first-1]))
}

// addKey puts a sample of each kind of edge in a row beneath the drawing.
func (d *Drawing) addKey(key []*Edge, pad float64) {
	const sampleLength, gap, height = 30, 18, 30
	if len(key) == 0 {
		return
	}
	x, y := 0.0, d.Height-2*pad+height
	for _, e := range key {
		sample := &Arrow{Edge: e, Route: []layout.Point{{X: x, Y: y}, {X: x + sampleLength, Y: y}}}
		sample.label = measure(e.Label, theme.EdgeFont)
		labelWidth, labelHeight := sample.labelSize(ColumnWidth)
		sample.labelPlace = layout.Rect{X: x + sampleLength + 2, Y: y - labelHeight/2, Width: labelWidth, Height: labelHeight}
		d.key = append(d.key, sample)
		x += sampleLength + labelWidth + gap
	}
	d.Height += height
	if extra := math.Ceil(x - gap + 2*pad - d.Width); extra > 0 {
		shift := math.Round(extra / 2) // which keeps the graph in the middle
		d.Width, d.origin.X = d.Width+extra, d.origin.X-shift
		for _, sample := range d.key {
			sample.Route[0].X, sample.Route[1].X = sample.Route[0].X-shift, sample.Route[1].X-shift
			sample.labelPlace.X -= shift
		}
	}
}
