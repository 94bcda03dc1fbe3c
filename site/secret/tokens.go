package secret

import (
	"slices"
	"strings"
	"sync"

	"btdoc/site/phrase"
	"btdoc/site/read/shell"
)

// A Token is a string with the form of a well-known provider's credential.
type Token struct {
	// Line counts from 1. For a private key, it is the first that was masked.
	Line int
	// Kind names it with its article, as in "a GitHub token".
	Kind string
	Text Text
}

// Tokens masks the tokens in lines of any kind of text, and leaves placeholders alone.
// It does not change lines, and returns that very slice if it finds none.
func Tokens(lines []string) (masked []string, found []Token) {
	masked = lines
	var finder tokenFinder
	for i, line := range lines {
		spans := finder.inLine(line)
		if spans == nil {
			continue
		}
		if found == nil {
			masked = slices.Clone(lines)
		}
		var shown strings.Builder
		end := 0
		for _, span := range spans {
			shown.WriteString(line[end:span.From] + Masked)
			end = span.To
			if written := line[span.From:span.To]; span.continuesKey {
				found[len(found)-1].Text.written += written
			} else {
				found = append(found, Token{Line: i + 1, Kind: span.kind, Text: Text{Masked, written}})
			}
		}
		masked[i] = shown.String() + line[end:]
	}
	return masked, found
}

// A tokenSpan is where a token stands, or one line of a private key.
type tokenSpan struct {
	shell.Span
	kind         string
	continuesKey bool
}

// tokenSpans finds the tokens in text that may have several lines.
func tokenSpans(text string) (spans []shell.Span) {
	var finder tokenFinder
	start := 0
	for line := range strings.SplitSeq(text, "\n") {
		for _, span := range finder.inLine(line) {
			spans = append(spans, shell.Span{From: start + span.From, To: start + span.To})
		}
		start += len(line) + 1
	}
	return spans
}

// A tokenFinder is given a text's lines in order.
type tokenFinder struct {
	// inKey is set below the line that opens a private key, and hasKeyData once some of that key has been found.
	inKey, hasKeyData bool
}

var providers = sync.OnceValue(knownProviders)

// inLine returns a line's tokens in order. No two overlap.
func (f *tokenFinder) inLine(line string) []tokenSpan {
	spans := f.keyData(line)
	if !hasLongRun(line) {
		return spans
	}
	for _, i := range providersIn(line) {
		provider := providers()[i]
		for _, at := range provider.pattern().FindAllStringSubmatchIndex(line, -1) {
			if !isPlaceholder(line[at[4]:at[5]]) {
				spans = append(spans, tokenSpan{Span: shell.Span{From: at[2], To: at[3]}, kind: provider.kind})
			}
		}
	}
	slices.SortStableFunc(spans, func(a, b tokenSpan) int { return a.From - b.From })
	var apart []tokenSpan
	for _, span := range spans {
		if last := len(apart) - 1; last >= 0 && span.From < apart[last].To {
			apart[last].To = max(apart[last].To, span.To)
		} else {
			apart = append(apart, span)
		}
	}
	return apart
}

// shortestRun is how many letters, digits, hyphens and underscores every token has in a row.
const shortestRun = 16

// hasLongRun is the prefilter for all text. It reads each stretch from its end, and so skips most bytes of prose.
func hasLongRun(line string) bool {
	for start := 0; start+shortestRun <= len(line); {
		i := start + shortestRun - 1
		for i >= start && isTokenByte(line[i]) {
			i--
		}
		if i < start {
			return true
		}
		start = i + 1
	}
	return false
}

func isTokenByte(c byte) bool {
	isMark := c == '-' || c == '_' || c == '+'
	return isLetter(c) || isDigit(c) || isMark
}

var (
	keyOpening = phrase.Pattern(`BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-*`)
	keyHeader  = phrase.Pattern(`^[\s>#]*(?:(?:Proc-Type|DEK-Info|Version|Comment):.*)?$`)
	// base64Run matches an escaped line break too, so that its n is not taken for data.
	base64Run = phrase.Pattern(`\\[nr]|[A-Za-z0-9+/]+=*`)
)

// keyData returns the data of a private key that a line has.
func (f *tokenFinder) keyData(line string) (spans []tokenSpan) {
	start, opens := 0, false
	if strings.Contains(line, "PRIVATE KEY") {
		if at := keyOpening().FindStringIndex(line); at != nil {
			start, opens = at[1], true
			f.inKey, f.hasKeyData = true, false
		}
	}
	if !f.inKey || keyHeader().MatchString(line) {
		return nil
	}
	const shortestLine = 32
	data, _, closes := strings.Cut(line[start:], "-----END")
	for _, at := range base64Run().FindAllStringIndex(data, -1) {
		run := data[at[0]:at[1]]
		isFullLine := len(run) >= shortestLine && !isPlaceholder(run)
		isAlone := (opens || strings.Trim(data[:at[0]], " \t>#\"'") == "") && strings.Trim(data[at[1]:], " \t\"',+\\nr") == ""
		if isFullLine || f.hasKeyData && isAlone && run[0] != '\\' {
			spans = append(spans, tokenSpan{shell.Span{From: start + at[0], To: start + at[1]}, "a private key", f.hasKeyData})
			f.hasKeyData = true
		}
	}
	f.inKey = !closes && (opens || spans != nil)
	return spans
}

var placeholderWords = strings.Fields("EXAMPLE example Example YOUR your_ your- Your PLACEHOLDER placeholder REDACTED redacted")

// isPlaceholder reports whether the random part of a token is not random: little is left of it
// without its words, its repeated characters and its sequences such as abc and 123.
func isPlaceholder(body string) bool {
	const longestWord, shortestSequence, fewestRandom, longestExample = 12, 3, 10, 60
	saysSo := slices.ContainsFunc(placeholderWords, func(word string) bool { return strings.Contains(body, word) })
	if saysSo && len(body) <= longestExample {
		return true
	}
	random := 0
	for _, run := range runsIn(body) {
		isWord := len(run) <= longestWord && !hasDigit(run) && !mixesCase(run)
		isWords := !hasDigit(run) && mixesCase(run) && len(run) >= longRandom && !isRandomRun(run)
		if isWord || isWords {
			continue
		}
		for run = strings.ToLower(run); run != ""; {
			length := sequenceLength(run)
			if length < shortestSequence {
				length = 1
				random++
			}
			run = run[length:]
		}
	}
	return random < fewestRandom
}

// sequenceLength counts the opening characters of which each repeats or follows the one before.
func sequenceLength(run string) int {
	length := 1
	for length < len(run) {
		before, c := run[length-1], run[length]
		if c != before && c != before+1 && (before != '9' || c != '0') {
			break
		}
		length++
	}
	return length
}
