package prose

import (
	"bytes"
	"cmp"
	"html/template"
	"strings"

	"btdoc/site/model"
	"btdoc/site/output"
	"btdoc/site/pages/highlight"
	"btdoc/site/read/hidden"

	"github.com/yuin/goldmark/util"
)

// highlightBytes is how much of one file's code is highlighted. The rest is plain.
const highlightBytes = 200_000

// Links says where a page's mentions lead.
type Links interface {
	// Href returns the address that a mention links to, or "" to leave it as text.
	Href(*model.Mention) string
	// Src returns the address of an image's data, or "" if it cannot be shown.
	Src(*model.Mention) string
	// Mark returns the colour and the name of the control or effect in a sentence or a block of code, or "".
	Mark(anchor string) (role, name string)
	// Fence writes the block of code that starts at a line, by writeCode or as something more.
	Fence(w *Writer, line int, writeCode func())
}

// A Writer fills the holes in rendered Markdown, for one page.
type Writer struct {
	*bytes.Buffer
	Links Links
	// Highlight is how many more bytes of code may be highlighted.
	Highlight int
	// Close lets others use its buffer.
	Close func()
}

// NewWriter returns a Writer, which must be closed.
func NewWriter(links Links, highlight bool) *Writer {
	w := &Writer{Links: links}
	w.Buffer, w.Close = output.BorrowBuffer()
	if highlight {
		w.Highlight = highlightBytes
	}
	return w
}

// Text writes plain text. What invisible characters hide in it is spelt out and marked.
func (w *Writer) Text(text string) {
	from := 0
	for _, run := range hidden.Texts(text) {
		w.Escaped(text[from:run.From], false)
		w.WriteString(`<mark class="hidden-text"><b>Hidden text:</b> `)
		w.Escaped(cmp.Or(run.Spelt, hidden.Codes(text[run.From:run.To])), false)
		w.WriteString("</mark>")
		from = run.To
	}
	w.Escaped(text[from:], false)
}

// Escaped writes text, or an attribute's value. It escapes no more than it must,
// since the minifier would only undo the rest.
func (w *Writer) Escaped(text string, inAttribute bool) {
	needsNothing := strings.IndexByte(text, '<') < 0 && strings.IndexByte(text, '&') < 0 && (!inAttribute || strings.IndexByte(text, '"') < 0)
	from := 0
	for i := 0; !needsNothing && i < len(text); i++ {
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
			w.Escaped(attributes[i+1], true)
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

// Fill returns rendered Markdown with its holes filled.
func (w *Writer) Fill(parts ...HTML) template.HTML {
	start := w.Len()
	defer w.Truncate(start)
	w.FillInto(w.Buffer, parts...)
	return template.HTML(w.Bytes()[start:])
}

// FillInto is Fill for text that goes straight into a page.
func (w *Writer) FillInto(page *bytes.Buffer, parts ...HTML) {
	own := w.Buffer
	w.Buffer = page
	for _, part := range parts {
		from := 0
		for _, hole := range part.holes {
			w.WriteString(part.text[from:hole.at])
			hole.fill(w)
			from = hole.at
		}
		w.WriteString(part.text[from:])
	}
	w.Buffer = own
}

func (w *Writer) code(info, code string) {
	if hidden.Texts(code) != nil { // which highlighting would cut into pieces
		w.Text(code)
		return
	}
	if len(code) > w.Highlight {
		info = ""
	} else if info != "" {
		w.Highlight -= len(code)
	}
	highlight.Spans(info, code, func(class, text string) {
		if class == "" {
			w.Escaped(text, false)
			return
		}
		w.write("<span class=", class, ">")
		w.Escaped(text, false)
		w.WriteString("</span>")
	})
}
