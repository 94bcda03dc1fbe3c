//go:build browser

package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"btdoc/site/sitetest"
)

func TestADelegateLeadsToItsTargetAndBack(t *testing.T) {
	everywhere(t, showcase(t), func(b *tab) {
		b.open("agents/index.html")
		b.click(`node("1.1.3")`)
		b.expect(`$("h1").textContent`, "fix-bug")
		b.click(`node("1.1.3.2")`)
		b.expect(`$$(".trail b").map((e) => e.textContent)`, []string{"AGENTS.md", "fix-bug"})
		b.click(`$(".trail a")`)
		b.expect(`[$("h1").textContent, selected(), $$(".trail").length]`, []any{"AGENTS.md", "1.1.3", 0})

		b.open("agents/diagram.svg")
		b.click(`$('[data-id="1.1.2"]')`)
		b.expect(`$("h1")?.textContent`, "triage")
	})
}

func TestSelecting(t *testing.T) {
	everywhere(t, showcase(t), func(b *tab) {
		b.open("claude/skills/fix-bug/index.html")
		b.click(`node("1.1.3.1")`)
		b.expect(`[location.hash, $(".panel .meaning").textContent.slice(0, 14), $(".panel pre").textContent, named("Source").hash]`,
			[]string{"#node:1.1.3.1", "Does one thing", "go test -race ./...", "#L17"})
		for _, step := range [][2]string{{"ArrowRight", "1.1.3.2"}, {"ArrowUp", "1.1.3"}, {"ArrowLeft", "1.1.2"}, {"ArrowDown", "1.1.2.1"}, {"ArrowRight", "1.1.3.1"}, {"ArrowRight", "1.1.3.2"}} {
			b.key(step[0], 0)
			b.expect("selected()", step[1])
		}
		b.key("Enter", 0)
		b.expect(`$("h1").textContent`, "reviewer")

		b.open("large/index.html#node:1.6.4.1")
		b.expect(`[selected(), box("1.6.4.1").top > 0, box("1.6.4.1").bottom < $(".panel").getBoundingClientRect().top]`, []any{"1.6.4.1", true, true})
		b.open("large/index.html#node:1.3.1")
		b.expect(`$(".panel .findings").textContent.includes("unbounded-loop")`, true)

		b.open("claude/commands/review/index.html")
		b.click(`node("1.1")`)
		b.expect(`$(".panel .prose").textContent.includes("Use the branch that was given")`, true)
		b.press("Read it in place")
		b.expect(`$(":target").textContent.trim().slice(0, 13)`, "Find the base")
	})
}

// overlaps counts the pairs of shown nodes that overlap.
const overlaps = `((boxes) => boxes.filter((a) => boxes.some((b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)).length)(
	$$(".stage [data-id]:not(.gone)").map((g) => box(g.dataset.id)))`

func TestLayoutsAndFolding(t *testing.T) {
	everywhere(t, showcase(t), func(b *tab) {
		b.open("large/index.html")
		b.expect(`[$(".stage > svg").dataset.layout, box("1").height >= 48]`, []any{"compact", true})
		b.eval(`window.before = $(".stage").offsetHeight`)
		b.click(`node("1.2")`)
		b.key(" ", 0)
		b.expect(`[$$(".stage [data-id].gone").length, $(".stage").offsetHeight < before, `+overlaps+`]`, []any{11, true, 0})
		b.press("Tidy")
		b.expect(`[$(".stage > svg").dataset.layout, $$(".stage [data-id].gone").length, `+overlaps+`]`, []any{"tidy", 11, 0})
		b.eval(`window.before = width()`)
		b.click(`node("1.2").querySelector(".fold")`)
		b.expect(`[$$(".gone").length, width() > before]`, []any{0, true})
	})
}

func TestFoldingAPinnedTree(t *testing.T) {
	dir := showcase(t)
	sitetest.Write(t, dir, "large.adp", "etalii/agent-behavior-modelling\nlayout:\n  1.1.1: 0 400\n  1.4.1: 0 300\n")
	b := newTab(t, "file://"+build(t, dir)+"/")
	b.open("large/index.html#node:1.2")
	b.eval("window.before = width()")
	b.key(" ", 0)
	b.expect(`[width() < before, `+overlaps+`]`, []any{true, 0})
	b.expect(`["beforeprint", "afterprint"].map((name) => dispatchEvent(new Event(name)) && $$(".stage [data-id].gone").length)`, []int{0, 11})
	b.eval(`location.hash = "node:1.2.1.1"`)
	b.expect(`[selected(), $$(".gone").length]`, []any{"1.2.1.1", 0})
}

