//go:build browser

package browsertest

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"btdoc/site/sitetest"
)

const (
	frameNames = `$$("[data-host] .aside").map((e) => e.textContent)`
	question   = `[$(".walk strong").textContent, $(".walk .meaning").textContent]`
	insetsRead = `performance.getEntriesByType("resource").filter((e) => e.name.endsWith("inset.js")).length`
)

func tabOf(id string) string { return fmt.Sprintf(`node(%q).querySelector(".opener")`, id) }

// callers has a circle, an outline whose hand-off has steps of its own, a flowchart and a file without a diagram.
const callers = `-- AGENTS.md --
## Behavior
- **Do in order:** All
  - **Delegate:** [Go round](round.md)
  - **Delegate:** [Follow the steps](steps.md)
  - **Delegate:** [Follow the chart](chart.md)
  - **Delegate:** [Be brief](plain.md)
-- round.md --
# Round <img src=x onerror=alert(1)> & about
## Behavior
- **Do in order:** Round
  - **Do:** Look </script> around
    See [the steps](steps.md).
  - **Delegate:** [Start again](AGENTS.md)
-- steps.md --
# Steps
## Step 1: Read
Read the whole file slowly.
## Step 2: Use the ` + "`helper`" + ` skill
1. Name the file.
2. Wait for the answer.
3. Note the answer.
## Step 3: Report
Say what you did.
## Step 4: Clean up
## Step 5: Rest
-- .claude/skills/helper/SKILL.md --
---
name: helper
description: Helps.
---
## Behavior
- **Do:** Help
-- chart.md --
# Chart
` + "```mermaid\nflowchart TD\n  a[Start] --> b[Finish]\n```" + `
-- plain.md --
Be brief.
`

func TestOpeningAndClosingADelegate(t *testing.T) {
	everywhere(t, showcase(t), func(b *tab) {
		b.open("agents/index.html")
		b.eval(`window.before = $(".stage > svg").getAttribute("viewBox") + box("1.2.1").x`)
		b.expect(insetsRead, 0)
		b.click(tabOf("1.1.3"))
		b.click(tabOf("1.1.3/1.1.3.2"))
		b.expect(`[`+frameNames+`, location.search]`, []any{[]string{"fix-bug", "reviewer"}, "?open=1.1.3,1.1.3/1.1.3.2"})
		b.click(`node("1.1.3/1.1.3.1")`)
		b.expect(`[$(".panel pre").textContent, named(".claude/skills/fix-bug/SKILL.md, line 17").hash, location.hash]`,
			[]string{"go test -race ./...", "#L17", "#node:1.1.3/1.1.3.1"})
		b.click(`$(".closer")`)
		b.expect(`[`+frameNames+`, location.search, selected()]`, []any{[]string{}, "", "1.1.3"})
		b.expect(`$(".stage > svg").getAttribute("viewBox") + box("1.2.1").x === before`, true)

		b.press("Show its diagram")
		b.click(`$$("[data-host] .aside")[1]`)
		b.expect(`[$("h1").textContent, $$(".trail a").length]`, []any{"reviewer", 1})
		b.click(`$(".trail a")`)
		b.expect(`[`+frameNames+`, selected()]`, []any{[]string{"fix-bug", "reviewer"}, "1.1.3/1.1.3.2"})
	})
}

func TestOpeningByKeyboard(t *testing.T) {
	b := newTab(t, "file://"+build(t, showcase(t))+"/")
	b.open("agents/index.html#node:1.1.2")
	b.key(" ", 0)
	b.expect(frameNames, []string{"triage"})
	for _, step := range [][2]string{
		{"ArrowDown", "1.1.2/1"}, {"ArrowDown", "1.1.2/1.1"}, {"ArrowRight", "1.1.2/1.2"}, {"ArrowUp", "1.1.2/1"}, {"ArrowUp", "1.1.2"},
	} {
		b.key(step[0], 0)
		b.expect(`[selected(), inSight(selected())]`, []any{step[1], true})
	}
	b.key("o", 0)
	b.expect(frameNames, []string{})
}

