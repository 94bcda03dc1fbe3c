package theme

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// scriptFiles lists the modules on disk, so that it also finds one that is not embedded.
func scriptFiles(t *testing.T) (names []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS("scripts"), ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".js" {
			names = append(names, name)
		}
		return err
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found %d scripts: %v", len(names), err)
	}
	return names
}

func moduleNames(entry Entry) (names []string) {
	for _, m := range modulesOf(entry) {
		names = append(names, m.name)
	}
	return names
}

func TestAModuleLosesItsImportsAndExports(t *testing.T) {
	m := parseModule("tree/a.js", `import "./b.js";
import {
  c, d,
} from "../page/c.js";
/** @import { E } from "./e.js" */
export const f = "import and export stay";
`)
	if want := []string{"tree/b.js", "page/c.js"}; !slices.Equal(m.imports, want) {
		t.Errorf("it imports %q, want %q", m.imports, want)
	}
	want := `/** @import { E } from "./e.js" */
const f = "import and export stay";`
	if got := strings.TrimSpace(m.code); got != want {
		t.Errorf("its code is %q, want %q", got, want)
	}
}

func TestEachEntryRunsAfterAllThatItImports(t *testing.T) {
	order := moduleNames(EditorEntry)
	for at, m := range modulesOf(EditorEntry) {
		isEntry := path.Dir(m.name) == "."
		for _, imported := range m.imports {
			if isEntry && slices.Index(order, imported) > at {
				t.Errorf("%s runs before %s", m.name, imported)
			}
		}
	}
}

func TestEveryScriptIsReachedFromAnEntryOnce(t *testing.T) {
	reached := slices.Sorted(slices.Values(moduleNames(EditorEntry)))
	files := slices.Sorted(slices.Values(scriptFiles(t)))
	if !slices.Equal(reached, files) {
		t.Errorf("the entries reach\n%q\nand the files are\n%q", reached, files)
	}
}

func TestScriptsImportAndExportOnlyAsTheJoinerUnderstands(t *testing.T) {
	understood := regexp.MustCompile(`(?m)^import (\{(\s+\w+,)*(\s+\w+)?\s+\} from )?"\.\.?/[\w/]+\.js";$` +
		`|^export (async function|function|class|const|let) \w`)
	leftOver := regexp.MustCompile(`(?m)^\s*(import|export)\b.*|\bimport(\(|\.meta).*`)
	for _, name := range scriptFiles(t) {
		rest := understood.ReplaceAllString(readAsset("scripts/"+name), "")
		for _, line := range leftOver.FindAllString(rest, -1) {
			t.Errorf("%s has %q", name, strings.TrimSpace(line))
		}
	}
}

func TestTopLevelNamesAreUnique(t *testing.T) {
	declaration := regexp.MustCompile(`(?m)^(?:async function|function|class|const|let)\b[ *]*(\w*)`)
	tables, err := os.ReadFile("scripts/tables.d.ts")
	if err != nil {
		t.Fatal(err)
	}
	homes := map[string]string{}
	for _, m := range append(modulesOf(EditorEntry), parseModule(tablesModule, string(tables))) {
		for _, match := range declaration.FindAllStringSubmatch(m.code, -1) {
			name := match[1]
			if name == "" {
				t.Errorf("%s destructures at its top level, where this test cannot see the names", m.name)
			} else if home, isTaken := homes[name]; isTaken {
				t.Errorf("both %s and %s declare %s", home, m.name, name)
			}
			homes[name] = m.name
		}
	}
	if homes["make"] != "page/dom.js" || homes["KINDS"] != tablesModule {
		t.Error("the declarations were not found")
	}
}

func TestAScriptHasNothingOfALaterEntry(t *testing.T) {
	forbidden := map[Entry][]string{SiteEntry: {"preview", "editor"}, PreviewEntry: {"editor"}}
	for entry, features := range forbidden {
		for _, name := range moduleNames(entry) {
			feature, _, _ := strings.Cut(strings.TrimSuffix(name, ".js"), "/")
			if slices.Contains(features, feature) {
				t.Errorf("%s reaches %s", entry, name)
			}
		}
	}
}

func TestOnlyThePreviewServerGetsItsScripts(t *testing.T) {
	built, preview, editing := Script(SiteEntry, ""), Script(PreviewEntry, ""), Script(EditorEntry, "")
	if strings.Contains(built, "/_btdoc/") {
		t.Error("a built site's script talks to the server")
	}
	if !strings.Contains(preview, "/_btdoc/events") || strings.Contains(preview, "/_btdoc/edit") {
		t.Error("a preview's script must reload, and must not edit")
	}
	if !strings.Contains(editing, "/_btdoc/edit") {
		t.Error("the editor's script does not edit")
	}
}
