package pages

import (
	"html/template"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// A settingsView shows what a file of configuration holds, or one of its parts.
type settingsView struct {
	Hooks []hookView
	// Commands are what it runs or connects to outside hooks.
	Commands    []commandView
	Permissions []permissionList
	Parts       []partGroup
	Unknown     []string
}

// A commandView has a Key unless it is plain what the command is for.
type commandView struct {
	Key, Text string
	Scripts   []entry
}

type hookView struct {
	model.Hook
	Scripts []entry
}

type permissionList struct {
	Title string
	Rules []string
}

// A partGroup is the parts of one kind, such as the servers.
type partGroup struct {
	Title, Anchor string
	Parts         []partView
}

type partView struct {
	model.Part
	// Place says where it runs, or is "".
	Place string
	View  settingsView
}

func (s *Site) configView(d *model.Document) *settingsView {
	if !d.IsConfig || !d.Parsed {
		return nil
	}
	view := newSettingsView(d.Settings)
	view.addScripts(func(command string) (scripts []entry) {
		for _, name := range d.CommandScripts[command] {
			scripts = append(scripts, entry{Text: name, Href: template.URL(s.Forge.Link(name, 0))})
		}
		return scripts
	})
	return &view
}

// addScripts gives each hook and command the scripts that it names, also within the parts.
func (v *settingsView) addScripts(scriptsOf func(command string) []entry) {
	for i, hook := range v.Hooks {
		v.Hooks[i].Scripts = scriptsOf(hook.Action.String())
	}
	for i, command := range v.Commands {
		v.Commands[i].Scripts = scriptsOf(command.Text)
	}
	for _, group := range v.Parts {
		for i := range group.Parts {
			group.Parts[i].View.addScripts(scriptsOf)
		}
	}
}

func newSettingsView(s model.Settings) settingsView {
	view := settingsView{Unknown: s.UnknownKeys()}
	for _, hook := range s.Hooks {
		view.Hooks = append(view.Hooks, hookView{Hook: hook})
	}
	for _, row := range accessRows {
		list := permissionList{Title: row.title}
		for _, a := range s.Of(row.kind) {
			if a.Kind == model.Runs || a.Kind == model.Connects {
				view.Commands = append(view.Commands, newCommandView(a))
			} else {
				list.Rules = append(list.Rules, accessInWords(a))
			}
		}
		if list.Rules != nil {
			view.Permissions = append(view.Permissions, list)
		}
	}
	for _, part := range s.Parts {
		if part.GrantsOrRuns() {
			view.addPart(part)
		}
	}
	return view
}

func newCommandView(a model.Access) commandView {
	if a.Kind == model.Connects || a.Key == "command" || a.Key == "file" {
		return commandView{Text: a.Value.String()}
	}
	return commandView{Key: a.Key, Text: a.Value.String()}
}

func (v *settingsView) addPart(part model.Part) {
	part.Others = part.OtherKeys()
	view := partView{Part: part, View: newSettingsView(part.Settings)}
	switch {
	case part.IsOff:
		view.Place = "is switched off"
	case part.Of(model.Connects) != nil:
		view.Place = "is reached over the network"
	case part.Of(model.Runs) != nil:
		view.Place = "runs on your machine"
	}
	title := phrase.Capital(part.Noun) + "s"
	at := slices.IndexFunc(v.Parts, func(group partGroup) bool { return group.Title == title })
	if at < 0 {
		at = len(v.Parts)
		v.Parts = append(v.Parts, partGroup{Title: title, Anchor: strings.ReplaceAll(strings.TrimPrefix(part.Noun, "MCP "), " ", "-") + "s"})
	}
	v.Parts[at].Parts = append(v.Parts[at].Parts, view)
}

// settingsInWords says what a file of configuration holds, in the file's own names.
func settingsInWords(s model.Settings) string {
	var events, parts, sentences []string
	for _, hook := range s.AllHooks() {
		if !slices.Contains(events, hook.Event) {
			events = append(events, hook.Event)
		}
	}
	for _, part := range s.Parts {
		if part.GrantsOrRuns() && !part.IsOff {
			parts = append(parts, part.Name)
		}
	}
	if events != nil {
		sentences = append(sentences, "Runs on "+strings.Join(events, ", ")+".")
	}
	if parts != nil {
		sentences = append(sentences, "Provides "+strings.Join(parts, ", ")+".")
	}
	commands := len(s.Of(model.Runs))
	if commands > 0 {
		sentences = append(sentences, "Runs "+phrase.Count(commands, "command")+" unasked.")
	}
	if rules := len(s.Access) - commands; rules > 0 {
		sentences = append(sentences, "Has "+phrase.Count(rules, "permission rule")+".")
	}
	if unknown := len(s.UnknownKeys()); unknown > 0 {
		sentences = append(sentences, "Has "+phrase.Count(unknown, "key")+" that btdoc cannot judge.")
	}
	return strings.Join(sentences, " ")
}
