package repo

import (
	"slices"

	"btdoc/site/model"
)

// withholdScratch takes the page from each file that git does not track and nothing links to, such
// as what a skill wrote in its own folder. referred are the files that have a page only for being mentioned.
func (r *Repo) withholdScratch(referred []string) {
	isReferred := map[string]bool{}
	for _, name := range referred {
		isReferred[name] = true
	}
	reached := map[*model.Document]bool{}
	var queue []*model.Document
	reach := func(d *model.Document) {
		if d.Type != "" && !reached[d] {
			reached[d] = true
			queue = append(queue, d)
		}
	}
	for _, c := range r.candidates {
		d := c.Document
		if !isReferred[d.Path] && !r.mayBeScratch(d) {
			reach(d)
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, other := range r.broughtBy(queue[i]) {
			reach(other)
		}
	}
	for _, c := range r.candidates {
		d := c.Document
		if !reached[d] {
			d.Type = ""
		}
	}
}

// mayBeScratch reports whether d is an untracked file of a skill,
// which no agent loads by itself and the user did not ask for.
func (r *Repo) mayBeScratch(d *model.Document) bool {
	isMaterial := d.Skill != "" && (d.Type == model.Reference || d.Type == model.Behavior)
	return isMaterial && r.Files.IsUntracked(d.Path) && !r.isAskedFor(d.Path)
}

func (r *Repo) isAskedFor(name string) bool {
	return r.Files.IsIncluded(name) || slices.Contains(r.options.Named, name)
}

// broughtBy returns the files that d's page brings with it. A path in backticks may be where an
// agent is to write, so it brings an untracked file only if that is to be read, and nowhere to be written.
func (r *Repo) broughtBy(d *model.Document) (others []*model.Document) {
	for mention, target := range d.Targets {
		if target.Document == nil {
			continue
		}
		isLink := mention.Form == model.AsLink || mention.IsImport()
		isRead := mention.Use == model.ToRead
		if isLink || !r.Files.IsUntracked(target.Path) || isRead && !r.isWrittenByAgent(target.Path) {
			others = append(others, target.Document)
		}
	}
	return append(others, r.candidates[d.Path].receivers()...)
}

// isFollowedScratch reports whether a sentence says to follow an untracked file that the agent may have written itself:
// the order has a condition, such as "if it exists", or some file says to write it.
func (r *Repo) isFollowedScratch(c *candidate, m *model.Mention, target model.Target) bool {
	isFollowed := m.Use == model.ToFollow && m.Form != model.AsLink && !m.IsImport()
	if !isFollowed || target.Document == nil || !r.Files.IsUntracked(target.Path) {
		return false
	}
	if r.candidates[target.Path].kind.Type.IsInstruction() || r.isAskedFor(target.Path) {
		return false
	}
	mayFollowIt := func(cue *model.Cue) bool { return cue.When != "" && slices.Contains(cue.Mentions, m) }
	return slices.ContainsFunc(c.Cues, mayFollowIt) || r.isWrittenByAgent(target.Path)
}
