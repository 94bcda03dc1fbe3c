package render

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"

	svg "github.com/ajstarks/svgo"

	"btdoc/layout"
	"btdoc/theme"
)

// WriteSVG writes the drawing as a standalone file with an opaque background.
func (d *Drawing) WriteSVG(buf *bytes.Buffer, mode theme.Mode) {
	w := newSVGWriter(buf, d, ` xmlns="http://www.w3.org/2000/svg"`)
	w.Title(d.Title)
	var roles []theme.Role
	for _, b := range d.Boxes {
		if !slices.Contains(roles, b.Role) {
			roles = append(roles, b.Role)
		}
	}
	for _, a := range d.Arrows {
		roles = append(roles, a.Role)
	}
	fmt.Fprintf(buf, "<style>%s</style>\n", theme.DiagramCSS(mode, roles, d.Layout == Layered))
	w.Rect(0, 0, int(d.Width), int(d.Height), attr("class", string(theme.InkPaper)))
	w.finish()
}

// WriteInline writes the drawing as an element for a page that has theme.DiagramCSS.
func (d *Drawing) WriteInline(buf *bytes.Buffer) {
	attrs := ` role="group" ` + attr("aria-label", d.Title) + " " + attr("data-layout", string(d.Layout))
	w := newSVGWriter(buf, d, attrs)
	w.inPage = true
	w.finish()
}

// WriteThumbnail writes an inline picture of a graph's shapes and arrows, without text.
func (d *Drawing) WriteThumbnail(buf *bytes.Buffer) {
	// A small graph is framed like a middling one, so that its nodes are not huge.
	size := layout.Point{}
	for _, b := range d.Boxes {
		size.X = max(size.X, b.Place.X+b.Place.Width+margin-d.origin.X)
		size.Y = max(size.Y, b.Place.Y+b.Place.Height+margin-d.origin.Y)
	}
	extra := max(0, ColumnWidth-size.X)
	w := svgWriter{SVG: svg.New(buf), Drawing: d, buf: buf}
	fmt.Fprintf(w.buf, `<svg class="bt thumbnail" aria-hidden="true" viewBox="%.0f %.0f %.0f %.0f">`,
		d.origin.X-extra/2, d.origin.Y, size.X+extra, size.Y)
	var edges strings.Builder
	for _, a := range d.Arrows {
		edges.WriteString(a.line()[0].path)
	}
	w.paint(item{ink: theme.InkEdge, path: edges.String()})
	for _, b := range d.Boxes {
		w.Group(attr("class", string(b.Role)))
		outline := b.Shape.Outline(b.Place.Width, b.Place.Height)
		w.paint(item{ink: theme.InkShape, path: outline, x: b.Place.X, y: b.Place.Y})
		w.Gend()
	}
	w.End()
}

// An svgWriter draws into memory, because svgo drops write errors.
type svgWriter struct {
	*svg.SVG
	Drawing *Drawing
	buf     *bytes.Buffer
	inPage  bool
}

func newSVGWriter(buf *bytes.Buffer, d *Drawing, rootAttrs string) svgWriter {
	const start = `<svg%s class="bt" width="%.0f" height="%.0f" viewBox="0 0 %.0[2]f %.0[3]f">` + "\n"
	fmt.Fprintf(buf, start, rootAttrs, d.Width, d.Height)
	return svgWriter{SVG: svg.New(buf), Drawing: d, buf: buf}
}

func (w svgWriter) finish() {
	w.Group(translate(-w.Drawing.origin.X, -w.Drawing.origin.Y))
	for _, b := range w.Drawing.Boxes {
		if b.parent != nil {
			w.edge(b)
		}
	}
	for _, l := range w.Drawing.layers() {
		attrs := attr("class", string(l.role()))
		if l.edge != nil && l.edge.From != nil {
			from, to := l.edge.Ends()
			attrs += " " + attr("data-from", from) + " " + attr("data-to", to)
		}
		w.Group(attrs)
		w.paint(l.items...)
		w.Gend()
	}
	var body []item
	for _, b := range w.Drawing.Boxes {
		body = b.body(body)
		w.node(b, body)
	}
	w.Gend()
	w.End()
}

func (w svgWriter) node(b *Box, body []item) {
	place := translate(b.Place.X, b.Place.Y)
	w.Group(`data-id="` + escape(b.ID) + `" data-kind="` + escape(b.Kind) + `" class="` + string(b.Role) + `" ` + place)
	w.linked(b.Link, func() { w.paint(body...) })
	for i, mark := range b.Marks {
		w.linked(mark.Link, func() {
			w.Group(`class="mark"`)
			w.Title(mark.Hint)
			w.paint(b.mark(i)...)
			w.Gend()
		})
	}
	w.Gend()
	if number := b.number(); number != nil {
		w.Group(`data-number="` + escape(b.ID) + `" class="` + string(b.parent.Role) + `" ` + place)
		w.paint(number...)
		w.Gend()
	}
}

// linked wraps what draw writes in a link, if there is one. svgo's own Link
// writes xlink:href, unescaped.
func (w svgWriter) linked(href string, draw func()) {
	if href == "" {
		draw()
		return
	}
	if w.Drawing.relink != nil {
		href = w.Drawing.relink(href)
	}
	w.buf.WriteString(`<a href="`)
	w.buf.WriteString(escape(href))
	w.buf.WriteString(`">`)
	draw()
	w.LinkEnd()
}

// edge writes the line that leads to a node. A page also gets the stretch that it shares, since its viewer lights whole edges up.
func (w svgWriter) edge(b *Box) {
	edge, trunk := b.edge()
	attrs := `class="` + string(edge.ink) + `" data-to="` + escape(b.ID) + `"`
	if w.inPage && trunk != "" {
		attrs += ` data-trunk="` + trunk + `"`
	}
	w.Path(edge.path, attrs)
}

func (w svgWriter) paint(items ...item) {
	for _, it := range items {
		if it.text != "" {
			w.Text(int(it.x), int(it.y), it.text, it.attributes())
		} else {
			w.Path(it.path, it.attributes())
		}
	}
}

func (it item) attributes() string {
	var more string
	if it.centred {
		more = ` text-anchor="middle"`
	}
	if it.rightToLeft {
		more += ` direction="rtl"`
	}
	if it.text == "" && (it.x != 0 || it.y != 0) {
		more += " " + translate(it.x, it.y)
	}
	if it.dashed {
		more += dashArray
	}
	return `class="` + string(it.ink) + `"` + more
}

var dashArray = fmt.Sprintf(` stroke-dasharray="%d %d"`, theme.Dash, theme.Space)

func translate(x, y float64) string {
	b := theme.AppendNumber(append(make([]byte, 0, 64), `transform="translate(`...), x)
	b = theme.AppendNumber(append(b, ' '), y)
	return string(append(b, `)"`...))
}

func attr(name, value string) string { return name + `="` + escape(value) + `"` }

// escape is for an attribute's value. svgo escapes none, so every one that is
// not a constant or a number goes through here.
func escape(value string) string {
	if !strings.ContainsFunc(value, mayNeedEscaping) {
		return value
	}
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(value)) // a Builder cannot fail
	return escaped.String()
}

func mayNeedEscaping(r rune) bool {
	isPrintableASCII := ' ' <= r && r <= '~'
	isMarkup := r == '"' || r == '&' || r == '<' || r == '>'
	return isMarkup || !isPrintableASCII
}
