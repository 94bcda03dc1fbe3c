package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"
	"strconv"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"

	"btdoc/layout"
	"btdoc/theme"
)

// MaxPixels bounds the memory that a PNG takes.
const MaxPixels = 50_000_000

// PNG paints the drawing at scale pixels a unit, in light colours unless mode
// is Dark. It also returns the characters that the typeface lacks, which show as boxes.
func (d *Drawing) PNG(mode theme.Mode, scale float64) (file []byte, missing []rune, err error) {
	width, height := math.Ceil(d.Width*scale), math.Ceil(d.Height*scale)
	if width*height > MaxPixels {
		return nil, nil, fmt.Errorf("the picture would be %.0f by %.0f pixels, and the limit is 50 million; try --layout compact, a smaller --scale, or SVG", width, height)
	}
	p := &painter{canvas: newCanvas(int(width), int(height)), mode: mode, scale: scale}
	draw.Draw(p.image, p.image.Rect, image.NewUniform(p.color(theme.Background)), image.Point{}, draw.Src)
	corner := layout.Point{X: -d.origin.X, Y: -d.origin.Y}
	for _, b := range d.Boxes {
		if b.parent != nil {
			edge, _ := b.edge()
			p.paint(corner, theme.Grey, edge)
		}
	}
	for _, b := range d.Boxes {
		at := layout.Point{X: corner.X + b.Place.X, Y: corner.Y + b.Place.Y}
		p.paint(at, b.Role, b.body(nil)...)
		for i := range b.Marks {
			p.paint(at, b.Role, b.mark(i)...)
		}
		if b.parent != nil {
			p.paint(at, b.parent.Role, b.number()...)
		}
	}
	var out bytes.Buffer
	err = png.Encode(&out, p.image)
	slices.Sort(p.missing)
	return out.Bytes(), slices.Compact(p.missing), err
}

type painter struct {
	*canvas
	mode    theme.Mode
	scale   float64
	glyphs  sfnt.Buffer
	missing []rune
}

func (p *painter) color(c theme.Color) color.RGBA {
	rgb, _ := strconv.ParseUint(c.In(p.mode)[1:], 16, 24)
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
}

func (p *painter) paint(at layout.Point, role theme.Role, items ...item) {
	for _, it := range items {
		style := it.ink.Style(role)
		if it.text != "" {
			p.fill(p.letters(it, at, style.Font), p.color(style.Fill))
			continue
		}
		lines := flatten(it.path, layout.Point{X: at.X + it.x, Y: at.Y + it.y}, p.scale)
		if style.Fill != (theme.Color{}) {
			p.fill(lines, p.color(style.Fill))
		}
		if it.dashed {
			lines = dashes(lines, theme.Dash*p.scale, theme.Space*p.scale)
		}
		if style.StrokeWidth > 0 {
			p.stroke(lines, style.StrokeWidth*p.scale, p.color(style.Stroke))
		}
	}
}

// letters returns the outlines of a line of text.
func (p *painter) letters(it item, at layout.Point, f theme.Font) []polyline {
	face := f.Typeface()
	em := fixed.I(int(face.UnitsPerEm()))
	unit := f.Size * p.scale / float64(em)
	pen := tracer{origin: layout.Point{X: (at.X + it.left(f)) * p.scale, Y: (at.Y + it.y) * p.scale}, scale: unit}
	for _, r := range visualOrder(norm.NFC.String(it.text), it.rightToLeft) {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			continue
		}
		index, _ := face.GlyphIndex(&p.glyphs, r) // 0 is the box for a missing character
		if index == 0 {
			p.missing = append(p.missing, r)
		}
		segments, _ := face.LoadGlyph(&p.glyphs, index, em, nil)
		for _, s := range segments {
			var numbers []float64
			verb := "MLQC"[s.Op]
			for _, point := range s.Args[:max(1, int(s.Op))] {
				numbers = append(numbers, float64(point.X), float64(point.Y))
			}
			pen.add(verb, numbers)
		}
		advance, _ := face.GlyphAdvance(&p.glyphs, index, em, font.HintingNone)
		pen.origin.X += float64(advance)*unit + f.Tracking*p.scale
	}
	return pen.lines
}

// visualOrder returns a line's characters from left to right.
func visualOrder(text string, rightToLeft bool) (ordered string) {
	var paragraph bidi.Paragraph
	base := bidi.LeftToRight
	if rightToLeft {
		base = bidi.RightToLeft
	}
	if _, err := paragraph.SetString(text, bidi.DefaultDirection(base)); err != nil {
		return text
	}
	runs, err := paragraph.Order()
	if err != nil {
		return text
	}
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		part := run.String()
		if run.Direction() == bidi.RightToLeft {
			part = bidi.ReverseString(part)
		}
		if rightToLeft {
			ordered = part + ordered
		} else {
			ordered += part
		}
	}
	return ordered
}
