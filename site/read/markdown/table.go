package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// wholeTables keeps the cells that a table's header has no column for, which
// GitHub drops and an agent reads. They join the row's last cell.
type wholeTables struct{ parser.ParagraphTransformer }

func (t wholeTables) Transform(node *ast.Paragraph, reader text.Reader, pc parser.Context) {
	if node.Lines().Len() < 2 {
		return
	}
	parent, next := node.Parent(), node.NextSibling()
	t.ParagraphTransformer.Transform(node, reader, pc)
	made := parent.LastChild()
	if next != nil {
		made = next.PreviousSibling()
	}
	table, ok := made.(*east.Table)
	if !ok {
		return
	}
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		if lines := row.LastChild().Lines(); lines.Len() > 0 {
			last := lines.At(0)
			rest, _, _ := bytes.Cut(reader.Source()[last.Stop:], []byte("\n"))
			lines.Set(0, last.WithStop(last.Stop+len(bytes.TrimRight(rest, "| \t"))))
		}
	}
}
