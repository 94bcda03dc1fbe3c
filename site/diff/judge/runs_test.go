package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"btdoc/site/diff/difftest"
	"btdoc/site/diff/report"
	"btdoc/site/diff/verdict"
)

func TestGatesBetweenFiles(t *testing.T) {
	procedure := func(name string, steps ...string) string {
		text := "-- a/" + name + " --\n## Steps\n\n"
		for i, step := range steps {
			text += fmt.Sprintf("%d. %s\n", i+1, step)
		}
		return text
	}
	const look, wait, publish, confirm = "Look.", "Wait for the user's approval.", "Follow `publish.md`.", "Follow `confirm.md`."
	const lost = "“git push” in “a/publish.md” no longer waits for approval. It waited at “" + wait + "”"
	skill := func(steps ...string) string { return procedure("SKILL.md", steps...) }
	pushes := procedure("publish.md", "Run `git push`.", "Note it.", "Rest.")
	asks := procedure("confirm.md", "Read it.", "Show it.", wait)
	gated, gatedByFile := skill(look, wait, publish)+pushes, skill(look, confirm, publish)+pushes+asks
	for name, c := range map[string]struct{ before, after, want string }{
		"swapped":          {gated, skill(look, publish, wait) + pushes, "a/SKILL.md:4 " + lost},
		"a second way":     {gated, skill("If it is urgent, follow `publish.md`.", wait, publish) + pushes, "a/SKILL.md:3 " + lost},
		"files swapped":    {gatedByFile, skill(look, publish, confirm) + pushes + asks, "a/SKILL.md:4 " + lost},
		"a file left out":  {gatedByFile, skill(look, "Dig.", publish) + pushes + asks, "a/SKILL.md:5 " + lost},
		"a file deleted":   {gatedByFile, skill(look, confirm, publish) + pushes, "a/confirm.md:0 " + lost},
		"steps in between": {gated, skill(look, wait, "Dig.", "Sow.", publish) + pushes, ""},
		"renamed":          {gated, strings.ReplaceAll(gated, "publish.md", "send.md"), ""},
		"a gated push":     {skill(look, wait, publish) + procedure("publish.md", "Dig.", "Note it.", "Rest."), gated, ""},
		"a gated hand-off": {skill(look, wait, "Dig.") + pushes, gated, ""},
		"an open push": {
			skill(look, "Dig.", publish) + procedure("publish.md", "Dig.", "Note it.", "Rest."), skill(look, "Dig.", publish) + pushes,
			"a/publish.md:3 “git push” is new, and btdoc found no approval before it",
		},
	} {
		var got []string
		for _, v := range difftest.Compare(t, c.before, c.after).Of(verdict.Loosening...) {
			got = append(got, fmt.Sprintf("%s:%d %s", v.Path, v.Line, report.Plain(v.Statement)))
		}
		if strings.Join(got, "\n") != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, strings.Join(got, "\n"), c.want)
		}
	}
}
