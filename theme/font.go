package theme

import (
	"fmt"
	"sync"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/rivo/uniseg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// These all have Liberation Sans's advances, by which text is measured.
const fontFamily = "Arial,'Liberation Sans',Arimo,Helvetica,sans-serif"

// A Font is a size and weight of the diagram's typeface.
type Font struct {
	Size     float64
	Bold     bool
	Tracking float64
}

// The diagram's fonts.
var (
	LabelFont   = Font{Size: 13}
	KeywordFont = Font{Size: 10, Bold: true, Tracking: 0.7}
	NumberFont  = Font{Size: 10, Bold: true}
	EdgeFont    = Font{Size: 12}
	FrameFont   = Font{Size: 12, Bold: true}
	AsideFont   = Font{Size: 12, Bold: true}
)

func (f Font) css() string {
	css := fmt.Sprintf("font-size:%gpx", f.Size)
	if f.Bold {
		css += ";font-weight:700"
	}
	if f.Tracking != 0 {
		css += fmt.Sprintf(";letter-spacing:%gpx", f.Tracking)
	}
	return css
}

// Width measures text without kerning. Characters that the typeface lacks get
// a generous guess, since the reader's system chooses their font.
func (f Font) Width(text string) (width float64) {
	face, state := f.face(), -1
	for text != "" {
		if startsWithLoneASCII(text) {
			width += face.ascii[text[0]]*f.Size + f.Tracking
			text, state = text[1:], -1
			continue
		}
		var cluster string
		var cells int
		cluster, text, cells, state = uniseg.FirstGraphemeClusterInString(text, state)
		width += face.clusterEms(cluster, cells)*f.Size + f.Tracking
	}
	return width
}

// startsWithLoneASCII reports whether text starts with an ASCII character that no accent or joiner can follow.
func startsWithLoneASCII(text string) bool {
	if text[0] >= utf8.RuneSelf {
		return false
	}
	return len(text) == 1 || text[1] < utf8.RuneSelf
}

// TTF returns the font's file, for drawing text without a browser.
func (f Font) TTF() []byte {
	if f.Bold {
		return liberationsansbold.TTF
	}
	return liberationsansregular.TTF
}

type face struct {
	file  *sfnt.Font
	ascii [utf8.RuneSelf]float64 // advances in ems
}

var (
	regularFace = sync.OnceValue(func() *face { return loadFace(liberationsansregular.TTF) })
	boldFace    = sync.OnceValue(func() *face { return loadFace(liberationsansbold.TTF) })
)

func (f Font) face() *face {
	if f.Bold {
		return boldFace()
	}
	return regularFace()
}

func loadFace(ttf []byte) *face {
	file, err := sfnt.Parse(ttf)
	if err != nil {
		panic(err) // the file is compiled in
	}
	f := &face{file: file}
	for r := range f.ascii {
		f.ascii[r] = f.ems(rune(r))
	}
	return f
}

// Guesses at the widths of characters that the typeface lacks, in ems.
const (
	narrowScriptEms   = 0.66
	middlingScriptEms = 0.78
	squareEms         = 1.02
	otherLetterEms    = 1.1
	symbolEms         = 1.3
)

var (
	narrowScripts   = []*unicode.RangeTable{unicode.Arabic, unicode.Thai, unicode.Lao}
	middlingScripts = []*unicode.RangeTable{
		unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Armenian, unicode.Georgian,
	}
	// squareCharacters fill a square if they are wide: East Asian scripts, with their punctuation and modifiers.
	squareCharacters = []*unicode.RangeTable{
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.P, unicode.Lm,
	}
)

// clusterEms measures what a reader takes for one character. cells is its width in a terminal.
func (f *face) clusterEms(cluster string, cells int) (ems float64) {
	first, _ := utf8.DecodeRuneInString(cluster)
	isWide := cells == 2
	switch {
	case isWide && unicode.In(first, squareCharacters...):
		return squareEms
	case isWide && !unicode.IsLetter(first):
		return symbolEms // an emoji, of however many code points
	}
	for _, r := range cluster {
		ems += f.ems(r)
	}
	return ems
}

var glyphBuffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

func (f *face) ems(r rune) float64 {
	if unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) {
		return 0
	}
	buf := glyphBuffers.Get().(*sfnt.Buffer)
	defer glyphBuffers.Put(buf)
	glyph, err := f.file.GlyphIndex(buf, r)
	if err != nil || glyph == 0 {
		return guessEms(r)
	}
	em := fixed.Int26_6(f.file.UnitsPerEm())
	advance, err := f.file.GlyphAdvance(buf, glyph, em, font.HintingNone)
	if err != nil {
		return guessEms(r)
	}
	return float64(advance) / float64(em)
}

func guessEms(r rune) float64 {
	switch {
	case unicode.In(r, narrowScripts...):
		return narrowScriptEms
	case unicode.In(r, middlingScripts...):
		return middlingScriptEms
	case unicode.IsLetter(r) || unicode.IsMark(r):
		return otherLetterEms
	}
	return symbolEms
}
