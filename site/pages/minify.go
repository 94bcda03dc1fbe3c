package pages

import (
	"html/template"
	"sync"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/html"
	"github.com/tdewolff/minify/v2/js"

	"btdoc/site/read/lexicon"
	"btdoc/theme"
)

// minifier has none for SVG, which would change ids and text. btdoc's SVG is compact already.
var minifier = func() *minify.M {
	m := minify.New()
	// What follows an end tag or an attribute is known only when a template runs, so end tags and quotes stay.
	m.Add("text/html", &html.Minifier{KeepDocumentTags: true, KeepEndTags: true, KeepQuotes: true, TemplateDelims: html.GoTemplateDelims})
	m.AddFunc("text/css", css.Minify)
	m.AddFunc("text/javascript", js.Minify)
	return m
}()

// templates are minified once. Minifying every page would be a tenth of a build, for 3% of its bytes.
func templates() *template.Template {
	parsing.Do(func() {
		minified, err := minifier.String("text/html", theme.Templates())
		if err != nil {
			panic(err) // they are compiled in
		}
		// A template finds a function far sooner than a method, and every page calls these.
		parsed = template.Must(template.New("").Funcs(template.FuncMap{
			"top": (*frame).Top, "header": (*frame).Header, "put": (*frame).Put, "draw": (*frame).Draw,
			"entries": (*frame).Entries, "lists": (*frame).Lists, "nodes": (*frame).Nodes, "cards": (*frame).Cards, "body": (*frame).Body,
		}).Parse(minified))
	})
	return parsed
}

var (
	parsing sync.Once
	parsed  *template.Template
)

var builtScript = sync.OnceValues(func() (string, error) { return minifyScript(theme.SiteEntry) })

func minifyScript(entry theme.Entry) (string, error) {
	tables, err := tablesScript()
	if err != nil {
		return "", err
	}
	return minifier.String("text/javascript", theme.Script(entry, tables))
}

// Prepare does ahead of time the work that is the same for every site. Nothing needs to call it.
func Prepare() {
	lexicon.Prepare()
	templates()
	_, _ = builtScript() // its error comes again when it is used
}
