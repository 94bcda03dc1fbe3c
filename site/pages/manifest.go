package pages

import (
	"btdoc/site/model"
	"btdoc/site/output"
)

// A manifestPage is one entry of "pages" in site.json. docs/commands.md describes it.
type manifestPage struct {
	Path        string     `json:"path"`
	Aliases     []string   `json:"aliases"`
	Type        model.Type `json:"type"`
	Title       string     `json:"title"`
	Description string     `json:"description"`
	URL         string     `json:"url"`
	Diagram     string     `json:"diagram"`
	SVG         string     `json:"svg,omitempty"`

	Controls []manifestControl `json:"controls"`
	Uses     []manifestUse     `json:"uses"`
}

type manifestControl struct {
	Kind    string `json:"kind"`
	Line    int    `json:"line"`
	EndLine int    `json:"endLine"`
	Quote   string `json:"quote"`
	Target  string `json:"target,omitempty"`
}

type manifestUse struct {
	Path string    `json:"path"`
	How  model.How `json:"how"`
}

// Write hands the site's files, and the fields of its site.json, to the output folder at dir.
func (s *Site) Write(dir string, progress func(done, total int)) error {
	var pages []manifestPage
	for _, d := range s.repo.Documents {
		pages = append(pages, s.pages[d].inManifest())
	}
	fields := map[string]any{"pages": pages}
	folder := output.Folder{Dir: dir, Manifest: output.SiteManifest, ListKey: "files", Fields: fields, Progress: progress}
	return folder.Write(s.Files)
}

func (p *page) inManifest() manifestPage {
	entry := manifestPage{
		Path: p.Path, Aliases: append([]string{}, p.Aliases...), Type: p.Type, Title: p.Title, Description: p.Description,
		URL: p.url, Diagram: p.Diagram(), SVG: p.svg, Controls: []manifestControl{}, Uses: []manifestUse{},
	}
	for _, c := range p.Controls {
		entry.Controls = append(entry.Controls, manifestControl{c.Kind.Name, c.Line, c.EndLine, c.Text, c.Target.Path})
	}
	for _, link := range p.Links {
		entry.Uses = append(entry.Uses, manifestUse{link.To.Path, link.How})
	}
	return entry
}
