package controls

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"

	"btdoc/site/phrase"
	"btdoc/site/read/markdown"
)

// A text is a passage, with two copies of the same length in which what is not said to the agent is blanked out.
type text struct {
	*markdown.Passage
	block ast.Node
	// shape has no code, quotations or struck words, and is for finding where sentences end.
	shape string
	// words is the same in lower case, but keeps code that is one word, since that may be a name.
	words string
}

const blank = 'X'

var quotation = phrase.Pattern(`"[^"]+"|“[^“”]+”|「[^「」]+」`)

func newText(p *markdown.Passage, block ast.Node) *text {
	shape := []byte(p.Text)
	for _, span := range slices.Concat(p.Code, p.Struck) {
		fill(shape[span.From:span.To])
	}
	if bytes.IndexByte(shape, '"') >= 0 || bytes.Contains(shape, []byte("“")) || bytes.Contains(shape, []byte("「")) {
		for _, at := range quotation().FindAllIndex(shape, -1) {
			_, markSize := utf8.DecodeRune(shape[at[0]:])
			fill(bytes.TrimRight(shape[at[0]+markSize:at[1]-markSize], ".?!"))
		}
	}
	words := bytes.Clone(shape)
	for _, span := range p.Code {
		code := p.Text[span.From:span.To]
		name, _, hasMore := strings.Cut(code, " ")
		if !hasMore || strings.HasPrefix(name, "/") {
			copy(words[span.From:], name+" "[:min(1, len(code)-len(name))])
		}
	}
	for i, c := range words {
		if c >= 'A' && c <= 'Z' {
			words[i] = c + 'a' - 'A'
		}
	}
	return &text{p, block, string(shape), string(words)}
}

func fill(part []byte) {
	for i := range part {
		part[i] = blank
	}
}

// A sentence is a span of a text.
type sentence struct {
	markdown.Span
	text    *text
	clauses []clause
	// isWide says that it has Chinese or Japanese in it.
	isWide bool
}

// longestSentence is how much of a sentence is read, in bytes.
const longestSentence = 700

// words returns the sentence in lower case.
func (s *sentence) words() string { return s.text.words[s.From:min(s.To, s.From+longestSentence)] }

// written returns part of the text as its author wrote it.
func (t *text) written(from, to int) string {
	return phrase.OneLine(strings.ToValidUTF8(t.Text[from:to], ""))
}

func (t *text) sentences() (all []*sentence) {
	for _, statement := range t.statements() {
		for from := statement.From; from < statement.To; {
			first, rest := phrase.FirstSentence(t.shape[from:statement.To])
			if first = strings.TrimRight(first, " "); first != "" {
				s := &sentence{Span: markdown.Span{From: from, To: from + len(first)}, text: t}
				all = append(all, s)
			}
			from = statement.To - len(rest)
		}
	}
	return all
}

// statements cuts the text at each line break that its author meant as the end of a thought, though without a full stop.
func (t *text) statements() (spans []markdown.Span) {
	for i, line := range t.Lines() {
		if i == 0 || startsAnew(t.shape[:line.From], t.shape[line.From:line.To]) {
			spans = append(spans, line)
		} else {
			spans[len(spans)-1].To = line.To
		}
	}
	return spans
}

var letteredItem = phrase.Pattern(`^\(?[a-z0-9][.)] `)

func startsAnew(before, line string) bool {
	before = strings.TrimRight(before, " ")
	first, _ := utf8.DecodeRuneInString(line)
	lastWord := before[strings.LastIndexByte(before, ' ')+1:]
	if letteredItem().MatchString(line) || phrase.IsWide(first) {
		return true
	}
	goesOn := unicode.IsLower(first) || first == blank || strings.ContainsRune(`("“—`, first)
	return !goesOn && !phrase.JoinsOn(lastWord) && lastWord != "in" && lastWord != "on"
}
