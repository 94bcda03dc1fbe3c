package render

import (
	"image"
	"image/color"
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/vector"

	"btdoc/layout"
)

// A polyline is a run of points, in pixels.
type polyline []layout.Point

// A tracer turns the commands of a theme.Path into polylines.
type tracer struct {
	origin layout.Point // in pixels
	scale  float64
	lines  []polyline
}

const curveSteps = 12

func flatten(path string, origin layout.Point, scale float64) []polyline {
	t := tracer{origin: layout.Point{X: origin.X * scale, Y: origin.Y * scale}, scale: scale}
	for path != "" {
		end := 1 + strings.IndexAny(path[1:]+"Z", "MLQCAZ")
		var numbers []float64
		for field := range strings.FieldsSeq(path[1:end]) {
			number, _ := strconv.ParseFloat(field, 64)
			numbers = append(numbers, number)
		}
		t.add(path[0], numbers)
		path = path[end:]
	}
	return t.lines
}

func (t *tracer) add(verb byte, numbers []float64) {
	// Points are the last pairs of numbers. An arc has seven, of which only the last two are a point.
	var points []layout.Point
	for i := len(numbers) % 2; i < len(numbers); i += 2 {
		x, y := numbers[i], numbers[i+1]
		points = append(points, layout.Point{X: t.origin.X + x*t.scale, Y: t.origin.Y + y*t.scale})
	}
	if verb == 'M' {
		t.lines = append(t.lines, points)
		return
	}
	line := &t.lines[len(t.lines)-1]
	from := (*line)[len(*line)-1]
	switch verb {
	case 'Z':
		*line = append(*line, (*line)[0])
	case 'L':
		*line = append(*line, points[0])
	case 'A':
		radius, large, clockwise := numbers[0]*t.scale, numbers[3] == 1, numbers[4] == 1
		to := points[len(points)-1]
		*line = append(*line, arc(from, to, radius, large, clockwise)...)
	default:
		for step := 1; step <= curveSteps; step++ {
			controls := append([]layout.Point{from}, points...)
			*line = append(*line, bezier(controls, float64(step)/curveSteps))
		}
	}
}

func between(a, b layout.Point, share float64) layout.Point {
	return layout.Point{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
}

// bezier returns a curve's point at share. It overwrites controls.
func bezier(controls []layout.Point, share float64) layout.Point {
	for n := len(controls) - 1; n > 0; n-- {
		for i := range n {
			controls[i] = between(controls[i], controls[i+1], share)
		}
	}
	return controls[0]
}

func arc(from, to layout.Point, radius float64, large, clockwise bool) (points polyline) {
	chord := math.Hypot(to.X-from.X, to.Y-from.Y)
	radius = max(radius, chord/2)
	rise := math.Sqrt(radius*radius-chord*chord/4) / chord
	if large == clockwise {
		rise = -rise
	}
	centre := between(from, to, 0.5)
	centre.X -= rise * (to.Y - from.Y)
	centre.Y += rise * (to.X - from.X)
	start := math.Atan2(from.Y-centre.Y, from.X-centre.X)
	sweep := 2 * math.Asin(chord/2/radius)
	if large {
		sweep = 2*math.Pi - sweep
	}
	if !clockwise {
		sweep = -sweep
	}
	for step := 1; step <= 2*curveSteps; step++ {
		sin, cos := math.Sincos(start + sweep*float64(step)/(2*curveSteps))
		points = append(points, layout.Point{X: centre.X + radius*cos, Y: centre.Y + radius*sin})
	}
	return points
}

// dashes cuts lines into pieces of length on, with gaps of length off.
func dashes(lines []polyline, on, off float64) (pieces []polyline) {
	for _, line := range lines {
		travelled := 0.0
		for i := 1; i < len(line); i++ {
			a, b := line[i-1], line[i]
			length := math.Hypot(b.X-a.X, b.Y-a.Y)
			if length == 0 {
				continue
			}
			for start := -math.Mod(travelled, on+off); start < length; start += on + off {
				end := start + on
				if end <= 0 {
					continue
				}
				from := between(a, b, max(start, 0)/length)
				to := between(a, b, min(end, length)/length)
				pieces = append(pieces, polyline{from, to})
			}
			travelled += length
		}
	}
	return pieces
}

type canvas struct {
	image *image.RGBA
	// cover is how much of each pixel the current stroke covers, and 0 between strokes.
	cover      *image.Alpha
	rasterizer vector.Rasterizer
}

func newCanvas(width, height int) *canvas {
	bounds := image.Rect(0, 0, width, height)
	return &canvas{image: image.NewRGBA(bounds), cover: image.NewAlpha(bounds)}
}

func (c *canvas) around(margin float64, points ...layout.Point) (box image.Rectangle) {
	for _, p := range points {
		box = box.Union(image.Rect(int(p.X-margin)-1, int(p.Y-margin)-1, int(p.X+margin)+2, int(p.Y+margin)+2))
	}
	return box.Intersect(c.image.Rect)
}

func (c *canvas) fill(lines []polyline, ink color.RGBA) {
	var box image.Rectangle
	for _, line := range lines {
		box = box.Union(c.around(0, line...))
	}
	c.rasterizer.Reset(box.Dx(), box.Dy())
	for _, line := range lines {
		move := c.rasterizer.MoveTo
		for _, p := range line {
			move(float32(p.X)-float32(box.Min.X), float32(p.Y)-float32(box.Min.Y))
			move = c.rasterizer.LineTo
		}
		c.rasterizer.ClosePath()
	}
	c.rasterizer.Draw(c.image, box, image.NewUniform(ink), image.Point{})
}

// stroke draws lines with round ends and joins, from each pixel's distance to them.
func (c *canvas) stroke(lines []polyline, width float64, ink color.RGBA) {
	var touched []int
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			touched = c.coverSegment(touched, line[i-1], line[i], width)
		}
	}
	for _, at := range touched {
		cover := int(c.cover.Pix[at])
		for channel, value := range [3]uint8{ink.R, ink.G, ink.B} {
			pixel := &c.image.Pix[4*at+channel]
			*pixel = uint8((int(value)*cover + int(*pixel)*(255-cover)) / 255)
		}
		c.cover.Pix[at] = 0
	}
}

// coverSegment raises the cover of the pixels near a straight stretch, and appends their offsets to touched.
func (c *canvas) coverSegment(touched []int, a, b layout.Point, width float64) []int {
	box := c.around(width/2, a, b)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			middle := layout.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5}
			share := clampToUnit(width/2 + 0.5 - distanceToSegment(middle, a, b))
			cover := uint8(255 * share)
			at := c.cover.PixOffset(x, y)
			if cover > c.cover.Pix[at] {
				c.cover.Pix[at] = cover
				touched = append(touched, at)
			}
		}
	}
	return touched
}

func distanceToSegment(p, a, b layout.Point) float64 {
	const nearlyZero = 1e-9 // for a segment of no length
	dx, dy := b.X-a.X, b.Y-a.Y
	px, py := p.X-a.X, p.Y-a.Y
	along := clampToUnit((px*dx + py*dy) / max(dx*dx+dy*dy, nearlyZero))
	return math.Hypot(px-along*dx, py-along*dy)
}

func clampToUnit(v float64) float64 { return max(0, min(1, v)) }
