package clause

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"btdoc/site/phrase"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
	"btdoc/site/read/markdown"
)

// This file finds the whole words: code spans, struck words, quotations and tags. Each is one word, whatever it holds.

var (
	quotation = phrase.Pattern(`"[^"]+"|“[^“”]+”|「[^「」]+」`)
	markup    = phrase.Pattern(`</?[a-z][\w-]*(?: [^<>]*)?>`)
)

// appendWholeWords adds those of a passage to an empty list, in order.
func appendWholeWords(wholes Words, p *markdown.Passage, folded string) Words {
	add := func(from, to int, tags Tags) {
		wholes = append(wholes, Word{Tags: tags, From: from, To: to, Text: folded[from:to]})
	}
	for _, span := range p.Code {
		add(span.From, span.To, tagsOfCode(folded[span.From:span.To]))
	}
	for _, span := range p.Struck {
		add(span.From, span.To, Tags{})
	}
	if mayHoldTag(folded) || mayHoldQuotation(folded) {
		rest := blanked(folded, wholes)
		if mayHoldTag(rest) {
			for _, at := range markup().FindAllStringIndex(Fold(rest), -1) {
				add(at[0], at[1], Of(Markup))
			}
		}
		// A pattern is slow to find where it starts, so it is given the text from the first mark on.
		if start := strings.IndexAny(rest, openingQuotes); start >= 0 {
			for _, at := range quotation().FindAllStringIndex(rest[start:], -1) {
				from, to := start+at[0], start+at[1]
				add(from, to, tagsOfQuotation(folded[from:to]))
			}
		}
	}
	return outermost(wholes)
}

const openingQuotes = `"“「`

func mayHoldTag(text string) bool { return strings.Contains(text, "<") }

func mayHoldQuotation(text string) bool {
	return strings.Contains(text, `"`) || strings.Contains(text, "“") || strings.Contains(text, "「")
}

// outermost puts whole words in order, and drops each that is empty or within another.
func outermost(wholes Words) Words {
	slices.SortFunc(wholes, func(a, b Word) int { return a.From - b.From })
	end := 0
	return slices.DeleteFunc(wholes, func(w Word) bool {
		isWithin := w.From < end || w.From == w.To
		end = max(end, w.To)
		return isWithin
	})
}

func tagsOfQuotation(quoted string) Tags {
	tags := Of(Quoted)
	if strings.Contains(quoted, "?") || strings.Contains(quoted, "？") {
		tags.Add(Question)
	}
	const longestAnswer = 60 // bytes
	if answer := strings.Trim(quoted, `"“”.`); len(answer) <= longestAnswer && TagsOf(answer).Is(Yes, Approved) {
		tags.Add(Approval)
	}
	if offersYesOrNo(quoted) {
		tags.Add(QuestionTool)
	}
	return tags
}

// tagsOfCode keeps only what a name in code can mean.
func tagsOfCode(code string) Tags {
	tags := Of(Code)
	firstWord, _, _ := strings.Cut(code, " ")
	name, _, isCall := strings.Cut(firstWord, "(")
	if isCall {
		tags.Add(Call)
	}
	if offersYesOrNo(code) {
		tags.Add(QuestionTool)
	}
	meanings := TagsOf(name)
	for _, tag := range []Tag{AgentTool, QuestionTool, Marked, Skill, Role} {
		if meanings.Is(tag) {
			tags.Add(tag)
		}
	}
	return tags
}

func offersYesOrNo(folded string) bool {
	return strings.Contains(folded, "y/n") || strings.Contains(folded, "yes/no")
}

const blank = 'X'

// blanked returns text in which nothing within the whole words can be taken for the end of a sentence.
func blanked(text string, wholes Words) string {
	if len(wholes) == 0 && !strings.Contains(text, "\u00a0") {
		return text
	}
	shape := bytes.ReplaceAll([]byte(text), []byte("\u00a0"), []byte("  "))
	for _, w := range wholes {
		inner := shape[w.From:w.To]
		if w.Is(Quoted) {
			_, markSize := utf8.DecodeRune(inner)
			inner = bytes.TrimRight(inner[markSize:len(inner)-markSize], ".?!")
		}
		for i := range inner {
			inner[i] = blank
		}
	}
	return string(shape)
}
