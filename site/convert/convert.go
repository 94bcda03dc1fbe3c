// Package convert turns an outline into a behavior tree that means the same. It goes by what has been read, leaves what is
// not certain as text, and reads its result back. A refusal is a good result, and a wrong tree is not.
package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/behavior"
	"btdoc/site/read/markdown"
	"btdoc/site/read/steps"
)

// A File is what is to be converted.
type File struct {
	*model.Document
	Raw []byte
	// Lines are as they are written, so that what moves keeps its secrets. The document's own are masked.
	Lines []string
	// Reread returns the document as it would be with other content.
	Reread func(content []byte) *model.Document
}

// An attempt is one way of converting a file. done says what its tree is made of, as the end of a sentence.
type attempt struct {
	behavior.Insertion
	done string
}

// Convert returns the file's content with a tree, and what that is made of. Its error is a model.Refusal.
func (f *File) Convert() (content []byte, done string, err error) {
	if !f.OwnTree.IsInferred() {
		end := behavior.Insertion{Root: BareRoot(f.name()), From: len(f.Lines), To: len(f.Lines), Level: 2}
		content, err = behavior.Start(f.Raw, f.ADP != "", end)
		return content, "which only points to its text, since btdoc found no procedure in it", err
	}
	if err := f.checkIsOneProcedure(); err != nil {
		return nil, "", err
	}
	var firstErr error
	for _, a := range f.attempts() {
		content, err = behavior.Start(f.Raw, f.ADP != "", a.Insertion)
		if err == nil {
			err = f.prove(content)
		}
		if err == nil {
			return content, a.done, nil
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return nil, "", firstErr
}

// attempts puts the tree that says most first.
func (f *File) attempts() (all []attempt) {
	if f.isOneList() {
		const moved = "into which its steps have moved"
		all = []attempt{{f.moveSteps(true), moved}, {f.moveSteps(false), moved}}
	}
	return append(all, attempt{f.linkSteps(), "which stands for its steps and leaves them where they are"})
}

// name is what a new tree's root is called. A context file's title is its path, so its heading says more.
func (f *File) name() string {
	if f.Type != model.Context {
		return f.Title
	}
	return cmp.Or(markdown.Title(f.Headings(), f.Examples).Text, model.TitleFromPath(f.Path))
}

// BareRoot is a tree that contradicts nothing in its file.
func BareRoot(title string) *behavior.Draft {
	only := &behavior.Draft{Kind: model.Action, Label: "Follow the instructions in this file"}
	return &behavior.Draft{Kind: model.Sequence, Label: markdown.Escape(title), Children: []*behavior.Draft{only}}
}

func refuse(line int, why string) error {
	const advice = "so the file was left as it is. Your own agent can rewrite it, with the skill that btdoc new --skill prints"
	return model.Refusal(fmt.Sprintf("line %d: %s, %s", line, why, advice))
}

func (f *File) steps() []*model.Node { return f.OwnTree.Roots[0].Children }

func linesOf(step *model.Node) model.LineRange {
	return model.LineRange{First: step.Line, Last: step.EndLine}
}

// checkIsOneProcedure refuses steps that "Do in order" would misstate.
func (f *File) checkIsOneProcedure() error {
	first := f.steps()[0]
	const subsection = 3
	isCorner := f.OwnTree.IsPart && f.HeadingAbove(first.Line-1).Level >= subsection
	if f.OwnTree.IsFragment || isCorner {
		return refuse(first.Line, "these steps are only a part of the procedure, or one of several")
	}
	for _, choice := range f.Choices {
		if lines := choice.Lines(); lines.First < first.Line && lines.Holds(first.Line) {
			return refuse(first.Line, "these steps are only one of several alternatives")
		}
	}
	if at := slices.IndexFunc(f.steps(), f.isAlternative); at >= 0 {
		return refuse(f.steps()[at].Line, "this step is one of several alternatives")
	}
	if lines := f.ownOccasions(); 2*len(lines) > len(f.steps()) {
		return refuse(lines[0], "most of these steps say when they apply, and need not follow each other")
	}
	leadIn := f.leadIn()
	if steps.AreAlternatives(leadIn.Text) {
		return refuse(leadIn.Line, "this says to take only some of the steps")
	}
	if steps.AreRepeated(leadIn.Text) {
		return refuse(leadIn.Line, "these steps are the body of a loop")
	}
	return nil
}

func (f *File) isAlternative(step *model.Node) bool {
	startsHere := func(arm *model.Arm) bool { return arm.First == step.Line }
	isArm := slices.ContainsFunc(f.Choices, func(c *model.Choice) bool { return slices.ContainsFunc(c.Arms, startsHere) })
	return step.IsMode || isArm && !steps.HasCondition(step.Label)
}

// ownOccasions returns the line on which a step says when it applies, for each step under a heading that does.
func (f *File) ownOccasions() (lines []int) {
	namesOccasion := func(b model.Block) bool { return steps.NamesOccasion(b.Text) }
	startsStep := map[int]bool{}
	for _, step := range f.steps() {
		startsStep[step.Line] = true
	}
	for _, section := range f.Sections {
		if !startsStep[section.Line] {
			continue
		}
		if at := slices.IndexFunc(section.Blocks, namesOccasion); at >= 0 {
			lines = append(lines, section.Blocks[at].Line)
		}
	}
	return lines
}

// leadIn returns the last block between the first step and the heading above it, or the zero Block.
func (f *File) leadIn() (above model.Block) {
	first := f.steps()[0].Line
	heading := f.HeadingAbove(first - 1)
	for _, section := range f.Sections {
		for _, block := range section.Blocks {
			if block.Line < first && section.Line == heading.Line {
				above = block
			}
		}
	}
	return above
}

// root is labelled with the condition that leads in to the steps, if there is one.
func (f *File) root(children []*behavior.Draft) *behavior.Draft {
	label := escaped(cmp.Or(f.OwnTree.Roots[0].Label, f.name()))
	if f.hasConditionAbove() {
		label = withoutBoldLead(strings.TrimSpace(f.Lines[f.leadIn().Line-1]))
	}
	return &behavior.Draft{Kind: model.Sequence, Label: label, Children: children}
}

func (f *File) hasConditionAbove() bool {
	above := f.leadIn()
	isOneLine := above.Kind == model.Paragraph && above.Line == above.EndLine
	return isOneLine && strings.HasSuffix(above.Text, ":") && steps.HasCondition(above.Text)
}

func escaped(text string) string { return markdown.Escape(phrase.WithoutStop(text)) }
