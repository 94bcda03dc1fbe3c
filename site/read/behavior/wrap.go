package behavior

import (
	"slices"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
)

// wrap puts a new node in n's place, with n as its child.
func (e *editor) wrap(n *model.Node, edit Edit) error {
	row := e.tree.Row(n.Parent)
	wrapper := &model.Node{ID: n.ID, Parent: n.Parent}
	it := *e.items[n]
	e.items[wrapper] = &item{indent: it.indent, column: it.column, marker: it.marker, gap: it.gap}
	if err := e.setKind(wrapper, edit.Keyword); err != nil {
		return err
	}
	if wrapper.Kind.Family == model.Leaf {
		return model.Refusal(phrase.Quote(wrapper.Kind.Keyword) + " takes no children, so it cannot wrap a node")
	}
	e.items[wrapper].setLabel(edit.Text)
	isLoose := e.isLoose(n.Parent, true)
	e.reordered[wrapper] = numbering{first: min(1, e.numberingOf(n.Parent).first)}
	block := reindent(e.lines[n.Line-1:n.EndLine], it, e.childIndent(wrapper))
	head := e.newLines(e.items[wrapper].String())
	if isLoose {
		head = append(head, e.newLines("")...)
	}
	e.splice(n.Line-1, n.EndLine, append(head, block...)...)
	row[slices.Index(row, n)], wrapper.Children, n.Parent = wrapper, []*model.Node{n}, wrapper
	e.subject = wrapper
	return nil
}

// unwrap puts n's children in its place. Its notes go to the first of them, so that no text but its label is lost.
func (e *editor) unwrap(n *model.Node) error {
	row := e.tree.Row(n.Parent)
	switch count := len(row) - 1 + len(n.Children); {
	case len(n.Children) == 0:
		return model.Refusal("node " + n.ID + " wraps nothing")
	case n.Parent == nil && len(n.Children) > 1:
		return model.Refusal("without its root, the tree would have several, and their order would not be stated")
	case n.Parent != nil && len(n.Children) > 1 && !n.Parent.Kind.Takes(count):
		return noRoomIn(n.Parent)
	}
	e.willReorder(n.Parent)
	it, first := e.items[n], n.Children[0]
	own := slices.Concat(n.Comments, []string{n.Notes})
	var lines []line
	for i, child := range n.Children {
		if i > 0 && e.areBlank(child.Line-2, child.Line-1) {
			lines = append(lines, e.lines[child.Line-2])
		}
		if e.items[child].numbered() != it.numbered() && !child.Unmarked {
			e.setMarker(child.Line-1, child.EndLine, it.marker)
		}
		block := reindent(e.lines[child.Line-1:child.EndLine], *e.items[child], it.indent)
		if child == first {
			block = e.withNotes(block, first, own)
		}
		lines = append(lines, block...)
		child.Parent = n.Parent
	}
	e.splice(n.Line-1, n.EndLine, lines...)
	at := slices.Index(row, n)
	row = slices.Replace(row, at, at+1, n.Children...)
	if n.Parent == nil {
		e.tree.Roots = row
	} else {
		n.Parent.Children = row
	}
	e.subject = first
	return nil
}

// withNotes returns the lines of n with comments and then notes, the last of texts, put beneath its label.
func (e *editor) withNotes(block []line, n *model.Node, texts []string) []line {
	head, _ := readItem(block[0].text)
	var added []string
	for _, text := range texts {
		for _, each := range plain.SplitLines(text) {
			if each != "" {
				each = head.contentIndent() + each
			}
			if text != "" {
				added = append(added, each)
			}
		}
	}
	n.Notes = texts[len(texts)-1] + "\n" + n.Notes
	return slices.Insert(block, 1+len(e.items[n].moreLabel), e.newLines(added...)...)
}
