package behavior

import (
	"maps"
	"strings"
	"testing"

	"btdoc/site/model"
	"btdoc/site/read/frontmatter"
	"btdoc/site/read/markdown"
	"btdoc/site/read/plain"
	"btdoc/site/sitetest"
)

// read returns nil for text that is not a tree, or is past a limit.
func read(raw string) *List {
	text, _ := plain.Decode([]byte(raw))
	lines := plain.SplitLines(text)
	list, _ := Read(lines, frontmatter.Read(lines).Lines, false)
	if list == nil {
		return nil
	}
	if _, _, err := list.ParseText(markdown.NewParser()); err != nil {
		return nil
	}
	return list
}

func TestNearestKeyword(t *testing.T) {
	for typed, want := range map[string]string{"Do in ordr": "Do in order", "Sequence": "Do in order", "Retry 3 times": "Retry up to N times", "Chek": "Check", "Ask user": "Ask the user"} {
		if got, isNear := nearestKeyword(typed); got != want || !isNear {
			t.Errorf("%s suggests %q, want %q", typed, got, want)
		}
	}
}

func TestUnreadKeywords(t *testing.T) {
	for text, want := range map[string]int{
		"## Agent behavior\n- **Do in order:** a\n  - **Do:** b":                   2,
		"## Behavior\n- Be kind\n\nThen:\n\n- **Try in order:** a":                 6,
		"## Behavior\n- **Check:** a\n- **Do:** b\n- **Aks the user:** c":          3,
		"## Behavior\n- Do in order: a\n  **Ask approval before:** b\n    - Do: c": 3,
		"## Behavior\n1. **Do in order:** a\n   1. **Do:** b\n   2. **Chek:** c":   4,
		"## Behavior\n- **Do:** cite\n- **Don't:** guess":                          0,
		"```\n- **Do in order:** a\n```":                                           0,
		"## Behavior\n- Do: a\n  1. **Open:** it\n  ```\n  **Do:** b\n  ```":       0,
	} {
		found, line := Unread(plain.SplitLines(text), 0), 0
		if tree := read(text); tree != nil {
			found = tree.Lint()
		}
		if len(found) > 0 {
			line = found[0].Line
		}
		if line != want || len(found) > 1 {
			t.Errorf("%q: got %+v, want advice at line %d", text, found, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range sitetest.TreeCases(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tree, line := read(text), 0
		if tree == nil {
			return
		}
		for n := range tree.All() {
			if n.Line <= line || n.EndLine < n.Line || n.Line < tree.First || n.EndLine > tree.Last || n.Parent != nil && n.EndLine > n.Parent.EndLine {
				t.Fatalf("node %s has lines %d to %d", n.ID, n.Line, n.EndLine)
			}
			line = n.Line
		}
		for _, f := range tree.Lint() {
			if f.Fix == "" {
				t.Errorf("%+v", f)
			}
		}
	})
}

func TestWritePositions(t *testing.T) {
	before := "\ufeff" + ADPType + "\r\nowner: me\r\nlayout:\r\n\t9.9: 1 2\r\nnotes:\r\n  kept"
	got, err := WritePositions([]byte(before), map[string]model.Position{"1.2": {X: 1.23456, Y: -0.0001}, "1.10": {X: 360, Y: 160}})
	if want := "\ufeff" + ADPType + "\r\nowner: me\r\nlayout:\r\n\t1.10: 360 160\r\n\t1.2: 1.235 0\r\nnotes:\r\n  kept"; string(got) != want || err != nil {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}

func FuzzADP(f *testing.F) {
	f.Add("body: a.md\nlayout:\n  1.1: 0 160\n\t1: 1e3 x\nother:\n  1: 2 3")
	tree := read("## Behavior\n- Do in order: a\n  - Do: b")
	f.Fuzz(func(t *testing.T, rest string) {
		want := map[string]model.Position{"1.1": {X: 5, Y: 200.5}}
		written, err := WritePositions([]byte(ADPType+"\n"+rest), want)
		if err != nil || strings.Contains(rest, "\x00") {
			return
		}
		text, _ := plain.Decode(written)
		if got, found := ReadADP(plain.SplitLines(text)).Positions(tree.Tree); !maps.Equal(got, want) || found != nil {
			t.Errorf("%q reads as %v, %v", written, got, found)
		}
	})
}
