package markdown

import (
	"bytes"
	"fmt"

	"btdoc/site/read/plain"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Limits on one file. goldmark is not linear on every input, so its work is
// metered from inside and abandoned when a file has used its share.
const (
	maxElements     = 250_000     // blocks, table cells and inline marks
	maxSteps        = 2_000_000   // lines, each counted once for every block around it
	maxScanned      = 400_000_000 // inline marks, each counted for the length of its block
	maxFootnotes    = 1000
	maxAddressBytes = plain.MaxBytes // of all links, since one definition can serve any number
)

// A budget is what one file has used. Passing a limit panics with an overrun.
type budget struct {
	elements, steps, scanned, footnotes, addressBytes int

	block       ast.Node // the block whose inlines are being parsed
	blockLength int
}

type overrun struct {
	offset int
	reason string
}

var budgetKey = parser.NewContextKey()

func budgetOf(pc parser.Context) *budget { return pc.Get(budgetKey).(*budget) }

func (b *budget) check(offset int) {
	switch {
	case b.elements > maxElements:
		panic(overrun{offset, fmt.Sprintf("the file has more than %d blocks, table cells and inline marks", maxElements)})
	case b.steps > maxSteps:
		panic(overrun{offset, "the file has too many lines inside nested lists or quotes"})
	case b.scanned > maxScanned:
		panic(overrun{offset, "a paragraph has too many brackets or emphasis marks for its length"})
	case b.addressBytes > maxAddressBytes:
		panic(overrun{offset, "the addresses of the links come to more than 5 MB"})
	case b.footnotes > maxFootnotes:
		panic(overrun{offset, fmt.Sprintf("the file has more than %d footnotes", maxFootnotes)})
	}
}

func offsetOf(reader text.Reader) int {
	_, position := reader.Position()
	return position.Start
}

// meteredBlocks charges for the work of a block parser.
type meteredBlocks struct{ parser.BlockParser }

func (m meteredBlocks) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	node, state := m.BlockParser.Open(parent, reader, pc)
	if node == nil {
		return node, state
	}
	b := budgetOf(pc)
	b.elements++
	if node.Kind() == kindFootnote {
		b.footnotes++
	}
	b.check(offsetOf(reader))
	if state&parser.HasChildren != 0 && depth(parent) >= plain.MaxDepth && node.Kind() != ast.KindList {
		panic(overrun{offsetOf(reader), fmt.Sprintf("lists or quotes nest more than %d levels deep", plain.MaxDepth)})
	}
	return node, state
}

func (m meteredBlocks) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	b := budgetOf(pc)
	b.steps++
	b.check(offsetOf(reader))
	return m.BlockParser.Continue(node, reader, pc)
}

func depth(n ast.Node) (levels int) {
	for ; n.Parent() != nil; n = n.Parent() {
		if n.Kind() != ast.KindList {
			levels++
		}
	}
	return levels
}

// meteredMarks sees every inline mark before the parser for it does, which may
// scan the rest of the block.
type meteredMarks struct{}

func (meteredMarks) Trigger() []byte { return []byte("[]*_~`<") }

func (meteredMarks) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	b := budgetOf(pc)
	if lines := parent.Lines(); parent != b.block {
		b.block, b.blockLength = parent, lines.At(lines.Len()-1).Stop-lines.At(0).Start
	}
	b.elements++
	b.scanned += b.blockLength
	b.check(offsetOf(reader))
	return nil
}

// meteredParagraphs charges in advance for the table or the run of link
// definitions that a paragraph may become.
type meteredParagraphs struct{}

func (meteredParagraphs) Transform(node *ast.Paragraph, reader text.Reader, pc parser.Context) {
	b, source, lines := budgetOf(pc), reader.Source(), node.Lines()
	for i := range lines.Len() {
		segment := lines.At(i)
		line := bytes.TrimSpace(source[segment.Start:segment.Stop])
		if bytes.HasPrefix(line, []byte("[")) {
			b.scanned += 16 * lines.Len()
		}
		if i > 0 && len(bytes.Trim(line, "-|: \t")) == 0 {
			b.elements += bytes.Count(line, []byte("|")) * (lines.Len() - i)
		}
		b.check(segment.Start)
	}
}
