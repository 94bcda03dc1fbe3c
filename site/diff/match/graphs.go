package match

import (
	"cmp"
	"slices"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// A GraphDiff is one flowchart that changed. Either side may be the empty noGraph.
type GraphDiff struct {
	Before, After *model.Graph
	// Partner has, for each node that is on both sides, the node on the other.
	Partner map[*model.GraphNode]*model.GraphNode
	// Was has, for each edge of after, the index of the same edge in before, or -1.
	Was []int
	// Nodes and edges count the changes.
	Nodes, Edges map[What]int
}

var NoGraph = &model.Graph{}

// compareGraphs pairs each flowchart with the earlier one that has most of its labels.
func (f *File) compareGraphs() {
	if f.After == nil {
		return
	}
	before, after := f.Sides()
	old, now := slices.Clone(before.Graphs), after.Graphs
	earlier := map[*model.Graph]*model.Graph{}
	for _, leastShared := range []float64{1, 0.5, 0.2} {
		for _, g := range now {
			at := slices.IndexFunc(old, func(other *model.Graph) bool { return sharedLabels(other, g) >= leastShared })
			if at >= 0 && earlier[g] == nil {
				earlier[g] = old[at]
				old = slices.Delete(old, at, at+1)
			}
		}
	}
	for _, g := range now {
		f.addGraphDiff(cmp.Or(earlier[g], NoGraph), g)
	}
	// A fence that can no longer be drawn is still there, and is told of as text.
	if brokenFlowcharts(after) <= brokenFlowcharts(before) {
		for _, g := range old {
			f.addGraphDiff(g, NoGraph)
		}
	}
}

func brokenFlowcharts(d *model.Document) (count int) {
	for _, fence := range d.Undrawn {
		if !fence.IsOtherDiagram {
			count++
		}
	}
	return count
}

// sharedLabels is the share of the larger graph's nodes whose label the other has too.
func sharedLabels(a, b *model.Graph) float64 {
	labels, shared := map[string]int{}, 0
	for _, n := range a.Nodes {
		labels[n.Label]++
	}
	for _, n := range b.Nodes {
		if labels[n.Label] > 0 {
			labels[n.Label]--
			shared++
		}
	}
	return float64(shared) / float64(max(len(a.Nodes), len(b.Nodes)))
}

func (f *File) addGraphDiff(before, after *model.Graph) {
	d := &GraphDiff{Before: before, After: after, Nodes: map[What]int{}, Edges: map[What]int{}}
	d.matchNodes()
	d.matchEdges()
	if len(d.Nodes)+len(d.Edges) > 0 {
		f.Graphs = append(f.Graphs, d)
	}
}

// matchNodes trusts labels before ids, since authors renumber those.
func (d *GraphDiff) matchNodes() {
	const alike = 0.5
	d.Partner = map[*model.GraphNode]*model.GraphNode{}
	for _, isSame := range []func(old, now *model.GraphNode) bool{
		func(old, now *model.GraphNode) bool { return old.Label == now.Label && old.ID == now.ID },
		func(old, now *model.GraphNode) bool { return phrase.OneLine(old.Label) == phrase.OneLine(now.Label) },
		func(old, now *model.GraphNode) bool { return old.ID == now.ID && old.Form == now.Form },
		func(old, now *model.GraphNode) bool {
			return old.Form == now.Form && phrase.Likeness(old.Label, now.Label) >= alike
		},
	} {
		for _, now := range d.After.Nodes {
			for _, old := range d.Before.Nodes {
				if d.Partner[old] == nil && d.Partner[now] == nil && isSame(old, now) {
					d.Partner[old], d.Partner[now] = now, old
				}
			}
		}
	}
	for _, n := range d.After.Nodes {
		if what := d.ChangeOf(n); what != "" {
			d.Nodes[what]++
		}
	}
	for _, n := range d.Before.Nodes {
		if d.Partner[n] == nil {
			d.Nodes[Removed]++
		}
	}
}

// ChangeOf takes a node of the later side, and returns "" if it is as it was.
func (d *GraphDiff) ChangeOf(n *model.GraphNode) What {
	switch old := d.Partner[n]; {
	case old == nil:
		return Added
	case phrase.OneLine(old.Label) != phrase.OneLine(n.Label) || old.Form != n.Form:
		return Changed
	}
	return ""
}

func (d *GraphDiff) matchEdges() {
	idNow := map[string]string{}
	for _, group := range d.Before.Groups {
		idNow[group.ID] = group.ID
	}
	for _, n := range d.Before.Nodes {
		if now := d.Partner[n]; now != nil {
			idNow[n.ID] = now.ID
		}
	}
	d.Was = slices.Repeat([]int{-1}, len(d.After.Edges))
	isTaken := map[int]bool{}
	for _, isExact := range []bool{true, false} {
		for i, now := range d.After.Edges {
			for j, old := range d.Before.Edges {
				old.From, old.To = idNow[old.From], idNow[old.To]
				hasSameEnds := old.From == now.From && old.To == now.To
				isPaired := d.Was[i] >= 0 || isTaken[j]
				if isPaired || !hasSameEnds || isExact && old != now {
					continue
				}
				d.Was[i], isTaken[j] = j, true
				if old != now {
					d.Edges[Changed]++
				}
			}
		}
	}
	for what, all := range map[What][]model.GraphEdge{Added: d.After.Edges, Removed: d.Before.Edges} {
		if len(all) > len(isTaken) {
			d.Edges[what] = len(all) - len(isTaken)
		}
	}
}
