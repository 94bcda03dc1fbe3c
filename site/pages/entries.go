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

var entryStamp = stamp[entry]{
	template: "entry",
	texts:    func(e *entry) []*string { return []*string{(*string)(&e.Href), &e.Text, &e.Detail} },
}

// Entries writes the links of a list into the page.
func (f *frame) Entries(entries []entry) (string, error) {
	return "", entryStamp.writeAll(f.page, entries)
}

// A listItem is an entryList as its templates see it.
type listItem struct {
	Entries, Folded     template.HTML
	Title, Hidden, More string
}

func listStamp(name string) *stamp[listItem] {
	return &stamp[listItem]{template: name, markupFields: 2, texts: func(l *listItem) []*string {
		return []*string{(*string)(&l.Entries), (*string)(&l.Folded), &l.Title, &l.Hidden, &l.More}
	}}
}

var listStamps = map[string]*stamp[listItem]{
	"sidebar-list": listStamp("sidebar-list"), "glance-row": listStamp("glance-row"),
	"related-list": listStamp("related-list"), "map-list": listStamp("map-list"),
}

// Lists writes each list into the page, by the named template.
func (f *frame) Lists(name string, lists []entryList) (string, error) {
	for _, list := range lists {
		item := listItem{Title: list.Title, Entries: filled}
		if len(list.Folded) > 0 {
			item.Folded, item.Hidden = filled, strconv.Itoa(len(list.Folded)+list.More)
		}
		if list.More > 0 {
			item.More = strconv.Itoa(list.More)
		}
		fill := func(field int) error { return entryStamp.writeAll(f.page, [][]entry{list.Entries, list.Folded}[field]) }
		if err := listStamps[name].write(f.page, item, fill); err != nil {
			return "", err
		}
	}
	return "", nil
}
