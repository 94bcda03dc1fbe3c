package markdown

import (
	"bufio"
	"bytes"
	"html"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	goldhtml "github.com/yuin/goldmark/renderer/html"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// String returns the whole Doc as one line of plain text.
func (d *Doc) String() string {
	if d.Root == nil {
		return phrase.OneLine(string(d.Source))
	}
	return d.Text(d.Root)
}

// Text returns what a reader sees of n, on one line, without comments or code blocks.
// Struck words keep their tildes.
func (d *Doc) Text(n ast.Node) string { return phrase.OneLine(d.plain(n)) }

// Meaning returns what the Doc says, without its style: its text, code, comments and where its links lead.
func (d *Doc) Meaning() string {
	parts := []string{d.String()}
	if d.Root == nil {
		return parts[0]
	}
	_ = ast.Walk(d.Root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if tag, ok := n.(*Tag); ok && entering && tag.IsComment() {
			parts = append(parts, phrase.OneLine(tag.Raw))
		} else if entering && n.Type() == ast.TypeBlock && n.IsRaw() {
			for line := range strings.Lines(d.Lines(n)) {
				parts = append(parts, strings.TrimRight(line, " \t\n"))
			}
		}
		return ast.WalkContinue, nil
	})
	for _, m := range d.Mentions {
		if m.Form == model.AsLink || m.Form == model.AsImage {
			parts = append(parts, path.Clean(m.Text))
		}
	}
	return strings.Join(parts, "\n")
}

// plain returns the text in n, less that of the given kinds of node.
func (d *Doc) plain(n ast.Node, without ...ast.NodeKind) string {
	if text, ok := d.unformatted(n); ok {
		return text
	}
	var room [256]byte // enough for most blocks
	return string(d.appendPlain(room[:0], n, without))
}

// unformatted returns the source of a block or an emphasis that holds one line without markup, as most do.
func (d *Doc) unformatted(n ast.Node) (string, bool) {
	only, isText := n.FirstChild().(*ast.Text)
	_, isEmphasis := n.(*ast.Emphasis)
	if !isText || n.ChildCount() > 1 || !isEmphasis && n.Type() != ast.TypeBlock {
		return "", false
	}
	isAsWritten := only.Segment.Padding == 0 && !hasEscapes(only.Value(d.Source))
	return d.text[only.Segment.Start:only.Segment.Stop], isAsWritten && !only.SoftLineBreak() && !only.HardLineBreak()
}

func (d *Doc) appendPlain(text []byte, n ast.Node, without []ast.NodeKind) []byte {
	if without != nil && slices.Contains(without, n.Kind()) {
		return text
	}
	var closing string
	switch n := n.(type) {
	case *ast.Text:
		if value := n.Value(d.Source); n.IsRaw() || !hasEscapes(value) {
			text = append(text, value...)
		} else {
			text = append(text, Unescape(value)...)
		}
		if n.SoftLineBreak() || n.HardLineBreak() {
			text = append(text, ' ')
		}
		return text
	case *ast.CodeSpan:
		return append(text, d.Code(n)...)
	case *east.Strikethrough:
		text, closing = append(text, phrase.Strike...), phrase.Strike
	case *ast.AutoLink:
		text = append(text, n.Label(d.Source)...)
	case *Tag:
		text = append(text, n.plain()...)
	}
	if n.Type() == ast.TypeBlock && len(text) > 0 {
		text = append(text, ' ')
	}
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		text = d.appendPlain(text, child, without)
	}
	return append(text, closing...)
}

func hasEscapes(source []byte) bool {
	return bytes.IndexByte(source, '\\') >= 0 || bytes.IndexByte(source, '&') >= 0
}

func (d *Doc) textOf(n *ast.Text) string {
	if n.IsRaw() {
		return string(n.Value(d.Source))
	}
	return Unescape(n.Value(d.Source))
}

// Lines returns the source of a block such as a code block.
func (d *Doc) Lines(block ast.Node) string {
	lines := block.Lines()
	if lines.Len() == 0 {
		return ""
	}
	start := lines.At(0).Start
	end := start
	for i := range lines.Len() {
		line := lines.At(i)
		if isIndented := line.Start != end || line.Padding > 0; isIndented {
			return string(lines.Value(d.Source))
		}
		end = line.Stop
	}
	return d.text[start:end]
}

// Code returns the text of a code span.
func (d *Doc) Code(n *ast.CodeSpan) string {
	var lines strings.Builder
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		lines.Write(child.(*ast.Text).Value(d.Source))
	}
	code := lines.String()
	if strings.Contains(code, `\|`) && inside(n, east.KindTableCell) {
		code = strings.ReplaceAll(code, `\|`, "|")
	}
	return strings.ReplaceAll(code, "\n", " ")
}

func inside(n ast.Node, kind ast.NodeKind) bool {
	for n.Type() == ast.TypeInline {
		n = n.Parent()
		if n.Kind() == kind {
			return true
		}
	}
	return false
}

// Unescape resolves backslashes and character references as goldmark's renderer does.
func Unescape(source []byte) string {
	if !hasEscapes(source) {
		return string(source)
	}
	var b strings.Builder
	w := bufio.NewWriterSize(&b, len(source))
	goldhtml.DefaultWriter.Write(w, source)
	_ = w.Flush() // a Builder cannot fail
	return html.UnescapeString(b.String())
}

var markup = phrase.Pattern("[\\\\`*\\[\\]]|\\b_+|_+\\b|&#?\\w+;|<[^>]*[!:@]|</?(?i:b|i|br|kbd)\\s*/?>")

// Escape returns a label that reads as exactly the given plain text. It escapes
// only what could be markup, since a model will read the result too.
func Escape(text string) string {
	if doc, err := NewParser().Inline(text, 1); err == nil && doc.String() == text {
		return text
	}
	return escapeMarkup(text)
}

func escapeMarkup(text string) string {
	return markup().ReplaceAllStringFunc(text, func(mark string) string {
		if mark[0] == '_' {
			return strings.Repeat(`\_`, len(mark))
		}
		if mark[0] == '<' {
			return `\<` + escapeMarkup(mark[1:])
		}
		return `\` + mark
	})
}
