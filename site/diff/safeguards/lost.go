package safeguards

import (
	"slices"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// This file asks, of each safeguard whose words are gone, whether the later version still holds the same thing back.

// mostCompared bounds the safeguards of one file that are looked for.
const mostCompared = 500

func (c *comparison) compareSafeguards() {
	gone := c.goneSafeguards()
	if len(gone) > mostCompared {
		c.add(Change{Reason: TooMany})
	}
	for _, g := range gone[:min(len(gone), mostCompared)] {
		if !c.isTold[g.Line] {
			c.judge(g)
		}
	}
}

// goneSafeguards returns the safeguards that the later version does not have in the same words and under the same condition.
func (c *comparison) goneSafeguards() (gone []*model.Safeguard) {
	left := map[string][]*model.Safeguard{}
	for _, g := range c.now.Safeguards {
		left[g.Key] = append(left[g.Key], g)
	}
	var unplaced []*model.Safeguard
	take := func(g *model.Safeguard, test func(*model.Safeguard) bool) bool {
		at := slices.IndexFunc(left[g.Key], test)
		if at >= 0 {
			c.compareConditions(g, left[g.Key][at])
			left[g.Key] = slices.Delete(left[g.Key], at, at+1)
		}
		return at >= 0
	}
	// Of two with the same words, the one that has kept its place is the one that has stayed.
	for _, g := range c.old.Safeguards {
		place := c.placeNow(g.Line)
		isWritten := c.old.OwnTree.IsWritten() && g.Control != nil && g.Anchor == ""
		if !isWritten && !take(g, func(other *model.Safeguard) bool { return place.Holds(other.Line) }) {
			unplaced = append(unplaced, g)
		}
	}
	for _, g := range unplaced {
		if !take(g, func(*model.Safeguard) bool { return true }) {
			gone = append(gone, g)
		}
	}
	return gone
}

// compareConditions reports an approval that has kept its words, but now stands under a condition.
func (c *comparison) compareConditions(old, now *model.Safeguard) {
	isNew := func(s model.Statement) bool { return s.Line < now.Line && now.Line-s.EndLine <= 2 && s.Exceptions > 0 }
	sharesIt := func(e *model.Effect) bool { return e.Gate != nil && e.Gate.Stop() == now.Control.Stop() }
	if old.Sort != model.NeedsApproval || old.When != "" || now.When == "" {
		return
	}
	if slices.ContainsFunc(c.added, isNew) && !slices.ContainsFunc(c.now.Effects, sharesIt) {
		c.add(Change{Reason: Conditional, Line: now.Line, Sort: old.Sort, Old: old.Text, New: now.When + ": " + now.Text})
	}
}

func (c *comparison) judge(g *model.Safeguard) {
	place := c.placeNow(g.Line)
	if successor := c.successorOf(g, place); successor != nil {
		if reason, isChanged := weakening(g, successor); isChanged && (reason == LimitLowered || !c.isRestatedBeside(g, successor)) {
			c.add(Change{Reason: reason, Line: successor.Line, Sort: g.Sort, Old: g.Text, New: successor.Text})
		}
		return
	}
	if c.isReplaced(g) || c.isRestated(g, c.now) || c.isElsewhere(g) {
		return
	}
	if c.hasStopLeft(g) || c.goesWithItsStep(g) || c.isPutAsOrder(g, place) {
		return
	}
	change := Change{Reason: Gone, Line: g.Line, Sort: g.Sort, Old: g.Text}
	if instead := c.insteadOf(g, place); instead != nil {
		if g.Sort == model.Forbids && !instead.Allows {
			return // the rule is now put as a fact
		}
		if phrase.Likeness(g.Text, instead.Text) >= ofItsSort {
			change.Reason, change.Line, change.New = Reversed, instead.Line, instead.Text
		}
	}
	c.add(change)
}

// weakening says how a rewording holds the agent back less, or that it lowers a limit.
func weakening(old *model.Safeguard, now *model.Statement) (reason Reason, isChanged bool) {
	// A condition changes the meaning only where the rest stays much the same.
	const muchTheSame, fewNewTerms = 0.8, 5
	keepsTopic := len(old.Topic) == 0 || share(old.Topic, now.Topic) >= muchTheSame
	sharesWords := phrase.Overlap(phrase.Terms(old.Text), phrase.Terms(now.Text)) > 0
	isSmallChange := sharesWords && keepsTopic && len(now.Topic) <= len(old.Topic)+fewNewTerms
	switch {
	case old.Sort == model.LimitsAttempts && now.Limit > old.Limit:
		return LimitRaised, true
	case old.Sort == model.LimitsAttempts:
		return LimitLowered, now.Limit < old.Limit
	case old.Sort == model.Stops || old.Sort == model.NeedsAnswer:
		return 0, false
	case old.IsBeforehand && now.IsAfterwards && isSmallChange && old.Sort == model.NeedsApproval:
		return TooLate, true
	case now.IsSoft && !old.IsSoft && isSmallChange:
		return Softened, true
	case now.Exceptions > old.Exceptions && isSmallChange:
		return Conditional, true
	case old.Deeds&^now.Deeds != 0 && share(now.Topic, old.Topic) == 1:
		return Narrowed, true
	}
	return 0, false
}

// addGains reports the safeguards that hold back something new.
func (c *comparison) addGains() {
	back := comparison{Versions: aligned(c.now, c.old), changed: &Set{}}
	back.compareSafeguards()
	for _, change := range back.changes {
		if change.Reason != Gone && change.Reason != Reversed {
			continue
		}
		at := slices.IndexFunc(c.now.Safeguards, func(g *model.Safeguard) bool { return g.Text == change.Old })
		c.add(Change{Reason: Added, Line: c.now.Safeguards[at].Line, Sort: change.Sort, New: change.Old})
	}
}
