package site

import (
	"bytes"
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
	Picture          *render.Drawing
	Keyword, Meaning string
}

func viewOf(k *behavior.Kind) kindView {
	n := &behavior.Node{ID: "1", Kind: k, Keyword: k.Spell(3), Label: notationLabels[k]}
	picture := render.Draw(&render.Diagram{Title: k.Keyword, Roots: []*render.Node{n.Drawn()}}, render.Compact, phoneWidth)
	return kindView{picture, k.Keyword, k.Meaning}
}

func (s *Site) renderNotation(out *bytes.Buffer) error {
	tree, err := behavior.Read(strings.Split(notationExample, "\n"), 0, false)
	if err == nil {
		_, err = tree.Finish(markdown.NewParser())
	}
	if err != nil {
		return err
	}
	example := &render.Diagram{Title: "An example", Roots: behavior.DrawRow(tree.Roots, (*behavior.Node).Drawn)}
	type family struct {
		Heading, Text string
		Kinds         []kindView
	}
	families := []family{
		{Heading: "Squircles order their children"}, {Heading: "Hexagons control one child"}, {Heading: "Leaves do the work"},
		{"Outlines", "A file without a behavior tree is drawn from its numbered procedure, if it has one. " +
			"A step that refers to another instruction file is a diode.", []kindView{viewOf(behavior.Step)}},
	}
	for _, k := range behavior.Kinds {
		own := &families[behavior.Composite-k.Family]
		own.Kinds = append(own.Kinds, viewOf(k))
	}
	return s.renderAtHome(out, "notation", notationURL, "Reading the diagrams", map[string]any{
		"Markdown": notationExample, "Example": render.Draw(example, render.Tidy, 0), "Families": families,
	})
}
