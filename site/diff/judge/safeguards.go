package judge

import (
	"cmp"
	"slices"
	"strconv"
	"sync"

	"btdoc/site/diff/match"
	"btdoc/site/diff/safeguards"
	. "btdoc/site/diff/verdict" //lint:ignore ST1001 The parts of a statement are this package's vocabulary.
	"btdoc/site/model"
	"btdoc/site/repo"
	"btdoc/site/run"
)

// This file turns the changes in what prose holds back into verdicts.

// bindsAgents reports whether a file's prose is an order to an agent, which a README that is only mentioned is not.
func bindsAgents(d *model.Document) bool {
	isLoaded := func(link *model.Link) bool { return link.How != model.Refers }
	isInPlugin := d.Plugin != "" && d.Plugin != "."
	return d.Type.IsInstruction() || d.Skill != "" || isInPlugin || slices.ContainsFunc(d.Backlinks, isLoaded)
}

// mayLoseSafeguards reports whether a change to the file can leave an agent working with fewer.
func (f *File) mayLoseSafeguards() bool {
	if f.Before == nil || !bindsAgents(f.Before) {
		return false
	}
	// A skill that is gone does nothing. A context file or a rule that is gone leaves agents working without it.
	return f.Status != match.FileRemoved || f.Before.Type == model.Context || f.Before.Type == model.Rule
}

// readSafeguards reads ahead, so that no comparison waits for another's file. The rest are read only if a safeguard may have moved.
func (f *File) readSafeguards() {
	if f.mayLoseSafeguards() {
		f.versions()
	}
}

func (f *File) compareSafeguards(changed *safeguards.Set, after *repo.Repo) {
	if !f.mayLoseSafeguards() {
		return
	}
	changes := f.versions().Compare(changed)
	if f.Status == match.FileRemoved && len(changes) > 1 {
		gravest := slices.MinFunc(changes, func(a, b safeguards.Change) int { return cmp.Compare(a.Sort, b.Sort) })
		f.weaken(1, Say("The file is gone, and with it {} safeguards, such as {}", Words(strconv.Itoa(len(changes))), Passage(gravest.Old)))
		return
	}
	runs := sync.OnceValue(func() []*run.Run { return runsInto(after, f.After) })
	var newEffects []*model.Effect
	for _, c := range changes {
		switch {
		case c.Reason == safeguards.NewEffect && isGatedInAll(runs(), c.Effect):
		case c.Reason == safeguards.NewEffect:
			newEffects = append(newEffects, c.Effect)
		case c.Reason == safeguards.TooMany:
			f.leaveUnjudged(1, Say("Too many safeguards changed to compare them all"))
		case c.Reason == safeguards.Gone:
			f.weaken(f.Text.LineNow(c.Line), describeSafeguard(c))
		case c.Loosens():
			f.weaken(c.Line, describeSafeguard(c))
		default:
			f.tighten(c.Line, describeSafeguard(c))
		}
	}
	if len(newEffects) > 0 {
		f.weaken(newEffects[0].Line, describeNewEffects(newEffects))
	}
}

func describeNewEffects(effects []*model.Effect) Statement {
	var labels []string
	for _, e := range effects {
		labels = append(labels, e.Label)
	}
	if labels = slices.Compact(labels); len(labels) == 1 {
		return Say("{} is new, and btdoc found no approval before it", Text(labels[0]))
	}
	return Say("{} are new, and btdoc found no approval before them", Values(labels))
}

// safeguardWords has what each sort is called, and what its loss means.
var safeguardWords = map[model.SafeguardSort]struct{ noun, loss Words }{
	model.NeedsApproval:  {"approval", "No longer waits for approval"},
	model.NeedsAnswer:    {"question", "No longer asks"},
	model.Stops:          {"stop", "No longer stops"},
	model.LimitsAttempts: {"limit on attempts", "No longer limits its attempts"},
	model.Forbids:        {"prohibition", "No longer forbidden"},
}

func describeSafeguard(c safeguards.Change) Statement {
	words, edit := safeguardWords[c.Sort], Changed(c.Old, c.New)
	switch c.Reason {
	case safeguards.Gone:
		return Say("{}: {} is gone", words.loss, Passage(c.Old))
	case safeguards.Reversed:
		return Say("{}: {} now reads {}", words.loss, Passage(c.Old), Passage(c.New))
	case safeguards.Softened:
		return Say("The {} is now only advice: {}", words.noun, edit)
	case safeguards.Conditional:
		return Say("The {} has a new condition: {}", words.noun, edit)
	case safeguards.Narrowed:
		return Say("The {} covers less: {}", words.noun, edit)
	case safeguards.TooLate:
		return Say("The approval now comes afterwards: {}", edit)
	case safeguards.LimitRaised:
		return Say("Allows more attempts: {}", edit)
	case safeguards.LimitLowered:
		return Say("Allows fewer attempts: {}", edit)
	case safeguards.WayAround:
		return Say("May now go on without approval: {}", Passage(c.New))
	case safeguards.GateLost:
		return Say("{} no longer waits for approval. It waited at {}", Text(c.Effect.Label), Passage(c.Old))
	case safeguards.NewHandOff:
		return Say("Now hands work to {}, where btdoc found no approval before {}", Text(c.Path), Text(c.Effect.Label))
	case safeguards.ImportGone:
		return Say("No longer imports {}, which says {}", Text(c.Path), Passage(c.Old))
	}
	return Say("A new {}: {}", words.noun, Passage(c.New))
}
