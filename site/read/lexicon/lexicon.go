// Package lexicon cuts text into words, and tags each with what it may mean. A language is one file here,
// which registers its words. Nothing else in btdoc decides what a word of prose means.
package lexicon

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"btdoc/site/phrase"
)

// A Language is a list of words and phrases for each tag.
type Language struct {
	// writes reports whether a character shows that a sentence is in it. It is nil for a language without characters of its own.
	writes func(r rune) bool
	// isDefault marks the one language whose Order holds for a sentence in which no character shows another.
	isDefault bool
	// rank orders the languages that share characters. The lowest that writes one of a sentence's has it.
	rank  int
	Order Order
	// words and lists have a comma and a space between their entries, which are in lower case.
	words map[Tag]string
	lists map[List]string
	// numbers are its words for one, two and so on, with a slash between words for the same.
	numbers string
	// inflect returns a verb's other forms. It may be nil.
	inflect func(verb string) map[Tag]string
	// guess returns the tags that an unlisted word has by its shape. It may be nil.
	guess func(word string) Tags
}

// An Order says where an order has its verb.
type Order uint8

// The orders.
const (
	VerbFirst    Order = iota // "ask the user"
	VerbAnywhere              // after any words for who, with whom or when
	VerbLast
)

var languages []*Language

// LanguageOf returns the language that a sentence is written in.
func LanguageOf(text string) *Language {
	var best, fallback *Language
	isPlain := phrase.IsASCII(text)
	for _, l := range languages {
		if l.isDefault {
			fallback = l
		}
		if isPlain || l.writes == nil {
			continue
		}
		isBetter := best == nil || l.rank < best.rank
		if isBetter && strings.ContainsFunc(text, l.writes) {
			best = l
		}
	}
	if best == nil {
		return fallback
	}
	return best
}

// foldedBytes has each byte as Fold leaves it.
var foldedBytes = func() (table [256]byte) {
	for c := range table {
		table[c] = byte(c)
	}
	for c := 'A'; c <= 'Z'; c++ {
		table[c] += 'a' - 'A'
	}
	table['\t'], table['\n'] = ' ', ' '
	return table
}()

// otherSpaces has the mark that makes a character a picture too, since that is no part of any word.
const otherSpaces = "\u00a0\u202f\u2009\u3000\ufe0f"

// Fold returns text in lower case and with only plain spaces, at the same offsets.
func Fold(text string) string {
	var room [256]byte // enough for most blocks
	folded := append(room[:0], text...)
	for i, c := range folded {
		folded[i] = foldedBytes[c]
		if c < utf8.RuneSelf {
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if strings.ContainsRune(otherSpaces, r) {
			copy(folded[i:], "   "[:size])
		} else if size == 2 && utf8.RuneLen(unicode.ToLower(r)) == size { // Latin with accents, Greek and Cyrillic
			utf8.EncodeRune(folded[i:], unicode.ToLower(r))
		}
	}
	return string(folded)
}

// Append cuts a part of a folded text into words, and adds them. The longest phrase that is listed makes one word.
func Append(all Words, folded string, from, to int) Words {
	end := len(all)
	all = appendTokens(all, folded[from:to], from)
	all = all[:end+len(joinNumberedNames(all[end:], folded))]
	d := dictionaryFor(folded[from:to])
	// The words take the place of their tokens.
	for next := end; next < len(all); end++ {
		if next > end {
			all[end] = all[next]
		}
		word := &all[end]
		e, count := d.longestPhrase(all[next:])
		if e == nil {
			d.guess(word)
		} else {
			word.Tags, word.entry = e.tags, e
		}
		if count > 1 {
			word.To = all[next+count-1].To
			word.Text = withPlainApostrophes(folded[word.From:word.To])
		}
		next += max(1, count)
	}
	return all[:end]
}

// UsualMostWords says for how many words and marks a text should be given room.
func UsualMostWords(text string) int { return 4 + len(text)/4 }

// Cut returns the words of a text.
func Cut(text string) Words {
	return Append(make(Words, 0, UsualMostWords(text)), Fold(text), 0, len(text))
}

// TagsOf returns the tags of a word as it stands in code, such as the name of a tool.
func TagsOf(folded string) Tags {
	var room [4]Word // enough for most names
	if words := Append(room[:0], folded, 0, len(folded)); len(words) == 1 {
		return words[0].Tags
	}
	return Tags{}
}

// guess tags a word that is not listed.
func (d *dictionary) guess(word *Word) {
	owner, isPossessive := strings.CutSuffix(word.Text, "'s")
	switch {
	case isDigit(word.Text[0]):
		word.Add(Number)
	case isPossessive:
		if e := d.longer[owner]; e != nil && !e.tags.Is(Verb) {
			word.Tags = e.tags
		}
		word.Add(Possessive)
	case isMarkedName(word.Text):
		word.Add(Marked)
	default:
		for _, l := range languages {
			if l.guess != nil {
				word.Join(l.guess(word.Text))
			}
		}
	}
}

// isMarkedName reports whether a word is written as /review, @reviewer, $review or plugin:review is.
func isMarkedName(text string) bool {
	if len(text) <= 1 {
		return false
	}
	return isLeadingMark(text[0]) || strings.Contains(text, ":") && !strings.Contains(text, "/")
}
