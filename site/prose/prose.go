// Package prose renders parsed Markdown as HTML in which no text is lost and
// none becomes markup. It is goldmark's renderer, less raw HTML and plus links
// to pages.
package prose

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"btdoc/site/markdown"
)

// Links says where a page's mentions lead.
type Links interface {
	// Href returns the address that a mention links to, or "" to leave it as text.
	Href(mention ast.Node) string
	// Src returns the address of an image's data, or "" if it cannot be shown.
	Src(image ast.Node) string
}

// A Writer collects the HTML of one file.
type Writer struct {
	*bytes.Buffer
	Links  Links
	Parser *markdown.Parser
	// Highlight is how many more bytes of code may be highlighted.
	Highlight int

	doc *markdown.Doc
}

// NewWriter returns a Writer for text and tags alone.
func NewWriter() *Writer { return &Writer{Buffer: new(bytes.Buffer)} }

// Buffered and Flush make a Writer what goldmark writes to, so that it reaches the functions below.
func (*Writer) Buffered() int { return 0 }

// Flush does nothing.
func (*Writer) Flush() error { return nil }

// Text writes plain text.
func (w *Writer) Text(text string) { w.escaped(text, false) }

// escaped escapes no more than it must, since the minifier would only undo the rest.
func (w *Writer) escaped(text string, inAttribute bool) {
	from := 0
	for i := range len(text) {
		if c := text[i]; c == '&' || c == '<' || c == '"' && inAttribute {
			w.WriteString(text[from:i])
			w.Write(util.EscapeHTMLByte(c))
			from = i + 1
		}
	}
	w.WriteString(text[from:])
}

// Tag writes a start tag. attributes are names and values; one without a value is left out.
func (w *Writer) Tag(name string, attributes ...string) {
	w.write("<", name)
	for i := 0; i < len(attributes); i += 2 {
		if attributes[i+1] != "" {
			w.write(" ", attributes[i], `="`)
			w.escaped(attributes[i+1], true)
			w.WriteByte('"')
		}
	}
	w.WriteByte('>')
}

// Element writes plain text within an element.
func (w *Writer) Element(name, text string, attributes ...string) {
	w.Tag(name, attributes...)
	w.Text(text)
	w.write("</", name, ">")
}

func (w *Writer) write(markup ...string) {
	for _, part := range markup {
		w.WriteString(part)
	}
}

// Inline writes a Doc from Parser.Inline, without a paragraph around it.
func (w *Writer) Inline(doc *markdown.Doc) {
	if doc.Root == nil {
		w.Text(string(doc.Source))
	} else if paragraph := doc.Root.FirstChild(); paragraph != nil {
		for n := paragraph.FirstChild(); n != nil; n = n.NextSibling() {
			w.node(doc, n)
		}
	}
}

// Blocks writes a Doc, with its footnotes last. before, if set, is called for
// each top-level block and then for nil, and may return false to leave the block out.
func (w *Writer) Blocks(doc *markdown.Doc, before func(ast.Node) bool) {
	var footnotes []ast.Node
	for n := doc.Root.FirstChild(); n != nil; n = n.NextSibling() {
		if n.Kind() == east.KindFootnoteList {
			footnotes = append(footnotes, n)
		} else if before == nil || before(n) {
			w.node(doc, n)
		}
	}
	if before != nil {
		before(nil)
	}
	for _, n := range footnotes {
		w.node(doc, n)
	}
}

func (w *Writer) node(doc *markdown.Doc, n ast.Node) {
	w.doc = doc
	_ = htmlRenderer.Render(w, doc.Source, n) // nothing below fails
}

var htmlRenderer = renderer.NewRenderer(renderer.WithNodeRenderers(
	util.Prioritized(html.NewRenderer(), 1000),
	util.Prioritized(extension.NewTableHTMLRenderer(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)), 500),
	util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 500),
	util.Prioritized(overrides{}, 100),
))

type overrides struct{}

func (overrides) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	// A whole function writes a node and all within it.
	for kind, whole := range map[ast.NodeKind]func(*Writer, ast.Node){
		ast.KindCodeSpan: (*Writer).codeSpan, ast.KindAutoLink: (*Writer).autoLink, ast.KindImage: (*Writer).image,
		ast.KindCodeBlock: (*Writer).codeBlock, ast.KindFencedCodeBlock: (*Writer).codeBlock, ast.KindHTMLBlock: (*Writer).comment,
		ast.KindLinkReferenceDefinition: (*Writer).definition, markdown.KindTag: (*Writer).tag,
		east.KindTaskCheckBox: (*Writer).taskBox, east.KindFootnoteLink: (*Writer).footnoteLink,
	} {
		registry.Register(kind, func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering {
				whole(w.(*Writer), n)
			}
			return ast.WalkSkipChildren, nil
		})
	}
	// An around function writes what stands before a node's children, or after.
	for kind, around := range map[ast.NodeKind]func(*Writer, ast.Node, bool){
		ast.KindLink: (*Writer).link, markdown.KindWord: (*Writer).link, ast.KindBlockquote: (*Writer).quote, markdown.KindTagLine: (*Writer).tagLine,
		east.KindTable: (*Writer).table, east.KindFootnoteList: (*Writer).footnotes, east.KindFootnote: (*Writer).footnote,
	} {
		registry.Register(kind, func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
			around(w.(*Writer), n, entering)
			return ast.WalkContinue, nil
		})
	}
}

