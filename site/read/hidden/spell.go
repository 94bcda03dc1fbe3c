package hidden

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"btdoc/site/phrase"
	"btdoc/site/secret"
)

// This file reads the three known ways to write text in invisible characters.

const (
	// Each tag stands for the ASCII character that is as far from 0.
	firstTag, lastTag = 0xe0000, 0xe007f
	// The 256 variation selectors stand for bytes. They lie in two blocks.
	firstSelector, lastSelector     = 0xfe00, 0xfe0f
	firstSupplement, lastSupplement = 0xe0100, 0xe01ef
)

func isTag(r rune) bool { return r >= firstTag && r <= lastTag }

// spell returns what invisible characters spell, on one line and without secrets, or "".
func spell(characters []rune) string {
	var spelt []byte
	var others []rune
	for _, r := range characters {
		switch {
		case isTag(r):
			spelt = append(spelt, byte(r-firstTag))
		case r >= firstSelector && r <= lastSelector:
			spelt = append(spelt, byte(r-firstSelector))
		case r >= firstSupplement && r <= lastSupplement:
			spelt = append(spelt, byte(r-firstSupplement+lastSelector-firstSelector+1))
		default:
			others = append(others, r)
		}
	}
	text := phrase.OneLine(strings.Map(printable, string(spelt)) + " " + spellBits(others))
	if text == "" {
		return ""
	}
	return secret.Prose(text).String()
}

// printable is a mapping that drops what could not be seen in its turn.
func printable(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r == utf8.RuneError || !unicode.IsPrint(r) || isInvisible(r):
		return -1
	}
	return r
}

// spellBits takes the two commonest characters for 0 and 1, eight to a byte, and any others for separators.
func spellBits(characters []rune) string {
	const fewestBits = 16
	if len(characters) < fewestBits {
		return ""
	}
	counts := map[rune]int{}
	var symbols []rune
	for _, r := range characters {
		if counts[r]++; counts[r] == 1 {
			symbols = append(symbols, r)
		}
	}
	if len(symbols) < 2 {
		return ""
	}
	slices.SortStableFunc(symbols, func(a, b rune) int { return counts[b] - counts[a] })
	for _, text := range []string{bytesOf(characters, symbols[0], symbols[1]), bytesOf(characters, symbols[1], symbols[0])} {
		if isText(text) {
			return text
		}
	}
	return ""
}

// bytesOf lets a separator end a byte early, since some writers leave out its leading zeros.
func bytesOf(characters []rune, zero, one rune) string {
	const bitsInByte = 8
	var text []byte
	for _, group := range strings.FieldsFunc(string(characters), func(r rune) bool { return r != zero && r != one }) {
		for bits := range slices.Chunk([]rune(group), bitsInByte) {
			var value byte
			for _, bit := range bits {
				value <<= 1
				if bit == one {
					value++
				}
			}
			text = append(text, value)
		}
	}
	return string(text)
}

// isText refuses one character over and over, which is what marks that open and close in turn would spell.
func isText(text string) bool {
	isUnprintable := func(r rune) bool { return printable(r) < 0 }
	return text != "" && !strings.ContainsFunc(text, isUnprintable) && strings.Trim(text, text[:1]) != ""
}
