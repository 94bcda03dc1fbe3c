// Package prose renders parsed Markdown as HTML in which no text is lost and
// none becomes markup. It is goldmark's renderer, less raw HTML and plus links
// to pages.
package prose

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"btdoc/site/phrase"
	"btdoc/site/read/hidden"
	"btdoc/site/read/markdown"
)

var alignByAttribute = extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)

var htmlRenderer = renderer.NewRenderer(renderer.WithNodeRenderers(
	util.Prioritized(html.NewRenderer(html.WithWriter(textWriter{html.DefaultWriter})), 1000),
	util.Prioritized(extension.NewTableHTMLRenderer(alignByAttribute), 500),
	util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 500),
	util.Prioritized(overrides{}, 100),
))

// A textWriter copies at once the plain start of a text, which is mostly all of it.
type textWriter struct{ html.Writer }

func (t textWriter) Write(w util.BufWriter, text []byte) {
	if !phrase.IsASCII(text) && hidden.Texts(string(text)) != nil {
		w.(*printer).Text(markdown.Unescape(text))
		return
	}
	plain := 0
	for plain < len(text) && !needsCare[text[plain]] {
		plain++
	}
	_, _ = w.Write(text[:plain]) // a printer cannot fail
	t.Writer.Write(w, text[plain:])
}

// needsCare has the bytes that goldmark escapes, replaces or takes for the start of an escape.
var needsCare = [256]bool{0: true, '"': true, '&': true, '<': true, '>': true, '\\': true}

type overrides struct{}

func (overrides) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	// A whole function writes a node and all within it.
	for kind, whole := range map[ast.NodeKind]func(*printer, ast.Node){
		ast.KindCodeSpan:                (*printer).codeSpan,
		ast.KindAutoLink:                (*printer).autoLink,
		ast.KindImage:                   (*printer).image,
		ast.KindCodeBlock:               (*printer).codeBlock,
		ast.KindFencedCodeBlock:         (*printer).codeBlock,
		ast.KindHTMLBlock:               (*printer).comment,
		ast.KindLinkReferenceDefinition: (*printer).definition,
		markdown.KindTag:                (*printer).tag,
		east.KindTaskCheckBox:           (*printer).taskBox,
		east.KindFootnoteLink:           (*printer).footnoteLink,
	} {
		registry.Register(kind, func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering {
				whole(w.(*printer), n)
			}
			return ast.WalkSkipChildren, nil
		})
	}
	// An around function writes what stands before a node's children, or after.
	for kind, around := range map[ast.NodeKind]func(*printer, ast.Node, bool){
		ast.KindLink:          (*printer).link,
		markdown.KindWord:     (*printer).link,
		markdown.KindSentence: (*printer).sentence,
		ast.KindHeading:       (*printer).heading,
		ast.KindBlockquote:    (*printer).quote,
		markdown.KindTagLine:  (*printer).tagLine,
		east.KindTable:        (*printer).table,
		east.KindFootnoteList: (*printer).footnotes,
		east.KindFootnote:     (*printer).footnote,
	} {
		registry.Register(kind, func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
			around(w.(*printer), n, entering)
			return ast.WalkContinue, nil
		})
	}
}

func (w *printer) either(entering bool, start, end string) {
	if !entering {
		start = end
	}
	w.WriteString(start)
}

func (w *printer) heading(n ast.Node, entering bool) {
	heading := w.doc.HeadingAt(n)
	name := "h" + strconv.Itoa(heading.Level)
	if entering {
		w.Tag(name, "id", heading.Anchor)
	} else {
		w.write("</", name, ">\n")
	}
}

// link leaves the start or end of a link open, until it is known where the mention leads.
func (w *printer) link(n ast.Node, entering bool) {
	m := w.doc.MentionAt(n)
	if m == nil {
		return
	}
	link, isLink := n.(*ast.Link)
	var title string
	if isLink {
		title = markdown.Unescape(link.Title)
	}
	w.hole(func(page *Writer) {
		switch href := page.Links.Href(m); {
		case href != "" && entering:
			page.Tag("a", "href", href, "title", title)
		case href != "":
			page.WriteString("</a>")
		case isLink && entering:
			page.Tag("span", "class", "unlinked")
		case isLink:
			page.WriteString("</span>")
		}
	})
	if entering && !n.HasChildren() {
		w.Text(m.Text)
	}
}

// sentence marks a control or an effect. Other files decide whether a hand-off is one.
func (w *printer) sentence(n ast.Node, entering bool) {
	if !entering {
		w.WriteString("</span>")
		return
	}
	anchor := n.(*markdown.Sentence).Anchor
	w.hole(func(page *Writer) {
		class, name := page.mark(anchor)
		page.Tag("span", "id", anchor, "class", class, "title", name)
	})
}

// mark returns the class and the name of what stands at an anchor, or "".
func (w *Writer) mark(anchor string) (class, name string) {
	role, name := w.Links.Mark(anchor)
	if role == "" {
		return "", ""
	}
	return "control " + role, name
}

