package pages

import (
	"html/template"
	"strings"
	"sync"

	"btdoc/site/pages/prose"
)

// An entry is a link in a list.
type entry struct {
	Text, Detail, Class string
	// Href is typed as safe: btdoc makes every address itself, and the templates would refuse one such as #node:1.
	Href      template.URL
	IsCurrent bool
}

// An entryGroup is a list of links under a heading, which may be "".
type entryGroup struct {
	Name    string
	Entries []entry
}

// Entries writes the "entry" template into the page for each of a list's links. Links are most
// of what templates write, and executing one for each would be a seventh of a build. So it
// is executed once for each form of entry, with a marker for each value.
func (f *frame) Entries(entries []entry) (string, error) {
	w := prose.Writer{Buffer: f.page}
	for _, e := range entries {
		parts, err := entryParts(e)
		if err != nil {
			return "", err
		}
		values := [...]string{string(e.Href), e.Text, e.Detail}
		if e.Href == "" {
			fillParts(&w, parts, values[1:])
		} else {
			fillParts(&w, parts, values[:])
		}
	}
	return "", nil
}

// fillParts writes markup with an escaped value in each gap.
func fillParts(w *prose.Writer, parts, values []string) {
	w.WriteString(parts[0])
	for i, part := range parts[1:] {
		w.Escaped(values[i], strings.HasSuffix(parts[i], `"`))
		w.WriteString(part)
	}
}

const valueMarker = "btdoc-value"

var entryForms sync.Map

// entryParts returns the markup around an entry's Text and any Href and Detail, which the template has in that order.
func entryParts(e entry) ([]string, error) {
	form := entry{Text: valueMarker, Class: e.Class, IsCurrent: e.IsCurrent}
	if e.Href != "" {
		form.Href = valueMarker
	}
	if e.Detail != "" {
		form.Detail = valueMarker
	}
	if parts, ok := entryForms.Load(form); ok {
		return parts.([]string), nil
	}
	var html strings.Builder
	if err := templates().ExecuteTemplate(&html, "entry", form); err != nil {
		return nil, err
	}
	parts := strings.Split(html.String(), valueMarker)
	entryForms.Store(form, parts)
	return parts, nil
}
