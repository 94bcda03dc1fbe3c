package site

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"btdoc/site/phrase"
	"btdoc/site/repo"
)

// Bounds that keep a page's weight independent of the size of the site.
const (
	mostPages   = 60  // on one shelf
	mostShelves = 120 // within one shelf
	fewestPages = 3   // for a folder to be a shelf
)

// A shelf is an index page: of pages, of further shelves, or of both.
type shelf struct {
	name, url string
	sort      string // its heading on its parent, such as "Plugins"
	parent    *shelf
	shelves   []*shelf
	pages     []*page
	diagrams  int
	counts    map[repo.Type]int // of all pages beneath
}

// addShelves arranges the pages. A small site has one shelf. A larger one has
// a shelf for each plugin or folder, and a long shelf is split by name.
func (s *Site) addShelves() {
	for _, d := range s.repo.Documents {
		for _, reference := range d.References {
			s.pages[reference].owner = s.pages[d]
		}
	}
	var listed []*page
	for _, d := range s.repo.Documents {
		if p := s.pages[d]; p.owner == nil {
			listed = append(listed, p)
		}
	}
	s.home = &shelf{name: s.Title, url: indexURL, pages: listed}
	if len(listed) > mostPages {
		s.home.pages, s.home.shelves = s.group(listed)
	}
	if only := s.home.shelves; len(only) == 1 && len(only[0].pages) > mostPages {
		s.home.shelves = byName(only[0].pages, only[0].url) // one shelf alone would be a step too many
	}
	s.settle(s.home, "")
	for _, p := range s.pages {
		if p.owner != nil {
			p.shelf = p.owner.shelf
		}
	}
}

// group returns the pages that stay on the home page, and shelves for the rest.
func (s *Site) group(listed []*page) (loose []*page, shelves []*shelf) {
	groups := map[string][]*page{}
	isPlugin := map[string]bool{}
	for _, p := range listed {
		folder := path.Dir(p.Path)
		if p.Type == repo.Skill {
			folder = path.Dir(folder)
		}
		if p.Plugin != "" && p.Plugin != "." {
			folder, isPlugin[p.Plugin] = p.Plugin, true
		}
		groups[folder] = append(groups[folder], p)
	}
	for _, folder := range slices.Sorted(maps.Keys(groups)) {
		switch pages := groups[folder]; {
		case isPlugin[folder]:
			shelves = append(shelves, &shelf{sort: "Plugins", name: s.repo.PluginName(folder), url: folder, pages: pages})
		case folder == "." || len(pages) < fewestPages:
			loose = append(loose, pages...)
		default:
			shelves = append(shelves, &shelf{sort: "Folders", name: folder + "/", url: folder, pages: pages})
		}
	}
	slices.SortStableFunc(shelves, func(a, b *shelf) int {
		return cmp.Or(cmp.Compare(b.sort, a.sort), cmp.Compare(sortKey(a.name), sortKey(b.name)))
	})
	if len(loose) > mostPages {
		return nil, append(shelves, &shelf{sort: "Folders", name: "Other files", url: "other", pages: loose})
	}
	return loose, shelves
}

// settle splits a shelf that is too long, gives it and all beneath it an address, and adds their pages.
func (s *Site) settle(sh *shelf, wish string) {
	if sortPages(sh.pages); len(sh.pages) > mostPages {
		sh.shelves, sh.pages = byName(sh.pages, wish), nil
	}
	for len(sh.shelves) > mostShelves {
		parts := evenParts(sh.shelves, mostShelves)
		sh.shelves = nil
		for _, part := range parts {
			first, _, _ := strings.Cut(part[0].name, " – ")
			last := part[len(part)-1].name
			sh.shelves = append(sh.shelves, &shelf{sort: "By name", name: span(first, last[strings.LastIndex(" "+last, " "):]), url: "from " + part[0].url, shelves: part})
		}
	}
	sh.counts = map[repo.Type]int{}
	for _, p := range sh.pages {
		p.shelf = sh
		if sh.counts[p.Type]++; p.Tree != nil {
			sh.diagrams++
		}
	}
	for _, inner := range sh.shelves {
		innerWish := inner.url // until now, what it is a shelf of
		inner.parent, inner.url = sh, s.claim("list "+strings.ReplaceAll(innerWish, "/", " "), innerWish)+".html"
		s.settle(inner, innerWish)
		sh.diagrams += inner.diagrams
		for typ, count := range inner.counts {
			sh.counts[typ] += count
		}
	}
	s.add(sh.url, func(out *bytes.Buffer) error { return s.renderShelf(out, sh) })
}

func sortKey(name string) string { return strings.ToLower(strings.TrimLeftFunc(name, unicode.IsPunct)) }

func sortPages(pages []*page) {
	slices.SortStableFunc(pages, func(a, b *page) int {
		if order := cmp.Or(slices.Index(repo.Types, a.Type)-slices.Index(repo.Types, b.Type), contextDepth(a)-contextDepth(b)); order != 0 {
			return order
		}
		return cmp.Compare(sortKey(a.Title), sortKey(b.Title))
	})
}

// byName splits the pages of a folder into shelves of about equal length.
func byName(pages []*page, folder string) (shelves []*shelf) {
	sortPages(pages)
	for _, part := range evenParts(pages, mostPages) {
		first, last := part[0].Title, part[len(part)-1].Title
		if first == last {
			first, last = part[0].Path, part[len(part)-1].Path
		}
		shelves = append(shelves, &shelf{sort: "By name", name: span(first, last), url: folder + " " + first, pages: part})
	}
	return shelves
}

// sorts returns the shelves within sh, in a list for each sort.
func (sh *shelf) sorts() [][]*shelf {
	return runsOf(sh.shelves, func(inner *shelf) string { return inner.sort })
}

// contextDepth puts a repository's own AGENTS.md before those of its folders.
func contextDepth(p *page) int {
	if p.Type != repo.Context {
		return 0
	}
	return strings.Count(p.Path, "/")
}

func evenParts[T any](items []T, most int) [][]T {
	parts := (len(items) + most - 1) / most
	return slices.Collect(slices.Chunk(items, (len(items)+parts-1)/parts))
}

// span names a range by the first words of its ends, as a dictionary does.
func span(first, last string) string {
	from, to := append(phrase.Words(first), "…"), append(phrase.Words(last), "…")
	words := 1
	for words < min(len(from), len(to))-1 && from[words-1] == to[words-1] {
		words++
	}
	return phrase.Shorten(strings.Join(from[:words], "-"), 24) + " – " + phrase.Shorten(strings.Join(to[:words], "-"), 24)
}
