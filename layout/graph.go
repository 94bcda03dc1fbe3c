package layout

import (
	"math"
	"slices"
)

// This file and those that start with "graph" lay out a directed graph in layers, from the top down.
// The steps are Sugiyama's: give each node a layer, order each layer, place it sideways, and route the edges.

// A Graph may have cycles, loops and several parts. Layered fills in its places.
type Graph struct {
	Nodes  []*GraphNode
	Edges  []*Edge
	Groups []*Group
	// Width and Height hold everything, from the origin.
	Width, Height float64
}

// A GraphNode is a box that can be made narrower and higher.
type GraphNode struct {
	// Size returns the size that suits it, within a width.
	Size func(widest float64) (width, height float64)
	// Inset is how far from its left and right its top and bottom are straight.
	Inset float64
	Group *Group
	Rect
}

// An Edge joins two nodes, which may be the same.
type Edge struct {
	From, To *GraphNode
	// LabelSize is like a node's Size, and nil without a label.
	LabelSize func(widest float64) (width, height float64)

	// Route is orthogonal, and runs from From to To. Label lies on it.
	Route []Point
	Label Rect
}

// A Group is a frame around some nodes, and around the groups whose Parent it is. It must not be empty.
type Group struct {
	Parent *Group
	// Title has the size of its title. Layered places that too.
	Title Rect
	Rect
}

// A Rect is a top-left corner and a size.
type Rect struct{ X, Y, Width, Height float64 }

// A fit is one way to make a graph narrower.
type fit struct {
	widestNode float64
	// perLayer bounds the nodes in a layer, by moving some further down. Groups then stand beneath each other.
	perLayer int
}

// fits are tried in turn. Labels wrap first, and then layers do.
var fits = []fit{
	{280, math.MaxInt}, {230, math.MaxInt}, {190, math.MaxInt}, {156, math.MaxInt}, {130, math.MaxInt},
	{156, 4}, {130, 4}, {156, 3}, {130, 3}, {190, 2}, {130, 2}, {190, 1}, {130, 1},
}

const partGap = 40

// Layered lays a graph out, within width if its edges leave room for that. The same graph gives the same places.
func Layered(g *Graph, width float64) {
	g.Width, g.Height = 0, 0
	var rows [][]*Graph
	used := math.Inf(1)
	for _, part := range g.parts() {
		part.layOut(width)
		if used+partGap+part.Width > width {
			rows, used = append(rows, nil), -partGap
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], part)
		used += partGap + part.Width
		g.Width = max(g.Width, used)
	}
	for _, row := range rows {
		x, top := g.Width+partGap, g.Height
		for _, part := range row {
			x -= part.Width + partGap
		}
		x = math.Round(x / 2)
		for _, part := range row {
			part.move(x, top)
			x += part.Width + partGap
			g.Height = max(g.Height, top+part.Height+partGap)
		}
	}
	g.Height = max(0, g.Height-partGap)
}

// layOut takes the first fit that is narrow enough, or else the narrowest.
func (g *Graph) layOut(width float64) {
	var narrowest *layers
	for _, f := range fits {
		l := newLayers(g, f)
		// Frames can make a graph far wider than its widest layer, which would mislead the choice of the narrowest.
		if l.width <= width || len(g.Groups) > 0 {
			l.order()
			l.width = l.leastWidth()
		}
		if l.width <= width {
			l.finish(width)
			return
		}
		const worthwhile = 0.9 // a later fit is much higher, so it must gain something
		if narrowest == nil || l.width < worthwhile*narrowest.width {
			narrowest = l
		}
	}
	l := newLayers(g, narrowest.fit) // again, since each fit resizes the nodes
	l.order()
	l.finish(l.leastWidth())
}

// parts splits a graph into those that no edge and no group joins, in the order of their first nodes.
func (g *Graph) parts() (parts []*Graph) {
	leaders := map[any]any{}
	var leaderOf func(any) any
	leaderOf = func(member any) any {
		if next, ok := leaders[member]; ok {
			leaders[member] = leaderOf(next)
			return leaders[member]
		}
		return member
	}
	join := func(a, b any) {
		if a, b := leaderOf(a), leaderOf(b); a != b {
			leaders[a] = b
		}
	}
	for _, e := range g.Edges {
		join(e.From, e.To)
	}
	for _, n := range g.Nodes {
		for group := n.Group; group != nil; group = group.Parent {
			join(n, group)
		}
	}
	byLeader := map[any]*Graph{}
	for _, n := range g.Nodes {
		if byLeader[leaderOf(n)] == nil {
			byLeader[leaderOf(n)] = &Graph{}
			parts = append(parts, byLeader[leaderOf(n)])
		}
		part := byLeader[leaderOf(n)]
		part.Nodes = append(part.Nodes, n)
	}
	for _, e := range g.Edges {
		part := byLeader[leaderOf(e.From)]
		part.Edges = append(part.Edges, e)
	}
	for _, group := range g.Groups {
		part := byLeader[leaderOf(group)]
		part.Groups = append(part.Groups, group)
	}
	return parts
}

func (g *Graph) move(x, y float64) {
	var rects []*Rect
	for _, n := range g.Nodes {
		rects = append(rects, &n.Rect)
	}
	for _, group := range g.Groups {
		rects = append(rects, &group.Rect, &group.Title)
	}
	for _, e := range g.Edges {
		rects = append(rects, &e.Label)
		for i := range e.Route {
			e.Route[i] = Point{e.Route[i].X + x, e.Route[i].Y + y}
		}
	}
	for _, r := range rects {
		r.X, r.Y = r.X+x, r.Y+y
	}
}

// lineage returns a group and those above it, outermost first.
func lineage(group *Group) (groups []*Group) {
	for ; group != nil; group = group.Parent {
		groups = append(groups, group)
	}
	slices.Reverse(groups)
	return groups
}
