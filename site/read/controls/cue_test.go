package controls

import (
	"slices"
	"testing"

	"btdoc/site/model"
	"btdoc/site/read/markdown"
	"btdoc/site/read/plain"
)

func readText(text string) (Found, error) {
	lines := plain.SplitLines(text)
	doc, err := markdown.NewParser().Blocks(lines, 1)
	if err != nil {
		return Found{}, err
	}
	return Read(doc, &model.Content{Lines: lines, Examples: markdown.FindExamples(lines)})
}

func holds(t *testing.T, text string, c cue) bool {
	found, err := readText(text)
	if err != nil {
		t.Fatal(err)
	}
	return slices.ContainsFunc(found.Cues, func(other *model.Cue) bool {
		return other.Kind == c.kind && (!other.NeedsTarget || c.only&withTarget != 0)
	})
}

func TestEveryCueHoldsForItsExamples(t *testing.T) {
	for _, c := range slices.Concat(english, chinese, japanese) {
		if len(c.yes) == 0 {
			t.Errorf("%s has no example", c.name)
		}
		for _, text := range c.yes {
			if !holds(t, text, c) {
				t.Errorf("%s: missed %q", c.name, text)
			}
		}
		for _, text := range c.no {
			if holds(t, text, c) {
				t.Errorf("%s: invented in %q", c.name, text)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range slices.Concat(english, chinese, japanese) {
		f.Add("1. **A:** " + c.yes[0] + "\n   Never \\* do `it`:\n   - \"b\" " + c.yes[0])
	}
	f.Fuzz(func(t *testing.T, raw string) {
		text, _ := plain.Decode([]byte(raw))
		found, _ := readText(text)
		for _, c := range found.Cues {
			if c.Text == "" || c.Anchor == "" || c.Line < 1 || c.EndLine < c.Line || c.EndLine > len(plain.SplitLines(text)) {
				t.Errorf("got %+v", c.Control)
			}
		}
	})
}
