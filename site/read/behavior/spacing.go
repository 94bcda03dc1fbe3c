package behavior

import (
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/read/plain"
)

// This file keeps a list's blank lines, and each comment above its item.

// isLoose reports whether parent's children are set apart by blank lines: from each other, or with isFirst the first from its parent.
// A row that does not show it follows the row above.
func (e *editor) isLoose(parent *model.Node, isFirst bool) bool {
	row := e.tree.Row(parent)
	switch {
	case parent == nil:
		return false
	case isFirst && len(row) > 0 && len(e.items[parent].noteLines) == 0:
		return e.followsBlank(row[0])
	case !isFirst && len(row) > 1:
		return !slices.ContainsFunc(row[1:], func(n *model.Node) bool { return !e.followsBlank(n) })
	case !isFirst && len(row) == 1:
		return e.isLoose(parent, true)
	}
	return e.isLoose(parent.Parent, true)
}

func (e *editor) followsBlank(n *model.Node) bool {
	start := e.start(n)
	return start > 0 && e.areBlank(start-1, start)
}

// start returns the index of n's line, or of the first of the one-line comments that stand directly above it and in line with it.
func (e *editor) start(n *model.Node) int {
	at := n.Line - 1
	for ; at > 0 && n.Parent != nil; at-- {
		column, text := plain.Indent(e.lines[at-1].text)
		if column != e.items[n].column || !strings.HasPrefix(text, "<!--") || !strings.HasSuffix(strings.TrimSpace(text), "-->") {
			break
		}
	}
	return at
}

// spaced returns a block with the blank line that its neighbours in a slot have between them.
func (e *editor) spaced(block []line, s slot, isLoose bool) []line {
	switch {
	case !isLoose:
		return block
	case s.place < len(s.parent.Children):
		return append(block, e.newLines("")...)
	}
	return append(e.newLines(""), block...)
}

// extent returns the indexes of n's lines, with its comments and the blank lines that part it from a sibling or its parent.
func (e *editor) extent(n *model.Node) (from, to int) {
	from, to = e.start(n), n.EndLine
	row := e.tree.Row(n.Parent)
	if next := slices.Index(row, n) + 1; next < len(row) && e.areBlank(to, e.start(row[next])) {
		return from, e.start(row[next])
	}
	for n.Parent != nil && e.areBlank(from-1, from) {
		from--
	}
	return from, to
}
