package repo

import (
	"slices"
	"testing"

	"btdoc/site/sitetest"
	"btdoc/site/source"
)

func TestASparseCheckoutLosesNoFile(t *testing.T) {
	dir := sitetest.Folder(t, `
-- a/AGENTS.md --
[a folder](../b) ![an image](../b/c.png) [through a link](../b/link/guide.md) [a link to one](../CLAUDE.md)
[missing](../b/missing.md)
## Behavior
- Delegate: [b](../b/AGENTS.md)
-- a/guide.md --
-- a/b.adp --
etalii/agent-behavior-modelling
body: ../b/AGENTS.md
-- b/AGENTS.md --
Off the disk.
-- b/c.png --
-- b/link -> ../a --
-- b/notes.local.md --
-- CLAUDE.md -> b/AGENTS.md --
`)
	sitetest.Commit(t, dir)
	sitetest.Git(t, dir, "sparse-checkout", "set", "a")
	r := scan(t, dir, Options{})
	expect(t, append(paths(r.Documents), codes(r.Findings())...), "a/AGENTS.md", "a/AGENTS.md:2 broken-link")
	if slices.Contains(r.Files.Folders(), "b") {
		t.Error("a folder that is not on disk is offered for watching")
	}

	files, done, err := source.WorkingTree(dir)
	sitetest.Must(t, err)
	defer done()
	r = scanFiles(t, files, Options{Include: []string{"*.md"}})
	expect(t, paths(r.Documents), "a/AGENTS.md", "a/guide.md", "b/AGENTS.md")
	expect(t, append(r.Page("b/AGENTS.md").Aliases, r.Page("b/AGENTS.md").Lines[0]), "CLAUDE.md", "Off the disk.")
}
