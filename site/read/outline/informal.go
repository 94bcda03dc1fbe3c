package outline

import (
	"strconv"

	"btdoc/site/phrase"

	"github.com/yuin/goldmark/ast"
)

// informalRuns returns the steps that are no numbered list to Markdown: bullets, or numbered
// lines in a fence. They count only where they open a section such as "Workflow".
func (p *page) informalRuns() (all []*run) {
	const mostBlocksAbove = 2
	for i, b := range p.blocks {
		opensSection := b.under != nil && b.under.tag == "" && i-b.under.block <= mostBlocksAbove
		if !opensSection || !mayHoldSteps(b.Node) || !plainWords.in(b.under.words()) {
			continue
		}
		r := &run{level: listLevel, under: b.under, file: p.file, isInformal: true}
		switch n := b.Node.(type) {
		case *ast.List:
			if !n.IsOrdered() {
				r.steps = p.anyItems(n, 1, p.lineBefore(i+1))
			}
		case *ast.FencedCodeBlock:
			r.steps = p.fencedSteps(n, p.blocks[b.under.block])
		}
		if len(r.steps) > 0 {
			all = append(all, r)
		}
	}
	return all
}

func mayHoldSteps(n ast.Node) bool {
	return n.Kind() == ast.KindList || n.Kind() == ast.KindFencedCodeBlock
}

var numberedLine = phrase.Pattern(`^(\d{1,3})[.)] +(\S.*)`)

// fencedSteps returns the numbered lines of a fence of plain text. They lead to the heading above it.
func (p *page) fencedSteps(fence *ast.FencedCodeBlock, heading block) (steps []step) {
	if language := string(fence.Language(p.doc.Source)); language != "" && language != "text" {
		return nil
	}
	for i := range fence.Lines().Len() {
		segment := fence.Lines().At(i)
		line := p.doc.Line(segment.Start)
		m := numberedLine().FindStringSubmatch(phrase.OneLine(string(segment.Value(p.doc.Source))))
		if m != nil && m[1] == strconv.Itoa(len(steps)+1) {
			s := step{number: len(steps) + 1, keyword: numberedKeyword(len(steps) + 1), label: tidy(m[2]), line: line}
			s.anchor = p.anchor(heading.Node, heading.line)
			steps = append(steps, s)
		}
		if len(steps) > 0 {
			steps[len(steps)-1].endLine = line
		}
	}
	return steps
}
