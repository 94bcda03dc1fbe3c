package pages

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/theme"
)

// This file has the rows of "At a glance" that say what a file may do and what it costs.

// accessRows has the title and colour of each kind of access.
var accessRows = []struct {
	kind  model.AccessKind
	title string
	role  theme.Role
}{
	{model.PreApproves, "Pre-approves", theme.Amber},
	{model.LimitedTo, "Limited to", theme.Blue},
	{model.Asks, "Asks before", theme.Blue},
	{model.Denies, "Denies", theme.Red},
	{model.Mode, "Permission mode", theme.Amber},
	{model.Runs, "Runs unasked", theme.Amber},
	{model.Connects, "Connects to", theme.Amber},
}

func accessGlance(d *model.Document) (rows []entryList) {
	if d.Config != nil {
		return nil // its whole page says this
	}
	for _, row := range accessRows {
		var entries []entry
		for _, a := range d.Settings.Of(row.kind) {
			entries = append(entries, entry{Text: phrase.Shorten(phrase.OneLine(a.Value), longestChip), Class: "code " + string(row.role)})
		}
		if row.kind == model.LimitedTo && d.Type == model.Agent && d.Parsed {
			if entries == nil {
				rows = append(rows, newGlanceRow("Tools", []entry{{Text: "It has no list, so it may use every tool", Class: string(theme.Amber)}}))
			} else if entries[0].Text == model.NoTools {
				entries[0] = entry{Text: "No tools", Class: string(row.role)}
			}
		}
		rows = append(rows, newGlanceRow(row.title, entries))
	}
	return rows
}

const longestChip = 600

// starters says who can start a skill or a command.
func starters(d *model.Document) (entries []entry) {
	if d.Type != model.Skill && d.Type != model.Command {
		return nil
	}
	if !d.IsStartedOnlyByModel() {
		entries = append(entries, entry{Text: "A person, with " + asTyped(d)})
	}
	switch {
	case d.IsStartedOnlyByPeople():
		entries = append(entries, entry{Text: "Never the model"})
	case d.Type == model.Skill:
		entries = append(entries, entry{Text: "The model, when the description fits"})
	}
	return entries
}

func tokenEntries(d *model.Document) (entries []entry) {
	if d.Tokens.Always > 0 {
		entries = append(entries, entry{Text: "About " + phrase.Thousands(d.Tokens.Always) + " always"})
	}
	if d.Tokens.OnUse > 0 {
		entries = append(entries, entry{Text: "About " + phrase.Thousands(d.Tokens.OnUse) + " when used"})
	}
	return entries
}

// A configView is the page of a file of configuration.
type configView struct {
	*model.Settings
	Permissions []permissionList
}

type permissionList struct {
	Title string
	Rules []model.Access
}

func newConfigView(d *model.Document) *configView {
	if d.Config == nil {
		return nil
	}
	view := &configView{Settings: d.Config}
	for _, row := range accessRows {
		if rules := d.Config.Of(row.kind); rules != nil && row.kind != model.Runs && row.kind != model.Connects {
			view.Permissions = append(view.Permissions, permissionList{row.title, rules})
		}
	}
	return view
}

// configInWords says what a file of configuration holds, in the file's own names.
func configInWords(c *model.Settings) string {
	var events, servers, parts []string
	for _, hook := range c.Hooks {
		events = append(events, hook.Event)
	}
	for _, server := range c.Servers {
		servers = append(servers, server.Name)
	}
	if events != nil {
		parts = append(parts, "Runs on "+strings.Join(slices.Compact(events), ", ")+".")
	}
	if servers != nil {
		parts = append(parts, "Provides "+strings.Join(servers, ", ")+".")
	}
	if rules := c.PermissionRules(); rules > 0 {
		parts = append(parts, "Has "+phrase.Count(rules, "permission rule")+".")
	}
	return strings.Join(parts, " ")
}

// A loadView is one tool's row of "Always in context".
type loadView struct {
	Tool, Tokens, Listed string
	Files                []entry
	More                 int
}

func (s *Site) loadViews() (views []loadView) {
	const mostFiles = 6
	for _, load := range s.repo.Loads {
		view := loadView{Tool: load.Tool.Name, Tokens: phrase.Thousands(load.Tokens), More: max(0, len(load.Whole)-mostFiles)}
		for _, d := range load.Whole[:min(len(load.Whole), mostFiles)] {
			isAlways := func(name string) bool { return slices.Contains(load.Tool.Always, name) }
			own := d.Paths()[max(0, slices.IndexFunc(d.Paths(), isAlways))]
			view.Files = append(view.Files, entry{Text: cmp.Or(own, d.Path), Href: template.URL(relative(indexURL, s.pages[d].url))})
		}
		counts := map[model.Type]int{}
		for _, d := range load.Listed {
			counts[d.Type]++
		}
		view.Listed = strings.ReplaceAll(countsInWords(counts), " · ", " and ")
		views = append(views, view)
	}
	return views
}
