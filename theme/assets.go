package theme

import (
	"embed"
	"html/template"
	"io/fs"
	"strings"
	"sync"
)

//go:embed templates styles scripts/*.js
var assets embed.FS

// Templates returns the page templates.
var Templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(assets, "templates/*.html"))
})

func join(dir, extension, names string) string {
	var b strings.Builder
	for name := range strings.FieldsSeq(names) {
		content, err := fs.ReadFile(assets, dir+"/"+name+extension)
		if err != nil {
			panic(err) // the files are compiled in
		}
		b.Write(content)
	}
	return b.String()
}

// Styles returns the site's style sheet, with the editor's rules if edit is set.
func Styles(edit bool) string {
	var b strings.Builder
	b.WriteString(":root{--paper:" + Background.In(Page) + ";--text:" + textColor.In(Page) + ";--muted:" + mutedColor.In(Page))
	for _, role := range Roles {
		f, name := families[role], ";--"+string(role)
		b.WriteString(name + ":" + f.strong.In(Page) + name + "-fill:" + f.fill.In(Page) + name + "-line:" + f.outline.In(Page))
	}
	b.WriteString("}")
	for _, role := range Roles {
		b.WriteString(strings.ReplaceAll(".@{--role:var(--@);--role-fill:var(--@-fill);--role-line:var(--@-line)}", "@", string(role)))
	}
	// A downloaded diagram needs a style sheet of its own, and a page opened from disk cannot fetch one.
	b.WriteString(`.diagram [download]{--standalone:"` + strings.ReplaceAll(DiagramCSS(Auto, Roles), `"`, "'") + `"}`)
	names := "frame index document prose figure search"
	if edit {
		names += " editor"
	}
	return b.String() + iconCSS() + DiagramCSS(Page, Roles) + join("styles", ".css", names+" print")
}

// Script returns the site's one script: its files share a scope, which starts with
// prelude. Only the preview server's has live reloading, or the editor.
func Script(prelude string, preview, edit bool) string {
	names := "dom gesture page trail rank search"
	names += " tree pack fold camera inspector run walk keys controls viewer download"
	if preview {
		names += " live"
	}
	if edit {
		names += " token save typeahead forms editor drag"
	}
	names += " place" // it starts the others
	return `(() => {"use strict";` + prelude + join("scripts", ".js", names) + "})()"
}
