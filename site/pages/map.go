package pages

import (
	"bytes"
	"html/template"
	"slices"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/source"
)

// mostUnlinked is how many files one page of the map lists.
const mostUnlinked = 400

type mapView struct {
	Figure   *figure
	Nodes    []nodeView
	Unlinked []entry
	Pager    pager
}

func (s *Site) addMap() {
	pageOf := func(d *model.Document) string { return source.EscapePath(s.pages[d].url) }
	placeOf := func(at diagram.MapPlace) string { return partURL("map", at.Sheet) + "#" + nodeAnchor(at.ID) }
	s.fileMap = diagram.NewMap(s.repo.Documents, pageOf, placeOf)
	var unlinked []entry
	for _, d := range s.repo.Documents {
		if !s.fileMap.Has(d) && d.Type.IsInstruction() {
			unlinked = append(unlinked, entry{Text: d.Title, Href: template.URL(pageOf(d)), Detail: d.Path})
		}
	}
	sheets := s.fileMap.Sheets
	lists := slices.Collect(slices.Chunk(unlinked, mostUnlinked))
	count := max(1, len(sheets), len(lists))
	for i := range count {
		s.add(partURL("map", i), func(out *bytes.Buffer) error {
			view := mapView{Pager: newPager("map", i, count)}
			if i < len(sheets) {
				summary := phrase.Count(len(sheets[i].Roots), "tree")
				view.Figure = &figure{Source: "map", Name: "Map", Summary: summary, Drawings: drawings(sheets[i], render.Tidy)}
				view.Nodes = mapNodeViews(sheets[i].Roots)
			}
			if i < len(lists) {
				view.Unlinked = lists[i]
			}
			return s.renderAtHome(out, "map", partURL("map", i), "Map", view)
		})
	}
}

func mapNodeViews(row []*render.Node) (views []nodeView) {
	for _, n := range row {
		views = append(views, nodeView{
			Anchor: nodeAnchor(n.ID), Kind: n.Kind, Role: n.Role, Keyword: n.Keyword,
			Text: n.Label, Place: template.URL(n.Link), Target: n.Label, Href: template.URL(n.Link),
			Children: mapNodeViews(n.Children),
		})
	}
	return views
}

// pluginMap draws how a plugin's files call each other. It returns nil if none does.
func (s *Site) pluginMap(l *listing) (*figure, []nodeView) {
	pageOf := func(d *model.Document) string { return relative(l.url, s.pages[d].url) }
	placeOf := func(at diagram.MapPlace) string { return "#" + nodeAnchor(at.ID) }
	sheets := diagram.NewMap(l.plugin.Members, pageOf, placeOf).Sheets
	if len(sheets) != 1 {
		return nil, nil
	}
	return &figure{Source: "map", Name: "Map", Drawings: drawings(sheets[0], render.Compact)}, mapNodeViews(sheets[0].Roots)
}
