package run

import (
	"slices"

	"btdoc/site/model"
	"btdoc/site/read/gates"
)

// A gatekeeper finds the approvals that hold back effects in other files. It pairs the two only where the text leaves no doubt.
type gatekeeper struct {
	run   *Run
	paths map[*Visit]gates.Paths
	// hasWaits spares a run without any the search.
	hasWaits bool
	// isAsked has the visits whose ways are being looked at.
	isAsked map[*Visit]bool
	// budget is how many more hand-offs may be looked at for the effect in hand.
	budget int
}

const mostWaysForEffect = 100

func newGatekeeper(r *Run) *gatekeeper {
	hasWaits := slices.ContainsFunc(r.byNeed, func(v *Visit) bool { return len(v.Waits()) > 0 })
	return &gatekeeper{run: r, paths: map[*Visit]gates.Paths{}, isAsked: map[*Visit]bool{}, hasWaits: hasWaits}
}

func (g *gatekeeper) through(v *Visit) gates.Paths {
	paths, isKnown := g.paths[v]
	if !isKnown {
		paths = gates.Through(v.Document)
		g.paths[v] = paths
	}
	return paths
}

// gateOf returns an effect's own gate, or else one from the files that lead to it or that run just before it.
func (g *gatekeeper) gateOf(v *Visit, e *model.Effect) Wait {
	if e.Gate != nil {
		return Wait{e.Gate.Stop(), v.Document}
	}
	if !g.hasWaits || len(v.Waivers) > 0 {
		return Wait{}
	}
	g.budget = mostWaysForEffect
	place := &model.Control{Quote: e.Quote, When: e.When}
	if gate := g.gateInFileBefore(v, place, e, true); gate.Control != nil {
		return gate
	}
	if gate := g.gateOnEveryWay(v, e, g.through(v).IsEarly(e.Line)); gate != roundAgain {
		return gate
	}
	return Wait{}
}

// gateOnEveryWay needs an approval before each hand-off to a visit, and returns that of the first.
// isNear says that the effect follows so soon that an approval may be for it without saying so.
func (g *gatekeeper) gateOnEveryWay(v *Visit, e *model.Effect, isNear bool) Wait {
	if v.From == nil || len(v.Waivers) > 0 {
		return Wait{}
	}
	if g.isAsked[v] {
		return roundAgain
	}
	g.isAsked[v] = true
	defer delete(g.isAsked, v)
	first := roundAgain
	for _, w := range v.ways {
		if g.budget--; g.budget < 0 {
			return Wait{}
		}
		gate := g.gateOn(w, e, isNear)
		// An agent has a context of its own, and a skill may have, in which its caller's rules are not seen.
		if gate.Control == nil || gate.IsRule && v.Type.CanBeCalled() {
			return Wait{}
		}
		if gate != roundAgain && (first == roundAgain || w.handOff == v.Via) {
			first = gate
		}
	}
	return first
}

// roundAgain stands for a way that only comes from the file to which it leads, and so gets past nothing.
var roundAgain = Wait{Control: &model.Control{}}

func (g *gatekeeper) gateOn(w way, e *model.Effect, isNear bool) Wait {
	if gate := g.through(w.from).GateBefore(w.handOff, e); gate != nil && mayBeFor(gate, e, isNear) {
		return Wait{gate.Stop(), w.from.Document}
	}
	if gate := g.gateInFileBefore(w.from, w.handOff, e, isNear); gate.Control != nil {
		return gate
	}
	onlyPoints := w.from.pointsTo != nil
	return g.gateOnEveryWay(w.from, e, isNear && onlyPoints)
}

// gateInFileBefore returns the approval that ends the file which a visit follows just before it gets to a place.
func (g *gatekeeper) gateInFileBefore(v *Visit, place *model.Control, e *model.Effect, isNear bool) Wait {
	after := slices.IndexFunc(v.handOffs, func(c *model.Control) bool { return c.Line >= place.Line })
	if after < 0 {
		after = len(v.handOffs)
	}
	if after == 0 {
		return Wait{}
	}
	handOff := v.handOffs[after-1]
	before := g.run.visitOf[handOff.Target.Document]
	if before == nil || before.Type == model.Agent || !g.through(v).Passes(handOff, place) {
		return Wait{}
	}
	if gate := g.through(before).GateAtEnd(e); gate != nil && mayBeFor(gate, e, isNear) {
		return Wait{gate.Stop(), before.Document}
	}
	return Wait{}
}

// mayBeFor reports whether an approval in another file is for an effect. A written "Ask approval before" is for all beneath it.
func mayBeFor(gate *model.Control, e *model.Effect, isNear bool) bool {
	isWritten := gate.Node != nil && gate.Node.Kind == model.Approval
	return isWritten || gates.IsFor(gate, e) || isNear && e.Kind != model.Commits
}
