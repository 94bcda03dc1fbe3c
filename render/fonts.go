package render

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"github.com/rivo/uniseg"

	"btdoc/theme"
)

// A fontSource has fonts for the characters that the diagram's own typeface lacks.
type fontSource interface {
	// candidates returns the fonts that may have what is wanted, the best first.
	candidates(want fontRequest) (iter.Seq[*font.Face], error)
}

type fontRequest struct {
	letter      rune
	script      language.Script
	bold, emoji bool
}

// A fontChooser finds a font for each character, and remembers those that have none.
type fontChooser struct {
	fallback fontSource
	ownFaces map[bool]*font.Face // by boldness
	chosen   map[fontChoice]*font.Face
	missing  []rune
	err      error // of the fallback
}

type fontChoice struct {
	character string
	script    language.Script
	bold      bool
}

func newFontChooser(fallback fontSource) *fontChooser {
	return &fontChooser{fallback: fallback, ownFaces: map[bool]*font.Face{}, chosen: map[fontChoice]*font.Face{}}
}

// own returns the diagram's own typeface.
func (c *fontChooser) own(f theme.Font) *font.Face {
	if c.ownFaces[f.Bold] == nil {
		face, err := font.ParseTTF(bytes.NewReader(f.TTF()))
		if err != nil {
			panic(err) // the file is compiled in
		}
		c.ownFaces[f.Bold] = face
	}
	return c.ownFaces[f.Bold]
}

// choose returns a font for each code point of what a reader takes for one character.
func (c *fontChooser) choose(character string, script language.Script, f theme.Font) (faces []*font.Face) {
	whole := c.find(character, script, f)
	for _, r := range character {
		face := whole
		if face == nil {
			face = c.find(string(r), script, f)
		}
		if face == nil {
			face = c.own(f)
			if !slices.Contains(c.missing, r) {
				c.missing = append(c.missing, r)
			}
		}
		faces = append(faces, face)
	}
	return faces
}

// find returns a font that shows all of a character, or nil.
func (c *fontChooser) find(character string, script language.Script, f theme.Font) *font.Face {
	choice := fontChoice{character, script, f.Bold}
	face, known := c.chosen[choice]
	if !known {
		face = c.search(character, script, f)
		c.chosen[choice] = face
	}
	return face
}

func (c *fontChooser) search(character string, script language.Script, f theme.Font) *font.Face {
	letters := slices.DeleteFunc([]rune(character), needsNoGlyph)
	var own *font.Face
	if len(letters) == 0 || shows(c.own(f), letters) {
		own = c.own(f)
	}
	emoji := len(letters) > 0 && isEmoji(character)
	if own != nil && !emoji {
		return own
	}
	candidates, err := c.fallback.candidates(fontRequest{letters[0], script, f.Bold, emoji})
	if err != nil {
		c.err = err
		return own
	}
	for face := range candidates {
		if shows(face, letters) {
			return face
		}
	}
	return own
}

// needsNoGlyph reports whether the shaper handles r in any font, as it does spaces and joiners.
func needsNoGlyph(r rune) bool {
	return unicode.Is(unicode.Z, r) || harfbuzz.IsDefaultIgnorable(r)
}

// isEmoji reports whether a character is shown as a picture, by default or by request.
func isEmoji(character string) bool {
	const asPicture = "\ufe0f"
	first := []rune(character)[0]
	isWideSymbol := uniseg.StringWidth(character) == 2 && unicode.Is(unicode.So, first)
	return isWideSymbol || strings.Contains(character, asPicture)
}

func shows(face *font.Face, letters []rune) bool {
	paints := false
	for _, r := range letters {
		id, ok := face.NominalGlyph(r)
		if !ok || id == 0 {
			return false
		}
		paints = paints || canPaint(face, id)
	}
	return paints
}

// mostNamed keeps the list of missing characters to a line or two.
const mostNamed = 40

// failure names the characters that no font has, if there were any.
func (c *fontChooser) failure() error {
	if len(c.missing) == 0 {
		return nil
	}
	var names []string
	for _, r := range c.missing[:min(len(c.missing), mostNamed)] {
		if unicode.IsPrint(r) && !unicode.IsMark(r) {
			names = append(names, string(r))
		} else {
			names = append(names, fmt.Sprintf("%U", r))
		}
	}
	if rest := len(c.missing) - len(names); rest > 0 {
		names = append(names, fmt.Sprintf("and %d more", rest))
	}
	reason := "this system has none that btdoc can use"
	if c.err != nil {
		reason = "none could be read (" + c.err.Error() + ")"
	}
	list := strings.Join(names, " ")
	return fmt.Errorf("a PNG needs a font for %s, and %s; install one, such as Noto, or draw an SVG", list, reason)
}
