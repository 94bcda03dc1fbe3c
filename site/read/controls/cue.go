package controls

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// A cue is one way in which a language gives an order. Patterns see text in lower case.
type cue struct {
	name string
	kind *model.Kind
	// verbs are the words that its clause may open with. Without any, it may stand anywhere in a sentence.
	verbs string
	// needs are parts of words, one of which the sentence must have, and then one after each "&".
	// They spare most sentences the pattern.
	needs string
	// pattern matches from after the verb, or anywhere. unless rules the sentence out. Both may use the names in terms.
	pattern, unless string
	only            condition
	// yes are examples of it, and no are sentences that hold no control of its kind. They are its tests.
	yes, no []string
}

// A condition is what else must hold for a cue to count.
type condition int

const (
	// withCondition: the sentence, the one before it or the lead-in says when.
	withCondition condition = 1 << iota
	// inProcedure: it stands in a step or a numbered list, or in a sentence that also hands work over.
	inProcedure
	// withTarget: it names a skill, an agent or a command that the repository has.
	withTarget
	// withName: it gives a name, which the repository need not have.
	withName
	// asQuestionToPerson: the quoted question that follows is put to someone, and not to oneself.
	asQuestionToPerson
)

// A place is where a sentence stands.
type place struct {
	surroundings
	topic       topic
	leadInText  string
	inProcedure bool
	previous    *sentence
}

// A match is a cue that a sentence has.
type match struct {
	*compiledCue
	clause clause
	// from and to are the words that the pattern matched.
	from, to int
}

type compiledCue struct {
	*cue
	needles         [][]string
	pattern, unless func() *regexp.Regexp
}

type cueIndex struct {
	byVerb map[string][]*compiledCue
	// The cues without verbs, for English and for Chinese and Japanese.
	anywhere, wide []*compiledCue
}

var index = sync.OnceValue(func() cueIndex {
	index := cueIndex{byVerb: map[string][]*compiledCue{}}
	for i, c := range slices.Concat(english, chinese, japanese) {
		compiled := &compiledCue{cue: &c, unless: compile(c.unless)}
		for group := range strings.SplitSeq(c.needs, "&") {
			if group != "" {
				compiled.needles = append(compiled.needles, strings.Fields(group))
			}
		}
		if c.verbs == "" {
			compiled.pattern = compile(c.pattern)
			if i < len(english) {
				index.anywhere = append(index.anywhere, compiled)
			} else {
				index.wide = append(index.wide, compiled)
			}
			continue
		}
		compiled.pattern = compile(`^[\w'-]+(?:` + c.pattern + `)`)
		for verb := range strings.FieldsSeq(c.verbs) {
			index.byVerb[verb] = append(index.byVerb[verb], compiled)
		}
	}
	return index
})

// compile is lazy, since most runs of btdoc need few of the patterns.
func compile(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp {
		if pattern == "" {
			return nil
		}
		return regexp.MustCompile(terms.Replace(pattern))
	})
}

// match returns the sentence's controls: at most one of each kind, and one for a person.
func (s *sentence) match(at place) (found []match) {
	try := func(c *compiledCue, in clause, from int, words string) {
		if slices.ContainsFunc(found, c.repeats) || !c.mayBeIn(s.words()) || !at.topic.allows(c.kind) {
			return
		}
		bounds := c.pattern().FindStringIndex(words)
		if bounds == nil || c.unless() != nil && c.unless().MatchString(s.words()) {
			return
		}
		m := match{c, in, from + bounds[0], from + bounds[1]}
		if c.verbs == "" {
			m.clause = s.clauseAround(m.from)
		}
		if s.meets(m, at, found) {
			found = append(slices.DeleteFunc(found, c.replaces), m)
		}
	}
	for _, in := range s.clauses {
		if in.isOrder {
			for _, c := range index().byVerb[in.verb] {
				try(c, in, in.verbAt, s.wordsFrom(in))
			}
		}
	}
	anywhere := index().anywhere
	if s.isWide {
		anywhere = index().wide
	}
	for _, c := range anywhere {
		try(c, clause{}, s.From, s.words())
	}
	// In "stop until the user approves", the stop is only the waiting.
	if slices.ContainsFunc(found, func(m match) bool { return m.kind == model.Approval }) {
		return slices.DeleteFunc(found, func(m match) bool { return m.kind == model.Check && m.clause.verb == "stop" })
	}
	return found
}

func (c *compiledCue) mayBeIn(words string) bool {
	isInWords := func(part string) bool { return strings.Contains(words, part) }
	for _, group := range c.needles {
		if !slices.ContainsFunc(group, isInWords) {
			return false
		}
	}
	return true
}

func (c *compiledCue) isSameSort(m match) bool {
	return c.kind == m.kind || c.kind.WaitsForPerson() && m.kind.WaitsForPerson() || c.kind.Loops() && m.kind.Loops()
}

// replaces reports whether c says more than an earlier match: an approval is more than a question.
func (c *compiledCue) replaces(m match) bool {
	isSurer := c.kind == m.kind && m.only&withTarget != 0 && c.only&withTarget == 0
	return isSurer || c.kind == model.Approval && m.kind == model.Ask
}

func (c *compiledCue) repeats(m match) bool { return c.isSameSort(m) && !c.replaces(m) }

func (s *sentence) clauseAround(offset int) clause {
	around := s.clauses[0]
	for _, c := range s.clauses {
		if c.start <= offset {
			around = c
		}
	}
	return around
}

var (
	saysWhen = phrase.Pattern(`\b(?:if|when|whenever|unless|otherwise|else|in case|(?:on|any|upon) (?:\w+ ){0,2}(?:failure|error)s?|on any|` +
		`fails?|failed|failing|missing|not found)\b|→|^(?:with|for|on) [^,]+,`)
	opensWithWhen = phrase.Pattern(`^\W*(?:if|when|otherwise|unless)\b`)
	toPerson      = phrase.Pattern(`(?i)["“][^"”]*\b(?:you|your|shall|want me|should i|should we|ready|ok|okay|` +
		`proceed|is that|looks? (?:good|right)|any \w+\?|confirm|continue)`)
)

// posesCondition reports whether the next sentence may depend on this one, as on "No changes?".
func (s *sentence) posesCondition() bool {
	return opensWithWhen().MatchString(s.words()) || strings.HasSuffix(s.words(), "?")
}

// meets reports whether all else that a cue needs holds. A target is looked for later.
func (s *sentence) meets(m match, at place, found []match) bool {
	switch {
	case m.only&withCondition != 0:
		followsWhen := at.previous != nil && at.previous.posesCondition()
		return at.followsCell || saysWhen().MatchString(s.words()) || saysWhen().MatchString(strings.ToLower(at.leadInText)) || followsWhen
	case m.only&inProcedure != 0:
		return at.inProcedure || slices.ContainsFunc(found, func(other match) bool { return other.kind == model.Delegate })
	case m.only&(withTarget|withName) != 0:
		mentions, names := s.receivers(m)
		return len(mentions)+len(names) > 0
	case m.only&asQuestionToPerson != 0:
		return toPerson().MatchString(s.text.written(m.from, min(s.To, m.from+longestClause)))
	}
	return true
}
