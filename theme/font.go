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
		if text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf) {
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

func (f *face) clusterEms(cluster string, cells int) (ems float64) {
	first, _ := utf8.DecodeRuneInString(cluster)
	switch {
	case cells == 2 && unicode.In(first, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.P, unicode.Lm):
		return 1.02
	case cells == 2 && !unicode.IsLetter(first):
		return 1.3 // an emoji, of however many code points
	}
	for _, r := range cluster {
		ems += f.ems(r)
	}
	return ems
}

func (f *face) ems(r rune) float64 {
	if unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) {
		return 0
	}
	var buf sfnt.Buffer
	if glyph, err := f.file.GlyphIndex(&buf, r); err == nil && glyph != 0 {
		em := fixed.Int26_6(f.file.UnitsPerEm())
		if advance, err := f.file.GlyphAdvance(&buf, glyph, em, font.HintingNone); err == nil {
			return float64(advance) / float64(em)
		}
	}
	switch {
	case unicode.In(r, unicode.Arabic, unicode.Thai, unicode.Lao):
		return 0.66
	case unicode.In(r, unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Armenian, unicode.Georgian):
		return 0.78
	case unicode.IsLetter(r) || unicode.IsMark(r):
		return 1.1
	}
	return 1.3
}
