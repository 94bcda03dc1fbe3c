package run

import (
	"slices"
	"strconv"

	"btdoc/site/model"
	"btdoc/site/read/outline"
)

// This file joins the files' trees into one.

// A Node is one of a run's diagram.
type Node struct {
	ID string
	// Own is the node as its file has it. It is nil for one that stands for the whole of File.
	Own  *model.Node
	File *Visit
	// Leads is set for a hand-off to a file, and says what the run does there.
	Leads  Leads
	Target *model.Document
	// Gate is the approval for its effect, if it has one.
	Gate Wait
	// IsFolded says that a file's node leaves some of its steps out.
	IsFolded bool
	Children []*Node
}

// Leads says what becomes of a hand-off.
type Leads int

// What may become of it.
const (
	_ Leads = iota
	// Into has the file beneath it, and OnTo has it as the next in a sequence.
	Into
	OnTo
	// Back leads to a file that the run is still in, and Again to one that is entered at another place.
	Back
	Again
	// Beyond leads past the run's bounds.
	Beyond
)

// Tree returns the root of the run's diagram. Past MostNodes, files are folded, the least sure to run first.
func (r *Run) Tree() *Node {
	b := builder{Run: r, files: map[*Visit]*Node{}, gates: map[*model.Effect]Wait{}}
	for _, e := range r.Effects {
		b.gates[e.Effect] = e.Gate
	}
	for _, v := range r.Visits {
		b.files[v] = b.ownTree(v)
	}
	b.fold()
	sequence := b.join(r.Visits[0])
	root := sequence[0]
	root.Children = append(root.Children, sequence[1:]...)
	root.number("1")
	return root
}

// All returns n and everything beneath it, parents first.
func (n *Node) All() []*Node {
	all := []*Node{n}
	for _, child := range n.Children {
		all = append(all, child.All()...)
	}
	return all
}

func (n *Node) number(id string) {
	n.ID = id
	for i, child := range n.Children {
		child.number(id + "." + strconv.Itoa(i+1))
	}
}

type builder struct {
	*Run
	// files has the tree of each file alone, until they are joined.
	files map[*Visit]*Node
	gates map[*model.Effect]Wait
}

// ownTree returns a file's node with its diagram beneath it, in which every hand-off that enters a file has a node.
func (b *builder) ownTree(v *Visit) *Node {
	file := &Node{File: v}
	switch {
	case v.Tree.IsInferred():
		file.Children = b.copyRow(v, v.Tree.Roots[0].Children)
	case v.Tree != nil:
		file.Children = b.copyRow(v, v.Tree.Roots)
	default:
		for _, c := range v.Waits() {
			file.insert(b.copyOf(v, sentenceFor(c)))
		}
		for _, e := range b.effectsOf(v) {
			file.insert(b.copyOf(v, sentenceOf(e.Quote, e.Kind.Keyword, e.Label, e.When, model.AsInferred{Effect: e})))
		}
	}
	isDrawn := map[*model.Document]bool{}
	isEntryDrawn := map[*model.Control]bool{}
	for _, n := range file.All() {
		isDrawn[n.Target] = true
		isEntryDrawn[b.handOffAt(v, n.Own)] = true
	}
	for _, c := range v.handOffs {
		to := b.visitOf[c.Target.Document]
		enters := to != nil && to.Via == c
		goesBack := to != nil && v.IsWithin(to) && to != b.Visits[0]
		isNews := !isDrawn[c.Target.Document] && (v.Tree == nil && v.pointsTo == nil || goesBack)
		lacksEntry := enters && !isEntryDrawn[c] && !to.Continues
		if lacksEntry || isNews && !enters {
			isDrawn[c.Target.Document] = true
			file.insert(b.copyOf(v, sentenceFor(c)))
		}
	}
	return file
}

func (b *builder) copyRow(v *Visit, row []*model.Node) (copies []*Node) {
	for _, own := range row {
		n := b.copyOf(v, own)
		n.Children = b.copyRow(v, own.Children)
		copies = append(copies, n)
	}
	return copies
}

func (b *builder) copyOf(v *Visit, own *model.Node) *Node {
	n := &Node{Own: own, File: v}
	if own.Effect != nil {
		n.Gate = b.gates[own.Effect]
	}
	if handOff := b.handOffAt(v, own); handOff != nil {
		n.Target, n.Leads = handOff.Target.Document, b.leads(v, handOff)
	}
	return n
}

// handOffAt returns the hand-off that a node is drawn as, or nil.
func (b *builder) handOffAt(v *Visit, own *model.Node) *model.Control {
	if own == nil {
		return nil
	}
	at := slices.IndexFunc(v.handOffs, func(c *model.Control) bool { return own.Control == c || own.Kind == model.Delegate && c.Node == own })
	if at < 0 {
		return nil
	}
	return v.handOffs[at]
}

func (b *builder) leads(v *Visit, handOff *model.Control) Leads {
	switch to := b.visitOf[handOff.Target.Document]; {
	case to == nil:
		return Beyond
	case v.IsWithin(to):
		return Back
	case to.Via != handOff:
		return Again
	case to.Continues:
		return OnTo
	}
	return Into
}

func sentenceFor(c *model.Control) *model.Node {
	return sentenceOf(c.Quote, c.Kind.InProse, c.Label, c.When, model.AsInferred{Control: c})
}

// sentenceOf makes a node of something that its file's own diagram does not show.
func sentenceOf(quote model.Quote, keyword, label, when string, as model.AsInferred) *model.Node {
	as.IsSentence = true
	n := &model.Node{Kind: model.Step, Keyword: keyword, Label: outline.WithCondition(label, when), AsInferred: as}
	n.Line, n.EndLine, n.Anchor = quote.Line, quote.EndLine, quote.Anchor
	return n
}

// insert puts a node in the step or the case that holds its line, in the order of the text.
func (n *Node) insert(added *Node) {
	line := added.Own.Line
	for _, child := range n.Children {
		isHolder := !child.Own.IsSentence || child.Own.Arm != nil || child.Own.Choice != nil
		if isHolder && child.Own.Line <= line && line <= child.Own.EndLine {
			child.insert(added)
			return
		}
	}
	at := slices.IndexFunc(n.Children, func(child *Node) bool { return child.Own.Line > line })
	if at < 0 {
		at = len(n.Children)
	}
	n.Children = slices.Insert(n.Children, at, added)
}

// join puts the files that a visit enters beneath their hand-offs, and returns its node and those of the files that go on from it.
func (b *builder) join(v *Visit) []*Node {
	file := b.files[v]
	for _, n := range file.All() {
		if n.Leads == Into {
			n.Children = append(b.join(b.visitOf[n.Target]), n.Children...)
		}
	}
	sequence := []*Node{file}
	for _, next := range b.Visits {
		if next.From == v && next.Continues {
			sequence = append(sequence, b.join(next)...)
		}
	}
	return sequence
}
