package behavior

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
)

// This file tells the rest of a label that a formatter wrapped from a note below a label.

// The columns at which people and formatters wrap text.
const (
	narrowestWrap = 72
	usualWrap     = 80
	widestWrap    = 120
)

// mostLabelLines bounds the work on one label. Further lines are notes.
const mostLabelLines = 40

var (
	// A formatter breaks no link or code span.
	unbreakable  = phrase.Pattern("^(?:\\[[^\\]]*\\]|`[^`]*`|\\S)+")
	innerCapital = phrase.Pattern(`^\p{Lu}\p{Ll}+\p{Lu}`)
)

// continuesLabel reports whether a line is the rest of the item's label: the line
// above it was full, and the sentence or a link plainly goes on.
func (it item) continuesLabel(above, line string) bool {
	_, text := plain.Indent(line)
	if text == "" || len(it.moreLabel) >= mostLabelLines || opensBlock(text) || !wasFull(above, text) {
		return false
	}
	label := it.wholeLabel()
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(label, `*_~"'”’)`))
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, `*_~"'“‘([`))
	lastWord := label[strings.LastIndexByte(label, ' ')+1:]
	isUnfinished := label == "" || leavesOpen(label) || strings.ContainsRune(",;，、", last) || phrase.JoinsOn(lastWord)
	isDelegateWithoutLink := it.kind == model.Delegate && !strings.Contains(label, "](")
	switch {
	case isUnfinished:
		return true
	case strings.ContainsRune(".!?:。！？：", last):
		return last == '.' && phrase.IsAbbreviation(strings.Trim(lastWord, "(."), text)
	case phrase.IsWide(last) && phrase.IsWide(next):
		// Such text may break after any character, so a full line ends at the margin.
		return width(above) >= usualWrap-1 && width(above) <= usualWrap
	case unicode.IsLower(next) || text[0] == '(':
		return true
	case isDelegateWithoutLink && text[0] == '[':
		return true
	}
	text = strings.TrimRight(text, spaces)
	if isSentence := strings.HasSuffix(text, "."); isSentence {
		return false
	}
	if !unicode.IsLetter(next) || text[0] == '[' {
		return true
	}
	// A capital may open a note, unless it is a name's.
	isName := innerCapital().MatchString(text) || !strings.ContainsAny(text, spaces)
	return isName && unicode.IsUpper(next)
}

// opensBlock reports whether a line's text starts something that cannot be the middle of a paragraph.
func opensBlock(text string) bool {
	_, isItem := readItem(text)
	level, _ := hashes(text)
	isMarkup := strings.ContainsAny(text[:1], ">|") || strings.HasPrefix(text, "<!--") || strings.HasPrefix(text, `\-`)
	isDivider := isRule(text) || openingFence(text) != ""
	return isItem || level > 0 || isMarkup || isDivider
}

// wasFull reports whether a line may have been wrapped because the next word did not fit.
func wasFull(line, next string) bool {
	endsInLineBreak := strings.HasSuffix(line, "  ") || strings.HasSuffix(line, `\`)
	line = strings.TrimRight(line, spaces)
	if endsInLineBreak || width(line) > widestWrap {
		return false
	}
	return width(line)+1+width(unbreakable().FindString(next)) > narrowestWrap
}

func width(line string) int {
	column, text := plain.Indent(line)
	return column + uniseg.StringWidth(text)
}

// leavesOpen reports whether text ends within a link, brackets, code, bold or struck words.
func leavesOpen(text string) bool {
	count := func(mark string) int { return strings.Count(text, mark) }
	inBrackets := count("[") > count("]") || count("(") > count(")")
	return inBrackets || count("`")%2 == 1 || count("**")%2 == 1 || count(phrase.Strike)%2 == 1
}

// wholeLabel returns the label's Markdown on one line.
func (it item) wholeLabel() string {
	label := strings.Trim(it.label, spaces)
	for _, more := range it.moreLabel {
		last, _ := utf8.DecodeLastRuneInString(label)
		next, _ := utf8.DecodeRuneInString(more)
		unspaced := phrase.IsWide(last) && phrase.IsWide(next) && !unicode.Is(unicode.Hangul, next)
		if label != "" && !unspaced {
			label += " "
		}
		label += more
	}
	return label
}

// keepLabelsApart mends the lines of an edited tree where a label has moved or
// changed so that it would lose its second line, or take in a note.
func (e *editor) keepLabelsApart(intended, got []*model.Node) {
	for i := min(len(intended), len(got)) - 1; i >= 0; i-- {
		want, read := *e.items[intended[i]], *e.items[got[i]]
		first := got[i].Line - 1
		end := got[i].Line + len(want.moreLabel)
		if len(read.moreLabel) < len(want.moreLabel) {
			read.setLabel(want.wholeLabel())
			e.splice(first, end, e.newLines(read.String())...)
			end = first + 1
		}
		if end < len(e.lines) && want.continuesLabel(e.lines[end-1].text, e.lines[end].text) {
			e.splice(end, end, e.newLines("")...)
		}
	}
}
