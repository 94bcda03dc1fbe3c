package render

import (
	"math"
	"strings"
	"sync"

	"btdoc/layout"
	"btdoc/theme"
)

const (
	keywordPitch = 13
	labelPitch   = 16
	textMargin   = 15 // above and below the text, together
	glyphRoom    = theme.GlyphSize + 5

	// These say how far below the top of its line each thing stands.
	keywordBaseline = 10
	labelBaseline   = 12
	glyphMiddle     = 6.5

	// keywordOverhang is what a keyword borrows from the padding, so that the longest fits a tidy node.
	keywordOverhang = 4
	// lineSlack is added to a line's width, so that a node made to fit the line does not wrap it.
	lineSlack = 2

	// A node that is as high as its text needs gets this much more than textMargin.
	tidyExtraMargin    = 4
	stackedExtraMargin = 2

	stackedHeight   = 48
	stackedMinWidth = 168
	stackedMaxWidth = 480
)

// nodeText is a node's measured text. It is the layout.Resizer of that node.
type nodeText struct {
	padding, glyphRoom float64
	keyword            *paragraph
	// body is the paragraphs beneath the keyword.
	body []inkedParagraph
}

type inkedParagraph struct {
	*paragraph
	ink theme.Ink
}

func (n *Node) measured() *nodeText {
	if n.text != nil {
		return n.text
	}
	n.text = &nodeText{padding: n.Shape.Padding(), keyword: measureKeyword(n.Keyword)}
	if n.Glyph != "" {
		n.text.glyphRoom = glyphRoom
	}
	n.text.add(n.Struck, theme.LabelFont, theme.InkOld)
	n.text.add(n.Label, theme.LabelFont, theme.InkLabel)
	n.text.add(n.Aside, theme.AsideFont, theme.InkAside)
	return n.text
}

func (t *nodeText) add(text string, font theme.Font, ink theme.Ink) {
	for line := range strings.Lines(text) {
		t.body = append(t.body, inkedParagraph{measure(line, font), ink})
	}
}

// keywords has every keyword measured so far. They repeat, and a paragraph never changes.
var keywords sync.Map

func measureKeyword(keyword string) *paragraph {
	p, ok := keywords.Load(keyword)
	if !ok {
		p, _ = keywords.LoadOrStore(keyword, measure(strings.ToUpper(keyword), theme.KeywordFont))
	}
	return p.(*paragraph)
}

// Widths keeps the keyword on one line where a tidy node would.
func (t *nodeText) Widths() (least, most float64) {
	keyword := t.keyword.width + t.glyphRoom + 2*t.padding
	least = min(max(stackedMinWidth, roundUpToEven(keyword)), layout.NodeWidth)
	line := 0.0
	for _, p := range t.body {
		line = max(line, p.width+2*t.padding)
	}
	unwrapped := math.Ceil(max(line, keyword)) + lineSlack
	most = min(max(unwrapped, layout.NodeWidth), stackedMaxWidth)
	return least, most
}

func (t *nodeText) HeightAt(width float64) float64 {
	height := t.textHeight(width) + textMargin + stackedExtraMargin
	return max(stackedHeight, roundUpToEven(height))
}

// roundUpToEven gives a size whose middle is on a whole pixel.
func roundUpToEven(size float64) float64 { return math.Ceil(size/2) * 2 }

func (t *nodeText) tidyHeight() float64 {
	height := t.textHeight(layout.NodeWidth) + textMargin
	if height <= layout.NodeHeight {
		return layout.NodeHeight
	}
	return height + tidyExtraMargin
}

func (t *nodeText) textHeight(width float64) float64 {
	room := width - 2*t.padding
	height := t.keyword.count(t.keywordRoom(width)) * keywordPitch
	for _, p := range t.body {
		height += p.count(room) * labelPitch
	}
	return float64(height)
}

// sizeWithin returns the size of a node of a graph, which is no wider than its text needs.
func (t *nodeText) sizeWithin(widest float64) (width, height float64) {
	const leastWidth, leastHeight = 72, 38
	room := t.keyword.width + t.glyphRoom
	for _, p := range t.body {
		own, _ := p.size(widest-2*t.padding, labelPitch)
		room = max(room, own)
	}
	width = max(leastWidth, roundUpToEven(room+2*t.padding))
	return width, max(leastHeight, roundUpToEven(t.textHeight(width)+textMargin+tidyExtraMargin))
}

func (t *nodeText) keywordRoom(width float64) float64 {
	return width - 2*t.padding - t.glyphRoom + keywordOverhang
}

// appendItems adds the glyph and lines of text of the node in box.
func (t *nodeText) appendItems(items []item, glyph theme.Glyph, box *layout.Node) []item {
	height := box.Height
	if box.Flush {
		height = min(height, t.HeightAt(box.Width)) // so that the keywords of a row line up
	}
	w := textWriter{text: t, box: box, items: items}
	w.y = math.Round((height - t.textHeight(box.Width)) / 2)
	w.keyword(glyph)
	for _, p := range t.body {
		w.paragraph(p.paragraph, p.ink)
	}
	return w.items
}

// A textWriter adds a node's lines to items, from the top down.
type textWriter struct {
	text  *nodeText
	box   *layout.Node
	items []item
	y     float64 // the top of the next line
}

func (w *textWriter) keyword(glyph theme.Glyph) {
	t := w.text
	for i, line := range t.keyword.lines(t.keywordRoom(w.box.Width)) {
		// A keyword is anchored at its start, so no font can push it into the glyph.
		x := t.padding
		if !w.box.Flush {
			x = math.Round((w.box.Width - t.glyphRoom - theme.KeywordFont.Width(line)) / 2)
		}
		if i == 0 && glyph != "" {
			w.add(item{ink: theme.InkGlyph, path: string(glyph), x: x + theme.GlyphSize/2.0, y: w.y + glyphMiddle})
		}
		w.add(item{ink: theme.InkKeyword, text: line, x: x + t.glyphRoom, y: w.y + keywordBaseline})
		w.y += keywordPitch
	}
}

func (w *textWriter) paragraph(p *paragraph, ink theme.Ink) {
	padding := w.text.padding
	room := w.box.Width - 2*padding
	line := item{ink: ink, x: padding, rightToLeft: p.rightToLeft()}
	switch {
	case !w.box.Flush:
		room = p.balanced(room)
		line.x = math.Round(w.box.Width / 2)
		line.centred = true
	case line.rightToLeft:
		line.x = w.box.Width - padding
	}
	isAllStruck := ink == theme.InkOld
	isPartlyStruck := ink == theme.InkLabel && hasStruckWords(p.text)
	var strikes striker
	for _, text := range p.lines(room) {
		line.text = text
		line.y = w.y + labelBaseline
		w.add(line)
		switch {
		case isAllStruck:
			w.add(strike(line, 0, theme.LabelFont.Width(text)))
		case isPartlyStruck:
			w.items = strikes.appendStrikes(w.items, line)
		}
		w.y += labelPitch
	}
}

func (w *textWriter) add(it item) { w.items = append(w.items, it) }
