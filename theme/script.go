package theme

import (
	"path"
	"strings"
)

// An Entry is the module that a script starts from.
type Entry string

// Each entry imports the one before it.
const (
	SiteEntry    Entry = "site.js"
	PreviewEntry Entry = "preview.js"
	EditorEntry  Entry = "editor.js"
)

// tablesModule is not a file. Go writes its code, and scripts/tables.d.ts has its types.
const tablesModule = "tables.js"

// Script joins an entry and all that it imports into one classic script, because a page that is opened
// from disk cannot load modules. tables declares what the modules import from tables.js.
//
// The modules end up in one scope. So their top-level names must be unique, an import cannot rename,
// and export may only stand before a declaration. The tests check all three.
func Script(entry Entry, tables string) string {
	parts := []string{`(() => {"use strict";`, tables}
	for _, m := range modulesOf(entry) {
		parts = append(parts, m.code)
	}
	parts = append(parts, "})()")
	return strings.Join(parts, "")
}

type module struct {
	name    string   // its path in the scripts folder
	imports []string // the names of other modules
	code    string   // without the import statements and the export keywords
}

// modulesOf returns the modules in the order in which a browser would run them: each after its imports, except in a cycle.
func modulesOf(entry Entry) []module {
	var ordered []module
	seen := map[string]bool{tablesModule: true}
	var visit func(name string)
	visit = func(name string) {
		if seen[name] {
			return
		}
		seen[name] = true
		m := parseModule(name, readAsset("scripts/"+name))
		for _, imported := range m.imports {
			visit(imported)
		}
		ordered = append(ordered, m)
	}
	visit(string(entry))
	return ordered
}

// parseModule understands import and export only at the start of a line.
func parseModule(name, source string) module {
	m := module{name: name}
	var code strings.Builder
	code.Grow(len(source))
	isInImport := false
	for line := range strings.Lines(source) {
		isInImport = isInImport || strings.HasPrefix(line, "import ")
		if !isInImport {
			code.WriteString(strings.TrimPrefix(line, "export "))
			continue
		}
		// An import ends on the line that has its path.
		if _, afterQuote, hasPath := strings.Cut(line, `"`); hasPath {
			relative, _, _ := strings.Cut(afterQuote, `"`)
			m.imports = append(m.imports, path.Join(path.Dir(name), relative))
			isInImport = false
		}
	}
	m.code = code.String()
	return m
}
