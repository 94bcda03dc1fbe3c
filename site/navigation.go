package site

import (
	"bytes"
	"strconv"

	"btdoc/site/prose"
	"btdoc/site/repo"
)

var typeNames = map[repo.Type]struct{ one, many, counted string }{
	repo.Context:   {"Context", "Context", "context file"},
	repo.Behavior:  {"Behavior", "Behaviors", "behavior"},
	repo.Skill:     {"Skill", "Skills", "skill"},
	repo.Agent:     {"Agent", "Agents", "agent"},
	repo.Command:   {"Command", "Commands", "command"},
	repo.Rule:      {"Rule", "Rules", "rule"},
	repo.Reference: {"Reference", "References", "reference"},
}

// crumbs returns the way down to a shelf, and on to a skill if owner is set.
func crumbs(from string, sh *shelf, owner *page) markup {
	if sh == nil {
		return nil
	}
	w := prose.NewWriter()
	w.Write(crumbs(from, sh.parent, nil))
	if w.Element("a", sh.name, "href", relative(from, sh.url)); owner != nil {
		w.Element("a", owner.Title, "href", relative(from, owner.url))
	}
	return w.Bytes()
}

// runsOf cuts items into runs that have the same key.
func runsOf[T any](items []T, key func(T) string) (runs [][]T) {
	for i, item := range items {
		if i == 0 || key(item) != key(items[i-1]) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], item)
	}
	return runs
}

// byType cuts a shelf's pages, which are in order of type, into a list for each.
func byType(pages []*page) [][]*page {
	return runsOf(pages, func(p *page) string { return string(p.Type) })
}

// when returns an attribute's value if it applies, and otherwise the "" that leaves it out.
func when(applies bool, value string) string {
	if applies {
		return value
	}
	return ""
}

// sidebar lists one shelf, for the page at from. The current skill shows its references.
func (s *Site) sidebar(from string, sh *shelf, current *page) markup {
	w := prose.NewWriter()
	entry := func(title, url, class string) {
		w.Tag("li", "class", class)
		w.Element("a", title, "href", relative(from, url), "aria-current", when(url == from, "page"))
		w.WriteString("</li>")
	}
	w.WriteString("<ul>")
	if sh.parent != nil {
		entry(sh.parent.name, sh.parent.url, "up")
		entry(sh.name, sh.url, "shelf")
	} else {
		entry("Overview", sh.url, "")
	}
	w.WriteString("</ul>")
	titles := map[string]int{}
	for _, p := range sh.pages {
		titles[string(p.Type)+p.Title]++
	}
	for _, group := range byType(sh.pages) {
		w.Element("p", typeNames[group[0].Type].many)
		w.WriteString("<ul>")
		for _, p := range group {
			if titles[string(p.Type)+p.Title] > 1 {
				entry(p.Path, p.url, "")
			} else {
				entry(p.Title, p.url, "")
			}
			if current != nil && (p == current || p == current.owner) && len(p.References) <= mostPages {
				for _, reference := range p.References {
					entry(reference.Title, s.pages[reference].url, "sub")
				}
			}
		}
		w.WriteString("</ul>")
	}
	for _, shelves := range sh.sorts() {
		w.Element("p", shelves[0].sort)
		w.WriteString("<ul>")
		for _, inner := range shelves {
			entry(inner.name, inner.url, "")
		}
		w.WriteString("</ul>")
	}
	return w.Bytes()
}

// renderAtHome renders one of the pages that stand beside the index.
func (s *Site) renderAtHome(out *bytes.Buffer, template, url, title string, content any) error {
	return s.render(out, template, frame{URL: url, Title: title, Crumbs: crumbs(url, s.home, nil), Sidebar: s.sidebar(url, s.home, nil), Content: content})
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
