package diagram

import (
	"cmp"
	"strconv"

	"btdoc/render"
	"btdoc/site/model"
	"btdoc/site/phrase"
)

// hookActions has the keyword of each type of hook, and the kind whose look it takes.
var hookActions = map[string]struct {
	keyword string
	kind    *model.Kind
}{
	"command": {"Runs", model.Action},
	"http":    {"Calls", model.Action},
	"prompt":  {"Asks a model", model.Delegate},
	"agent":   {"Asks an agent", model.Delegate},
}

// ofHooks draws each event, what narrows it, and what then runs.
func ofHooks(d *model.Document) *render.Diagram {
	const longestAction = 160
	root := &render.Node{ID: "1"}
	dress(root, model.Parallel, "Hooks", d.Path)
	branches := map[[2]string]*render.Node{}
	add := func(parent *render.Node, kind *model.Kind, keyword, label string) *render.Node {
		n := &render.Node{ID: parent.ID + "." + strconv.Itoa(len(parent.Children)+1), AlwaysStacks: true}
		dress(n, kind, keyword, phrase.Shorten(phrase.OneLine(label), longestAction))
		parent.Children = append(parent.Children, n)
		return n
	}
	for _, hook := range d.Settings.Hooks[:min(len(d.Settings.Hooks), model.MaxNodes/3)] {
		event, matcher := [2]string{hook.Event, ""}, [2]string{hook.Event, hook.Matcher}
		if branches[event] == nil {
			branches[event] = add(root, model.Guard, "On the event", hook.Event)
		}
		if branches[matcher] == nil {
			branches[matcher] = add(branches[event], model.Check, "If it matches", hook.Matcher)
		}
		action := hookActions[hook.Type]
		add(branches[matcher], cmp.Or(action.kind, model.Action), cmp.Or(action.keyword, "Runs"), cmp.Or(hook.Action, hook.Type))
	}
	return &render.Diagram{Title: "Hooks in " + d.Path, Roots: []*render.Node{root}}
}

func dress(n *render.Node, kind *model.Kind, keyword, label string) {
	look := Looks[kind]
	n.Kind, n.Shape, n.Role, n.Glyph, n.Keyword, n.Label = "hook", look.Shape, look.Role, look.Glyph, keyword, label
}
