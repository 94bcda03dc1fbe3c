package gates

import (
	"slices"

	"btdoc/site/model"
)

// This file answers for the effects of other files, which a file brings about by handing work to them.

// Paths knows the ways through one file.
type Paths struct{ f *file }

// Through surveys a document whose own gates are settled.
func Through(d *model.Document) Paths { return Paths{survey(d)} }

// at returns another file's effect as if it stood where a hand-off does.
func (p Paths) at(handOff *model.Control, e *model.Effect) *model.Effect {
	moved := *e
	moved.Quote, moved.When, moved.Node = handOff.Quote, handOff.When, nil
	if p.f.OwnTree.IsWritten() {
		moved.Node = p.f.OwnTree.NodeAt(handOff.Line)
	}
	return &moved
}

// GateBefore returns the approval that holds a hand-off back, for the sake of an effect that it leads to, or nil.
func (p Paths) GateBefore(handOff *model.Control, e *model.Effect) *model.Control {
	return p.f.gateOf(p.at(handOff, e))
}

// GateAtEnd returns the approval with which every path through the file ends, if that is for an effect that comes next, or nil.
func (p Paths) GateAtEnd(e *model.Effect) *model.Control {
	end := len(p.f.Lines)
	if p.f.Procedure.IsInferred() {
		end = p.f.Procedure.Roots[0].EndLine
	}
	next := p.at(&model.Control{Quote: model.Quote{Line: end, EndLine: end, Offset: len(p.f.Lines[end-1])}}, e)
	next.Node = nil
	for _, c := range slices.Backward(p.f.waitsUpTo(end)) {
		isForAllPaths := p.f.innermost[c.Line] == nil && !c.IsRule && !p.f.mayLeaveBefore(c.Line)
		if isForAllPaths && p.f.isOnEveryPath(c, next) && p.f.reaches(c, next) {
			return c
		}
	}
	return nil
}

// mayLeaveBefore reports whether an exit above a line may end the file's steps, after which its caller would go on.
func (f *file) mayLeaveBefore(line int) bool {
	leaves := func(c *model.Control) bool {
		return c.Line < line && (c.Kind == model.Check || c.Kind.Loops() && c.Jump.Number == "")
	}
	return slices.ContainsFunc(f.Controls, leaves)
}

// Passes reports whether the agent passes a hand-off shortly before a later place, on every path that leads there.
func (p Paths) Passes(handOff, later *model.Control) bool {
	if handOff.When != "" || handOff.IsOwnCondition || !p.f.areInTurn(handOff.Line, later.Line) {
		return false
	}
	qualifies := func(c *model.Control) bool {
		return (c.Kind == model.Check || c.Kind == model.Parallel) && p.f.stepsBetween(c.Line, handOff.Line) == 0
	}
	if slices.ContainsFunc(p.f.Controls, qualifies) {
		return false
	}
	return p.f.isOnEveryPath(handOff, p.at(later, &model.Effect{})) && p.f.stepsBetween(handOff.Line, later.Line) <= 1
}

// areInTurn reports whether the file plainly has one line done after another: in two of its steps, or in two paragraphs.
// The items of a list and the rows of a table may as well be alternatives.
func (f *file) areInTurn(first, second int) bool {
	if f.OwnTree.IsWritten() {
		n := f.OwnTree.NodeAt(first)
		return n != nil && n.Parent != nil && n.Parent.Kind == model.Sequence && n.Parent.EndLine >= second
	}
	if step := f.stepOf(first); step != nil {
		return !step.IsMode && f.stepsBetween(first, second) == 1 && f.isPlainText(first, step)
	}
	return f.isPlainText(first, nil) && f.isPlainText(second, nil)
}

// isPlainText reports whether a line is a step's own first, or lies in a paragraph outside any list.
func (f *file) isPlainText(line int, step *model.Node) bool {
	for _, s := range f.Sections {
		for _, b := range s.Blocks {
			if b.Line <= line && line <= b.EndLine {
				return b.Kind == model.Paragraph || step != nil && b.Line == step.Line && b.Kind != model.TableRow
			}
		}
	}
	return step != nil && line == step.Line
}

// IsEarly reports whether a line lies in the first few steps, which is as far as an approval reaches that names no deed.
func (p Paths) IsEarly(line int) bool {
	const earlySteps = 3
	if step := p.f.stepOf(line); step != nil {
		return p.f.stepIndex[step] < earlySteps
	}
	return p.f.Procedure == nil || len(p.f.Procedure.Roots) == 0 || len(p.f.stepIndex) <= earlySteps
}

// IsFor reports whether an approval says that it is for an effect's very deed.
func IsFor(approval *model.Control, e *model.Effect) bool { return names(approval, e) }