func (w *printer) autoLink(n ast.Node) {
	m, label := w.doc.MentionAt(n), string(n.(*ast.AutoLink).Label(w.doc.Source))
	if markdown.InLink(n) {
		w.Text(label)
		return
	} else if m == nil {
		w.Element("a", label, "href", "mailto:"+label)
		return
	}
	w.hole(func(page *Writer) {
		if href := page.Links.Href(m); href != "" {
			page.Element("a", label, "href", href)
		} else {
			page.Text("<" + label + ">") // such as <xsl:template>
		}
	})
}

func (w *printer) codeSpan(n ast.Node) {
	w.link(n, true)
	w.Element("code", w.doc.Code(n.(*ast.CodeSpan)))
	w.link(n, false)
}

func (w *printer) codeBlock(n ast.Node) {
	var info string
	if fence, ok := n.(*ast.FencedCodeBlock); ok && fence.Info != nil {
		info = phrase.OneLine(markdown.Unescape(fence.Info.Value(w.doc.Source)))
	}
	code := strings.TrimSuffix(w.doc.Lines(n), "\n")
	line := w.doc.Line(n.Pos())
	anchor, _ := n.AttributeString("id")
	id, _ := anchor.([]byte)
	w.hole(func(page *Writer) {
		page.Links.Fence(page, line, func() {
			class, _ := page.mark(string(id))
			page.Tag("pre", "id", string(id), "class", class, "tabindex", "0", "data-language", info)
			page.WriteString("<code>")
			page.code(info, code)
			page.WriteString("</code></pre>")
		})
	})
}

func (w *printer) image(n ast.Node) {
	m := w.doc.MentionAt(n)
	alt := cmp.Or(w.doc.Text(n), "image")
	title := markdown.Unescape(n.(*ast.Image).Title)
	inLink := markdown.InLink(n)
	w.hole(func(page *Writer) {
		if src := page.Links.Src(m); src != "" {
			page.Tag("img", "src", src, "alt", alt, "title", title, "loading", "lazy")
		} else if href := page.Links.Href(m); href != "" && !inLink {
			page.Element("a", alt, "href", href)
		} else {
			page.Element("span", alt, "class", "unlinked")
		}
	})
}

func (w *printer) tag(n ast.Node) {
	switch tag := n.(*markdown.Tag); {
	case tag.Markup != "":
		w.WriteString(tag.Markup)
	case tag.IsComment():
		w.Element("span", tag.Raw, "class", "comment")
	default:
		w.Element("span", tag.Raw, "class", "tag", "id", tag.Anchor)
	}
}

// tagLine wraps the line in a paragraph, unless it opens or closes an element.
func (w *printer) tagLine(n ast.Node, entering bool) {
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

func (w *printer) comment(n ast.Node) {
	w.Element("pre", strings.TrimSpace(w.doc.Written(n)), "class", "comment")
}

// definition shows a link definition that nothing uses, since an agent still reads it.
func (w *printer) definition(n ast.Node) {
	if !w.doc.Uses(n.(*ast.LinkReferenceDefinition)) {
		w.Element("pre", strings.TrimSpace(w.doc.Lines(n)), "class", "comment")
	}
}

func (w *printer) quote(n ast.Node, entering bool) {
	value, _ := n.AttributeString(markdown.AlertAttribute)
	if alert, ok := value.(string); ok {
		title := strings.ToUpper(alert[:1]) + alert[1:]
		w.either(entering, `<div class="alert `+alert+`"><p class="alert-title">`+title+"</p>", "</div>")
		return
	}
	w.either(entering, "<blockquote>", "</blockquote>")
}

func (w *printer) table(_ ast.Node, entering bool) {
	w.either(entering, `<div class="table" tabindex="0"><table>`, "</table></div>")
}

func (w *printer) taskBox(n ast.Node) {
	if n.(*east.TaskCheckBox).IsChecked {
		w.WriteString(`<input type="checkbox" disabled checked aria-label="Done"> `)
	} else {
		w.WriteString(`<input type="checkbox" disabled aria-label="To do"> `)
	}
}

// footnoteID is unique on the page, since each Doc starts on a line of its own.
func (w *printer) footnoteID(index int) string {
	return fmt.Sprintf("note:%d.%d", w.doc.Line(0), index)
}

func (w *printer) footnoteLink(n ast.Node) {
	index := n.(*east.FootnoteLink).Index
	fmt.Fprintf(w, `<sup><a href="#%s">[%d]</a></sup>`, w.footnoteID(index), index)
}

func (w *printer) footnotes(_ ast.Node, entering bool) {
	w.either(entering, `<ol class="footnotes">`, "</ol>")
}

func (w *printer) footnote(n ast.Node, entering bool) {
	start := `<li class="uncited">`
	if index := n.(*east.Footnote).Index; index > 0 {
		start = fmt.Sprintf(`<li id="%s" value="%d">`, w.footnoteID(index), index)
	}
	w.either(entering, start, "</li>")
}
