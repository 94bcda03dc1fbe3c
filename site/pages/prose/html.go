package prose

import (
	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"btdoc/site/output"
	"btdoc/site/read/hidden"
	"btdoc/site/read/markdown"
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
	doc   *markdown.Doc
	holes []hole
}

func (*printer) Buffered() int { return 0 }
func (*printer) Flush() error  { return nil }

func (w *printer) hole(fill func(*Writer)) { w.holes = append(w.holes, hole{w.Len(), fill}) }

// render renders each list of nodes by itself.
func render(doc *markdown.Doc, lists ...[]ast.Node) (parts []HTML) {
	buffer, giveBack := output.BorrowBuffer()
	defer giveBack()
	w := &printer{Writer: Writer{Buffer: buffer}, doc: doc}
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
func Blocks(doc *markdown.Doc, cut int) *Body {
	var title, above, below, footnotes []ast.Node
	for n := doc.Root.FirstChild(); n != nil; n = n.NextSibling() {
		switch {
		case n.Kind() == east.KindFootnoteList:
			footnotes = append(footnotes, n)
		case n.PreviousSibling() == nil && isPlainHeading(n) && hidden.Texts(doc.Text(n)) == nil:
			title = append(title, n)
		case below == nil && doc.Line(n.Pos()) < cut:
			above = append(above, n)
		default:
			below = append(below, n)
		}
	}
	parts := render(doc, title, above, append(below, footnotes...))
	return &Body{parts[0], parts[1], parts[2], title != nil}
}

// Inline renders a Doc from Parser.Inline that has markup, without a paragraph around it.
func Inline(doc *markdown.Doc) HTML {
	var nodes []ast.Node
	if paragraph := doc.Root.FirstChild(); paragraph != nil {
		for n := paragraph.FirstChild(); n != nil; n = n.NextSibling() {
			nodes = append(nodes, n)
		}
	}
	return render(doc, nodes)[0]
}

// Text renders plain text.
func Text(text string) HTML {
	return HTML{holes: []hole{{fill: func(w *Writer) { w.Text(text) }}}}
}

func isPlainHeading(n ast.Node) bool {
	return n.Kind() == ast.KindHeading && n.ChildCount() == 1 && n.FirstChild().Kind() == ast.KindText
}
