package pages

import (
	"html/template"
	"strconv"
)

// An entry is a link in a list.
type entry struct {
	Text, Detail, Class string
	// Href is typed as safe: btdoc makes every address itself, and the templates would refuse one such as #node:1.
	Href      template.URL
	IsCurrent bool
}

// An entryList is some links under a title, which may be "".
type entryList struct {
	Title   string
	Entries []entry
	// Folded are not shown at first, and More counts those that are left out.
	Folded []entry
	More   int
}

var entryTemplate = cachedTemplate[entry]{name: "entry"}

// Entries writes the links of a list into the page.
func (f *frame) Entries(entries []entry) (string, error) {
	return "", entryTemplate.writeAll(f.page, entries)
}

// entriesFill returns nil for no entries.
func (f *frame) entriesFill(entries []entry) fill {
	if len(entries) == 0 {
		return nil
	}
	return func() error { return entryTemplate.writeAll(f.page, entries) }
}

// A listItem is an entryList as its templates see it.
type listItem struct {
	Entries, Folded     fill
	Title, Hidden, More string
}

var listTemplates = map[string]*cachedTemplate[listItem]{
	"sidebar-list": {name: "sidebar-list"}, "glance-row": {name: "glance-row"},
	"related-list": {name: "related-list"}, "map-list": {name: "map-list"},
}

// Lists writes each list into the page, by the named template.
func (f *frame) Lists(name string, lists []entryList) (string, error) {
	return f.Fill(f.listsFill(name, lists))
}

// listsFill returns nil for no lists.
func (f *frame) listsFill(name string, lists []entryList) fill {
	if len(lists) == 0 {
		return nil
	}
	items := make([]listItem, len(lists))
	for i, list := range lists {
		items[i] = listItem{Title: list.Title, Entries: f.entriesFill(list.Entries), Folded: f.entriesFill(list.Folded)}
		if len(list.Folded) > 0 {
			items[i].Hidden = strconv.Itoa(len(list.Folded) + list.More)
		}
		if list.More > 0 {
			items[i].More = strconv.Itoa(list.More)
		}
	}
	return func() error { return listTemplates[name].writeAll(f.page, items) }
}
