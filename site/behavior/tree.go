package behavior

import (
	"iter"
	"strconv"
	"strings"

	"btdoc/site/markdown"
)

// Limits on one tree. Labels are drawn whole, so their length is bounded too.
const (
	MaxNodes      = 10_000
	MaxLabelBytes = 1_000_000
)

// A Tree is a file's behavior tree or outline. Lines count from 1, from the top of the file.
type Tree struct {
	Roots []*Node
	// First and Last are the lines that a behavior tree's list takes.
	First, Last int

	detached int // the line of the first keyword item that is cut off, or 0
	second   int // the line of the first keyword item of another tree, or 0
}

// A Node is one item of the list, or one step of an outline.
type Node struct {
	ID   string
	Kind *Kind
	// Keyword is the kind's keyword with its number, if it has one.
	Keyword  string
	Attempts int
	// Unmarked says that the item has no known keyword, and is taken as a Do.
	Unmarked bool

	Label string // plain text
	Notes string // Markdown
	// LabelDoc and NotesDoc are the same, parsed. NotesDoc is nil without notes, and in an outline.
	LabelDoc, NotesDoc *markdown.Doc
	// Comments are the HTML comments among the node's lines.
	Comments []string

	// Line holds the item. EndLine is the last line of its notes and subtree.
	Line, EndLine int
	// Anchor is the id of a step's place in the text.
	Anchor string

	Parent   *Node
	Children []*Node

	column    int   // of the keyword, in characters from 1
	item      *item // until Finish
	noteLines []int
}

// IsOutline reports whether the tree was inferred from a numbered procedure. A nil Tree was not.
func (t *Tree) IsOutline() bool { return t != nil && len(t.Roots) > 0 && t.Roots[0].Kind == Outline }

// All yields every node in file order. A nil Tree has none.
func (t *Tree) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		if t != nil {
			walk(t.Roots, yield)
		}
	}
}

// All yields n and everything beneath it.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { walk([]*Node{n}, yield) }
}

func walk(row []*Node, yield func(*Node) bool) bool {
	for _, n := range row {
		if !yield(n) || !walk(n.Children, yield) {
			return false
		}
	}
	return true
}

// Find returns the node with the given id, or nil.
func (t *Tree) Find(id string) *Node {
	for n := range t.All() {
		if n.ID == id {
			return n
		}
	}
	return nil
}

// Row returns parent's children, or the roots for nil.
func (t *Tree) Row(parent *Node) []*Node { return *t.row(parent) }

func (t *Tree) row(parent *Node) *[]*Node {
	if parent == nil {
		return &t.Roots
	}
	return &parent.Children
}

// Append makes n the last child of parent, or the last root for nil, and gives it its id.
func (t *Tree) Append(parent, n *Node) {
	row := t.row(parent)
	*row = append(*row, n)
	n.Parent, n.ID = parent, strconv.Itoa(len(*row))
	if parent != nil {
		n.ID = parent.ID + "." + n.ID
	}
}

// HasHeading reports whether a step's anchor is a heading's, which GitHub has too.
func (n *Node) HasHeading() bool { return n.Anchor != "" && !strings.Contains(n.Anchor, ":") }

// Above returns the nearest ancestor of the given kind, or nil.
func (n *Node) Above(kind *Kind) *Node {
	for n = n.Parent; n != nil && n.Kind != kind; {
		n = n.Parent
	}
	return n
}
