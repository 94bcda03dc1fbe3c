package pages

import (
	"bytes"
	"html/template"
	"strconv"
)

// linkTo returns an entry for the page at from.
func linkTo(from, text, url, class string) entry {
	return entry{Text: text, Class: class, Href: template.URL(relative(from, url)), IsCurrent: url == from}
}

// crumbs returns the way down to a listing, and on to a skill if owner is set.
func crumbs(from string, in *listing, owner *page) []entry {
	if in == nil {
		return nil
	}
	way := append(crumbs(from, in.parent, nil), linkTo(from, in.name, in.url, ""))
	if owner != nil {
		way = append(way, linkTo(from, owner.Title, owner.url, ""))
	}
	return way
}

// groupBy cuts items into runs that have the same key.
func groupBy[T any](items []T, key func(T) string) (groups [][]T) {
	for i, item := range items {
		if i == 0 || key(item) != key(items[i-1]) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], item)
	}
	return groups
}

// byType cuts a listing's pages, which are in order of type, into a list for each.
func byType(pages []*page) [][]*page {
	return groupBy(pages, func(p *page) string { return string(p.Type) })
}

// sidebar shows one listing, for the page at from.
func (s *Site) sidebar(from string, in *listing, current *page) []entryList {
	top := []entry{linkTo(from, "Overview", in.url, "")}
	if in.parent != nil {
		top = []entry{linkTo(from, in.parent.name, in.parent.url, "up"), linkTo(from, in.name, in.url, "listing")}
	}
	groups := []entryList{{Entries: top}}
	for _, own := range in.sections {
		group := entryList{Title: own.title}
		for _, inner := range own.listings {
			group.Entries = append(group.Entries, linkTo(from, inner.name, inner.url, ""))
		}
		group.Entries = append(group.Entries, s.pageEntries(from, own.pages[:min(len(own.pages), mostPages)], current)...)
		groups = append(groups, group)
	}
	return groups
}

// pageEntries names pages by path where their names repeat. The current skill shows its references.
func (s *Site) pageEntries(from string, pages []*page, current *page) []entry {
	titles := make(map[string]int, len(pages))
	for _, p := range pages {
		titles[p.listedName()]++
	}
	entries := make([]entry, 0, len(pages))
	for _, p := range pages {
		name := p.listedName()
		if titles[name] > 1 {
			name = p.Path
		}
		entries = append(entries, linkTo(from, name, p.url, ""))
		isOpen := current != nil && (p == current || p == current.owner)
		if isOpen && len(p.References) <= mostPages {
			for _, reference := range p.References {
				entries = append(entries, linkTo(from, reference.Title, s.pages[reference].url, "sub"))
			}
		}
	}
	return entries
}

// renderAtHome renders one of the pages that stand beside the index.
func (s *Site) renderAtHome(out *bytes.Buffer, templateName, url, title string, content any) error {
	return s.render(out, templateName, frame{
		URL: url, Title: title, Crumbs: crumbs(url, s.home, nil), Sidebar: s.sidebar(url, s.home, nil), Content: content,
	})
}

// A pager links the parts of a list that takes several pages.
type pager struct {
	Number, Count  int
	Previous, Next string
}

func newPager(name string, index, count int) pager {
	p := pager{Number: index + 1, Count: count}
	if index > 0 {
		p.Previous = partURL(name, index-1)
	}
	if index+1 < count {
		p.Next = partURL(name, index+1)
	}
	return p
}

func partURL(name string, index int) string {
	if index == 0 {
		return name + ".html"
	}
	return name + "-" + strconv.Itoa(index+1) + ".html"
}

// RenderMissing renders the preview server's page for an address that the site does not have.
func (s *Site) RenderMissing(out *bytes.Buffer, url string) error {
	return s.renderAtHome(out, "missing", url, "No such page", nil)
}
