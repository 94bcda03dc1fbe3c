package markdown

import (
	"slices"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// A Passage is the plain text of a paragraph, a heading or a table's cell, which
// still knows where each part of it came from. Offsets are in Text.
type Passage struct {
	Text string
	// Code, Struck and Mentions are in order.
	Code, Struck []Span
	Mentions     []MentionSpan
	// Breaks has the offset at which each line but the first starts.
	Breaks []int

	doc        *Doc
	block      ast.Node
	firstLine  int     // of the file
	laterLines []int   // one for each of Breaks
	pieces     []piece // those that Mark has not yet passed
	marked     *Sentence
}

// A Span runs up to, and not including, To.
type Span struct{ From, To int }

// A MentionSpan is where a mention stands.
type MentionSpan struct {
	Span
	*model.Mention
}

// A piece is one of the block's own children.
type piece struct {
	Span
	node ast.Node
}

// Passage returns the text of a block that holds inline Markdown.
func (d *Doc) Passage(block ast.Node) *Passage {
	p := &Passage{}
	p.Read(d, block)
	return p
}

// Read makes it the passage of a block.
func (p *Passage) Read(d *Doc, block ast.Node) {
	*p = Passage{doc: d, block: block, firstLine: d.Line(block.Lines().At(0).Start)}
	if text, ok := d.unformatted(block); ok {
		p.Text = text
		return
	}
	var room [256]byte // enough for most blocks
	text := room[:0]
	for n := block.FirstChild(); n != nil; n = n.NextSibling() {
		text = p.appendText(text, n)
	}
	p.Text = string(text)
}

// findPieces is left to Mark, since most passages are never marked.
func (p *Passage) findPieces() {
	again := Passage{doc: p.doc}
	text := make([]byte, 0, len(p.Text))
	for n := p.block.FirstChild(); n != nil; n = n.NextSibling() {
		from := len(text)
		text = again.appendText(text, n)
		p.pieces = append(p.pieces, piece{Span{from, len(text)}, n})
	}
}

// Label returns the text of a written node's label, in which nothing can be marked.
func (d *Doc) Label(line int) *Passage {
	if d.Root == nil || d.Root.FirstChild() == nil {
		return &Passage{Text: string(d.Source), firstLine: line}
	}
	p := d.Passage(d.Root.FirstChild())
	p.block = nil
	return p
}

// appendText adds the text of a node, and notes what stands where.
func (p *Passage) appendText(text []byte, n ast.Node) []byte {
	from := len(text)
	switch node := n.(type) {
	case *ast.Text:
		text = p.doc.appendPlain(text, n, nil)
		if node.SoftLineBreak() || node.HardLineBreak() {
			p.Breaks = append(p.Breaks, len(text))
			p.laterLines = append(p.laterLines, p.doc.Line(node.Segment.Stop)+1)
		}
		return text
	case *ast.CodeSpan:
		text = p.doc.appendPlain(text, n, nil)
		p.Code = append(p.Code, Span{from, len(text)})
	case *east.Strikethrough:
		text = p.doc.appendPlain(text, n, nil)
		p.Struck = append(p.Struck, Span{from, len(text)})
	case *ast.AutoLink, *Tag:
		text = p.doc.appendPlain(text, n, nil)
	default:
		for child := n.FirstChild(); child != nil; child = child.NextSibling() {
			text = p.appendText(text, child)
		}
	}
	if m := p.doc.MentionAt(n); m != nil {
		p.Mentions = append(p.Mentions, MentionSpan{Span{from, len(text)}, m})
	}
	return text
}

// Line returns the line of the file that holds an offset.
func (p *Passage) Line(offset int) int {
	breaks, _ := slices.BinarySearch(p.Breaks, offset+1)
	if breaks == 0 {
		return p.firstLine
	}
	return p.laterLines[breaks-1]
}

// Lines cuts the text where its lines end.
func (p *Passage) Lines() (spans []Span) {
	from := 0
	for _, to := range p.Breaks {
		spans = append(spans, Span{from, to})
		from = to
	}
	return append(spans, Span{from, len(p.Text)})
}

// SpanOfLines returns the text that stands on some lines of the file. It is empty if none starts on the first.
func (p *Passage) SpanOfLines(first, last int) Span {
	span := Span{To: len(p.Text)}
	if first != p.firstLine {
		i, found := slices.BinarySearch(p.laterLines, first)
		if !found {
			return Span{}
		}
		span.From = p.Breaks[i]
	}
	if next, _ := slices.BinarySearch(p.laterLines, last+1); next < len(p.laterLines) {
		span.To = p.Breaks[next]
	}
	return span
}

// Quote returns a span's words, and where they stand.
func (p *Passage) Quote(s Span) model.Quote {
	text := phrase.OneLine(p.Text[s.From:s.To])
	return model.Quote{Text: text, Line: p.Line(s.From), EndLine: p.Line(max(s.From, s.To-2))}
}

// KindSentence is the kind of a Sentence.
var KindSentence = ast.NewNodeKind("Sentence")

// A Sentence wraps some of a block's text, so that a page can link to it and mark it.
type Sentence struct {
	ast.BaseInline
	Anchor string
}

// Kind implements ast.Node.
func (*Sentence) Kind() ast.NodeKind { return KindSentence }

// Dump implements ast.Node.
func (s *Sentence) Dump(source []byte, level int) { ast.DumpHelper(s, source, level, nil, nil) }

// Mark gives a span the wanted anchor, and returns the one that leads to it. Spans must come in order.
// Bold text or a link is marked whole, so a span within what an earlier one took shares that one's anchor.
func (p *Passage) Mark(s Span, wanted string) string {
	if p.block == nil {
		return ""
	}
	if p.block.Kind() == ast.KindHeading {
		return p.doc.HeadingAt(p.block).Anchor
	}
	if p.marked == nil {
		p.findPieces()
	}
	for len(p.pieces) > 0 && p.pieces[0].To <= s.From {
		p.pieces = p.pieces[1:]
	}
	p.splitFirstPiece(s.From)
	if p.marked != nil && (len(p.pieces) == 0 || p.pieces[0].From >= s.To) {
		return p.marked.Anchor
	}
	p.marked = &Sentence{Anchor: wanted}
	p.block.InsertBefore(p.block, p.pieces[0].node, p.marked)
	for len(p.pieces) > 0 && p.pieces[0].From < s.To {
		node := p.splitFirstPiece(s.To)
		if node == nil {
			node, p.pieces = p.pieces[0].node, p.pieces[1:]
		}
		p.marked.AppendChild(p.marked, node)
	}
	return wanted
}

// splitFirstPiece cuts off and returns the text before an offset, if the first piece is plain text that holds the offset.
func (p *Passage) splitFirstPiece(at int) ast.Node {
	if len(p.pieces) == 0 {
		return nil
	}
	first := &p.pieces[0]
	text, ok := first.node.(*ast.Text)
	if !ok || at <= first.From || at >= first.To || at-first.From > text.Segment.Len() {
		return nil
	}
	head := text.Segment.WithStop(text.Segment.Start + at - first.From)
	if string(head.Value(p.doc.Source)) != p.Text[first.From:at] || text.IsRaw() {
		return nil // it has an escape, so offsets differ
	}
	node := ast.NewTextSegment(head)
	p.block.InsertBefore(p.block, text, node)
	text.Segment = text.Segment.WithStart(head.Stop)
	first.From = at
	return node
}
