package pages

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

const (
	shipPage = "claude/skills/ship/index.html"
	sendPage = "claude/skills/send/index.html"
	treePage = "claude/skills/tree/index.html"
)

func effectsSite(t *testing.T) map[string]string {
	return build(t, sitetest.Folder(t, sitetest.Read(t, sitetest.Testdata("effects.txtar"))))
}

var anyTag = regexp.MustCompile(`<[^>]*>`)

// expectRow compares the text of each entry in a row of "At a glance". The fold stands as "N more".
func expectRow(t *testing.T, page, title string, want ...string) {
	t.Helper()
	_, row, _ := strings.Cut(page, "<dt>"+title+"</dt>")
	row, _, _ = strings.Cut(row, "</dd>")
	row = strings.NewReplacer("</li>", "\n", "</summary>", "\n", "<small>", " ◇ ").Replace(row)
	var got []string
	for line := range strings.Lines(strings.TrimSpace(anyTag.ReplaceAllString(row, ""))) {
		got = append(got, strings.Join(strings.Fields(line), " "))
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s:\n got %q\nwant %q", title, got, want)
	}
}

func TestEffectsAreListedWithTheirApprovalsAndScripts(t *testing.T) {
	site := effectsSite(t)
	crawl(t, site)
	expectRow(t, site[shipPage], "Effects",
		"Commits no approval found Commit the changes",
		"Deletes no approval found git branch -D old in scripts/clean.sh",
		"Publishes after approval git push origin &lt;branch&gt;")
	expectRow(t, site[shipPage], "Scripts not read", "scripts/report.py")
	expectRow(t, site["claude/settings/index.html"], "Effects", "Commits no approval found git commit -am wip ◇ On Stop")
	expectIn(t, site, shipPage,
		"class=gate amber href=#line:18.1", "<span id=line:7.1 class=control rose title=Commits>", "class=control rose tabindex")
}

func TestAnEntryShowsItsCondition(t *testing.T) {
	page := effectsSite(t)[sendPage]
	expectRow(t, page, "Effects", "Publishes no approval found git push ◇ If the branch is ahead")
	expectRow(t, page, "Waits for a person", "Ask the user which reviewer to name ◇ If the branch is ahead")
}

func TestARestatedStopCountsOnce(t *testing.T) {
	site := effectsSite(t)
	expectRow(t, site[shipPage], "Waits for a person", "Ask the user for approval before you push")
	expectIn(t, site, shipPage, "3\u00a0steps · 1\u00a0approval<")
	expectIn(t, site, "index.html", ">1 approval<")
}

func TestEmptyRowsStayWhereThereIsProse(t *testing.T) {
	site := effectsSite(t)
	for _, title := range []string{"Effects", "Waits for a person", "Hands work to", "In parallel", "Loops and exits", "Forbids"} {
		expectRow(t, site["claude/skills/read/index.html"], title, "None found")
	}
	expectRow(t, site["claude/settings/index.html"], "Waits for a person")
	if page := site["mcp/index.html"]; page == "" || strings.Contains(page, "None found") {
		t.Error("a list of servers should have a page without empty rows")
	}
	unread := build(t, sitetest.Folder(t, "-- AGENTS.md --\nCommit the changes.\x00\n"))
	expectRow(t, unread["agents/index.html"], "Effects", "Not read")
}

func TestTheFoldHidesOnlyMoreOfTheSame(t *testing.T) {
	text := "-- AGENTS.md --\n"
	for i, command := range []string{"a", "a", "b", "c", "d", "e", "f"} {
		text += fmt.Sprintf("## Step %d: Send\n\nRun `git push %s`.\n\n", i+1, command)
	}
	page := build(t, sitetest.Folder(t, text+"Run `git branch -D old`.\n"))["agents/index.html"]
	const push = "Publishes no approval found git push "
	expectRow(t, page, "Effects",
		push+"a", push+"b", push+"c", "Deletes no approval found git branch -D old", "3 more", push+"d", push+"e", push+"f")
}

func TestEntriesOfAWrittenTreeLeadToTheirNodes(t *testing.T) {
	expectIn(t, effectsSite(t), treePage,
		"<li class=amber><a href=#node:1.1>Ask the user", "class=gate amber href=#node:1.1", "<a href=#node:1.2 class=code>", "data-jump=1.1")
}

func TestAHandOffInFrontMatterIsListedWithoutALink(t *testing.T) {
	expectIn(t, effectsSite(t), "github/agents/plan-agent/index.html", "<li class=teal>Build it</li>")
}

func TestTheCatalogAndTheNotationKnowEffects(t *testing.T) {
	site := effectsSite(t)
	expectIn(t, site, catalogURL,
		"data-effects=commit,publish,delete data-unapproved=commit,delete", "commits (no approval found) · publishes after approval")
	expectIn(t, site, notationURL, "<b>One of.", "<b>Case.", "<b>Commits.", "<b>Publishes.", "<b>Deletes.", "<b>A lock.", "After approval:")
}