func (w *Writer) either(entering bool, start, end string) {
	if !entering {
		start = end
	}
	w.WriteString(start)
}

func (w *Writer) link(n ast.Node, entering bool) {
	href := w.Links.Href(n)
	link, isLink := n.(*ast.Link)
	switch {
	case href != "" && !entering:
		w.WriteString("</a>")
	case href != "" && isLink:
		w.Tag("a", "href", href, "title", string(link.Title))
		if !n.HasChildren() {
			w.Text(string(link.Destination))
		}
	case href != "":
		w.Tag("a", "href", href)
	case isLink && entering:
		w.Tag("span", "class", "unlinked")
	case isLink:
		w.WriteString("</span>")
	}
}

func (w *Writer) autoLink(n ast.Node) {
	link := n.(*ast.AutoLink)
	label, href := string(link.Label(w.doc.Source)), w.Links.Href(n)
	if link.AutoLinkType == ast.AutoLinkEmail {
		href = "mailto:" + label
	}
	if href == "" {
		w.Text("<" + label + ">") // such as <xsl:template>
		return
	}
	w.Element("a", label, "href", href)
}

func (w *Writer) codeSpan(n ast.Node) {
	w.link(n, true)
	w.Element("code", w.doc.Code(n.(*ast.CodeSpan)))
	w.link(n, false)
}

func (w *Writer) image(n ast.Node) {
	alt := w.doc.Text(n)
	if alt == "" {
		alt = "image"
	}
	if src := w.Links.Src(n); src != "" {
		w.Tag("img", "src", src, "alt", alt, "title", string(n.(*ast.Image).Title), "loading", "lazy")
	} else if href := w.Links.Href(n); href != "" && n.Parent().Kind() != ast.KindLink {
		w.Element("a", alt, "href", href)
	} else {
		w.Element("span", alt, "class", "unlinked")
	}
}

func (w *Writer) tag(n ast.Node) {
	switch tag := n.(*markdown.Tag); {
	case tag.Markup != "":
		w.WriteString(tag.Markup)
	case tag.IsComment():
		w.Element("span", tag.Raw, "class", "comment")
	default:
		w.Element("span", tag.Raw, "class", "tag")
	}
}

// tagLine wraps the line in a paragraph, unless it opens or closes an element.
func (w *Writer) tagLine(n ast.Node, entering bool) {
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		if tag, ok := child.(*markdown.Tag); ok && tag.Markup != "" {
			return
		}
	}
	if !entering {
		w.WriteString("</p>")
		return
	}
	id, _ := n.AttributeString("id")
	anchor, _ := id.([]byte)
	w.Tag("p", "class", "tags", "id", string(anchor))
}

func (w *Writer) comment(n ast.Node) {
	text := n.Lines().Value(w.doc.Source)
	if block := n.(*ast.HTMLBlock); block.HasClosure() {
		text = append(text, block.ClosureLine.Value(w.doc.Source)...)
	}
	w.Element("pre", strings.TrimSpace(string(text)), "class", "comment")
}

// definition shows a link definition that nothing uses, since an agent still reads it.
func (w *Writer) definition(n ast.Node) {
	if !w.Parser.Uses(n.(*ast.LinkReferenceDefinition)) {
		w.Element("pre", strings.TrimSpace(string(n.Lines().Value(w.doc.Source))), "class", "comment")
	}
}

func (w *Writer) quote(n ast.Node, entering bool) {
	value, _ := n.AttributeString(markdown.AlertAttribute)
	if alert, ok := value.(string); ok {
		w.either(entering, `<div class="alert `+alert+`"><p class="alert-title">`+strings.ToUpper(alert[:1])+alert[1:]+"</p>", "</div>")
		return
	}
	w.either(entering, "<blockquote>", "</blockquote>")
}

func (w *Writer) table(_ ast.Node, entering bool) {
	w.either(entering, `<div class="table" tabindex="0"><table>`, "</table></div>")
}

func (w *Writer) taskBox(n ast.Node) {
	w.either(n.(*east.TaskCheckBox).IsChecked, `<input type="checkbox" disabled checked aria-label="Done"> `, `<input type="checkbox" disabled aria-label="To do"> `)
}

// footnoteID is unique on the page, since each Doc starts on a line of its own.
func (w *Writer) footnoteID(index int) string { return fmt.Sprintf("note:%d.%d", w.doc.Line(0), index) }

func (w *Writer) footnoteLink(n ast.Node) {
	index := n.(*east.FootnoteLink).Index
	fmt.Fprintf(w, `<sup><a href="#%s">[%d]</a></sup>`, w.footnoteID(index), index)
}

func (w *Writer) footnotes(_ ast.Node, entering bool) {
	w.either(entering, `<ol class="footnotes">`, "</ol>")
}

func (w *Writer) footnote(n ast.Node, entering bool) {
	start := `<li class="uncited">`
	if index := n.(*east.Footnote).Index; index > 0 {
		start = fmt.Sprintf(`<li id="%s" value="%d">`, w.footnoteID(index), index)
	}
	w.either(entering, start, "</li>")
}
