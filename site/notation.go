package site

import (
	"html/template"
	"strings"

	"btdoc/render"
	"btdoc/site/behavior"
	"btdoc/site/markdown"
)

// notationExample is shown as Markdown beside its own diagram.
const notationExample = `## Behavior

- **Try in order:** Answer the question
  - **Do in order:** Reuse an answer
    - **Check:** The FAQ covers it
    - **Do:** Quote the FAQ
  - **Ask approval before:** Bother the team
    - **Delegate:** Pass it to the maintainers`

var notationLabels = map[*behavior.Kind]string{
	behavior.Sequence: "Ship the fix", behavior.Fallback: "Find the cause", behavior.Parallel: "Run the checks",
	behavior.Retry: "Get a green build", behavior.Repeat: "The queue is empty", behavior.Guard: "The issue is open", behavior.Approval: "Delete the branch",
	behavior.Check: "The tests pass", behavior.Action: "Post the review", behavior.Ask: "Which version?", behavior.Delegate: "Review the change",
	behavior.Step: "Read the issue",
}

type kindView struct {
	Picture          template.HTML
	Keyword, Meaning string
}

func viewOf(k *behavior.Kind) kindView {
	n := &behavior.Node{ID: "1", Kind: k, Keyword: k.Spell(3), Label: notationLabels[k]}
	picture := render.Draw(&render.Diagram{Title: k.Keyword, Roots: []*render.Node{n.Drawn()}}, render.Compact, phoneWidth).Inline()
	return kindView{template.HTML(picture), k.Keyword, k.Meaning}
}

func (s *Site) renderNotation() ([]byte, error) {
	tree, err := behavior.Read(strings.Split(notationExample, "\n"), 0, false)
	if err == nil {
		err = tree.ParseText(markdown.NewParser())
	}
	if err != nil {
		return nil, err
	}
	example := &render.Diagram{Title: "An example", Roots: behavior.DrawRow(tree.Roots, (*behavior.Node).Drawn)}
	families := make([][]kindView, behavior.Composite+1)
	for _, k := range behavior.Kinds {
		families[k.Family] = append(families[k.Family], viewOf(k))
	}
	return s.renderAtHome("notation", notationURL, "Reading the diagrams", map[string]any{
		"Markdown": notationExample, "Example": template.HTML(render.Draw(example, render.Tidy, 0).Inline()), "Step": viewOf(behavior.Step),
		"Composites": families[behavior.Composite], "Decorators": families[behavior.Decorator], "Leaves": families[behavior.Leaf],
	})
}
