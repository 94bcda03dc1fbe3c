package behavior

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"btdoc/site/finding"
	"btdoc/site/markdown"
)

// Read returns the behavior tree in a file's lines, or nil if there is none.
// The body starts after skip lines. In a registered file, one that an .adp
// names, even a list without keywords is a tree. The error is a *markdown.LimitError.
//
// CommonMark misreads lists that people type, so nesting is read here:
//
//	section = heading("Behavior") { other line } list { other line }
//	list    = item { item | notes | comment | blank }
//
// An item is the child of the nearest item above that is indented less, and
// notes belong to theirs by the same rule.
func Read(lines []string, skip int, registered bool) (*Tree, error) {
	r := reader{scanner: newScanner(lines, skip), tree: &Tree{}}
	level := r.findSection()
	if level == 0 || !r.findItem(level, true, item.isNode) {
		return nil, nil
	}
	r.tree.First = r.at + 1
	r.readList()
	if !registered && r.isOrdinary() {
		return nil, nil
	}
	if r.overLimit != nil {
		return nil, r.overLimit
	}
	if r.findItem(level, false, item.surelyKeyword) {
		r.tree.detached = r.at + 1
	} else {
		r.tree.second = r.findSecondTree(skip)
	}
	for n := range r.tree.All() {
		n.Notes = r.notes(n)
	}
	return r.tree, nil
}

type reader struct {
	scanner
	tree              *Tree
	open              []*Node // the last item, and those above it that are indented less
	count, labelBytes int
	overLimit         error
}

func (r *reader) readList() {
	var previous *Node // owns the line directly above, unless that is blank
	for ; r.at < len(r.lines) && r.overLimit == nil; r.at++ {
		column, text := markdown.Indent(r.lines[r.at])
		if text == "" {
			previous = nil
			continue
		}
		if previous != nil && r.continuesLabel(previous) {
			previous.item.moreLabel = append(previous.item.moreLabel, strings.Trim(text, spaces))
			r.labelBytes += len(text)
			r.extend(previous, r.at)
			continue
		}
		owner := r.owner(column)
		if it, ok := readItem(r.lines[r.at]); ok && it.isNode() {
			previous = r.addItem(it, owner)
			continue
		}
		end := r.at
		if strings.HasPrefix(text, "<!--") {
			if end = r.commentEnd(); owner == nil && previous == nil || endsWithComment(r.lines[end]) {
				r.addComment(owner, r.at, end)
				continue
			}
		}
		if level, _ := hashes(text); (level > 0 || isRule(text)) && (owner == nil || column < 2) {
			return
		}
		outside := -1
		if owner != nil {
			outside = owner.item.column
		} else if owner = previous; owner == nil {
			return
		}
		if it, ok := readItem(r.lines[r.at]); ok {
			text = it.label
		}
		if fence := openingFence(text); fence != "" {
			end = r.fenceEnd(fence, outside)
		}
		end = max(end, r.examples.End(r.at+1)-1)
		for i := r.at; i <= end; i++ {
			owner.noteLines = append(owner.noteLines, i+1)
		}
		r.extend(owner, end)
		previous = owner
	}
}

// continuesLabel reports whether the current line is more of n's label.
func (r *reader) continuesLabel(n *Node) bool {
	followsLabel := r.at == n.Line+len(n.item.moreLabel)
	return followsLabel && n.item.continuesLabel(r.lines[r.at-1], r.lines[r.at])
}

func endsWithComment(line string) bool {
	_, after, _ := strings.Cut(line, "-->")
	return strings.Trim(after, spaces) == ""
}

// owner returns the nearest item above that is indented less than column.
func (r *reader) owner(column int) *Node {
	for i := len(r.open) - 1; i >= 0; i-- {
		if r.open[i].item.column < column {
			return r.open[i]
		}
	}
	return nil
}

// extend makes the lines up to index end part of n and its ancestors, and moves there.
func (r *reader) extend(n *Node, end int) {
	r.at, r.tree.Last = end, end+1
	for ; n != nil; n = n.Parent {
		n.EndLine = end + 1
	}
}

