package outline

import (
	"regexp"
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

// opening returns n's first paragraph, or its first line of code that is no comment.
func (p *page) opening(n ast.Node) string {
	n = firstText(n)
	if n.Kind() == ast.KindHTMLBlock && n.NextSibling() != nil {
		n = firstText(n.NextSibling())
	}
	if !n.IsRaw() {
		return p.doc.Text(n)
	}
	for line := range strings.Lines(p.doc.Lines(n)) {
		line = phrase.OneLine(line)
		if line != "" && !codeComment.MatchString(line) {
			return line
		}
	}
	return ""
}

var codeComment = regexp.MustCompile(`^(#|//|/\*|\* |-- |<!--|;|REM )`)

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
	runsOn := unicode.IsLower(next) && !strings.ContainsAny(bold, ":.") && strings.Count(bold, " ") < 2
	if bold != "" && !runsOn {
		if _, numbered, ok := readNumber(bold); ok && numbered.label != "" {
			bold = numbered.label
		}
		return tidy(bold)
	}
	return firstSentence(p.opening(item))
}

func firstSentence(text string) string {
	if rest, ok := strings.CutPrefix(text, "- "); ok {
		text = rest
	}
	sentence, _ := phrase.FirstSentence(phrase.Shorten(strings.TrimLeft(text, ":：—– "), 8*longestLabel))
	return tidy(sentence)
}

func tidy(label string) string {
	label = strings.TrimRight(label, " :：。")
	// In "git add ." and "go test ./..." the dots are no full stop.
	if rest, ok := strings.CutSuffix(label, "."); ok && !strings.HasSuffix(rest, " ") && !strings.HasSuffix(rest, ".") {
		label = rest
	}
	return phrase.Shorten(label, longestLabel)
}
