// Package phrase shapes plain text for people: messages, labels and summaries.
package phrase

import (
	"strconv"
	"strings"
	"unicode"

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
	rest, state := text, -1
	for i := 0; i < most && rest != "" && len(text)-len(rest) < 16*most; i++ {
		if len(rest) > 1 && rest[0]|rest[1] < 0x80 {
			rest, state = rest[1:], -1
		} else {
			_, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
		}
	}
	if rest == "" {
		return text
	}
	kept := text[:len(text)-len(rest)]
	if space := strings.LastIndexByte(kept, ' '); space > len(kept)*2/3 && rest[0] != ' ' {
		kept = kept[:space]
	}
	kept = strings.TrimRight(kept, " ,;:.-~") + "…"
	if strings.Count(kept, Strike)%2 == 1 && strings.Count(text, Strike)%2 == 0 {
		return kept + Strike
	}
	return kept
}

// Quote returns a user's text, shortened and in quotation marks, for use in a message.
func Quote(text string) string { return "“" + Shorten(text, 80) + "”" }

// OneLine collapses every run of white space to one space.
func OneLine(text string) string {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c >= 0x80 || c == ' ' && (i == 0 || i == len(text)-1 || text[i-1] == ' ') {
			return strings.Join(strings.Fields(text), " ")
		}
	}
	return text
}

// Words returns text's runs of letters and digits, in lower case.
func Words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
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
