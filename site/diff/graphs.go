package diff

import (
	"cmp"
	"slices"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// A graphDiff is one flowchart that changed. Either side may be the empty noGraph.
type graphDiff struct {
	before, after *model.Graph
	// partner has, for each node that is on both sides, the node on the other.
	partner map[*model.GraphNode]*model.GraphNode
	// was has, for each edge of after, the index of the same edge in before, or -1.
	was []int
	// nodes and edges count the changes.
	nodes, edges map[What]int
	svg          string
}

var noGraph = &model.Graph{}

// compareGraphs pairs each flowchart with the earlier one that has most of its labels.
func (f *File) compareGraphs() {
	if f.After == nil {
		return
	}
	before, after := f.sides()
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
		f.addGraphDiff(cmp.Or(earlier[g], noGraph), g)
	}
	// A fence that can no longer be drawn is still there, and is told of as text.
	if brokenFlowcharts(after) <= brokenFlowcharts(before) {
		for _, g := range old {
			f.addGraphDiff(g, noGraph)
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
	d := &graphDiff{before: before, after: after, nodes: map[What]int{}, edges: map[What]int{}}
	d.matchNodes()
	d.matchEdges()
	if len(d.nodes)+len(d.edges) > 0 {
		f.graphs = append(f.graphs, d)
	}
}

// matchNodes trusts labels before ids, since authors renumber those.
func (d *graphDiff) matchNodes() {
	const alike = 0.5
	d.partner = map[*model.GraphNode]*model.GraphNode{}
	for _, isSame := range []func(old, now *model.GraphNode) bool{
		func(old, now *model.GraphNode) bool { return old.Label == now.Label && old.ID == now.ID },
		func(old, now *model.GraphNode) bool { return phrase.OneLine(old.Label) == phrase.OneLine(now.Label) },
		func(old, now *model.GraphNode) bool { return old.ID == now.ID && old.Form == now.Form },
		func(old, now *model.GraphNode) bool {
			return old.Form == now.Form && phrase.Likeness(old.Label, now.Label) >= alike
		},
	} {
		for _, now := range d.after.Nodes {
			for _, old := range d.before.Nodes {
				if d.partner[old] == nil && d.partner[now] == nil && isSame(old, now) {
					d.partner[old], d.partner[now] = now, old
				}
			}
		}
	}
	for _, n := range d.after.Nodes {
		if what := d.changeOf(n); what != "" {
			d.nodes[what]++
		}
	}
	for _, n := range d.before.Nodes {
		if d.partner[n] == nil {
			d.nodes[Removed]++
		}
	}
}

// changeOf takes a node of the later side, and returns "" if it is as it was.
func (d *graphDiff) changeOf(n *model.GraphNode) What {
	switch old := d.partner[n]; {
	case old == nil:
		return Added
	case phrase.OneLine(old.Label) != phrase.OneLine(n.Label) || old.Form != n.Form:
		return Changed
	}
	return ""
}

func (d *graphDiff) matchEdges() {
	idNow := map[string]string{}
	for _, group := range d.before.Groups {
		idNow[group.ID] = group.ID
	}
	for _, n := range d.before.Nodes {
		if now := d.partner[n]; now != nil {
			idNow[n.ID] = now.ID
		}
	}
	d.was = slices.Repeat([]int{-1}, len(d.after.Edges))
	isTaken := map[int]bool{}
	for _, isExact := range []bool{true, false} {
		for i, now := range d.after.Edges {
			for j, old := range d.before.Edges {
				old.From, old.To = idNow[old.From], idNow[old.To]
				hasSameEnds := old.From == now.From && old.To == now.To
				if d.was[i] >= 0 || isTaken[j] || !hasSameEnds || isExact && old != now {
					continue
				}
				d.was[i], isTaken[j] = j, true
				if old != now {
					d.edges[Changed]++
				}
			}
		}
	}
	for what, all := range map[What][]model.GraphEdge{Added: d.after.Edges, Removed: d.before.Edges} {
		if len(all) > len(isTaken) {
			d.edges[what] = len(all) - len(isTaken)
		}
	}
}
