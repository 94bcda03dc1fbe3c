package gates

import (
	"slices"

	"btdoc/site/model"
)

// This file finds the ways around a stop: an exit that leads past it, leave to go on unasked, and work that is done after a no.

// A skip is an exit that leaves some work out.
type skip struct {
	line int
	// from is the main step that holds it, and to the step that it names. Either may be nil.
	from, to *model.Node
	// isUnplaced says that it names a step which btdoc cannot find.
	isUnplaced bool
	// isOfOwnStep says that it leaves out the whole of from.
	isOfOwnStep bool
}

func (f *file) findSkips() {
	for _, c := range f.Controls {
		if c.Kind == model.Check && !c.Halts && len(f.skips) < mostSearched {
			to := f.Procedure.StepNamed(c.Jump, c.Line)
			f.skips = append(f.skips, skip{c.Line, f.stepOf(c.Line), to, to == nil && c.Jump.Number != "", c.SkipsOwnStep})
		}
	}
}

// needsNoYes reports whether an effect follows on a stop even when the person does not say yes there.
func (f *file) needsNoYes(c *model.Control, e *model.Effect) bool {
	isAskedAgain := func(lines model.LineRange) bool {
		return c.Line > lines.First || c.Anchor != "" && c.Anchor == e.Anchor
	}
	return slices.ContainsFunc(f.WithoutYes[:min(len(f.WithoutYes), mostSearched)], func(lines model.LineRange) bool {
		return lines.Holds(e.Line) && !isAskedAgain(lines)
	})
}

// isWaived reports whether the file says, near the effect or for all its steps, that the asking may be left out.
func (f *file) isWaived(c *model.Control, e *model.Effect) bool {
	return slices.ContainsFunc(f.Waivers[:min(len(f.Waivers), mostCompared)], func(line int) bool {
		return f.stepOf(line) == nil || f.stepsBetween(line, c.Line) == 0 || f.stepsBetween(line, e.Line) == 0
	})
}

// canBeSkipped reports whether an exit leads past a stop, and not past the effect as well.
func (f *file) canBeSkipped(c *model.Control, e *model.Effect) bool {
	step := f.stepOf(c.Line)
	isInOtherStep := step != nil && f.stepOf(e.Line) != step
	for _, s := range f.skips {
		if s.isOfOwnStep && s.from == step && isInOtherStep {
			return true // wherever in the step that is said
		}
		if s.line > c.Line {
			continue
		}
		landsBetween := s.to != nil && s.to.Line > c.Line && s.to.Line <= e.Line
		leavesStep := s.to == nil && s.from == step
		mayLandBetween := s.isUnplaced && step == nil && f.stepsBetween(s.line, c.Line) == 0
		if landsBetween || mayLandBetween || leavesStep && isInOtherStep {
			return true
		}
	}
	return len(f.skips) == mostSearched // one that was not kept may lead past it
}
