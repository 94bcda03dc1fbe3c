// Package phrase shapes plain text for people: messages, labels and summaries.
package phrase

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Count returns "1 page" or "2 pages".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Shorten cuts text to about most characters, at a space where one is near, and marks the cut.
// Words that were struck out stay so.
func Shorten(text string, most int) string {
	if len(text) <= most {
		return text
	}
	kept := firstCharacters(text, most)
	if len(kept) == len(text) {
		return text
	}
	cutsWord := text[len(kept)] != ' '
	space := strings.LastIndexByte(kept, ' ')
	if isInLastThird := space > len(kept)*2/3; cutsWord && isInLastThird {
		kept = kept[:space]
	}
	kept = strings.TrimRight(kept, " ,;:.-~") + "…"
	cutsStruckWords := strings.Count(kept, Strike)%2 == 1 && strings.Count(text, Strike)%2 == 0
	if cutsStruckWords {
		return kept + Strike
	}
	return kept
}

// mostBytesPerCharacter bounds text whose characters carry any number of combining marks.
const mostBytesPerCharacter = 16

// firstCharacters returns up to count characters, as a reader would count them.
func firstCharacters(text string, count int) string {
	const freshState = -1
	rest := text
	state := freshState
	for i := 0; i < count && rest != "" && len(text)-len(rest) < mostBytesPerCharacter*count; i++ {
		if nextTwoAreASCII := len(rest) > 1 && rest[0]|rest[1] < utf8.RuneSelf; nextTwoAreASCII {
			rest = rest[1:]
			state = freshState
		} else {
			_, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
		}
	}
	return text[:len(text)-len(rest)]
}

// longestQuote is how many characters of a user's text a message quotes.
const longestQuote = 80

// Quote returns a user's text, shortened and in quotation marks, for use in a message.
func Quote(text string) string { return "“" + Shorten(text, longestQuote) + "”" }

// OneLine collapses every run of white space to one space.
func OneLine(text string) string {
	text = strings.Trim(text, " ")
	if mayHaveOddSpace(text) && hasOddSpace(text) {
		return strings.Join(strings.Fields(text), " ")
	}
	return text
}

// mayHaveOddSpace is false for printable ASCII with single spaces. It has no branches, which text would make unpredictable.
func mayHaveOddSpace(text string) bool {
	var found, previous uint8
	for i := range len(text) {
		sort := sortsOfByte[text[i]]
		found |= sort & (previous | unprintableByte)
		previous = sort
	}
	return found != 0
}

const spaceByte, unprintableByte = 1, 2

var sortsOfByte = func() (table [256]uint8) {
	for c := range table {
		if c < ' ' || c > '~' {
			table[c] = unprintableByte
		}
	}
	table[' '] = spaceByte
	return table
}()

// hasOddSpace reports whether a text has white space other than single spaces.
func hasOddSpace(text string) bool {
	return strings.Contains(text, "  ") || strings.ContainsFunc(text, func(r rune) bool { return r != ' ' && unicode.IsSpace(r) })
}

// IsASCII reports whether a text has no other characters. Most have none, and need no care for them.
func IsASCII[Text string | []byte](text Text) bool {
	var all byte
	for ; len(text) >= 8; text = text[8:] {
		all |= text[0] | text[1] | text[2] | text[3] | text[4] | text[5] | text[6] | text[7]
	}
	for i := range len(text) {
		all |= text[i]
	}
	return all < utf8.RuneSelf
}

// FirstWord returns the first of Words, or "".
func FirstWord(text string) string {
	text = strings.TrimLeftFunc(text, isSeparator)
	if end := strings.IndexFunc(text, isSeparator); end >= 0 {
		text = text[:end]
	}
	return strings.ToLower(text)
}

// Words returns text's runs of letters and digits, in lower case.
func Words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), isSeparator)
}

// SpacedWords returns Words in one string, with a space on both sides of each.
func SpacedWords(text string) string {
	spaced := append(make([]byte, 0, 128), ' ')
	for _, r := range text {
		if r = unicode.ToLower(r); !isSeparator(r) {
			spaced = utf8.AppendRune(spaced, r)
		} else if spaced[len(spaced)-1] != ' ' {
			spaced = append(spaced, ' ')
		}
	}
	if len(spaced) == 1 || spaced[len(spaced)-1] != ' ' {
		spaced = append(spaced, ' ')
	}
	return string(spaced)
}

func isSeparator(r rune) bool {
	return (r < 'a' || r > 'z') && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// Set returns the space-separated words of list as a set.
func Set(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// ForLog makes text safe to print on one line. It shows control characters,
// which a terminal would obey, and breaks up "##[", which a GitHub runner would.
func ForLog(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u2028' || r == '\u2029':
			return unicode.ReplacementChar
		}
		return r
	}, text)
	if strings.HasPrefix(strings.TrimSpace(text), "::") {
		text = "./" + text
	}
	return strings.ReplaceAll(text, "##[", "## [")
}

// Thousands rounds an estimate to two figures, and writes it with commas.
func Thousands(estimate int) string {
	unit := 1
	for estimate >= 100*unit {
		unit *= 10
	}
	digits := strconv.Itoa((estimate + unit/2) / unit * unit)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// TokenCount words an estimate of tokens, as in "1,200 tokens".
func TokenCount(estimate int) string {
	if estimate == 1 {
		return "1 token"
	}
	return Thousands(estimate) + " tokens"
}

// List joins items as a sentence would, as in "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}
