package controls

import (
	"btdoc/site/model"
	"btdoc/site/read/clause"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
)

// This file has the rules for leaving the normal path.

func exits() []*rule {
	return []*rule{
		{
			name: "stop", kind: model.Check, verbs: Of(Halt),
			holds: func(c *clause.Clause, s *reading) bool {
				if c.Verb.Is(Wait) || refusesTo(c) || !stopsWork(c.Object) {
					return false
				}
				isExitCode := c.Object.At(0).Is(Number) && c.Condition == nil
				isRoundingOff := c.Verb.Is(Conclude) && c.Object.Opens(With)
				if isExitCode || isRoundingOff || c.IsAlternative {
					return false
				}
				when, mayHaveOne := s.whenOf(c)
				return when != "" || mayHaveOne || c.Object.Opens(On) || s.hintsAtMishap()
			},
			yes: []string{"If the tests fail, stop.", "Stop when the scope grows.", "If the user says no, exit cleanly.",
				"If the plan is missing stop and tell the user.", "If it is wet, stop rather than guess.", "如果测试失败，停止。"},
			no: []string{"If it is running, stop the server.", "Stop.", "Do not stop if a test fails."},
		},
		{
			name: "block", kind: model.Check, verbs: Of(Halt),
			holds: func(c *clause.Clause, _ *reading) bool {
				isBare := c.Verb.Is(Wait) && len(c.Object.Until(If, Unless, On)) == 0
				return isBare && (len(c.Condition) > 0 || c.Object.Opens(On))
			},
			yes: []string{"Block on any failure."},
		},
		{
			name: "refuse", kind: model.Check, verbs: Of(Refuse),
			holds: func(c *clause.Clause, s *reading) bool {
				return refusesTo(c) && s.isConditional(c)
			},
			yes: []string{"If the tray is wet, refuse to pack it."},
		},
		{
			name: "something stops the work", kind: model.Check, words: Of(Halt),
			holds: func(c *clause.Clause, _ *reading) bool {
				at := c.Words.Index(Halt)
				if at <= 0 || c.IsOrder() || c.IsNegated {
					return false
				}
				saysStops := c.Words[at].Is(Third) && !c.Words[at].Is(Wait, Conclude, NounToo)
				namesMishap := c.Words.Has(Failure) && !c.Words.Has(Software)
				return saysStops && namesMishap && stopsWork(c.Words[at+1:])
			},
			yes: []string{"Any failure stops the workflow."}, no: []string{"A failure stops the server."},
		},
		{
			name: "fail or return at once", kind: model.Check, verbs: Of(Fail, Return), needs: aCondition,
			holds: func(c *clause.Clause, _ *reading) bool {
				return c.Object.At(0).Is(Now, Failure) && !c.Verb.Is(Go)
			},
			yes: []string{"If the name matches, return immediately.", "If the scale is offline, fail at once."},
		},
		{
			name: "fail", kind: model.Check, verbs: Of(Fail), needs: aCondition,
			holds: func(c *clause.Clause, _ *reading) bool {
				if len(c.Object) == 0 {
					return len(c.Condition) > 0 && !c.IsAside
				}
				return c.Object[0].Is(With, If, Quoted)
			},
			yes: []string{"If the scale is offline, fail with a message."},
		},
		{
			name: "skip ahead", kind: model.Check, verbs: Of(Skip), needs: aCondition,
			holds: func(c *clause.Clause, _ *reading) bool {
				what := skipped(c)
				isThisFile := what.Opens(This) && what.Has(Skill, Command, Run)
				return isThisFile || what.Has(Step, Rest, Agent) || c.Object.Skip(Now, Opener).Opens(To)
			},
			yes: []string{"Skip to step 5 if there is no pull request.", "If it exists, skip this step.", "If it is done, skip to Present.",
				"If you are a subagent, ignore this skill."},
			no: []string{"If it is binary, skip the file.", "If it passes, proceed to step 3."},
		},
		{
			name: "skip some work", kind: model.Check, verbs: Of(PassOver),
			holds: func(c *clause.Clause, _ *reading) bool {
				what := skipped(c)
				isWork := what.Last().Is(Run, Verb, Gerund) && !what.Has(Anything, Question, Approval)
				return isWork && len(c.Condition) > 0
			},
			yes: []string{"If the tray is new, skip the review."},
		},
		{
			name: "go ahead to a step", kind: model.Check, verbs: Of(Go, Proceed), needs: aCondition,
			holds: func(c *clause.Clause, _ *reading) bool {
				object := c.Object.Skip(Now, Opener)
				isJump := c.Verb.Is(Go) && leadsToStep(object) && !object.Opens(Back)
				isShortcut := c.Object.At(0).Is(Now) && object.Opens(To) && !object.Has(Without)
				return isJump || isShortcut
			},
			yes: []string{"If the tray is full, go to step 5.", "If it is dry, proceed directly to packing."},
		},
		{
			name: "skip it", kind: model.Check, verbs: Of(Skip), needs: aCondition,
			holds: func(c *clause.Clause, s *reading) bool {
				if !c.Verb.Is(PassOver) || c.IsAlternative {
					return false
				}
				rest := c.Object.Skip(Now, Opener, This, Pronoun)
				isBare := len(rest) == 0 || rest[0].Is(If, Unless)
				dependsOnOutcome := s.inProcedure && c.Condition.Has(Failure, Not, None, Success)
				return isBare || dependsOnOutcome
			},
			yes: []string{"If there is nothing to tidy, skip.", "1. Find the number (skip if it is given)."},
		},
		{
			name: "it must hold before going on", kind: model.Check, words: Of(Must), needs: aProcedure,
			holds: func(c *clause.Clause, _ *reading) bool {
				return !c.IsOrder() && c.Words.Pair(Must, 2, Success) && c.Words.Pair(Before, 2, Proceed)
			},
			yes: []string{"1. All tests must pass before proceeding."},
		},
		{
			name: "skip it for some", kind: model.Check, verbs: Of(PassOver), needs: aProcedure,
			holds: func(c *clause.Clause, _ *reading) bool {
				after := c.Object.Skip(Now, This, Step).At(0)
				return after.Is(For) || opensWithThisStep(c.Object) && after.Is(Preposition, On, With)
			},
			yes: []string{"1. Label the tray (skip for bulk orders).", "1. Label the tray. Skip this step in CI."},
		},
		{
			name: "do not go on", kind: model.Check, words: Of(Proceed),
			holds: func(c *clause.Clause, s *reading) bool {
				if !c.Verb.Is(Proceed) || !c.IsNegated {
					return false
				}
				return c.Object.Has(Until, Without) || c.Time.Has(Until) || s.isConditional(c)
			},
			yes: []string{"If there are no issues, do not proceed.", "If gaps remain, you must not proceed to the next stage.",
				"Do not continue until it builds."},
		},
		{
			name: "only go on if", kind: model.Check, verbs: Of(Proceed),
			holds: func(c *clause.Clause, _ *reading) bool {
				return saysOnly(c) && proviso(c, If, After) != nil
			},
			yes: []string{"Only proceed when the types pass."},
		},
		{
			name: "hold the work back", kind: model.Check, words: Of(Commit, Push, Publish, MakeTag),
			holds: func(c *clause.Clause, _ *reading) bool {
				if !c.IsNegated || !c.Verb.Is(Commit, Push, Publish, MakeTag) || len(c.Object.Until(If, Until)) > 0 {
					return false
				}
				reason := proviso(c, If, Until)
				return c.Condition != nil && len(c.Object) == 0 || reason.Has(Failure, Success)
			},
			yes: []string{"If the tests fail, do not commit.", "Do not push if the tests fail.", "Never tag until CI passes."},
		},
	}
}

