package render

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"

	"btdoc/theme"
)

// fakeFonts is a fontSource that keeps the letters that it was asked for.
type fakeFonts struct {
	faces []*font.Face
	err   error
	asked string
}

func (f *fakeFonts) candidates(want fontRequest) (iter.Seq[*font.Face], error) {
	f.asked += string(want.letter)
	return slices.Values(f.faces), f.err
}

// oneGlyph maps the letters in only, or else every letter, to one glyph.
type oneGlyph struct {
	font.Cmap
	id   font.GID
	only string
}

func (m oneGlyph) Lookup(r rune) (font.GID, bool) {
	return m.id, m.only == "" || strings.ContainsRune(m.only, r)
}

// faceOfOneGlyph returns a font whose letters all look like one of the diagram's own.
func faceOfOneGlyph(like rune, only string) *font.Face {
	file := newFontChooser(nil).own(theme.LabelFont).Font
	id, _ := file.NominalGlyph(like)
	file.Cmap = oneGlyph{file.Cmap, id, only}
	return font.NewFace(file)
}

func fontOfOneGlyph(like rune) *fakeFonts {
	return &fakeFonts{faces: []*font.Face{faceOfOneGlyph(like, "")}}
}

func drawLabel(label string) *Drawing {
	node := &Node{ID: "1", Shape: theme.Box, Role: theme.Grey, Keyword: "Do", Label: label}
	return Draw(&Diagram{Roots: []*Node{node}}, Tidy, 0)
}

func paintLabel(t *testing.T, fonts fontSource, label string) []byte {
	t.Helper()
	file, err := drawLabel(label).pngWith(fonts, theme.Light, 1)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestOtherFontsAreNotSoughtForWhatOursHas(t *testing.T) {
	fonts := &fakeFonts{}
	paintLabel(t, fonts, "Größe, λόγος, сборка, שָׁלוֹם → “a\u00a0b\u3000c\u200dd” e\u0301 ©")
	if fonts.asked != "" {
		t.Errorf("fonts were sought for %q", fonts.asked)
	}
}

func TestAMissingLetterComesFromTheFirstFontThatHasIt(t *testing.T) {
	fonts := &fakeFonts{faces: []*font.Face{faceOfOneGlyph('o', "本"), faceOfOneGlyph('x', "語本")}}
	if !bytes.Equal(paintLabel(t, fonts, "a語b本"), paintLabel(t, fonts, "axbo")) {
		t.Error("the letters are not the other fonts' glyphs, centred by their true width")
	}
}

func TestALetterAndItsMarkShareAFont(t *testing.T) {
	both := faceOfOneGlyph('x', "கு")
	fonts := &fakeFonts{faces: []*font.Face{faceOfOneGlyph('o', "க"), both}}
	runs := newTypesetter(fonts, "").runs([]rune("கு"), theme.LabelFont, false)
	if len(runs) != 1 || runs[0].face != both {
		t.Errorf("got runs %v", runs)
	}
}

func TestAPNGIsRefusedForCharactersThatNoFontHas(t *testing.T) {
	var many strings.Builder
	for r := range rune(mostNamed + 3) {
		many.WriteRune('一' + r)
	}
	for _, c := range []struct {
		fonts       *fakeFonts
		label, want string
	}{
		{&fakeFonts{faces: []*font.Face{faceOfOneGlyph('x', "本")}}, "ä語本語 بَ 👩‍💻", "for 語 ب U+064E 👩 💻, and"},
		{&fakeFonts{}, many.String(), "丧 and 3 more, and"},
		{&fakeFonts{err: errors.New("no font directory")}, "語", "for 語, and none could be read (no font directory)"},
	} {
		file, err := drawLabel(c.label).pngWith(c.fonts, theme.Light, 1)
		if file != nil || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %d bytes and %v, want %q", c.label, len(file), err, c.want)
		}
	}
}

func TestTextInAWideFontStaysInsideItsShape(t *testing.T) {
	const label = "ขอบคุณ ขอบคุณ ขอบคุณ"
	picture, err := png.Decode(bytes.NewReader(paintLabel(t, fontOfOneGlyph('@'), label)))
	if err != nil {
		t.Fatal(err)
	}
	var inked image.Rectangle
	size := picture.Bounds().Size()
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		if red, _, _, _ := picture.At(x, y).RGBA(); red < 0x6000 {
			inked = inked.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	measured := theme.LabelFont.Width(label)
	if width := float64(inked.Dx()); width > measured+overhang+1 || width < measured-overhang {
		t.Errorf("the text is %v wide, and was measured as %v", width, measured)
	}
}

func TestMixedDirectionsAreOrderedAsABrowserOrdersThem(t *testing.T) {
	// Capitals stand for Hebrew letters, and # and @ for Arabic digits.
	spell := strings.NewReplacer("A", "א", "B", "ב", "C", "ג", "D", "ד", "#", "٣", "@", "٤").Replace
	for _, c := range []struct {
		typed, seen string
		rightToLeft bool
	}{
		{"see AB CD now", "see DC BA now", false},
		{"see AB 1,200.5 CD now", "see DC 1,200.5 BA now", false},
		{"see AB 12, then go", "see 12 BA, then go", false},
		{"see #@ AB now", "see BA #@ now", false},
		{"AB go 12 CD!", "!DC go 12 BA", true},
		{"AB 12 go", "go 12 BA", true},
	} {
		letters := []rune(spell(c.typed))
		var seen []rune
		runs := newTypesetter(fontOfOneGlyph('x'), "").runs(letters, theme.LabelFont, c.rightToLeft)
		for _, r := range leftToRight(runs) {
			part := slices.Clone(letters[r.start:r.end])
			if r.level%2 == 1 {
				slices.Reverse(part)
			}
			seen = append(seen, part...)
		}
		if string(seen) != spell(c.seen) {
			t.Errorf("%q is seen as %+q, want %q", c.typed, string(seen), c.seen)
		}
	}
}
