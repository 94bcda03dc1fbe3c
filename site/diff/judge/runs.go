package judge

import (
	"slices"

	"btdoc/site/diff/match"
	. "btdoc/site/diff/verdict" //lint:ignore ST1001 The parts of a statement are this package's vocabulary.
	"btdoc/site/model"
	"btdoc/site/repo"
	"btdoc/site/run"
)

// This file judges the approvals that hold back an effect in another file, which no comparison of one file can see.

// mostCallers bounds the runs that are followed for one changed file.
const mostCallers = 200

// callersOf returns a file and those whose runs may enter it, the nearest first.
func callersOf(d *model.Document) []*model.Document {
	callers := []*model.Document{d}
	for i := 0; i < len(callers) && len(callers) < mostCallers; i++ {
		for _, link := range callers[i].Backlinks {
			if link.How != model.Refers && !slices.Contains(callers, link.From) {
				callers = append(callers, link.From)
			}
		}
	}
	return callers
}

// runsInto returns the runs that may enter a file which nothing starts by itself. For any other file it returns none.
func runsInto(r *repo.Repo, d *model.Document) (runs []*run.Run) {
	if d.Type.IsInstruction() {
		return nil
	}
	for _, start := range callersOf(d) {
		if start.Type.IsInstruction() {
			runs = append(runs, run.Follow(start, r.Page))
		}
	}
	return runs
}

// isGatedInAll reports whether there are runs, and an effect is gated in each of them.
func isGatedInAll(runs []*run.Run, effect *model.Effect) bool {
	for _, r := range runs {
		at := slices.IndexFunc(r.Effects, func(e run.Effect) bool { return e.Effect == effect })
		if at < 0 || r.Effects[at].Gate.Control == nil {
			return false
		}
	}
	return len(runs) > 0
}

// A runComparison looks for gates that are lost between files.
type runComparison struct {
	*match.Comparison
	// changed has each changed file by its earlier version.
	changed map[*model.Document]*File
	isTold  map[*model.Effect]bool
}

// compareRuns follows each run that enters a changed file, in both scans.
func (r *Review) compareRuns(scans *match.Comparison) {
	c := runComparison{Comparison: scans, changed: r.byEarlierVersion(), isTold: map[*model.Effect]bool{}}
	isCompared := map[*model.Document]bool{}
	for _, f := range r.Files {
		if f.Before == nil {
			continue
		}
		for _, start := range callersOf(f.Before) {
			if !isCompared[start] && run.IsStartedBy(start) && c.later(start) != nil {
				c.compare(run.Follow(start, c.Before.Page), start)
			}
			isCompared[start] = true
		}
	}
}

// later returns what has become of a file, or nil.
func (c runComparison) later(d *model.Document) *model.Document {
	if f := c.changed[d]; f != nil {
		return f.After
	}
	return c.After.Page(d.Path)
}

func (c runComparison) compare(old *run.Run, start *model.Document) {
	isGatedElsewhere := func(e run.Effect) bool { return e.Gate.Control != nil && e.Gate.File != e.File }
	if !slices.ContainsFunc(old.Effects, isGatedElsewhere) {
		return
	}
	now := run.Follow(c.later(start), c.After.Page)
	for _, e := range now.Effects {
		if e.Gate.Control != nil || c.isTold[e.Effect] {
			continue
		}
		earlier := slices.DeleteFunc(slices.Clone(old.Effects), func(was run.Effect) bool {
			return c.later(was.File) != e.File || was.Kind != e.Kind || was.Text != e.Text
		})
		wasOpen := slices.ContainsFunc(earlier, func(was run.Effect) bool { return !isGatedElsewhere(was) })
		if len(earlier) > 0 && !wasOpen && c.showsLoss(now, earlier[0], e) {
			c.tell(old, earlier[0].Gate, e)
		}
	}
}

// showsLoss reports whether the order of the work shows that a gate is lost, and not only btdoc's reading of how far it reaches.
func (c runComparison) showsLoss(now *run.Run, was, is run.Effect) bool {
	if file := c.later(was.Gate.File); file != nil {
		waits := file.Waits()
		at := slices.IndexFunc(waits, func(wait *model.Control) bool { return wait.Text == was.Gate.Text })
		if at < 0 {
			return false // the comparison of that file's safeguards judges a change to its words
		}
		gate := run.Wait{Control: waits[at], File: file}
		if handsOffAbove(gate, is.File) && !handsOffAbove(was.Gate, was.File) {
			return true
		}
	}
	stillWaits := slices.ContainsFunc(now.Waits[:is.WaitsBefore], func(w run.Wait) bool { return w.Text == was.Gate.Text })
	return is.WaitsBefore < was.WaitsBefore && !stillWaits
}

// handsOffAbove reports whether a hand-off that may lead to a file stands above a stop.
func handsOffAbove(stop run.Wait, to *model.Document) bool {
	first := firstHandOff(stop.File, to)
	return first != nil && first.Line < stop.Line
}

// firstHandOff returns the first in a file that may lead to another, or nil.
func firstHandOff(from, to *model.Document) *model.Control {
	callers := callersOf(to)
	at := slices.IndexFunc(from.Controls, func(c *model.Control) bool { return slices.Contains(callers, c.Target.Document) })
	if at < 0 {
		return nil
	}
	return from.Controls[at]
}

// tell gives the verdict to the first changed file that leads to the effect, or else to the gate's own.
func (c runComparison) tell(old *run.Run, gate run.Wait, e run.Effect) {
	c.isTold[e.Effect] = true
	statement := Say("{} in {} no longer waits for approval. It waited at {}", Text(e.Label), Text(e.File.Path), Passage(gate.Text))
	for _, v := range old.Visits {
		if f := c.changed[v.Document]; f != nil && f.After != nil {
			if handOff := firstHandOff(f.After, e.File); handOff != nil {
				f.weaken(handOff.Line, statement)
				return
			}
		}
	}
	if f := c.changed[gate.File]; f != nil {
		f.weaken(1, statement)
	}
}
