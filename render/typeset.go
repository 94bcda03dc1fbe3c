package render

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"github.com/rivo/uniseg"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"btdoc/layout"
	"btdoc/theme"
)

// A typesetter does for a PNG what a browser does for an SVG: it turns a line of text into placed glyphs.
type typesetter struct {
	fonts  *fontChooser
	shaper shaping.HarfbuzzShaper
	// hanLanguage chooses among the regional forms of Chinese characters.
	hanLanguage language.Language
}

// newTypesetter returns one for lines out of words.
func newTypesetter(fallback fontSource, words string) *typesetter {
	uses := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(words, func(r rune) bool { return unicode.In(r, scripts...) })
	}
	t := &typesetter{fonts: newFontChooser(fallback), hanLanguage: "zh"}
	switch {
	case uses(unicode.Hiragana, unicode.Katakana):
		t.hanLanguage = "ja"
	case uses(unicode.Hangul):
		t.hanLanguage = "ko"
	}
	return t
}

// A setLine is glyphs from left to right, placed from the left end of the baseline in the drawing's units.
type setLine struct {
	glyphs []setGlyph
	width  float64
}

type setGlyph struct {
	face *font.Face
	id   font.GID
	at   layout.Point
}

// A run is a stretch of a line with one direction, script and font.
type run struct {
	start, end int
	level      int // odd for right to left
	script     language.Script
	face       *font.Face
}

func (r run) isShapedLike(other run) bool {
	return r.level == other.level && r.script == other.script && r.face == other.face
}

// shapingSize is large, because the shaper rounds to a 64th of a unit.
const shapingSize = 1000

func (t *typesetter) set(text string, f theme.Font, rightToLeft bool) (line setLine) {
	letters := []rune(norm.NFC.String(strings.Map(markControl, text)))
	units := func(length fixed.Int26_6) float64 { return float64(length) / float64(fixed.I(shapingSize)) * f.Size }
	for _, r := range leftToRight(t.runs(letters, f, rightToLeft)) {
		tracking := 0.0
		if r.face == t.fonts.own(f) {
			tracking = f.Tracking // it would part the letters of a joined script
		}
		for _, g := range t.shape(letters, r) {
			at := layout.Point{X: line.width + units(g.XOffset), Y: -units(g.YOffset)}
			line.glyphs = append(line.glyphs, setGlyph{r.face, g.GlyphID, at})
			if g.Advance != 0 {
				line.width += units(g.Advance) + tracking
			}
		}
	}
	return line
}

// markControl shows a control character as the SVG does.
func markControl(r rune) rune {
	switch {
	case !unicode.IsControl(r):
		return r
	case unicode.IsSpace(r):
		return ' '
	}
	return unicode.ReplacementChar
}

func (t *typesetter) shape(letters []rune, r run) []shaping.Glyph {
	input := shaping.Input{
		Text: letters, RunStart: r.start, RunEnd: r.end,
		Face: r.face, Size: fixed.I(shapingSize), Script: r.script, Direction: di.DirectionLTR,
	}
	if r.level%2 == 1 {
		input.Direction = di.DirectionRTL
	}
	if r.script == language.Han {
		input.Language = t.hanLanguage
	}
	return t.shaper.Shape(input).Glyphs
}

// runs splits a line, in reading order. What a reader takes for one
// character stays in one font if any has all of it.
func (t *typesetter) runs(letters []rune, f theme.Font, rightToLeft bool) (runs []run) {
	levels := bidiLevels(letters, rightToLeft)
	script, start := scriptOf(letters, language.Common), 0
	for characters := uniseg.NewGraphemes(string(letters)); characters.Next(); {
		script = scriptOf(characters.Runes(), script)
		level := levels[start]
		for _, face := range t.fonts.choose(characters.Str(), script, f) {
			next := run{start: start, level: level, script: script, face: face}
			if len(runs) == 0 || !runs[len(runs)-1].isShapedLike(next) {
				runs = append(runs, next)
			}
			start++
			runs[len(runs)-1].end = start
		}
	}
	return runs
}

// scriptOf returns the first script in letters. Digits, punctuation and
// symbols have none, and take the one around them.
func scriptOf(letters []rune, around language.Script) language.Script {
	first := slices.IndexFunc(letters, func(r rune) bool { return language.LookupScript(r).Strong() })
	if first < 0 {
		return around
	}
	return language.LookupScript(letters[first])
}
