package render

import (
	"math"
	"slices"

	"btdoc/layout"
	"btdoc/theme"
)

// A Layout is a way to arrange a diagram.
type Layout string

// The layouts.
const (
	Tidy    Layout = "tidy"
	Compact Layout = "compact"
)

// ColumnWidth is the default width of a compact drawing: a pull request's column.
const ColumnWidth = 880

const (
	margin       = 24
	narrowMargin = 12 // for a compact drawing under narrowWidth
	narrowWidth  = 400
	shadowDrop   = 3
)

// The sizes of marks and numbers.
const (
	discRadius  = 8
	solidRadius = discRadius + 1.5 // a filled disc loses some of this to its rim
	discInset   = 26               // from a node's corner to the middle of a disc on its top side
	markPitch   = 2*discRadius + 4

	numberRise     = 17 // from a node's top to the middle of the number on its edge
	numberRowGap   = 44 // the least gap between rows that has room for that number
	numberPadding  = 5  // on both sides of the digits, together
	numberBaseline = 4  // below the disc's middle
)

// A Drawing is a diagram that has been measured and laid out. Every back end paints from it.
type Drawing struct {
	Title string
	// Width and Height include the margins.
	Width, Height float64
	// Layout is Tidy also for a compact drawing that needed no compacting.
	Layout Layout
	// Boxes has one entry for each node, parents first.
	Boxes []*Box
	// Arrows has one entry for each edge of a graph.
	Arrows []*Arrow

	// relink is nil, or changes each link as it is written.
	relink func(string) string
	frames []frame
	key    []*Arrow
	origin layout.Point // the picture's top-left corner, in the boxes' coordinates
}

// A Box is a node in its place.
type Box struct {
	*Node
	Place  *layout.Node
	parent *Box
	index  int // among its siblings
}

// Draw lays d out. width bounds a compact drawing, margins included.
func Draw(d *Diagram, how Layout, width float64) *Drawing {
	drawing := &Drawing{Title: d.Title, Layout: Tidy}
	roots := drawing.measure(d.Roots, nil)
	pad := float64(margin)
	if how == Compact {
		if width < narrowWidth {
			pad = narrowMargin
		}
		layout.Compact(roots, width-2*pad)
		if slices.ContainsFunc(drawing.Boxes, func(b *Box) bool { return b.Place.Flush }) {
			drawing.Layout = Compact
		}
	} else {
		layout.Tidy(roots)
	}
	lo, hi := layout.Bounds(roots)
	drawing.origin = layout.Point{X: lo.X - pad, Y: lo.Y - pad}
	drawing.Width = math.Ceil(hi.X - lo.X + 2*pad)
	drawing.Height = math.Ceil(hi.Y - lo.Y + 2*pad)
	return drawing
}

// WithLinks returns the same drawing for another place, from which its links lead elsewhere.
func (d *Drawing) WithLinks(relink func(href string) string) *Drawing {
	moved := *d
	moved.relink = relink
	return &moved
}

func (d *Drawing) measure(row []*Node, parent *Box) (places []*layout.Node) {
	for i, n := range row {
		box := &Box{Node: n, parent: parent, index: i, Place: &layout.Node{
			Width: layout.NodeWidth, Height: n.measured().tidyHeight(), Pin: n.Pin, Text: n.text, AlwaysStacks: n.AlwaysStacks,
		}}
		d.Boxes = append(d.Boxes, box)
		box.Place.Children = d.measure(n.Children, box)
		places = append(places, box.Place)
	}
	return places
}

// An item is one thing to paint: a path or a line of text, with its origin at (x, y).
type item struct {
	ink                  theme.Ink
	x, y                 float64
	path                 string
	dashed               bool
	text                 string
	centred, rightToLeft bool
}

// left returns where a line of text begins on the left.
func (it item) left(font theme.Font) float64 {
	switch {
	case it.centred:
		return it.x - font.Width(it.text)/2
	case it.rightToLeft:
		return it.x - font.Width(it.text)
	}
	return it.x
}

// body returns the node's shape and text, relative to its corner. It reuses the memory of items.
func (b *Box) body(items []item) []item {
	outline := b.Shape.Outline(b.Place.Width, b.Place.Height)
	items = items[:0]
	if !b.Dashed && b.Role != theme.Quiet {
		items = append(items, item{ink: theme.InkShadow, path: outline, y: shadowDrop})
	}
	items = append(items, item{ink: theme.InkShape, path: outline, dashed: b.Dashed})
	return b.text.appendItems(items, b.Glyph, b.Place)
}

var markDisc, solidDisc = theme.Disc(discRadius, 0), theme.Disc(solidRadius, 0)

// mark returns the node's i-th mark, counted from the right of its top side.
func (b *Box) mark(i int) []item {
	m := b.Marks[i]
	x := b.Place.Width - discInset - float64(i)*markPitch
	if m.Ink == theme.InkRing {
		return []item{{ink: m.Ink, path: markDisc, x: x}, {ink: theme.InkGlyph, path: string(m.Glyph), x: x}}
	}
	return []item{{ink: m.Ink, path: solidDisc, x: x}, {ink: theme.InkKnockout, path: string(m.Glyph), x: x}}
}

// number returns the badge that gives the node's turn, relative to its corner.
func (b *Box) number() []item {
	if b.Number == "" || b.Place.Route == nil {
		return nil
	}
	x, y := b.numberPlace()
	hollow, filled := markDisc, solidDisc
	stretch := theme.NumberFont.Width(b.Number) - 2*discRadius + numberPadding
	if stretch > 0 {
		hollow, filled = theme.Disc(discRadius, stretch), theme.Disc(solidRadius, stretch)
	}
	if b.Alternative {
		return []item{
			{ink: theme.InkRing, path: hollow, x: x, y: y},
			{ink: theme.InkRingLabel, text: b.Number, x: x, y: y + numberBaseline, centred: true},
		}
	}
	return []item{
		{ink: theme.InkSolid, path: filled, x: x, y: y},
		{ink: theme.InkNumber, text: b.Number, x: x, y: y + numberBaseline, centred: true},
	}
}

// numberPlace returns the middle of the node's number: on its edge, or on its top side if a pin has left no room.
func (b *Box) numberPlace() (x, y float64) {
	place, above := b.Place, b.parent.Place
	if place.Stacked {
		lastCorner := place.Route[len(place.Route)-2]
		return lastCorner.X - place.X, math.Round(place.Height / 2)
	}
	rowGap := place.Y - above.Y - above.Height
	if rowGap < numberRowGap {
		return discInset, 0
	}
	return math.Round(place.Width / 2), -numberRise
}
