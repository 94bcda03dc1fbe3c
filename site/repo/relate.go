package repo

import (
	"cmp"
	"path"
	"slices"

	"btdoc/site/model"
	"btdoc/site/tools"
)

// A use is one place where a document names another.
type use struct {
	to                   *model.Document
	isImport, isByEnding bool
}

// relate fills in what each page knows only from the others.
func (r *Repo) relate() {
	contexts := map[string]*model.Document{} // by every path
	for _, d := range r.Documents {
		if d.Type == model.Context {
			for _, name := range d.Paths() {
				contexts[name] = d
				if beside := tools.AppliesAt(name); contexts[beside] == nil {
					contexts[beside] = d
				}
			}
		}
	}
	for _, d := range r.Documents {
		r.addLinks(r.candidates[d.Path])
		if skill := r.skillOf(d); skill != nil {
			skill.References = append(skill.References, d)
		}
		if d.Type == model.Context {
			findAbove(d, contexts)
		}
	}
}

// addLinks is the one place that decides whether a document delegates to, imports or refers to another.
func (r *Repo) addLinks(c *candidate) {
	links := map[*model.Document]*model.Link{}
	linkTo := func(to *model.Document) *model.Link {
		if links[to] == nil {
			links[to] = &model.Link{From: c.Document, To: to, How: model.Refers}
			c.Links = append(c.Links, links[to])
			to.Backlinks = append(to.Backlinks, links[to])
		}
		return links[to]
	}
	for _, u := range c.uses {
		if u.to.Type == "" || u.to == c.Document {
			continue
		}
		if link := linkTo(u.to); u.isImport {
			link.How = model.Imports
		}
		if skill := r.skillOf(u.to); skill != nil && u.to.Skill != c.Skill {
			linkTo(skill) // whoever uses a skill's inner file uses the skill
		}
	}
	for _, control := range c.Controls {
		if link := links[control.Target.Document]; link != nil {
			link.How = model.Delegates
			link.Controls = append(link.Controls, control)
		}
	}
}

// skillOf returns the skill that a reference file belongs to, or nil.
func (r *Repo) skillOf(d *model.Document) *model.Document {
	if d.Skill == "" || d.Type != model.Reference {
		return nil
	}
	real, _ := r.Files.Resolve(path.Join(d.Skill, model.SkillFile))
	return r.Page(real)
}

// findAbove lists the files of the same name in the folders above, outermost first.
func findAbove(d *model.Document, contexts map[string]*model.Document) {
	for _, name := range d.Paths() {
		name = tools.AppliesAt(name)
		base := path.Base(name)
		for dir := path.Dir(name); dir != "."; {
			dir = path.Dir(dir)
			var other *model.Document
			for _, namesake := range tools.Namesakes(base) {
				other = cmp.Or(other, contexts[path.Join(dir, namesake)])
			}
			if other != nil && other != d && !slices.Contains(d.Above, other) {
				d.Above = slices.Insert(d.Above, 0, other)
			}
		}
	}
}
