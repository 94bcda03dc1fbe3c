package controls

import (
	"strings"
	"unicode/utf8"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// In characters.
const (
	longestQuote = 600
	// A sentence up to shortSentence is its own label. Of a longer one, only the part that holds the control is.
	shortSentence = 90
	longestLabel  = 130
)

var jump = phrase.Pattern(`\b(?:to|from|at|re-?run|repeat|redo|restart) (?:the )?(step|phase|stage)s? (\d+(?:\.\d+|[a-z]\b)?)`)

func (r *reader) cueOf(s *sentence, m match, quote model.Quote, at place) *model.Cue {
	cue := &model.Cue{Control: model.Control{Quote: quote, Kind: m.kind, Label: r.label(s, m)}}
	cue.Label = s.conditionBefore(m, at) + cue.Label
	cue.Words = s.text.written(m.from, m.to)
	// In a long sentence, what matters is where the control itself stands.
	cue.Line = max(quote.Line, s.text.Line(m.from)-1)
	if cue.Line > quote.Line {
		cue.Text = phrase.Shorten(s.text.written(s.partAround(m)), longestQuote)
	}
	switch {
	case m.kind == model.Delegate:
		span := s.receiverSpan(m)
		cue.Mentions, cue.Names = s.receivers(m)
		cue.Names = append(cue.Names, r.namesBelow(s)...)
		cue.NeedsTarget = m.only&withTarget != 0
		cue.Receiver = tidy(s.text.written(span.From, span.To))
	case m.kind.Loops() || m.kind == model.Check:
		if to := jump().FindStringSubmatch(s.text.words[m.from:min(s.To, m.from+longestClause)]); to != nil {
			cue.Jump = to[1] + " " + to[2]
		}
	}
	return cue
}

// label returns a whole thought: the sentence, or its part that holds the control, and the start of any list that completes it.
func (r *reader) label(s *sentence, m match) string {
	label := s.text.written(s.From, min(s.To, s.From+longestSentence))
	first, _ := utf8.DecodeRuneInString(m.name)
	if utf8.RuneCountInString(label) > shortSentence && !phrase.IsWide(first) {
		from, to := s.partAround(m)
		label = s.text.written(from, to)
		if to < s.To {
			return tidy(label)
		}
	}
	return tidy(phrase.Complete(label, r.itemsBelow(s)))
}

// pointsBack matches a condition that stands in the sentence before.
var pointsBack = phrase.Pattern(`^\W*(?:otherwise|else|if (?:so|not|yes|no|(?:you|it|they) (?:do|does|is|are)(?:n['’]t| not)?))[,:]`)

// conditionBefore returns the words before a sentence that say when it holds, if it does not say so itself.
func (s *sentence) conditionBefore(m match, at place) string {
	const longestCondition = 70
	// Only an exit is known to have a condition. Any other control may hold whatever went before.
	saysOwn := m.kind != model.Check || saysWhen().MatchString(s.words())
	switch previous := at.previous; {
	case previous != nil && (pointsBack().MatchString(s.words()) || !saysOwn && previous.posesCondition()):
		condition := phrase.Label(s.text.written(previous.From, min(previous.To, previous.From+longestSentence)), longestCondition)
		if !strings.HasSuffix(condition, "…") && !strings.HasSuffix(condition, "?") {
			condition += "."
		}
		return condition + " "
	case !saysOwn && at.followsCell, !saysOwn && opensWithWhen().MatchString(strings.ToLower(at.leadInText)):
		return phrase.Label(at.leadInText, longestCondition) + ": "
	}
	return ""
}

var partEnd = phrase.Pattern(`; | — | – | - | -- | \(|: |, (?:then|so|which|because|since|as) `)

// partAround returns the bounds of the part of a sentence that holds a control, with its condition.
func (s *sentence) partAround(m match) (from, to int) {
	const shortestPart = 28
	words := s.text.words
	from = s.From
	if !opensWithWhen().MatchString(s.words()) && m.verbs != "" {
		from = m.clause.partStart
		if m.clause.start-from > shortSentence/2 && !opensWithWhen().MatchString(words[from:m.from]) {
			from = m.clause.start
		}
	}
	searchFrom := min(s.To, max(m.to, m.from+shortestPart))
	to = min(s.To, searchFrom+longestClause)
	if end := partEnd().FindStringIndex(s.text.shape[searchFrom:to]); end != nil {
		to = searchFrom + end[0]
	}
	return from, to
}

func tidy(label string) string {
	return phrase.Label(strings.TrimLeft(label, "→-–— "), longestLabel)
}
