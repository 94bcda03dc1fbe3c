// Package layout places the nodes of a tree. It knows sizes and pins, and
// nothing of what the nodes mean. Every position is a top-left corner.
package layout

import "math"

// Sizes that the ADP editor uses too. Stored pins are in these units.
const (
	NodeWidth  = 200
	NodeHeight = 60
	SiblingGap = 28

	rootGap   = 56
	rowGap    = 56
	minRowGap = 16
)

// EdgeRadius is the radius to which the corners of a Route are rounded.
const EdgeRadius = 10

// A Point is a place in the drawing.
type Point struct{ X, Y float64 }

// A Node is a box with children. Tidy and Compact fill in its place.
type Node struct {
	// Width and Height are the tidy size. Compact may change them.
	Width, Height float64
	// Pin is a stored y. The first pin in a row holds the whole row.
	Pin *float64
	// Text is how the box's size may vary. Only Compact needs it.
	Text Resizer
	// AlwaysStacks keeps Compact from putting the children in columns.
	AlwaysStacks bool
	Children     []*Node

	X, Y float64
	// Route is the orthogonal edge from the parent, and nil for a root.
	Route []Point
	// Stacked says that Route enters from the left, not from above.
	Stacked bool
	// Flush says that the node lines up with a stack, so its text should too.
	Flush bool
}

// A Resizer trades a box's width for height.
type Resizer interface {
	// Widths returns the least width that works and the most that helps.
	Widths() (least, most float64)
	HeightAt(width float64) float64
}

// Bounds returns the corners of the smallest rectangle that holds every node and edge.
func Bounds(roots []*Node) (lo, hi Point) {
	if len(roots) == 0 {
		return lo, hi
	}
	lo, hi = Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	walk(roots, 0, func(n *Node, _ int) {
		lo = Point{min(lo.X, n.X), min(lo.Y, n.Y)}
		hi = Point{max(hi.X, n.X+n.Width), max(hi.Y, n.Y+n.Height)}
		for _, p := range n.Route {
			lo.X = min(lo.X, p.X)
		}
	})
	return lo, hi
}

// walk visits parents before their children.
func walk(row []*Node, depth int, visit func(n *Node, depth int)) {
	for _, n := range row {
		visit(n, depth)
		walk(n.Children, depth+1, visit)
	}
}

func (n *Node) centre() float64 { return n.X + n.Width/2 }

// busRise is how far above a row its horizontal edge runs, given the free
// height above that row. It leaves room for a number on the way down.
func busRise(gap float64) float64 { return min(36, math.Round(gap*0.64)) }

// drop routes an edge from the bottom of parent to the top of child.
func drop(parent, child *Node, busY float64) []Point {
	from, to := Point{parent.centre(), parent.Y + parent.Height}, Point{child.centre(), child.Y}
	if from.X == to.X {
		return []Point{from, to}
	}
	return []Point{from, {from.X, busY}, {to.X, busY}, to}
}