func TestTheAddressKeepsWhatIsOpen(t *testing.T) {
	everywhere(t, showcase(t), func(b *tab) {
		b.open("agents/index.html?open=1.1.2,1.1.1,9/9#node:1.1.3/1.1.3.2/1.2")
		b.expect(`[`+frameNames+`, selected(), inSight(selected())]`, []any{[]string{"triage", "fix-bug", "reviewer"}, "1.1.3/1.1.3.2/1.2", true})
		b.click(`node("1.1.2/1.1")`)
		b.press("Collapse")
		const place = `JSON.stringify([location.href, scrollY, width(), selected(), $$(".gone").length])`
		before := b.eval(place)
		b.reloading(func() { b.eval("location.reload()") })
		b.expect(place+" === "+before, true)

		b.click(`$("#conventions .anchor")`)
		b.click(tabOf("1.1.2"))
		b.expect(frameNames, []string{"fix-bug", "reviewer"})
		b.eval("history.back()")
		b.expect(frameNames+".sort()", []string{"fix-bug", "reviewer", "triage"})
	})
}

func TestWhatCanBeOpened(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Folder(t, callers))+"/")
	b.open("agents/index.html?open=1.1,1.2,1.3,1.4,1.1/1.2#node:1.2/1.1")
	b.expect(`$$(".opener").map((e) => e.parentNode.dataset.id).sort()`, []string{"1.1", "1.2", "1.2/1.2", "1.3"})
	b.expect(`$('[data-host="1.3"]').nextSibling.textContent.includes("Finish")`, true)
	b.expect(`[$(".panel .prose").textContent, named("Read it in its file").href]`,
		[]string{"Read the whole file slowly.", b.base + "steps/index.html#step-1-read"})
	b.click(`node("1.1/1.1")`)
	b.expect(`[$(".panel .prose a").href, $$("img, main script").length]`, []any{b.base + "steps/index.html", 0})
}

// misplaced names the nodes and frames that overlap or leave what holds them, and the edges that miss their nodes.
const misplaced = `(() => {
	const rect = (e) => e.getBoundingClientRect();
	const parts = [
		...$$(".stage [data-id]:not(.gone)").map((g) => ({name: g.dataset.id, at: box(g.dataset.id), svg: g.ownerSVGElement})),
		...$$("[data-host]").map((g) => ({name: "frame " + g.dataset.host, at: rect(g.querySelector(".ring")), svg: g.ownerSVGElement})),
	];
	const meet = (a, b, slack = 0) => a.left < b.right + slack && b.left < a.right + slack && a.top < b.bottom + slack && b.top < a.bottom + slack;
	const overlapping = parts.filter((a) => parts.some((b) => a !== b && a.svg === b.svg && meet(a.at, b.at)));
	const outside = parts.filter(({at, svg}) => {
		const holder = rect(svg.previousElementSibling?.querySelector(".ring") ?? svg);
		return at.left < holder.left || at.right > holder.right || at.bottom > holder.bottom;
	});
	const astray = $$(".stage .edge[data-to]:not(.gone)").filter((edge) => {
		const {x, y} = DOMPoint.fromPoint(edge.getPointAtLength(edge.getTotalLength())).matrixTransform(edge.getScreenCTM());
		return !meet({left: x, right: x, top: y, bottom: y}, box(edge.dataset.to), 2);
	});
	return [...overlapping, ...outside].map(({name}) => name).concat(astray.map((edge) => "edge " + edge.dataset.to));
})()`

func TestFramesHaveRoomInEveryDrawing(t *testing.T) {
	example := "file://" + build(t, showcase(t)) + "/"
	outline := "file://" + build(t, sitetest.Folder(t, callers)) + "/"
	for _, c := range []struct {
		site, address, fold string
		frames              int
	}{
		{example, "agents/index.html?open=1.1.2,1.1.3/1.1.3.2,1.2.1", "1.1.3/1.1.2", 4},
		{outline, "agents/index.html?open=1.1,1.2/1.2,1.3", "1.1/1", 4},
		{outline, "steps/index.html?open=1.2", "1.2", 1},
	} {
		b := newTab(t, c.site)
		for _, width := range []int64{1200, 360} {
			b.do(chromedp.EmulateViewport(width, 800))
			b.open(c.address + "#node:" + c.fold)
			b.expect(`[`+frameNames+`.length, `+misplaced+`]`, []any{c.frames, []string{}})
			if width == 360 {
				b.expect(`$(".stage").scrollWidth`, 360)
			}
			for _, name := range []string{"Tidy", "Collapse", "Compact", "Expand"} {
				b.press(name)
				b.expect(`[`+frameNames+`.length, `+misplaced+`]`, []any{c.frames, []string{}})
			}
		}
	}
}

