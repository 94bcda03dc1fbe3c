package render

import (
	"slices"

	"btdoc/layout"
	"btdoc/theme"
)

// edge returns the line from the parent. Siblings share stretches of it, which
// would look heavier if each drew them, so a node draws only from the last
// corner that a sibling's edge runs past. trunk is the path up to there.
func (b *Box) edge() (own item, trunk string) {
	route := slices.Clone(b.Place.Route)
	last := len(route) - 1
	if b.Place.Stacked {
		// Start and end beneath the two nodes, to meet a curved or slanted side.
		route[0].Y -= min(b.parent.Place.Height/2, layout.NodeHeight/2)
		route[last].X += discRadius
	}
	var p theme.Path
	p.Add('M', route[0].X, route[0].Y)
	for i, fork := 1, b.fork(); i < last; i++ {
		if i == fork {
			trunk, p = p.String(), theme.Path{}
		}
		p.Corner(layout.EdgeRadius, route[i-1].X, route[i-1].Y, route[i].X, route[i].Y, route[i+1].X, route[i+1].Y)
	}
	p.Add('L', route[last].X, route[last].Y)
	return item{ink: theme.InkEdge, path: p.String()}, trunk
}

// fork returns the index of the last corner of b's route that a sibling's runs straight past, or 0.
func (b *Box) fork() int {
	row, route := b.parent.Place.Children, b.Place.Route
	for i := len(route) - 2; i > 0; i-- {
		for _, sibling := range []int{b.index - 1, b.index + 1, len(row) - 1} {
			if sibling >= 0 && sibling < len(row) && runsPast(row[sibling].Route, route[i-1], route[i]) {
				return i
			}
		}
	}
	return 0
}

// runsPast reports whether a route has a stretch that starts at from and goes well beyond corner.
func runsPast(route []layout.Point, from, corner layout.Point) bool {
	i := slices.Index(route, from)
	if i < 0 || i == len(route)-1 {
		return false
	}
	beyond := func(start, middle, end float64) bool {
		return middle-start >= 2*layout.EdgeRadius && end-middle >= layout.EdgeRadius || start-middle >= 2*layout.EdgeRadius && middle-end >= layout.EdgeRadius
	}
	return beyond(from.X, corner.X, route[i+1].X) || beyond(from.Y, corner.Y, route[i+1].Y)
}
