package outline

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"btdoc/site/model"
	"btdoc/site/read/markdown"
	"btdoc/site/read/plain"
	"btdoc/site/sitetest"
)

func find(text string) (*model.Tree, error) {
	lines := plain.SplitLines(text)
	_, doc, err := markdown.Body(text, 1)
	if err != nil {
		return nil, err
	}
	return Find(doc, &model.Content{Text: text, Lines: lines, Examples: markdown.FindExamples(lines)}, "name")
}

func cases(t testing.TB) []txtar.File {
	return txtar.Parse([]byte(sitetest.Read(t, sitetest.Testdata("outlines/cases.txtar")))).Files
}

func rows(t *testing.T, text string) (all string) {
	tree, err := find(text)
	sitetest.Must(t, err)
	for n := range tree.All() {
		if n.Parent != nil {
			all += fmt.Sprintf("%d %s %s: %s\n", n.Line, n.ID, n.Keyword, n.Label)
		}
	}
	return all
}

func TestCases(t *testing.T) {
	for _, file := range cases(t) {
		text, want, _ := strings.Cut(string(file.Data), "<!--\n")
		if got := rows(t, text); got+"-->\n" != want {
			t.Errorf("%s: got\n%swant\n%s", file.Name, got, want)
		}
	}
}

func TestANoBreakSpaceChangesNothing(t *testing.T) {
	betweenWords := regexp.MustCompile(`([\pL:,]) ([\pL\d])`)
	for _, file := range cases(t) {
		text, _, _ := strings.Cut(string(file.Data), "<!--\n")
		if strings.Contains(text, "<step") {
			continue // a tag's attributes need true spaces between them
		}
		if got, want := rows(t, betweenWords.ReplaceAllString(text, "$1\u00a0$2")), rows(t, text); got != want {
			t.Errorf("%s: got\n%swant\n%s", file.Name, got, want)
		}
	}
}

func TestAnOutlineKnowsThatItIsAPart(t *testing.T) {
	const steps = "1. Read it\n2. Fix it\n3. Test it\n"
	for text, want := range map[string]bool{
		"## Steps\n" + steps: false,
		"## Steps\n" + steps + "## More\n" + strings.Repeat("Text.\n", 70):   true,
		"## Sowing steps\n" + steps + "## Harvest steps\n" + steps:           true,
		"## Phase 4: Mend\n### Steps\n" + steps:                              true,
		"## Sowing mode\n" + steps + "## Harvest mode\n" + steps + "Text.\n": false,
	} {
		tree, err := find(text)
		sitetest.Must(t, err)
		if tree.IsPart != want {
			t.Errorf("IsPart is %v for %.60q", tree.IsPart, text)
		}
	}
}

func TestStepsThatAreIndentedWithinATagHaveTheirOwnPlace(t *testing.T) {
	tree, err := find("Text.\n\n<process>\n    1. Read it\n    2. Fix it\n    3. Test it\n</process>\nText.")
	sitetest.Must(t, err)
	if last := tree.Find("1.3"); last.Anchor != "step:6" || last.EndLine != 6 {
		t.Errorf("the last step has anchor %q, and ends on line %d", last.Anchor, last.EndLine)
	}
}

func TestAStepKeepsItsOwnTextAndAnAnchor(t *testing.T) {
	tree, err := find("## Step 1: A\nFirst.\n1. Read it\n   closely\n2. Write it\n\nLast.\n## Step 2: B\n## Other\nNot a step.")
	sitetest.Must(t, err)
	for id, want := range map[string]string{"1.1": "step-1-a First.\nLast.", "1.1.1": "step:3 Read it\nclosely", "1.2": "step-2-b "} {
		if n := tree.Find(id); n.Anchor+" "+n.Notes != want {
			t.Errorf("%s has anchor %q and notes %q, want %q", id, n.Anchor, n.Notes, want)
		}
	}
}

func TestAFootnoteDoesNotCutTheLastStep(t *testing.T) {
	tree, err := find("## Steps\n1. Read[^1]\n2. Run\n3. Push\n   it\n\n[^1]: note")
	if err != nil || !strings.HasPrefix(tree.Find("1.3").Notes, "Push\nit") {
		t.Errorf("got %+v, %v", tree.Find("1.3"), err)
	}
}

func FuzzFind(f *testing.F) {
	for _, file := range cases(f) {
		f.Add(string(file.Data))
	}
	f.Fuzz(func(t *testing.T, raw string) {
		text, _ := plain.Decode([]byte(raw))
		tree, _ := find(text)
		for n := range tree.All() {
			if n.Line < 1 || n.EndLine > len(plain.SplitLines(text)) || n.Anchor == "" {
				t.Errorf("node %s is at lines %d to %d, with anchor %q", n.ID, n.Line, n.EndLine, n.Anchor)
			}
			above := n.Line - 1
			for _, child := range n.Children {
				if child.Line <= above || child.EndLine > n.EndLine {
					t.Errorf("node %s, at lines %d to %d, is out of order or outside its parent", child.ID, child.Line, child.EndLine)
				}
				above = child.EndLine
			}
		}
	})
}

func TestEveryStepOfALongProcedureIsKept(t *testing.T) {
	var text strings.Builder
	for i := range 1500 {
		fmt.Fprintf(&text, "## Step %d: Work\n", i+1)
	}
	tree, err := find(text.String())
	sitetest.Must(t, err)
	if got := len(tree.Roots[0].Children); got != 1500 {
		t.Errorf("%d steps", got)
	}
}
