package markdown

import (
	"bytes"
	"fmt"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"

	"github.com/yuin/goldmark/ast"
)

var (
	bareFence = phrase.Pattern("^[\\s>]*(`{3,}|~{3,})\\s*$")
	// A heading with an empty line on each side, which few comments in scripts have.
	headingLine = phrase.Pattern(`\n\n(#{2,6} +\S.*|\*\*.*\*\*:?)\n\s*\n`)
	// These may well hold headings and fences.
	proseLanguages = phrase.Set("markdown md mdx text txt plaintext prompt xml")
)

// FenceFaults reports the first fence that turns later text into code. All after it would only be its consequences.
func (d *Doc) FenceFaults() []model.Finding {
	if found := d.nestedFences(); found != nil {
		return found
	}
	blocks := appendFenced(nil, d.Root)
	var outer *ast.FencedCodeBlock // the last block that held an opening fence
	for i, block := range blocks {
		if d.isLeftOpen(block) {
			return []model.Finding{d.leftOpen(block, outer)}
		}
		inner := d.innerFence(block)
		if inner == 0 {
			continue
		}
		outer = block
		mayEndLater := i+1 < len(blocks) && blocks[i+1].Info == nil
		if !mayEndLater && d.holdsProse(block, inner) {
			message := fmt.Sprintf("this fence is not closed before the next one opens on line %d, so the text between is read as code", inner)
			return []model.Finding{model.UnclosedFence.At(d.Line(block.Pos()), message, closeFence)}
		}
	}
	return nil
}

const closeFence = "Close it where the code ends, with the same marks on a line of their own."

func appendFenced(blocks []*ast.FencedCodeBlock, parent ast.Node) []*ast.FencedCodeBlock {
	for n := parent.FirstChild(); n != nil && n.Type() == ast.TypeBlock; n = n.NextSibling() {
		if block, ok := n.(*ast.FencedCodeBlock); ok {
			blocks = append(blocks, block)
		} else {
			blocks = appendFenced(blocks, n)
		}
	}
	return blocks
}

// isLeftOpen reports whether a block holds some text and has no closing fence.
func (d *Doc) isLeftOpen(block *ast.FencedCodeBlock) bool {
	count := block.Lines().Len()
	if count == 0 {
		return false
	}
	// A list or a quote ends a block too. Its author has still closed it, if the next fence is a closing one.
	for line := range bytes.Lines(d.Source[block.Lines().At(count-1).Stop:]) {
		if bytes.Contains(line, []byte("```")) || bytes.Contains(line, []byte("~~~")) {
			return block.Parent() != d.Root && !bareFence().Match(line)
		}
	}
	return strings.TrimSpace(d.Lines(block)) != ""
}

// leftOpen words the finding. outer is an earlier block that held an opening fence, or nil.
func (d *Doc) leftOpen(block, outer *ast.FencedCodeBlock) model.Finding {
	line := d.Line(block.Pos())
	if block.Parent() != d.Root {
		return model.UnclosedFence.At(line, "this fence never closes", closeFence)
	}
	fix := closeFence
	if outer != nil && block.Info == nil {
		fix = fmt.Sprintf("The fence on line %d stands inside the one on line %d and ends it early. Give the outer block a longer fence.",
			d.innerFence(outer), d.Line(outer.Pos()))
	}
	return model.UnclosedFence.At(line, "this fence never closes, so the rest of the file is read as code", fix)
}

// holdsProse reports whether a block of a program has a heading of the file's own above one of its lines.
func (d *Doc) holdsProse(block *ast.FencedCodeBlock, line int) bool {
	language := strings.ToLower(string(block.Language(d.Source)))
	if language == "" || proseLanguages[language] {
		return false
	}
	end := block.Lines().At(line - d.Line(block.Pos()) - 1).Start
	return headingLine().Match(d.Source[block.Pos():end])
}
