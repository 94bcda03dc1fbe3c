package pages

import (
	"math"

	"btdoc/site/model"
	"btdoc/site/pages/prose"
	"btdoc/site/read"
)

// rendered is a file's Markdown as HTML, which takes a tenth of the memory of its syntax tree.
type rendered struct {
	body *prose.Body
	// labels and notes are a written tree's. A label that is plain text has no entry.
	labels map[*model.Node]prose.HTML
	notes  map[*model.Node]*prose.Body
}

// Render is the read.Renderer that a scan needs for its documents to get pages.
func Render(syntax *read.Syntax) any {
	if syntax.Tree == nil {
		return &rendered{body: prose.Blocks(syntax.Body, math.MaxInt)}
	}
	r := &rendered{
		body:   prose.Blocks(syntax.Body, syntax.Tree.First),
		labels: map[*model.Node]prose.HTML{},
		notes:  map[*model.Node]*prose.Body{},
	}
	for n, label := range syntax.Labels {
		if label.Root != nil {
			r.labels[n] = prose.Inline(label)
		}
	}
	for n, notes := range syntax.Notes {
		r.notes[n] = prose.Blocks(notes, math.MaxInt)
	}
	return r
}