func TestOtherAnchorsSelectNoNode(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Folder(t, "-- AGENTS.md --\n## Behavior\n- Do: a\n## Part 1\n"))+"/")
	b.open("agents/index.html#part-1")
	b.expect(`[location.hash, $$(".selected").length]`, []any{"#part-1", 0})
}

func TestZoomingAndPanning(t *testing.T) {
	everywhere(t, showcase(t), func(b *tab) {
		b.open("large/index.html")
		at := b.centre(`node("1.1.1")`)
		wheel := func(delta, modifiers int) {
			b.call("Input.dispatchMouseEvent", object{"type": "mouseWheel", "x": at.X, "y": at.Y, "deltaX": 0, "deltaY": delta, "modifiers": modifiers})
		}
		wheel(-100, ctrl)
		b.expect(fmt.Sprintf(`[width() > 880, Math.abs(box("1.1.1").top + box("1.1.1").height / 2 - %v) < 3]`, at.Y), []bool{true, true})
		b.press("Actual size")
		b.eval("scrollTo(0, 0)")
		wheel(200, 0)
		b.expect("[scrollY, width()]", []int{200, 880})
		b.press("Zoom in")
		b.expect("width()", 1100)
		b.press("Fit")
		b.expect(`(({top, bottom}) => top >= 0 && bottom <= innerHeight)($(".stage > svg").getBoundingClientRect())`, true)

		b.press("Tidy")
		b.eval(`(scrollTo(0, 0), window.before = $(".stage").scrollLeft)`)
		b.drag(b.centre(`node("1")`), -150, 0)
		b.expect(`[$(".stage").scrollLeft - before, selected() ?? ""]`, []any{150, ""})
		b.key("ArrowLeft", shift)
		b.expect(`$(".stage").scrollLeft - before`, 70)
		b.key("f", 0)
		b.expect(`$(".diagram").offsetHeight === innerHeight`, true)
		b.key("Escape", 0)
		b.expect(`$$(".full").length`, 0)
	})
}

func TestTouch(t *testing.T) {
	everywhere(t, showcase(t), func(b *tab) {
		b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateTouch))
		b.open("large/index.html")
		b.expect("width() <= 360", true)
		b.eval(`$(".diagram").scrollIntoView()`)
		touch := func(frames ...[]object) {
			for i, fingers := range append(frames, []object{}) {
				kind := map[int]string{0: "touchStart", len(frames): "touchEnd"}[i]
				if kind == "" {
					kind = "touchMove"
				}
				b.call("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": fingers})
			}
		}
		touch([]object{{"x": 150, "y": 500, "id": 0}, {"x": 210, "y": 500, "id": 1}}, []object{{"x": 120, "y": 500, "id": 0}, {"x": 240, "y": 500, "id": 1}})
		b.expect("[width() > 600, document.documentElement.scrollWidth]", []any{true, 360})
		b.eval("window.before = scrollY")
		touch([]object{{"x": 180, "y": 600}}, []object{{"x": 180, "y": 500}}, []object{{"x": 180, "y": 400}})
		b.expect("scrollY > before", true)
	})
}

func TestWalkThrough(t *testing.T) {
	const states = `$$(".stage [data-id]").map((g) => g.dataset.state.slice(0, 2) || "--").join(" ")`
	everywhere(t, showcase(t), func(b *tab) {
		b.open("claude/skills/triage/index.html")
		for _, step := range [][2]string{
			{"Walk through", "ru ru ru -- -- -- --"}, {"No", "ru fa fa sk ru ru --"}, {"Fails", "ru fa fa sk ru ru --"}, {"Fails", "ru fa fa sk fa fa ru"},
			{"Back", "ru fa fa sk ru ru --"},
		} {
			b.press(step[0])
			b.expect(states, step[1])
		}
		b.expect(`node("1.2").textContent.includes("Attempt 2 of 2")`, true)
		b.press("Succeeds")
		b.expect(states, "su fa fa sk su su sk")
		b.press("Restart")
		b.expect(states, "ru ru ru -- -- -- --")

		b.open("claude/skills/fix-bug/index.html")
		for _, name := range []string{"Walk through", "Holds", "Succeeds", "“The issue is still open” stops holding"} {
			b.press(name)
		}
		b.expect(states, "fa sk su sk sk sk sk sk sk")
	})
}
