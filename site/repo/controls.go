package repo

import (
	"cmp"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/read/gates"
	"btdoc/site/read/outline"
	"btdoc/site/read/steps"
)

// settleControls lists a file's controls, now that other files can say whom its hand-offs go to.
// A written tree's nodes are controls as they stand. An outline gains nodes for them.
func (r *Repo) settleControls(c *candidate) {
	// In a file such as a README, "Run /setup" is no agent's order.
	isForPeople := !c.isForAgents() && !steps.AreKeptIn(c.Path)
	for _, cue := range c.Cues {
		if cue.IsImport || cue.NeedsTarget && isForPeople && !cue.FollowsFile() {
			continue
		}
		receivers := r.receivers(c, cue)
		if len(receivers) == 0 && !cue.NeedsTarget {
			control := cue.Control
			c.Controls = append(c.Controls, &control)
		}
		for _, target := range receivers {
			control := cue.Control
			control.Target = target
			c.Controls = append(c.Controls, &control)
			c.uses = append(c.uses, use{to: target.Document})
		}
	}
	r.addImportedSteps(c)
	c.addFrontMatterHandOffs()
	if c.OwnTree.IsWritten() {
		c.addWrittenControls()
	}
	slices.SortStableFunc(c.Controls, func(a, b *model.Control) int { return a.Line - b.Line })
	r.settleEffects(c)
	gates.Settle(c.Document)
	if c.OwnTree.IsInferred() {
		c.Tree = outline.Drawn(c.Document)
		for n := range c.Tree.All() {
			if n.Control != nil && n.Control.Target.Document != nil {
				c.HandOffs[n] = n.Control.Target
			}
		}
	}
}

// addFrontMatterHandOffs takes the agents that a person is offered once this one has finished.
func (c *candidate) addFrontMatterHandOffs() {
	field := c.Front.Field(handOffsKey)
	for _, handOff := range field.Items {
		name := handOff.Field("agent").Text
		if name == "" {
			continue
		}
		line := cmp.Or(handOff.Field("agent").Line, field.Line)
		label := cmp.Or(handOff.Field("label").Text, name)
		control := &model.Control{Quote: model.Quote{Text: "agent: " + name, Line: line, EndLine: line}, Kind: model.Delegate, Label: label}
		control.Receiver, control.IsInFrontMatter = name, true
		if other := c.Named[model.FieldName{Key: field.Key, Name: name}]; other != nil {
			control.Target = model.Target{Path: other.Path, Document: other}
		}
		c.Controls = append(c.Controls, control)
	}
}

const handOffsKey = "handoffs"

func (c *candidate) addWrittenControls() {
	for n := range c.Tree.All() {
		isSaidInText := n.Kind == model.Ask && c.StepFor(n) != nil
		if kind := n.Kind.ControlKind(); kind != nil && !isSaidInText {
			quote := model.Quote{Text: strings.TrimSpace(n.Keyword + ": " + n.Label), Line: n.Line, EndLine: n.Line}
			c.Controls = append(c.Controls, &model.Control{Quote: quote, Kind: kind, Label: quote.Text, Target: c.HandOffs[n], Node: n})
		}
	}
}
