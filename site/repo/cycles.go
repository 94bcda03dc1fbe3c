package repo

import (
	"slices"
	"strings"

	"btdoc/site/behavior"
	"btdoc/site/finding"
)

// longestCircle bounds how many files a message names, and so the search for them.
const longestCircle = 8

// A hop is a Delegate and the document that it leads to.
type hop struct {
	node *behavior.Node
	to   *Document
}

// findCycles reports, in each file that lies on a circle of Delegates, the first Delegate that does.
func (r *Repo) findCycles() {
	hops := map[*Document][]hop{}
	for _, d := range r.Documents {
		for n := range d.Tree.All() {
			// A link to a part of the same file is no call.
			if t := d.Leads[n]; n.Kind == behavior.Delegate && t.Document != nil && (t.Document != d || t.Fragment == "") {
				hops[d] = append(hops[d], hop{n, t.Document})
			}
		}
	}
	for _, knot := range knots(r.Documents, hops) {
		root := knot[0]
		inKnot := map[*Document]bool{}
		for _, d := range knot {
			inKnot[d] = true
		}
		forward, backward := map[*Document][]*Document{}, map[*Document][]*Document{}
		for _, d := range knot {
			hops[d] = slices.DeleteFunc(hops[d], func(h hop) bool { return !inKnot[h.to] })
			for _, h := range hops[d] {
				forward[d], backward[h.to] = append(forward[d], h.to), append(backward[h.to], d)
			}
		}
		reachedFrom, towardRoot := breadthFirst(root, forward), breadthFirst(root, backward)
		for _, d := range knot {
			if len(hops[d]) > 0 {
				first := hops[d][0]
				d.report(first.node.Finding(finding.DelegateCycle, "these files delegate in a circle: "+circle(d, first.to, towardRoot, reachedFrom),
					"Make sure that something ends it, or turn one Delegate into a Do."))
			}
		}
	}
}

// circle names a way from d through next and back to d. It heads for the
// knot's root until it meets the way from the root to d.
func circle(d, next *Document, towardRoot, reachedFrom map[*Document]*Document) string {
	var back []*Document
	for at := d; at != nil && len(back) < longestCircle; at = reachedFrom[at] {
		back = append(back, at)
	}
	names := []string{d.Path}
	for at := next; at != nil && len(names) < longestCircle; at = towardRoot[at] {
		if i := slices.Index(back, at); i >= 0 {
			for _, rest := range slices.Backward(back[:i+1]) {
				names = append(names, rest.Path)
			}
			return strings.Join(names, " → ")
		}
		names = append(names, at.Path)
	}
	return strings.Join(append(names, "…", d.Path), " → ")
}

// breadthFirst returns the neighbour through which each document was first reached from start.
func breadthFirst(start *Document, edges map[*Document][]*Document) map[*Document]*Document {
	through := map[*Document]*Document{start: nil}
	for queue := []*Document{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range edges[queue[0]] {
			if _, seen := through[next]; !seen {
				through[next], queue = queue[0], append(queue, next)
			}
		}
	}
	return through
}

// knots returns the strongly connected components, by Tarjan's algorithm.
func knots(documents []*Document, hops map[*Document][]hop) (all [][]*Document) {
	var stack []*Document
	place, done := map[*Document]int{}, map[*Document]bool{}
	var visit func(d *Document) (lowest int)
	visit = func(d *Document) int {
		own := len(stack)
		lowest := own
		place[d], stack = own, append(stack, d)
		for _, h := range hops[d] {
			if at, seen := place[h.to]; !seen {
				lowest = min(lowest, visit(h.to))
			} else if !done[h.to] {
				lowest = min(lowest, at)
			}
		}
		if lowest == own {
			all, stack = append(all, slices.Clone(stack[own:])), stack[:own]
			for _, member := range all[len(all)-1] {
				done[member] = true
			}
		}
		return lowest
	}
	for _, d := range documents {
		if !done[d] && len(hops[d]) > 0 {
			visit(d)
		}
	}
	return all
}
