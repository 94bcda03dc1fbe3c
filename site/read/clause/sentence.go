// Package clause cuts text into sentences, and a sentence into clauses that know their
// condition, their negation, their verb, their object and their limit.
package clause

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"btdoc/site/phrase"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
	"btdoc/site/read/markdown"
)

// A Sentence is a span of a passage.
type Sentence struct {
	markdown.Span
	Passage *markdown.Passage
	// Words has all of it but its last mark, and Tags those of its words.
	Words Words
	Tags  Tags
	// Ending is that mark, or the zero Word.
	Ending Word
	// StartsLine says that nothing stands before it on its line.
	StartsLine bool

	cutter   *Cutter
	clauses  []*Clause
	isParsed bool
}

// longestSentence is how many words of a sentence are read.
const longestSentence = 160

// Sentences returns those of a passage.
func (c *Cutter) Sentences(p *markdown.Passage) []*Sentence {
	const usualSentences = 8
	folded := Fold(p.Text)
	c.wholes = appendWholeWords(c.wholes[:0], p, folded)
	wholes := c.wholes
	shape := blanked(p.Text, wholes)
	all := c.sentenceLists.Room(usualSentences)
	var room [4]markdown.Span // enough for most passages
	for _, statement := range appendStatements(room[:0], p, shape) {
		for from := statement.From; from < statement.To; {
			first, rest := phrase.FirstSentence(shape[from:statement.To])
			span := markdown.Span{From: from, To: from + len(strings.TrimRight(first, " "))}
			_, followsBreak := slices.BinarySearch(p.Breaks, from)
			s := c.sentences.Add(Sentence{Span: span, Passage: p, StartsLine: from == 0 || followsBreak, cutter: c})
			words := c.words.Room(UsualMostWords(first))
			words, wholes = appendWords(words, folded, span, wholes)
			s.setWords(c.words.Keep(words))
			if len(s.Words) > 0 {
				all = append(all, s)
			}
			from = statement.To - len(rest)
		}
	}
	return c.sentenceLists.Keep(all)
}

func (s *Sentence) setWords(words Words) {
	if last := len(words) - 1; last > 0 && words[last].Is(Markup) && words[last].Text[1] == '/' {
		words = words[:last]
	}
	if words.Last().Is(End, Colon) {
		s.Ending, words = words.Last(), words[:len(words)-1]
	}
	s.Words = words.Head(longestSentence)
	s.Tags = s.Words.Tags()
}

// appendWords adds the words of a span, and returns the whole words that lie beyond it.
func appendWords(words Words, folded string, span markdown.Span, wholes Words) (_, rest Words) {
	from := span.From
	for ; len(wholes) > 0 && wholes[0].From < span.To; wholes = wholes[1:] {
		if wholes[0].From >= from {
			words = append(Append(words, folded, from, wholes[0].From), wholes[0])
		}
		from = max(from, wholes[0].To)
	}
	return Append(words, folded, min(from, span.To), span.To), wholes
}

// appendStatements cuts the text at each line break that its author meant as the end of a thought, though without a full stop.
func appendStatements(spans []markdown.Span, p *markdown.Passage, shape string) []markdown.Span {
	if len(p.Breaks) == 0 {
		return append(spans, markdown.Span{To: len(p.Text)})
	}
	var previous markdown.Span
	for i, line := range p.Lines() {
		isNewTag := strings.HasPrefix(p.Text[line.From:], "<") && markup().MatchString(p.Text[line.From:line.To])
		if i == 0 || isNewTag || startsAnew(shape[previous.From:previous.To], shape[line.From:line.To]) {
			spans = append(spans, line)
		} else {
			spans[len(spans)-1].To = line.To
		}
		previous = line
	}
	return spans
}

var itemMark = phrase.Pattern(`^(?:\(?(?:[a-z]|\d\d?)[.)]|[-*•]) `)

// startsAnew reports whether a line does not go on from the one before it.
func startsAnew(before, line string) bool {
	before = strings.TrimRight(before, " ")
	first, _ := utf8.DecodeRuneInString(line)
	isIntroduced := strings.HasSuffix(before, ":") && first != blank
	if isIntroduced || phrase.IsWide(first) || itemMark().MatchString(line) {
		return true
	}
	if leavesBracketOpen(before) && strings.Contains(line, ")") {
		return false
	}
	if unicode.IsLower(first) || first == blank || strings.ContainsRune(`("“—`, first) {
		return false
	}
	lastWord := before[strings.LastIndexByte(before, ' ')+1:]
	return !phrase.JoinsOn(lastWord) && lastWord != "in" && lastWord != "on"
}

func leavesBracketOpen(text string) bool {
	return strings.LastIndexByte(text, '(') > strings.LastIndexByte(text, ')')
}

// Text returns a part of the sentence's passage as its author wrote it.
func (s *Sentence) Text(from, to int) string {
	return phrase.OneLine(strings.ToValidUTF8(s.Passage.Text[from:to], ""))
}

// Written returns some of its words as their author wrote them.
func (s *Sentence) Written(words Words) string {
	if len(words) == 0 {
		return ""
	}
	from, to := words[0].From, words[0].To
	for _, w := range words { // an object's words may be out of order
		from, to = min(from, w.From), max(to, w.To)
	}
	text := s.Text(from, to)
	if leavesBracketOpen(text) && strings.HasPrefix(s.Passage.Text[to:], ")") {
		return text + ")"
	}
	return text
}

// Line returns the line on which it starts.
func (s *Sentence) Line() int { return s.Passage.Line(s.From) }

// Introduces reports whether it ends in a colon.
func (s *Sentence) Introduces() bool { return s.Ending.Is(Colon) }

// IsQuestion reports whether it ends in a question mark.
func (s *Sentence) IsQuestion() bool { return s.Ending.Is(QuestionMark) }
