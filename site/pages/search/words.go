package search

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// theme/scripts/words.js cuts a query in the same way, and testdata/search-words.json holds both to it.

var plainLetters = strings.NewReplacer("ß", "ss", "ø", "o", "ł", "l", "đ", "d", "æ", "ae", "œ", "oe", "ı", "i", "ς", "σ")

// isUnspaced reports whether a character is of a script that puts no spaces between words: Chinese, Japanese or Thai.
func isUnspaced(r rune) bool {
	return r >= 0x3040 && r <= 0x30ff || r >= 0x3400 && r <= 0x9fff || r >= 0xe00 && r <= 0xe7f
}

// longestWord is in characters. A longer word is indexed by its start.
const longestWord = 24

// eachWord calls use with each word of a text, without its case and accents. The slice is only lent.
func eachWord(text string, use func(word []byte)) {
	var buffer [longestWord]byte
	length, start := 0, 0
	for i := 0; i < len(text); i++ {
		c := text[i]
		if lower := c | 0x20; lower >= 'a' && lower <= 'z' || c >= '0' && c <= '9' {
			if length == 0 {
				start = i
			}
			if length < longestWord {
				buffer[length] = lower
				length++
			}
			continue
		}
		if c >= utf8.RuneSelf {
			if length == 0 {
				start = i
			}
			end := strings.IndexAny(text[i:], " \n")
			if end < 0 {
				end = len(text) - i
			}
			eachForeignWord(text[start:i+end], use)
			i += end
		} else if length > 0 {
			use(buffer[:length])
		}
		length = 0
	}
	if length > 0 {
		use(buffer[:length])
	}
}

// eachForeignWord is for text that is not ASCII. In a script without spaces, each character makes a word with the next.
func eachForeignWord(text string, use func(word []byte)) {
	dropAccent := func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}
	folded := plainLetters.Replace(strings.Map(dropAccent, strings.ToLower(norm.NFKD.String(text))))
	isSeparator := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) }
	for word := range strings.FieldsFuncSeq(folded, isSeparator) {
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
			use([]byte(string(characters[:min(length, longestWord)])))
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
