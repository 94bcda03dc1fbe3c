package pages

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/phrase"
)

// Bounds that keep a page's weight independent of the size of the site.
const (
	mostPages    = 60  // in one listing
	mostListings = 120 // within one listing
	fewestPages  = 3   // for a folder to have a listing
)

// Headings of listings.
const (
	foldersHeading      = "Folders"
	pluginsHeading      = "Plugins"
	otherPluginsHeading = "Other plugins"
)

// A listing is an index page: of pages, of further listings, or of both.
type listing struct {
	name string
	// subject is what it lists, such as a folder. url is made from that.
	subject, url string
	heading      string // that it stands under in its parent, such as "Plugins"
	parent       *listing
	listings     []*listing
	pages        []*page
	// plugin is set for a plugin's page. If it borrows, its pages belong to other listings.
	plugin  *model.Plugin
	borrows bool
	sheets  []*sheet
	// sections are its pages and listings in the order in which they are shown.
	sections []section

	// These count all the pages beneath.
	diagrams int
	counts   map[model.Type]int
}

// addListings arranges the pages. A small site has one listing. A larger one has
// a listing for each plugin or folder, and a long listing is split by name.
func (s *Site) addListings() {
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
	s.home = &listing{name: s.Title, url: indexURL, pages: listed}
	plugins, others := s.groupByPlugin(listed)
	s.home.pages = others
	if len(listed) > mostPages {
		s.home.pages, s.home.listings = groupByFolder(others)
	}
	if only := s.home.listings; len(only) == 1 && len(only[0].pages) > mostPages {
		s.home.listings = splitByName(only[0].pages, only[0].subject) // one listing alone would be a step too many
	}
	s.home.listings = slices.Concat(plugins, s.home.listings)
	s.addListing(s.home)
	for _, p := range s.pages {
		if p.owner != nil {
			p.listing = p.owner.listing
		}
	}
}

// groupByPlugin returns a listing for each plugin, and the pages that none of them takes.
// A plugin that is the whole repository, or that shares its folder, leaves its pages where they are.
func (s *Site) groupByPlugin(listed []*page) (listings []*listing, others []*page) {
	sharers, isTaken := map[string]int{}, map[*page]bool{}
	for _, plugin := range s.repo.Plugins {
		sharers[plugin.Path]++
	}
	headings := pluginHeadings(s.repo.Plugins)
	for _, plugin := range s.repo.Plugins {
		l := &listing{heading: headings[plugin], name: plugin.Name, subject: plugin.Path, plugin: plugin}
		l.borrows = plugin.Path == "." || sharers[plugin.Path] > 1
		if l.borrows {
			l.subject = "plugin " + plugin.Name
		}
		for _, d := range plugin.Members {
			p := s.pages[d]
			p.plugin = cmp.Or(p.plugin, plugin)
			if p.owner == nil {
				l.pages, isTaken[p] = append(l.pages, p), !l.borrows
			}
		}
		if plugin.Readme != nil {
			s.addImages(plugin.Readme)
		}
		listings = append(listings, l)
	}
	slices.SortStableFunc(listings, func(a, b *listing) int { return cmp.Compare(sortKey(a.name), sortKey(b.name)) })
	s.pluginListings = listings
	return listings, slices.DeleteFunc(slices.Clone(listed), func(p *page) bool { return isTaken[p] })
}

// pluginHeadings puts each plugin under its category, if a marketplace has several.
func pluginHeadings(plugins []*model.Plugin) map[*model.Plugin]string {
	headings, categories := map[*model.Plugin]string{}, map[string]bool{}
	for _, plugin := range plugins {
		headings[plugin] = otherPluginsHeading
		if plugin.Tags != nil {
			headings[plugin] = phrase.Capital(strings.ToLower(strings.NewReplacer("-", " ", "_", " ").Replace(plugin.Tags[0])))
			categories[headings[plugin]] = true
		}
	}
	if len(categories) < 2 {
		for plugin := range headings {
			headings[plugin] = pluginsHeading
		}
	}
	return headings
}

// groupByFolder returns the pages that stay on the home page, and listings for the rest.
func groupByFolder(listed []*page) (loose []*page, listings []*listing) {
	groups := map[string][]*page{}
	for _, p := range listed {
		folder := path.Dir(p.Path)
		if p.Type == model.Skill {
			folder = path.Dir(folder)
		}
		groups[folder] = append(groups[folder], p)
	}
	joinReferences(groups)
	for _, folder := range slices.Sorted(maps.Keys(groups)) {
		if pages := groups[folder]; folder == "." || len(pages) < fewestPages {
			loose = append(loose, pages...)
		} else {
			listings = append(listings, &listing{heading: foldersHeading, name: folder + "/", subject: folder, pages: pages})
		}
	}
	slices.SortStableFunc(listings, func(a, b *listing) int { return cmp.Compare(sortKey(a.name), sortKey(b.name)) })
	if len(loose) > mostPages {
		return nil, append(listings, &listing{heading: foldersHeading, name: "Other files", subject: "other", pages: loose})
	}
	return loose, listings
}

