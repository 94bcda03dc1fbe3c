package phrase

import (
	"strings"
	"unicode/utf8"
)

var (
	joiningWords = Set(`a an the to of for from with without into onto at by as and or but nor
		if unless until when whether than that which whose its their your our every each any
		is are was were has have must should not via per between against using`)
	// These may end a sentence, but before a colon they only point at what follows.
	pointingWords = Set(`following follows these this then either both like including include includes about on in below
		e.g containing covering say ask do be run check verify confirm identify determine provide ensure`)
	conditionWords = Set("if when whenever unless otherwise else for after before once")
)

// JoinsOn reports whether no English sentence ends with the word.
func JoinsOn(word string) bool { return joiningWords[strings.ToLower(word)] }

// IsUnfinished reports whether a line that introduces something means little without it.
func IsUnfinished(leadIn string) bool {
	bare, hasColon := strings.CutSuffix(strings.TrimSpace(leadIn), ":")
	words := strings.Fields(strings.ToLower(bare))
	if !hasColon || len(words) == 0 {
		return false
	}
	last := strings.Trim(words[len(words)-1], ".,")
	return len(words) <= 2 || joiningWords[last] || pointingWords[last] || IsCondition(bare)
}

// IsCondition reports whether text says only when, and not what is to be done then.
func IsCondition(text string) bool {
	first, _, _ := strings.Cut(strings.ToLower(strings.TrimRight(text, ":, ")), " ")
	return conditionWords[first] && !strings.Contains(text, ", ") && !strings.Contains(text, ": ")
}

// Complete adds to an unfinished lead-in the items that it introduces.
func Complete(leadIn string, items []string) string {
	if len(items) == 0 || !IsUnfinished(leadIn) {
		return leadIn
	}
	starts := make([]string, len(items))
	for i, item := range items {
		first, _ := FirstSentence(item)
		starts[i] = WithoutStop(first)
	}
	return leadIn + " " + strings.ReplaceAll(strings.Join(starts, "; "), "?;", "?")
}

// WithoutStop drops the full stop or colon that ends a label.
func WithoutStop(label string) string {
	label = strings.TrimRight(label, " :：。,")
	rest, hasStop := strings.CutSuffix(label, ".")
	// In "git add ." and "go test ./..." the dots are no full stop.
	if hasStop && !strings.HasSuffix(rest, " ") && !strings.HasSuffix(rest, ".") {
		return rest
	}
	return label
}

// asides start a part of a sentence without which the rest still stands.
var asides = []string{" — ", " – ", " - ", " -- ", " (", ", so ", ", which ", ", because ", " because ", " so that ", "; ", ": "}

// Label makes a sentence into a label of at most about so many characters. It rather leaves out a
// whole aside than cuts a thought in two, and marks that something is left out.
func Label(sentence string, most int) string {
	sentence = WithoutStop(sentence)
	if utf8.RuneCountInString(sentence) <= most {
		return sentence
	}
	short := Shorten(sentence, most)
	for _, breaks := range [][]string{asides, {", ", " and "}} {
		if end := lastBreak(short, breaks); end > 0 {
			return short[:end] + "…"
		}
	}
	return short
}

// lastBreak returns the last of the breaks that leaves a whole thought, and much of the text, before it. Without one it returns 0.
func lastBreak(text string, breaks []string) (end int) {
	for _, mark := range breaks {
		at := strings.LastIndex(text, mark)
		if at > max(end, len(text)/3) && isWhole(text[:at]) {
			end = at
		}
	}
	return end
}

func isWhole(text string) bool {
	isOpen := strings.Count(text, "(") > strings.Count(text, ")") || strings.Count(text, Strike)%2 == 1 || strings.Count(text, `"`)%2 == 1
	return !isOpen && !IsUnfinished(text+":")
}
