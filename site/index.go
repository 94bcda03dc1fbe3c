package site

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/phrase"
	"btdoc/site/repo"
)

type shelfView struct {
	Summary string
	Groups  []cardGroup
}

// A cardGroup is the pages of one type, or the shelves of one sort. Those with a picture come first.
type cardGroup struct {
	Name         string
	Drawn, Plain []card
}

// Cards returns each list that is laid out by itself.
func (g cardGroup) Cards() [][]card { return [][]card{g.Drawn, g.Plain} }

type card struct {
	Title, Href, Text, Detail string
	Picture                   *render.Drawing
	Diagram                   string
}

func (s *Site) renderShelf(out *bytes.Buffer, sh *shelf) error {
	view := shelfView{Summary: sh.summary()}
	for _, pages := range byType(sh.pages) {
		group := cardGroup{Name: typeNames[pages[0].Type].many}
		for _, p := range pages {
			c := card{Title: p.Title, Href: relative(sh.url, p.url), Text: summaryOf(p.Document), Detail: p.Path}
			if p.Tree == nil {
				group.Plain = append(group.Plain, c)
				continue
			}
			c.Picture, c.Diagram = s.thumbnail(p), diagram.Name(p.Document)
			group.Drawn = append(group.Drawn, c)
		}
		view.Groups = append(view.Groups, group)
	}
	var shelves []cardGroup
	for _, sort := range sh.sorts() {
		group := cardGroup{Name: sort[0].sort}
		for _, inner := range sort {
			var names []string
			for _, p := range inner.pages[:min(len(inner.pages), 6)] {
				names = append(names, p.Title)
			}
			group.Plain = append(group.Plain, card{Title: inner.name, Href: relative(sh.url, inner.url), Text: phrase.Shorten(strings.Join(names, ", "), 110), Detail: inner.summary()})
		}
		shelves = append(shelves, group)
	}
	at := len(view.Groups)
	if at > 0 && view.Groups[at-1].Name == typeNames[repo.Reference].many {
		at-- // references matter least
	}
	view.Groups = slices.Insert(view.Groups, at, shelves...)
	return s.render(out, "shelf", frame{URL: sh.url, Title: sh.name, Crumbs: crumbs(sh.url, sh.parent, nil), Sidebar: s.sidebar(sh.url, sh, nil), Content: view})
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

func (sh *shelf) summary() string {
	var parts []string
	for _, typ := range repo.Types {
		if sh.counts[typ] > 0 && (typ != repo.Reference || parts == nil) {
			parts = append(parts, strings.Replace(phrase.Count(sh.counts[typ], typeNames[typ].counted), " ", "\u00a0", 1))
		}
	}
	if sh.diagrams > 0 {
		parts = append(parts, phrase.Count(sh.diagrams, "diagram"))
	}
	return strings.Join(parts, " · ")
}

// summaryOf returns the start of a file's description, else of its first paragraph.
func summaryOf(d *repo.Document) string {
	return phrase.Shorten(cmp.Or(phrase.OneLine(d.Description), d.Opening), 200)
}
