package layout

import (
	"math"
	"slices"
)

// groupPadding is between a frame and what it holds.
const groupPadding = 14

// The variables for the two sides of the drawing.
const (
	leftSide = iota
	rightSide
)

// separations returns how many x values there are, and the constraints that keep items and frames apart.
func (l *layers) separations() (count int, constraints []constraint) {
	count = 2
	keep := func(low, high int, least float64, weight int) {
		constraints = append(constraints, constraint{low, high, int(math.Ceil(least)), weight})
	}
	for _, group := range l.Groups {
		f := l.frames[group]
		f.left, f.right, count = count, count+1, count+2
		keep(f.left, f.right, group.Title.Width+2*groupPadding, 1)
	}
	for _, row := range l.rows {
		// Along a row, last is the latest item or side of a frame, and reach is the room that it needs to its right.
		last, reach := leftSide, 0.0
		var open []*Group
		next := func(variable int, before, after float64) {
			keep(last, variable, reach+before, 0)
			last, reach = variable, after
		}
		closeTo := func(groups []*Group) {
			for len(open) > len(groups) || len(open) > 0 && open[len(open)-1] != groups[len(open)-1] {
				next(l.frames[open[len(open)-1]].right, groupPadding-nodeGap/2, nodeGap/2)
				open = open[:len(open)-1]
			}
		}
		for i, it := range row {
			closeTo(it.groups)
			for _, group := range it.groups[len(open):] {
				next(l.frames[group].left, nodeGap/2, groupPadding-nodeGap/2)
			}
			open = it.groups
			before, after := it.width/2, it.width/2+it.loopRoom
			if it.node != nil || i == 0 {
				before += nodeGap / 2
			}
			if it.node != nil || i == len(row)-1 {
				after += nodeGap / 2
			}
			it.variable, count = count, count+1
			next(it.variable, before, after)
		}
		closeTo(nil)
		next(rightSide, 0, 0)
	}
	return count, constraints
}

// leastWidth is that of the ordered rows, packed as closely as they can be.
func (l *layers) leastWidth() float64 {
	return float64(lowest(l.separations())[rightSide]) - nodeGap
}

// placeSideways makes the links as straight as the width allows, and long ones first of all.
func (l *layers) placeSideways(width float64) {
	count, apart := l.separations()
	values := lowest(count, apart) // everything packed to the left
	constraints := slices.Clone(apart)
	// wish gives the cost of each pixel by which a point on a lies to the right of one on b, and to the left.
	// It adds a value below both points, whose distances from it are what costs.
	wish := func(a, b *item, aOffset, bOffset float64, ifRight, ifLeft int) {
		constraints = append(constraints,
			constraint{len(values), a.variable, -int(aOffset), ifRight}, constraint{len(values), b.variable, -int(bOffset), ifLeft})
		values = append(values, min(values[a.variable]+int(aOffset), values[b.variable]+int(bOffset)))
	}
	l.markMainFlow()
	for _, row := range l.rows {
		for _, it := range row {
			spreadPorts(it)
		}
	}
	for _, p := range l.paths {
		for _, joint := range p.links {
			wish(joint.top, joint.bottom, joint.topOffset, joint.bottomOffset, p.weight(joint), p.weight(joint))
		}
	}
	// An edge that bypasses the main flow should run far enough out to meet its nodes' sides.
	const bypassWeight = 10
	for _, p := range l.paths {
		for _, end := range p.bypassEnds() {
			reach := math.Ceil(end.node.width/2 + sideReach)
			if end.isRight {
				wish(end.node, end.lane, reach, 0, bypassWeight, 0)
			} else {
				wish(end.node, end.lane, -reach, 0, 0, bypassWeight)
			}
		}
	}
	constraints = append(constraints, constraint{rightSide, leftSide, -max(int(width)+nodeGap, values[rightSide]), 0})
	minimize(values, constraints)
	for _, row := range l.rows {
		for _, it := range row {
			it.x = float64(values[it.variable])
		}
	}
	for _, group := range l.Groups {
		f := l.frames[group]
		group.X, group.Width = float64(values[f.left]), float64(values[f.right]-values[f.left])
	}
	l.centreNodes(apart, values)
}

// weight is highest for the main flow, and then for an edge that passes layers.
func (p *path) weight(joint *link) int {
	top, bottom := p.links[0], p.links[len(p.links)-1]
	switch {
	case top.top.mainBelow == top && bottom.bottom.mainAbove == bottom:
		return 40
	case joint.top.node == nil && joint.bottom.node == nil:
		return 16
	case joint.top == p.label && !p.isUpwards, joint.bottom == p.label && p.isUpwards:
		return 6
	}
	return 2
}

// centreNodes moves a node to the middle of its neighbours, where that costs nothing. The simplex leaves it above one of them.
func (l *layers) centreNodes(constraints []constraint, values []int) {
	touching := map[int][]constraint{}
	for _, c := range constraints {
		touching[c.low], touching[c.high] = append(touching[c.low], c), append(touching[c.high], c)
	}
	for _, row := range l.rows {
		for _, it := range row {
			var wanted []float64
			for _, joint := range it.above {
				wanted = append(wanted, joint.top.x+joint.topOffset-joint.bottomOffset)
			}
			for _, joint := range it.below {
				wanted = append(wanted, joint.bottom.x+joint.bottomOffset-joint.topOffset)
			}
			isForkOrJoin := (len(it.above) == 0 || len(it.below) == 0) && it.mainAbove == nil && it.mainBelow == nil
			if it.node == nil || len(wanted) == 0 || len(wanted)%2 == 1 || !isForkOrJoin {
				continue
			}
			slices.Sort(wanted)
			x := int(wanted[len(wanted)/2-1]+wanted[len(wanted)/2]) / 2
			for _, c := range touching[it.variable] {
				if c.high == it.variable {
					x = max(x, values[c.low]+c.least)
				} else {
					x = min(x, values[c.high]-c.least)
				}
			}
			it.x, values[it.variable] = float64(x), x
		}
	}
}
