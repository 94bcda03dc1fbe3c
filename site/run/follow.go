package run

import (
	"slices"

	"btdoc/site/model"
)

// This file decides which files a run enters, and at which hand-off.

// handOffsOf returns the hand-offs that lead to another file. What front matter offers a person afterwards is no part of the run.
func handOffsOf(d *model.Document) (handOffs []*model.Control) {
	for _, c := range d.Controls {
		if to := c.Target.Document; to != nil && to != d && !c.IsInFrontMatter {
			handOffs = append(handOffs, c)
		}
	}
	if handOffs == nil {
		return onlyImport(d)
	}
	return handOffs
}

// onlyImport returns a hand-off for a file that has nothing but one import of a file with a diagram.
func onlyImport(d *model.Document) []*model.Control {
	if len(d.Sections) != 1 || len(d.Sections[0].Blocks) != 1 || len(d.Mentions) != 1 {
		return nil
	}
	m := d.Mentions[0]
	target := d.Targets[m]
	isAllItSays := m.IsImport() && d.Sections[0].Blocks[0].Text == m.Text
	if !isAllItSays || !d.Type.IsInstruction() || target.Document == nil || target.Document.OwnTree == nil {
		return nil
	}
	quote := model.Quote{Text: m.Text, Line: m.Line, EndLine: m.Line}
	return []*model.Control{{Quote: quote, Kind: model.Delegate, Label: m.Text, Target: target}}
}

// A follower enters each file at the hand-off that is surest to be taken, and so puts the others off until those are done.
type follower struct {
	*Run
	link   func(path string) *model.Document
	putOff []way
}

func (f *follower) enter(v *Visit) {
	v.handOffs = handOffsOf(v.Document)
	v.pointsTo = v.onlyFileOfSteps()
	if v.pointsTo != nil {
		// Beside the steps, "then run /plan" says what a person may type afterwards.
		v.handOffs = slices.DeleteFunc(v.handOffs, func(c *model.Control) bool { return c.Target.Document.Type == model.Command })
	}
	f.visitOf[v.Document] = v
	f.byNeed = append(f.byNeed, v)
	for _, handOff := range v.handOffs {
		if v.isSure(handOff) {
			f.take(way{v, handOff})
		} else {
			f.putOff = append(f.putOff, way{v, handOff})
		}
	}
}

func (f *follower) take(w way) {
	to := w.handOff.Target.Document
	if f.visitOf[to] != nil || len(f.byNeed) == MostFiles {
		return
	}
	v := &Visit{From: w.from, Via: w.handOff, Continues: w.from.endsWith(w.handOff), depth: w.from.depth}
	if !v.Continues {
		v.depth++
	}
	if v.depth < deepest {
		v.Document = f.link(to.Path)
		f.enter(v)
	}
}

// onlyFileOfSteps returns the one file that a skill or a command without steps always follows, or nil.
// What else such a file says mostly sums that one up.
func (v *Visit) onlyFileOfSteps() (only *model.Document) {
	if v.Tree != nil || !v.Type.IsInstruction() {
		return nil
	}
	for _, c := range v.handOffs {
		to := c.Target.Document
		if to.Type.CanBeCalled() || hasCondition(c) {
			continue
		}
		if only != nil && only != to {
			return nil
		}
		only = to
	}
	return only
}

func hasCondition(c *model.Control) bool { return c.When != "" || c.IsOwnCondition }

// isSure reports whether a hand-off is an order on the main path, and neither has a condition nor only announces one.
func (v *Visit) isSure(c *model.Control) bool {
	switch {
	case hasCondition(c):
		return false
	case v.pointsTo != nil:
		return c.Target.Document == v.pointsTo
	}
	return !v.Tree.IsInferred() || c.Line >= v.Tree.Roots[0].Line
}

// endsWith reports whether a hand-off is the last thing that its file does. An agent always returns to its caller.
func (v *Visit) endsWith(c *model.Control) bool {
	to := c.Target.Document
	if !v.isSure(c) || to.Type == model.Agent || v.Tree.IsWritten() {
		return false
	}
	if to == v.pointsTo {
		return true
	}
	// Without steps to say their order, several hand-offs may as well be alternatives.
	after := model.LineRange{First: c.Line, Last: len(v.Lines)}
	compared := model.LineRange{First: 1, Last: len(v.Lines)}
	if v.Tree != nil {
		steps := v.OwnTree.Roots[0].Children
		last := steps[len(steps)-1]
		if c.Line < last.Line || last.IsMode {
			return false
		}
		if c.Line <= last.EndLine {
			after.Last = last.EndLine // the sections below the steps only say more about them
		}
		compared = after
	}
	isOtherWork := func(other *model.Control) bool {
		return compared.Holds(other.Line) && other.Target.Document != to && v.isSure(other)
	}
	isLaterWait := func(wait *model.Control) bool { return wait.Line > c.EndLine && after.Holds(wait.Line) && !wait.IsRule }
	isLaterEffect := func(e *model.Effect) bool { return e.Line > c.EndLine && after.Holds(e.Line) }
	return !slices.ContainsFunc(v.handOffs, isOtherWork) &&
		!slices.ContainsFunc(v.Waits(), isLaterWait) && !slices.ContainsFunc(v.Effects, isLaterEffect)
}
