package behavior

import (
	"fmt"
	"slices"
	"strings"

	"btdoc/site/finding"
	"btdoc/site/markdown"
	"btdoc/site/phrase"
)

// An Edit is one change to a tree.
type Edit struct {
	// Op is "add", "move", "label", "kind", "notes" or "remove".
	Op string
	// ID is the node to change, and Parent the one to add or move to.
	ID, Parent string
	// At is the place, from 1, that the node ends up in. 0 is last.
	At            int
	Keyword, Text string
}

// Edited is the outcome of an Edit.
type Edited struct {
	Content       []byte
	Before, After *Tree
	// Became has the node of After for each surviving node of Before.
	Became map[*Node]*Node
	// ID is the edited node's new id, or its parent's if it was removed.
	ID string
}

type editor struct {
	*file
	// tree is changed alongside the lines, into the tree that they should read as.
	tree    *Tree
	subject *Node
	// reordered has each parent whose children change, or nil for the roots, with their numbering.
	reordered map[*Node]numbering
}

func readFile(f *file, registered bool) (*Tree, error) {
	lines := f.texts()
	tree, err := Read(lines, markdown.ReadFrontMatter(lines).Lines, registered)
	if err != nil {
		return nil, finding.Refusal(err.Error())
	}
	return tree, nil
}

// Apply returns a file with the edit made, by splicing whole lines. It reads
// the result back, and refuses it unless that is the intended tree. Its error is a finding.Refusal.
func Apply(raw []byte, registered bool, edit Edit) (*Edited, error) {
	f, err := splitFile(raw)
	if err != nil {
		return nil, err
	}
	before, err := readFile(f, registered)
	if err != nil {
		return nil, err
	} else if before == nil {
		return nil, finding.Refusal("the file has no behavior tree; start one with btdoc new")
	}
	e := editor{file: f, reordered: map[*Node]numbering{}}
	e.tree, _ = readFile(f, registered)
	originals := slices.Collect(before.All())
	original := map[*Node]*Node{}
	for i, n := range slices.Collect(e.tree.All()) {
		original[n] = originals[i]
	}
	if err := e.apply(edit); err != nil {
		return nil, err
	}
	intended := slices.Collect(e.tree.All())
	e.tidyUp(intended, registered)
	after, err := readFile(f, registered)
	if err != nil {
		return nil, err
	}
	got := slices.Collect(after.All())
	if !slices.EqualFunc(intended, got, sameNode) {
		return nil, finding.Refusal("the lines around it would make the result read as a different tree; make this change in the Markdown")
	}
	result := &Edited{Content: f.bytes(), Before: before, After: after, Became: map[*Node]*Node{}}
	for i, n := range intended {
		if original[n] != nil {
			result.Became[original[n]] = got[i]
		}
		if n == e.subject {
			result.ID = got[i].ID
		}
	}
	return result, nil
}

// tidyUp mends what an edit has upset in the lines around it. Apply's check catches what it cannot.
func (e *editor) tidyUp(intended []*Node, registered bool) {
	reread := func() (*Tree, []*Node) {
		tree, _ := readFile(e.file, registered)
		return tree, slices.Collect(tree.All())
	}
	for parent, style := range e.reordered {
		tree, got := reread()
		switch at := slices.Index(intended, parent); {
		case tree == nil || len(got) != len(intended):
		case parent == nil:
			e.renumber(tree.Roots, style)
		case at >= 0:
			e.renumber(got[at].Children, style)
		}
	}
	if _, got := reread(); len(got) == len(intended) {
		e.keepLabelsApart(intended, got)
	}
}

// willReorder notes how parent's children are numbered, before they change.
func (e *editor) willReorder(parent *Node) { e.reordered[parent] = e.tree.numberingOf(parent) }

func sameNode(a, b *Node) bool {
	return a.Kind == b.Kind && a.Attempts == b.Attempts && a.Unmarked == b.Unmarked && len(a.Children) == len(b.Children) &&
		a.item.wholeLabel() == b.item.wholeLabel() && phrase.OneLine(a.Notes) == phrase.OneLine(b.Notes)
}

func (e *editor) find(id string) (*Node, error) {
	if n := e.tree.Find(id); n != nil {
		return n, nil
	}
	return nil, finding.Refusal("the tree has no node " + phrase.Quote(id) + "; an id is a place, such as 1.2")
}

func (e *editor) apply(edit Edit) (err error) {
	if edit.Op == "add" {
		return e.add(edit)
	}
	if e.subject, err = e.find(edit.ID); err != nil {
		return err
	}
	switch n := e.subject; edit.Op {
	case "move":
		return e.move(n, edit)
	case "label":
		e.splice(n.Line, n.Line+len(n.item.moreLabel))
		n.item.setLabel(edit.Text)
		e.lines[n.Line-1].text = n.item.String()
	case "kind":
		if err := e.setKind(n, edit.Keyword); err != nil {
			return err
		}
		e.lines[n.Line-1].text = n.item.String()
	case "notes":
		e.setNotes(n, edit.Text)
	case "remove":
		e.willReorder(n.Parent)
		e.splice(n.Line-1, n.EndLine)
		e.detach(n)
		e.subject = n.Parent
	default:
		return finding.Refusal(phrase.Quote(edit.Op) + " is not an edit")
	}
	return nil
}

func (e *editor) detach(n *Node) {
	row := e.tree.row(n.Parent)
	*row = slices.DeleteFunc(*row, func(other *Node) bool { return other == n })
}

