package controls

import (
	"slices"

	"btdoc/site/model"
	"btdoc/site/read/clause"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
)

// This file has the rules for a stop at which the agent waits for a person's yes.

func approvals() []*rule {
	return []*rule{
		{
			name: "wait for a yes", kind: model.Approval, verbs: Of(Wait, Halt),
			holds: func(c *clause.Clause, _ *reading) bool {
				awaited := c.Object.Skip(Now).Until(If, Before)
				if !awaited.At(0).Is(For, Until, Without, Article, Explicit, Person, Approval) || awaited.Has(Software) {
					return false
				}
				return saysYes(awaited) || awaited.Has(Approved)
			},
			yes: []string{
				"Wait for explicit user approval.", "Present the draft and wait for the user to confirm.", "Pause until they approve.",
				"STOP for approval.", "等待用户确认后再继续。",
			},
			no: []string{
				"Do not wait for the user's confirmation.", "Wait for the confirmation email.",
				"Wait for the reviewer agent's approval.",
				"The job will stop and wait for approval.", "无需等待用户确认。", "承認を待たずに進める。",
			},
		},
		{
			name: "get a yes", kind: model.Approval, verbs: Of(Get, Ask, Prompt, Need),
			holds: func(c *clause.Clause, _ *reading) bool {
				const reach = 7
				return namesApproval(c.Object.Until(Which, If, Before, Comma).Head(reach))
			},
			yes: []string{
				"Get the user's sign-off.", "If not, ask for consent before creating it.",
				"Require explicit confirmation for a force push.", "ユーザーの承認を得てから実行する。",
			},
			no: []string{"Never ask for permission.", "You may get permission denied.", "Get the file permission."},
		},
		{
			name: "ask before", kind: model.Approval, verbs: Of(Ask, Confirm, Consult),
			holds: func(c *clause.Clause, s *reading) bool {
				if !saysToDoFirst(c) {
					return false
				}
				opensChecklist := s.Introduces() && !c.Object.Has(First) // "Confirm before you push:"
				return c.Verb.Is(Ask) || c.Verb.Is(Confirm) && !opensChecklist || personAfter(c.Object, With)
			},
			yes: []string{"Always ask before pushing.", "Confirm with the user first.", "Before you push, ask the user."},
			no:  []string{"Check before you commit.", "Do not ask before editing.", "Before you start, ask which tray it is."},
		},
		{
			name: "settle it with a person before", kind: model.Approval, verbs: Of(Confirm, Consult),
			holds: func(c *clause.Clause, _ *reading) bool {
				return !c.Verb.Is(Ask) && c.Object.Has(Before) && personAfter(c.Object.Until(Before), With)
			},
			yes: []string{"Discuss the plan with the user before you sow."},
		},
		{
			name: "confirm with a person", kind: model.Approval, verbs: Of(Confirm),
			holds: func(c *clause.Clause, _ *reading) bool {
				isForFacts := c.Condition.Has(Failure) && !c.Object.Has(Before)
				isWithThings := c.Object.After(Before).Pair(With, 1, Pronoun) // "before using them"
				return personAfter(c.Object, With) && !isForFacts && !isWithThings || c.Object.Head(3).Pair(Person, 1, Approval)
			},
			yes: []string{"Summarize the plan and confirm it with the user.", "删除前必须与用户确认。"},
			no:  []string{"Confirm that the tests pass.", "Confirm that the trays exist before using them.", "确认测试通过。"},
		},
		{
			name: "show it and confirm", kind: model.Approval, verbs: Of(Confirm),
			holds: func(c *clause.Clause, _ *reading) bool {
				return len(c.Object) == 0 && c.Previous != nil && c.Previous.Orders(Show)
			},
			yes: []string{"Show the draft and confirm."},
		},
		{
			name: "have a person confirm", kind: model.Approval, verbs: Of(Ask, Let, Get, Prompt, Need),
			holds: func(c *clause.Clause, _ *reading) bool {
				isToPerson := c.Object.Opens(Person) || c.Verb.Is(Ask) && c.Object.Opens(To)
				deed := afterPerson(c.Object).Skip(To, Explicit).At(0)
				return isToPerson && deed.Is(Agree) && !deed.Is(Ask, Get)
			},
			yes: []string{"Ask the user to review the spec.", "Have the maintainer approve it.", "请用户确认方案。"},
		},
		{
			name: "present for approval", kind: model.Approval, verbs: Of(Show, Use),
			holds: func(c *clause.Clause, _ *reading) bool {
				purpose := c.Object.After(For).Head(4)
				isShown := c.Verb.Is(Show) && !c.Verb.Is(Third) || c.Object.Pair(To, 1, Show)
				isForTheirReview := purpose.At(0).Is(Agree) && personAfter(c.Object.Until(For), To)
				return isShown && (namesApproval(purpose) || purpose.Pair(Person, 1, Agree) || isForTheirReview)
			},
			yes: []string{"Present the plan to the user for approval.", "Show it to the user for review."},
		},
		{
			name: "do something to get a yes", kind: model.Approval, verbs: Of(Show, Use),
			holds: func(c *clause.Clause, _ *reading) bool {
				return c.Object.Pair(To, 1, Get) && namesApproval(c.Object.After(Get).Head(3))
			},
			yes: []string{"Use the form to get approval."},
		},
		{
			name: "ask for leave", kind: model.Approval, verbs: Of(Ask, Prompt, Confirm, Halt, Wait),
			holds: func(c *clause.Clause, s *reading) bool {
				question := s.questionIn(c)
				if !question.Has(QuestionMark) {
					return false
				}
				isYesOrNo := question.Has(MayI) || question.Has(QuestionTool) && question.At(0).Is(Verb)
				asksWhich := question.Has(Or) || question.Until(MayI).Opens(Which)
				return isYesOrNo && !asksWhich
			},
			yes: []string{`Ask: "May I write this to the ledger?"`}, no: []string{`Ask: "Which tray shall I take?"`},
		},
		{
			name: "not without a yes", kind: model.Approval, words: Of(Without, Until, Unless, Before),
			holds: func(c *clause.Clause, s *reading) bool {
				if !c.IsNegated {
					return false
				}
				rest := proviso(c, Without, Until, Unless, Before)
				if personRequests(rest) && !personAgrees(rest) {
					return namesEffect(s.heldBack(c)) // "Never push unless the user asks"
				}
				if c.Verb.Is(Ask, Wait, Halt, Prompt) {
					return false
				}
				isAsking := rest.At(0).Is(Without, Before) && rest.Skip(Without, Before, First, Opener).At(0).Is(Ask, Confirm)
				isChecking := rest.At(1).Is(Consult) && personAfter(rest, With)
				return saysYes(rest) || isAsking || isChecking
			},
			yes: []string{"Never push without permission.", "Do NOT write code until the user has approved the design.", "未经用户同意不得推送。"},
			no:  []string{"Never push to main.", "Proceed without asking.", "Do not merge until the tests pass."},
		},
		{
			name: "only after a yes", kind: model.Approval, words: Of(Only),
			holds: func(c *clause.Clause, _ *reading) bool {
				isStatement := !c.IsOrder() && len(c.Words) > 0
				if isStatement || !saysOnly(c) {
					return false
				}
				rest := proviso(c, After, If, With, On)
				return personAgrees(rest) || namesPersonsYes(rest)
			},
			yes: []string{"Only proceed once the user approves.", "Delete it only with explicit approval."},
		},
		{
			name: "only on request", kind: model.Approval, words: Of(Only),
			holds: func(c *clause.Clause, _ *reading) bool {
				isOnRequest := c.IsOrder() && saysOnly(c) && personRequests(proviso(c, After, If, With, On))
				return isOnRequest && namesEffect(c.Words.Until(Only, If))
			},
			yes: []string{"Push only if the user asks."},
		},
		{
			name: "once there is a yes", kind: model.Approval, words: Of(After, Until),
			holds: func(c *clause.Clause, _ *reading) bool {
				rest := proviso(c, After, Until)
				if c.IsNegated || !rest.At(0).Is(After) {
					return false
				}
				isGiven := rest.Head(3).Has(Get) || c.Object.Has(After) && rest.Head(3).Has(Person)
				return isGiven && namesApproval(rest.Head(5))
			},
			yes: []string{"After getting the user's confirmation, delete them."},
		},
		{
			name: "go on when a person agrees", kind: model.Approval, words: Of(After, Until),
			holds: func(c *clause.Clause, _ *reading) bool {
				goesOn := c.Words.Head(3).Has(Proceed, Repeat, Return) || isAboutFile(c)
				return goesOn && !c.IsNegated && personAgrees(proviso(c, After, Until))
			},
			yes: []string{"Iterate until the user approves."},
		},
		{
			name: "a yes is required", kind: model.Approval, words: Of(Need),
			holds: func(c *clause.Clause, _ *reading) bool {
				needed := c.Words.After(Need).Head(4)
				needsYes := namesApproval(needed) && needed.Has(Explicit, Person)
				isYesNeeded := c.Words.Pair(Person, 1, Approval) && c.Words.Pair(Approval, 2, Need)
				return (needsYes || isYesNeeded) && mayStateNeed(c)
			},
			yes: []string{"Deleting a branch requires explicit user approval.", "User approval is required."},
			no:  []string{"Reading does not require user approval.", "None of these commands require user approval."},
		},
		{
			name: "a person must agree", kind: model.Approval, words: Of(Must),
			holds: func(c *clause.Clause, _ *reading) bool {
				return c.Words.Pair(Person, 1, Must) && c.Words.Pair(Must, 2, Agree) && mayStateNeed(c)
			},
			yes: []string{"The owner must approve the list."},
		},
		{
			name: "a gate that names a yes", kind: model.Approval, words: Of(Gate),
			holds: func(c *clause.Clause, _ *reading) bool {
				return c.Topic.Has(Gate) && saysYes(c.Words) && mayStateNeed(c)
			},
			yes: []string{"Gate: the user approves the list."},
		},
	}
}

