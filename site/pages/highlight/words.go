package highlight

import (
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/chroma/v2"

	"btdoc/site/phrase"
)

// words emits keywords, numbers and called names by lookup, which is far cheaper than a match for each word.
type words struct {
	keywords map[string]bool
	anyCase  bool
}

// constants are coloured like numbers.
var constants = phrase.Set("true false null nil none undefined True False None NULL nullptr")

// Emit cuts the matched text into coloured words and the plain text between them.
func (w words) Emit(groups []string, _ *chroma.LexerState) chroma.Iterator {
	text := groups[0]
	emitted := 0
	var word chroma.Token // Found, and waiting for the text before it to be emitted.
	return func() chroma.Token {
		if word != chroma.EOF {
			token := word
			word = chroma.EOF
			return token
		}
		if emitted == len(text) {
			return chroma.EOF
		}
		start, end, kind := w.nextColoured(text, emitted)
		before := chroma.Token{Type: chroma.Text, Value: text[emitted:start]}
		if start < end {
			word = chroma.Token{Type: kind, Value: text[start:end]}
		}
		emitted = end
		return before
	}
}

// nextColoured finds the first word to colour at or after from. Without one, start and end are the text's length.
func (w words) nextColoured(text string, from int) (start, end int, kind chroma.TokenType) {
	for start = from; start < len(text); start = end {
		if !isWordByte(text[start]) {
			end = start + 1
			continue
		}
		end = wordEnd(text, start)
		kind = w.kindOf(text[:start], text[start:end], text[end:])
		if kind != chroma.Text {
			return start, end, kind
		}
	}
	return len(text), len(text), chroma.Text
}

// wordEnd returns where the word at start ends. A number includes its points.
func wordEnd(text string, start int) int {
	isNumber := isDigit(text[start])
	for end := start; end < len(text); end++ {
		isPoint := isNumber && text[end] == '.'
		if !isWordByte(text[end]) && !isPoint {
			return end
		}
	}
	return len(text)
}

func (w words) kindOf(before, word, after string) chroma.TokenType {
	if w.anyCase {
		word = strings.ToLower(word)
	}
	if standsAlone(before, after) {
		if w.keywords[word] {
			return chroma.Keyword
		}
		if isDigit(word[0]) || constants[word] {
			return chroma.Number
		}
	}
	if strings.HasPrefix(after, "(") {
		return chroma.NameFunction
	}
	return chroma.Text
}

// standsAlone reports whether the word between two texts is no part of a path, a flag or a member's name.
func standsAlone(before, after string) bool {
	if before != "" && strings.IndexByte("./-", before[len(before)-1]) >= 0 {
		return false
	}
	hyphenated := len(after) > 1 && after[0] == '-' && isWordByte(after[1])
	return !hyphenated
}

func isWordByte(c byte) bool {
	return isLetter(c) || isDigit(c) || c == '_' || c >= utf8.RuneSelf
}

func isLetter(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

func isDigit(c byte) bool {
	return '0' <= c && c <= '9'
}
