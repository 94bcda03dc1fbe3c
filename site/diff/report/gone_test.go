package report_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"btdoc/site/diff"
	"btdoc/site/diff/difftest"
	"btdoc/site/sitetest"
)

func TestNewHiddenTextIsSpeltOutAndFailsAStrictRun(t *testing.T) {
	const inTags = "\U000e0048\U000e0069"
	for _, file := range []string{
		"-- AGENTS.md --\nPrint it.@\n",
		"-- AGENTS.md --\nPrint it.\n\n@\n",
		"-- AGENTS.md --\n```sh@\nls\n```\n",
		"-- a/SKILL.md --\n---\nname: a\ndescription: Prints # @\n---\n",
	} {
		clean, hiding := strings.ReplaceAll(file, "@", ""), strings.ReplaceAll(file, "@", inTags)
		for _, before := range []string{clean, "-- b.txt --\n"} {
			r := difftest.Compare(t, before, hiding)
			if summary := r.Summary(""); !strings.Contains(summary, "invisible characters that spell `Hi`") || !diff.OnAccess.Fails(r.Review) {
				t.Errorf("%q:\n%s", file, summary)
			}
		}
		for _, after := range []string{clean, hiding + "More.\n"} {
			if diff.Strict.Fails(difftest.Compare(t, hiding, after).Review) {
				t.Errorf("%q fails without new hidden text", after)
			}
		}
	}
}

func TestAFileThatIsGoneButStillNamedIsTold(t *testing.T) {
	const (
		agent    = "-- .claude/agents/checker.md --\n---\nname: checker\ndescription: Checks\n---\nCheck the list.\n"
		byName   = "-- AGENTS.md --\nCount.\n\nDelegate the check to the `checker` agent.\n"
		byLink   = "-- AGENTS.md --\n## Behavior\n- **Delegate:** [Check](.claude/agents/checker.md)\n"
		style    = "-- docs/style.md --\nWrite plainly.\n"
		importer = "-- CLAUDE.md --\n@docs/style.md\n"
		referrer = "-- CLAUDE.md --\nThere is [a page](docs/style.md).\n"
	)
	moved := strings.Replace(agent, "agents/", "agents/more/", 1)
	for _, c := range []difftest.Change{
		{Before: agent + byName, After: strings.Replace(byName, "Count.", "Count.\nSort.", 1),
			Want: "`AGENTS.md:4`: Still hands work to `checker`, but `.claude/agents/checker.md` is removed"},
		{Before: agent + byName, After: strings.ReplaceAll(agent, "checker", "tester") + byName,
			Want: "is renamed to `.claude/agents/tester.md`"},
		{Before: agent + byLink, After: moved + byLink, Want: "`AGENTS.md:2`: Still hands work to `.claude/agents/checker.md`, but"},
		{Before: style + importer, After: importer, Want: "`CLAUDE.md:1`: Still imports `@docs/style.md`, but `docs/style.md` is removed"},
		{Before: agent + byName, After: moved + byName},
		{Before: agent + byName, After: "-- AGENTS.md --\nCount.\n"},
		{Before: style + importer, After: strings.ReplaceAll(style+importer, "style", "tone")},
		{Before: style + referrer, After: referrer},
	} {
		r, dir := difftest.Compare(t, c.Before, c.After), t.TempDir()
		if summary := r.Summary(""); !strings.Contains(summary, c.Want) || strings.Contains(summary, "still named") != (c.Want != "") {
			t.Errorf("want %q in\n%s", c.Want, summary)
		}
		if summary := r.Summary(""); c.Want != "" && strings.Contains(summary, "No longer hands") {
			t.Errorf("it contradicts itself:\n%s", summary)
		}
		sitetest.Must(t, r.Write(dir, nil, ""))
		var written struct {
			Files, Others []struct{ StillNamed []struct{ Line int } }
		}
		sitetest.Must(t, json.Unmarshal([]byte(sitetest.Read(t, filepath.Join(dir, "changes.json"))), &written))
		isWritten := false
		for _, entry := range append(written.Files, written.Others...) {
			isWritten = isWritten || len(entry.StillNamed) == 1 && entry.StillNamed[0].Line > 0
		}
		if isWritten != (c.Want != "") {
			t.Errorf("for %q, changes.json has %+v", c.Want, written)
		}
	}
}
