package layout

import (
	"cmp"
	"math"
	"slices"
)

// In pixels.
const (
	nodeGap     = 20
	laneWidth   = 12 // that an edge takes where it passes a layer
	loopReach   = 22
	widestLabel = 120
)

// layers is one part of a graph, in which every link joins two neighbouring layers.
type layers struct {
	*Graph
	fit  fit
	rows [][]*item
	// width is a lower bound until the rows are ordered.
	width  float64
	paths  []path
	frames map[*Group]*frame
}

// An item takes a place in a layer: a node, an edge that passes or has its label there, or room for a group.
type item struct {
	node *GraphNode
	// groups are those that it lies in, outermost first.
	groups []*Group
	// width is around its middle. loopRoom is further to the right.
	width, height, loopRoom float64
	loops                   []*Edge
	above, below            []*link
	// mainAbove and mainBelow are the links of the main flow, or nil.
	mainAbove, mainBelow *link

	layer, place int
	x            float64 // of its middle
	key          float64 // by which it is sorted
	variable     int
}

// A link is an edge's stretch between two layers. Each end is offset from its item's middle.
type link struct {
	top, bottom             *item
	topOffset, bottomOffset float64
	jogs                    []jog
	isForward               bool // its edge runs downwards
	leavesSide, entersSide  bool // of top and of bottom
}

// A path is an edge's links from the top down. An edge that closes a cycle runs against them.
type path struct {
	edge      *Edge
	links     []*link
	isUpwards bool
	label     *item
}

// A frame is a group with the layers that it spans.
type frame struct {
	first, last int
	// rank orders it among its siblings, alike in every layer.
	rank        float64
	left, right int // variables
}

func newLayers(g *Graph, f fit) *layers {
	l := &layers{Graph: g, fit: f, frames: map[*Group]*frame{}}
	l.findUpwardEdges()
	ranks := l.ranks()
	layerOf := l.layersOfRanks(ranks)
	items := map[*GraphNode]*item{}
	for _, n := range g.Nodes {
		n.Width, n.Height = n.Size(f.widestNode)
		items[n] = l.add(layerOf[ranks[n]], &item{node: n, groups: lineage(n.Group), width: n.Width, height: n.Height})
	}
	for _, e := range g.Edges {
		e.Label = Rect{}
		if e.LabelSize != nil {
			e.Label.Width, e.Label.Height = e.LabelSize(min(widestLabel, f.widestNode*0.7))
		}
		if it := items[e.From]; e.From == e.To {
			it.loops = append(it.loops, e)
			it.loopRoom += loopReach + e.Label.Width
			it.height = max(it.height, e.Label.Height)
		}
	}
	for i := range l.paths {
		l.addLinks(&l.paths[i], items)
	}
	for _, n := range g.Nodes {
		it := items[n]
		it.width = max(it.width, 2*n.Inset+closestPorts*float64(max(len(it.above), len(it.below))-1))
		n.Width = it.width
	}
	l.fillGroups()
	for _, row := range l.rows {
		width := 0.0
		for i, it := range row {
			width += it.width + it.loopRoom
			if i > 0 && it.node != nil {
				width += nodeGap / 2
			}
		}
		l.width = max(l.width, width)
	}
	return l
}

func (l *layers) add(layer int, it *item) *item {
	for len(l.rows) <= layer {
		l.rows = append(l.rows, nil)
	}
	it.layer, it.place = layer, len(l.rows[layer])
	l.rows[layer] = append(l.rows[layer], it)
	return it
}

// findUpwardEdges makes a path of each edge. It follows the edges from where the graph starts, and turns those that lead back.
func (l *layers) findUpwardEdges() {
	leaving, isEntered := map[*GraphNode][]int{}, map[*GraphNode]bool{}
	for _, e := range l.Edges {
		if e.From != e.To {
			leaving[e.From] = append(leaving[e.From], len(l.paths))
			isEntered[e.To] = true
			l.paths = append(l.paths, path{edge: e})
		}
	}
	isSeen, isOpen := map[*GraphNode]bool{}, map[*GraphNode]bool{}
	var visit func(n *GraphNode)
	visit = func(n *GraphNode) {
		if isSeen[n] {
			return
		}
		isSeen[n], isOpen[n] = true, true
		for _, i := range leaving[n] {
			l.paths[i].isUpwards = isOpen[l.paths[i].edge.To]
			visit(l.paths[i].edge.To)
		}
		isOpen[n] = false
	}
	for _, n := range l.Nodes {
		if !isEntered[n] {
			visit(n)
		}
	}
	// A cycle starts at its first edge. But people write the edges within groups before those that join them.
	if len(l.Groups) > 0 {
		for _, n := range l.Nodes {
			visit(n)
		}
	}
	for _, p := range l.paths {
		visit(p.edge.From)
	}
}

func (p *path) ends() (top, bottom *GraphNode) {
	if p.isUpwards {
		return p.edge.To, p.edge.From
	}
	return p.edge.From, p.edge.To
}

// ranks numbers the nodes from the top, so that edges are as short as they can be and groups stay together.
func (l *layers) ranks() map[*GraphNode]int {
	const edgeWeight = 4 // against 1 for the height of a group
	number := map[*GraphNode]int{}
	var constraints []constraint
	for i, n := range l.Nodes {
		number[n] = i + 1
		constraints = append(constraints, constraint{0, i + 1, 0, 0}) // value 0 connects them all
	}
	for _, p := range l.paths {
		top, bottom := p.ends()
		constraints = append(constraints, constraint{number[top], number[bottom], 1, edgeWeight})
	}
	count, tops := len(l.Nodes)+1, map[*Group]int{}
	for _, group := range l.Groups {
		tops[group], count = count, count+2
		constraints = append(constraints, constraint{tops[group], tops[group] + 1, 0, 1})
	}
	for _, n := range l.Nodes {
		for group := n.Group; group != nil; group = group.Parent {
			constraints = append(constraints, constraint{tops[group], number[n], 0, 0}, constraint{number[n], tops[group] + 1, 0, 0})
		}
	}
	values := lowest(count, constraints)
	minimize(values, constraints)
	return l.spread(func(n *GraphNode) int { return values[number[n]] })
}

