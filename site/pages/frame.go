package pages

import (
	"bytes"
	"html/template"
	"strings"

	"btdoc/render"
	"btdoc/site/output"
	"btdoc/theme"
)

// A frame is what every page has around its content.
type frame struct {
	Site *Site
	// URL is the page's own address, and Root the way from there to the site's top.
	URL, Root          string
	Title, Description string
	Crumbs             []entry
	Sidebar            []entryList
	Content            any

	page *bytes.Buffer
}

// With returns the frame with other content, for a template that shows one part of a page.
func (f *frame) With(content any) *frame {
	part := *f
	part.Content = content
	return &part
}

// markup is HTML in which all text is escaped already.
type markup []byte

// Put writes markup straight into the page, where a template would copy it three times over.
func (f *frame) Put(m markup) string {
	f.page.Write(m)
	return ""
}

// Draw writes a diagram into the page.
func (f *frame) Draw(d *render.Drawing) string {
	d.WriteInline(f.page)
	return ""
}

// shared is the parts of the frame that depend only on how deep a page lies.
type shared struct{ Head, Bar, Links template.HTML }

func (s *Site) sharedAt(root string) (*shared, error) {
	if known, ok := s.sharedParts.Load(root); ok {
		return known.(*shared), nil
	}
	c := &shared{}
	data := map[string]any{"Site": s, "Root": root, "HasFindings": len(s.findings) > 0, "Badge": s.findingsBadge()}
	for name, part := range map[string]*template.HTML{"head": &c.Head, "bar": &c.Bar, "site-links": &c.Links} {
		var html bytes.Buffer
		if err := templates().ExecuteTemplate(&html, name, data); err != nil {
			return nil, err
		}
		*part = template.HTML(html.String())
	}
	s.sharedParts.Store(root, c)
	return c, nil
}

// A top is all of a page above its content.
type top struct {
	Head, Bar, Links                       template.HTML
	Sidebar, Crumbs                        fill
	Title, SiteTitle, Description, Address string
}

var (
	topTemplate   = cachedTemplate[top]{name: "top"}
	crumbTemplate = cachedTemplate[entry]{name: "crumb"}
)

// Top writes the start of the page.
func (f *frame) Top() (string, error) {
	shared, err := f.Site.sharedAt(f.Root)
	if err != nil {
		return "", err
	}
	item := top{Head: shared.Head, Bar: shared.Bar, Links: shared.Links, Title: f.Title, Description: f.Description}
	item.Sidebar, item.Address = f.listsFill("sidebar-list", f.Sidebar), f.Site.Address(f.URL)
	if f.Crumbs != nil {
		item.Crumbs = func() error { return crumbTemplate.writeAll(f.page, f.Crumbs) }
	}
	if f.Title != f.Site.Title {
		item.SiteTitle = f.Site.Title
	}
	return "", topTemplate.write(f.page, &item)
}

// render fills the named template.
func (s *Site) render(out *bytes.Buffer, name string, f frame) error {
	f.page, f.Site, f.Root = out, s, strings.Repeat("../", strings.Count(f.URL, "/"))
	return templates().ExecuteTemplate(out, name, &f)
}

func (s *Site) addAssets() {
	s.add("site.css", func(out *bytes.Buffer) error {
		return minifier.Minify("text/css", out, strings.NewReader(theme.Styles(s.Edit)+s.OwnLogo))
	})
	s.add("site.js", func(out *bytes.Buffer) error {
		script, err := builtScript()
		if s.Generation != "" {
			script, err = minifyScript(serverEntry(s.Edit))
		}
		out.WriteString(script)
		return err
	})
	s.Files = append(s.Files, output.Text("icon.svg", theme.Icon), output.Text(".nojekyll", ""))
	s.Files[len(s.Files)-1].Optional = true
}
