package gates

import (
	"slices"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// alike is the share of their words that two sentences have in common if one only repeats the other.
const alike = 0.5

// markRestated finds the waits that are no stop of their own.
func (f *file) markRestated() {
	var inSteps []*model.Control
	for i, c := range f.waits {
		if f.stepOf(c.Line) != nil && len(inSteps) < mostCompared {
			inSteps = append(inSteps, c)
		}
		if i > 0 && f.isSameStop(f.waits[i-1], c) {
			c.Restates = stopOf(f.waits[i-1])
		}
	}
	// A principle or a summary outside the steps mostly repeats one of them.
	for _, c := range f.waits {
		if f.stepOf(c.Line) != nil || c.Restates != nil || c.Guards.Deeds&model.AnyEffect != 0 {
			continue
		}
		isAlike := func(other *model.Control) bool {
			isSummary := c.Line < f.Procedure.Roots[0].Line && !f.Procedure.IsPart && f.HeadingAbove(c.Line).Level <= 1
			isGeneral := c.When == "" && (c.IsRule || c.OnlyWaits || isSummary)
			return isGeneral && c.Kind == other.Kind || phrase.Likeness(c.Label, other.Label) >= alike
		}
		if at := slices.IndexFunc(inSteps, isAlike); at >= 0 && stopOf(inSteps[at]) != c {
			c.Restates = stopOf(inSteps[at])
		}
	}
	for _, c := range f.waits {
		if c.Restates != nil {
			c.Restates = stopOf(c.Restates)
		}
	}
	f.preferApprovals()
}

func stopOf(c *model.Control) *model.Control {
	for c.Restates != nil {
		c = c.Restates
	}
	return c
}

// isSameStop reports whether a wait only goes on with the one before it.
func (f *file) isSameStop(before, c *model.Control) bool {
	const farthestReminder = 2 // steps
	remindsOfApproval := c.IsReminder && c.Kind == model.Approval && stopOf(before).Kind == model.Approval
	if remindsOfApproval && f.stepsBetween(before.Line, c.Line) <= farthestReminder {
		return true
	}
	if c.Node != nil || f.stepsBetween(before.Line, c.Line) != 0 || f.hasEffectBetween(before, c) {
		return false
	}
	if f.innermost[before.Line] != f.innermost[c.Line] && f.innermost[before.Line] != nil {
		return false
	}
	guardsOther := c.Guards.Deeds != 0 && before.Guards.Deeds != 0 && c.Guards.Deeds&before.Guards.Deeds == 0
	followsAtOnce := c.FollowsWait && c.When == before.When
	isSameKind := c.Kind == before.Kind
	switch {
	case guardsOther:
		return false
	case followsAtOnce && before.Kind == model.Approval && c.IsReminder:
		return true // the words in which to ask for it
	case c.OnlyWaits && !c.IsOwnCondition && (c.FollowsWait || isSameKind):
		return true // the wait for its answer
	case phrase.Likeness(before.Label, c.Label) >= alike:
		return true
	}
	asksNothingNew := before.OnlyWaits || c.IsRule && before.IsRule || c.Kind == model.Approval
	return followsAtOnce && isSameKind && asksNothingNew
}

func (f *file) hasEffectBetween(a, b *model.Control) bool {
	next, _ := slices.BinarySearchFunc(f.Effects, a.EndLine+1, func(e *model.Effect, line int) int { return e.Line - line })
	return next < len(f.Effects) && f.Effects[next].Line < b.Line
}

// preferApprovals lets the approval stand for a stop that the file first words as a question.
func (f *file) preferApprovals() {
	better := map[*model.Control]*model.Control{}
	for _, c := range f.waits {
		first := c.Restates
		restatesQuestion := first != nil && first.Kind == model.Ask && c.Kind == model.Approval
		if restatesQuestion && better[first] == nil && f.stepsBetween(first.Line, c.Line) == 0 {
			better[first] = c
		}
	}
	for _, c := range f.waits {
		if approval := better[c]; approval != nil {
			c.Restates = approval
		} else if approval := better[c.Restates]; approval == c {
			c.Restates = nil
		} else if approval != nil {
			c.Restates = approval
		}
	}
}
