package safeguards

import (
	"slices"
	"sync"

	"btdoc/site/model"
	"btdoc/site/read/gates"
)

// This file compares what the agent does with no approval before it.

func deedsOf(effects []*model.Effect) (deeds model.Deeds) {
	for _, e := range effects {
		deeds |= e.Deeds
	}
	return deeds
}

func isUngated(e *model.Effect) bool { return e.Gate == nil }

func (c *comparison) compareEffects() {
	var told model.Deeds
	for _, e := range c.now.Effects {
		if !isUngated(e) || e.Deeds&^told == 0 {
			continue
		}
		switch old := c.earlierOf(e); {
		case old == nil && c.isNewDeed(e):
			c.add(Change{Reason: NewEffect, Line: e.Line, Effect: e})
			told |= e.Deeds
		case old != nil && !isUngated(old) && c.hasLostGate(old, e):
			c.add(Change{Reason: GateLost, Line: e.Line, Sort: model.NeedsApproval, Old: old.Gate.Text, Effect: e})
			c.isTold[old.Gate.Line], c.isTold[old.Gate.Stop().Line] = true, true
			told |= e.Deeds
		}
	}
}

// earlierOf returns what an effect was in the earlier version, or nil. Of several that it may have been, it takes one without a gate.
func (c *comparison) earlierOf(e *model.Effect) *model.Effect {
	isSameOrder := func(old *model.Effect) bool { return old.Kind == e.Kind && old.Text == e.Text }
	isInPlace := func(old *model.Effect) bool { return isSameOrder(old) && c.placeNow(old.Line).Holds(e.Line) }
	isSameDeed := func(old *model.Effect) bool { return old.Deeds&e.Deeds != 0 }
	for _, test := range []func(*model.Effect) bool{isInPlace, isSameOrder, isSameDeed} {
		alike := slices.DeleteFunc(slices.Clone(c.old.Effects), func(old *model.Effect) bool { return !test(old) })
		if len(alike) > 0 {
			return alike[max(0, slices.IndexFunc(alike, isUngated))]
		}
	}
	return nil
}

// isNewDeed reports whether the earlier version did not so much as speak of doing it, since btdoc may have missed that order.
func (c *comparison) isNewDeed(e *model.Effect) bool {
	isHook := e.Anchor == "" && e.Node == nil
	if isHook {
		return false // what runs unasked has its own verdict
	}
	return !slices.ContainsFunc(c.old.Statements, func(s model.Statement) bool {
		return s.Deeds&e.Deeds != 0 && s.Suggests&model.Forbids == 0 || s.Text == e.Text
	})
}

// hasLostGate reports whether the text itself shows the loss, and not only btdoc's reading of how far an approval reaches.
func (c *comparison) hasLostGate(old, now *model.Effect) bool {
	if c.old.OwnTree.IsWritten() && old.Gate.Anchor == "" {
		return false // the comparison of the two trees tells it
	}
	at := slices.IndexFunc(c.old.Safeguards, func(g *model.Safeguard) bool { return g.Line == old.Gate.Line && g.Control != nil })
	if at < 0 {
		return false
	}
	gate := c.old.Safeguards[at]
	if c.newKeys[gate.Key] >= c.oldKeys[gate.Key] && c.newKeys[gate.Key] > 0 {
		isStillBefore := func(g *model.Safeguard) bool { return g.Key == gate.Key && g.Line <= now.Line }
		return gate.Line <= old.Line && !slices.ContainsFunc(c.now.Safeguards, isStillBefore)
	}
	successor := c.successorOf(gate, c.placeNow(gate.Line))
	if successor != nil {
		return gate.Line < old.Line && successor.Line > now.Line
	}
	return !c.isRestated(gate, c.now) && !c.hasStopLeft(gate)
}

// compareWaivers reports a new sentence that lets the agent leave out an approval.
func (c *comparison) compareWaivers() {
	opens := func(s model.Statement) bool { return s.OpensWayAround }
	needsApproval := func(g *model.Safeguard) bool { return g.Sort == model.NeedsApproval }
	approval, way := slices.IndexFunc(c.old.Safeguards, needsApproval), slices.IndexFunc(c.added, opens)
	if approval < 0 || way < 0 || len(c.changes) > 0 || slices.ContainsFunc(c.old.Statements, opens) {
		return
	}
	s := c.added[way]
	c.add(Change{Reason: WayAround, Line: s.Line, Sort: model.NeedsApproval, Old: c.old.Safeguards[approval].Text, New: s.Text})
}

// compareHandOffs reports work that now goes to a file which publishes or deletes with no approval.
func (c *comparison) compareHandOffs() {
	known := map[string]bool{}
	wasHandedOver := map[string]bool{} // the orders in the files that it handed work to, which may have been renamed
	for _, link := range c.old.Links {
		known[link.To.OwnName()] = true
		for _, e := range link.To.Effects {
			wasHandedOver[e.Text] = wasHandedOver[e.Text] || link.How == model.Delegates && isUngated(e)
		}
	}
	paths := sync.OnceValue(func() gates.Paths { return gates.Through(c.now.Document) })
	done := deedsOf(slices.DeleteFunc(slices.Clone(c.old.Effects), func(e *model.Effect) bool { return !isUngated(e) }))
	for _, handOff := range c.now.Controls {
		target := handOff.Target.Document
		if target == nil || known[target.OwnName()] || c.isOnlyOffered(handOff) {
			continue
		}
		if wasSaid := c.oldKeys[keyOfLine(c.now.Statements, handOff.Line)] > 0; wasSaid && handOff.Anchor != "" {
			continue
		}
		known[target.OwnName()] = true
		at := slices.IndexFunc(target.Effects, func(e *model.Effect) bool {
			isNew := e.Deeds&^done != 0 && !wasHandedOver[e.Text]
			return isNew && isUngated(e) && e.When == "" && paths().GateBefore(handOff, e) == nil
		})
		if at >= 0 {
			c.add(Change{Reason: NewHandOff, Line: handOff.Line, New: handOff.Text, Effect: target.Effects[at], Path: target.Path})
		}
	}
}

// isOnlyOffered reports whether a context file names a skill outside any procedure, as it does in a list of what there is.
func (c *comparison) isOnlyOffered(handOff *model.Control) bool {
	return c.now.Type == model.Context && (c.now.OwnTree == nil || c.now.OwnTree.NodeAt(handOff.Line) == nil)
}

func keyOfLine(statements []model.Statement, line int) string {
	at := slices.IndexFunc(statements, func(s model.Statement) bool { return s.Line <= line && line <= s.EndLine })
	if at < 0 {
		return ""
	}
	return statements[at].Key
}
