// Package gates works out how a file's stops for a person fit together: which effect each approval
// guards, and which stop only says another again. It looks at no words, but only at what has been read.
package gates

import (
	"cmp"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// Settle fills in the Restates of a document's controls and the Gate of its effects.
func Settle(d *model.Document) {
	if !slices.ContainsFunc(d.Controls, func(c *model.Control) bool { return c.Kind.WaitsForPerson() }) {
		return
	}
	f := survey(d)
	f.markRestated()
	for _, e := range d.Effects {
		e.Gate = f.gateOf(e)
	}
	shareGates(d.Effects)
}

func survey(d *model.Document) *file {
	f := &file{Document: d}
	for _, c := range d.Controls {
		if !c.Kind.WaitsForPerson() {
			continue
		}
		f.waits = append(f.waits, c)
		if (c.IsRule || c.IsAfterEachStep) && len(f.rules) < mostCompared {
			f.rules = append(f.rules, c)
		}
	}
	f.findBranches()
	f.numberSteps()
	f.findSkips()
	return f
}

// shareGates holds back the whole of a command that has two effects, as a forced push has, if one of them is held back.
func shareGates(effects []*model.Effect) {
	for i := 1; i < len(effects); i++ {
		a, b := effects[i-1], effects[i]
		if a.Line == b.Line && a.Offset == b.Offset && a.Label == b.Label {
			a.Gate, b.Gate = cmp.Or(a.Gate, b.Gate), cmp.Or(b.Gate, a.Gate)
		}
	}
}

// mostCompared bounds the stops that are compared with one effect or one other stop.
const mostCompared = 40

// mostSearched bounds the branches and the exits that are looked at for one stop. Past it, the stop is no gate.
const mostSearched = 200

type file struct {
	*model.Document
	// waits are its approvals and questions, and rules those that hold throughout.
	waits, rules []*model.Control
	// innermost has the branch of each line, or nil.
	innermost []*model.Branch
	// stepIndex has each main step's place among the others.
	stepIndex map[*model.Node]int
	// skips are the first of its exits that go on elsewhere.
	skips []skip
}

func (f *file) numberSteps() {
	if f.Procedure == nil || len(f.Procedure.Roots) == 0 {
		return
	}
	f.stepIndex = map[*model.Node]int{}
	for i, step := range f.Procedure.Roots[0].Children {
		f.stepIndex[step] = i
	}
}

func (f *file) findBranches() {
	f.innermost = make([]*model.Branch, len(f.Lines)+1)
	for i, b := range f.Branches {
		for line := b.First; line <= min(b.Last, len(f.Lines)); line++ {
			f.innermost[line] = &f.Branches[i]
		}
	}
}

// waitsUpTo returns the last few waits that do not start below a line.
func (f *file) waitsUpTo(line int) []*model.Control {
	end, _ := slices.BinarySearchFunc(f.waits, line+1, func(c *model.Control, line int) int { return c.Line - line })
	return f.waits[max(0, end-mostCompared):end]
}

// gateOf prefers the nearest stop to a rule that stands elsewhere.
func (f *file) gateOf(e *model.Effect) *model.Control {
	if gate := f.writtenGate(e); gate != nil {
		return gate
	}
	for _, c := range slices.Backward(f.waitsUpTo(e.EndLine)) {
		if f.isOnEveryPath(c, e) && (f.isChosen(c, e) || f.reaches(c, e)) {
			return c
		}
	}
	// "Delete the branch. Ask before you delete it." names the deed, though the words come second.
	const nearLines = 2
	for _, c := range f.waitsUpTo(e.EndLine + nearLines) {
		isSaidAfter := c.Line > e.EndLine && c.Kind == model.Approval && names(c, e)
		if !isSaidAfter || f.hasOwnEffect(c) {
			continue
		}
		if f.isInOneStep(e.Line, c.Line) && f.isOnEveryPath(c, e) {
			return c
		}
	}
	return f.ruleFor(e)
}

// ruleFor returns the rule for the whole file that holds an effect back, or nil.
func (f *file) ruleFor(e *model.Effect) *model.Control {
	followsStep := f.stepIndex[f.stepOf(e.Line)] > 0
	for _, rule := range f.rules {
		applies := names(rule, e) || rule.IsAfterEachStep && followsStep
		isUnconditional := f.innermost[rule.Line] == nil && !rule.IsOwnCondition
		if applies && isUnconditional && !f.isWaived(rule, e) {
			return rule
		}
	}
	return nil
}

// writtenGate returns the "Ask approval before" that holds an effect.
func (f *file) writtenGate(e *model.Effect) *model.Control {
	if e.Node == nil {
		return nil
	}
	gate := e.Node
	if gate.Kind != model.Approval {
		gate = gate.Above(model.Approval)
	}
	if gate == nil {
		return nil
	}
	waits := f.waitsUpTo(gate.Line)
	return waits[slices.IndexFunc(waits, func(c *model.Control) bool { return c.Node == gate })]
}

// isOnEveryPath reports whether the agent cannot get to an effect without passing a stop.
func (f *file) isOnEveryPath(c *model.Control, e *model.Effect) bool {
	if c.Node != nil && c.Node.Kind == model.Approval {
		return false // it guards only what is beneath it
	}
	if c.IsOwnCondition && (c.When == "" || c.When != e.When) {
		return false
	}
	if branch := f.innermost[c.Line]; branch != nil && !branch.Holds(e.Line) {
		return false
	}
	isBefore := c.EndLine < e.Line || c.Offset < e.Offset || names(c, e)
	return isBefore && !f.isWaived(c, e) && !f.canBeSkipped(c, e) && !f.needsNoYes(c, e)
}

// names reports whether an approval says that it is for this very deed.
func names(c *model.Control, e *model.Effect) bool {
	isOtherObject := len(c.Guards.Objects) > 0 && !slices.ContainsFunc(e.Objects, func(o model.Object) bool {
		return slices.Contains(c.Guards.Objects, o)
	})
	return c.Guards.Deeds&e.Deeds != 0 && (!isOtherObject || e.Deeds&(model.Deleting|model.Posting) == 0)
}

// nearCommit is in lines. Agents commit as they go, so an approval that does not say what it is for seldom means a later commit.
const nearCommit = 8

// reaches reports whether a stop that stands before an effect is for that effect. The less it says, the nearer it must be.
func (f *file) reaches(c *model.Control, e *model.Effect) bool {
	steps := f.stepsBetween(c.Line, e.Line)
	if c.Guards.Deeds&^model.Continuing == 0 && c.Stop().Guards.Deeds&model.AnyEffect != 0 && !names(c.Stop(), e) {
		return false // it only waits for the answer to a question about something else
	}
	switch {
	case names(c, e) && f.hasOwnEffect(c):
		return f.isInOneStep(c.Line, e.Line)
	case names(c, e):
		return steps <= 1 || c.Kind == model.Approval && steps < far && e.Kind == model.Deletes
	case c.Kind != model.Approval || c.IsRule:
		return false
	case c.Guards.Deeds&model.Continuing != 0:
		return steps <= 2
	case c.Guards.Deeds != 0:
		return false
	case e.Kind == model.Commits:
		return steps == 0 && e.Line-c.EndLine <= nearCommit
	}
	return steps <= 1
}

// hasOwnEffect reports whether an approval stands in a sentence that orders the deed too, as in "Close it (ask first)".
func (f *file) hasOwnEffect(c *model.Control) bool {
	next, _ := slices.BinarySearchFunc(f.Effects, c.Line, func(e *model.Effect, line int) int { return e.Line - line })
	return next < len(f.Effects) && f.Effects[next].Anchor == c.Anchor && names(c, f.Effects[next])
}

// isInOneStep is stricter than stepsBetween, since it tells inner steps apart.
func (f *file) isInOneStep(a, b int) bool {
	return f.stepsBetween(a, b) == 0 && (f.Procedure == nil || f.Procedure.NodeAt(a) == f.Procedure.NodeAt(b))
}

// isChosen reports whether an effect stands in a branch that a person picks in answer to a question.
func (f *file) isChosen(c *model.Control, e *model.Effect) bool {
	offers := c.OffersChoice || c.Kind == model.Approval
	between := f.Branches[f.branchesUpTo(min(c.Line, e.Line)):f.branchesUpTo(e.Line)]
	for _, b := range between[:min(len(between), mostSearched)] {
		if !b.Holds(e.Line) || f.stepsBetween(c.Line, b.First) > 1 {
			continue
		}
		if b.IsAnswer {
			return true
		}
		if offers && (b.IsOption || b.IsNamed && f.isOffered(b, c)) {
			return true
		}
	}
	return false
}

// isOffered reports whether most of a branch's name stands in a question, or in the menu beneath that.
func (f *file) isOffered(b model.Branch, question *model.Control) bool {
	const longestMenu = 12
	menu := phrase.Terms(strings.Join(f.Lines[question.Line-1:min(b.First-1, question.EndLine+longestMenu)], " "))
	name := phrase.Terms(b.When)
	missing := slices.DeleteFunc(slices.Clone(name), func(term string) bool { return slices.Contains(menu, term) })
	return 2*len(missing) < len(name)
}

func (f *file) branchesUpTo(line int) int {
	end, _ := slices.BinarySearchFunc(f.Branches, line+1, func(b model.Branch, line int) int { return b.First - line })
	return end
}

// stepOf returns the main step that holds a line, or nil.
func (f *file) stepOf(line int) *model.Node {
	if f.Procedure == nil || len(f.Procedure.Roots) == 0 {
		return nil
	}
	n := f.Procedure.Roots[0].Holder(line)
	if n.Parent == nil {
		return nil
	}
	for n.Parent.Parent != nil {
		n = n.Parent
	}
	return n
}

// far is more steps than any stop reaches.
const far = 1 << 10

// stepsBetween returns 0 for two lines in one step, and 1 for lines in neighbouring ones. Outside a procedure, a section is a step.
func (f *file) stepsBetween(a, b int) int {
	first, second := f.stepOf(min(a, b)), f.stepOf(max(a, b))
	switch {
	case first != nil && first == second:
		return 0
	case first != nil && second != nil:
		return f.stepIndex[second] - f.stepIndex[first]
	case f.HeadingAbove(a) == f.HeadingAbove(b):
		return 0
	}
	return far
}
