// Package outline finds a file's main procedure, and returns it as a tree of
// steps. WithControls then adds the controls that have been read from its text.
package outline

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"btdoc/site/model"
	"btdoc/site/read/markdown"
	"btdoc/site/read/plain"

	"github.com/yuin/goldmark/ast"
)

// maxLevels is how deep steps nest below the root.
const maxLevels = 3

// Find returns the outline of a file, or nil. Steps that are not headings get an id in doc. The error is a *plain.LimitError.
func Find(doc *markdown.Doc, lines []string, examples model.Examples, path string) (*model.Tree, error) {
	p := newPage(doc, lines)
	p.file = file{fileLines: len(lines), isInCommand: slices.ContainsFunc(lines, takesArguments)}
	runs := slices.Concat(p.runs(0, len(p.blocks)), p.headingRuns(), p.informalRuns())
	sortRuns(runs)
	main := mainRun(runs)
	if main == nil {
		return nil, nil
	}
	b := builder{page: p, tree: &model.Tree{Origin: model.Inferred}}
	root := &model.Node{Kind: model.Outline, Keyword: model.Outline.Keyword, Label: model.TitleFromPath(path)}
	root.Line, root.EndLine = main.steps[0].line, main.last().endLine
	title := markdown.Title(doc.Headings, examples)
	if title.Text != "" && title.Line != main.steps[0].line {
		root.Label = title.Text
	}
	if under := main.under; under == nil {
		root.Anchor = anchor(main.steps[0].node, root.Line)
	} else {
		heading := p.blocks[under.block]
		root.Line, root.Anchor = heading.line, anchor(heading.Node, heading.line)
		if !isGeneric(under.title) && under.tag == "" {
			root.Label = under.title
		}
	}
	root.Label = tidy(root.Label)
	root.LabelMeaning = root.Label
	b.tree.Append(nil, root)
	b.add(root, main, 1)
	if b.count >= model.MaxNodes {
		reason := fmt.Sprintf("the procedure has more than %d steps", model.MaxNodes)
		return nil, &plain.LimitError{Line: root.Line, Reason: reason}
	}
	return b.tree, nil
}

// takesArguments tells a command by its text, since a file is read before it has a type.
func takesArguments(line string) bool {
	return strings.HasPrefix(line, "argument-hint:") || strings.Contains(line, "$ARGUMENTS")
}

type builder struct {
	*page
	tree  *model.Tree
	count int
}

func (b *builder) add(parent *model.Node, r *run, level int) {
	areChoices := level > 1 && r.areChoices()
	for i, s := range r.steps {
		b.count++
		if b.count >= model.MaxNodes {
			return
		}
		n := &model.Node{Kind: model.Step, Keyword: s.keyword, Label: s.label, Anchor: s.anchor}
		n.Line, n.EndLine = s.line, max(s.line, s.endLine)
		switch {
		case areChoices:
			n.Keyword, n.Choice = "Case", i+1
		case r.level == letterLevel:
			n.Keyword = "Step " + numberOf(parent) + s.keyword
		case r.word == "" && !r.isNumberedAsParts() && level > 1 && parent.Choice == 0:
			n.Keyword = "Step " + numberOf(parent) + "." + strconv.Itoa(s.number)
		}
		b.tree.Append(parent, n)
		if s.node != nil {
			n.Anchor = anchor(s.node, s.line)
			b.addInner(n, s, level+1)
		}
		n.Notes = b.notes(n, s.node != nil && (s.node.Kind() == ast.KindHeading || r.level == stepTagLevel))
		n.LabelMeaning = n.Label
	}
}

func (b *builder) addInner(n *model.Node, s step, level int) {
	if level > maxLevels {
		return
	}
	inner := b.inside(s)
	if inner == nil {
		inner = b.letteredRun(s)
	}
	if inner != nil {
		b.add(n, inner, level)
	}
}

// inside returns the numbered procedure within a step, or nil.
func (b *builder) inside(s step) *run {
	if s.node.Kind() != ast.KindListItem {
		if s.from >= s.to {
			return nil
		}
		return innerRun(b.runs(s.from, s.to), b.blocks[s.from].under)
	}
	var runs []*run
	for child := s.node.FirstChild(); child != nil; child = child.NextSibling() {
		if list, ok := child.(*ast.List); ok && list.IsOrdered() {
			end := s.endLine
			if next := list.NextSibling(); next != nil && next.Pos() >= 0 {
				end = b.doc.Line(next.Pos()) - 1
			}
			runs = append(runs, &run{steps: b.items(list, end), level: listLevel, leadIn: spaced(b.leadIn(list))})
		}
	}
	return innerRun(runs, nil)
}

// notes returns a step's own text, without its children's.
func (b *builder) notes(n *model.Node, isHeading bool) string {
	var lines []string
	from := n.Line
	for _, child := range n.Children {
		lines, from = append(lines, b.lines[from-1:max(from, child.Line)-1]...), child.EndLine+1
	}
	lines = append(lines, b.lines[from-1:max(from-1, n.EndLine)]...)
	switch {
	case len(lines) == 0:
	case isHeading:
		lines = lines[1:]
	default:
		text := strings.TrimLeft(lines[0], " \t0123456789.)")
		lines[0] = strings.Repeat(" ", len(lines[0])-len(text)) + text
	}
	return strings.TrimSpace(strings.Join(plain.Dedent(lines), "\n"))
}

// anchor returns the id of a block, and gives it one if it has none.
func anchor(n ast.Node, line int) string {
	if id, ok := n.AttributeString("id"); ok {
		return string(id.([]byte))
	}
	id := model.StepAnchorPrefix + strconv.Itoa(line)
	n.SetAttributeString("id", []byte(id))
	return id
}
