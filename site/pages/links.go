package pages

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"path"
	"strings"

	"btdoc/site/diagram"
	"btdoc/site/model"
)

// links makes the addresses in one file of the site: a page, or its SVG.
type links struct {
	site *Site
	page *page
	from string
	// svgBytes is how much SVG the page has embedded so far.
	svgBytes int
	// kindAt has the kind of control or effect that the text marks at each anchor.
	kindAt map[string]*model.Kind
	// err is the first failure of a template within the prose.
	err error
}

func (l *links) To(d *model.Document, anchor string) string {
	to := l.site.pages[d].url
	if to == l.from && anchor != "" {
		return diagram.Fragment(anchor)
	}
	return relative(l.from, to) + diagram.Fragment(anchor)
}

func (l *links) Place(d *model.Document, n *model.Node) string {
	if d.Tree.IsWritten() && !n.IsSentence {
		return l.To(d, nodeAnchor(n.ID))
	}
	return l.To(d, n.Anchor)
}

func (l *links) Href(mention *model.Mention) string {
	target, ok := l.page.Targets[mention]
	switch {
	case !ok:
		return ""
	case target.URL != "":
		return diagram.EscapeURL(target.URL)
	case l.site.pages[target.Document] != nil:
		return l.To(target.Document, cmp.Or(target.Anchor, target.Fragment))
	}
	if link := l.site.Forge.Link(target.Path, 0); link != "" {
		return link + diagram.Fragment(target.Fragment)
	}
	return ""
}

// Bounds on images. A larger one becomes a link to the forge.
const (
	maxImageBytes   = 25_000_000
	maxPageSVGBytes = 5_000_000
)

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// Src embeds an SVG image in the page: at an address of its own, its scripts could run.
func (l *links) Src(image *model.Mention) string {
	target := l.page.Targets[image]
	if url, ok := l.site.images[target.Path]; ok {
		return relative(l.from, url)
	}
	if extension(target.Path) != ".svg" {
		return diagram.EscapeURL(target.URL)
	}
	room := maxPageSVGBytes - l.svgBytes
	if room <= 0 {
		return ""
	}
	data, err := l.site.repo.Files.Read(target.Path, room)
	l.svgBytes += len(data) + 1
	if err != nil || len(data) > room {
		return ""
	}
	return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(data)
}

// addImages copies the raster images that a page shows.
func (s *Site) addImages(d *model.Document) {
	for _, name := range d.Images {
		if _, added := s.images[name]; added || !model.IsRaster(name) {
			continue
		}
		if data, err := s.repo.Files.Read(name, maxImageBytes); err != nil || len(data) > maxImageBytes {
			continue
		}
		s.images[name] = s.claim(strings.TrimSuffix(name, path.Ext(name)), name) + extension(name)
		s.add(s.images[name], func(out *bytes.Buffer) error {
			data, err := s.repo.Files.Read(name, maxImageBytes)
			out.Write(data)
			return err
		})
	}
}
