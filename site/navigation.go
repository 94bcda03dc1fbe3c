package site

import (
	"html/template"
	"slices"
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
func (s *Site) crumbs(from string, sh *shelf, owner *page) (crumbs []link) {
	for ; sh != nil; sh = sh.parent {
		crumbs = append(crumbs, link{sh.name, relative(from, sh.url)})
	}
	if slices.Reverse(crumbs); owner != nil {
		crumbs = append(crumbs, link{owner.Title, relative(from, owner.url)})
	}
	return crumbs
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

// sidebar lists one shelf, for the page at from. The current skill shows its references.
func (s *Site) sidebar(from string, sh *shelf, current *page) template.HTML {
	w := &prose.Writer{}
	entry := func(title, url, class string) {
		w.Tag("li", "class", class)
		w.Element("a", title, "href", relative(from, url), "aria-current", map[bool]string{true: "page"}[url == from])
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
	return markup(w)
}

// renderAtHome renders one of the pages that stand beside the index.
func (s *Site) renderAtHome(template, url, title string, content any) ([]byte, error) {
	return s.render(template, frame{URL: url, Title: title, Crumbs: s.crumbs(url, s.home, nil), Sidebar: s.sidebar(url, s.home, nil), Content: content})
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
func (s *Site) RenderMissing(url string) ([]byte, error) {
	return s.renderAtHome("missing", url, "No such page", nil)
}
