package search

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"btdoc/site/phrase"
)

// theme/scripts/search/words.js cuts a query in the same way, and testdata/search-words.json holds both to it.

var plainLetters = strings.NewReplacer("ß", "ss", "ø", "o", "ł", "l", "đ", "d", "æ", "ae", "œ", "oe", "ı", "i", "ς", "σ")

// isUnspaced reports whether a character is of a script that puts no spaces between words: Chinese, Japanese or Thai.
func isUnspaced(r rune) bool {
	isKana, isHan, isThai := r >= 0x3040 && r <= 0x30ff, r >= 0x3400 && r <= 0x9fff, r >= 0xe00 && r <= 0xe7f
	return isKana || isHan || isThai
}

// longestWord is in characters. A longer word is indexed by its start.
const longestWord = 24

// A shortWord is up to twelve ASCII letters and digits, read as one number. Nearly all words are one, and it is quick to look up.
type shortWord uint64

const (
	longestShort = 12
	// shortDigits has the characters of a shortWord, each at its value. None has the value 0.
	shortDigits = " abcdefghijklmnopqrstuvwxyz0123456789"
	shortBase   = shortWord(len(shortDigits))
)

func (w shortWord) String() string {
	var text []byte
	for ; w > 0; w /= shortBase {
		text = append(text, shortDigits[w%shortBase])
	}
	slices.Reverse(text)
	return string(text)
}

// digitOf has the value of each ASCII letter and digit, whatever its case, and 0 for any other byte.
var digitOf = func() (table [256]byte) {
	for value, c := range shortDigits {
		table[c], table[unicode.ToUpper(c)] = byte(value), byte(value)
	}
	return table
}()

// eachWord calls use with each word of a text, without its case and accents.
func eachWord(text string, use func(word string)) {
	eachWordByLength(text, func(w shortWord) { use(w.String()) }, use)
}

func eachWordByLength(text string, useShort func(shortWord), use func(string)) {
	for i := 0; i < len(text); i++ {
		start := i
		var short shortWord
		for ; i < len(text) && digitOf[text[i]] != 0; i++ {
			short = short*shortBase + shortWord(digitOf[text[i]])
		}
		switch length := i - start; {
		case i < len(text) && mayNeedFolding[text[i]] && needsFolding(text[i:], length):
			for i < len(text) && text[i] != ' ' && text[i] != '\n' {
				i++
			}
			eachFoldedWord(text[start:i], use)
			continue
		case length > longestShort:
			use(strings.ToLower(text[start:min(i, start+longestWord)]))
		case length > 0:
			useShort(short)
		}
		for i+1 < len(text) && !utf8.RuneStart(text[i+1]) {
			i++
		}
	}
}

// mayNeedFolding has the bytes that needsFolding must be asked about, which spares most words the call.
var mayNeedFolding = func() (table [256]bool) {
	for c := range table {
		table[c] = c >= utf8.RuneSelf || c == '+' || c == '#' || c == '\''
	}
	return table
}()

// needsFolding reports whether what follows so many ASCII letters and digits may belong to their word, or start another.
func needsFolding(rest string, length int) bool {
	switch first := rest[0]; {
	case first == '+' || first == '#':
		return length == 1
	case first == '\'':
		return length > 0 && mayStartWithLetter(rest[1:])
	case strings.HasPrefix(rest, "’"):
		return length > 0
	}
	return !startsWithSymbol(rest)
}

func mayStartWithLetter(text string) bool {
	return text != "" && (digitOf[text[0]] != 0 || text[0] >= utf8.RuneSelf)
}

var (
	contraction = phrase.Pattern(`([a-z])['’]([a-z]{1,2})\b`)
	plusPlus    = phrase.Pattern(`\b([cg])\+\+`)
	sharp       = phrase.Pattern(`\b([cf])#\B`)
)

// spellMarks makes one word of those that have a mark in them: "don't" is "dont", "c++" is "cpp" and "c#" is "csharp".
func spellMarks(text string) string {
	if strings.ContainsAny(text, "'’") {
		text = contraction().ReplaceAllString(text, "$1$2")
	}
	if strings.ContainsAny(text, "+#") {
		text = plusPlus().ReplaceAllString(text, "${1}pp ")
		text = sharp().ReplaceAllString(text, "${1}sharp")
	}
	return text
}

// startsWithSymbol reports whether text starts with a dash, a quotation mark, an arrow or a part of a box, which are common.
func startsWithSymbol(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	isMark, isArrow, isDrawn := r >= '‐' && r <= '‧', r >= '←' && r <= '⇿', r >= '─' && r <= '❧'
	return isMark || isArrow || isDrawn
}

// eachFoldedWord is the slow way, which suits any text. In a script without spaces, each character makes a word with the next.
func eachFoldedWord(text string, use func(word string)) {
	dropAccent := func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}
	folded := plainLetters.Replace(strings.Map(dropAccent, strings.ToLower(norm.NFKD.String(text))))
	isSeparator := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) }
	for word := range strings.FieldsFuncSeq(spellMarks(folded), isSeparator) {
		for characters := []rune(word); len(characters) > 0; {
			length, step := 1, 1
			if !isUnspaced(characters[0]) {
				for length < len(characters) && !isUnspaced(characters[length]) {
					length++
				}
				step = length
			} else if len(characters) > 1 && isUnspaced(characters[1]) {
				length = 2
			}
			use(string(characters[:min(length, longestWord)]))
			characters = characters[step:]
		}
	}
}

// shardOf returns which of so many files holds a word. Words that start alike share one, so that a start finds them all.
func shardOf(word string, shards int) int {
	const leadingCharacters = 3
	hash, count := 0, 0
	for _, r := range word {
		hash = (hash*31 + int(r)) % 1_000_003
		count++
		if count == leadingCharacters || isUnspaced(r) {
			break
		}
	}
	return hash % shards
}
