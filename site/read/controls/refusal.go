package controls

import (
	"slices"

	"btdoc/site/model"
	"btdoc/site/read/clause"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
)

// This file finds what is done although a person has not said yes, so that no approval above it is taken for its gate.

// noteRefusal records the lines of a sentence that holds without a yes, with what it introduces.
// hasDeed says that it has an effect or a control of its own.
func (r *reader) noteRefusal(s *reading, hasDeed bool) {
	introduces := s.Sentence == s.block.leadIn() && len(s.block.children) > 0 && s.block.form != heading
	if !hasDeed && !introduces || !s.holdsWithoutYes() {
		return
	}
	lines := model.LineRange{First: s.Line(), Last: s.Passage.Line(s.To - 1)}
	if introduces {
		lines.Last = s.block.Last
	}
	r.WithoutYes = append(r.WithoutYes, lines)
}

func (s *reading) holdsWithoutYes() bool {
	isOnRefusal := func(c *clause.Clause) bool {
		return lacksYes(c.Condition) && !c.IsNegated && !c.Verb.Is(Halt, Go, Skip)
	}
	if s.opensWithThatCase() && lacksYes(s.previous.Words) {
		return true
	}
	return disregardsAnswer(s.Words) || s.Tags.Is(If, On) && slices.ContainsFunc(s.Clauses(), isOnRefusal)
}

// goesOnWithoutYes holds for "If there is no answer, continue", after which the approval holds nothing back.
func (s *reading) goesOnWithoutYes() bool {
	if !s.Tags.Is(Proceed) {
		return false
	}
	return slices.ContainsFunc(s.Clauses(), func(c *clause.Clause) bool {
		isToOtherStep := c.Object.Skip(Now, Opener).Opens(To) && c.Object.Has(Number, Rest)
		goesOn := c.Orders(Proceed) && !isToOtherStep
		return goesOn && (isUnanswered(c.Condition) || disregardsAnswer(s.Words))
	})
}

// disregardsAnswer holds for "whatever the answer" and for an "either way" that opens or ends its sentence.
func disregardsAnswer(words Words) bool {
	at := words.Index(Regardless)
	if at < 0 || words.Has(Never) {
		return false
	}
	after := words[at+1:]
	isBare := len(after) == 0 || at == 0 && after[0].Is(Comma, Break)
	return isBare || after.Head(4).Has(Answer, Approval, Person)
}

// lacksYes reports whether a condition says that a person has refused, or has not answered.
func lacksYes(condition Words) bool {
	rest := condition.Skip(If, On)
	if len(rest) == 0 {
		return false
	}
	isByPerson := rest.Head(3).Has(Person, Approval) || rest[0].Is(Pronoun)
	declines := rest[0].Is(Decline) || isByPerson && rest.Head(5).Has(Decline)
	answersNo := rest.Last().Is(No) && (len(rest) == 1 || isByPerson || rest.Has(Answer))
	if declines {
		return !rest.Until(Decline).Has(Not)
	}
	isNotApproved := rest.Pair(Not, 2, Approved) || isByPerson && rest.Pair(Not, 2, Agree)
	return answersNo || isNotApproved || isUnanswered(condition)
}

func isUnanswered(condition Words) bool {
	isSilent := condition.Has(Person) && condition.Pair(Not, 1, Choose) && condition.Last().Is(Choose)
	return isSilent || condition.Pair(None, 1, Answer, Approval) && !condition.Has(Software)
}
