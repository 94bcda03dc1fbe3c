// Package controls reads, from a file's prose, the sentences that tell an agent to stop for a
// person, hand work over, work in parallel, go round again or leave the normal path. It
// also collects prohibitions. It only ever quotes, and would rather miss a control than invent one.
//
// A block of text is cut into sentences, and a sentence into clauses. Each language has a table of
// cues, and a clause that matches a cue is a control.
package controls

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/markdown"
	"btdoc/site/read/plain"
)

// maxSentences bounds the controls and prohibitions of one file.
const maxSentences = 10_000

// Found is what a file's prose holds, in order.
type Found struct {
	Cues         []*model.Cue
	Prohibitions []model.Quote
}

// Read reads the prose of a file that has its lines, examples and own tree already. It marks
// each sentence that it finds in doc. The error is a *plain.LimitError.
func Read(doc *markdown.Doc, file *model.Content) (Found, error) {
	r := &reader{doc: doc, file: file, anchorsOnLine: map[int]int{}}
	r.readBlocks(doc.Root, surroundings{})
	if r.sentences > maxSentences {
		reason := fmt.Sprintf("the file has more than %d controls and prohibitions", maxSentences)
		return Found{}, &plain.LimitError{Line: 1, Reason: reason}
	}
	r.dropRestatedHeadings()
	slices.SortStableFunc(r.Cues, func(a, b *model.Cue) int { return a.Line - b.Line }) // footnotes come last
	return r.Found, nil
}

type reader struct {
	Found
	doc  *markdown.Doc
	file *model.Content

	// headings has the open heading of each level below the title.
	headings      [7]openHeading
	anchorsOnLine map[int]int
	sentences     int
	// inHeadings are the cues that stand in headings, each with the last line of its heading's own text.
	inHeadings map[*model.Cue]int
}

// surroundings is what a block's place says about it.
type surroundings struct {
	// leadIn is the paragraph that introduces the block, or nil.
	leadIn ast.Node
	// forbids is the "Never:" that makes each item of the list a prohibition, or "".
	forbids    string
	inNumbered bool
	inTable    bool
	// followsCell says that the block is a cell whose row opens with a situation, which is then the lead-in.
	followsCell bool
}

func (r *reader) readBlocks(parent ast.Node, around surroundings) {
	for n := parent.FirstChild(); n != nil && r.sentences <= maxSentences; n = n.NextSibling() {
		inner := around
		if above := n.PreviousSibling(); above != nil && r.introduces(above) {
			inner.leadIn = above
		}
		switch n := n.(type) {
		case *ast.Heading:
			r.readHeading(n)
		case *east.TableCell:
			if first := parent.FirstChild(); n != first && r.listsSituations(parent.Parent()) {
				inner.leadIn, inner.followsCell = first, true
			}
			r.readText(n, inner)
		case *ast.Paragraph, *ast.TextBlock:
			if around.forbids != "" && n == parent.FirstChild() {
				r.readForbidden(n, around.forbids)
				continue
			}
			r.readText(n, inner)
		case *ast.Blockquote:
			if !r.quotesSpeech(n) {
				r.readBlocks(n, around)
			}
		case *ast.List:
			inner.inNumbered = around.inNumbered || n.IsOrdered()
			inner.forbids = r.forbidding(n)
			r.readBlocks(n, inner)
		case *east.Table:
			inner.inTable = true
			r.readBlocks(n, inner)
		case *ast.ListItem, *east.TableRow, *east.FootnoteList, *east.Footnote:
			r.readBlocks(n, around)
		}
	}
}

var situationWords = phrase.Set("error errors issue problem situation condition scenario case if when failure result status outcome")

// listsSituations reports whether a table's first column says when the others hold.
func (r *reader) listsSituations(table ast.Node) bool {
	words := phrase.Words(r.doc.Text(table.FirstChild().FirstChild()))
	return len(words) > 0 && situationWords[words[0]]
}

// introduces reports whether a block is a paragraph that ends in a colon.
func (r *reader) introduces(n ast.Node) bool {
	if !isParagraph(n) {
		return false
	}
	last := n.Lines().At(n.Lines().Len() - 1)
	line := strings.TrimRight(string(last.Value(r.doc.Source)), "*_ \t\n")
	return strings.HasSuffix(line, ":") || strings.HasSuffix(line, "：")
}

func isParagraph(n ast.Node) bool {
	return (n.Kind() == ast.KindParagraph || n.Kind() == ast.KindTextBlock) && n.Lines().Len() > 0
}

// quotesSpeech reports whether a block quote is something to say or an example, and not a note to the agent.
func (r *reader) quotesSpeech(quote *ast.Blockquote) bool {
	_, isAlert := quote.AttributeString(markdown.AlertAttribute)
	above := quote.PreviousSibling()
	return !isAlert && above != nil && r.introduces(above)
}

