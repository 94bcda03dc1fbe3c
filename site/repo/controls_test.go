package repo

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"btdoc/site/model"
	"btdoc/site/sitetest"
)

const receivers = `
-- .claude/agents/code-reviewer.md --
-- .claude/agents/tester.md --
-- .claude/commands/ship.md --
-- .claude/skills/plan/SKILL.md --
-- .claude/skills/deploy-prod/SKILL.md --
-- plugins/a/agents/twin.md --
-- plugins/b/agents/twin.md --
-- AGENTS.md --
-- scripts/ship.sh --
git push https://sam:Zq8xw7Lm2Kp9@example.org/seeds.git
. ./scripts/tidy.sh
-- scripts/tidy.sh --
rm -rf "$TMPDIR/seeds"
git branch -D old
bash scripts/ship.sh
-- scripts/ship.py --
`

// describeControls lists a document's controls, choices, effects, prohibitions, links and outline.
func describeControls(d *model.Document) string {
	var b strings.Builder
	for _, c := range d.Controls {
		b.WriteString(strings.TrimSpace(fmt.Sprintf("%d %s: %s %s", c.Line, c.Kind.Name, c.Label, c.Target.Path)))
		if !strings.Contains(c.Label, c.When) {
			fmt.Fprintf(&b, " [%s]", c.When)
		}
		if c.Restates != nil {
			fmt.Fprintf(&b, " (restates %d)", c.Restates.Line)
		}
		b.WriteString("\n")
	}
	for _, choice := range d.Choices {
		fmt.Fprintf(&b, "%d choice:", choice.Line)
		for _, arm := range choice.Arms {
			fmt.Fprintf(&b, " [%d-%d %s]", arm.First, arm.Last, arm.When)
		}
		b.WriteString("\n")
	}
	for _, e := range d.Effects {
		b.WriteString(strings.TrimSpace(fmt.Sprintf("%d %s: %s %s", e.Line, e.Kind.Name, e.Label, e.Script)))
		if e.Gate != nil {
			fmt.Fprintf(&b, " (gate %d)", e.Gate.Line)
		}
		b.WriteString("\n")
	}
	for _, script := range d.UnreadScripts {
		fmt.Fprintln(&b, "not read:", script)
	}
	for _, quote := range d.Prohibitions {
		fmt.Fprintf(&b, "%d forbids: %s\n", quote.Line, quote.Text)
	}
	for _, link := range d.Links {
		fmt.Fprintln(&b, link.How, link.To.Path)
	}
	for n := range d.Tree.All() {
		if n.Parent == nil {
			continue
		}
		fmt.Fprintf(&b, "%s [%s] %s: %s", n.ID, n.DrawnAs().Name, n.Keyword, n.Label)
		if n.JumpsTo != nil {
			fmt.Fprintf(&b, " -> %s", n.JumpsTo.ID)
		}
		if n.LeftOut > 0 {
			fmt.Fprintf(&b, " +%d", n.LeftOut)
		}
		b.WriteString("\n")
	}
	return b.String()
}

func TestControls(t *testing.T) {
	for _, file := range readingCases(t) {
		text, want, _ := strings.Cut(string(file.Data), "<!--\n")
		if got := describeText(t, text); got+"-->\n" != want {
			t.Errorf("%s: got\n%swant\n%s", file.Name, got, want)
		}
	}
}

func readingCases(t *testing.T) (files []txtar.File) {
	for _, name := range []string{"controls", "flows"} {
		files = append(files, txtar.Parse([]byte(sitetest.Read(t, sitetest.Testdata("outlines/"+name+".txtar")))).Files...)
	}
	return files
}

func describeText(t *testing.T, text string) string {
	r := scan(t, sitetest.Folder(t, receivers+"-- CLAUDE.md --\n"+text), Options{})
	return describeControls(r.Page("CLAUDE.md"))
}

func TestANoBreakSpaceChangesNothingThatIsRead(t *testing.T) {
	betweenWords := regexp.MustCompile(`([\pL:,]) ([\pL\d])`)
	for _, file := range readingCases(t) {
		text, _, _ := strings.Cut(string(file.Data), "<!--\n")
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			if isCode := strings.ContainsAny(line, "`<") || strings.HasPrefix(strings.TrimSpace(line), "git ") || lines[0] == "---"; !isCode {
				lines[i] = betweenWords.ReplaceAllString(line, "$1\u00a0$2")
			}
		}
		got := strings.ReplaceAll(describeText(t, strings.Join(lines, "\n")), "\u00a0", " ")
		if want := describeText(t, text); got != want {
			t.Errorf("%s: got\n%swant\n%s", file.Name, got, want)
		}
	}
}

func TestALinkToASkillsInnerFileUsesTheSkill(t *testing.T) {
	dir := sitetest.Folder(t, "-- a/SKILL.md --\nSee [the beds](../b/beds.md).\n-- b/SKILL.md --\nText.\n-- b/beds.md --\nText.\n")
	var used []string
	for _, link := range scan(t, dir, Options{}).Page("a/SKILL.md").Links {
		used = append(used, link.To.Path)
	}
	expect(t, used, "b/beds.md", "b/SKILL.md")
}
