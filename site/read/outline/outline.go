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
// Every node's children lie in order within its lines.
func Find(doc *markdown.Doc, content *model.Content, path string) (*model.Tree, error) {
	p := newPage(doc, content.Lines)
	p.file = file{fileLines: len(content.Lines), isInCommand: takesArguments(content.Text)}
	runs := slices.Concat(p.runs(0, len(p.blocks)), p.headingRuns(), p.informalRuns())
	sortRuns(runs)
	main := p.wholeProcedure(runs)
	if main == nil {
		return nil, nil
	}
	root := p.rootOf(main, markdown.Title(doc.Headings, content.Examples), path)
	b := builder{page: p, tree: &model.Tree{Origin: model.Inferred}}
	b.tree.Append(nil, root)
	b.add(root, main, 1)
	if b.count >= model.MaxNodes {
		reason := fmt.Sprintf("the procedure has more than %d steps", model.MaxNodes)
		return nil, &plain.LimitError{Line: root.Line, Reason: reason}
	}
	root.EndLine = root.Children[len(root.Children)-1].EndLine
	b.tree.IsFragment = main.isPart || main.sectionSays(loopWords)
	b.tree.IsPart = main.isPart || p.isSmallPart(root)
	return b.tree, nil
}

// rootOf names the outline after the heading above its steps, or else after the file.
func (p *page) rootOf(main *run, title model.Heading, path string) *model.Node {
	first := main.steps[0]
	root := &model.Node{Kind: model.Outline, Keyword: model.Outline.Keyword, Label: model.TitleFromPath(path)}
	root.Line, root.EndLine = first.line, main.last().endLine
	if title.Text != "" && title.Line != first.line {
		root.Label = title.Text
	}
	if under := main.under; under == nil {
		root.Anchor = p.anchorOf(first)
	} else {
		heading := p.blocks[under.block]
		root.Line, root.Anchor = heading.line, p.anchor(heading.Node, heading.line)
		if !isGeneric(under.title) && under.tag == "" {
			root.Label = under.title
		}
	}
	root.Label = tidy(root.Label)
	root.LabelMeaning = root.Label
	return root
}

// takesArguments tells a command by its text, since a file is read before it has a type.
func takesArguments(text string) bool {
	const key = "argument-hint:"
	return strings.HasPrefix(text, key) || strings.Contains(text, "\n"+key) || strings.Contains(text, "$ARGUMENTS")
}

type builder struct {
	*page
	tree  *model.Tree
	count int
}

func (b *builder) add(parent *model.Node, r *run, level int) {
	areChoices := r.areModes || level > 1 && r.areChoices()
	for _, s := range b.withHeadingsBetween(r) {
		b.count++
		if b.count >= model.MaxNodes {
			return
		}
		n := &model.Node{Kind: model.Step, Keyword: s.keyword, Label: s.label, LabelMeaning: s.label, Anchor: b.anchorOf(s)}
		n.Line, n.EndLine = s.line, max(s.line, min(s.endLine, parent.EndLine))
		switch {
		case areChoices:
			n.Keyword, n.IsMode = caseKeyword, true
		case s.isBetween:
		case r.level == letterLevel:
			n.Keyword = stepKeyword + " " + ownNumber(parent) + s.keyword
		case r.word == "" && !r.isNumberedAsParts() && level > 1 && ownNumber(parent) != "":
			n.Keyword = stepKeyword + " " + ownNumber(parent) + "." + strconv.Itoa(s.number)
		}
		n.Name = nameOf(n.Keyword)
		b.tree.Append(parent, n)
		if inner := b.innerOf(s, level+1); inner != nil {
			b.add(n, inner, level+1)
		}
		n.Notes = b.notes(n, s.node != nil && (s.node.Kind() == ast.KindHeading || r.level == stepTagLevel))
	}
}

// ownNumber returns the number that a step's children continue, or "" if it has none.
func ownNumber(step *model.Node) string {
	if gateWords.in(spaced(step.Keyword)) || slices.Contains([]string{caseKeyword, betweenKeyword, partKeyword}, step.Keyword) {
		return ""
	}
	return step.Keyword[strings.LastIndexByte(step.Keyword, ' ')+1:]
}

func nameOf(keyword string) model.StepName {
	noun, number, _ := strings.Cut(strings.ToLower(keyword), " ")
	return model.StepName{Noun: noun, Number: number}
}

// innerOf returns the procedure within a step, or nil.
func (b *builder) innerOf(s step, level int) *run {
	switch {
	case level > maxLevels:
		return nil
	case s.inner != nil || s.node == nil:
		return s.inner
	}
	if actions := b.actionRun(s); actions != nil {
		return actions
	}
	if numbered := b.inside(s); numbered != nil {
		return numbered
	}
	return b.letteredRun(s)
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

// anchorOf returns the id of a step's place in the text.
func (p *page) anchorOf(s step) string {
	switch {
	case s.anchor != "":
		return s.anchor
	case s.node == nil:
		return p.anchor(s.holder, s.line)
	}
	return p.anchor(s.node, s.line)
}

// anchor returns the id of a block, and gives it one if it has none.
func (p *page) anchor(n ast.Node, line int) string {
	if n.Kind() == ast.KindHeading {
		return p.doc.HeadingAt(n).Anchor
	}
	if id, ok := n.AttributeString("id"); ok {
		return string(id.([]byte))
	}
	id := model.StepAnchorPrefix + strconv.Itoa(line)
	n.SetAttributeString("id", []byte(id))
	return id
}
