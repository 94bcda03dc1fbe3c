package controls

import (
	"cmp"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/clause"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
)

func (r *reader) readControls(s *reading) {
	waits := false
	for _, m := range s.matches() {
		if n := s.block.written; n != nil && n.Kind != model.Action {
			continue // its keyword says what it is
		}
		cue := s.cueOf(m, r.quote(s))
		cue.FollowsWait = r.hasJustWaited
		waits = waits || m.kind.WaitsForPerson()
		r.Cues = append(r.Cues, cue)
	}
	r.hasJustWaited = waits || r.hasJustWaited && !s.Words.Skip(Opener).At(0).IsPlainVerb()
}

func (s *reading) cueOf(m match, quote model.Quote) *model.Cue {
	c := m.clause
	cue := &model.Cue{Control: model.Control{Quote: quote, Kind: m.kind, Label: s.label(c)}}
	cue.When, cue.IsOwnCondition = s.whenOf(c)
	cue.IsOwnCondition = cue.IsOwnCondition || s.Words.Head(2).Has(Conditional) // "(Optional)"
	cue.Words = cmp.Or(s.Written(c.Words.Head(4)), cue.Label)
	cue.Offset = c.Words.At(0).From
	// In a long sentence, what matters is where the control itself stands.
	if len(c.Words) > 0 && s.Passage.Line(c.Words[0].From)-1 > quote.Line {
		cue.Line = s.Passage.Line(c.Words[0].From) - 1
		cue.Text = phrase.Shorten(s.Text(c.Words[0].From, s.To), longestQuote)
	}
	switch {
	case m.kind.WaitsForPerson():
		s.describeWait(&cue.Control, c)
	case m.kind == model.Delegate:
		cue.Mentions, cue.Names = s.receivers(c)
		cue.Names = append(cue.Names, s.namesBelow()...)
		// A table of tools says what each can do in the same words as an order.
		cue.NeedsTarget = m.needs == aTarget && !s.namesOwnCommand(c) || s.inTable && s.when == ""
		cue.Receiver = tidy(s.Written(whom(c)))
		cue.IsImport = s.loneImport() != nil
		files, isOneOfThem := s.followedFiles(c)
		for _, file := range files {
			file.Use = model.ToFollow
		}
		cue.IsOwnCondition = cue.IsOwnCondition || isOneOfThem && cue.When == ""
	case m.kind.Loops():
		cue.Jump, cue.Limit = jumpIn(c.Object), clause.Attempts(s.wordsFrom(c))
		cue.Until = tidy(s.Written(c.Object.After(Until)))
	case m.kind == model.Check:
		movesOn := c.Verb.Is(Skip, Go) || c.Orders(Proceed) && c.Object.Has(To)
		cue.Halts, cue.SkipsOwnStep = !movesOn, c.Verb.Is(Skip) && opensWithThisStep(c.Object)
		if movesOn && c.Object.Has(To) {
			cue.Jump = jumpIn(c.Object.After(To))
		}
	}
	return cue
}

// describeWait says what a stop for a person holds back.
func (s *reading) describeWait(control *model.Control, c *clause.Clause) {
	control.OnlyWaits = c.Verb.Is(Wait) || c.IsNegated
	control.OffersChoice = s.Tags.Is(Options, Choose, QuestionTool) || c.Object.Has(Which) || c.Verb.Is(Wait)
	if control.Kind != model.Approval {
		control.IsReminder = len(c.Object.Skip(Quoted)) == 0
		const summary = 3 // orders in one sentence
		control.Guards = guardedBy(s.questionIn(c).After(MayI))
		control.IsRule = !s.isInStep() && (s.inRules || len(s.Clauses()) > summary)
		return
	}
	control.IsReminder = c.IsAside && c.Time.Has(After)
	// "Only if the user approves" and "unless they agree" say what the approval is, and not when it is needed.
	if saysYes(c.Condition) {
		control.When, control.IsOwnCondition = s.when, s.followsCondition
	}
	control.IsOwnCondition = control.IsOwnCondition || c.IsOptional || s.isOptional
	control.IsRule = !s.isInStep() && (s.inRules || s.Tags.Is(Always) || c.IsNegated)
	held := s.heldBack(c)
	control.Guards = guardedBy(held)
	namesAnyStep := held.Has(Step) && !held.Has(Number)
	control.IsAfterEachStep = namesAnyStep && control.Guards.Deeds&model.Continuing != 0 && !s.isInStep()
	switch {
	case isAboutFile(c):
		control.Guards, control.IsRule = model.Guarded{Deeds: model.AnyEffect}, true
	case c.Verb.Is(Repeat, Return):
		control.Guards = model.Guarded{}
	}
}

// wordsFrom returns the sentence's words from a clause on, with those in brackets.
func (s *reading) wordsFrom(c *clause.Clause) Words {
	for i, w := range s.Words {
		if len(c.Words) > 0 && w.From >= c.Words[0].From {
			return s.Words[i:]
		}
	}
	return nil
}
