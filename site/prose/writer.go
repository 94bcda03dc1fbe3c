package prose

import (
	"bytes"

	"github.com/yuin/goldmark/util"

	"btdoc/site/highlight"
	"btdoc/site/markdown"
)

// HighlightBytes is how much of one file's code is highlighted. The rest is plain.
const HighlightBytes = 200_000

// Links says where a page's mentions lead.
type Links interface {
	// Href returns the address that a mention links to, or "" to leave it as text.
	Href(*markdown.Mention) string
	// Src returns the address of an image's data, or "" if it cannot be shown.
	Src(*markdown.Mention) string
}

// A Writer collects HTML.
type Writer struct {
	*bytes.Buffer
	// Links is needed only for Prose.
	Links Links
	// Highlight is how many more bytes of code may be highlighted.
	Highlight int
}

// NewWriter returns a Writer with a buffer of its own.
func NewWriter() *Writer { return &Writer{Buffer: new(bytes.Buffer)} }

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

// Prose writes rendered Markdown, and fills its holes.
func (w *Writer) Prose(h HTML) {
	from := 0
	for _, hole := range h.holes {
		w.WriteString(h.text[from:hole.at])
		hole.fill(w)
		from = hole.at
	}
	w.WriteString(h.text[from:])
}

func (w *Writer) code(info, code string) {
	if len(code) > w.Highlight {
		info = ""
	} else if info != "" {
		w.Highlight -= len(code)
	}
	highlight.Spans(info, code, func(class, text string) {
		if class == "" {
			w.Text(text)
			return
		}
		w.write("<span class=", class, ">")
		w.Text(text)
		w.WriteString("</span>")
	})
}
