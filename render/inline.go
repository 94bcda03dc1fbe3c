package render

import (
	"strconv"

	"btdoc/theme"
)

// A page holds each diagram up to three times, and svgo formats every element through fmt, which would be a twentieth of
// a build. So within a page, shapes and text are appended directly. A test holds the two ways to the same result.

func (w svgWriter) paintInline(it item) {
	b := w.buf.AvailableBuffer()
	if it.text != "" {
		b = strconv.AppendInt(append(b, `<text x="`...), int64(it.x), 10)
		b = strconv.AppendInt(append(b, `" y="`...), int64(it.y), 10)
	} else {
		b = append(append(b, `<path d="`...), it.path...)
	}
	b = append(append(b, `" class="`...), it.ink...)
	b = it.appendAttributes(append(b, '"'))
	if it.text != "" {
		b = append(append(append(b, '>'), escape(it.text)...), "</text>"...)
	} else {
		b = append(b, "/>"...)
	}
	w.buf.Write(b)
}

// appendAttributes appends those that an item has besides its class, each after a space.
func (it item) appendAttributes(b []byte) []byte {
	if it.centred {
		b = append(b, ` text-anchor="middle"`...)
	}
	if it.rightToLeft {
		b = append(b, ` direction="rtl"`...)
	}
	if it.text == "" && (it.x != 0 || it.y != 0) {
		b = appendTranslate(append(b, ' '), it.x, it.y)
	}
	if it.dashed {
		b = append(b, dashArray...)
	}
	return b
}

var dashArray = ` stroke-dasharray="` + strconv.Itoa(theme.Dash) + " " + strconv.Itoa(theme.Space) + `"`

func appendTranslate(b []byte, x, y float64) []byte {
	b = theme.AppendNumber(append(b, `transform="translate(`...), x)
	b = theme.AppendNumber(append(b, ' '), y)
	return append(b, `)"`...)
}

// group opens a group with the attributes that some pieces of markup make.
func (w svgWriter) group(pieces ...string) {
	b := w.buf.AvailableBuffer()
	if w.inPage {
		b = append(b, "<g "...)
	}
	for _, piece := range pieces {
		b = append(b, piece...)
	}
	if w.inPage {
		w.buf.Write(append(b, '>'))
	} else {
		w.Group(string(b))
	}
}

// edge writes the line that leads to a node. A page also gets the stretch that it shares, since its viewer lights whole edges up.
func (w svgWriter) edge(b *Box) {
	edge, trunk := b.edge()
	if !w.inPage {
		w.Path(edge.path, `class="`+string(edge.ink)+`" data-to="`+escape(b.ID)+`"`)
		return
	}
	pieces := [...]string{`<path d="`, edge.path, `" class="`, string(edge.ink), `" data-to="`, escape(b.ID), `"/>`}
	if trunk != "" {
		pieces[len(pieces)-1] = `" data-trunk="` + trunk + `"/>`
	}
	for _, piece := range pieces {
		w.buf.WriteString(piece)
	}
}