// joinReferences moves the pages of each folder that has only references to the outermost such folder above it.
func joinReferences(groups map[string][]*page) {
	hasOnlyReferences := func(folder string) bool {
		return groups[folder] != nil && !slices.ContainsFunc(groups[folder], func(p *page) bool { return p.Type != model.Reference })
	}
	for _, folder := range slices.Sorted(maps.Keys(groups)) {
		for above := path.Dir(folder); above != "." && hasOnlyReferences(folder); above = path.Dir(above) {
			if hasOnlyReferences(above) {
				groups[above] = append(groups[above], groups[folder]...)
				delete(groups, folder)
			}
		}
	}
}

// addListing adds the page of a listing, and those of all beneath it.
func (s *Site) addListing(l *listing) {
	l.splitIfLong()
	l.counts = map[model.Type]int{}
	for _, p := range l.pages {
		if !l.borrows {
			p.listing = l
		}
		l.count(p.Document)
		for _, reference := range p.References {
			l.count(reference)
		}
	}
	for _, inner := range l.listings {
		inner.parent, inner.borrows = l, inner.borrows || l.borrows
		inner.url = s.claim("list "+strings.ReplaceAll(inner.subject, "/", " "), inner.subject) + ".html"
		s.addListing(inner)
		if inner.borrows && !l.borrows {
			continue // its pages are counted where they belong
		}
		l.diagrams += inner.diagrams
		for typ, count := range inner.counts {
			l.counts[typ] += count
		}
	}
	if l == s.home {
		l.arrange(s.authorsSections())
	} else {
		l.arrange(nil)
	}
	s.add(l.url, func(out *bytes.Buffer) error { return s.renderListing(out, l) })
}

func (l *listing) count(d *model.Document) {
	l.counts[d.Type]++
	if d.HasDiagram() {
		l.diagrams++
	}
}

func (l *listing) splitIfLong() {
	sortPages(l.pages)
	if len(l.pages) > mostPages {
		l.listings, l.pages = append(splitByName(l.pages, l.subject), l.listings...), nil
	}
	for len(l.listings) > mostListings {
		parts := evenParts(l.listings, mostListings)
		l.listings = nil
		for _, part := range parts {
			first, _, _ := strings.Cut(part[0].name, " – ")
			ends := strings.Split(part[len(part)-1].name, " – ")
			last := ends[len(ends)-1]
			l.listings = append(l.listings, &listing{
				heading: "By name", name: rangeName(first, last), subject: "from " + part[0].subject, listings: part,
			})
		}
	}
}

func sortKey(name string) string { return strings.ToLower(strings.TrimLeftFunc(name, unicode.IsPunct)) }

func sortPages(pages []*page) {
	slices.SortStableFunc(pages, func(a, b *page) int {
		if order := cmp.Or(a.Type.Order()-b.Type.Order(), contextDepth(a)-contextDepth(b)); order != 0 {
			return order
		}
		return cmp.Compare(sortKey(a.listedName()), sortKey(b.listedName()))
	})
}

// splitByName splits the pages of a folder, type by type, into listings of about equal length.
func splitByName(pages []*page, folder string) (listings []*listing) {
	sortPages(pages)
	for _, ofType := range byType(pages) {
		plural := ofType[0].Type.About().Plural
		parts := evenParts(ofType, mostPages)
		for _, part := range parts {
			first, last := part[0].listedName(), part[len(part)-1].listedName()
			if first == last {
				first, last = part[0].Path, part[len(part)-1].Path
			}
			l := &listing{heading: plural + " by name", name: rangeName(first, last), subject: folder + " " + first, pages: part}
			if len(parts) == 1 {
				l.heading, l.name, l.subject = "By type", plural, folder+" "+plural
			}
			listings = append(listings, l)
		}
	}
	return listings
}

// listedName is the name that people type, without a plugin's, or else the title.
func (p *page) listedName() string {
	if p.Type == model.Command && p.Starters.Person && p.plugin != nil && p.plugin.Path != "." {
		return "/" + p.BareName()
	}
	if p.Type.CanBeCalled() {
		return diagram.Called(p.Document)
	}
	return p.Title
}

// contextDepth puts a repository's own AGENTS.md before those of its folders.
func contextDepth(p *page) int {
	if p.Type != model.Context {
		return 0
	}
	return min(1, strings.Count(p.Path, "/"))
}

func evenParts[T any](items []T, most int) [][]T {
	parts := (len(items) + most - 1) / most
	return slices.Collect(slices.Chunk(items, (len(items)+parts-1)/parts))
}

// rangeName names a range by its ends.
func rangeName(first, last string) string {
	const longestEnd = 28
	return phrase.Shorten(first, longestEnd) + " – " + phrase.Shorten(last, longestEnd)
}
