package behavior

import (
	"slices"
	"strconv"
	"strings"

	"btdoc/site/markdown"
)

// This file keeps numbered siblings in order, since a model reads both their numbers and their places.

// A numbering is how a tree's author numbers siblings.
type numbering struct {
	first int
	// same says that every item has the first number, and leaves the counting to Markdown.
	same bool
}

func (it item) number() int {
	n, _ := strconv.Atoi(it.marker[:len(it.marker)-1])
	return n
}

func numberedIn(row []*Node) []*Node {
	return slices.DeleteFunc(slices.Clone(row), func(n *Node) bool { return !n.item.numbered() })
}

// numberingOf returns the numbering of parent's children. With fewer than two, it follows the other rows.
func (t *Tree) numberingOf(parent *Node) numbering {
	own := numberedIn(t.Row(parent))
	if len(own) > 1 {
		return numbering{own[0].item.number(), own[0].item.number() == own[1].item.number()}
	}
	style := numbering{first: 1}
	if len(own) == 1 {
		style.first = min(1, own[0].item.number())
	}
	for n := range t.All() {
		if row := numberedIn(n.Children); len(row) > 1 {
			style.same = row[0].item.number() == row[1].item.number()
			break
		}
	}
	return style
}

// renumber rewrites the numbers in a row of nodes that were read from the file's present lines.
func (f *file) renumber(row []*Node, style numbering) {
	for i, n := range numberedIn(row) {
		number := style.first
		if !style.same {
			number += i
		}
		f.setMarker(n.Line-1, n.EndLine, strconv.Itoa(number)+n.item.marker[len(n.item.marker)-1:])
	}
}

// setMarker gives the item at index from another marker. Its further lines, up to
// index to, move right if they must to stay within it for other Markdown readers.
func (f *file) setMarker(from, to int, marker string) {
	it, _ := readItem(f.lines[from].text)
	oldContent, _ := markdown.Indent(it.contentIndent())
	if it.marker == marker {
		return
	}
	it.marker = marker
	f.lines[from].text = it.String()
	content, _ := markdown.Indent(it.contentIndent())
	linesUp := slices.ContainsFunc(f.lines[from+1:to], func(l line) bool {
		column, text := markdown.Indent(l.text)
		return text != "" && column == oldContent
	})
	for i := from + 1; i < to && linesUp && content > oldContent; i++ {
		if column, text := markdown.Indent(f.lines[i].text); text != "" && column > it.column {
			f.lines[i].text = strings.Repeat(" ", column+content-oldContent) + text
		}
	}
}
