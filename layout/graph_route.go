package layout

import (
	"cmp"
	"math"
	"slices"
)

// In pixels.
const (
	trackPitch = 9
	// Between a layer and the nearest track. One that has nodes needs room for an arrow's head.
	nodeClearance, labelClearance = 17, 7
	loopRise                      = 13
	titleGap                      = 7
)

// finish places the ordered layers, and writes the result into the graph.
func (l *layers) finish(width float64) {
	l.placeSideways(width)
	for _, row := range l.rows {
		for _, it := range row {
			if it.node != nil {
				straightenPorts(it)
			}
		}
	}
	for _, row := range l.rows {
		useSides(row)
	}
	middles := l.placeRows()
	for _, row := range l.rows {
		for _, it := range row {
			if n := it.node; n != nil {
				n.X, n.Y = it.x-n.Width/2, middles[it.layer]-n.Height/2
				routeLoops(it)
			}
		}
	}
	for _, p := range l.paths {
		p.route(middles)
	}
	for _, group := range l.Groups {
		l.placeTitle(group)
	}
	l.crop()
}

// placeRows stacks the layers, the tracks between them and the frames' tops and bottoms. It returns the middle of each layer.
func (l *layers) placeRows() (middles []float64) {
	y := 0.0
	for layer, row := range l.rows {
		height := 0.0
		for _, it := range row {
			height = max(height, it.height)
		}
		y += l.frameRoom(layer, nil, true)
		bottom := y + height
		middles = append(middles, y+height/2)
		for _, group := range l.Groups {
			if l.frames[group].first == layer {
				group.Y = y - l.frameRoom(layer, group, true) - group.topRoom()
			}
			if l.frames[group].last == layer {
				group.Height = bottom + l.frameRoom(layer, group, false) + groupPadding - group.Y
			}
		}
		y = bottom + l.frameRoom(layer, nil, false)
		l.Height = y
		if layer+1 < len(l.rows) {
			y += rowClearance(row)
			y += assignTracks(row, y) + rowClearance(l.rows[layer+1])
		}
	}
	return middles
}

func (g *Group) topRoom() float64 { return g.Title.Height + titleGap + groupPadding }

// frameRoom is the height that the frames within a group take above a layer, or below it.
func (l *layers) frameRoom(layer int, within *Group, isAbove bool) (room float64) {
	for _, group := range l.Groups {
		switch f := l.frames[group]; {
		case group.Parent != within:
		case isAbove && f.first == layer:
			room = max(room, group.topRoom()+l.frameRoom(layer, group, true))
		case !isAbove && f.last == layer:
			room = max(room, groupPadding+l.frameRoom(layer, group, false))
		default:
			room = max(room, l.frameRoom(layer, group, isAbove))
		}
	}
	return room
}

func rowClearance(row []*item) float64 {
	if slices.ContainsFunc(row, func(it *item) bool { return it.node != nil }) {
		return nodeClearance
	}
	return labelClearance
}

// A jog is a link's sideways stretch.
type jog struct {
	link        *link
	from, to, y float64
}

func (r jog) way() float64 { return math.Copysign(1, r.to-r.from) }

// assignTracks gives the links beneath a row their jogs, from top on, and returns the height that they take.
// Of two that run the same way, the one that starts further along goes above, and then they do not cross.
func assignTracks(row []*item, top float64) (height float64) {
	var waiting, placed []jog
	for _, it := range row {
		for _, joint := range it.below {
			if joint.topX() != joint.bottomX() {
				waiting = append(waiting, jog{link: joint, from: joint.topX(), to: joint.bottomX()})
			}
		}
	}
	slices.SortStableFunc(waiting, func(a, b jog) int {
		return cmp.Or(cmp.Compare(a.way(), b.way()), cmp.Compare(b.way()*b.from, a.way()*a.from))
	})
	for len(waiting) > 0 {
		var next jog
		next, waiting = takeJog(waiting)
		next.y = top
		for _, earlier := range placed {
			isApart := max(next.from, next.to)+closestPorts <= min(earlier.from, earlier.to) ||
				max(earlier.from, earlier.to)+closestPorts <= min(next.from, next.to)
			if !isApart {
				next.y = max(next.y, earlier.y+trackPitch)
			}
		}
		placed, height = append(placed, next), max(height, next.y-top)
		next.link.jogs = append(next.link.jogs, next)
	}
	return height
}

