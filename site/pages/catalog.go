package pages

import (
	"bytes"
	"cmp"
	"html/template"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"btdoc/site/model"
	"btdoc/site/pages/prose"
	"btdoc/site/phrase"
)

const catalogURL = "catalog.html"

type catalogView struct {
	Summary              string
	Types, Plugins, Tags []string
	Rows                 []catalogRow
}

// A catalogRow has the values of the "catalog-row" template, in the order that the template has them.
type catalogRow [9]string

// typedName returns the name by which people call a skill, an agent or a command, without its plugin's.
func typedName(d *model.Document) string {
	if name := phrase.OneLine(d.Front.Field("name").Text); name != "" && !strings.Contains(name, " ") {
		return name
	}
	if d.Type == model.Skill && d.Path == model.SkillFile {
		return d.Title
	}
	return strings.TrimSuffix(model.TitleFromPath(d.Path), path.Ext(d.Path))
}

// asTyped adds the mark that a person types before the name, if a person can start the file.
func asTyped(d *model.Document) string {
	switch {
	case d.Type == model.Agent:
		return "@" + typedName(d)
	case d.IsStartedOnlyByModel():
		return typedName(d)
	}
	return "/" + typedName(d)
}

// tagsOf returns the tags in a file's front matter, and its plugin's category.
func tagsOf(d *model.Document, plugin *model.Plugin) (tags []string) {
	for _, holder := range []model.Value{{Fields: d.Front.Fields}, d.Front.Field("metadata").Value} {
		for _, key := range []string{"tags", "keywords", "category"} {
			field := holder.Field(key)
			tags = append(tags, field.Scalars()...)
			if field.IsScalar() {
				tags = append(tags, strings.Split(field.Text, ",")...)
			}
		}
	}
	if plugin != nil {
		tags = append(tags, plugin.Tags...)
	}
	for i, tag := range tags {
		tags[i] = strings.ToLower(phrase.OneLine(strings.ReplaceAll(tag, ",", " ")))
	}
	slices.Sort(tags)
	return slices.DeleteFunc(slices.Compact(tags), func(tag string) bool { return tag == "" })
}

// traitsOf returns what the catalog says of a file's conduct. Its filters look for these words.
func traitsOf(d *model.Document) (traits []string) {
	isShell := func(a model.Access) bool {
		return a.Kind == model.Runs || a.Kind == model.PreApproves && (strings.HasPrefix(a.Value, "Bash") || a.Value == "*")
	}
	if slices.ContainsFunc(d.Settings.Access, isShell) || len(d.Scripts) > 0 {
		traits = append(traits, "runs commands")
	}
	if slices.ContainsFunc(d.Controls, func(c *model.Control) bool { return c.Kind == model.Approval }) {
		traits = append(traits, "asks approval")
	}
	return traits
}

func (s *Site) callables() []*model.Document {
	return slices.DeleteFunc(slices.Clone(s.repo.Documents), func(d *model.Document) bool { return !d.Type.CanBeCalled() })
}

func (s *Site) renderCatalog(out *bytes.Buffer) error {
	const longestDescription = 160
	files, names := s.callables(), map[*model.Document]string{}
	for _, d := range files {
		names[d] = sortKey(typedName(d))
	}
	slices.SortStableFunc(files, func(a, b *model.Document) int { return cmp.Compare(names[a], names[b]) })
	var view catalogView
	counts, plugins, tags := map[model.Type]int{}, map[string]bool{}, map[string]bool{}
	for _, d := range files {
		p := s.pages[d]
		own, plugin := tagsOf(d, p.plugin), ""
		if p.plugin != nil {
			plugin, plugins[p.plugin.Name] = p.plugin.Name, true
		}
		for _, tag := range own {
			tags[tag] = true
		}
		counts[d.Type]++
		facts := slices.Concat([]string{d.Type.About().Name, plugin}, traitsOf(d), []string{"about " + phrase.Thousands(d.Tokens.OnUse) + " tokens"})
		view.Rows = append(view.Rows, catalogRow{
			d.Type.About().Name, plugin, strings.Join(own, ","), strings.Join(traitsOf(d), ","), strconv.Itoa(d.Tokens.OnUse),
			relative(catalogURL, p.url), asTyped(d), phrase.Shorten(summaryOf(d), longestDescription),
			strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · "),
		})
	}
	for _, row := range model.FileTypes {
		if counts[row.Type] > 0 {
			view.Types = append(view.Types, row.Name)
		}
	}
	view.Summary = countsInWords(counts)
	view.Plugins, view.Tags = slices.Sorted(maps.Keys(plugins)), slices.Sorted(maps.Keys(tags))
	return s.renderAtHome(out, "catalog", catalogURL, "Catalog", view)
}

// CatalogRows writes the "catalog-row" template for each row, in the way that Entries does.
func (f *frame) CatalogRows(rows []catalogRow) (string, error) {
	var html strings.Builder
	if err := templates().ExecuteTemplate(&html, "catalog-row", template.URL(valueMarker)); err != nil {
		return "", err
	}
	parts := strings.Split(html.String(), valueMarker)
	w := prose.Writer{Buffer: f.page}
	for _, row := range rows {
		fillParts(&w, parts, row[:])
	}
	return "", nil
}
