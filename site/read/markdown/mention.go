package markdown

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"btdoc/site/model"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
)

// A Word wraps the text of a mention in running text or a bare web address, so that it can become a link.
type Word struct{ ast.BaseInline }

// Kind implements ast.Node.
func (*Word) Kind() ast.NodeKind { return KindWord }

// Dump implements ast.Node.
func (w *Word) Dump(source []byte, level int) { ast.DumpHelper(w, source, level, nil, nil) }

const longestMention = 2048

func (d *Doc) mention(n ast.Node, form model.Form, text string) {
	m := &model.Mention{Form: form, Text: text, Line: d.Line(n.Pos()), Struck: inside(n, east.KindStrikethrough)}
	d.Mentions = append(d.Mentions, m)
	d.mentionAt[n] = m
}

func (p *Parser) mentionLink(d *Doc, n ast.Node, form model.Form, destination, title []byte) {
	p.budget.addressBytes += len(destination) + len(title)
	p.budget.check(n.Pos())
	d.mention(n, form, Unescape(destination))
}

// InLink reports whether an inline node lies within a link or an image.
func InLink(n ast.Node) bool { return inside(n, ast.KindLink) || inside(n, ast.KindImage) }

func (d *Doc) mentionCode(n *ast.CodeSpan) {
	if n.ChildCount() == 1 && !InLink(n) {
		if code := d.Code(n); len(code) <= longestMention {
			d.mention(n, model.AsCode, code)
		}
	}
}

// findWords joins n with the pieces of text that follow it on its line, wraps
// the mentions in them, and returns the last piece.
func (p *Parser) findWords(d *Doc, n *ast.Text) ast.Node {
	if n.IsRaw() {
		return n
	}
	parent := n.Parent()
	for !n.SoftLineBreak() && !n.HardLineBreak() {
		next, ok := n.NextSibling().(*ast.Text)
		if !ok || !n.Merge(next, d.Source) {
			break
		}
		parent.RemoveChild(parent, next)
	}
	for from := n.Segment.Start; ; {
		i := slices.IndexFunc(d.Source[from:n.Segment.Stop], mayBeInMention)
		if i < 0 {
			return n
		}
		start, end, next := wordAround(d.Source, from, from+i, n.Segment.Stop)
		from = next
		form, ok := formOf(d.Source[start:end])
		if !ok || InLink(n) {
			continue
		}
		p.budget.elements++
		p.budget.check(start)
		word := &Word{}
		word.SetPos(start)
		word.AppendChild(word, ast.NewTextSegment(text.NewSegment(start, end)))
		parent.InsertBefore(parent, n, ast.NewTextSegment(n.Segment.WithStop(start)))
		parent.InsertBefore(parent, n, word)
		n.Segment = n.Segment.WithStart(end)
		written := Unescape(d.Source[start:end])
		if form == model.AsLink && strings.HasPrefix(written, "www.") {
			written = "https://" + written
		}
		d.mention(word, form, written)
	}
}

func mayBeInMention(c byte) bool { return c == '.' || c == '/' || c == ':' || c == '@' }

func endsWord(r rune) bool {
	isBracket := r == '"' || r == '<' || r == '>'
	isForeignMark := r >= utf8.RuneSelf && unicode.IsPunct(r)
	return unicode.IsSpace(r) || isBracket || isForeignMark
}

// wordAround returns the word that holds at, without the punctuation around
// it, and where to look for the next.
func wordAround(source []byte, from, at, to int) (start, end, next int) {
	start, next = from, to
	if i := bytes.LastIndexFunc(source[from:at], endsWord); i >= 0 {
		_, size := utf8.DecodeRune(source[from+i:])
		start += i + size
	}
	if i := bytes.IndexFunc(source[at:to], endsWord); i >= 0 {
		next = at + i
	}
	// In scripts without spaces, an address or an import follows straight on from a word.
	for _, opening := range []string{"http://", "https://", "@"} {
		if i := bytes.Index(source[start:next], []byte(opening)); i > 0 && (source[start+i-1] >= utf8.RuneSelf || source[start+i-1] == ':') {
			start += i
			break
		}
	}
	start = next - len(bytes.TrimLeft(source[start:next], "(['"))
	word := bytes.TrimRight(source[start:next], ".,;:!?']")
	if bytes.Count(word, []byte(")")) > bytes.Count(word, []byte("(")) {
		word = bytes.TrimRight(bytes.TrimSuffix(word, []byte(")")), ".,;:!?']")
	}
	return start, start + len(word), next
}

func formOf(w []byte) (model.Form, bool) {
	if len(w) < 2 || len(w) > longestMention {
		return 0, false
	}
	word := string(w)
	for _, prefix := range []string{"https://", "http://", "www."} {
		if strings.HasPrefix(word, prefix) {
			return model.AsLink, len(word) > len(prefix)
		}
	}
	mayBePath := strings.Contains(word, "}/") || strings.Contains(word, ".md")
	mayBeName := strings.ContainsAny(word[:1], "@/") || strings.Count(word, ":") == 1
	return model.AsWord, mayBePath || mayBeName
}

// MentionAt returns the mention that a link, an image, a code span or a Word makes, or nil.
func (d *Doc) MentionAt(n ast.Node) *model.Mention { return d.mentionAt[n] }
