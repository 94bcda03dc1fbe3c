package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"btdoc/site/behavior"
	"btdoc/site/output"
	"btdoc/theme"
)

// A frame is what every page has around its content.
type frame struct {
	Site *Site
	// URL is the page's own address, and Root the way from there to the site's top.
	URL, Root          string
	Title, Description string
	Crumbs             markup
	Sidebar            markup
	Chrome             *chrome
	Content            any

	page *bytes.Buffer
}

// markup is HTML in which all text is escaped already.
type markup []byte

// Put writes markup straight into the page, where a template would copy it three times over.
func (f *frame) Put(m markup) string {
	f.page.Write(m)
	return ""
}

// chrome is the parts of the frame that depend only on how deep a page lies.
type chrome struct{ Head, Bar, Links markup }

func (s *Site) chromeAt(root string) (*chrome, error) {
	if known, ok := s.chromes.Load(root); ok {
		return known.(*chrome), nil
	}
	c := &chrome{}
	for name, part := range map[string]*markup{"head": &c.Head, "bar": &c.Bar, "site-links": &c.Links} {
		var html bytes.Buffer
		if err := theme.Templates().ExecuteTemplate(&html, name, map[string]any{"Site": s, "Root": root, "Findings": len(s.findings)}); err != nil {
			return nil, err
		}
		*part = html.Bytes()
	}
	s.chromes.Store(root, c)
	return c, nil
}

// Pages are large and short-lived, so their buffers are reused.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowBuffer() (b *bytes.Buffer, giveBack func()) {
	b = buffers.Get().(*bytes.Buffer)
	b.Reset()
	return b, func() { buffers.Put(b) }
}

// render fills the named template and minifies the page.
func (s *Site) render(name string, f frame) ([]byte, error) {
	var giveBack func()
	f.page, giveBack = borrowBuffer()
	defer giveBack()
	f.Site, f.Root = s, strings.Repeat("../", strings.Count(f.URL, "/"))
	var err error
	if f.Chrome, err = s.chromeAt(f.Root); err != nil {
		return nil, err
	}
	if err := theme.Templates().ExecuteTemplate(f.page, name, &f); err != nil {
		return nil, err
	}
	return minifyPage(f.page.Bytes())
}

func (s *Site) addAssets() {
	s.add("site.css", func() ([]byte, error) { return minifier.Bytes("text/css", []byte(theme.Styles(s.Edit))) })
	s.add("site.js", func() ([]byte, error) {
		kinds, err := kindsScript()
		if err != nil {
			return nil, err
		}
		return minifier.Bytes("text/javascript", []byte(theme.Script(kinds, s.Generation != "", s.Edit)))
	})
	s.add("icon.svg", func() ([]byte, error) { return []byte(theme.Icon), nil })
	s.Files = append(s.Files, output.File{Path: ".nojekyll", Optional: true, Render: func() ([]byte, error) { return nil, nil }})
}

// kindsScript hands the table of kinds to the page's scripts.
func kindsScript() (string, error) {
	kinds := map[string]any{}
	for i, k := range append(behavior.Kinds[:len(behavior.Kinds):len(behavior.Kinds)], behavior.Outline, behavior.Step) {
		kinds[k.Name] = map[string]any{"keyword": k.Keyword, "meaning": k.Meaning, "family": k.Family, "role": k.Role, "order": i}
	}
	table, err := json.Marshal(kinds)
	return fmt.Sprintf("const KINDS = %s;", table), err
}
