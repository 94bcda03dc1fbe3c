// Package markdown parses instruction files with goldmark, in a way that loses
// no text and is bounded on any input. It finds headings and mentions of other
// files, and leaves resolving and rendering them to others.
package markdown

import (
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/read/plain"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A Doc is parsed Markdown: a file's body, or a fragment such as a label.
type Doc struct {
	// Source must not be changed.
	Source []byte
	// Root is nil when Source is plain text.
	Root     ast.Node
	Headings []model.Heading
	Mentions []*model.Mention

	// text is Source, for the strings that are kept of it.
	text       string
	parser     *Parser
	mentionAt  map[ast.Node]*model.Mention
	headingAt  map[ast.Node]int // its index in Headings
	isLabel    bool             // from Inline
	firstLine  int
	lastFound  int
	fileLines  []int
	lineStarts []int // of every line but the first
}

// Line returns the line of the file that holds an offset in Source.
func (d *Doc) Line(offset int) int {
	// Readers go through a file in order, so the answer is mostly near the last.
	const near = 8
	low, high := max(0, d.lastFound-1), min(len(d.lineStarts), d.lastFound+near)
	if low >= high || d.lineStarts[low] > offset || d.lineStarts[high-1] <= offset {
		low, high = 0, len(d.lineStarts)
	}
	i, _ := slices.BinarySearch(d.lineStarts[low:high], offset+1)
	d.lastFound = low + i
	if d.fileLines != nil {
		return d.fileLines[min(d.lastFound, len(d.fileLines)-1)]
	}
	return d.firstLine + d.lastFound
}

// StandsOn gives each line of a fragment its line in the file, where they do not follow each other.
func (d *Doc) StandsOn(lines []int) {
	for _, m := range d.Mentions {
		m.Line = lines[m.Line-d.firstLine]
	}
	d.fileLines = lines
}

// HeadingAt returns what has been read of a heading's node.
func (d *Doc) HeadingAt(n ast.Node) model.Heading { return d.Headings[d.headingAt[n]] }

// Plain returns a Doc that shows text as it is.
func Plain(text string) *Doc { return &Doc{Source: util.StringToReadOnlyBytes(text), text: text} }

// A Parser parses one file: first its body, then fragments, which share the
// link definitions so far, and the file's limits.
type Parser struct {
	budget      budget
	definitions map[string]parser.Reference
	used        map[string]bool // the labels of the link definitions in use
	anchors     anchors
}

// NewParser returns a Parser for one file.
func NewParser() *Parser {
	return &Parser{definitions: map[string]parser.Reference{}, used: map[string]bool{}, anchors: newAnchors()}
}

// Blocks parses Markdown that starts at a given line of the file. Its error is a *plain.LimitError.
func (p *Parser) Blocks(source string, firstLine int) (*Doc, error) {
	return p.parse(blockParser, source, firstLine)
}

// Inline parses one line as inline Markdown alone. Its error is a *plain.LimitError.
func (p *Parser) Inline(source string, line int) (*Doc, error) {
	if !strings.ContainsAny(source, "\\`*_~[<&@/:") && !strings.Contains(source, ".md") {
		return Plain(source), nil
	}
	return p.parse(inlineParser, source, line)
}

// Uses reports whether a link in the file has used the definition, which then need not be shown.
func (d *Doc) Uses(definition *ast.LinkReferenceDefinition) bool {
	return d.parser.used[util.ToLinkReference(definition.Label)]
}

// Anchors returns the places that links can lead to, in what has been parsed so far.
func (p *Parser) Anchors() model.Anchors { return p.anchors.ids }

func (p *Parser) parse(with parser.Parser, source string, firstLine int) (d *Doc, err error) {
	if source != "" && !strings.HasSuffix(source, "\n") {
		source += "\n"
	}
	d = Plain(plain.WithPlainMarkers(source))
	d.isLabel, d.firstLine = with == inlineParser, firstLine
	d.parser, d.mentionAt, d.headingAt = p, map[ast.Node]*model.Mention{}, map[ast.Node]int{}
	d.lineStarts = make([]int, 0, strings.Count(d.text, "\n"))
	end := 0
	for line := range strings.Lines(d.text) {
		end += len(line)
		d.lineStarts = append(d.lineStarts, end)
	}
	pc := parser.NewContext()
	pc.Set(budgetKey, &p.budget)
	defer func() {
		p.budget.block = nil
		switch stop := recover().(type) {
		case nil:
		case overrun:
			d, err = nil, &plain.LimitError{Line: d.Line(stop.offset), Reason: stop.reason}
		default:
			panic(stop)
		}
	}()
	d.Root = with.Parse(text.NewReader(d.Source), parser.WithContext(fileContext{pc, p}))
	p.refine(d, d.Root, 0)
	slices.SortStableFunc(d.Mentions, func(a, b *model.Mention) int { return a.Line - b.Line }) // goldmark gathers footnotes in one place
	return d, nil
}

// A fileContext keeps link definitions for the whole file.
type fileContext struct {
	parser.Context
	file *Parser
}

func (c fileContext) AddReference(definition parser.Reference) {
	if label := util.ToLinkReference(definition.Label()); c.file.definitions[label] == nil {
		c.file.definitions[label] = definition
	}
}

func (c fileContext) Reference(label string) (parser.Reference, bool) {
	definition, ok := c.file.definitions[label]
	if ok {
		c.file.used[label] = true
	}
	return definition, ok
}

func inOrder[T any](values ...T) (ranked []util.PrioritizedValue) {
	for i, v := range values {
		ranked = append(ranked, util.Prioritized(v, i))
	}
	return ranked
}

func newParser(blocks []parser.BlockParser, transformers ...parser.ParagraphTransformer) parser.Parser {
	for i, b := range blocks {
		blocks[i] = meteredBlocks{b}
	}
	return parser.NewParser(
		parser.WithBlockParsers(inOrder(blocks...)...),
		parser.WithParagraphTransformers(inOrder(transformers...)...),
		parser.WithInlineParsers(inOrder[parser.InlineParser](
			meteredMarks{}, extension.NewTaskCheckBoxParser(), parser.NewCodeSpanParser(), extension.NewFootnoteParser(),
			codeLikeParser{}, parser.NewLinkParser(), parser.NewAutoLinkParser(), parser.NewRawHTMLParser(), markParser{},
		)...),
	)
}

// goldmark's HTML blocks are left out, so that Markdown between tags is still
// parsed. So is its footnote transformer, which drops notes that nothing cites.
var (
	blockParser = newParser([]parser.BlockParser{
		parser.NewSetextHeadingParser(), parser.NewThematicBreakParser(), parser.NewListParser(), parser.NewListItemParser(),
		parser.NewCodeBlockParser(), parser.NewATXHeadingParser(), quickFences{parser.NewFencedCodeBlockParser()},
		parser.NewBlockquoteParser(), commentParser{parser.NewHTMLBlockParser()}, tagLineParser{},
		extension.NewFootnoteBlockParser(), parser.NewParagraphParser(),
	}, meteredParagraphs{}, linkDefinitions{}, wholeTables{extension.NewTableParagraphTransformer()})

	inlineParser = newParser([]parser.BlockParser{parser.NewParagraphParser()})
)
