package outline

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"btdoc/site/phrase"
)

const longestLabel = 90

// firstText returns the first block of text within n.
func firstText(n ast.Node) ast.Node {
	for n.FirstChild() != nil && n.FirstChild().Type() == ast.TypeBlock {
		n = n.FirstChild()
	}
	return n
}

// opening returns n's first paragraph, or its first line of code.
func (p *page) opening(n ast.Node) string {
	if n = firstText(n); n.IsRaw() && n.Lines().Len() > 0 {
		first := n.Lines().At(0)
		return phrase.OneLine(string(first.Value(p.doc.Source)))
	}
	return p.doc.Text(n)
}

// leadingBold returns the bold text that a paragraph opens with, and what follows it.
func (p *page) leadingBold(paragraph ast.Node) (bold, rest string) {
	first := paragraph.FirstChild()
	if first != nil && first.Kind() == east.KindTaskCheckBox {
		first = first.NextSibling()
	}
	if emphasis, ok := first.(*ast.Emphasis); ok && emphasis.Level == 2 {
		bold = p.doc.Text(emphasis)
		return bold, strings.TrimLeft(strings.TrimPrefix(p.doc.Text(paragraph), bold), " ")
	}
	return "", ""
}

// itemLabel returns an item's leading bold, unless the sentence runs on from it; else its first sentence.
func (p *page) itemLabel(item ast.Node) string {
	bold, rest := p.leadingBold(firstText(item))
	next, _ := utf8.DecodeRuneInString(rest)
	if runsOn := unicode.IsLower(next) && !strings.ContainsAny(bold, ":.") && strings.Count(bold, " ") < 2; bold != "" && !runsOn {
		if _, numbered, ok := readNumber(bold); ok && numbered.label != "" {
			bold = numbered.label
		}
		return tidy(bold)
	}
	return firstSentence(p.opening(item))
}

func firstSentence(text string) string {
	text = strings.TrimLeft(text, ":—–- ")
	for i, r := range text {
		rest := text[i+utf8.RuneLen(r):]
		abbreviated := strings.HasSuffix(text[:i], "e.g") || strings.HasSuffix(text[:i], "i.e") || strings.HasSuffix(text[:i], " vs") || strings.HasSuffix(text[:i], "..")
		if i > 8*longestLabel || r == '。' || strings.ContainsRune(".!?", r) && strings.HasPrefix(rest, " ") && !abbreviated && i > 0 && text[i-1] != ' ' {
			return tidy(text[:len(text)-len(rest)])
		}
	}
	return tidy(text)
}

func tidy(label string) string {
	return phrase.Shorten(strings.TrimRight(label, " .:：。"), longestLabel)
}
