package render

import (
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

var noText = &paragraph{}

func measure(text string, font theme.Font) *paragraph {
	if text == "" {
		return noText
	}
	p := &paragraph{text: strings.Join(strings.Fields(text), " "), font: font}
	p.words = make([]word, 0, strings.Count(p.text, " ")+1)
	start, end, state := 0, 0, -1
	for rest := p.text; rest != ""; {
		var segment string
		segment, rest, state = nextSegment(rest, state)
		end += len(segment)
		// "--flag" and "../path" read badly when broken after their punctuation.
		if rest != "" && strings.Trim(p.text[max(start, end-4):end], "-/.~") == "" {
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

// nextSegment returns the text up to the next break that Unicode allows. A
// word of ASCII letters that is last or before another, by far the commonest case, needs no tables.
func nextSegment(text string, state int) (segment, rest string, next int) {
	isLetter := func(i int) bool { return i < len(text) && text[i]|0x20 >= 'a' && text[i]|0x20 <= 'z' }
	i := 0
	for isLetter(i) {
		i++
	}
	if i == len(text) {
		return text, "", -1
	}
	if i > 0 && (isLetter(i+1) || i+1 < len(text) && text[i+1]-'0' <= 9) && text[i] == ' ' {
		return text[:i+1], text[i+1:], -1
	}
	segment, rest, _, next = uniseg.FirstLineSegmentInString(text, state)
	return segment, rest, next
}

func (p *paragraph) word(start, end int) word {
	visible := strings.TrimRight(p.text[start:end], " ")
	return word{end: end, width: p.font.Width(visible), space: p.font.Width(p.text[start+len(visible) : end])}
}

// split breaks a long word at the joints of an identifier, and a long stretch
// without joints between its grapheme clusters.
func (p *paragraph) split(start, end int) (parts []word) {
	clusters := make([]word, 0, utf8.RuneCountInString(p.text[start:end]))
	from, state, previous := start, -1, rune(0)
	flush := func(to int) {
		part := p.word(from, to)
		if part.width > narrowestLine {
			part.parts = clusters
		}
		parts, clusters, from = append(parts, part), clusters[len(clusters):], to
	}
	for at := start; at < end; {
		var cluster string
		cluster, _, _, state = uniseg.FirstGraphemeClusterInString(p.text[at:end], state)
		r, _ := utf8.DecodeRuneInString(cluster)
		if strings.ContainsRune("_.:=", previous) && unicode.IsLetter(r) || unicode.IsLower(previous) && unicode.IsUpper(r) {
			flush(at)
		}
		clusters = append(clusters, p.word(at, at+len(cluster)))
		at, previous = at+len(cluster), r
	}
	flush(end)
	return parts
}

// fill wraps greedily, calling emit with the end of each line. It returns the
// number of lines, and whether it had to break inside a word.
func (p *paragraph) fill(width float64, emit func(end int)) (lines int, broke bool) {
	used, end := 0.0, 0
	newLine := func() {
		lines, used = lines+1, 0
		if emit != nil {
			emit(end)
		}
	}
	var add func(words []word)
	add = func(words []word) {
		for _, w := range words {
			if w.width > width && len(w.parts) > 0 {
				broke = true
				add(w.parts)
				continue
			}
			if used > 0 && used+w.width > width && w.width > 0 {
				newLine()
			}
			used, end = used+w.width+w.space, w.end
		}
	}
	if add(p.words); len(p.words) > 0 {
		newLine()
	}
	return lines, broke
}

func (p *paragraph) count(width float64) int {
	lines, _ := p.fill(width, nil)
	return lines
}

func (p *paragraph) lines(width float64) (lines []string) {
	start := 0
	p.fill(width, func(end int) {
		lines, start = append(lines, strings.TrimSpace(p.text[start:end])), end
	})
	return lines
}

// balanced returns the least width that takes no more lines than width does,
// so that centred text does not end in one stray word.
func (p *paragraph) balanced(width float64) float64 {
	want, wasBroken := p.fill(width, nil)
	if want < 2 || wasBroken {
		return width
	}
	for low := width / 2; width-low > 4; {
		try := (low + width) / 2
		if lines, broke := p.fill(try, nil); lines == want && !broke {
			width = try
		} else {
			low = try
		}
	}
	return width
}

// rightToLeft reports whether the first letter with a direction reads leftwards.
func (p *paragraph) rightToLeft() bool {
	for _, r := range p.text {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.L:
			return false
		case bidi.R, bidi.AL:
			return true
		}
	}
	return false
}
