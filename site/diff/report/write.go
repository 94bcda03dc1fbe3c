package report

import (
	"bytes"
	"cmp"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/diff/judge"
	"btdoc/site/diff/match"
	. "btdoc/site/diff/verdict" //lint:ignore ST1001 The parts of a statement are this package's vocabulary.
	"btdoc/site/model"
	"btdoc/site/output"
	"btdoc/theme"
)

// An entry is one file in changes.json. docs/commands.md describes it.
type entry struct {
	Path     string       `json:"path"`
	From     string       `json:"from,omitempty"`
	Status   match.Status `json:"status"`
	SVG      string       `json:"svg,omitempty"`
	Changes  []nodeChange `json:"changes"`
	Loosens  []string     `json:"loosens"`
	Unjudged []string     `json:"unjudged"`
	// Notes has every other change.
	Notes    []string `json:"notes"`
	Compared bool     `json:"compared"`
	// Graphs names the picture of each flowchart that changed.
	Graphs []string `json:"graphs,omitempty"`
	// StillNamed are the places that still use it by the path or the name that it had.
	StillNamed []judge.Use `json:"stillNamed,omitempty"`
}

type nodeChange struct {
	Change match.What `json:"change"`
	Before string     `json:"before,omitempty"`
	After  string     `json:"after,omitempty"`
}

func newEntry(path string, status match.Status) entry {
	return entry{Path: path, Status: status, Changes: []nodeChange{}, Loosens: []string{}, Unjudged: []string{}, Notes: []string{}}
}

func (f *File) entry() entry {
	e := newEntry(f.Path, f.Status)
	e.SVG, e.Compared = f.SVG(), true
	e.Graphs, e.StillNamed = f.graphSVGs, f.StillNamed
	if f.Status == match.FileRenamed {
		e.From = f.Before.Path
	}
	id := func(n *model.Node) string { return cmp.Or(n, &model.Node{}).ID }
	for _, c := range f.Changes {
		e.Changes = append(e.Changes, nodeChange{c.What, id(c.Before), id(c.After)})
	}
	e.Loosens = inMarkdown(statementsOf(f.Loosenings()))
	e.Unjudged = inMarkdown(statementsOf(f.Of(NotJudged)))
	e.Notes = inMarkdown(f.Notes())
	return e
}

// Notes returns every change that neither loosens control nor is left unjudged.
func (f *File) Notes() []Statement {
	notes := f.headlines()
	for _, section := range f.editsInWords() {
		notes = append(notes, section.lines...)
	}
	return notes
}

// Write writes summary.md, changes.json and an SVG for each changed diagram into dir.
// imageURL, if set, is where the SVGs will be.
func (r *Report) Write(dir string, links diagram.Links, imageURL string) error {
	drawn, others, skipped := []entry{}, []entry{}, []string{}
	files := []output.File{output.Text(model.DiffSummary, r.Summary(imageURL))}
	addSVG := func(name string, draw func() *render.Drawing) {
		files = append(files, output.File{Path: name, Render: func(out *bytes.Buffer) error {
			draw().WriteSVG(out, theme.Auto)
			return nil
		}})
	}
	for _, f := range r.Files {
		if f.SVG() == "" {
			others = append(others, f.entry())
		} else {
			drawn = append(drawn, f.entry())
		}
		if f.svg != "" {
			addSVG(f.svg, func() *render.Drawing { return render.Draw(f.Diagram(links), render.Compact, render.ColumnWidth) })
		}
		for i, g := range f.Graphs {
			addSVG(f.graphSVGs[i], func() *render.Drawing { return render.DrawGraph(f.GraphDiagram(g, links), render.ColumnWidth) })
		}
	}
	for _, u := range r.Uncompared {
		e := newEntry(u.Path, u.Status)
		if u.IsUnjudged {
			e.Unjudged = []string{Markdown(u.About)}
		}
		others = append(others, e)
		if u.Fault != nil {
			skipped = append(skipped, u.Path)
		}
	}
	lists := map[string]output.List{"files": output.Entries(drawn), "others": output.Entries(others), "skipped": output.Entries(skipped)}
	return output.Folder{Dir: dir, Manifest: model.DiffManifest, ListKey: "written", Lists: lists}.Write(files)
}
