package judge

import (
	"cmp"
	"slices"

	. "btdoc/site/diff/verdict" //lint:ignore ST1001 The parts of a statement are this package's vocabulary.
	"btdoc/site/model"
)

// This file compares what has a name and settings of its own, such as a server.

func (c comparison) compareParts() {
	type identity struct{ noun, name string }
	earlier := map[identity][]model.Part{}
	for _, part := range c.old.Parts {
		earlier[identity{part.Noun, part.Name}] = append(earlier[identity{part.Noun, part.Name}], part)
	}
	take := func(like model.Part) (part *model.Part) {
		if queue := earlier[identity{like.Noun, like.Name}]; len(queue) > 0 {
			part, earlier[identity{like.Noun, like.Name}] = &queue[0], queue[1:]
		}
		return part
	}
	for _, now := range c.now.Parts {
		c.comparePart(take(now), &now)
	}
	for _, part := range c.old.Parts {
		if old := take(part); old != nil {
			c.comparePart(old, nil)
		}
	}
}

// comparePart takes two versions of a part, one of which may be nil. One that is switched off counts as not there.
func (c comparison) comparePart(old, now *model.Part) {
	part := cmp.Or(now, old)
	inner := comparison{File: c.File, isConfig: true, outer: c.old, owner: Say("{} {}", Words(part.Noun), Text(part.Name)), line: c.line}
	if c.owner != nil {
		inner.owner = inner.owner.Then(" of the {}", c.owner)
	}
	if now != nil {
		inner.now, inner.line = now.Settings, now.Line
	}
	wasOn, isOn := old != nil && !old.IsOff, now != nil && !now.IsOff
	if wasOn {
		inner.old = old.Settings
	}
	staysOn := isOn && (wasOn || part.IsBuiltIn)
	returnsToDefault := part.IsBuiltIn && wasOn && now == nil
	switch {
	case staysOn, returnsToDefault:
		inner.compare()
	case isOn && old != nil:
		c.runUnasked(now.Line, inner.does(Say("is switched on")))
		inner.compare()
	case isOn:
		told := len(c.Verdicts)
		inner.isNew, inner.now.Others = true, now.OtherKeys() // what it runs says more than its variables do
		inner.compare()
		if len(c.Verdicts) == told {
			c.note(now.Line, Say("A new {}{}", inner.owner, describedBy(now.Settings)))
		}
	case wasOn && now != nil:
		c.tighten(now.Line, inner.does(Say("is switched off")))
	case wasOn:
		c.note(c.line, inner.does(Say("is gone")))
	case old == nil:
		c.note(now.Line, Say("A new {} is switched off", inner.owner))
	case now == nil && !old.GrantsOrRuns():
		c.leaveUnjudged(c.line, inner.does(Say("is no longer switched off, and other settings may define it")))
	case now == nil:
		c.note(c.line, inner.does(Say("is gone. It was switched off")))
	case !isSame(old.Settings, now.Settings):
		c.note(now.Line, inner.does(Say("changed, and is still switched off")))
	}
}

func describedBy(s model.Settings) Statement {
	if at := slices.IndexFunc(s.Others, func(other model.Setting) bool { return other.Key == "description" }); at >= 0 {
		return Say(": {}", Passage(s.Others[at].Value.String()))
	}
	return nil
}

// isSame reports whether a comparison of two settings would have nothing to say.
func isSame(old, now model.Settings) bool {
	silent := &File{}
	comparison{File: silent, old: old, now: now}.compare()
	return len(silent.Verdicts) == 0
}
