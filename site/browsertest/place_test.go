//go:build browser

package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"btdoc/site/sitetest"
)

// delegating is the showcase, where a node far down the large tree leads to another file.
func delegating(t testing.TB) string {
	dir := showcase(t)
	large := strings.Replace(sitetest.Read(t, dir, "large.md"), "the incident-report skill", "[triage](.claude/skills/triage/SKILL.md)", 1)
	sitetest.Write(t, dir, "large.md", large+"\n## More\n\n"+strings.Repeat("Text.\n\n", 40))
	return dir
}

// copiedLink presses Copy link, and returns an expression for what it copied.
func (b *tab) copiedLink() string {
	b.load(`navigator.clipboard.writeText = async (text) => (window.copied = text)`)
	b.press("Copy link")
	return "copied"
}

func TestLeavingFullScreenReturnsToThePlace(t *testing.T) {
	everywhere(t, delegating(t), func(b *tab) {
		b.do(chromedp.EmulateViewport(1280, 680))
		b.open("large/index.html")
		b.eval("scrollTo(0, 1100)")
		toggle := func(full bool) {
			b.press("Full screen")
			b.expect(`[!!$(".full"), !!document.fullscreenElement]`, []bool{full, full})
			b.frames()
		}
		toggle(true)
		b.expect(`$(".stage").scrollTop > 500`, true)
		toggle(false)
		b.expect("scrollY", 1100)

		toggle(true)
		b.do(chromedp.EmulateViewport(1920, 1080))
		b.click(`node("1.6.4.1")`)
		toggle(false)
		b.expect(`inSight("1.6.4.1")`, true)
		b.do(chromedp.EmulateViewport(1280, 680))
		b.expect(`inSight("1.6.4.1")`, true)
	})
}

func TestTheSelectedNodeStaysInSight(t *testing.T) {
	everywhere(t, delegating(t), func(b *tab) {
		b.do(chromedp.EmulateViewport(1280, 680))
		b.open("large/index.html")
		b.click(`node("1.5.1.2.3")`)
		for _, name := range []string{"Tidy", "Compact", "Zoom in", "Zoom in", "Zoom in", "Tidy", "Full screen", "Compact", "Full screen"} {
			b.press(name)
			b.frames()
			b.expect(fmt.Sprintf(`[%q, inSight("1.5.1.2.3")]`, name), []any{name, true})
		}
		b.press("Walk through")
		b.click(`node("1.6.4.1")`)
		b.expect(`[$$(".panel:not([hidden])").length, inSight("1.6.4.1")]`, []any{2, true})
	})
}

func TestBackRestoresTheView(t *testing.T) {
	const view = `JSON.stringify([$(".stage > svg").dataset.layout, width(), $$(".gone").length, selected(),
		$(".asking")?.dataset.id, $$("[data-id][data-state=succeeded]").length, scrollY, $(".stage").scrollLeft])`
	everywhere(t, delegating(t), func(b *tab) {
		for _, layout := range []string{"Compact", "Tidy"} {
			b.do(chromedp.EmulateViewport(1280, 680))
			b.open("large/index.html#node:1.2")
			for _, name := range []string{"Collapse", layout, "Zoom in", "Walk through", "Yes"} {
				b.press(name)
			}
			b.eval(`addEventListener("click", () => sessionStorage.left = ` + view + `, {once: true})`)
			b.click(`node("1.5.1.2.2")`)
			const restored = `$("h1").textContent === "Release manager" && [` + view + ` === sessionStorage.left, inSight("1.5.1.2.2")]`
			b.expect(`$("h1").textContent`, "triage")
			b.eval("setTimeout(() => history.back())")
			b.expect(restored, []bool{true, true})
			b.expect(`[$(".asking").dataset.id, $$(".stage [data-id].gone").length]`, []any{"1.1.2", 11})

			b.click(`node("1.5.1.2.2")`)
			b.click(`$(".trail a")`)
			b.expect(restored, []bool{true, true})
		}
	})
}

func TestAnInPageLinkKeepsTheTrailAndTheNodesAddress(t *testing.T) {
	const trail = `$$(".trail b").map((e) => e.textContent)`
	everywhere(t, showcase(t), func(b *tab) {
		b.open("agents/index.html")
		b.click(`node("1.1.3")`)
		b.expect(`$("h1").textContent`, "fix-bug")
		b.click(`node("1.1.1")`)
		b.click(`$("nav.contents li:last-child a")`)
		b.click(`$("nav.contents li:last-child a")`)
		b.expect("location.hash", "#what-a-good-fix-looks-like")
		b.expect(b.copiedLink(), b.base+"claude/skills/fix-bug/index.html#node:1.1.1")
		b.reloading(func() { b.eval("location.reload()") })
		b.expect(trail, []string{"AGENTS.md"})
		b.click(`node("1.1.3.2")`)
		b.expect(trail, []string{"AGENTS.md", "fix-bug"})
	})
}

func TestALinkToTheSelectedNodeShowsIt(t *testing.T) {
	b := newTab(t, "file://"+build(t, delegating(t))+"/")
	b.open("large/index.html#node:1.3.1")
	b.click(`$('main > .findings a[href$="node:1.3.1"]')`)
	b.expect(`inSight("1.3.1")`, true)
}

func TestAGrowingOutlineGoesOnFitting(t *testing.T) {
	const view = `[$(".stage > svg").dataset.layout, $(".stage").scrollWidth <= $(".stage").clientWidth]`
	outline := func(steps int) string {
		text := "## Steps\n"
		for step := range steps {
			text += fmt.Sprintf("%d. Read part %d of the report.\n", step+1, step+1)
		}
		return text
	}
	dir := sitetest.Folder(t, "-- AGENTS.md --\n"+outline(3))
	b := preview(t, dir, false)
	resize := func(steps int) { b.reloading(func() { sitetest.Write(t, dir, "AGENTS.md", outline(steps)) }) }
	b.open("agents/index.html")
	resize(8)
	b.expect(view, []any{"compact", true})

	// A zoom is no choice of a layout where there is only one.
	resize(3)
	b.press("Zoom out")
	resize(8)
	b.expect(view, []any{"compact", true})

	b.press("Tidy")
	resize(9)
	b.expect(view, []any{"tidy", false})
}