func (r *reader) readHeading(h *ast.Heading) {
	if h.Lines().Len() == 0 || r.file.Examples.Hold(r.doc.Line(h.Pos())) {
		return
	}
	clear(r.headings[h.Level:])
	if h.Level > 1 {
		r.headings[h.Level].unread = h
	}
	if !r.startsStep(r.doc.Line(h.Pos())) {
		return
	}
	before := len(r.Cues)
	r.readText(h, surroundings{})
	for _, cue := range r.Cues[before:] {
		if r.inHeadings == nil {
			r.inHeadings = map[*model.Cue]int{}
		}
		r.inHeadings[cue] = r.stepAt(cue.Line).EndLine
	}
}

// stepAt returns the innermost step of the file's outline that holds a line, or nil.
func (r *reader) stepAt(line int) *model.Node {
	if !r.file.OwnTree.IsInferred() {
		return nil
	}
	if n := r.file.OwnTree.Roots[0].Holder(line); n.Parent != nil {
		return n
	}
	return nil
}

func (r *reader) startsStep(line int) bool {
	step := r.stepAt(line)
	return step != nil && step.Line == line
}

// dropRestatedHeadings drops a heading's cue where the text beneath it says the same in full.
func (r *reader) dropRestatedHeadings() {
	const mostSearched = 20
	var kept []*model.Cue
	for i, cue := range r.Cues {
		end, isHeading := r.inHeadings[cue]
		restates := func(other *model.Cue) bool {
			isSame := other.Kind == cue.Kind || other.Kind.WaitsForPerson() && cue.Kind.WaitsForPerson()
			return isSame && other.Line > cue.Line && other.Line <= end && !other.NeedsTarget
		}
		if !isHeading || !slices.ContainsFunc(r.Cues[i:min(len(r.Cues), i+mostSearched)], restates) {
			kept = append(kept, cue)
		}
	}
	r.Cues = kept
}

func (r *reader) readText(block ast.Node, around surroundings) {
	lines := block.Lines()
	if lines.Len() == 0 || !mayHoldCue(r.doc.Source[lines.At(0).Start:lines.At(lines.Len()-1).Stop]) {
		return
	}
	at := place{surroundings: around, topic: r.topic()}
	if around.leadIn != nil {
		at.leadInText = lastSentence(r.doc.Text(around.leadIn))
		at.topic = max(at.topic, topicOfLeadIn(strings.ToLower(at.leadInText)))
	}
	if at.topic >= elsewhere {
		return
	}
	t := newText(r.doc.Passage(block), block)
	for _, s := range t.sentences() {
		line := t.Line(s.From)
		at.inProcedure = around.inNumbered || r.stepAt(line) != nil
		if !r.file.Examples.Hold(line) && r.sentences <= maxSentences {
			r.readSentence(s, at)
		}
		at.previous = s
	}
}

// An openHeading is read only once a block beneath it may hold a cue.
type openHeading struct {
	unread *ast.Heading
	topic  topic
}

func (r *reader) topic() (strictest topic) {
	for level, h := range r.headings {
		if h.unread != nil {
			r.headings[level] = openHeading{topic: topicOf(r.doc.Text(h.unread))}
		}
		strictest = max(strictest, r.headings[level].topic)
	}
	return strictest
}

func lastSentence(text string) string {
	const longest = 300
	text = strings.ToValidUTF8(text[max(0, len(text)-longest):], "")
	for {
		sentence, rest := phrase.FirstSentence(text)
		if rest == "" {
			return sentence
		}
		text = rest
	}
}

// quote marks a sentence in the text, and returns it.
func (r *reader) quote(passage *markdown.Passage, span markdown.Span) model.Quote {
	r.sentences++
	quote := passage.Quote(span)
	quote.Text = phrase.Shorten(quote.Text, longestQuote)
	r.anchorsOnLine[quote.Line]++
	quote.Anchor = passage.Mark(span, fmt.Sprintf("%s%d.%d", model.SentenceAnchorPrefix, quote.Line, r.anchorsOnLine[quote.Line]))
	return quote
}

func (r *reader) readSentence(s *sentence, at place) {
	s.clauses, s.isWide = s.findClauses(), strings.ContainsFunc(s.words(), phrase.IsWide)
	matches := s.match(at)
	prohibits := s.prohibits() && !(s.introduces() && r.forbidding(s.text.block.NextSibling()) != "")
	if len(matches) == 0 && !prohibits {
		return
	}
	quote := r.quote(s.text.Passage, s.Span)
	if prohibits {
		r.Prohibitions = append(r.Prohibitions, quote)
	}
	for _, m := range matches {
		cue := r.cueOf(s, m, quote, at)
		// A table of tools says what each can do in the same words as an order.
		cue.NeedsTarget = cue.NeedsTarget || at.inTable && m.kind == model.Delegate
		r.Cues = append(r.Cues, cue)
	}
}
