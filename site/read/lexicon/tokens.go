package lexicon

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/words"
)

// joiners keep names such as code-reviewer, /review and docs/a.md whole.
var joiners = &words.Joiners[string]{Middle: []rune("-/:@"), Leading: []rune("/@$")}

func isLeadingMark(c byte) bool { return c == '/' || c == '@' || c == '$' }

// appendTokens adds the words and marks of a text that starts at an offset, without tags.
// Unicode's rules say where a word ends. They are slow, so the plain cases are decided here.
func appendTokens(all Words, text string, offset int) Words {
	for at := 0; at < len(text); {
		if text[at] == ' ' {
			at++
			continue
		}
		rest := text[at:]
		length := lengthOfPlainToken(rest)
		if length > 0 {
			all = append(all, Word{})
			token := &all[len(all)-1]
			token.From, token.To, token.Text = offset+at, offset+at+length, rest[:length]
		} else {
			untilSpace, _, _ := strings.Cut(rest, " ")
			all, length = appendUnicodeTokens(all, untilSpace, offset+at), len(untilSpace)
		}
		at += length
	}
	return all
}

// joinNumberedNames makes one token of a name such as pass-2, which Unicode's rules cut at its hyphen. It reuses the memory of tokens.
func joinNumberedNames(tokens Words, text string) Words {
	for i := 1; i+1 < len(tokens); i++ {
		if tokens[i].Text != "-" {
			continue
		}
		before, after := &tokens[i-1], tokens[i+1]
		if isLetter(before.Text[0]) && isWordByte(after.Text[0]) && after.From == before.To+1 {
			before.To, before.Text = after.To, text[before.From:after.To]
			tokens = slices.Delete(tokens, i, i+2)
			i--
		}
	}
	return tokens
}

func appendUnicodeTokens(all Words, text string, offset int) Words {
	tokens := words.FromString(text)
	tokens.Joiners(joiners)
	for tokens.Next() {
		if token := tokens.Value(); token[0] != ' ' {
			all = append(all, Word{From: offset + tokens.Start(), To: offset + tokens.End(), Text: withPlainApostrophes(token)})
		}
	}
	return all
}

func withPlainApostrophes(text string) string { return strings.ReplaceAll(text, "’", "'") }

// lengthOfPlainToken returns that of the ASCII word or mark that a text starts with, or 0 if it takes Unicode's rules to tell.
func lengthOfPlainToken(text string) int {
	if !isWordByte(text[0]) {
		return lengthOfPlainMark(text)
	}
	end := 1
	for end < len(text) && isWordByte(text[end]) {
		end++
	}
	for joinsLetters(text, end) {
		for end++; end < len(text) && isWordByte(text[end]); {
			end++
		}
	}
	stop, next := byteAt(text, end), byteAt(text, end+1)
	if stop == ' ' {
		return end
	}
	if stop >= utf8.RuneSelf || next >= utf8.RuneSelf || isDigit(next) {
		return 0
	}
	return end
}

func lengthOfPlainMark(text string) int {
	mark, next := text[0], byteAt(text, 1)
	mayLeadWord := isLeadingMark(mark) && next != ' '
	if mark < ' ' || mark >= utf8.RuneSelf || next >= utf8.RuneSelf || mayLeadWord {
		return 0
	}
	return 1
}

// joinsLetters reports whether a mark at an offset makes one word of the letters on its two sides.
func joinsLetters(text string, at int) bool {
	switch byteAt(text, at) {
	case '-', '/', ':', '@', '.', '\'':
		return isLetter(text[at-1]) && isLetter(byteAt(text, at+1))
	}
	return false
}

// byteAt takes a text to be followed by spaces.
func byteAt(text string, at int) byte {
	if at >= len(text) {
		return ' '
	}
	return text[at]
}

func isLetter(c byte) bool   { return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' }
func isDigit(c byte) bool    { return c >= '0' && c <= '9' }
func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' }
