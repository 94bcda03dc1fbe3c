package render

import (
	"math"
	"slices"

	"btdoc/layout"
	"btdoc/theme"
)

// In pixels.
const (
	tipGap, tipLength, tipRadius = 1, 7, 3.4
	edgeLabelPitch               = 14
	edgeLabelPadding             = 4
	frameRadius                  = 10
	// tuck is how far a line without a head runs on beneath its node, to meet a curved side.
	tuck = 7
)

func (a *Arrow) labelSize(widest float64) (width, height float64) {
	width, height = a.label.size(widest, edgeLabelPitch)
	return width + 2*edgeLabelPadding, height + edgeLabelPadding
}

// line returns the arrow's line and heads.
func (a *Arrow) line() []item {
	route := slices.Clone(a.Route)
	last := len(route) - 1
	tail, head := a.end(&route[0], route[1], a.Tail, a.FromGroup), a.end(&route[last], route[last-1], a.Head, a.ToGroup)
	var path theme.Path
	path.Add('M', route[0].X, route[0].Y)
	for i := 1; i < last; i++ {
		from, corner, to := route[i-1], route[i], route[i+1]
		path.Corner(layout.EdgeRadius, from.X, from.Y, corner.X, corner.Y, to.X, to.Y)
	}
	path.Add('L', route[last].X, route[last].Y)
	return slices.Concat([]item{{ink: theme.InkArrow, path: path.String(), dashed: a.Dashed}}, tail, head)
}

// end returns the tip at one end of the arrow, and moves that end to where the line should stop.
func (a *Arrow) end(end *layout.Point, before layout.Point, tip Tip, group *Group) []item {
	length := max(1, math.Hypot(end.X-before.X, end.Y-before.Y))
	x, y, origin := (end.X-before.X)/length, (end.Y-before.Y)/length, *end
	var path theme.Path
	// add takes a place by how far it is back from the end, and to the side.
	add := func(verb byte, back, side float64) { path.Add(verb, origin.X-x*back-y*side, origin.Y-y*back+x*side) }
	stopAt := func(back float64) { *end = layout.Point{X: origin.X - x*back, Y: origin.Y - y*back} }
	switch tip {
	case ArrowTip:
		add('M', tipGap, 0)
		add('L', tipGap+tipLength, tipRadius)
		add('L', tipGap+tipLength, -tipRadius)
		path.Add('Z')
		stopAt(tipGap + tipLength)
		return []item{{ink: theme.InkHead, path: path.String()}}
	case CrossTip:
		for _, side := range []float64{tipRadius, -tipRadius} {
			add('M', tipRadius, side)
			add('L', 3*tipRadius, -side)
		}
		stopAt(2 * tipRadius)
		return []item{{ink: theme.InkArrow, path: path.String()}}
	case DotTip:
		stopAt(tipGap + tipRadius)
		return []item{{ink: theme.InkHead, path: theme.Disc(tipRadius, 0), x: end.X, y: end.Y}}
	}
	if group == nil && a.From != nil {
		stopAt(-tuck)
	}
	return nil
}

// caption returns the arrow's label, on a patch that hides the line beneath it.
func (a *Arrow) caption() (items []item) {
	at := a.labelPlace
	if at.Width == 0 {
		return nil
	}
	items = append(items, item{ink: theme.InkPaper, path: theme.RoundedBox(at.Width, at.Height, edgeLabelPadding), x: at.X, y: at.Y})
	line := item{ink: theme.InkEdgeLabel, x: math.Round(at.X + at.Width/2), centred: true, rightToLeft: a.label.rightToLeft()}
	for i, text := range a.label.lines(at.Width - 2*edgeLabelPadding) {
		line.text, line.y = text, math.Round(at.Y)+labelBaseline+1+float64(i)*edgeLabelPitch
		items = append(items, line)
		if a.IsStruck {
			items = append(items, strike(line, 0, theme.EdgeFont.Width(text)))
		}
	}
	return items
}

func (f frame) outline() item {
	return item{ink: theme.InkFrame, path: theme.RoundedBox(f.Width, f.Height, frameRadius), x: f.X, y: f.Y}
}

// caption returns the frame's title, on a patch that hides any line that it could not avoid.
func (f frame) caption() (items []item) {
	if at := f.Title; f.title.width > 0 {
		items = append(items, item{ink: theme.InkPaper, path: theme.RoundedBox(at.Width, at.Height, 1), x: at.X, y: at.Y})
	}
	line := item{ink: theme.InkFrameTitle, x: f.Title.X, rightToLeft: f.title.rightToLeft()}
	if line.rightToLeft {
		line.x += f.Title.Width
	}
	for i, text := range f.title.lines(f.Title.Width) {
		line.text, line.y = text, f.Title.Y+labelBaseline+float64(i)*labelPitch
		items = append(items, line)
	}
	return items
}

// A layer is what a graph paints beneath its nodes, in one role's colours.
type layer struct {
	items []item
	// edge is nil for a frame.
	edge *Edge
}

// layers returns the frames, the lines, and then the labels, which no line may cross.
func (d *Drawing) layers() (layers []layer) {
	for _, f := range d.frames {
		layers = append(layers, layer{items: []item{f.outline()}})
	}
	arrows := slices.Concat(d.Arrows, d.key)
	for _, a := range arrows {
		layers = append(layers, layer{a.line(), a.Edge})
	}
	for _, a := range arrows {
		if caption := a.caption(); caption != nil {
			layers = append(layers, layer{caption, a.Edge})
		}
	}
	for _, f := range d.frames {
		layers = append(layers, layer{items: f.caption()})
	}
	return layers
}

func (l layer) role() theme.Role {
	if l.edge == nil || l.edge.Role == "" {
		return theme.Grey
	}
	return l.edge.Role
}
