package pages

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/tools"
)

const catalogURL = "catalog.html"

type catalogView struct {
	Summary              string
	Types, Plugins, Tags []string
	Effects              []*model.EffectKind
	Rows                 []catalogRow
}

type catalogRow struct {
	Type, Plugin, Tags, Traits, Tokens, Href, Name, Summary, Facts string
	// Effects names the kinds of effect that the file has, and Unapproved those with one for which no approval was found.
	Effects, Unapproved string
	// Description is the whole of it, if Summary is not. Origin tells the file from others of its name, if there are any.
	Description, Origin string
}

var catalogTemplate = cachedTemplate[catalogRow]{name: "catalog-row"}

// asTyped adds the mark that a person types before the name, if a person can start the file.
func asTyped(d *model.Document) string {
	switch {
	case d.Type == model.Agent:
		return "@" + d.TypedName
	case !d.Starters.Person:
		return d.TypedName
	}
	return "/" + d.TypedName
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

// traitsOf returns a file's conduct: as the words that the filters look for, and as the facts that say why they apply.
func traitsOf(d *model.Document) (traits, facts []string) {
	if facts = waysToRunCommands(d); facts != nil {
		traits = append(traits, "runs commands")
	}
	if len(d.Scripts) > 0 {
		traits, facts = append(traits, "ships scripts"), append(facts, "ships "+phrase.Count(len(d.Scripts), "script"))
	}
	if slices.ContainsFunc(d.Waits(), func(c *model.Control) bool { return c.Kind == model.Approval }) {
		traits, facts = append(traits, "asks approval"), append(facts, "asks approval")
	}
	return traits, facts
}

func waysToRunCommands(d *model.Document) (ways []string) {
	if d.Settings.Commands() != nil {
		ways = append(ways, "runs commands unasked")
	}
	if slices.ContainsFunc(d.Settings.Of(model.PreApproves), tools.AllowsCommands) {
		ways = append(ways, "pre-approves commands")
	}
	if len(d.ScriptCalls) > 0 {
		ways = append(ways, "runs a script")
	}
	return ways
}

// originsOf tells apart the files that have one name: by their plugins if those differ, and else by their paths.
func (s *Site) originsOf(files []*model.Document, nameOf func(*model.Document) string) map[*model.Document]string {
	type nameInPlugin struct{ name, plugin string }
	keyOf := func(d *model.Document) nameInPlugin {
		if plugin := s.pages[d].plugin; plugin != nil {
			return nameInPlugin{nameOf(d), plugin.Name}
		}
		return nameInPlugin{name: nameOf(d)}
	}
	inSite, inPlugin := map[string]int{}, map[nameInPlugin]int{}
	for _, d := range files {
		key := keyOf(d)
		inSite[key.name]++
		inPlugin[key]++
	}
	origins := map[*model.Document]string{}
	for _, d := range files {
		switch key := keyOf(d); {
		case inSite[key.name] == 1:
		case key.plugin != "" && inPlugin[key] == 1:
			origins[d] = key.plugin
		default:
			origins[d] = d.Path
		}
	}
	return origins
}

// descriptionsOf returns a description that fits a row, and the whole of it if that is longer.
func descriptionsOf(d *model.Document) (short, whole string) {
	const longest = 160
	whole = cmp.Or(phrase.OneLine(d.Description), d.Opening(), summaryOf(d))
	if short = phrase.Shorten(whole, longest); short == whole {
		return short, ""
	}
	return short, whole
}

// An effectSummary is what the catalog says of a file's effects.
type effectSummary struct {
	// kinds and unapproved have the names of kinds, for the filters. facts has a phrase for each kind.
	kinds, unapproved, facts []string
}

func summarizeEffects(d *model.Document) (summary effectSummary) {
	for _, kind := range model.EffectKinds {
		isOfKind := func(e *model.Effect) bool { return e.Kind == kind }
		isUnapproved := func(e *model.Effect) bool { return e.Kind == kind && e.Gate == nil }
		if !slices.ContainsFunc(d.Effects, isOfKind) {
			continue
		}
		approval := " after approval"
		if slices.ContainsFunc(d.Effects, isUnapproved) {
			approval = " (no approval found)"
			summary.unapproved = append(summary.unapproved, kind.Name)
		}
		summary.kinds = append(summary.kinds, kind.Name)
		summary.facts = append(summary.facts, strings.ToLower(kind.Keyword)+approval)
	}
	return summary
}

func (s *Site) callables() []*model.Document {
	return slices.DeleteFunc(slices.Clone(s.repo.Documents), func(d *model.Document) bool { return !d.Type.CanBeCalled() })
}

func (s *Site) renderCatalog(out *bytes.Buffer) error {
	files, names := s.callables(), map[*model.Document]string{}
	for _, d := range files {
		names[d] = sortKey(d.BareName())
	}
	slices.SortStableFunc(files, func(a, b *model.Document) int { return cmp.Compare(names[a], names[b]) })
	origins := s.originsOf(files, asTyped)
	view := catalogView{Effects: model.EffectKinds}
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
		traits, conduct := traitsOf(d)
		effects := summarizeEffects(d)
		summary, description := descriptionsOf(d)
		size := "about " + phrase.Thousands(d.Tokens.OnUse) + " tokens"
		facts := slices.Concat([]string{d.Type.About().Name, plugin}, conduct, effects.facts, []string{size})
		view.Rows = append(view.Rows, catalogRow{
			Type: d.Type.About().Name, Plugin: plugin, Tags: strings.Join(own, ","), Traits: strings.Join(traits, ","),
			Tokens: strconv.Itoa(d.Tokens.OnUse), Href: relative(catalogURL, p.url), Name: asTyped(d),
			Effects: strings.Join(effects.kinds, ","), Unapproved: strings.Join(effects.unapproved, ","),
			Summary: summary, Description: description, Origin: origins[d],
			Facts: strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · "),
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

// CatalogRows writes the catalog's rows into the page.
func (f *frame) CatalogRows(rows []catalogRow) (string, error) {
	return "", catalogTemplate.writeAll(f.page, rows)
}
