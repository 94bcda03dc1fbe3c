package pages

import (
	"cmp"
	"html/template"
	"path"
	"strings"

	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/phrase"
)

// A mapFile is one item of the list that mirrors a sheet. It tells of all the file's links, on any sheet.
type mapFile struct {
	mapItem
	Lists []entryList
}

type mapItem struct {
	Links               fill
	Anchor, Title, Type string
	Href                template.URL
}

var mapTemplate = cachedTemplate[mapItem]{name: "map-file"}

// MapFiles writes the list that mirrors a sheet into the page.
func (f *frame) MapFiles(files []mapFile) (_ string, err error) {
	for _, file := range files {
		file.Links = f.listsFill("map-list", file.Lists)
		err = cmp.Or(err, mapTemplate.write(f.page, &file.mapItem))
	}
	return "", err
}

// linkWords says how a link reads from each of its ends, strongest first.
var linkWords = []struct {
	how            model.How
	noun, from, to string
}{
	{model.Delegates, "hand-off", "Hands work to", "Is handed work by"},
	{model.Imports, "import", "Imports", "Is imported by"},
	{model.Refers, "mention", "Mentions", "Is mentioned by"},
}

func fileAnchor(d *model.Document) string { return "file:" + d.Path }

func linksInWords(links []*model.Link) string {
	parts := []string{phrase.Count(len(diagram.FilesOf(links)), "file")}
	counts := map[model.How]int{}
	for _, link := range links {
		counts[link.How]++
	}
	for _, words := range linkWords {
		if counts[words.how] > 0 {
			parts = append(parts, phrase.Count(counts[words.how], words.noun))
		}
	}
	return strings.Join(parts, " · ")
}

func (s *Site) mapFigure(sh *sheet) *graphFigure {
	f := &graphFigure{Name: "Map", Summary: linksInWords(sh.Links), Class: "map"}
	for _, v := range sh.variants {
		stem := relative(mapURL, v.stem)
		f.Views = append(f.Views, graphView{
			Wide: v.drawing(), SVG: stem + ".svg", Mermaid: stem + ".mmd", SavedAs: path.Base(v.stem), MermaidJSON: asJSON(v.graph().Mermaid()),
		})
	}
	// Mentions start hidden where the hand-offs have a flow to show.
	const leastFlow = 3
	f.ShowsMentions = len(sh.flow) < leastFlow
	files := diagram.FilesOf(sh.Links)
	targets := map[string]model.Target{}
	for _, d := range files {
		f.Files = append(f.Files, s.mapFile(d, diagram.MapLabel(d, files)))
		targets[d.Path] = model.Target{Document: d}
	}
	f.Targets = s.forgeTargets(targets)
	return f
}

func (s *Site) mapFile(d *model.Document, title string) mapFile {
	const mostNamed = 20
	href := func(d *model.Document) template.URL { return template.URL(relative(mapURL, s.pages[d].url)) }
	file := mapFile{mapItem: mapItem{Anchor: fileAnchor(d), Title: title, Type: d.Type.About().Name, Href: href(d)}}
	name := func(list *entryList, other *model.Document) {
		if len(list.Entries) == mostNamed {
			list.More++
			return
		}
		list.Entries = append(list.Entries, entry{Text: diagram.MapLabel(other, nil), Href: href(other)})
	}
	for _, words := range linkWords {
		from, to := entryList{Title: words.from}, entryList{Title: words.to}
		for _, link := range d.Links {
			if link.How == words.how && diagram.IsOnMap(link) {
				name(&from, link.To)
			}
		}
		for _, link := range d.Backlinks {
			if link.How == words.how && diagram.IsOnMap(link) {
				name(&to, link.From)
			}
		}
		for _, list := range []entryList{to, from} {
			if list.Entries != nil {
				file.Lists = append(file.Lists, list)
			}
		}
	}
	return file
}
