// Package behavior reads the notation: a behavior tree written as a Markdown list, its findings
// and its .adp file. It also splices edits into the list, whose grammar only it knows.
package behavior

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"btdoc/site/model"
	"btdoc/site/read/markdown"
	"btdoc/site/read/plain"
)

// maxLabelBytes bounds a tree's labels together, since they are drawn whole.
const maxLabelBytes = 1_000_000

// A List is a written tree, with how each of its lines is spelled.
type List struct {
	*model.Tree
	items map[*model.Node]*item

	headingLine int
	detached    int // the line of the first keyword item that is cut off, or 0
	second      int // the line of the first keyword item of another tree, or 0
}

// Read returns the behavior tree in a file's lines, or nil if there is none.
// The body starts after skip lines. In a file that an .adp names, even a list without
// keywords is a tree. Labels and notes are left for ParseText. The error is a *plain.LimitError.
//
// CommonMark misreads lists that people type, so nesting is read here:
//
//	section = heading("Behavior") { other line } list { other line }
//	list    = item { item | notes | comment | blank }
//
// An item is the child of the nearest item above that is indented less, and
// notes belong to theirs by the same rule.
func Read(lines []string, skip int, hasADP bool) (*List, error) {
	if !slices.ContainsFunc(lines[skip:], namesSection) {
		return nil, nil // which spares most files a careful reading
	}
	list := &List{Tree: &model.Tree{Origin: model.Written}, items: map[*model.Node]*item{}}
	r := reader{scanner: newScanner(lines, skip), List: list}
	level := r.findSection()
	r.headingLine = r.at
	if level == 0 || !r.findItem(level, true, item.isNode) {
		return nil, nil
	}
	r.First = r.at + 1
	r.readList()
	if !hasADP && r.isOrdinary() {
		return nil, nil
	}
	if r.overLimit != nil {
		return nil, r.overLimit
	}
	if r.findItem(level, false, item.surelyKeyword) {
		r.detached = r.at + 1
	} else {
		r.second = r.findSecondTree(skip)
	}
	for n := range r.All() {
		n.Notes = r.notes(n)
	}
	return list, nil
}

type reader struct {
	scanner
	*List
	open              []*model.Node // the last item, and those above it that are indented less
	count, labelBytes int
	overLimit         error
}

func (r *reader) readList() {
	var previous *model.Node // owns the line directly above, unless that is blank
	for ; r.at < len(r.lines) && r.overLimit == nil; r.at++ {
		column, text := plain.Indent(r.lines[r.at])
		if text == "" {
			previous = nil
			continue
		}
		if previous != nil && r.continuesLabel(previous) {
			r.items[previous].moreLabel = append(r.items[previous].moreLabel, strings.Trim(text, spaces))
			r.labelBytes += len(text)
			r.extend(previous, r.at)
			continue
		}
		owner := r.owner(column)
		if it, ok := readItem(r.lines[r.at]); ok && it.isNode() {
			previous = r.addItem(it, owner)
			continue
		}
		if r.takeComment(text, owner, previous) {
			continue
		}
		if endsList(column, text, owner) {
			return
		}
		outside := noColumn
		if owner != nil {
			outside = r.items[owner].column
		} else {
			owner = previous // an unindented line continues the one directly above
		}
		if owner == nil {
			return
		}
		r.addNotes(owner, text, outside)
		previous = owner
	}
}

// endsList reports whether a line is a heading or a rule that is no part of an item's notes.
func endsList(column int, text string, owner *model.Node) bool {
	const leastNotesIndent = len("- ")
	level, _ := hashes(text)
	isWithinItem := owner != nil && column >= leastNotesIndent
	return (level > 0 || isRule(text)) && !isWithinItem
}

// addNotes adds the current line to n's notes, with the rest of any code block or example that it opens.
func (r *reader) addNotes(n *model.Node, text string, outside int) {
	end := r.at
	if strings.HasPrefix(text, "<!--") {
		end = r.commentEnd()
	}
	if it, ok := readItem(r.lines[r.at]); ok {
		text = it.label
	}
	if fence := openingFence(text); fence != "" {
		end = r.fenceEnd(fence, outside)
	}
	end = max(end, r.examples.End(r.at+1)-1)
	for i := r.at; i <= end; i++ {
		r.items[n].noteLines = append(r.items[n].noteLines, i+1)
	}
	r.extend(n, end)
}

// continuesLabel reports whether the current line is more of n's label.
func (r *reader) continuesLabel(n *model.Node) bool {
	followsLabel := r.at == n.Line+len(r.items[n].moreLabel)
	return followsLabel && r.items[n].continuesLabel(r.lines[r.at-1], r.lines[r.at])
}

func endsWithComment(line string) bool {
	_, after, _ := strings.Cut(line, "-->")
	return strings.Trim(after, spaces) == ""
}

// owner returns the nearest item above that is indented less than column.
func (r *reader) owner(column int) *model.Node {
	for i := len(r.open) - 1; i >= 0; i-- {
		if r.items[r.open[i]].column < column {
			return r.open[i]
		}
	}
	return nil
}

