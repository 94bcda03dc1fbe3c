package shell

import "strings"

// A Word is one word of a command, with the way back to where it is written.
type Word struct {
	// Text has no quotes. Variables and substitutions stay as they are written.
	Text string
	// Offsets has, for each byte of Text, its offset in the text that was read.
	Offsets []int
	// Substitutions are the parts of Text that run commands, which have Calls of their own.
	Substitutions []Span
	// Expands says that a "$" stands in it outside single quotes.
	Expands bool
}

// A Span is the bytes from From up to To.
type Span struct{ From, To int }

// Verbatim returns a stretch of text as one word, with nothing removed.
func Verbatim(text string, from, to int) Word {
	offsets := make([]int, to-from)
	for i := range offsets {
		offsets[i] = from + i
	}
	return Word{Text: text[from:to], Offsets: offsets}
}

// Within returns the word with offsets in an outer text, given those of the text that it was read from.
func (w Word) Within(outer []int) Word {
	offsets := make([]int, len(w.Offsets))
	for i, offset := range w.Offsets {
		offsets[i] = outer[offset]
	}
	w.Offsets = offsets
	return w
}

// unquote returns the word that is written in a span of text. Its substitutions are given in order.
func unquote(text string, span Span, substitutions []Span) Word {
	word := Word{Offsets: make([]int, 0, span.To-span.From)}
	var quote byte
	keep := func(from, to int) {
		for i := from; i < to; i++ {
			word.Offsets = append(word.Offsets, i)
		}
	}
	for i := span.From; i < span.To; i++ {
		c, rest := text[i], text[i+1:span.To]
		switch {
		case len(substitutions) > 0 && i >= substitutions[0].From:
			start, end := len(word.Offsets), min(max(i+1, substitutions[0].To), span.To)
			keep(i, end)
			word.Substitutions = append(word.Substitutions, Span{start, len(word.Offsets)})
			i, substitutions = end-1, substitutions[1:]
		case quote != 0 && c == quote:
			quote = 0
		case quote == '\'':
			keep(i, i+1)
		case quote == 0 && (c == '"' || c == '\'') && strings.IndexByte(rest, c) >= 0:
			quote = c
		case c == '\\' && strings.HasPrefix(rest, "\n"):
			i++
		case c == '\\' && rest != "" && isEscaped(rest[0], quote, i == span.From):
			i++
			keep(i, i+1)
		case c == '$' && quote == 0 && strings.HasPrefix(rest, "'"):
		default:
			word.Expands = word.Expands || c == '$'
			keep(i, i+1)
		}
	}
	kept := make([]byte, len(word.Offsets))
	for i, offset := range word.Offsets {
		kept[i] = text[offset]
	}
	word.Text = string(kept)
	return word
}

// isEscaped reports whether a backslash before c is removed. One inside a word stays before a letter, as in C:\Users.
func isEscaped(c, quote byte, startsWord bool) bool {
	if quote == '"' {
		return strings.IndexByte("\"\\$`", c) >= 0
	}
	return startsWord || !isNameByte(c)
}

func isNameByte(c byte) bool {
	isLetter := c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z'
	isDigit := c >= '0' && c <= '9'
	return isLetter || isDigit || c == '_'
}
