package repo

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/read/steps"
)

// This file says whom a cue hands work to.

// receivers returns the other files that a cue hands work to: skills, agents and commands, and files of steps.
func (r *Repo) receivers(c *candidate, cue *model.Cue) (targets []model.Target) {
	add := func(target model.Target, mayBeSteps bool) {
		d := target.Document
		if d == nil || d == c.Document || slices.ContainsFunc(targets, func(other model.Target) bool { return other.Document == d }) {
			return
		}
		if d.Type.CanBeCalled() || mayBeSteps && r.mayHoldSteps(c, d) {
			targets = append(targets, target)
		}
	}
	for _, m := range cue.Mentions {
		add(c.Targets[m], m.Use == model.ToFollow)
	}
	for _, name := range cue.Names {
		if steps := r.stepsNamed(c, name); steps.Document != nil {
			add(steps, true)
		} else if name.Type == model.Command && !c.isForAgents() {
			continue // in a file of steps, "run /setup" is mostly what to tell a person
		} else if d := r.receiverNamed(c.Document, name); d != nil {
			add(model.Target{Path: d.Path, Document: d}, false)
		}
	}
	return targets
}

// isForAgents reports whether a tool or a skill has an agent read the file.
func (c *candidate) isForAgents() bool { return c.Type.IsInstruction() || c.Skill != "" }

// mayHoldSteps is false for a file of rules, which a skill that "follows" it only keeps to.
func (r *Repo) mayHoldSteps(c *candidate, d *model.Document) bool {
	holdsRules := d.Type == model.Context || d.Type == model.Rule
	return !d.IsConfig && (!holdsRules || c.Type == model.Context)
}

// stepsNamed returns the file that a key of the front matter names, or the import that a sentence calls a workflow.
func (r *Repo) stepsNamed(c *candidate, name model.Name) model.Target {
	switch name.Type {
	case model.Reference:
		written := c.Front.Field(name.Text).Text
		return cmp.Or(r.find(c.Document, written, path.Dir(c.Path), c.Skill), r.findFollowed(c.Document, written))
	case model.Command:
		for _, d := range c.imports() {
			if model.Stem(path.Base(d.Path)) == name.Text {
				return model.Target{Path: d.Path, Document: d}
			}
		}
	}
	return model.Target{}
}

// receiverNamed returns the one file that answers to a name. What a sentence calls an agent is no skill, nor the reverse.
func (r *Repo) receiverNamed(from *model.Document, name model.Name) *model.Document {
	if name.Type == model.Reference {
		return nil
	}
	text := strings.Replace(name.Text, "::", ":", 1)
	likely := []model.Type{name.Type}
	if name.Type == model.Command {
		likely = []model.Type{model.Skill, model.Command}
	}
	d := cmp.Or(r.named(from, text, likely...), r.named(from, strings.ToLower(text), likely...))
	if d == nil || name.Type != "" && (name.Type == model.Agent) != (d.Type == model.Agent) {
		return nil
	}
	return d
}

// addImportedSteps makes a hand-off of each import that holds a command's or a skill's steps, unless a sentence hands work to it.
func (r *Repo) addImportedSteps(c *candidate) {
	var imported []*model.Control
	for _, cue := range c.Cues {
		if !cue.IsImport || !c.Type.CanBeCalled() {
			continue
		}
		if target := c.Targets[cue.Mentions[0]]; target.Document != nil && r.holdsStepsOf(c, target.Document) {
			control := cue.Control
			control.Target = target
			imported = append(imported, &control)
		}
	}
	areAlternatives := len(imported) > 1
	for _, control := range imported {
		isSaid := func(other *model.Control) bool { return other.Target.Document == control.Target.Document }
		if !slices.ContainsFunc(c.Controls, isSaid) {
			control.IsOwnCondition = areAlternatives // the file does not say in words that btdoc can read which of them it takes
			c.Controls = append(c.Controls, control)
		}
	}
}

// holdsStepsOf reports whether an imported file is what its importer carries out, and not only something to know.
func (r *Repo) holdsStepsOf(c *candidate, d *model.Document) bool {
	if d == c.Document || !r.mayHoldSteps(c, d) {
		return false
	}
	if d.Type.CanBeCalled() || steps.AreKeptIn(d.Path) {
		return true
	}
	r.candidates[d.Path].file.Finish(r.options.Render)
	isNamesake := model.TitleFromPath(d.Path) == model.TitleFromPath(c.Path)
	isAllItHas := c.OwnTree == nil && len(c.imports()) == 1
	return d.OwnTree != nil && (isNamesake || isAllItHas)
}
