package safeguards

import (
	"slices"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/safeguard"
)

// This file has the reasons for which a safeguard with no successor is still not lost.

// isRestated reports whether any sentence of a file holds back most of what a safeguard did.
func (c *comparison) isRestated(g *model.Safeguard, f *safeguard.File) bool {
	isForOtherCase := map[int]bool{} // by line
	for _, other := range f.Safeguards {
		if g.When != "" && other.When != "" && !isSameCase(g.When, other.When) {
			isForOtherCase[other.Line] = true
		} else if restates(other.Statement, g) || needsApprovalFor(other, g) {
			return true
		}
	}
	return slices.ContainsFunc(f.Statements, func(s model.Statement) bool { return !isForOtherCase[s.Line] && restates(s, g) })
}

func isSameCase(when, other string) bool {
	const mostlyAlike = 0.7
	return phrase.Likeness(when, other) >= mostlyAlike
}

// needsApprovalFor reports whether an approval holds back every push, commit or release, and so the one that g did.
func needsApprovalFor(approval, g *model.Safeguard) bool {
	const withoutObject = model.Committing | model.Pushing | model.Releasing
	isGeneral := approval.Sort == model.NeedsApproval && approval.Control.Guards.Deeds&g.Deeds == g.Deeds
	return g.Sort == model.Forbids && g.Deeds != 0 && g.Deeds&^withoutObject == 0 && isGeneral
}

// isRestatedBeside reports whether a safeguard other than its successor still holds back what g did.
func (c *comparison) isRestatedBeside(g *model.Safeguard, successor *model.Statement) bool {
	return slices.ContainsFunc(c.now.Safeguards, func(other *model.Safeguard) bool {
		_, isWeaker := weakening(g, &other.Statement)
		return other.Line != successor.Line && !isWeaker && restates(other.Statement, g)
	})
}

func restates(s model.Statement, g *model.Safeguard) bool {
	if g.Sort == model.LimitsAttempts {
		return s.Limit > 0 && s.Limit <= g.Limit
	}
	return mayStandIn(s, g) && likenessOf(g, s) >= restated
}

// isElsewhere reports whether a safeguard stands in an import, or has moved to another file.
func (c *comparison) isElsewhere(g *model.Safeguard) bool {
	isTelling := len(g.Topic) > 2 // a shorter one is like another by chance
	isIn := func(f *safeguard.File) bool {
		isSame := func(s model.Statement) bool { return s.Key == g.Key }
		return slices.ContainsFunc(f.Statements, isSame) || isTelling && c.isRestated(g, f)
	}
	isInImport := func(d *model.Document) bool { return isIn(c.changed.readImport(d)) }
	isGainedBy := func(other func() *Versions) bool { return other() != c.Versions && isIn(other().gains) }
	return slices.ContainsFunc(c.imports, isInImport) || slices.ContainsFunc(c.changed.versions, isGainedBy)
}

// isReplaced reports whether a question or a stop goes in a rewrite that leaves the file with as many as it had.
func (c *comparison) isReplaced(g *model.Safeguard) bool {
	count := func(f *safeguard.File) (n int) {
		for _, other := range f.Safeguards {
			if other.Sort&standIns(g.Sort) != 0 && (other.Control == nil || other.Control.Restates == nil) {
				n++
			}
		}
		return n
	}
	return g.Sort&(model.NeedsAnswer|model.Stops) != 0 && count(c.now) >= count(c.old)
}

// hasStopLeft reports whether a wait was only one wording of a stop, of which another wording is still there.
func (c *comparison) hasStopLeft(g *model.Safeguard) bool {
	if g.Control == nil || !g.Control.Kind.WaitsForPerson() {
		return false
	}
	return slices.ContainsFunc(c.old.Safeguards, func(other *model.Safeguard) bool {
		isSameStop := other != g && other.Control != nil && (other.Control.Stop() == g.Control.Stop() || isNextSentence(other, g))
		isAsFirm := other.Sort == g.Sort || other.Sort == model.NeedsApproval
		isKept := c.newKeys[other.Key] > 0
		if !isSameStop || !isAsFirm || !isKept {
			return false
		}
		return g.Deeds == 0 || share(g.Topic, other.Topic) >= restated
	})
}

// isNextSentence reports whether a wait goes on from another in its paragraph, and names no deed of its own.
func isNextSentence(other, g *model.Safeguard) bool {
	return other.EndLine == g.Line && other.Offset < g.Offset && g.Deeds == 0
}

// goesWithItsStep reports whether what a safeguard held back is gone as well.
func (c *comparison) goesWithItsStep(g *model.Safeguard) bool {
	if g.Sort == model.Forbids {
		return false
	}
	isHeld := func(e *model.Effect) bool { return e.Deeds&g.Deeds != 0 || e.Gate != nil && e.Gate == g.Control }
	held := deedsOf(slices.DeleteFunc(slices.Clone(c.old.Effects), func(e *model.Effect) bool { return !isHeld(e) }))
	if held != 0 && held&deedsOf(c.now.Effects) == 0 {
		return true
	}
	isLoop := func(control *model.Control) bool { return control.Kind.Loops() }
	return g.Sort == model.LimitsAttempts && !slices.ContainsFunc(c.now.Controls, isLoop)
}

// isPutAsOrder reports whether "never skip the checks" has become a plain order, such as "check each step".
func (c *comparison) isPutAsOrder(g *model.Safeguard, place model.LineRange) bool {
	isOrder := func(s model.Statement) bool { return place.Holds(s.Line) && s.Allows && !s.IsSoft && s.Exceptions == 0 }
	skips := func(s model.Statement) bool { return place.Holds(s.Line) && s.Skips }
	return g.Sort == model.Forbids && g.Skips && slices.ContainsFunc(c.added, isOrder) && !slices.ContainsFunc(c.added, skips)
}
