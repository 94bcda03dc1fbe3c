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
	fork := b.lastSharedCorner()
	var path theme.Path
	path.Add('M', route[0].X, route[0].Y)
	for i := 1; i < last; i++ {
		if i == fork {
			trunk = path.String()
			path = theme.Path{}
		}
		from, corner, to := route[i-1], route[i], route[i+1]
		path.Corner(layout.EdgeRadius, from.X, from.Y, corner.X, corner.Y, to.X, to.Y)
	}
	path.Add('L', route[last].X, route[last].Y)
	return item{ink: theme.InkEdge, path: path.String()}, trunk
}

// lastSharedCorner returns the index of the last corner of b's route that a sibling's runs straight past, or 0.
func (b *Box) lastSharedCorner() int {
	route := b.Place.Route
	for i := len(route) - 2; i > 0; i-- {
		if b.siblingRunsPast(route[i-1], route[i]) {
			return i
		}
	}
	return 0
}

// siblingRunsPast asks only b's two neighbours and the last of its row, so that a long row takes linear time.
func (b *Box) siblingRunsPast(from, corner layout.Point) bool {
	row := b.parent.Place.Children
	for _, i := range []int{b.index - 1, b.index + 1, len(row) - 1} {
		exists := 0 <= i && i < len(row)
		if exists && runsPast(row[i].Route, from, corner) {
			return true
		}
	}
	return false
}

// runsPast reports whether a route has a stretch that starts at from and goes well beyond corner.
func runsPast(route []layout.Point, from, corner layout.Point) bool {
	i := slices.Index(route, from)
	if i < 0 || i == len(route)-1 {
		return false
	}
	to := route[i+1]
	return liesWellWithin(from.X, corner.X, to.X) || liesWellWithin(from.Y, corner.Y, to.Y)
}

// liesWellWithin reports whether, along one axis, a stretch has room for two
// rounded corners between its start and corner, and for one more before its end.
func liesWellWithin(start, corner, end float64) bool {
	before, after := corner-start, end-corner
	if end < start {
		before, after = -before, -after
	}
	return before >= 2*layout.EdgeRadius && after >= layout.EdgeRadius
}
