package outline

import (
	"cmp"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// Drawn returns a copy of a document's outline with the choices, controls and effects that stand in its steps.
// Each control and effect that is drawn gets its Node.
func Drawn(d *model.Document) *model.Tree {
	root := copyOf(d.OwnTree.Roots[0], nil)
	for _, choice := range d.Choices {
		addChoice(root, choice)
	}
	for i, step := range root.Children[:len(root.Children)-1] {
		if end := root.Children[i+1].Line - 1; d.HeadingAbove(end).Line <= step.EndLine {
			step.EndLine = end // what stands between two steps goes with the first, unless it has a heading of its own
		}
	}
	p := placer{gates: map[*model.Control]bool{}, sentences: map[*model.Node][]sentence{}, effects: map[*model.Node][]*model.Effect{}}
	drawnFor := drawnStops(root, d.Controls)
	for _, c := range d.Controls {
		if n := holderOf(root, c.Line); n != nil && cmp.Or(drawnFor[c.Stop()], c.Stop()) == c {
			p.add(n, c)
		}
	}
	for _, e := range d.Effects {
		if e.Gate != nil {
			p.gates[e.Gate.Stop()] = true
		}
		if n := holderOf(root, e.Line); n != nil {
			p.effects[n] = append(p.effects[n], e)
		}
	}
	p.fill(root)
	calm(root)
	tree := &model.Tree{Origin: model.Inferred, IsPart: d.OwnTree.IsPart}
	number(tree, nil, root)
	for n := range tree.All() {
		if n.Control != nil {
			n.JumpsTo = tree.StepNamed(n.Control.Jump, n.Line)
		}
	}
	for _, c := range d.Controls {
		if c.Node == nil && holderOf(root, c.Line) != nil {
			c.Node = cmp.Or(drawnFor[c.Stop()], c.Stop()).Node
		}
	}
	return tree
}

// drawnStops says which of a stop's wordings is drawn, where a later one is a step of its own and the first is not.
func drawnStops(root *model.Node, controls []*model.Control) map[*model.Control]*model.Control {
	drawnFor := map[*model.Control]*model.Control{}
	for _, c := range controls {
		n := holderOf(root, c.Line)
		if n != nil && drawnFor[c.Stop()] == nil && c.Kind == c.Stop().Kind && (sentence{c}).isLabelOf(n) {
			drawnFor[c.Stop()] = c
		}
	}
	return drawnFor
}

func copyOf(step, parent *model.Node) *model.Node {
	n := new(*step)
	n.Parent, n.Children = parent, nil
	for _, child := range step.Children {
		n.Children = append(n.Children, copyOf(child, n))
	}
	return n
}

// number gives n and all beneath it their ids.
func number(tree *model.Tree, parent, n *model.Node) {
	children := n.Children
	n.Children = nil
	tree.Append(parent, n)
	for _, child := range children {
		number(tree, n, child)
	}
}

// holderOf returns the step or the arm that holds a line, or nil.
func holderOf(root *model.Node, line int) *model.Node {
	n := root.Holder(line)
	if n.Choice != nil && n.IsSentence {
		n = n.Parent
	}
	if n == root {
		return nil
	}
	return n
}

type placer struct {
	// Both are by the node that holds them.
	sentences map[*model.Node][]sentence
	effects   map[*model.Node][]*model.Effect
	// gates are the stops that guard an effect, which are always drawn.
	gates map[*model.Control]bool
}

// fill gives n the shape of what its label says, and hangs beneath it what else its text holds.
func (p placer) fill(n *model.Node) {
	steps := n.Children
	sentences, effects := slices.Clone(p.sentences[n]), p.effects[n]
	var own sentence
	n.Children = nil
	switch {
	case n.Arm != nil || n.Choice != nil:
	case len(sentences) > 0 && sentences[0].isLabelOf(n):
		own, sentences = sentences[0], sentences[1:]
		shape(n, own)
	case len(effects) > 0 && isLabelOf(effects[0], n):
		n.Effect, effects[0].Node = effects[0], n
		effects = effects[1:]
	}
	sentences, n.LeftOut = p.worthDrawing(own, p.labelsOf(steps), sentences)
	for _, s := range sentences {
		hang(n, s)
	}
	hangEffects(n, effects)
	for _, step := range steps {
		p.fill(step)
	}
	n.Children = append(n.Children, steps...)
	slices.SortStableFunc(n.Children, inReadingOrder)
	putUnderApprovals(n)
	dropRepeats(n)
	absorbChoice(n)
}

func inReadingOrder(a, b *model.Node) int {
	offset := func(n *model.Node) int {
		switch {
		case n.Effect != nil && n.Effect.Gate != nil:
			return max(n.Effect.Offset, n.Effect.Gate.Offset+1)
		case n.Effect != nil:
			return n.Effect.Offset
		case n.Control != nil:
			return n.Control.Offset
		}
		return 0
	}
	return cmp.Or(a.Line-b.Line, offset(a)-offset(b))
}

// isLabelOf reports whether a step's label is itself the order for an effect.
func isLabelOf(e *model.Effect, step *model.Node) bool {
	return e.Line == step.Line && e.Script == "" && strings.Contains(step.Label, e.Words)
}

// mostEffects bounds those beneath one step. The page still lists them all.
const mostEffects = 5

func hangEffects(parent *model.Node, effects []*model.Effect) {
	var drawn []*model.Effect
	for _, e := range gravestFirst(effects) {
		same := slices.IndexFunc(drawn, func(other *model.Effect) bool {
			isOneCommand := e.IsCommand && other.Line == e.Line
			readsAlike := other.Label == e.Label && other.Gate == e.Gate && other.When == e.When
			return readsAlike && (other.Kind == e.Kind || isOneCommand)
		})
		isFirstOfKind := !slices.ContainsFunc(drawn, func(other *model.Effect) bool { return other.Kind == e.Kind })
		switch {
		case same >= 0:
			e.Node = drawn[same].Node
		case len(drawn) >= mostEffects && !isFirstOfKind:
			parent.LeftOut++
		default:
			e.Node = appendSentence(parent, e.Quote, e.Kind.Keyword, labelIn(parent, e.Label, e.When, e.IsCommand))
			e.Node.Effect = e
			drawn = append(drawn, e)
		}
	}
}

// gravestFirst puts the deletion first where one command has two effects, as a forced push has.
func gravestFirst(effects []*model.Effect) []*model.Effect {
	sorted := slices.Clone(effects)
	for i := 1; i < len(sorted); i++ {
		if e, before := sorted[i], sorted[i-1]; e.Kind == model.Deletes && e.Line == before.Line && e.Label == before.Label {
			sorted[i-1], sorted[i] = e, before
		}
	}
	return sorted
}

func appendSentence(parent *model.Node, quote model.Quote, keyword, label string) *model.Node {
	n := &model.Node{Kind: model.Step, Keyword: keyword, Label: label, LabelMeaning: label, Parent: parent}
	n.Line, n.EndLine, n.Anchor, n.IsSentence = quote.Line, quote.EndLine, cmp.Or(quote.Anchor, parent.Anchor), true
	parent.Children = append(parent.Children, n)
	return n
}

// labelIn returns a label as it reads beneath a node: with its condition, unless the node or one above it says that already.
func labelIn(parent *model.Node, label, when string, isCommand bool) string {
	opening := strings.TrimSuffix(when, "…")
	if isSaidAbove(parent, when) {
		label, when = withoutOpening(label, opening), ""
	}
	label = withoutOpening(label, parent.Label)
	if when != "" && !strings.Contains(label, opening) {
		if strings.HasSuffix(when, "?") {
			return capital(when) + " " + label
		}
		return capital(when) + ": " + label
	}
	if isCommand {
		return label
	}
	return capital(label)
}

// isSaidAbove reports whether a node, or one above it, has a condition in its label.
func isSaidAbove(n *model.Node, when string) bool {
	for ; n != nil; n = n.Parent {
		if n.Arm != nil && n.Arm.When == when || strings.Contains(n.Label, strings.TrimSuffix(when, "…")) {
			return true
		}
	}
	return false
}

// withoutOpening drops some words from the start of a label, if a mark sets them apart from the rest.
func withoutOpening(label, opening string) string {
	if rest, repeats := strings.CutPrefix(label, opening); repeats && opening != "" && opensWithMark(rest) {
		return cmp.Or(strings.TrimLeft(rest, marks), label)
	}
	return label
}

const marks = " :,—–-→"

func opensWithMark(text string) bool {
	text = strings.TrimSpace(text)
	return strings.TrimLeft(text, marks) != text
}

// capital leaves a name such as "npm" as it is.
func capital(label string) string {
	first, _, _ := strings.Cut(label, " ")
	if isSentenceWord(strings.TrimRight(first, ",:")) {
		return phrase.Capital(label)
	}
	return label
}

// putUnderApprovals moves the effects that directly follow their approval beneath it.
func putUnderApprovals(parent *model.Node) {
	var kept []*model.Node
	for _, n := range parent.Children {
		last := len(kept) - 1
		if last < 0 || !n.IsSentence || n.Effect == nil || !guards(kept[last], n.Effect) {
			kept = append(kept, n)
			continue
		}
		n.Parent = kept[last]
		kept[last].Children, kept[last].EndLine = append(kept[last].Children, n), n.EndLine
	}
	parent.Children = kept
}

func guards(n *model.Node, e *model.Effect) bool {
	isApproval := n.IsSentence && n.Control != nil && n.Control.Kind == model.Approval
	return isApproval && e.Gate != nil && e.Gate.Stop() == n.Control.Stop()
}

// WithCondition returns the label of a sentence that stands in no step.
func WithCondition(label, when string) string { return labelIn(&model.Node{}, label, when, true) }
