package controls

import (
	"strings"

	"btdoc/site/phrase"
	"btdoc/site/read/clause"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
)

// A place is what a block inherits from those that govern it.
type place struct {
	topic topic
	// when is the innermost condition that it stands under, or "". outerWhen is that without the block's own.
	when, outerWhen string
	// isNegated says that its orders are not to be carried out. forbids is then the "Never:" that makes it a prohibition, or "".
	isNegated bool
	forbids   string
	// isOnFailure says that a title above it names a mishap, which is as good as a condition.
	isOnFailure bool
	// isOptional says that its orders only may be carried out.
	isOptional bool
	// inNumbered and inTable say what holds it. inRules says that it stands among rules for the whole file.
	inNumbered, inTable, inRules bool
	// above is the nearest block with sentences that governs it, or nil.
	above *block
}

// A topic is what a heading or a lead-in says of the text beneath it. Later ones rule out more.
type topic uint8

const (
	orders topic = iota
	// advice is mostly about the software being written, in which only a stop for a person is the agent's own.
	advice
	// speech is to be said or written out, and only a question in it is a control.
	speech
	// shown is an example, or names other files or situations. It tells the agent to do nothing now.
	shown
)

// longestTitle is the most words with which a lead-in reads as a title.
const longestTitle = 6

// within returns the place of a block's children.
func (r *reader) within(b *block, at place) place {
	switch b.form {
	case numbers:
		at.inNumbered = true
	case table:
		at.inTable = true
	case quotation:
		if at.above != nil && at.above.form != heading && at.above.introduces() {
			at.topic = max(at.topic, speech)
		}
	case row:
		if strings.HasPrefix(b.opening().Words[0].Text, "--") {
			at.topic = max(at.topic, advice) // it describes a flag
		}
	case group:
		if TagsOf(b.tag).Is(Output) {
			at.topic = max(at.topic, speech)
		}
	case heading:
		at = r.underHeading(b, at)
	case paragraph, item:
		at.forbids = ""
		if b.introduces() {
			at = underLeadIn(b, at)
		}
	}
	if b.sentences != nil && b.form != group {
		at.above = b
	}
	return at
}

func (r *reader) underHeading(h *block, at place) place {
	s := h.opening()
	at.forbids = ""
	if s == nil || h.level == 1 {
		return at
	}
	if r.startsStep(h.First) || s.Words.Opens(Step) {
		at.inRules, at.isOnFailure, at.isNegated = false, false, false
		return at
	}
	at.isOnFailure = at.isOnFailure || s.Tags.Is(Failure)
	at.topic = max(at.topic, topicOfTitle(s.Words))
	at.inRules = at.inRules || s.Tags.Is(Rules)
	if isAboutOthers := s.Words.Has(Elsewhere); !isAboutOthers && (s.Tags.Is(Forbidden) || negatesWhatFollows(s)) {
		at.isNegated, at.forbids = true, forbiddingWords(s)
	}
	return at
}

func topicOfTitle(words Words) topic {
	switch {
	case words.Has(Example, Elsewhere), words.Last().Is(Template) && !words[0].IsPlainVerb() && !words.Has(Choose):
		return shown
	case words.Has(Advice):
		return advice
	}
	return orders
}

func underLeadIn(b *block, at place) place {
	s := b.leadIn()
	clauses := s.Clauses()
	if len(clauses) == 0 {
		return at
	}
	last := lastInLine(clauses)
	isShort := len(s.Words) <= longestTitle
	isTitle := isShort && !last.IsOrder()
	switch {
	case s.Words.Last().Is(Example), s.Words[0].Is(Example, Elsewhere):
		at.topic = shown
	case isTitle && last.Condition == nil:
		at.topic = max(at.topic, topicOfTitle(s.Words))
	case introducesSpeech(last, b):
		at.topic = max(at.topic, speech)
	}
	if negatesWhatFollows(s) || isTitle && s.Tags.Is(Forbidden) {
		at.isNegated, at.forbids = true, forbiddingWords(s)
	}
	at.isOnFailure = at.isOnFailure || isTitle && s.Tags.Is(Failure, Not, None)
	at.inRules = at.inRules || isShort && s.Words.Last().Is(Rules)
	at.isOptional = at.isOptional || last.IsOptional || !last.IsOrder() && last.Words.Pair(Person, 1, Modal)
	return at
}

// introducesSpeech reports whether what stands beneath a clause is to be said or written, and not to be done.
func introducesSpeech(c *clause.Clause, b *block) bool {
	isSaying := c.Verb.Is(Tell, Show) && !c.Object.Has(Approval)
	offersOptions := c.Words.Has(Options) && c.Verb.Is(Show, Offer, Ask) || c.Words.Has(QuestionTool)
	if offersOptions && !isMenu(b) {
		return true
	}
	if c.Words.Has(Manually) || c.Words.Last().Is(To) && c.Words.Pair(Person, 1, To) {
		return true // it is for a person to do
	}
	if len(b.children) > 0 && b.children[0].form == code {
		return isSaying || c.Words.Has(Example)
	}
	return isSaying && c.Object.All(Article, Person, To, This, Following, Answer, Message, Step) || c.Words.Has(Template, Example)
}

// lastInLine returns the last clause that is not in brackets.
func lastInLine(clauses []*clause.Clause) *clause.Clause {
	last := len(clauses) - 1
	for last > 0 && clauses[last].IsAside {
		last--
	}
	return clauses[last]
}

// negatesWhatFollows reports whether a sentence ends in a "not" that has no verb of its own, as "You do not need to:" does.
func negatesWhatFollows(s *clause.Sentence) bool {
	if !s.Tags.Is(Not) || len(s.Clauses()) == 0 {
		return false
	}
	words := lastInLine(s.Clauses()).Words
	hasNoVerb := words.After(Not).All(Opener, Need, To, Article, This, Preposition, Following, Anything, Always, Must)
	return words.Has(Not) && hasNoVerb && !words.Has(If, Unless)
}

// forbiddingWords returns the words that make each item of a list a prohibition, or "" if they only excuse or describe.
func forbiddingWords(s *clause.Sentence) string {
	isOrder := s.Words.Skip(Opener, You).At(0).Is(Never) && !s.Tags.Is(Need)
	if isOrder || s.Tags.Is(Banned) {
		return phrase.WithoutStop(s.Text(s.From, s.To)) + ":"
	}
	return ""
}

// announces reports whether the words that introduce a block have a tag.
func (at place) announces(tag Tag) bool {
	return at.above != nil && at.above.form != table && at.above.introduces() && at.above.leadIn().Tags.Is(tag)
}

// decides reports whether the heading, item or lead-in above a block says that something is decided there.
func (at place) decides() bool {
	if at.above == nil || at.above.form == table {
		return false
	}
	s := at.above.leadIn()
	endsInPurpose := s.Words.Last().Is(Basis) && s.Words.At(len(s.Words)-2).Is(To) // as in "read it to determine:"
	isAboutFacts := endsInPurpose || s.Tags.Is(Each)
	isTitleOrLeadIn := s.Introduces() || len(s.Words) <= longestTitle
	return at.announces(Depending) || s.Tags.Is(Basis) && isTitleOrLeadIn && !isAboutFacts
}

// offersOptions reports whether the words that introduce a block put options to a person.
func (at place) offersOptions() bool {
	if at.announces(QuestionTool) {
		return true
	}
	return at.announces(Options) && (at.announces(Ask) || len(at.above.leadIn().Words) == 1)
}