func TestAWalkThroughEntersADelegate(t *testing.T) {
	everywhere(t, showcase(t), func(b *tab) {
		b.open("agents/index.html")
		b.press("Walk through")
		b.press("Yes")
		b.expect(question, []string{"An open issue has the same fault", "In triage · Is this so?"})
		b.press("Yes")
		b.press("Succeeds")
		b.expect(`[node("1.1.2").dataset.state, $(".asking")?.dataset.id, inSight("1.1.3/1")]`, []any{"succeeded", "1.1.3/1", true})
		b.reloading(func() { b.eval("location.reload()") })
		b.press("Does not hold")
		b.expect(`[node("1.1.3").dataset.state, node("1.1.3/1.1").dataset.state, $(".asking").dataset.id]`, []string{"failed", "skipped", "1.2"})
		b.click(tabOf("1.1.3"))
		b.press("Back")
		b.expect(`$(".asking")?.dataset.id`, "1.1.3/1")
	})
}

func TestAWalkThroughAsksWhereItCannotEnter(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Folder(t, callers))+"/")
	b.open("agents/index.html")
	b.press("Walk through")
	b.expect(`$(".asking")?.dataset.id`, "1.1/1.1")
	b.press("Succeeds")
	b.expect(`[$(".asking").dataset.id, $(".walk .meaning").textContent.includes("not entered again")]`, []any{"1.1/1.2", true})
	b.press("Succeeds")
	b.expect(question, []string{"Follow the steps", "How does it turn out?"})
}

func TestAnInsetThatDoesNotLoad(t *testing.T) {
	out := build(t, sitetest.Folder(t, callers))
	sitetest.Must(t, os.WriteFile(filepath.Join(out, "round", "inset.js"), nil, 0o644))
	b := newTab(t, "file://"+out+"/")
	b.open("agents/index.html")
	b.click(tabOf("1.1"))
	b.expect(`[$(".panel").textContent.includes("could not be loaded"), location.search]`, []any{true, ""})
	b.press("Walk through")
	b.expect(question, []string{"Go round", "How does it turn out?"})
}

func TestADownloadHasItsFrames(t *testing.T) {
	out := build(t, sitetest.Example(t))
	b := newTab(t, "file://"+out+"/")
	b.open("agents/index.html?open=1.1.3")
	b.expect(frameNames, []string{"fix-bug"})
	file := b.download("AGENTS.svg")
	expectColoursInLibrsvg(t, file)
	alone := newTab(t, "file://"+filepath.Dir(file)+"/")
	alone.open("AGENTS.svg")
	const forge = "https://github.com/o/r/blob/HEAD/.claude/"
	alone.expect(`$$(".inset a").map((a) => a.getAttribute("href"))`,
		[]string{forge + "skills/fix-bug/SKILL.md", forge + "agents/reviewer.md", forge + "agents/reviewer.md"})
	alone.expect(`$$(".opener, .closer").length`, 0)
}

func TestEditingBesideAnOpenFrame(t *testing.T) {
	dir := sitetest.Folder(t, callers)
	original := sitetest.Contents(t, dir)
	b := preview(t, dir, true)
	b.open("agents/index.html")
	b.click(tabOf("1.1"))
	b.click(`node("1.1/1.1")`)
	b.expect(`[selected(), $$(".editing").length]`, []any{"1.1/1.1", 0})
	b.key("Delete", 0)
	b.key("ArrowRight", alt)
	b.key("r", 0)
	b.drag(b.centre(`node("1.1/1.1")`), 0, 60)
	b.expect(`[$$(".relabel, dialog[open]").length, $(".notice").textContent]`, []any{0, ""})
	if got := sitetest.Contents(t, dir); !maps.Equal(got, original) {
		t.Errorf("the files are %q", got)
	}

	b.click(`node("1.1")`)
	b.reloading(func() { b.key("ArrowRight", alt) })
	b.expect(`[location.search, selected(), !!node("1.2/1.1")]`, []any{"?open=1.2", "1.2", true})
	b.reloading(func() { sitetest.Write(t, dir, "round.md", strings.Replace(original["round.md"], "Look", "Peer", 1)) })
	b.expect(`node("1.2/1.1")?.textContent.includes("Peer")`, true)
}

func TestARunNamesEachNodesFileAndOffersNoOpening(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Folder(t, callers))+"/")
	b.open("agents/run.html")
	b.eval(`location.hash = "node:" + $$(".stage [data-id]").find((g) => g.textContent.includes("Look")).dataset.id`)
	b.expect(`[$(".panel .actions")?.lastChild.textContent, $$(".opener").length, $(".switch").hidden]`, []any{"round.md, line 4", 0, true})
}

func TestOpenFramesAreAccessible(t *testing.T) {
	b := newTab(t, "file://"+build(t, showcase(t))+"/")
	b.audit("agents/index.html#node:1.1.3/1.1.3.2", func() { b.expect("selected()", "1.1.3/1.1.3.2") })
}
