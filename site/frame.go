package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"strings"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/html"
	"github.com/tdewolff/minify/v2/js"

	"btdoc/site/behavior"
	"btdoc/site/output"
	"btdoc/site/prose"
	"btdoc/theme"
)

// A frame is what every page has around its content.
type frame struct {
	Site *Site
	// URL is the page's own address, and Root the way from there to the site's top.
	URL, Root          string
	Title, Description string
	Crumbs             []link
	Sidebar            template.HTML
	Content            any
}

type link struct{ Text, Href string }

// FindingCount is for the link in the page's header.
func (f frame) FindingCount() int { return len(f.Site.findings) }

// minifier leaves SVG alone: its SVG minifier changes ids and text, and btdoc's SVG is compact already.
var minifier = func() *minify.M {
	m := minify.New()
	m.Add("text/html", &html.Minifier{KeepDocumentTags: true})
	m.AddFunc("text/css", css.Minify)
	m.AddFunc("text/javascript", js.Minify)
	return m
}()

func minified(mediaType string, content []byte) ([]byte, error) {
	out := bytes.NewBuffer(make([]byte, 0, len(content)))
	err := minifier.Minify(mediaType, out, bytes.NewBuffer(content))
	return out.Bytes(), err
}

// render fills the named template and minifies the page.
func (s *Site) render(name string, f frame) ([]byte, error) {
	f.Site, f.Root = s, strings.Repeat("../", strings.Count(f.URL, "/"))
	var page bytes.Buffer
	if err := theme.Templates().ExecuteTemplate(&page, name, f); err != nil {
		return nil, err
	}
	return minified("text/html", page.Bytes())
}

// markup returns what a Writer holds, which it has escaped.
func markup(w *prose.Writer) template.HTML { return template.HTML(w.String()) }

func (s *Site) addAssets() {
	s.add("site.css", func() ([]byte, error) { return minified("text/css", []byte(theme.Styles(s.Edit))) })
	s.add("site.js", func() ([]byte, error) {
		kinds, err := kindsScript()
		if err != nil {
			return nil, err
		}
		return minified("text/javascript", []byte(theme.Script(kinds, s.Generation != "", s.Edit)))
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
