package pages

import (
	"bytes"
	"cmp"
	"html/template"
	"slices"
	"strconv"
	"strings"
	"sync"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/phrase"
)

const mapURL = "map.html"

// Bounds on the weight of the map's overview.
const (
	mostUnlinked   = 400
	mostThumbnails = 24
)

// A sheet is a picture of the map with its page. Those pages are all at the top of the site.
type sheet struct {
	*diagram.Sheet
	name, url string
	// flow has its hand-offs and imports.
	flow []*model.Link
	// variants has the picture without mentions, if that is another and not empty, and then the whole.
	variants []mapVariant
}

type mapVariant struct {
	// stem is the address of its SVG and Mermaid files, less the extension.
	stem    string
	graph   func() *render.Graph
	drawing func() *render.Drawing
}

type mapView struct {
	Map      *graphFigure
	Groups   []cardGroup
	Unlinked []entry
	// MoreUnlinked counts those that are not listed.
	MoreUnlinked int
}

func (s *Site) addMap() {
	var all []*model.Link
	for _, d := range s.repo.Documents {
		all = append(all, diagram.MapLinks(d)...)
	}
	parts := diagram.Sheets(all, func(d *model.Document) *model.Plugin { return s.pages[d].plugin })
	uses := map[string]int{}
	for _, part := range parts {
		name, stem := "Map", "map"
		if len(parts) > 1 {
			name = sheetName(part, uses)
			stem = s.claim("map "+strings.ReplaceAll(name, "/", " "), name)
		}
		sh := s.addSheet(part, name, stem)
		s.sheets = append(s.sheets, sh)
		for _, d := range diagram.FilesOf(part.Links) {
			s.pages[d].sheets = append(s.pages[d].sheets, sh)
		}
		if len(parts) > 1 {
			s.add(sh.url, func(out *bytes.Buffer) error {
				crumbs := []entry{{Text: s.Title, Href: indexURL}, {Text: "Map", Href: mapURL}}
				view := mapView{Map: s.mapFigure(sh)}
				return s.render(out, "map", frame{URL: sh.url, Title: name, Crumbs: crumbs, Sidebar: s.sidebar(sh.url, s.home, nil), Content: view})
			})
		}
	}
	s.add(mapURL, s.renderMap)
	s.addFlow()
	for _, l := range s.pluginListings {
		s.addPluginSheets(l)
	}
}

// sheetName is that of its plugin, or else of its busiest file. uses counts the names given so far.
func sheetName(part *diagram.Sheet, uses map[string]int) string {
	name := "Work around "
	if len(diagram.WithoutMentions(part.Links)) == 0 {
		name = "Mentions around "
	}
	name += diagram.MapLabel(part.Hubs()[0], nil)
	if part.Plugin != nil && uses[part.Plugin.Name] == 0 {
		name = part.Plugin.Name
	} else if part.Plugin != nil {
		name = part.Plugin.Name + ": " + name
	}
	uses[name]++
	if uses[name] > 1 {
		name += " (" + strconv.Itoa(uses[name]) + ")"
	}
	return name
}

// addSheet adds the files that a sheet can be saved as.
func (s *Site) addSheet(part *diagram.Sheet, name, stem string) *sheet {
	sh := &sheet{Sheet: part, name: name, url: stem + ".html", flow: diagram.WithoutMentions(part.Links)}
	add := func(stem string, shown []*model.Link) {
		v := mapVariant{stem: stem}
		v.graph = sync.OnceValue(func() *render.Graph { return diagram.OfMap(name, shown, &links{site: s, from: mapURL}) })
		v.drawing = sync.OnceValue(func() *render.Drawing { return render.DrawGraph(v.graph(), render.ColumnWidth) })
		sh.variants = append(sh.variants, v)
		s.add(stem+".svg", func(out *bytes.Buffer) error {
			s.saveDrawing(out, v.drawing(), mapURL)
			return nil
		})
		s.add(stem+".mmd", func(out *bytes.Buffer) error {
			_, err := out.WriteString(v.graph().Mermaid())
			return err
		})
	}
	if len(sh.flow) > 0 && len(sh.flow) < len(part.Links) {
		add(stem+".hand-offs", sh.flow)
	}
	add(stem, part.Links)
	return sh
}

// addPluginSheets finds the sheets of a plugin's page. Where the map has none for it alone, it gets one of its own.
func (s *Site) addPluginSheets(l *listing) {
	for _, sh := range s.sheets {
		if sh.Plugin == l.plugin {
			l.sheets = append(l.sheets, sh)
		}
	}
	if l.sheets != nil {
		return
	}
	var own []*model.Link
	for _, d := range l.plugin.Members {
		own = append(own, diagram.MapLinks(d)...)
	}
	if parts := diagram.Sheets(own, func(*model.Document) *model.Plugin { return nil }); len(parts) == 1 {
		l.sheets = []*sheet{s.addSheet(parts[0], l.name, strings.TrimSuffix(l.url, ".html")+".map")}
	}
}

func (s *Site) renderMap(out *bytes.Buffer) error {
	var view mapView
	if len(s.sheets) == 1 {
		view.Map = s.mapFigure(s.sheets[0])
	} else if len(s.sheets) > 1 {
		view.Groups = []cardGroup{sheetCards(phrase.Count(len(s.sheets), "map"), s.sheets)}
	}
	for _, d := range s.repo.Documents {
		switch p := s.pages[d]; {
		case p.sheets != nil || !d.Type.IsInstruction():
		case len(view.Unlinked) == mostUnlinked:
			view.MoreUnlinked++
		default:
			view.Unlinked = append(view.Unlinked, entry{Text: d.Title, Href: template.URL(relative(mapURL, p.url)), Detail: d.Path})
		}
	}
	return s.renderAtHome(out, "map", mapURL, "Map", view)
}

// sheetCards puts the sheets with the most hand-offs and imports first.
func sheetCards(heading string, sheets []*sheet) cardGroup {
	sheets = slices.Clone(sheets)
	slices.SortStableFunc(sheets, func(a, b *sheet) int {
		return cmp.Or(len(b.flow)-len(a.flow), len(b.Links)-len(a.Links))
	})
	group := cardGroup{Name: heading}
	for i, sh := range sheets {
		text := firstNames(sh.Hubs(), func(d *model.Document) string { return diagram.MapLabel(d, nil) })
		c := card{Title: sh.name, Href: relative(mapURL, sh.url), Text: text, Holds: linksInWords(sh.Links)}
		if i < mostThumbnails {
			c.Picture = sh.variants[0].drawing()
		}
		group.Cards = append(group.Cards, c)
	}
	return group
}

// placeOnMap returns the address of a file's node on the sheet that has most of its links, or "".
func (p *page) placeOnMap() string {
	best, most := "", 0
	for _, sh := range p.sheets {
		count := 0
		for _, link := range sh.Links {
			if link.From == p.Document || link.To == p.Document {
				count++
			}
		}
		if count > most {
			best, most = relative(p.url, sh.url)+diagram.Fragment(fileAnchor(p.Document)), count
		}
	}
	return best
}
