package outline

import (
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"btdoc/site/sitetest"
)

func stepLines(t *testing.T, text string) (lines []int) {
	tree, err := find(strings.ReplaceAll(text, "[filler]", strings.Repeat("Text.\n", 130)))
	sitetest.Must(t, err)
	for n := range tree.All() {
		lines = append(lines, n.Line)
	}
	return lines
}

// A rule that refuses must take steps away from its case, and one that accepts must give it other steps.
func TestEveryRuleDecidesItsCase(t *testing.T) {
	cases := map[string]string{}
	for _, file := range txtar.Parse([]byte(sitetest.Read(t, sitetest.Testdata("outlines/rules.txtar")))).Files {
		cases[file.Name] = string(file.Data)
	}
	for _, table := range []*[]rule{&mainRules, &innerRules} {
		all := *table
		for i, r := range all {
			with := stepLines(t, cases[r.name])
			*table = slices.Delete(slices.Clone(all), i, i+1)
			without := stepLines(t, cases[r.name])
			*table = all
			refuses := len(with) < len(without)
			if slices.Equal(with, without) || refuses != (r.verdict == none) {
				t.Errorf("%s: steps at %v, and without the rule at %v", r.name, with, without)
			}
		}
	}
}