// stopsWork reports whether what follows "stop" leaves the work itself as the thing to be stopped.
func stopsWork(object Words) bool {
	object = object.Skip(Now, Opener, This)
	rest := object.Skip(Article, This, Pronoun)
	if rest.Head(2).Has(Run) && !rest.Head(2).Has(Software) {
		return true
	}
	if len(object) == 0 || object[0].Is(If, Unless, With, Without, On, Before, After, Until, Quoted, Number, Comma, And, Not) {
		return true
	}
	return object[0].Is(Preposition) && object.Has(Failure) // "stop at the first error"
}

// hintsAtMishap reports whether the sentence or its place speaks of something going wrong, though in no plain condition.
func (s *reading) hintsAtMishap() bool {
	before := s.Words.Until(Halt)
	isInLaterCell := s.inTable && s.block.form != row
	followsArrow := s.block.form == item && before.Has(Arrow)
	namesMishap := before.Has(Failure, None, Else) || s.Tags.Is(If, Unless)
	return s.isOnFailure || isInLaterCell || followsArrow || namesMishap
}

// refusesTo reports whether a clause is like "refuse to pack it".
func refusesTo(c *clause.Clause) bool { return c.Verb.Is(Refuse) && c.Object.Opens(To) }

// skipped returns the first words for what a clause says to skip.
func skipped(c *clause.Clause) Words {
	return c.Object.Skip(Now, Opener).Until(If, Unless, And, Comma, Preposition, For).Head(4)
}

// endsInJump reports whether a sentence ends by sending the agent to another step, or out of this one.
func endsInJump(s *clause.Sentence) bool {
	if !s.Tags.Is(Step) || len(s.Clauses()) == 0 {
		return false
	}
	c := lastInLine(s.Clauses())
	object := c.Object.Skip(Now, Opener, Back)
	goesToStep := c.Orders(Skip, Return, Proceed) && object.Opens(To) && leadsToStep(object)
	return goesToStep || c.Orders(PassOver) && opensWithThisStep(object)
}

func opensWithThisStep(words Words) bool { return words.At(0).Is(This) && words.At(1).Is(Step) }
