package match

import (
	"strings"
	"unicode"

	"btdoc/site/phrase"
	"btdoc/site/read/hidden"
)

// This file says which characters within a paragraph are only layout.

var (
	// In a tag or a link's address, a star or an underscore is no emphasis.
	tagOrAddress = phrase.Pattern(`</?[a-zA-Z][^<>]*>|\]\([^)]*\)`)
	emphasisMark = phrase.Pattern(`\*+|[\pL\pN]_+[\pL\pN]|_+`)
	backticks    = phrase.Pattern("`+")
	// No text has a NUL, so it can stand for the spaces that count.
	keptSpaces = strings.NewReplacer(" ", "\x00", "\t", "\x00\x00t")
)

// wordsOf cuts Markdown into words, without its emphasis. Nothing within a code span is layout.
func wordsOf(text string) []string {
	var b strings.Builder
	for text != "" {
		var prose, span string
		prose, span, text = cutCodeSpan(text)
		b.WriteString(strings.ReplaceAll(withoutEmphasisMarks(prose), "|", " | "))
		b.WriteString(keptSpaces.Replace(span))
	}
	words := strings.FieldsFunc(b.String(), func(r rune) bool { return r == ' ' || r == '\t' })
	return strings.Split(withoutWrapSpaces(strings.Join(words, " ")), " ")
}

// cutCodeSpan cuts text around its first code span, which keeps its backticks.
func cutCodeSpan(text string) (before, span, after string) {
	opening := backticks().FindStringIndex(text)
	if opening == nil {
		return text, "", ""
	}
	for end := opening[1]; ; {
		closing := backticks().FindStringIndex(text[end:])
		if closing == nil {
			return text[:opening[1]], "", text[opening[1]:]
		}
		end += closing[1]
		if closing[1]-closing[0] == opening[1]-opening[0] {
			return text[:opening[0]], text[opening[0]:end], text[end:]
		}
	}
}

// withoutEmphasisMarks drops too much, such as a glob's star. The statements have those, since the parser knows them from emphasis.
func withoutEmphasisMarks(prose string) string {
	if !strings.ContainsAny(prose, "*_") {
		return prose
	}
	keepWithinWord := func(mark string) string {
		if strings.Trim(mark, "*_") == "" {
			return ""
		}
		return mark
	}
	var b strings.Builder
	from := 0
	for _, kept := range append(tagOrAddress().FindAllStringIndex(prose, -1), []int{len(prose), len(prose)}) {
		b.WriteString(emphasisMark().ReplaceAllStringFunc(prose[from:kept[0]], keepWithinWord))
		b.WriteString(prose[kept[0]:kept[1]])
		from = kept[1]
	}
	return b.String()
}

// withoutWrapSpaces drops the spaces beside Chinese and Japanese characters, where a wrapped line leaves one.
func withoutWrapSpaces(text string) string {
	if !strings.ContainsFunc(text, isUnspaced) {
		return text
	}
	var b strings.Builder
	runes := []rune(text)
	for i, r := range runes {
		isBesideOne := i > 0 && isUnspaced(runes[i-1]) || i+1 < len(runes) && isUnspaced(runes[i+1])
		if r != ' ' || !isBesideOne {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// isUnspaced reports whether a character is of a script that puts no spaces between its words, as Korean does.
func isUnspaced(r rune) bool { return phrase.IsWide(r) && !unicode.Is(unicode.Hangul, r) }

// WithInvisiblesShown spells out the characters that an agent reads and a reviewer would not see.
func WithInvisiblesShown(text string) string {
	const wideSpace = '\u3000'
	var b strings.Builder
	for _, r := range hidden.Shown(text) {
		if isOddSpace := r > unicode.MaxASCII && r != wideSpace && unicode.Is(unicode.Zs, r); isOddSpace {
			b.WriteString(hidden.Codes(string(r)))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}