// saysToDoFirst reports whether a clause names no more than a person and a time, as "ask the user first" and "ask before pushing" do.
func saysToDoFirst(c *clause.Clause) bool {
	rest := afterPerson(c.Object)
	if rest.At(0).Is(Before) {
		return true
	}
	if len(c.Object) == 0 || !rest.All(First) {
		return false
	}
	return c.Object.Last().Is(First) || c.Time.At(0).Is(Before)
}

// saysOnly reports whether any part of a clause has "only".
func saysOnly(c *clause.Clause) bool {
	return c.Words.Has(Only) || c.Time.Has(Only) || c.Condition.Has(Only)
}

// namesPersonsYes reports whether a proviso is like "with the user's approval" or "after an explicit yes".
func namesPersonsYes(proviso Words) bool {
	const reach = 6
	start := proviso.Head(reach)
	isFromPerson := start.Has(Person, Explicit, Get) || start.At(1).Is(Approval)
	return isFromPerson && namesApproval(start) || proviso.Pair(Explicit, 1, Yes)
}

// mayStateNeed reports whether a clause says for itself what is needed, and neither denies it nor describes something else.
func mayStateNeed(c *clause.Clause) bool { return !c.IsNegated && !c.Words.Until(Need).Has(Which) }

// waives reports whether the sentence lets the agent go on without asking, as "--yes skips the confirmation" does.
func (s *reading) waives() bool {
	if !s.Tags.Is(Approval, Ask, Prompt, Confirm) || !s.Tags.Is(Skip, Without, None, Not) || s.isNegated {
		return false
	}
	return slices.ContainsFunc(s.Clauses(), func(c *clause.Clause) bool {
		isSkipped := c.Words.Pair(Skip, 4, Approval, Prompt)
		isNotAwaited := c.Words.Pair(Without, 1, Wait) && c.Words.Pair(Wait, 4, Approval)
		isLeftOut := isSkipped || isNotAwaited || c.Words.Pair(Without, 2, Approval, Ask, Prompt, Confirm)
		isNotAsked := c.IsNegated && c.Verb.Is(Ask, Prompt) && c.Condition != nil
		return isLeftOut && !c.IsNegated || isNotAsked
	})
}
