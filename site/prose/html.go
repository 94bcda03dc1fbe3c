package prose

import (
	"math"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"btdoc/site/markdown"
	"btdoc/site/output"
)

// HTML is rendered Markdown, with holes for what only a site can decide: links,
// images and highlighting. It takes a fraction of the memory of a syntax tree,
// and holds no part of one.
type HTML struct {
	text  string
	holes []hole
}

type hole struct {
	at   int
	fill func(*Writer)
}

// A printer is what goldmark writes to, so that it reaches the functions that override goldmark's.
type printer struct {
	Writer
	doc      *markdown.Doc
	parser   *markdown.Parser
	mentions map[ast.Node]*markdown.Mention
	holes    []hole
}

func (*printer) Buffered() int { return 0 }
func (*printer) Flush() error  { return nil }

func (w *printer) hole(fill func(*Writer)) { w.holes = append(w.holes, hole{w.Len(), fill}) }

// render renders each list of nodes by itself.
func render(doc *markdown.Doc, parser *markdown.Parser, lists ...[]ast.Node) (parts []HTML) {
	buffer, giveBack := output.BorrowBuffer()
	defer giveBack()
	w := &printer{Writer: Writer{Buffer: buffer}, doc: doc, parser: parser, mentions: make(map[ast.Node]*markdown.Mention, len(doc.Mentions))}
	for i := range doc.Mentions {
		w.mentions[doc.Mentions[i].Node] = &doc.Mentions[i]
	}
	for _, nodes := range lists {
		w.Reset()
		w.holes = nil
		for _, n := range nodes {
			_ = htmlRenderer.Render(w, doc.Source, n) // nothing in it fails
		}
		parts = append(parts, HTML{w.String(), w.holes})
	}
	return parts
}

// A Body is a file's Markdown, cut where a page has something of its own to put.
type Body struct {
	// Title is the heading that the file opens with, if it is plain text.
	Title HTML
	// Above and Below lie on each side of a given line. Footnotes come last.
	Above, Below HTML
	// HasTitle says that Title is not empty.
	HasTitle bool
}

// Blocks renders a Doc from Parser.Blocks, cut at a line of the file.
func Blocks(doc *markdown.Doc, parser *markdown.Parser, cut int) *Body {
	var title, above, below, footnotes []ast.Node
	for n := doc.Root.FirstChild(); n != nil; n = n.NextSibling() {
		switch {
		case n.Kind() == east.KindFootnoteList:
			footnotes = append(footnotes, n)
		case n.Kind() == ast.KindHeading && n.PreviousSibling() == nil && n.ChildCount() == 1 && n.FirstChild().Kind() == ast.KindText:
			title = append(title, n)
		case below == nil && doc.Line(n.Pos()) < cut:
			above = append(above, n)
		default:
			below = append(below, n)
		}
	}
	parts := render(doc, parser, title, above, append(below, footnotes...))
	return &Body{parts[0], parts[1], parts[2], title != nil}
}

// Notes writes a Doc from Parser.Blocks, whole.
func (w *Writer) Notes(doc *markdown.Doc, parser *markdown.Parser) {
	body := Blocks(doc, parser, math.MaxInt)
	w.Prose(body.Title)
	w.Prose(body.Above)
	w.Prose(body.Below)
}

// Inline writes a Doc from Parser.Inline, without a paragraph around it.
func (w *Writer) Inline(doc *markdown.Doc) {
	if doc.Root == nil {
		w.Text(string(doc.Source))
	} else if paragraph := doc.Root.FirstChild(); paragraph != nil {
		var nodes []ast.Node
		for n := paragraph.FirstChild(); n != nil; n = n.NextSibling() {
			nodes = append(nodes, n)
		}
		w.Prose(render(doc, nil, nodes)[0])
	}
}
