package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/draw"

	"btdoc/layout"
	"btdoc/theme"
)

// overhang is how far a line may pass its measured width, into its node's padding.
const overhang = 4

// write paints a line of text, anchored as the SVG anchors it. A line that a
// system font makes wider than it was measured is narrowed to fit.
func (p *painter) write(it item, at layout.Point, f theme.Font, ink color.RGBA) {
	line := p.typesetter.set(it.text, f, it.rightToLeft)
	narrowing := 1.0
	if room := f.Width(it.text) + overhang; line.width > room {
		narrowing = room / line.width
	}
	left := at.X + it.x
	switch {
	case it.centred:
		left -= line.width * narrowing / 2
	case it.rightToLeft:
		left -= line.width * narrowing
	}
	// The outlines are filled together, so that joined letters show no seam.
	var outlines []polyline
	for _, g := range line.glyphs {
		unit := f.Size * p.scale / float64(g.face.Upem())
		space := glyphSpace{
			origin: layout.Point{X: (left + g.at.X*narrowing) * p.scale, Y: (at.Y + it.y + g.at.Y) * p.scale},
			unit:   layout.Point{X: unit * narrowing, Y: -unit},
		}
		if picture := glyphPicture(g.face, g.id); picture != nil {
			extents, _ := g.face.GlyphExtents(g.id)
			draw.CatmullRom.Scale(p.image, space.bounds(extents), picture, picture.Bounds(), draw.Over, nil)
			continue
		}
		outline, _ := g.face.GlyphDataOutline(g.id)
		outlines = append(outlines, space.trace(outline)...)
	}
	p.fill(outlines, ink)
}

// glyphPicture returns a glyph of a colour bitmap font, such as an emoji, or nil.
func glyphPicture(face *font.Face, id font.GID) image.Image {
	bitmap, ok := face.GlyphDataBitmap(id)
	if !ok || bitmap.Format != font.PNG {
		return nil
	}
	picture, err := png.Decode(bytes.NewReader(bitmap.Data))
	if err != nil {
		return nil
	}
	return picture
}

// canPaint reports false for a glyph that exists only in a form that write does not know, such as colour vectors.
func canPaint(face *font.Face, id font.GID) bool {
	if _, isPlain := face.GlyphData(id).(font.GlyphOutline); isPlain {
		return true
	}
	outline, _ := face.GlyphDataOutline(id)
	return len(outline.Segments) > 0 || glyphPicture(face, id) != nil
}

// A glyphSpace turns a font's units into pixels.
type glyphSpace struct{ origin, unit layout.Point }

func (s glyphSpace) pixel(x, y float32) layout.Point {
	return layout.Point{X: s.origin.X + float64(x)*s.unit.X, Y: s.origin.Y + float64(y)*s.unit.Y}
}

func (s glyphSpace) bounds(e font.GlyphExtents) image.Rectangle {
	from, to := s.pixel(e.XBearing, e.YBearing), s.pixel(e.XBearing+e.Width, e.YBearing+e.Height)
	return image.Rect(int(math.Round(from.X)), int(math.Round(from.Y)), int(math.Round(to.X)), int(math.Round(to.Y)))
}

var segmentVerbs = [...]byte{
	opentype.SegmentOpMoveTo: 'M',
	opentype.SegmentOpLineTo: 'L',
	opentype.SegmentOpQuadTo: 'Q',
	opentype.SegmentOpCubeTo: 'C',
}

func (s glyphSpace) trace(outline font.GlyphOutline) []polyline {
	pen := tracer{scale: 1}
	for _, segment := range outline.Segments {
		var numbers []float64
		for _, point := range segment.ArgsSlice() {
			pixel := s.pixel(point.X, point.Y)
			numbers = append(numbers, pixel.X, pixel.Y)
		}
		pen.add(segmentVerbs[segment.Op], numbers)
	}
	return pen.lines
}
