package judge

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"btdoc/site/diff/match"
	"btdoc/site/model"
	"btdoc/site/repo"
)

// This file finds the hand-offs and imports that a change has left leading nowhere.

// A Use is a place that hands work to a file or imports it. Name is what it calls the file.
type Use struct {
	Path string    `json:"path"`
	Line int       `json:"line"`
	How  model.How `json:"how"`
	Name string    `json:"name"`
}

// findStillNamed asks each file that used a removed or renamed one whether it still does.
func (r *Review) findStillNamed(after *repo.Repo) {
	changed := r.byEarlierVersion()
	for _, f := range r.Files {
		if f.Status != match.FileRemoved && f.Status != match.FileRenamed {
			continue
		}
		for _, link := range f.Before.Backlinks {
			user := cmp.Or(changed[link.From], &File{File: &match.File{After: after.Page(link.From.Path)}})
			if user.After == nil || link.How == model.Refers {
				continue
			}
			if left := usesLeft(link, user.After); left != nil {
				f.StillNamed = append(f.StillNamed, left...)
				user.StillUses = append(user.StillUses, f.Before.Path)
			}
		}
	}
}

// usesLeft returns the uses in the later version of a link's file that name its target as before, and now lead nowhere.
func usesLeft(link *model.Link, now *model.Document) (left []Use) {
	oldNames := map[string]bool{}
	for _, u := range usesIn(link.From) {
		if u.to == link.To {
			oldNames[u.Name] = true
		}
	}
	for _, u := range usesIn(now) {
		if u.to == nil && (oldNames[u.Name] || slices.Contains(callNames(link.To), bareName(u.Name))) {
			left = append(left, u.Use)
		}
	}
	slices.SortStableFunc(left, func(a, b Use) int { return a.Line - b.Line })
	return slices.CompactFunc(left, func(a, b Use) bool { return a.Line == b.Line })
}

// A resolvedUse has the document that a use leads to, or nil.
type resolvedUse struct {
	Use
	to *model.Document
}

// usesIn returns all in a file that is written as a hand-off or an import, whether or not it leads anywhere.
func usesIn(d *model.Document) (uses []resolvedUse) {
	add := func(line int, how model.How, name string, to *model.Document) {
		uses = append(uses, resolvedUse{Use{d.Path, line, how, name}, to})
	}
	receivers := map[model.Quote][]*model.Document{}
	for _, c := range d.Controls {
		if c.IsInFrontMatter {
			add(c.Line, model.Delegates, c.Receiver, c.Target.Document)
		} else if c.Target.Document != nil {
			receivers[c.Quote] = append(receivers[c.Quote], c.Target.Document)
		}
	}
	for _, cue := range d.Cues {
		if cue.IsImport {
			continue // it is listed as an import
		}
		for _, m := range cue.Mentions {
			add(m.Line, model.Delegates, m.Text, cmp.Or(d.Targets[m].Document, calledBy(m.Text, receivers[cue.Quote])))
		}
		for _, name := range cue.Names {
			add(cue.Line, model.Delegates, name.Text, calledBy(name.Text, receivers[cue.Quote]))
		}
	}
	if d.OwnTree.IsWritten() {
		for n := range d.OwnTree.All() {
			for _, m := range n.LabelMentions {
				if n.Kind == model.Delegate && !m.Struck {
					add(m.Line, model.Delegates, m.Text, d.Targets[m].Document)
				}
			}
		}
	}
	for _, m := range d.AllMentions() {
		if m.IsImport() && !m.Struck {
			add(m.Line, model.Imports, m.Text, d.Targets[m].Document)
		}
	}
	return uses
}

// calledBy returns the one of a sentence's receivers that a name or a path in it stands for, or nil.
func calledBy(name string, receivers []*model.Document) *model.Document {
	name = bareName(name)
	withoutPlugin := name[strings.LastIndexByte(name, ':')+1:]
	for _, d := range receivers {
		isItsPath := strings.Contains(name, ".") && model.TitleFromPath(name) == model.TitleFromPath(strings.ToLower(d.Path)) &&
			strings.EqualFold(path.Base(path.Dir(name)), path.Base(path.Dir(d.Path)))
		if isItsPath || slices.Contains(callNames(d), name) || slices.Contains(callNames(d), withoutPlugin) {
			return d
		}
	}
	return nil
}

// callNames returns, in lower case, the names by which a skill, an agent or a command is called.
func callNames(d *model.Document) []string {
	if !d.Type.CanBeCalled() {
		return nil
	}
	return []string{bareName(d.TypedName), bareName(d.BareName()), bareName(d.OwnName()), bareName(model.TitleFromPath(d.Path))}
}

func bareName(name string) string { return strings.ToLower(strings.TrimLeft(name, "/@$")) }
