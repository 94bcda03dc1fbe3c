package pages

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

const handOffs = `-- AGENTS.md --
# Top
## Behavior
- **Do in order:** All
  - **Delegate:** [A tree](tree.md)
  - **Delegate:** [The same tree](tree.md#behavior)
  - **Delegate:** [Another part](tree.md#background)
  - **Delegate:** [An outline](steps.md)
  - **Delegate:** [No diagram](plain.md)
  - **Delegate:** [Its own part](#notes)
  - **Delegate:** [The web](https://example.org/)
## Notes
See [a tree that is only mentioned](other.md).
-- tree.md --
## Behavior
- **Do:** Say that 1 < 2
## Background
Words that no node shows.
-- other.md --
## Behavior
- **Do:** Rest
-- steps.md --
## Steps
1. Read the file.
2. Change the file.
3. Run the tests.
-- plain.md --
Be brief.
`

func TestOnlyATargetWithADiagramHasAnInset(t *testing.T) {
	files := build(t, sitetest.Folder(t, handOffs))
	var insets []string
	for name := range files {
		if path.Base(name) == insetFile {
			insets = append(insets, name)
		}
	}
	slices.Sort(insets)
	if want := []string{"steps/inset.js", "tree/inset.js"}; !slices.Equal(insets, want) {
		t.Errorf("the insets are %q, want %q", insets, want)
	}
	if strings.Contains(files["agents/index.html"], "Say that") || strings.Contains(files["tree/inset.js"], "no node shows") {
		t.Error("a page holds its target's diagram, or a tree's inset holds its prose")
	}
}

func TestANodeSaysWhatItsTargetAllows(t *testing.T) {
	page := build(t, sitetest.Folder(t, handOffs))["agents/index.html"]
	var got []string
	for _, match := range regexp.MustCompile(`id="node:([\d.]+)"[^>]*><p[^>]* data-inset="(\w+)"`).FindAllStringSubmatch(page, -1) {
		got = append(got, match[1]+" "+match[2])
	}
	if want := []string{"1.1 walk", "1.2 walk", "1.3 show", "1.4 show"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
