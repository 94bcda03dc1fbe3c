package render

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/bidi"

	"btdoc/theme"
)

// A paragraph is text measured once, to be wrapped at any width.
type paragraph struct {
	text  string
	font  theme.Font
	words []word
	width float64 // on one line
}

// A word is what lies between two places where a line may break.
type word struct {
	end          int     // offset in the text, past trailing spaces
	width, space float64 // of the word, and of those spaces
	parts        []word  // how it breaks when it is wider than a line
}

// narrowestLine is less than any line that is wrapped. Only longer words need parts.
const narrowestLine = 100

// freshState starts one of uniseg's scans anew.
const freshState = -1

var noText = &paragraph{}

func measure(text string, font theme.Font) *paragraph {
	if text == "" {
		return noText
	}
	p := &paragraph{text: strings.Join(strings.Fields(text), " "), font: font}
	p.words = make([]word, 0, strings.Count(p.text, " ")+1)
	start, end, state := 0, 0, freshState
	for rest := p.text; rest != ""; {
		var segment string
		segment, rest, state = nextSegment(rest, state)
		end += len(segment)
		if rest != "" && endsInLeadingPunctuation(p.text[start:end]) {
			continue
		}
		w := p.word(start, end)
		if w.width > narrowestLine {
			w.parts = p.split(start, end)
		}
		p.words = append(p.words, w)
		p.width += w.width + w.space
		start = end
	}
	return p
}

// endsInLeadingPunctuation reports whether a word is so far only punctuation, or ends in a
// row of it. "--flag" and "../path" read badly when they are broken after that.
func endsInLeadingPunctuation(text string) bool {
	const rowLength = 4
	tail := text[max(0, len(text)-rowLength):]
	return strings.Trim(tail, "-/.~(") == ""
}

// nextSegment returns the text up to the next break that Unicode allows. A word of ASCII
// letters that is last or before another, by far the commonest case, needs no tables.
func nextSegment(text string, state int) (segment, rest string, next int) {
	letters := 0
	for letters < len(text) && isASCIILetter(text[letters]) {
		letters++
	}
	if letters == len(text) {
		return text, "", freshState
	}
	segment, rest = text[:letters+1], text[letters+1:]
	isPlainWord := letters > 0 && text[letters] == ' '
	if isPlainWord && startsPlainWord(rest) {
		return segment, rest, freshState
	}
	segment, rest, _, next = uniseg.FirstLineSegmentInString(text, state)
	return segment, rest, next
}

func startsPlainWord(text string) bool {
	return text != "" && (isASCIILetter(text[0]) || isASCIIDigit(text[0]))
}

func isASCIILetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func isASCIIDigit(c byte) bool { return '0' <= c && c <= '9' }

func (p *paragraph) word(start, end int) word {
	visible := strings.TrimRight(p.text[start:end], " ")
	spaces := p.text[start+len(visible) : end]
	return word{end: end, width: p.font.Width(visible), space: p.font.Width(spaces)}
}

// split breaks a long word between the parts of an identifier, and a part that
// is still too long between its grapheme clusters.
func (p *paragraph) split(start, end int) (parts []word) {
	clusters := make([]word, 0, utf8.RuneCountInString(p.text[start:end]))
	partStart := start
	endPart := func(partEnd int) {
		part := p.word(partStart, partEnd)
		if part.width > narrowestLine {
			part.parts = clusters
		}
		parts = append(parts, part)
		clusters = clusters[len(clusters):]
		partStart = partEnd
	}
	state := freshState
	var previous rune
	for at := start; at < end; {
		var cluster string
		cluster, _, _, state = uniseg.FirstGraphemeClusterInString(p.text[at:end], state)
		r, _ := utf8.DecodeRuneInString(cluster)
		if startsIdentifierPart(previous, r) {
			endPart(at)
		}
		clusters = append(clusters, p.word(at, at+len(cluster)))
		at += len(cluster)
		previous = r
	}
	endPart(end)
	return parts
}

// startsIdentifierPart reports whether r starts a part of a name such as snake_case or camelCase.
func startsIdentifierPart(previous, r rune) bool {
	followsSeparator := strings.ContainsRune("_.:=", previous) && unicode.IsLetter(r)
	turnsUpperCase := unicode.IsLower(previous) && unicode.IsUpper(r)
	return followsSeparator || turnsUpperCase
}

// A wrapper fills lines of one width, each with as many words as fit.
type wrapper struct {
	width float64
	// onLine, if set, is called with the offset at which each line ends.
	onLine func(end int)

	lines     int
	brokeWord bool
	used      float64 // of the current line
	end       int     // of the last word on it
}

func (w *wrapper) add(words []word) {
	for _, next := range words {
		if next.width > w.width && len(next.parts) > 0 {
			w.brokeWord = true
			w.add(next.parts)
			continue
		}
		overflows := next.width > 0 && w.used+next.width > w.width
		if overflows && w.used > 0 {
			w.endLine()
		}
		w.used = w.used + next.width + next.space
		w.end = next.end
	}
}

func (w *wrapper) endLine() {
	w.lines++
	w.used = 0
	if w.onLine != nil {
		w.onLine(w.end)
	}
}

// wrap returns the number of lines that p takes, and whether it had to break inside a word. onLine may be nil.
func (p *paragraph) wrap(width float64, onLine func(end int)) (lines int, brokeWord bool) {
	if len(p.words) == 0 {
		return 0, false
	}
	w := wrapper{width: width, onLine: onLine}
	w.add(p.words)
	w.endLine()
	return w.lines, w.brokeWord
}

func (p *paragraph) count(width float64) int {
	lines, _ := p.wrap(width, nil)
	return lines
}

func (p *paragraph) lines(width float64) (lines []string) {
	start := 0
	p.wrap(width, func(end int) {
		lines = append(lines, strings.TrimSpace(p.text[start:end]))
		start = end
	})
	return lines
}

// balanced returns the least width that takes no more lines than width does,
// so that centred text does not end in one stray word.
func (p *paragraph) balanced(width float64) float64 {
	const precision = 4
	wanted, brokeWord := p.wrap(width, nil)
	if wanted < 2 || brokeWord {
		return width
	}
	tooNarrow, enough := width/2, width
	for enough-tooNarrow > precision {
		middle := (tooNarrow + enough) / 2
		lines, brokeWord := p.wrap(middle, nil)
		if lines == wanted && !brokeWord {
			enough = middle
		} else {
			tooNarrow = middle
		}
	}
	return enough
}

// size returns the room that p takes in lines of about equal length, none longer than widest.
func (p *paragraph) size(widest, pitch float64) (width, height float64) {
	width = math.Ceil(p.width) + lineSlack
	if width > widest {
		width = math.Ceil(p.balanced(widest))
	}
	return width, float64(p.count(width)) * pitch
}

// rightToLeft reports whether the first letter with a direction reads leftwards.
func (p *paragraph) rightToLeft() bool {
	for _, r := range p.text {
		properties, _ := bidi.LookupRune(r)
		switch properties.Class() {
		case bidi.L:
			return false
		case bidi.R, bidi.AL:
			return true
		}
	}
	return false
}