func (r *reader) addItem(it item, parent *Node) *Node {
	n := &Node{Kind: it.kind, Attempts: it.attempts, Line: r.at + 1, item: &it}
	n.column = 1 + utf8.RuneCountInString(it.indent+it.marker+it.gap+it.box)
	if it.kind == nil {
		n.Kind, n.Unmarked = Action, true
	}
	n.Keyword = n.Kind.Spell(n.Attempts)
	r.tree.Append(parent, n)
	for len(r.open) > 0 && r.open[len(r.open)-1] != parent {
		r.open = r.open[:len(r.open)-1]
	}
	r.open = append(r.open, n)
	r.count, r.labelBytes = r.count+1, r.labelBytes+len(it.label)
	switch {
	case r.count > MaxNodes:
		r.overLimit = &markdown.LimitError{Line: n.Line, Reason: fmt.Sprintf("the tree has more than %d nodes", MaxNodes)}
	case len(r.open) > markdown.MaxDepth:
		r.overLimit = &markdown.LimitError{Line: n.Line, Reason: fmt.Sprintf("the tree nests more than %d levels deep", markdown.MaxDepth)}
	case r.labelBytes > MaxLabelBytes:
		r.overLimit = &markdown.LimitError{Line: n.Line, Reason: "the tree's labels come to more than 1 MB"}
	}
	r.extend(n, r.at)
	return n
}

// addComment keeps a comment with its owner, or if it is unindented with the root.
func (r *reader) addComment(owner *Node, from, to int) {
	keeper := cmp.Or(owner, r.open[0])
	keeper.Comments = append(keeper.Comments, strings.Join(markdown.Dedent(r.lines[from:to+1]), "\n"))
	r.extend(owner, to)
}

// isOrdinary reports whether the list is prose that happens to stand under "Behavior".
func (r *reader) isOrdinary() bool {
	keywords, others, treeLike := 0, 0, false
	for n := range r.tree.All() {
		if n.item.surelyKeyword() {
			keywords++
			treeLike = treeLike || n.Kind.Family != Leaf
		} else {
			others++
		}
		treeLike = treeLike || n.Parent != nil
	}
	return keywords == 0 || !treeLike && others > 0
}

func (r *reader) notes(n *Node) string {
	var lines []string
	for _, line := range n.notesLines() {
		var text string
		if line > 0 {
			text = r.lines[line-1]
		}
		if !strings.HasSuffix(text, "  ") { // which is a line break
			text = strings.TrimRight(text, spaces)
		}
		lines = append(lines, text)
	}
	return strings.TrimRight(strings.Join(markdown.Dedent(lines), "\n"), spaces+"\n")
}

// Finish parses the labels and notes of a tree from Read, and returns its
// findings. p has parsed the file's body. It then lets go of how each line was
// spelled, which is much of a large repository's memory.
func (t *Tree) Finish(p *markdown.Parser) ([]finding.Finding, error) {
	if err := t.parseText(p); err != nil {
		return nil, err
	}
	found := t.lint()
	for n := range t.All() {
		n.item, n.noteLines = nil, nil
	}
	return found, nil
}

func (t *Tree) parseText(p *markdown.Parser) (err error) {
	for n := range t.All() {
		if n.Notes == "" {
			continue
		}
		if n.NotesDoc, err = p.Blocks(withMarkdownBullets(n.Notes), n.noteLines[0]); err != nil {
			return err
		}
		lines := n.notesLines()
		for i, m := range n.NotesDoc.Mentions {
			n.NotesDoc.Mentions[i].Line = lines[m.Line-lines[0]]
		}
	}
	// Labels come second, since notes may define their links.
	for n := range t.All() {
		if n.LabelDoc, err = p.Inline(n.item.wholeLabel(), n.Line); err != nil {
			return err
		}
		n.Label = n.LabelDoc.String()
	}
	return nil
}

// withMarkdownBullets returns the lines of notes, in which "•" stands for the bullet that would make a node.
func withMarkdownBullets(notes string) []string {
	s := scanner{lines: strings.Split(notes, "\n")}
	for ; s.at < len(s.lines); s.at++ {
		if it, ok := readItem(s.lines[s.at]); ok && it.isPasted() && it.gap != "" {
			it.marker, it.gap = "-", " "
			s.lines[s.at] = it.String()
		}
		s.skipUnread()
	}
	return s.lines
}

// notesLines returns the file's line for each line of Notes. Where something lay
// between two, Notes has a blank line, for which this has 0.
func (n *Node) notesLines() (lines []int) {
	for i, line := range n.noteLines {
		if i > 0 && line > n.noteLines[i-1]+1 {
			lines = append(lines, 0)
		}
		lines = append(lines, line)
	}
	return lines
}
