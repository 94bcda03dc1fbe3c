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

	stackedHeight   = 48
	stackedMinWidth = 168
	stackedMaxWidth = 480
)

// nodeText is a node's measured text. It is the layout.Resizer of that node.
type nodeText struct {
	padding, glyphRoom            float64
	keyword, struck, label, aside *paragraph
}

func measureNode(n *Node) *nodeText {
	t := &nodeText{
		padding: n.Shape.Padding(),
		keyword: measureKeyword(n.Keyword),
		struck:  measure(n.Struck, theme.LabelFont),
		label:   measure(n.Label, theme.LabelFont),
		aside:   measure(n.Aside, theme.AsideFont),
	}
	if n.Glyph != "" {
		t.glyphRoom = glyphRoom
	}
	return t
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
	least = min(max(stackedMinWidth, math.Ceil(keyword/2)*2), layout.NodeWidth)
	line := max(t.struck.width, t.label.width, t.aside.width) + 2*t.padding
	return least, min(max(math.Ceil(max(line, keyword))+2, layout.NodeWidth), stackedMaxWidth)
}

func (t *nodeText) HeightAt(width float64) float64 {
	return max(stackedHeight, math.Ceil((t.textHeight(width)+textMargin+2)/2)*2)
}

func (t *nodeText) tidyHeight() float64 {
	height := t.textHeight(layout.NodeWidth) + textMargin
	if height <= layout.NodeHeight {
		return layout.NodeHeight
	}
	return height + 4
}

func (t *nodeText) textHeight(width float64) float64 {
	room := width - 2*t.padding
	lines := t.struck.count(room) + t.label.count(room) + t.aside.count(room)
	return float64(t.keyword.count(t.keywordRoom(width))*keywordPitch + lines*labelPitch)
}

// keywordRoom borrows from the padding, so that the longest keyword fits a tidy node.
func (t *nodeText) keywordRoom(width float64) float64 {
	return width - 2*t.padding - t.glyphRoom + 4
}

// appendItems adds the glyph and lines of text of the node in box.
func (t *nodeText) appendItems(items []item, glyph theme.Glyph, box *layout.Node) []item {
	height := box.Height
	if box.Flush {
		height = min(height, t.HeightAt(box.Width)) // so that the keywords of a row line up
	}
	y := math.Round((height - t.textHeight(box.Width)) / 2)
	for i, line := range t.keyword.lines(t.keywordRoom(box.Width)) {
		// A keyword is anchored at its start, so no font can push it into the glyph.
		x := t.padding
		if !box.Flush {
			x = math.Round((box.Width - t.glyphRoom - theme.KeywordFont.Width(line)) / 2)
		}
		if i == 0 && glyph != "" {
			items = append(items, item{ink: theme.InkGlyph, path: string(glyph), x: x + theme.GlyphSize/2.0, y: y + 6.5})
		}
		items = append(items, item{ink: theme.InkKeyword, text: line, x: x + t.glyphRoom, y: y + 10})
		y += keywordPitch
	}
	for _, part := range []struct {
		*paragraph
		ink theme.Ink
	}{{t.struck, theme.InkOld}, {t.label, theme.InkLabel}, {t.aside, theme.InkAside}} {
		room := box.Width - 2*t.padding
		line := item{ink: part.ink, x: t.padding, rightToLeft: part.rightToLeft()}
		switch {
		case !box.Flush:
			room, line.x, line.centred = part.balanced(room), math.Round(box.Width/2), true
		case line.rightToLeft:
			line.x = box.Width - t.padding
		}
		var strikes striker
		hasStruckWords := len(struckParts(part.text)) > 1
		for _, line.text = range part.lines(room) {
			line.y = y + 12
			items = append(items, line)
			if part.ink == theme.InkOld {
				items = append(items, strike(line, 0, theme.LabelFont.Width(line.text)))
			} else if hasStruckWords && part.ink == theme.InkLabel {
				items = strikes.appendStrikes(items, line)
			}
			y += labelPitch
		}
	}
	return items
}
