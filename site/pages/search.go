package pages

import (
	"hash/crc32"
	"slices"
	"strings"

	"github.com/yuin/goldmark/util"

	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/output"
	"btdoc/site/pages/search"
	"btdoc/site/phrase"
	"btdoc/site/source"
)

// searchFiles indexes every plugin and page.
func (s *Site) searchFiles() []output.File {
	var pages []search.Page
	for _, l := range s.pluginListings {
		p := l.plugin
		page := search.Page{URL: source.EscapePath(l.url), Title: p.Name, Type: "Plugin", Path: p.Path, Names: []string{p.Name}}
		page.About, page.Parts = p.Description, func(func(string, string, []string)) {}
		if p.Readme != nil {
			page.Size, page.Digest, page.Parts = p.Readme.Size, maskedDigest(p.Readme), partsOf(p.Readme)
		}
		page.Size += len(p.Description)
		pages = append(pages, page)
	}
	origins := s.originsOf(s.callables(), func(d *model.Document) string { return d.Title })
	for _, d := range s.repo.Documents {
		title := d.Title
		if origin := origins[d]; origin != "" && origin != d.Path { // every result shows its path
			title += " (" + origin + ")"
		}
		names := []string{d.Title}
		if d.Type.CanBeCalled() {
			names = slices.Compact(append(names, d.BareName(), d.TypedName))
		}
		pages = append(pages, search.Page{
			URL: source.EscapePath(s.pages[d].url), Title: title, Type: d.Type.About().Name, Path: d.Path,
			Names: names, About: aboutOf(d), Size: d.Size, Digest: maskedDigest(d), Parts: partsOf(d),
		})
	}
	return search.Files(pages)
}

// maskedDigest leaves a file's secrets out, since anyone could test a guess against a digest that is published.
func maskedDigest(d *model.Document) uint32 {
	return crc32.ChecksumIEEE(util.StringToReadOnlyBytes(d.Text))
}

// aboutOf returns what a page says of its file besides the text: its description, front matter and settings.
func aboutOf(d *model.Document) string {
	texts := []string{d.Description}
	for _, field := range d.Front.Fields {
		if field.Key != "name" && field.Key != "description" {
			texts = append(texts, field.Key+": "+field.Text)
		}
	}
	if !d.IsConfig {
		return strings.Join(texts, " ")
	}
	for part, settings := range d.Settings.InForce() {
		if part != nil && part.GrantsOrRuns() {
			texts = append(texts, part.Name)
		}
		for _, hook := range settings.Hooks {
			texts = append(texts, hook.Event, hook.Matcher.String())
		}
		for _, access := range settings.OwnAccess() {
			texts = append(texts, accessInWords(access))
		}
	}
	return strings.Join(texts, " ")
}

// partsOf returns a function that yields a file's flowcharts, its sections, and the nodes of a written tree.
func partsOf(d *model.Document) func(add func(anchor, heading string, text []string)) {
	return func(add func(anchor, heading string, text []string)) {
		for _, g := range d.Graphs {
			var labels []string
			for _, n := range g.Nodes {
				labels = append(labels, phrase.OneLine(n.Label))
			}
			add(graphAnchor(d, g), "Flowchart: "+diagram.GraphTitle(d, g), labels)
		}
		const usualPieces = 64
		text := make([]string, 0, usualPieces)
		for _, section := range d.Sections {
			text = text[:0]
			for _, block := range section.Blocks {
				if block.Kind != model.CodeBlock {
					text = append(text, block.Text)
					continue
				}
				for _, line := range d.Lines[block.Line-1 : min(block.EndLine, len(d.Lines))] {
					if line = strings.TrimSpace(line); line != "" {
						text = append(text, line)
					}
				}
			}
			add(section.Anchor, section.Text, text)
		}
		if d.Tree.IsWritten() {
			for n := range d.Tree.All() {
				add(nodeAnchor(n.ID), n.Label, slices.Concat([]string{n.NotesText}, n.Comments))
			}
		}
	}
}
