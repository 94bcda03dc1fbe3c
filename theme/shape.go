package theme

import (
	"math"
	"strconv"
	"sync"
)

// A Shape is a node's outline.
type Shape int

// The six shapes.
const (
	Box Shape = iota
	Squircle
	Hexagon
	Pill
	Parallelogram
	Diode
)

const (
	roundEnd = 30 // the depth of a pill's or diode's end, however tall the node
	hexPoint = 16
	slant    = 12
)

// Padding is the room between a shape's sides and its text.
func (s Shape) Padding() float64 {
	if s == Box {
		return 14
	}
	return 20
}

// Outline returns the SVG path of a w by h shape with its corner at the origin.
func (s Shape) Outline(w, h float64) string {
	key := outlineKey{s, w, h}
	path, ok := outlines.Load(key)
	if !ok {
		path, _ = outlines.LoadOrStore(key, s.trace(w, h))
	}
	return path.(string)
}

// outlines has every outline drawn so far. Nodes come in few sizes.
var outlines sync.Map

type outlineKey struct {
	shape Shape
	w, h  float64
}

func (s Shape) trace(w, h float64) string {
	var p Path
	r := min(roundEnd, h/2)
	switch s {
	case Squircle:
		p.squircle(w, h)
	case Hexagon:
		p.polygon(5, hexPoint, 0, w-hexPoint, 0, w, h/2, w-hexPoint, h, hexPoint, h, 0, h/2)
	case Pill:
		p.roundedBox(w, h, r, r)
	case Parallelogram:
		p.polygon(4, slant, 0, w, 0, w-slant, h, 0, h)
	case Diode:
		p.roundedBox(w, h, 3, r)
	case Box:
		p.roundedBox(w, h, 7, 7)
	}
	return p.String()
}

// A Path builds SVG path data. btdoc draws with absolute M, L, Q, C, circular
// A and Z alone, which is all that its PNG writer reads.
type Path struct{ data []byte }

// Add appends one command.
func (p *Path) Add(verb byte, numbers ...float64) {
	if p.data == nil {
		p.data = make([]byte, 0, 64)
	}
	p.data = append(p.data, verb)
	for i, v := range numbers {
		if i > 0 {
			p.data = append(p.data, ' ')
		}
		p.data = AppendNumber(p.data, v)
	}
}

func (p *Path) String() string { return string(p.data) }

// Corner draws on to (x, y) and rounds the turn there, on the way from
// (fromX, fromY) to (toX, toY). It starts the path if that is still empty.
func (p *Path) Corner(radius, fromX, fromY, x, y, toX, toY float64) {
	in, out := math.Hypot(x-fromX, y-fromY), math.Hypot(toX-x, toY-y)
	if in == 0 || out == 0 {
		return
	}
	radius = min(radius, in/2, out/2)
	verb := byte('L')
	if len(p.data) == 0 {
		verb = 'M'
	}
	p.Add(verb, x-(x-fromX)*radius/in, y-(y-fromY)*radius/in)
	p.Add('Q', x, y, x+(toX-x)*radius/out, y+(toY-y)*radius/out)
}

func (p *Path) polygon(radius float64, xy ...float64) {
	at := func(i int) float64 { return xy[(i+len(xy))%len(xy)] }
	for i := 0; i < len(xy); i += 2 {
		p.Corner(radius, at(i-2), at(i-1), at(i), at(i+1), at(i+2), at(i+3))
	}
	p.Add('Z')
}

func (p *Path) roundedBox(w, h, left, right float64) {
	arc := func(r, x, y float64) { p.Add('A', r, r, 0, 0, 1, x, y) }
	p.Add('M', w-right, 0)
	arc(right, w, right)
	p.Add('L', w, h-right)
	arc(right, w-right, h)
	p.Add('L', left, h)
	arc(left, 0, h-left)
	p.Add('L', 0, left)
	arc(left, left, 0)
	p.Add('Z')
}

// squircle draws |x/a|⁴ + |y/b|⁴ = 1, one cubic a quarter. A node larger than
// the tidy size gets straight sides between the quarters, so text still fits.
func (p *Path) squircle(w, h float64) {
	const slack = 1 - 0.909 // puts the cubic's midpoint on the superellipse
	a, b := min(w/2, 100), min(h/2, roundEnd)
	u, v := a*slack, b*slack
	p.Add('M', w-a, 0)
	p.Add('C', w-u, 0, w, v, w, b)
	p.Add('L', w, h-b)
	p.Add('C', w, h-v, w-u, h, w-a, h)
	p.Add('L', a, h)
	p.Add('C', u, h, 0, h-v, 0, h-b)
	p.Add('L', 0, b)
	p.Add('C', 0, v, u, 0, a, 0)
	p.Add('Z')
}

// RoundedBox returns the path of a w by h rectangle with round corners.
func RoundedBox(w, h, radius float64) string {
	var p Path
	p.roundedBox(w, h, radius, radius)
	return p.String()
}

// Disc returns the path of a circle, or of a pill stretch wider, around the origin.
func Disc(r, stretch float64) string {
	var p Path
	p.Add('M', stretch/2, -r)
	p.Add('A', r, r, 0, 0, 1, stretch/2, r)
	p.Add('L', -stretch/2, r)
	p.Add('A', r, r, 0, 0, 1, -stretch/2, -r)
	p.Add('Z')
	return p.String()
}

// AppendNumber appends a coordinate, to a tenth of a pixel.
func AppendNumber(b []byte, v float64) []byte {
	tenths := int64(math.Round(v * 10))
	if tenths < 0 {
		b, tenths = append(b, '-'), -tenths
	}
	b = strconv.AppendInt(b, tenths/10, 10)
	if tenths%10 != 0 {
		b = append(b, '.', byte('0'+tenths%10))
	}
	return b
}
