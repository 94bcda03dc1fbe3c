package layout

import (
	"math"
	"slices"
)

// A port is where a link meets a node. Most are on its top or bottom.

// In pixels.
const (
	portPitch    = 20
	closestPorts = 9
	// A link may use a node's left or right side if it runs this far from it, and from the next thing in the row.
	sideReach, sideClearance = 16, 6
)

// markMainFlow finds the links of the main flow: from each node, the one that the longest way down takes.
func (l *layers) markMainFlow() {
	for _, p := range l.paths {
		for _, joint := range p.links {
			joint.isForward = !p.isUpwards
		}
	}
	// A way's length counts its nodes, so that no edge gains by passing them by.
	longest := func(links []*link, lengths map[*item]int, far func(*link) *item) (best *link, length int) {
		for _, joint := range links {
			if joint.isForward && (best == nil || lengths[far(joint)] > length) {
				best, length = joint, lengths[far(joint)]
			}
		}
		return best, length
	}
	below, above := map[*item]int{}, map[*item]int{}
	for i := range l.rows {
		for _, it := range l.rows[i] {
			it.mainAbove, above[it] = longest(it.above, above, func(j *link) *item { return j.top })
			if it.node != nil {
				above[it]++
			}
		}
		for _, it := range l.rows[len(l.rows)-1-i] {
			it.mainBelow, below[it] = longest(it.below, below, func(j *link) *item { return j.bottom })
			if it.node != nil {
				below[it]++
			}
		}
	}
	for _, row := range l.rows {
		for _, it := range row {
			it.mainAbove = ifAlone(it.mainAbove, it.above, func(j *link) int { return above[j.top] })
			it.mainBelow = ifAlone(it.mainBelow, it.below, func(j *link) int { return below[j.bottom] })
		}
	}
}

// ifAlone returns nil if another link's way is as long as main's, since equal branches are drawn alike.
func ifAlone(main *link, links []*link, length func(*link) int) *link {
	isEqual := func(other *link) bool { return other != main && other.isForward && length(other) == length(main) }
	if main == nil || slices.ContainsFunc(links, isEqual) {
		return nil
	}
	return main
}

// portReach is how far from its middle an item may have a port.
func (it *item) portReach() float64 {
	if it.node == nil {
		return 0
	}
	return it.width/2 - it.node.Inset
}

// spreadPorts gives each of a node's links its own port, in the order of their other ends. The main one gets the middle.
func spreadPorts(it *item) {
	slices.SortStableFunc(it.above, func(a, b *link) int { return a.top.place - b.top.place })
	slices.SortStableFunc(it.below, func(a, b *link) int { return a.bottom.place - b.bottom.place })
	offset := func(links []*link, main *link, i int) float64 {
		last := float64(len(links) - 1)
		middle := float64(slices.Index(links, main))
		if middle < 0 || max(middle, last-middle)*closestPorts > it.portReach() {
			middle = last / 2
		}
		pitch := min(portPitch, it.portReach()/max(middle, last-middle, 0.5))
		return math.Round((float64(i) - middle) * pitch)
	}
	for i, joint := range it.above {
		joint.bottomOffset = offset(it.above, it.mainAbove, i)
	}
	for i, joint := range it.below {
		joint.topOffset = offset(it.below, it.mainBelow, i)
	}
}

// straightenPorts slides a node's ports along its side to where their links come from, as far as their order allows.
func straightenPorts(it *item) {
	slide := func(links []*link, own func(*link) *float64, other func(*link) float64) {
		for range 2 { // a port may have to wait for its neighbour to move
			for i, joint := range links {
				low, high := -it.portReach(), it.portReach()
				if i > 0 {
					low = *own(links[i-1]) + closestPorts
				}
				if i+1 < len(links) {
					high = *own(links[i+1]) - closestPorts
				}
				if wanted := other(joint) - it.x; wanted >= low && wanted <= high {
					*own(joint) = wanted
				}
			}
		}
	}
	slide(it.above, func(j *link) *float64 { return &j.bottomOffset }, (*link).topX)
	slide(it.below, func(j *link) *float64 { return &j.topOffset }, (*link).bottomX)
}

// A bypassEnd is where an edge that passes layers meets a node, as its outermost link and not its main one.
type bypassEnd struct {
	node, lane *item
	isRight    bool
}

func (p *path) bypassEnds() (ends []bypassEnd) {
	if len(p.links) == 1 {
		return nil
	}
	add := func(node, lane *item, joint, main *link, links []*link) {
		isOutermost := joint == links[0] || joint == links[len(links)-1]
		if main != nil && main != joint && isOutermost {
			ends = append(ends, bypassEnd{node, lane, joint != links[0]})
		}
	}
	first, last := p.links[0], p.links[len(p.links)-1]
	add(first.top, first.bottom, first, first.top.mainBelow, first.top.below)
	add(last.bottom, last.top, last, last.bottom.mainAbove, last.bottom.above)
	return ends
}

// useSides lets a node's outermost links meet its left and right, where that saves them a corner.
func useSides(row []*item) {
	free := math.Inf(-1) // from here on, to the next item
	for i, it := range row {
		left, right := it.x-it.width/2, it.x+it.width/2+it.loopRoom
		if it.node != nil {
			useSide(it, false, free+sideClearance, left-sideReach)
		}
		free = right
		if it.node != nil && it.loops == nil {
			limit := math.Inf(1)
			if i+1 < len(row) {
				limit = row[i+1].x - row[i+1].width/2 - sideClearance
			}
			if x, ok := useSide(it, true, right+sideReach, limit); ok {
				free = x + closestPorts
			}
		}
	}
}

// useSide moves one link to a side, if it runs between low and high there. A node's only way in or out stays where it is.
func useSide(it *item, isRight bool, low, high float64) (x float64, ok bool) {
	outermost := func(links []*link) *link {
		switch {
		case len(links) == 0:
			return nil
		case len(links) == 1 && links[0].isForward:
			return nil
		case isRight:
			return links[len(links)-1]
		}
		return links[0]
	}
	if j := outermost(it.below); j != nil && j.bottomX() >= low && j.bottomX() <= high {
		j.topOffset, j.leavesSide = j.bottomX()-it.x, true
		return j.topX(), true
	}
	if j := outermost(it.above); j != nil && j.topX() >= low && j.topX() <= high {
		j.bottomOffset, j.entersSide = j.topX()-it.x, true
		return j.topX(), true
	}
	return 0, false
}

func (j *link) topX() float64    { return j.top.x + j.topOffset }
func (j *link) bottomX() float64 { return j.bottom.x + j.bottomOffset }

// meet returns the last one or two points of a route that comes to a node along x, at its top or bottom y or at its side.
func meet(n *GraphNode, x, y float64, isAtSide bool) []Point {
	if !isAtSide {
		return []Point{{x, y}}
	}
	middle := n.Y + n.Height/2
	return []Point{{x, middle}, {min(max(x, n.X), n.X+n.Width), middle}}
}
