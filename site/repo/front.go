package repo

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/source"
	"btdoc/site/tools"
)

// This file has what a repository says of its own front page.

// A Group is what one [[group]] of the options names, in its author's order.
type Group struct {
	Title     string
	Documents []*model.Document
	Plugins   []*model.Plugin
}

// gatherGroups fills in Groups. What several groups name stands in the first.
func (r *Repo) gatherGroups() {
	isTaken := map[any]bool{}
	for _, given := range r.Options.Groups {
		group := Group{Title: given.Title}
		for _, text := range given.Paths {
			glob := source.Glob{Flag: model.OptionsFile + ": group", Text: text, From: "."}
			plugins, documents := r.coveredBy(glob)
			if plugins == nil && documents == nil {
				r.Unmatched = append(r.Unmatched, glob)
			}
			group.Plugins = append(group.Plugins, untaken(plugins, isTaken)...)
			group.Documents = append(group.Documents, untaken(documents, isTaken)...)
		}
		r.Groups = append(r.Groups, group)
	}
}

// untaken returns the items that are not taken yet, and takes them.
func untaken[T any](items []T, isTaken map[any]bool) []T {
	return slices.DeleteFunc(items, func(item T) bool {
		wasTaken := isTaken[item]
		isTaken[item] = true
		return wasTaken
	})
}

// coveredBy returns the plugins that a glob names, and the pages outside those. A skill stands for its own files.
func (r *Repo) coveredBy(glob source.Glob) (plugins []*model.Plugin, documents []*model.Document) {
	covers := r.Files.Covered(glob)
	if covers == nil {
		return nil, nil
	}
	for _, plugin := range r.Plugins {
		if plugin.Path != "." && covers(plugin.Path) {
			plugins = append(plugins, plugin)
		}
	}
	for _, d := range r.Documents {
		isInPlugin := d.Plugin != "" && d.Plugin != "." && covers(d.Plugin)
		skill := r.skillOf(d)
		if slices.ContainsFunc(d.Paths(), covers) && !isInPlugin && (skill == nil || !covers(skill.Path)) {
			documents = append(documents, d)
		}
	}
	return plugins, documents
}

// Intro returns the introduction that the options name, or nil. It must be Markdown that may be published.
func (r *Repo) Intro() (*model.Document, error) {
	name := r.Options.Intro
	if name == "" {
		return nil, nil
	}
	real, _ := r.Files.Resolve(path.Join(".", strings.ReplaceAll(name, `\`, "/")))
	var reason string
	switch d := r.Document(real); {
	case real != "" && !isMarkdown(real):
		reason = "is not a Markdown file"
	case d == nil:
		reason = "is not a file that may be published: it is missing, ignored or excluded"
	case !d.Parsed:
		reason = "cannot be read: " + d.Findings[0].Message
	default:
		return d, nil
	}
	return nil, fmt.Errorf("%s: the intro %q %s", model.OptionsFile, name, reason)
}

// PluginsElsewhere counts the plugins that the root's marketplaces take from other repositories.
func (r *Repo) PluginsElsewhere() int {
	names := map[string]bool{}
	for _, manifest := range tools.Marketplaces() {
		if r.Files.IsExcluded(manifest) {
			continue
		}
		for _, entry := range r.readJSON(manifest).Field("plugins").Items {
			source := entry.Field("source")
			namesOtherPlace := source.Type == model.MappingValue && !isLocalSource(source.Value)
			if namesOtherPlace || strings.Contains(source.Text, "://") {
				names[entry.Field("name").Text] = true
			}
		}
	}
	return len(names)
}

func isLocalSource(source model.Value) bool { return source.Field("source").Text == "local" }
