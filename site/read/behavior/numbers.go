package behavior

import (
	"slices"
	"strconv"
	"strings"

	"btdoc/site/model"
	"btdoc/site/read/plain"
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

// markerWith returns a numbered item's marker with another number.
func (it item) markerWith(number int) string {
	return strconv.Itoa(number) + it.marker[len(it.marker)-1:]
}

func (e *editor) numberedIn(row []*model.Node) []*model.Node {
	return slices.DeleteFunc(slices.Clone(row), func(n *model.Node) bool { return !e.items[n].numbered() })
}

// numberingOf returns the numbering of parent's children. With fewer than two, it follows the other rows.
func (e *editor) numberingOf(parent *model.Node) numbering {
	own := e.numberedIn(e.tree.Row(parent))
	if len(own) > 1 {
		first, second := e.items[own[0]].number(), e.items[own[1]].number()
		return numbering{first: first, same: first == second}
	}
	style := numbering{first: 1}
	if len(own) == 1 {
		style.first = min(1, e.items[own[0]].number())
	}
	for n := range e.tree.All() {
		if row := e.numberedIn(n.Children); len(row) > 1 {
			style.same = e.items[row[0]].number() == e.items[row[1]].number()
			break
		}
	}
	return style
}

// renumber rewrites the numbers in a row of nodes that were read from the file's present lines.
func (e *editor) renumber(row []*model.Node, style numbering) {
	for i, n := range e.numberedIn(row) {
		number := style.first
		if !style.same {
			number += i
		}
		e.setMarker(n.Line-1, n.EndLine, e.items[n].markerWith(number))
	}
}

// setMarker gives the item at index from another marker. Its further lines, up to
// index to, move right if they must to stay within it for other Markdown readers.
func (f *file) setMarker(from, to int, marker string) {
	it, _ := readItem(f.lines[from].text)
	oldContent, _ := plain.Indent(it.contentIndent())
	if it.marker == marker {
		return
	}
	it.marker = marker
	f.lines[from].text = it.String()
	content, _ := plain.Indent(it.contentIndent())
	linesUp := slices.ContainsFunc(f.lines[from+1:to], func(l line) bool {
		column, text := plain.Indent(l.text)
		return text != "" && column == oldContent
	})
	if !linesUp || content <= oldContent {
		return
	}
	for i := from + 1; i < to; i++ {
		if column, text := plain.Indent(f.lines[i].text); text != "" && column > it.column {
			f.lines[i].text = strings.Repeat(" ", column+content-oldContent) + text
		}
	}
}
