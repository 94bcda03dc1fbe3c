package run

import "slices"

// MostNodes is how many a run's diagram has before its files are folded.
const MostNodes = 120

// A detail says which of a file's nodes stay, besides those that hold one that does. depth is 1 for a main step.
type detail func(n *Node, depth int) bool

// details go from the least to the most.
var details = []detail{
	func(n *Node, _ int) bool { return n.Leads == Into },
	func(n *Node, depth int) bool { return n.Leads == Into || n.Leads == Back || depth == 1 || n.matters() },
	func(*Node, int) bool { return true },
}

// matters reports whether a node is a stop for a person or an effect.
func (n *Node) matters() bool { return n.Own.Effect != nil || n.Own.DrawnAs().WaitsForPerson() }

// fold gives each file as much detail as there is room for. The first that has steps always shows its main ones.
func (b *builder) fold() {
	levels := map[*Visit]int{}
	total := 0
	for _, v := range b.byNeed {
		total += b.files[v].sizeWith(details[0], 0)
	}
	main := slices.IndexFunc(b.byNeed, func(v *Visit) bool { return v.Tree != nil })
	for level := 1; level < len(details); level++ {
		for i, v := range b.byNeed {
			more := b.files[v].sizeWith(details[level], 0) - b.files[v].sizeWith(details[levels[v]], 0)
			if levels[v] == level-1 && (total+more <= MostNodes || i == main && level == 1) {
				levels[v] = level
				total += more
			}
		}
	}
	for v, file := range b.files {
		before := len(file.All())
		file.keep(details[levels[v]], 0)
		file.IsFolded = len(file.All()) < before
	}
}

// sizeWith counts the nodes that would stay, from n down.
func (n *Node) sizeWith(stays detail, depth int) (size int) {
	for _, child := range n.Children {
		size += child.sizeWith(stays, depth+1)
	}
	if size > 0 || depth == 0 || stays(n, depth) {
		size++
	}
	return size
}

func (n *Node) keep(stays detail, depth int) {
	n.Children = slices.DeleteFunc(n.Children, func(child *Node) bool { return child.sizeWith(stays, depth+1) == 0 })
	for i, child := range n.Children {
		child.keep(stays, depth+1)
		if child.Own.Choice != nil && child.Own.IsSentence && len(child.Children) == 1 {
			n.Children[i] = child.Children[0] // one case is no choice
		}
	}
}
