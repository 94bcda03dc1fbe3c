package pages

import (
	"cmp"
	"slices"

	"btdoc/site/model"
	"btdoc/site/read"
)

// This file orders what a listing holds, for its page and its sidebar: first what a person starts, and last what they never need.

// A section is the pages or the listings under one heading.
type section struct {
	title    string
	pages    []*page
	listings []*listing
	// isAuthors says that the repository's options chose it and its order.
	isAuthors bool
}

// Headings that are no type's.
const (
	innerHeading      = "Started by other files"
	deprecatedHeading = "Deprecated"
)

// listingsPlace stands for the listings among the headings of pages.
const listingsPlace = ""

func (l *listing) headingOrder() []string {
	plural := func(typ model.Type) string { return typ.About().Plural }
	started := []string{plural(model.Command), plural(model.Skill), plural(model.Behavior), plural(model.Agent), listingsPlace}
	standing := []string{plural(model.Context), plural(model.Rule)}
	last := []string{plural(model.Config), innerHeading, plural(model.Reference), deprecatedHeading}
	if l.isMostlyContext() || l.hasWrittenContext() {
		return slices.Concat(standing, started, last)
	}
	return slices.Concat(started, standing, last)
}

// isMostlyContext holds for an application's repository, whose instructions are for work on its code.
func (l *listing) isMostlyContext() bool {
	return l.counts[model.Context]+l.counts[model.Rule] > l.callable()
}

// hasWrittenContext reports whether a context file has a behavior tree, which is then where all work starts.
func (l *listing) hasWrittenContext() bool {
	return slices.ContainsFunc(l.pages, func(p *page) bool { return p.Type == model.Context && p.Tree.IsWritten() })
}

// callable counts the skills, agents and commands beneath a listing.
func (l *listing) callable() int {
	return l.counts[model.Skill] + l.counts[model.Agent] + l.counts[model.Command]
}

// headingOf returns the heading that a page stands under, outside the author's groups.
func headingOf(d *model.Document) string {
	switch {
	case d.Type.IsInstruction() && read.IsDeprecated(d):
		return deprecatedHeading
	case isInner(d):
		return innerHeading
	}
	return d.Type.About().Plural
}

// isInner reports whether a file is there for other files to hand work to, and not for a person to start.
func isInner(d *model.Document) bool {
	isCalled := slices.ContainsFunc(d.Backlinks, func(link *model.Link) bool { return link.How == model.Delegates && link.From.Type != model.Context })
	return isCalled && (d.Type == model.Agent || d.Type.CanBeCalled() && !d.Starters.Person)
}

// arrange fills in a listing's sections. Those of its author, which only the home listing has, come first.
func (l *listing) arrange(authors []section) {
	isGrouped, isListingGrouped := map[*page]bool{}, map[*listing]bool{}
	for _, group := range authors {
		for _, p := range group.pages {
			isGrouped[p] = true
		}
		for _, inner := range group.listings {
			isListingGrouped[inner] = true
		}
	}
	byHeading := map[string][]*page{}
	for _, p := range l.pages {
		if !isGrouped[p] {
			byHeading[p.heading] = append(byHeading[p.heading], p)
		}
	}
	listings := slices.DeleteFunc(slices.Clone(l.listings), func(inner *listing) bool { return isListingGrouped[inner] })
	l.sections = authors
	for _, heading := range l.headingOrder() {
		if heading == listingsPlace {
			l.sections = append(l.sections, listingSections(listings)...)
		} else if pages := byHeading[heading]; pages != nil {
			l.sections = append(l.sections, section{title: heading, pages: pages})
		}
	}
}

// listingSections leads with where most of the skills are. Plugins and ranges of names keep their order within a section.
func listingSections(listings []*listing) (sections []section) {
	weights := map[string]int{}
	for _, inner := range listings {
		at := slices.IndexFunc(sections, func(s section) bool { return s.title == inner.heading })
		if at < 0 {
			at, sections = len(sections), append(sections, section{title: inner.heading})
		}
		sections[at].listings = append(sections[at].listings, inner)
		if inner.heading != otherPluginsHeading && !inner.borrows {
			weights[inner.heading] += inner.callable()
		}
	}
	slices.SortStableFunc(sections, func(a, b section) int { return weights[b.title] - weights[a.title] })
	for _, s := range sections {
		if s.title == foldersHeading {
			slices.SortStableFunc(s.listings, func(a, b *listing) int {
				started := func(l *listing) int { return l.counts[model.Skill] + l.counts[model.Command] }
				return cmp.Or(started(b)-started(a), b.callable()-a.callable(), a.counts[model.Reference]-b.counts[model.Reference])
			})
		}
	}
	return sections
}

// authorsSections returns the groups of the repository's options.
func (s *Site) authorsSections() (sections []section) {
	for _, group := range s.repo.Groups {
		own := section{title: group.Title, isAuthors: true}
		for _, d := range group.Documents {
			own.pages = append(own.pages, s.pages[d])
		}
		for _, plugin := range group.Plugins {
			at := slices.IndexFunc(s.pluginListings, func(l *listing) bool { return l.plugin == plugin })
			own.listings = append(own.listings, s.pluginListings[at])
		}
		if own.pages != nil || own.listings != nil {
			sections = append(sections, own)
		}
	}
	return sections
}
