package pages

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/phrase"
)

type listingView struct {
	Summary string
	Groups  []cardGroup
}

// A cardGroup is the pages of one type, or the listings under one heading. Those with a picture come first.
type cardGroup struct {
	Name         string
	Drawn, Plain []card
}

// Cards returns each list that is laid out by itself.
func (g cardGroup) Cards() [][]card { return [][]card{g.Drawn, g.Plain} }

type card struct {
	Title, Href, Text, Detail string
	// Holds says in words what the file does.
	Holds   string
	Picture *render.Drawing
	Diagram string
}

func (s *Site) renderListing(out *bytes.Buffer, l *listing) error {
	var files, references, listings []cardGroup
	for _, pages := range byType(l.pages) {
		if group := s.fileCards(l.url, pages); pages[0].Type == model.Reference {
			references = append(references, group)
		} else {
			files = append(files, group)
		}
	}
	for _, inner := range l.byHeading() {
		listings = append(listings, listingCards(l.url, inner))
	}
	return s.render(out, "listing", frame{
		URL: l.url, Title: l.name, Crumbs: crumbs(l.url, l.parent, nil), Sidebar: s.sidebar(l.url, l, nil),
		Content: listingView{l.summary(), slices.Concat(files, listings, references)},
	})
}

func (s *Site) fileCards(from string, pages []*page) cardGroup {
	group := cardGroup{Name: pages[0].Type.About().Plural}
	for _, p := range pages {
		c := card{Title: p.Title, Href: relative(from, p.url), Text: summaryOf(p.Document), Detail: p.Path, Holds: inWords(p.Document)}
		if p.Tree == nil {
			group.Plain = append(group.Plain, c)
			continue
		}
		c.Picture, c.Diagram = s.thumbnail(p), diagram.Name(p.Document)
		group.Drawn = append(group.Drawn, c)
	}
	return group
}

func listingCards(from string, listings []*listing) cardGroup {
	const mostNames, longestText = 6, 110
	group := cardGroup{Name: listings[0].heading}
	for _, l := range listings {
		var names []string
		for _, p := range l.pages[:min(len(l.pages), mostNames)] {
			names = append(names, p.Title)
		}
		text := phrase.Shorten(strings.Join(names, ", "), longestText)
		group.Plain = append(group.Plain, card{Title: l.name, Href: relative(from, l.url), Text: text, Detail: l.summary()})
	}
	return group
}

// thumbnailWidth is the widest tidy tree that still makes a clear small picture.
const thumbnailWidth = 2400

func (s *Site) thumbnail(p *page) *render.Drawing {
	drawn := diagram.Of(p.Document, diagram.NoLinks{})
	drawing := render.Draw(drawn, s.layoutOf(p.Document), render.ColumnWidth)
	if drawing.Width > thumbnailWidth {
		drawing = render.Draw(drawn, render.Compact, thumbnailWidth)
	}
	return drawing
}

// summary counts what a listing holds. References are counted only where there is nothing else.
func (l *listing) summary() string {
	var parts []string
	for _, row := range model.FileTypes {
		count := l.counts[row.Type]
		if count > 0 && (row.Type != model.Reference || parts == nil) {
			parts = append(parts, strings.Replace(phrase.Count(count, row.Noun), " ", "\u00a0", 1))
		}
	}
	if l.diagrams > 0 {
		parts = append(parts, phrase.Count(l.diagrams, "diagram"))
	}
	return strings.Join(parts, " · ")
}

// summaryOf returns the start of a file's description, else of its first paragraph.
func summaryOf(d *model.Document) string {
	return phrase.Shorten(cmp.Or(phrase.OneLine(d.Description), d.Opening()), 200)
}