// takeJog returns the first jog that can turn down without lying on another link's way down.
// Where links swap places there is none, and one of them goes half of its way first.
func takeJog(waiting []jog) (next jog, rest []jog) {
	const closestLines = 5
	isFree := func(r jog) bool {
		return !slices.ContainsFunc(waiting, func(other jog) bool {
			return other.link != r.link && math.Abs(other.from-r.to) < closestLines
		})
	}
	at := slices.IndexFunc(waiting, isFree)
	if at < 0 {
		at = slices.IndexFunc(waiting, func(r jog) bool { return r.link.jogs == nil })
		if at >= 0 {
			next = waiting[at]
			next.to = math.Round((next.from + next.to) / 2)
			waiting[at].from = next.to
			return next, waiting
		}
	}
	at = max(at, 0)
	next = waiting[at]
	return next, slices.Delete(waiting, at, at+1)
}

func (p *path) route(middles []float64) {
	top, bottom := p.ends()
	first, last := p.links[0], p.links[len(p.links)-1]
	route := meet(top, first.topX(), top.Y+top.Height, first.leavesSide)
	slices.Reverse(route)
	for _, joint := range p.links {
		for _, r := range joint.jogs {
			route = append(route, Point{r.from, r.y}, Point{r.to, r.y})
		}
	}
	route = append(route, meet(bottom, last.bottomX(), bottom.Y, last.entersSide)...)
	if p.isUpwards {
		slices.Reverse(route)
	}
	p.edge.Route = route
	if label := &p.edge.Label; p.label != nil {
		label.X, label.Y = p.label.x-label.Width/2, middles[p.label.layer]-label.Height/2
	}
}

// routeLoops leads each edge from a node to itself out of its right side and back, with the label beyond it.
func routeLoops(it *item) {
	n := it.node
	side, middle := n.X+n.Width, n.Y+n.Height/2
	x := side
	for _, e := range it.loops {
		x += loopReach - 3
		// It starts beneath the node, to meet a round or slanted side.
		e.Route = []Point{{side - n.Inset, middle - loopRise}, {x, middle - loopRise}, {x, middle}, {side, middle}}
		e.Label.X, e.Label.Y = x+3, middle-e.Label.Height/2
		x += 3 + e.Label.Width
	}
}

// placeTitle takes the first place along a frame's top that no edge runs through, if there is one.
func (l *layers) placeTitle(group *Group) {
	const clear = 6
	title := &group.Title
	title.X, title.Y = group.X+groupPadding, group.Y+titleGap
	var crossing []float64
	for _, e := range l.Edges {
		for i := 1; i < len(e.Route); i++ {
			if a, b := e.Route[i-1], e.Route[i]; min(a.Y, b.Y) <= title.Y && max(a.Y, b.Y) >= title.Y {
				crossing = append(crossing, a.X)
			}
		}
	}
	slices.Sort(crossing)
	x := title.X
	for _, edge := range crossing {
		if edge+clear > x && edge-clear < x+title.Width {
			x = edge + clear
		}
	}
	if x+title.Width+clear <= group.X+group.Width {
		title.X = x
	}
}

// crop moves the part to the origin, and measures its width.
func (l *layers) crop() {
	left, right := math.Inf(1), math.Inf(-1)
	for _, row := range l.rows {
		for _, it := range row {
			left, right = min(left, it.x-it.width/2), max(right, it.x+it.width/2+it.loopRoom)
		}
	}
	for _, group := range l.Groups {
		left, right = min(left, group.X), max(right, group.X+group.Width)
	}
	l.move(-left, 0)
	l.Width = right - left
}
