package render

import (
	"cmp"
	"io"
	"iter"
	"log"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// systemFonts is the fontSource of the installed fonts. It does nothing until it is asked for one.
type systemFonts struct {
	preferred *fontscan.FontMap
	loaded    map[fontscan.Location]*font.Face
}

var quietLog = log.New(io.Discard, "", 0)

// installedFonts scans the system once. The library insists on saving its index,
// which goes in a folder that is removed, since a sandbox may bar the user's cache.
var installedFonts = sync.OnceValues(func() ([]fontscan.Footprint, error) {
	scratch, err := os.MkdirTemp("", "btdoc-fonts-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	installed, err := fontscan.SystemFonts(quietLog, scratch)
	slices.SortStableFunc(installed, func(a, b fontscan.Footprint) int { return cmp.Compare(oddness(a), oddness(b)) })
	return installed, err
})

// oddness is 0 for an upright font of regular weight, and grows as a font looks less like one.
func oddness(f fontscan.Footprint) float64 {
	const slanted = 1000 // more than any difference in weight
	odd := math.Abs(float64(f.Aspect.Weight - font.WeightNormal))
	if f.Aspect.Style != font.StyleNormal {
		odd += slanted
	}
	return odd
}

// candidates starts with the font that a browser is likely to take, and goes on to any that has the letter.
func (s *systemFonts) candidates(want fontRequest) (iter.Seq[*font.Face], error) {
	installed, err := installedFonts()
	if err != nil {
		return nil, err
	}
	if s.preferred == nil {
		s.preferred = fontscan.NewFontMap(quietLog)
		s.loaded = map[fontscan.Location]*font.Face{}
		if err := s.preferred.UseSystemFonts(""); err != nil { // it shares the scan above
			return nil, err
		}
	}
	return func(yield func(*font.Face) bool) {
		// offer reports whether the caller wants more.
		offer := func(face *font.Face) bool { return face == nil || yield(face) }
		wantsMore := offer(s.likeliest(want))
		for _, footprint := range installed {
			if !wantsMore {
				return
			}
			if footprint.Runes.Contains(want.letter) && !isPlaceholder(footprint.Family) {
				wantsMore = offer(s.load(footprint.Location))
			}
		}
	}, nil
}

func (s *systemFonts) likeliest(want fontRequest) *font.Face {
	query := fontscan.Query{Families: []string{notoFamily(want.letter), fontscan.SansSerif}}
	switch {
	case want.emoji:
		query.Families = []string{fontscan.Emoji}
	case want.bold:
		query.Aspect.Weight = font.WeightBold
	}
	s.preferred.SetQuery(query)
	s.preferred.SetScript(want.script)
	face := s.preferred.ResolveFace(want.letter)
	if face == nil {
		return nil
	}
	if family, _ := s.preferred.FontMetadata(face.Font); isPlaceholder(family) {
		return nil
	}
	location := s.preferred.FontLocation(face.Font)
	if s.loaded[location] == nil {
		s.loaded[location] = atRegularWeight(face)
	}
	return s.loaded[location]
}

// notoFamily names the Noto font for a letter's script. Other Noto fonts have
// stray letters of it, and a word that is spread over two fonts does not join up.
func notoFamily(letter rune) string {
	for script, letters := range unicode.Scripts {
		if unicode.Is(letters, letter) {
			return "Noto Sans " + strings.ReplaceAll(script, "_", " ")
		}
	}
	return "Noto Sans"
}

// isPlaceholder reports whether a family claims every character, and draws a box or nothing for each.
func isPlaceholder(family string) bool {
	return strings.Contains(family, "lastresort") || strings.Contains(family, "adobeblank")
}

// load returns nil for a font that cannot be read.
func (s *systemFonts) load(location fontscan.Location) *font.Face {
	if face, tried := s.loaded[location]; tried {
		return face
	}
	s.loaded[location] = nil
	file, err := os.Open(location.File)
	if err != nil {
		return nil
	}
	defer file.Close()
	collection, err := opentype.NewLoaders(file)
	if err != nil || int(location.Index) >= len(collection) {
		return nil
	}
	parsed, err := font.NewFont(collection[location.Index])
	if err != nil {
		return nil
	}
	s.loaded[location] = atRegularWeight(font.NewFace(parsed))
	return s.loaded[location]
}

// atRegularWeight sets a variable font's weight, which may start as a hairline.
func atRegularWeight(face *font.Face) *font.Face {
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(font.WeightNormal)}})
	return face
}
