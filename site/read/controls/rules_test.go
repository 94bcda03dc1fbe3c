package controls

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"

	"btdoc/site/model"
	"btdoc/site/read/clause"
	"btdoc/site/read/markdown"
	"btdoc/site/read/outline"
	"btdoc/site/read/plain"
	"btdoc/site/sitetest"
)

func readText(text string) (model.Reading, error) {
	file := &model.Content{Text: text, Lines: plain.SplitLines(text)}
	file.Examples = markdown.FindExamples(file.Lines)
	_, doc, err := markdown.Body(text, 1)
	if err != nil {
		return model.Reading{}, err
	}
	if file.OwnTree, err = outline.Find(doc, file, "name"); err != nil {
		return model.Reading{}, err
	}
	return Read(Text{Body: doc}, file)
}

func holds(t *testing.T, text string, r *rule) bool {
	found, err := readText(text)
	sitetest.Must(t, err)
	return slices.ContainsFunc(found.Cues, func(c *model.Cue) bool { return c.Kind == r.kind && (!c.NeedsTarget || r.needs == aTarget) })
}

func TestEveryRuleHoldsForItsExamples(t *testing.T) {
	for _, r := range allRules() {
		for _, text := range r.yes {
			if !holds(t, text, r) {
				t.Errorf("%s: missed %q", r.name, text)
			}
		}
		for _, text := range r.no {
			if holds(t, text, r) {
				t.Errorf("%s: invented in %q", r.name, text)
			}
		}
	}
}

func TestEveryRuleDecidesAnExample(t *testing.T) {
	for _, r := range allRules() {
		own := r.holds
		r.holds = func(*clause.Clause, *reading) bool { return false }
		if !slices.ContainsFunc(r.yes, func(text string) bool { return !holds(t, text, r) }) {
			t.Errorf("%s: its examples are found without it", r.name)
		}
		r.holds = own
	}
}

// sortsIn names what is read from some text that stands in a step.
func sortsIn(t *testing.T, text string) string {
	found, err := readText("## Workflow\n\n1. Read it.\n2. " + strings.ReplaceAll(text, `\n`, "\n   ") + "\n3. Write it.\n")
	sitetest.Must(t, err)
	var sorts []string
	for _, c := range found.Cues {
		if c.Kind.Loops() {
			sorts = append(sorts, "loop")
		} else if !c.NeedsTarget {
			sorts = append(sorts, c.Kind.Name)
		}
	}
	for _, e := range found.OwnEffects {
		sorts = append(sorts, e.Kind.Name)
	}
	if found.Choices != nil {
		sorts = append(sorts, "choice")
	}
	slices.Sort(sorts)
	return cmp.Or(strings.Join(slices.Compact(sorts), "+"), "nothing")
}

func TestWaysOfSaying(t *testing.T) {
	_, rows, _ := strings.Cut(sitetest.Read(t, sitetest.Testdata("outlines/sentences.txt")), "\n\n")
	for row := range strings.Lines(rows) {
		want, text, _ := strings.Cut(strings.TrimSpace(row), " ")
		if got := sortsIn(t, text); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestProhibitions(t *testing.T) {
	for text, want := range map[string]bool{
		"Never push to main.": true, "You must not edit the lock file.": true, "Force pushes are forbidden.": true, "不要推送。": true,
		"Don't forget the tests.": false, "Why not push?": false, "It does not push.": false, "You do not need to:\n- Run it": false,
	} {
		found, err := readText(text)
		sitetest.Must(t, err)
		if got := found.Prohibitions != nil; got != want {
			t.Errorf("%q: a prohibition is %v", text, got)
		}
	}
}

func TestAFilePastTheLimitIsRefused(t *testing.T) {
	_, err := readText(strings.Repeat("Push the branch.\n\n", maxQuotes+1))
	if _, isLimit := errors.AsType[*plain.LimitError](err); !isLimit {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, r := range allRules() {
		f.Add("## Steps\n1. **A:** " + r.yes[0] + "\n   Never \\* do `it`:\n   - If \"b\", " + r.yes[0] + "\n   - Else → `git push`\n2. B")
	}
	f.Add("| If | Action |\n|-|-|\n| a | Stop |\n| | (x |\n\n<check if=\"a\">\n**Option 1:**\n\n**Option 2:** b\n</check>\n```\ngit push\n```")
	f.Fuzz(func(t *testing.T, raw string) {
		text, _ := plain.Decode([]byte(raw))
		found, _ := readText(text)
		last := len(plain.SplitLines(text))
		for _, c := range found.Cues {
			if c.Text == "" || c.Anchor == "" || c.Line < 1 || c.EndLine < c.Line || c.EndLine > last {
				t.Errorf("got %+v", c.Control)
			}
		}
		for _, e := range found.OwnEffects {
			if e.Text == "" || e.Line < 1 || e.Line > last {
				t.Errorf("got %+v", e)
			}
		}
	})
}