// spread takes the nodes by rank, and moves each down until it is below its predecessors and its rank has room.
func (l *layers) spread(wanted func(*GraphNode) int) map[*GraphNode]int {
	below := map[*GraphNode]int{}
	for _, p := range l.paths {
		top, _ := p.ends()
		below[top]++
	}
	nodes := slices.Clone(l.Nodes)
	// Of a rank that is too full, those that lead nowhere give way.
	slices.SortStableFunc(nodes, func(a, b *GraphNode) int {
		return cmp.Or(wanted(a)-wanted(b), min(below[b], 1)-min(below[a], 1))
	})
	if l.stacksGroups() {
		nodes = l.stack(nodes)
	}
	above := map[*GraphNode][]*GraphNode{}
	for _, p := range l.paths {
		top, bottom := p.ends()
		above[bottom] = append(above[bottom], top)
	}
	ranks, sizes := map[*GraphNode]int{}, map[int]int{}
	// shift turns a wanted rank into a real one. firstFree is beneath all the nodes so far.
	shift, firstFree, sectionTop := -wanted(nodes[0]), 0, 0
	for i, n := range nodes {
		if l.stacksGroups() && i > 0 && n.Group != nodes[i-1].Group {
			shift, sectionTop = firstFree-wanted(n), firstFree
		}
		rank := max(wanted(n)+shift, sectionTop)
		for _, top := range above[n] {
			rank = max(rank, ranks[top]+1)
		}
		for sizes[rank] >= l.fit.perLayer {
			rank++
		}
		ranks[n], firstFree = rank, max(firstFree, rank+1)
		sizes[rank]++
	}
	return ranks
}

// layersOfRanks gives each rank that has nodes a layer, and one more beneath it if a labelled edge starts there.
func (l *layers) layersOfRanks(ranks map[*GraphNode]int) map[int]int {
	taken, last := map[int]int{}, 0
	for _, rank := range ranks {
		taken[rank], last = 1, max(last, rank)
	}
	for _, p := range l.paths {
		if p.edge.LabelSize != nil {
			taken[p.labelRank(ranks)] = 2
		}
	}
	layerOf, next := map[int]int{}, 0
	for rank := 0; rank <= last; rank++ {
		layerOf[rank], next = next, next+taken[rank]
	}
	return layerOf
}

// labelRank is the rank beneath which an edge's label stands: next to the node that the edge leaves.
func (p *path) labelRank(ranks map[*GraphNode]int) int {
	from := ranks[p.edge.From]
	if !p.isUpwards {
		return from
	}
	nearest := math.MinInt
	for _, rank := range ranks {
		if rank < from {
			nearest = max(nearest, rank)
		}
	}
	return nearest
}

func (l *layers) addLinks(p *path, items map[*GraphNode]*item) {
	topNode, bottomNode := p.ends()
	top, bottom := items[topNode], items[bottomNode]
	labelLayer := top.layer + 1
	if p.isUpwards {
		labelLayer = bottom.layer - 1
	}
	for previous := top; previous != bottom; {
		next := bottom
		if layer := previous.layer + 1; layer < bottom.layer {
			next = l.add(layer, &item{groups: l.laneGroups(top, bottom, layer), width: laneWidth})
			if label := p.edge.Label; p.edge.LabelSize != nil && layer == labelLayer {
				next.width, next.height = label.Width+laneWidth/2, label.Height
				p.label = next
			}
		}
		joint := &link{top: previous, bottom: next}
		previous.below, next.above = append(previous.below, joint), append(next.above, joint)
		p.links = append(p.links, joint)
		previous = next
	}
}

// laneGroups returns the groups that an edge lies in where it passes a layer: those that hold both its ends.
// Where groups are stacked, it also stays within those of either end, which saves it a way around their frames.
func (l *layers) laneGroups(top, bottom *item, layer int) []*Group {
	groups := sharedGroups(top.groups, bottom.groups)
	if !l.stacksGroups() {
		return groups
	}
	passed := l.stackedGroupsAt(layer)
	for _, end := range []*item{top, bottom} {
		if own := sharedGroups(end.groups, passed); len(own) > len(groups) {
			groups = own
		}
	}
	return groups
}

func sharedGroups(a, b []*Group) []*Group {
	count := 0
	for count < min(len(a), len(b)) && a[count] == b[count] {
		count++
	}
	return a[:count]
}

// fillGroups gives a group an item in each layer that it spans, so that nothing else comes to lie within it.
func (l *layers) fillGroups() {
	type presence struct {
		group *Group
		layer int
	}
	isPresent := map[presence]bool{}
	mark := func(it *item) {
		for _, group := range it.groups {
			isPresent[presence{group, it.layer}] = true
			if l.frames[group] == nil {
				l.frames[group] = &frame{first: it.layer, rank: float64(len(l.frames))}
			}
			l.frames[group].last = max(l.frames[group].last, it.layer)
		}
	}
	for _, row := range l.rows {
		for _, it := range row {
			mark(it)
		}
	}
	for _, group := range l.Groups {
		for layer := l.frames[group].first; layer <= l.frames[group].last; layer++ {
			if !isPresent[presence{group, layer}] {
				mark(l.add(layer, &item{groups: lineage(group)}))
			}
		}
	}
}
