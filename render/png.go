package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"strconv"
	"strings"

	"btdoc/layout"
	"btdoc/theme"
)

// MaxPixels bounds the memory that a PNG takes.
const MaxPixels = 50_000_000

// PNG paints the drawing at scale pixels a unit, in light colours unless mode is Dark. Characters
// that the diagram's typeface lacks come from the system's fonts. If none has them, the error names them.
func (d *Drawing) PNG(mode theme.Mode, scale float64) ([]byte, error) {
	return d.pngWith(&systemFonts{}, mode, scale)
}

func (d *Drawing) pngWith(fallback fontSource, mode theme.Mode, scale float64) ([]byte, error) {
	width, height := math.Ceil(d.Width*scale), math.Ceil(d.Height*scale)
	if width*height > MaxPixels {
		return nil, fmt.Errorf("the picture would be %.0f by %.0f pixels, and the limit is 50 million; "+
			"try --layout compact, a smaller --scale, or SVG", width, height)
	}
	p := &painter{canvas: newCanvas(int(width), int(height)), mode: mode, scale: scale}
	p.typesetter = newTypesetter(fallback, d.words())
	draw.Draw(p.image, p.image.Rect, image.NewUniform(p.color(theme.Background)), image.Point{}, draw.Src)
	corner := layout.Point{X: -d.origin.X, Y: -d.origin.Y}
	for _, b := range d.Boxes {
		if b.parent != nil {
			edge, _ := b.edge()
			p.paint(corner, theme.Grey, edge)
		}
	}
	for _, l := range d.layers() {
		p.paint(corner, l.role(), l.items...)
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
	if err := p.typesetter.fonts.failure(); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err := png.Encode(&out, p.image)
	return out.Bytes(), err
}

// words returns all of the drawing's text.
func (d *Drawing) words() string {
	var words strings.Builder
	for _, b := range d.Boxes {
		for _, it := range b.body(nil) {
			words.WriteString(it.text)
		}
	}
	for _, l := range d.layers() {
		for _, it := range l.items {
			words.WriteString(it.text)
		}
	}
	return words.String()
}

type painter struct {
	*canvas
	mode       theme.Mode
	scale      float64
	typesetter *typesetter
}

func (p *painter) color(c theme.Color) color.RGBA {
	rgb, _ := strconv.ParseUint(c.In(p.mode)[1:], 16, 24)
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
}

func (p *painter) paint(at layout.Point, role theme.Role, items ...item) {
	for _, it := range items {
		style := it.ink.Style(role)
		if it.text != "" {
			p.write(it, at, style.Font, p.color(style.Fill))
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
