// Package run follows hand-offs from file to file, and says what the whole of the work waits for, does and costs.
package run

import (
	"slices"

	"btdoc/site/model"
)

// Bounds on one run. Hand-offs past them are shown, and not followed.
const (
	MostFiles = 50
	// deepest counts the files that stand within each other. Those that follow one another count as one.
	deepest = 8
)

// A Run is the work that one file starts, in all the files that it enters.
type Run struct {
	// Visits are in the order in which the work gets to them. The first is the file that starts it.
	Visits []*Visit
	// Waits has each stop once, and Effects each effect. Both are in the order of the work.
	Waits   []Wait
	Effects []Effect
	// Tokens is what all its files and their imports take, which is the cost if every path is taken.
	Tokens int
	// NotEntered counts the files that a bound has kept it from following.
	NotEntered int

	visitOf map[*model.Document]*Visit
	// byNeed has the visits that are surest to happen first.
	byNeed []*Visit
}

// A Visit is a file in a run. A file is entered only once, however many hand-offs lead to it.
type Visit struct {
	*model.Document
	// From is the visit whose hand-off Via enters it. Both are nil for the first.
	From *Visit
	Via  *model.Control
	// Continues says that From has nothing left to do, so that this file goes on where that one ends.
	Continues bool

	handOffs []*model.Control
	// pointsTo is the file that holds the steps of one which has none of its own, or nil.
	pointsTo *model.Document
	// ways are all the hand-offs that lead to it.
	ways  []way
	depth int
}

// A way is a hand-off in its file.
type way struct {
	from    *Visit
	handOff *model.Control
}

// A Wait is a stop for a person, in its file.
type Wait struct {
	*model.Control
	File *model.Document
}

// An Effect is one in its file. Its Gate may stand in another, and has no Control if none was found.
type Effect struct {
	*model.Effect
	File *model.Document
	Gate Wait
	// WaitsBefore counts the run's Waits that come before it.
	WaitsBefore int
}

// OwnEffects returns a file's effects with the gates that it has by itself.
func OwnEffects(d *model.Document) (effects []Effect) {
	for _, e := range d.Effects {
		effects = append(effects, Effect{Effect: e, File: d})
		if e.Gate != nil {
			effects[len(effects)-1].Gate = Wait{e.Gate.Stop(), d}
		}
	}
	return effects
}

// IsStartedBy reports whether a file hands work to another, and so has a run.
func IsStartedBy(d *model.Document) bool { return len(handOffsOf(d)) > 0 }

// Follow returns the run that a document starts. link returns a document with its own hand-offs resolved.
func Follow(start *model.Document, link func(path string) *model.Document) *Run {
	f := follower{Run: &Run{visitOf: map[*model.Document]*Visit{}}, link: link}
	f.enter(&Visit{Document: start})
	for i := 0; i < len(f.putOff); i++ {
		f.take(f.putOff[i])
	}
	f.findWays()
	f.list(f.byNeed[0], newGatekeeper(f.Run))
	f.countTokens()
	return f.Run
}

// FirstSteps returns the tree with which the work starts: the first file's, or that of the file to which it only points. It may be nil.
func (r *Run) FirstSteps() *model.Tree {
	v := r.Visits[0]
	if v.pointsTo != nil {
		return v.pointsTo.OwnTree
	}
	return v.OwnTree
}

func (r *Run) findWays() {
	isLeftOut := map[*model.Document]bool{}
	for _, v := range r.byNeed {
		for _, handOff := range v.handOffs {
			if to := r.visitOf[handOff.Target.Document]; to != nil {
				to.ways = append(to.ways, way{v, handOff})
			} else {
				isLeftOut[handOff.Target.Document] = true
			}
		}
		r.addUnreadWays(v)
	}
	r.NotEntered = len(isLeftOut)
}

// addUnreadWays counts every other mention of a file of the run as one more way to reach it,
// since that mention may be a hand-off which btdoc did not recognise.
func (r *Run) addUnreadWays(v *Visit) {
	lines := map[*model.Document][]model.LineRange{}
	for _, c := range v.handOffs {
		lines[c.Target.Document] = append(lines[c.Target.Document], model.LineRange{First: c.Line, Last: c.EndLine})
	}
	for _, m := range v.Mentions {
		to := r.visitOf[v.Targets[m].Document]
		if to == nil || m.IsImport() {
			continue
		}
		if !slices.ContainsFunc(lines[to.Document], func(own model.LineRange) bool { return own.Holds(m.Line) }) {
			to.ways = append(to.ways, way{v, &model.Control{Quote: model.Quote{Line: m.Line, EndLine: m.Line}}})
		}
	}
}

// IsWithin reports whether the work got to this visit through another, so that a hand-off to that one is a way back.
func (v *Visit) IsWithin(other *Visit) bool {
	for ; v != nil; v = v.From {
		if v == other {
			return true
		}
	}
	return false
}

// list adds a visit with its waits and effects, and those of each file that it enters where it does so.
func (r *Run) list(v *Visit, gates *gatekeeper) {
	r.Visits = append(r.Visits, v)
	waits, effects := v.Waits(), r.effectsOf(v)
	listUpTo := func(line int) {
		for ; len(waits) > 0 && waits[0].Line <= line; waits = waits[1:] {
			r.Waits = append(r.Waits, Wait{waits[0], v.Document})
		}
		for ; len(effects) > 0 && effects[0].Line <= line; effects = effects[1:] {
			r.Effects = append(r.Effects, Effect{effects[0], v.Document, gates.gateOf(v, effects[0]), len(r.Waits)})
		}
	}
	var next *Visit
	for _, handOff := range v.handOffs {
		switch to := r.visitOf[handOff.Target.Document]; {
		case to == nil || to.Via != handOff:
		case to.Continues && next == nil:
			next = to
		default:
			listUpTo(handOff.Line)
			r.list(to, gates)
		}
	}
	listUpTo(len(v.Lines))
	if next != nil {
		r.list(next, gates)
	}
}

// effectsOf leaves out the sentences that only announce what the steps do, in an opening or in a file that only points to them.
func (r *Run) effectsOf(v *Visit) []*model.Effect {
	steps := v
	if v.pointsTo != nil && r.visitOf[v.pointsTo] != nil {
		steps = r.visitOf[v.pointsTo]
	}
	if !steps.Tree.IsInferred() {
		return v.Effects
	}
	start := steps.Tree.Roots[0].Line
	var done model.Deeds
	for _, e := range steps.Effects {
		if e.Node != nil && e.Gate == nil { // so that no effect without an approval hides behind one that has it
			done |= e.Kind.Deeds
		}
	}
	return slices.DeleteFunc(slices.Clone(v.Effects), func(e *model.Effect) bool {
		isOpening := steps != v || e.Line < start && v.HeadingAbove(e.Line).Level <= 1
		return isOpening && !e.IsCommand && e.Deeds&^done == 0
	})
}

// countTokens counts each file once, with what it imports at any depth.
func (r *Run) countTokens() {
	isCounted := map[*model.Document]bool{}
	var count func(d *model.Document)
	count = func(d *model.Document) {
		if isCounted[d] {
			return
		}
		isCounted[d] = true
		r.Tokens += d.BodyTokens
		for _, link := range d.Links {
			if link.How == model.Imports {
				count(link.To)
			}
		}
	}
	for _, v := range r.Visits {
		count(v.Document)
	}
}