// extend makes the lines up to index end part of n and its ancestors, and moves there.
func (r *reader) extend(n *model.Node, end int) {
	r.at = end
	r.Last = end + 1
	for ; n != nil; n = n.Parent {
		n.EndLine = end + 1
	}
}

func (r *reader) addItem(it item, parent *model.Node) *model.Node {
	n := &model.Node{Kind: it.kind, Attempts: it.attempts, Line: r.at + 1}
	r.items[n] = &it
	n.Column = 1 + utf8.RuneCountInString(it.indent+it.marker+it.gap+it.box)
	if it.kind == nil {
		n.Kind = model.Action
		n.Unmarked = true
	}
	n.Keyword = n.Kind.Spell(n.Attempts)
	r.Append(parent, n)
	for len(r.open) > 0 && r.open[len(r.open)-1] != parent {
		r.open = r.open[:len(r.open)-1]
	}
	r.open = append(r.open, n)
	r.count++
	r.labelBytes += len(it.label)
	if reason := r.passedLimit(); reason != "" {
		r.overLimit = &plain.LimitError{Line: n.Line, Reason: reason}
	}
	r.extend(n, r.at)
	return n
}

// passedLimit says which limit the tree has passed so far, or returns "".
func (r *reader) passedLimit() string {
	switch {
	case r.count > model.MaxNodes:
		return fmt.Sprintf("the tree has more than %d nodes", model.MaxNodes)
	case len(r.open) > plain.MaxDepth:
		return fmt.Sprintf("the tree nests more than %d levels deep", plain.MaxDepth)
	case r.labelBytes > maxLabelBytes:
		return "the tree's labels come to more than 1 MB"
	}
	return ""
}

// takeComment keeps the HTML comment that text opens with its owner, or if it is unindented with the root.
// It returns false if there is no comment, or if words follow it that make it part of an item's notes.
func (r *reader) takeComment(text string, owner, previous *model.Node) bool {
	if !strings.HasPrefix(text, "<!--") {
		return false
	}
	end := r.commentEnd()
	mayBeNotes := owner != nil || previous != nil
	if mayBeNotes && !endsWithComment(r.lines[end]) {
		return false
	}
	keeper := cmp.Or(owner, r.open[0])
	keeper.Comments = append(keeper.Comments, strings.Join(plain.Dedent(r.lines[r.at:end+1]), "\n"))
	r.extend(owner, end)
	return true
}

// isOrdinary reports whether the list is prose that happens to stand under "Behavior".
func (r *reader) isOrdinary() bool {
	var hasKeywords, hasOthers, isTreeLike bool
	for n := range r.All() {
		if r.items[n].surelyKeyword() {
			hasKeywords = true
			isTreeLike = isTreeLike || n.Kind.Family != model.Leaf
		} else {
			hasOthers = true
		}
		isTreeLike = isTreeLike || n.Parent != nil
	}
	return !hasKeywords || !isTreeLike && hasOthers
}

func (r *reader) notes(n *model.Node) string {
	var lines []string
	for _, line := range r.items[n].linesOfNotes() {
		var text string
		if line > 0 {
			text = r.lines[line-1]
		}
		if !strings.HasSuffix(text, "  ") { // which is a line break
			text = strings.TrimRight(text, spaces)
		}
		lines = append(lines, text)
	}
	return strings.TrimRight(strings.Join(plain.Dedent(lines), "\n"), spaces+"\n")
}

// ParseText parses each node's label and notes, with the parser that has parsed the file's body.
// It returns them for rendering, and leaves their plain text and mentions in the nodes.
func (l *List) ParseText(p *markdown.Parser) (labels, notes map[*model.Node]*markdown.Doc, err error) {
	labels, notes = map[*model.Node]*markdown.Doc{}, map[*model.Node]*markdown.Doc{}
	for n := range l.All() {
		if n.Notes == "" {
			continue
		}
		lines := l.items[n].linesOfNotes()
		doc, err := p.Blocks(plain.JoinLines(withMarkdownBullets(n.Notes)), lines[0])
		if err != nil {
			return nil, nil, err
		}
		doc.StandsOn(lines)
		notes[n] = doc
		n.NotesText = doc.String()
		n.NotesMeaning = doc.Meaning()
		n.NotesMentions = doc.Mentions
	}
	// Labels come second, since notes may define their links.
	for n := range l.All() {
		n.LabelSource = l.items[n].wholeLabel()
		doc, err := p.Inline(n.LabelSource, n.Line)
		if err != nil {
			return nil, nil, err
		}
		labels[n] = doc
		n.Label = doc.String()
		n.LabelMeaning = doc.Meaning()
		n.LabelMentions = doc.Mentions
	}
	return labels, notes, nil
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

// linesOfNotes returns the file's line for each line of Notes. Where something lay
// between two, Notes has a blank line, for which this has 0.
func (it *item) linesOfNotes() (lines []int) {
	for i, line := range it.noteLines {
		if i > 0 && line > it.noteLines[i-1]+1 {
			lines = append(lines, 0)
		}
		lines = append(lines, line)
	}
	return lines
}
