package pages

import (
	"strings"

	"btdoc/site/model"
)

// A header is the title of a file's page, and the facts beneath it.
type header struct {
	Path, Aliases, Type        string
	Title, Anchor, Description string
	SourceURL, MapURL          string
	// ContextURL shows where a context file or a rule applies.
	ContextURL string
	// IsTitledByPath spares the facts from repeating the path.
	IsTitledByPath bool
	// Tally counts the findings, where a diagram pushes them out of sight.
	Tally string
	// Version, Tree and IsEditable are for the editor.
	Version, Tree string
	IsEditable    bool
}

var headerTemplate = cachedTemplate[header]{name: "header"}

func (s *Site) headerOf(p *page) header {
	h := header{
		Path: p.Path, Aliases: strings.Join(p.Aliases, ", "), Type: p.Type.About().Name,
		Title: p.Title, Anchor: titleHeading(p.Document).Anchor, Description: p.Description,
		SourceURL: s.Forge.Link(p.Path, 0), MapURL: p.placeOnMap(),
		ContextURL: s.placeInContext(p), IsTitledByPath: p.Title == p.Path,
	}
	if p.HasDiagram() && len(p.Findings) > 0 {
		h.Tally = model.TallyFindings(p.Findings)
	}
	if s.Edit {
		h.Version, h.Tree, h.IsEditable = p.Version(), TreeRecord(p.Tree), p.Type.IsInstruction()
	}
	return h
}

// Header writes it into the page.
func (f *frame) Header(h header) (string, error) { return "", headerTemplate.write(f.page, &h) }
