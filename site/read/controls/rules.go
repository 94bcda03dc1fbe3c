package controls

import (
	"slices"
	"sync"

	"btdoc/site/model"
	"btdoc/site/read/clause"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
)

// A rule is one way of giving an order that is a control.
type rule struct {
	name string
	kind *model.Kind
	// verbs are those of which the clause must order one. Without any, the rule sees every clause of a sentence that has one of words.
	verbs, words Tags
	// either has both.
	either Tags
	holds  func(c *clause.Clause, s *reading) bool
	needs  need
	// yes are examples of it, and no are sentences that hold no control of its kind. They are its tests.
	yes, no []string
}

// A need is what else must hold for a rule to count.
type need uint8

const (
	// aCondition: the clause has one, or inherits one.
	aCondition need = 1 + iota
	// aProcedure: it stands in a step or a numbered list, or in a sentence that also hands work over.
	aProcedure
	// aName: it gives the name of a receiver, which the repository need not have.
	aName
	// aTarget: it names a skill, an agent or a command that the repository has.
	aTarget
)

var allRules = sync.OnceValue(func() []*rule {
	all := slices.Concat(approvals(), questions(), handOffs(), followings(), namings(), parallelWork(), loops(), exits())
	for _, r := range all {
		r.either = r.verbs
		r.either.Join(r.words)
	}
	return all
})

// ruleWords has the tags of which a sentence needs one to hold any control.
var ruleWords = sync.OnceValue(func() (all Tags) {
	for _, r := range allRules() {
		all.Join(r.either)
	}
	return all
})

// A match is a rule that holds for a clause.
type match struct {
	*rule
	clause *clause.Clause
}

// matches returns the sentence's controls: at most one of each sort.
func (s *reading) matches() (found []match) {
	if !s.Tags.Meets(ruleWords()) || s.isDenied() {
		return nil
	}
	for _, r := range allRules() {
		if !s.Tags.Meets(r.either) || !s.allows(r) {
			continue
		}
		if slices.ContainsFunc(found, func(m match) bool { return isSameSort(m.kind, r.kind) }) {
			continue
		}
		for _, c := range s.clauses() {
			isItsVerb := r.verbs == Tags{} || c.Verb.Meets(r.verbs) && !c.IsNegated
			if m := (match{r, c}); isItsVerb && r.holds(c, s) && s.meets(m, found) {
				found = append(found, m)
				break
			}
		}
	}
	// In "stop until the user approves", the stop is only the waiting.
	if slices.ContainsFunc(found, func(m match) bool { return m.kind == model.Approval }) {
		return slices.DeleteFunc(found, match.mayOnlyWait)
	}
	return found
}

// mayOnlyWait reports whether it is an exit that may be no more than the wait for an approval.
func (m match) mayOnlyWait() bool {
	return m.kind == model.Check && !m.clause.Verb.Is(Skip) && !isOwnExit(m.clause)
}

// allows reports whether a rule may hold under the sentence's topic. Among things to say, an item may still tell the agent to ask.
func (s *reading) allows(r *rule) bool {
	if s.topic == speech {
		isItemToAsk := s.block.form == item && s.Words[0].Is(Ask)
		return r.words.Is(QuestionTool) || r.verbs.Is(Ask) && isItemToAsk
	}
	return s.topic == orders || s.topic == advice && r.kind.WaitsForPerson()
}

func isOwnExit(c *clause.Clause) bool {
	return c.Verb.Is(Halt) && c.Condition != nil && !saysYes(c.Condition)
}

func isSameSort(a, b *model.Kind) bool {
	bothWait, bothLoop := a.WaitsForPerson() && b.WaitsForPerson(), a.Loops() && b.Loops()
	return a == b || bothWait || bothLoop
}

// isDenied reports whether the sentence is a label with "No" as its value, or opens with "Wrong:".
func (s *reading) isDenied() bool {
	if !s.Tags.Is(Colon) {
		return false
	}
	if s.Words[0].Is(Forbidden) && s.Words.At(1).Is(Colon) {
		return true
	}
	const longestDenial = 2 // as in "not needed"
	value := s.Words.After(Colon)
	if len(value) == 0 || len(value) > longestDenial {
		return false
	}
	return value[0].Is(Not) || len(value) == 1 && value[0].Is(No, None)
}

// meets reports whether all else that a rule needs holds. A target is looked for later.
func (s *reading) meets(m match, found []match) bool {
	switch m.needs {
	case aCondition:
		when, mayHaveOne := s.whenOf(m.clause)
		return when != "" || mayHaveOne
	case aProcedure:
		handsOver := slices.ContainsFunc(found, func(other match) bool { return other.kind == model.Delegate })
		return s.inProcedure || handsOver || m.clause.Verb.Is(Launch)
	case aName, aTarget:
		mentions, names := s.receivers(m.clause)
		return len(mentions)+len(names) > 0
	}
	return true
}

func isRemedy(column *clause.Sentence) bool { return column.Tags.Is(Remedy) }
