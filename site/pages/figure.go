package pages

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/url"
	"path"
	"slices"
	"strings"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/theme"
)

// A figure is a diagram in a page, with the other layouts that its viewer may switch to.
type figure struct {
	// Source is "behavior", "outline" or "hooks".
	Source        string
	Name, Summary string
	Download      string
	// Fixed says that someone chose the layout, so the viewer should open with it.
	Fixed    bool
	Drawings []drawing
	// targets has the file that each node leads to, by its id.
	targets map[string]model.Target
}

type drawing struct {
	Name    string // "tidy", "compact" or "narrow"
	Drawing *render.Drawing
}

const (
	phoneWidth = 336
	// Past this many nodes, a page does without the drawing for phones.
	manyNodes = 500
	// Past this width, an outline does without its tidy drawing, in which nothing could be read at a glance.
	widestTidyOutline = 2400
)

// drawings lays d out in each way that gives a different picture, starting with first.
func drawings(d *render.Diagram, first render.Layout) []drawing {
	last := render.Draw(d, render.Tidy, 0)
	all := []drawing{{"tidy", last}}
	addIfDifferent := func(name string, width float64) {
		next := render.Draw(d, render.Compact, width)
		if next.Width != last.Width || next.Height != last.Height {
			all = append(all, drawing{name, next})
			last = next
		}
	}
	addIfDifferent("compact", render.ColumnWidth)
	if first == render.Compact {
		slices.Reverse(all)
	}
	if len(last.Boxes) <= manyNodes {
		addIfDifferent("narrow", phoneWidth)
	}
	return all
}

// DownloadName names a document's downloaded diagram.
func (f *frame) DownloadName(d *model.Document) string { return downloadStem(d) + ".svg" }

// downloadStem is the name of a document's file without its extension, or that of a skill's folder.
func downloadStem(d *model.Document) string {
	dir, base := path.Split(d.Path)
	if base == model.SkillFile && dir != "" {
		return strings.TrimLeft(path.Base(dir), ".")
	}
	base = strings.TrimLeft(base, ".")
	return cmp.Or(strings.TrimSuffix(base, path.Ext(base)), "diagram")
}

// ForgeTargets is forgeTargets for the nodes of a figure.
func (f *frame) ForgeTargets(shown *figure) string { return f.Site.forgeTargets(shown.targets) }

// forgeTargets returns where the forge has the file that each node leads to, as JSON by id, or "" if it has none.
// A diagram that is downloaded from disk or from a preview links there.
func (s *Site) forgeTargets(targets map[string]model.Target) string {
	addresses := map[string]string{}
	for id, target := range targets {
		if target.Document == nil {
			continue
		}
		if link := s.Forge.Link(target.Document.Path, 0); link != "" {
			addresses[id] = link + diagram.Fragment(target.Anchor)
		}
	}
	if len(addresses) == 0 {
		return ""
	}
	return asJSON(addresses)
}

func asJSON[Texts string | map[string]string](texts Texts) string {
	encoded, _ := json.Marshal(texts) // which cannot fail for these types
	return string(encoded)
}

// A laidOut is a document's diagram with its drawings.
type laidOut struct {
	diagram  *render.Diagram
	drawings []drawing
}

func (s *Site) diagramOf(p *page) *laidOut {
	return p.drawn.get(func() *laidOut { return s.layOut(p) })
}

func (s *Site) layOut(p *page) *laidOut {
	drawn := &laidOut{diagram: diagram.Of(p.Document, &links{site: s, page: p, from: p.url})}
	drawn.drawings = drawings(drawn.diagram, s.layoutOf(p.Document))
	if p.Tree.IsInferred() && s.Layout != render.Tidy {
		isTooWide := func(d drawing) bool { return d.Name == "tidy" && d.Drawing.Width > widestTidyOutline }
		drawn.drawings = slices.DeleteFunc(drawn.drawings, isTooWide)
	}
	return drawn
}

// saveDrawing writes a page's drawing as an SVG that lies beside that page.
func (s *Site) saveDrawing(out *bytes.Buffer, d *render.Drawing, page string) {
	base, _ := url.Parse(s.Address(page))
	relink := func(href string) string {
		if s.SiteURL != "" {
			if to, err := base.Parse(href); err == nil {
				return to.String()
			}
		}
		if strings.HasPrefix(href, "#") {
			return path.Base(page) + href
		}
		return href
	}
	d.WithLinks(relink).WriteSVG(out, theme.Auto)
}
