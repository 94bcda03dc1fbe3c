package layout

// Tidy lays trees out top-down with the ADP editor's coordinates, in time
// linear in the number of nodes. Pins set the height of rows.
func Tidy(roots []*Node) { tidy{pinned: true}.run(roots) }

type tidy struct {
	pinned  bool
	tallest []float64 // by depth
}

func (t tidy) run(roots []*Node) {
	if len(roots) == 0 {
		return
	}
	walk(roots, 0, func(n *Node, depth int) {
		if depth == len(t.tallest) {
			t.tallest = append(t.tallest, 0)
		}
		t.tallest[depth] = max(t.tallest[depth], n.Height)
	})
	top, _ := t.pin(roots)
	t.lower(roots, 0, top, top)
	t.packRow(roots, 0, rootGap)
	walk(roots, 0, func(n *Node, _ int) {
		for _, child := range n.Children {
			child.X += n.X
		}
	})
	left := roots[0].X
	walk(roots, 0, func(n *Node, _ int) { left = min(left, n.X) })
	walk(roots, 0, func(n *Node, _ int) { n.X -= left })
	walk(roots, 0, func(n *Node, depth int) {
		for _, child := range n.Children {
			child.Route = drop(n, child, t.busY(n, depth))
		}
	})
}

func (t tidy) pin(row []*Node) (y float64, ok bool) {
	for _, n := range row {
		if t.pinned && n.Pin != nil {
			return *n.Pin, true
		}
	}
	return 0, false
}

// lower gives a row and all below it their y. Pins assume NodeHeight, so
// storedY follows where the row would be if every node were that high.
func (t tidy) lower(row []*Node, depth int, y, storedY float64) {
	for _, n := range row {
		n.Y = y
		gap := t.gapAbove(n.Children, storedY)
		t.lower(n.Children, depth+1, y+t.tallest[depth]+gap, storedY+NodeHeight+gap)
	}
}

// gapAbove returns the gap between a row and its parent, whose y in stored units is given.
func (t tidy) gapAbove(row []*Node, parentY float64) float64 {
	if pin, ok := t.pin(row); ok {
		return max(minRowGap, pin-parentY-NodeHeight)
	}
	return rowGap
}

func (t tidy) busY(parent *Node, depth int) float64 {
	rowY := parent.Children[0].Y
	return rowY - busRise(rowY-parent.Y-t.tallest[depth])
}

// A subtree is kept clear of its neighbours twice: level by level, as in the
// editor, and by real height, edges included, which matters once rows are pinned.
type subtree struct{ byDepth, byHeight silhouette }

// clearance is the free height kept between a node and what passes below it.
const clearance = 4

// packRow sets each node's X relative to the first of the row.
func (t tidy) packRow(row []*Node, depth int, gap float64) subtree {
	all := t.pack(row[0], depth)
	row[0].X = 0
	for _, n := range row[1:] {
		next := t.pack(n, depth)
		n.X = gap + max(all.byDepth.overlap(&next.byDepth), all.byHeight.overlap(&next.byHeight))
		all.byDepth.join(&next.byDepth, n.X)
		all.byHeight.join(&next.byHeight, n.X)
	}
	return all
}

// pack sets the X of n's children relative to n.
func (t tidy) pack(n *Node, depth int) (s subtree) {
	if len(n.Children) > 0 {
		s = t.packRow(n.Children, depth+1, SiblingGap)
		first, last := n.Children[0], n.Children[len(n.Children)-1]
		dx := n.Width/2 - (first.centre()+last.centre())/2
		for _, child := range n.Children {
			child.X += dx
		}
		s.byDepth.shift(dx)
		s.byHeight.shift(dx)
		s.byHeight.prepend(first.Y, first.centre(), last.centre())
		s.byHeight.prepend(t.busY(n, depth)-1, n.Width/2, n.Width/2)
	}
	s.byDepth.prepend(float64(depth), 0, n.Width)
	s.byHeight.prepend(n.Y+n.Height+clearance, 0, n.Width)
	return s
}

// StoredY returns the y that a pin must hold to keep a row where Tidy puts it.
// rows leads from the roots down to that row.
func StoredY(rows ...[]*Node) float64 {
	t := tidy{pinned: true}
	y, _ := t.pin(rows[0])
	for _, row := range rows[1:] {
		y += NodeHeight + t.gapAbove(row, y)
	}
	return y
}
