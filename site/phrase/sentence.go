package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Strike stands on both sides of struck-out words, in plain text as in Markdown.
const Strike = "~~"

// IsWide reports whether a character belongs to Chinese, Japanese or Korean text.
func IsWide(r rune) bool {
	const firstHangul = 0x1100 // nothing below it is wide
	if r < firstHangul {
		return false
	}
	isKanaOrPunctuation := r >= 0x3000 && r <= 0x30ff
	isFullWidthForm := r >= 0xff00 && r <= 0xff60
	return isKanaOrPunctuation || isFullWidthForm || unicode.In(r, unicode.Han, unicode.Hangul)
}

var (
	abbreviations = Set(`approx appr ca cf vs viz incl excl resp esp fig figs eq sec sect ch vol no nr num
		ref rev ver dept est mr mrs ms dr prof st inc ltd corp co min max avg
		jan feb mar apr jun jul aug sep sept oct nov dec mon tue wed thu fri
		bzw ggf evtl inkl usw vgl bspw sog zzgl mind env ej pág aprox núm`)
	// These are words or names too, so they are abbreviations only before a number.
	abbreviationsBeforeNumbers = Set("no ch sec min max ref rev ver est mar ms env num fig eq vol")
	// In German, a number before one of these has a full stop.
	afterOrdinals = Set(`januar februar märz april mai juni juli august september oktober november dezember
		schritt versuch mal`)
)

// FirstSentence cuts plain text after its first sentence. When in doubt it reads
// on, since half a sentence can say something else than the whole.
func FirstSentence(text string) (sentence, rest string) {
	brackets := 0
	struck := false
	for i, r := range text {
		switch r {
		case '(', '（':
			brackets++
		case ')', '）':
			brackets = max(0, brackets-1)
		case '~':
			if strings.HasPrefix(text[i:], Strike) {
				struck = !struck
			}
		case '.', '!', '?', '。', '！', '？':
			end := i + utf8.RuneLen(r)
			end = len(text) - len(strings.TrimLeft(text[end:], `"'”’」』`))
			isEnclosed := brackets > 0 || struck || isInQuotation(text, end)
			if !isEnclosed && (IsWide(r) || endsSentence(text[:i], r, text[end:])) {
				return text[:end], strings.TrimLeft(text[end:], " ")
			}
		}
	}
	return text, ""
}

// isInQuotation reports whether an offset lies between quotation marks that are near it.
func isInQuotation(text string, at int) bool {
	const near = 300
	return at <= near && strings.Count(text[:at], `"`)%2 == 1 && strings.Contains(text[at:min(len(text), at+near)], `"`)
}

// endsSentence reports whether a full stop, or a mark like it, ends the text before it.
func endsSentence(before string, stop rune, after string) bool {
	after, spaced := strings.CutPrefix(after, " ")
	next, _ := utf8.DecodeRuneInString(after)
	if !spaced || before == "" || strings.HasSuffix(before, " ") || unicode.IsLower(next) {
		return false
	}
	if stop != '.' {
		return true
	}
	lastWord := before[strings.LastIndexAny(before, " (")+1:]
	return !IsAbbreviation(lastWord, after)
}

// IsAbbreviation reports whether the full stop between a word and what follows belongs to the word.
func IsAbbreviation(word, after string) bool {
	word = strings.ToLower(word)
	next, _ := utf8.DecodeRuneInString(after)
	switch {
	case strings.Trim(word, "0123456789") == "":
		nextWord, _, _ := strings.Cut(after, " ")
		return afterOrdinals[strings.ToLower(strings.Trim(nextWord, ".,"))]
	case abbreviationsBeforeNumbers[word]:
		return unicode.IsDigit(next)
	case abbreviations[word] || strings.HasSuffix(word, "."):
		return true
	}
	for initial := range strings.SplitSeq(word, ".") { // as in "z. B." and "e.g."
		if utf8.RuneCountInString(initial) != 1 {
			return false
		}
	}
	return true
}

// Sentence returns a message with a capital and a full stop.
func Sentence(message string) string { return Capital(message) + "." }

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