func (e *editor) setKind(n *Node, keyword string) error {
	keyword = strings.Trim(keyword, "*_:："+spaces)
	kind, attempts := ParseKeyword(keyword)
	if i := slices.IndexFunc(Kinds, func(k *Kind) bool { return k.Name == keyword }); i >= 0 {
		kind = Kinds[i]
	}
	switch {
	case kind == nil:
		return finding.Refusal(phrase.Quote(keyword) + " is not a keyword. " + suggestKeyword(keyword))
	case kind == Retry && attempts == 0:
		return finding.Refusal("a Retry needs a whole number of 1 or more, as in “Retry up to 3 times”")
	case !kind.Takes(len(n.Children)):
		return finding.Refusal(fmt.Sprintf("%s takes %s, and node %s has %d", phrase.Quote(kind.Spell(attempts)), childLimit(kind), n.ID, len(n.Children)))
	}
	if n.item.kind == nil {
		n.item.label = strings.TrimLeft(n.item.label[len(boldColon.FindString(n.item.label)):], spaces)
		n.item.copyKeywordStyle(e.keywordModel(n.Parent))
	}
	n.Kind, n.Attempts, n.Unmarked = kind, attempts, false
	n.item.setKeyword(kind, attempts)
	return nil
}

func childLimit(kind *Kind) string {
	if kind.Family == Leaf {
		return "no children"
	}
	return "only one child"
}

// A slot is where a child goes: before the line at index, beside model if that is not nil.
type slot struct {
	parent *Node
	place  int
	index  int
	model  *Node
}

// slotIn finds the slot at a place, from 1, among parent's children.
func (e *editor) slotIn(parent *Node, at int, isNewParent bool) (slot, error) {
	row := parent.Children
	if at == 0 {
		at = len(row) + 1
	}
	switch {
	case isNewParent && !parent.Kind.Takes(len(row)+1):
		return slot{}, finding.Refusal(fmt.Sprintf("%s (node %s) takes %s", phrase.Quote(parent.Keyword), parent.ID, childLimit(parent.Kind)))
	case at < 1 || at > len(row)+1:
		return slot{}, finding.Refusal(fmt.Sprintf("node %s has no place %d; its places are 1 to %d", parent.ID, at, len(row)+1))
	case at <= len(row):
		return slot{parent, at - 1, row[at-1].Line - 1, row[at-1]}, nil
	case len(row) > 0:
		return slot{parent, at - 1, row[len(row)-1].EndLine, row[len(row)-1]}, nil
	}
	return slot{parent, 0, parent.EndLine, nil}, nil
}

func (s slot) attach(n *Node) {
	n.Parent, s.parent.Children = s.parent, slices.Insert(s.parent.Children, s.place, n)
}

func (e *editor) add(edit Edit) error {
	parent, err := e.find(edit.Parent)
	if err != nil {
		return err
	}
	s, err := e.slotIn(parent, edit.At, true)
	if err != nil {
		return err
	}
	e.willReorder(parent)
	n := &Node{Parent: parent, item: new(e.blankItem(s))}
	if err := e.setKind(n, edit.Keyword); err != nil {
		return err
	}
	n.item.setLabel(edit.Text)
	e.splice(s.index, s.index, e.newLines(n.item.String())...)
	s.attach(n)
	e.subject = n
	return nil
}

func (e *editor) move(n *Node, edit Edit) error {
	parent, err := e.find(edit.Parent)
	if err != nil {
		return err
	}
	if slices.Contains(slices.Collect(n.All()), parent) {
		return finding.Refusal("node " + n.ID + " cannot move beneath itself")
	}
	place := slices.Index(e.tree.Row(n.Parent), n)
	e.willReorder(n.Parent)
	e.willReorder(parent)
	e.detach(n)
	s, err := e.slotIn(parent, edit.At, parent != n.Parent)
	if err != nil {
		return err
	}
	if parent == n.Parent && s.place == place {
		clear(e.reordered)
	} else {
		like := e.blankItem(s)
		if s.model != nil && like.numbered() != n.item.numbered() && !n.Unmarked {
			e.setMarker(n.Line-1, n.EndLine, like.marker)
		}
		block := reindent(e.lines[n.Line-1:n.EndLine], *n.item, like.indent)
		if s.index >= n.EndLine {
			s.index -= len(block)
		}
		e.splice(n.Line-1, n.EndLine)
		e.splice(s.index, s.index, block...)
	}
	s.attach(n)
	return nil
}

func (e *editor) setNotes(n *Node, text string) {
	indent := n.item.contentIndent()
	if len(n.noteLines) > 0 {
		first := e.lines[n.noteLines[0]-1].text
		if column, rest := markdown.Indent(first); column > n.item.column {
			indent = strings.TrimSuffix(first, rest)
		}
	}
	// Notes that stand above the children are replaced where they are.
	at := n.Line + len(n.item.moreLabel)
	if len(n.noteLines) > 0 && (len(n.Children) == 0 || n.noteLines[0] < n.Children[0].Line) {
		at = n.noteLines[0] - 1
	}
	for i, number := range slices.Backward(n.noteLines) {
		from := number - 1
		if i > 0 && strings.Trim(strings.Join(e.textsOf(n.noteLines[i-1], from), ""), spaces) == "" {
			from = n.noteLines[i-1] // with the blank lines within the notes
		}
		e.splice(from, number)
	}
	lines := asNotes(text, indent)
	n.Notes = strings.Join(lines, "\n")
	e.splice(at, at, e.newLines(lines...)...)
}
