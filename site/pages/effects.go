package pages

import (
	"html/template"
	"slices"
	"strings"

	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/run"
	"btdoc/theme"
)

// This file has the rows of "At a glance" that say what a file does to the repository and outside it.

// An effectsRow lists effects, or a run's waits, one to a line.
type effectsRow struct {
	Title         string
	Shown, Folded []effectEntry
	// More counts those that are left out.
	More int
	// Otherwise is what it says if it has no entry.
	Otherwise string
}

// Hidden counts the entries that are not shown at first.
func (row *effectsRow) Hidden() int { return len(row.Folded) + row.More }

type effectEntry struct {
	Keyword     string
	Look        diagram.Look
	Label, When string
	IsCommand   bool
	Script      string
	HasGate     bool
	// Gate is the label of its approval.
	Gate string
	// File names where it stands in a run. IsWait says that it is a stop for a person, and so has no gate.
	File   string
	IsWait bool

	Href, ScriptHref, GateHref template.URL
}

// effectsRow returns nil for a file of configuration that has no hooks.
func (l *links) effectsRow() *effectsRow {
	d := l.page.Document
	if d.IsConfig && len(d.Settings.AllHooks()) == 0 {
		return nil
	}
	return newEffectsRow("Effects", l.effectEntries(run.OwnEffects(d), false), nothingFound(d))
}

func newEffectsRow(title string, entries []effectEntry, otherwise string) *effectsRow {
	row := &effectsRow{Title: title, Otherwise: otherwise}
	isShown := shownEffects(entries)
	for i, e := range entries {
		switch {
		case isShown[i]:
			row.Shown = append(row.Shown, e)
		case len(row.Folded) < mostInGlanceRow:
			row.Folded = append(row.Folded, e)
		default:
			row.More++
		}
	}
	return row
}

// effectEntries lists effects that would read the same only once.
func (l *links) effectEntries(effects []run.Effect, namesFiles bool) (entries []effectEntry) {
	isListed := map[effectEntry]bool{}
	for _, e := range effects {
		entry := effectEntry{
			Keyword: e.Kind.Keyword, Look: diagram.Looks[e.Kind.Kind], Label: e.Label, When: conditionBeside(e.Label, e.When),
			IsCommand: e.IsCommand, Script: l.scriptName(e.Script), HasGate: e.Gate.Control != nil,
		}
		if namesFiles {
			entry.File = l.nameInRun(e.File)
		}
		if isListed[entry] {
			continue
		}
		isListed[entry] = true
		entry.Href = l.hrefOf(e.File, e.Quote)
		if e.Script != "" {
			entry.ScriptHref = template.URL(l.site.Forge.Link(e.Script, 0))
		}
		if entry.HasGate {
			entry.Gate, entry.GateHref = e.Gate.Label, l.hrefOf(e.Gate.File, e.Gate.Quote)
		}
		entries = append(entries, entry)
	}
	return entries
}

// shownEffects says which entries stay outside the fold. The first of each kind does, both with an
// approval and without one, so that the fold hides only more of the same.
func shownEffects(entries []effectEntry) []bool {
	const usualCount, mostWithoutFold = 4, 6
	if len(entries) <= mostWithoutFold {
		return slices.Repeat([]bool{true}, len(entries))
	}
	if entries[0].IsWait { // whose order matters
		return append(slices.Repeat([]bool{true}, usualCount), make([]bool, len(entries)-usualCount)...)
	}
	type sort struct {
		keyword string
		hasGate bool
	}
	isShown, isMet := make([]bool, len(entries)), map[sort]bool{}
	for i, e := range entries {
		own := sort{e.Keyword, e.HasGate}
		isShown[i] = !isMet[own]
		isMet[own] = true
	}
	for i, count := 0, len(isMet); count < usualCount; i++ {
		if !isShown[i] {
			isShown[i] = true
			count++
		}
	}
	return isShown
}

// scriptName returns a script's path from the page's skill or plugin, if it lies in one.
func (l *links) scriptName(script string) string {
	for _, folder := range []string{l.page.Skill, l.page.Plugin} {
		if name, isInside := strings.CutPrefix(script, folder+"/"); isInside {
			return name
		}
	}
	return script
}

func (l *links) unreadScriptEntries() (entries []entry) {
	for _, script := range l.page.UnreadScripts {
		href := template.URL(l.site.Forge.Link(script, 0))
		entries = append(entries, entry{Text: l.scriptName(script), Href: href, Class: "code " + string(theme.Rose)})
	}
	return entries
}

// effectInWords says of an effect's node what its label does not: its script and its approval.
func (l *links) effectInWords(e *model.Effect, gate *model.Control) string {
	words := "No approval found."
	if gate != nil {
		words = "After approval: “" + phrase.WithoutStop(gate.Stop().Label) + "”."
	}
	if e.Script != "" {
		words = "In " + l.scriptName(e.Script) + ". " + words
	}
	return words
}
