package repo

import (
	"cmp"
	"slices"
	"strings"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/multi"
	"gonum.org/v1/gonum/graph/topo"

	"btdoc/site/model"
)

// longestCircle bounds how many files a message names, and so the search for them.
const longestCircle = 8

// A call is a written Delegate and the document that it leads to.
type call struct {
	node *model.Node
	to   *model.Document
}

// findCycles reports, in each file that lies on a circle of Delegates, the first Delegate that does.
func (r *Repo) findCycles() {
	calls := map[*model.Document][]call{}
	for _, d := range r.Documents {
		for n := range d.Tree.All() {
			target := d.HandOffs[n]
			isOwnPart := target.Document == d && target.Fragment != ""
			if n.Kind == model.Delegate && target.Document != nil && !isOwnPart {
				calls[d] = append(calls[d], call{n, target.Document})
			}
		}
	}
	for _, group := range mutuallyReachable(r.Documents, calls) {
		reportCircles(group, calls)
	}
}

// reportCircles names a circle through each of a group of documents that all reach each other.
func reportCircles(group []*model.Document, calls map[*model.Document][]call) {
	inGroup := map[*model.Document]bool{}
	for _, d := range group {
		inGroup[d] = true
	}
	forward := map[*model.Document][]*model.Document{}
	backward := map[*model.Document][]*model.Document{}
	for _, d := range group {
		calls[d] = slices.DeleteFunc(calls[d], func(c call) bool { return !inGroup[c.to] })
		for _, c := range calls[d] {
			forward[d] = append(forward[d], c.to)
			backward[c.to] = append(backward[c.to], d)
		}
	}
	reachedFrom := breadthFirst(group[0], forward)
	towardFirst := breadthFirst(group[0], backward)
	for _, d := range group {
		if len(calls[d]) == 0 {
			continue
		}
		first := calls[d][0]
		message := "these files delegate in a circle: " + circle(d, first.to, towardFirst, reachedFrom)
		fix := "Make sure that something ends it, or turn one Delegate into a Do."
		d.Report(first.node.Finding(model.DelegateCycle, message, fix))
	}
}

// circle names a way from d through next and back to d. It heads for the
// group's first document until it meets the way from there to d.
func circle(d, next *model.Document, towardFirst, reachedFrom map[*model.Document]*model.Document) string {
	var back []*model.Document
	for at := d; at != nil && len(back) < longestCircle; at = reachedFrom[at] {
		back = append(back, at)
	}
	names := []string{d.Path}
	for at := next; at != nil && len(names) < longestCircle; at = towardFirst[at] {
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
func breadthFirst(start *model.Document, edges map[*model.Document][]*model.Document) map[*model.Document]*model.Document {
	through := map[*model.Document]*model.Document{start: nil}
	for queue := []*model.Document{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range edges[queue[0]] {
			if _, seen := through[next]; !seen {
				through[next] = queue[0]
				queue = append(queue, next)
			}
		}
	}
	return through
}

// mutuallyReachable returns the strongly connected components of the calls. Each is in the order of documents,
// but they come in no fixed order.
func mutuallyReachable(documents []*model.Document, calls map[*model.Document][]call) (groups [][]*model.Document) {
	nodeOf := map[*model.Document]multi.Node{}
	g := multi.NewDirectedGraph()
	for i, d := range documents {
		if len(calls[d]) > 0 { // no other can lie on a circle
			nodeOf[d] = multi.Node(i)
			g.AddNode(nodeOf[d])
		}
	}
	for d, from := range nodeOf {
		for _, c := range calls[d] {
			if to, ok := nodeOf[c.to]; ok {
				g.SetLine(g.NewLine(from, to))
			}
		}
	}
	for _, component := range topo.TarjanSCC(g) {
		slices.SortFunc(component, func(a, b graph.Node) int { return cmp.Compare(a.ID(), b.ID()) })
		var group []*model.Document
		for _, n := range component {
			group = append(group, documents[n.ID()])
		}
		groups = append(groups, group)
	}
	return groups
}
