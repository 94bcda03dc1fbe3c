//go:build browser

package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"btdoc/site/sitetest"
)

func TestTheCatalogKeepsItsFiltersInTheAddress(t *testing.T) {
	const shown = `$$(".catalog li:not([hidden]) a").map((e) => e.textContent)`
	everywhere(t, sitetest.Example(t), func(b *tab) {
		b.open("catalog.html")
		b.click(`$("[value='asks approval']")`)
		b.click(`$("[name=text]")`)
		b.write("dependenc")
		b.expect("location.search", "?text=dependenc&trait=asks+approval")
		b.open("catalog.html?text=dependenc&trait=asks+approval")
		b.expect(`[`+shown+`, $("[value='asks approval']").checked]`, []any{[]string{"/upgrade"}, true})
		b.open("catalog.html?type=Agent")
		b.expect(shown, []string{"@reviewer"})
		b.open("catalog.html?type=Gone")
		b.expect(`[$("[name=type]").value, $("output").textContent]`, []string{"Gone", "0 of 6"})
	})
}

func TestTheCatalogFindsAndShowsTheEndOfADescription(t *testing.T) {
	const shown = `$$(".catalog li:not([hidden]) p").map((e) => e.textContent.endsWith("zebras."))`
	dir := t.TempDir()
	sitetest.Write(t, dir, "a/SKILL.md", "---\nname: a\ndescription: "+strings.Repeat("Feeds the herd. ", 30)+"Counts zebras.\n---\n")
	sitetest.Write(t, dir, "b/SKILL.md", "Text.\n")
	b := newTab(t, "file://"+build(t, dir)+"/")
	b.open("catalog.html")
	b.expect(shown, []bool{false, false})
	b.click(`$("[name=text]")`)
	b.write("zebra")
	b.expect(shown, []bool{true})
}

func TestSearchFindsAPhraseOfCommonWordsAmongManyFiles(t *testing.T) {
	dir := t.TempDir()
	for i := range 120 {
		text := "## Notes\n\nThe user and the file: do not ask for it. Bathe user for the file.\n\n" + strings.Repeat("Filler text. ", 1300)
		sitetest.Write(t, dir, fmt.Sprintf("skills/s%d/SKILL.md", i), text)
	}
	sitetest.Write(t, dir, "skills/s5x/SKILL.md", "Ask the user for the file.\n")
	sitetest.Write(t, dir, "skills/z/SKILL.md", "Ask the user for the file.\n")
	b := newTab(t, "file://"+build(t, dir)+"/")
	b.open("index.html")
	b.search("the user for the file")
	b.expect(`$$(".search a b").slice(0, 2).map((e) => e.textContent)`, []string{"s5x", "z"})
}

func TestSearchKnowsContractionsAndTheNamesOfLanguages(t *testing.T) {
	dir := sitetest.Folder(t, "-- a/SKILL.md --\nDon't guess.\n-- b/SKILL.md --\nWrite C++ well.\n-- d/SKILL.md --\nWrite C# well.\n")
	b := newTab(t, "file://"+build(t, dir)+"/")
	b.open("index.html")
	for query, want := range map[string]string{"dont": "Don't", "don’t": "Don't", "C++": "C++", "c#": "C#", "write c#": "Write C#"} {
		b.search(query)
		b.expect(`$$(".search a").map((e) => e.querySelector("mark")?.textContent)`, []string{want})
	}
}

func TestAClickThatOpensAnotherTabLeavesNoTrail(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Example(t))+"/")
	b.open("agents/index.html")
	// The last listener keeps the browser from opening the tab.
	b.eval(`(addEventListener("click", (event) => event.preventDefault(), {once: true}),
		$(".stage a[href*=fix-bug]").dispatchEvent(new MouseEvent("click", {ctrlKey: true, bubbles: true, cancelable: true})))`)
	b.click(`$(".sidebar a[href*=fix-bug]")`)
	b.expect(`[$("h1").textContent, document.readyState, !!$(".trail")]`, []any{"fix-bug", "complete", false})
}

func TestEnterDoesNotFollowANodesSourceLink(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Example(t))+"/")
	b.open("agents/index.html#node:1")
	b.expect(`[selected(), $(".actions a")?.protocol]`, []string{"1", "https:"})
	b.load(`window.clicks = 0; addEventListener("click", (event) => { clicks++; event.preventDefault(); })`)
	b.key("Enter", 0)
	b.frames()
	b.expect("clicks", 0)
}

func TestAnAddressOfAMissingNodeSaysSo(t *testing.T) {
	const notices = `$$(".missing-node").map((e) => e.textContent.includes("no node 9.9"))`
	dir := sitetest.Example(t)
	sitetest.Write(t, dir, "plain/SKILL.md", "Text.\n")
	b := newTab(t, "file://"+build(t, dir)+"/")
	for _, page := range []string{"plain", "agents"} {
		b.open(page + "/index.html#node:9.9")
		b.expect(notices, []bool{true})
	}
	b.eval(`location.hash = "#node:1"`)
	b.expect(notices, []bool{})
}

const wordy = `
-- .claude/skills/ship/SKILL.md --
---
name: ship
description: Ships
allowed-tools: Bash(git log --oneline --decorate --graph --all --since=yesterday *)
---
Today: !` + "`git log --oneline --decorate --graph --all --since=yesterday --author=somebody --format=fuller --stat -- " +
	"a/very/long/path/that/has/no/space/in/it/at/all/and/goes/on/and/on.txt`" + `

Never touch the configuration of the production cluster or of any of its replicas.

## Steps

1. If the release branch has commits that the main branch lacks, ask the user which of the two branches should be kept.
2. Run ` + "`git push --force-with-lease origin the-release-branch-of-this-quarter`" + `.
3. Follow ` + "`kit/announce-the-release-to-everybody-who-wants-to-know.md`" + `.
-- kit/announce-the-release-to-everybody-who-wants-to-know.md --
## Steps

1. Write the notes.
2. Ask the user to approve the notes before anything is sent to the mailing list.
3. Run ` + "`gh release create v1 --notes-file the-notes-of-this-release.md`" + `.
`

func TestAtAGlanceHidesNoText(t *testing.T) {
	const clipped = `$$(%q).filter((e) => e.clientWidth && e.scrollWidth > e.clientWidth + 1).map((e) => e.textContent)`
	b := newTab(t, "file://"+build(t, sitetest.Folder(t, wordy))+"/")
	b.open("claude/skills/ship/index.html")
	b.expect(fmt.Sprintf(clipped, ".glance li:not(:has(a))"), []string{})
	b.do(chromedp.EmulateViewport(360, 640))
	b.frames() // or the click may come before the page has handled its new size
	b.expect(fmt.Sprintf(clipped, "html, .glance *"), []string{})
	b.click(`$(".tabs a:not([aria-current])")`)
	b.expect(`$$(".glance .in").length > 0`, true)
	b.expect(fmt.Sprintf(clipped, "html, .glance *"), []string{})
}
