package layout

import (
	"cmp"
	"math"
	"slices"
)

// Frames that stand side by side cannot wrap as nodes do. So a fit that wraps layers puts them beneath each other.

func (l *layers) stacksGroups() bool { return len(l.Groups) > 0 && l.fit.perLayer < math.MaxInt }

// stackedGroupsAt returns the groups that span a layer. One without nodes holds labels, and lies between two that have some.
func (l *layers) stackedGroupsAt(layer int) []*Group {
	if row := l.rows[layer]; len(row) > 0 && row[0].node != nil {
		return row[0].groups
	}
	return sharedGroups(l.rows[layer-1][0].groups, l.rows[layer+1][0].groups)
}

// A section is a group, or a node that lies beside groups.
type section struct {
	group *Group
	nodes []*GraphNode
}

// stack reorders nodes, which come sorted by rank, so that those of each group follow each other.
// An edge that then leads to an earlier node runs upwards.
func (l *layers) stack(nodes []*GraphNode) []*GraphNode {
	nodes = l.stackWithin(nodes, 0)
	for i, p := range l.paths {
		l.paths[i].isUpwards = slices.Index(nodes, p.edge.From) > slices.Index(nodes, p.edge.To)
	}
	return nodes
}

// stackWithin orders nodes that share their first groups. A section waits for those that lead to it, unless they form a cycle.
func (l *layers) stackWithin(nodes []*GraphNode, depth int) (stacked []*GraphNode) {
	waiting, sectionOf := sections(nodes, depth)
	followers, waitsFor := map[*section][]*section{}, map[*section]int{}
	for _, p := range l.paths {
		top, bottom := p.ends()
		if from, to := sectionOf[top], sectionOf[bottom]; from != nil && to != nil && from != to {
			followers[from] = append(followers[from], to)
			waitsFor[to]++
		}
	}
	for len(waiting) > 0 {
		at := max(0, slices.IndexFunc(waiting, func(s *section) bool { return waitsFor[s] == 0 }))
		next := waiting[at]
		waiting = slices.Delete(waiting, at, at+1)
		for _, follower := range followers[next] {
			waitsFor[follower]--
		}
		if next.group != nil {
			next.nodes = l.stackWithin(next.nodes, depth+1)
		}
		stacked = append(stacked, next.nodes...)
	}
	return stacked
}

// sections divides nodes by their groups at a depth, in the order of their first nodes.
func sections(nodes []*GraphNode, depth int) (all []*section, sectionOf map[*GraphNode]*section) {
	sectionOf = map[*GraphNode]*section{}
	ofGroup := map[*Group]*section{}
	for _, n := range nodes {
		own := &section{}
		if groups := lineage(n.Group); len(groups) > depth {
			own.group = groups[depth]
			own = cmp.Or(ofGroup[own.group], own)
			ofGroup[own.group] = own
		}
		if own.nodes == nil {
			all = append(all, own)
		}
		own.nodes, sectionOf[n] = append(own.nodes, n), own
	}
	return all, sectionOf
}
