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
	namedFence = phrase.Pattern("^ {0,3}(`{3,}|~{3,})\\s*[\\w+-]+\\s*$")
	// A line that is surely a step of the file's own, and no comment in a script.
	stepLine = phrase.Pattern(`(?im)^(#{2,6} +|\*\*)(\W{1,3} )?((step|phase|stage) ?\d|\d+[.)] )`)
)

// nestedFences reports each code block that holds another's opening fence, where that
// turns later steps into code. The inner block's end closes the outer, whose own end then opens a new block.
func (d *Doc) nestedFences() (found []model.Finding) {
	outerLine, innerLine := 0, 0 // of the last block that held an opening fence
	for n := d.Root.FirstChild(); n != nil; n = n.NextSibling() {
		block, ok := n.(*ast.FencedCodeBlock)
		if !ok {
			continue
		}
		if block.Info == nil && outerLine > 0 && stepLine().MatchString(d.Lines(block)) {
			message := fmt.Sprintf("the fence on line %d stands inside this one, so the steps after line %d are read as code",
				innerLine, d.Line(block.Pos()))
			found = append(found, model.NestedFence.At(outerLine, message, "Open and close the outer block with four backticks."))
			return found
		}
		if line := d.innerFence(block); line > 0 {
			outerLine, innerLine = d.Line(block.Pos()), line
		} else if block.Info == nil {
			outerLine = 0
		}
	}
	return nil
}

// innerFence returns the line of a fence within a block whose end would close that block, or 0.
func (d *Doc) innerFence(block *ast.FencedCodeBlock) int {
	if block.Lines().Len() == 0 {
		return 0
	}
	code := d.Source[block.Lines().At(0).Start:block.Lines().At(block.Lines().Len()-1).Stop]
	if !bytes.Contains(code, []byte("```")) && !bytes.Contains(code, []byte("~~~")) {
		return 0
	}
	opening := strings.TrimLeft(string(d.Source[block.Pos():block.Lines().At(0).Start]), " ")
	outer := opening[:len(opening)-len(strings.TrimLeft(opening, "`~"))]
	for i := range block.Lines().Len() {
		segment := block.Lines().At(i)
		if m := namedFence().FindSubmatch(segment.Value(d.Source)); m != nil && strings.HasPrefix(string(m[1]), outer) {
			return d.Line(segment.Start)
		}
	}
	return 0
}

// A Fence is a block of code. Line is that of its opening fence, and EndLine the last of its code.
type Fence struct {
	Line, EndLine int
	// Language is in lower case.
	Language, Code string
}

// Fences returns the fenced code in the wanted languages.
func (d *Doc) Fences(isWanted func(language string) bool) []Fence {
	if d.Root == nil {
		return nil
	}
	return d.appendFences(nil, d.Root, isWanted)
}

func (d *Doc) appendFences(fences []Fence, parent ast.Node, isWanted func(string) bool) []Fence {
	for n := parent.FirstChild(); n != nil && n.Type() == ast.TypeBlock; n = n.NextSibling() {
		block, isFence := n.(*ast.FencedCodeBlock)
		if !isFence {
			fences = d.appendFences(fences, n, isWanted)
			continue
		}
		if language := strings.ToLower(string(block.Language(d.Source))); isWanted(language) {
			line := d.Line(block.Pos())
			fences = append(fences, Fence{line, line + block.Lines().Len(), language, d.Lines(block)})
		}
	}
	return fences
}
