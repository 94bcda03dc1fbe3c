//go:build browser

package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestMap(t *testing.T) {
	everywhere(t, showcase(t), func(b *tab) {
		b.open("claude/agents/reviewer/index.html")
		b.press("On the map")
		const lit = `$$(".stage .linked[data-id]").filter((g) => g.getBoundingClientRect().width).length > 0`
		b.expect(`[$("h1").textContent, $(".panel a")?.textContent, $(".names a").textContent]`, []string{"Map", "reviewer", "Release manager"})
		b.expect(lit, true)
		b.expect(`$$("[data-id$='reviewer.md']").filter((g) => g.getBoundingClientRect().width).length`, 1)
		const entry = `$$("[data-id='AGENTS.md']").find((g) => g.getBoundingClientRect().width)`
		b.click(entry)
		b.expect(`[$("h1").textContent, location.hash]`, []string{"Map", "#file:AGENTS.md"})
		b.click(entry)
		b.expect(`$("h1").textContent`, "AGENTS.md")
	})
}

func TestThemeSwitchAndPrint(t *testing.T) {
	const colours = `[getComputedStyle(document.body).backgroundColor, getComputedStyle(node("1").querySelector(".label")).fill]`
	light, dark := []string{"rgb(255, 255, 255)", "rgb(27, 36, 48)"}, []string{"rgb(15, 20, 27)", "rgb(233, 238, 245)"}
	everywhere(t, showcase(t), func(b *tab) {
		b.prefer("light")
		b.open("agents/index.html")
		b.expect(colours, light)
		b.press("Switch between light and dark")
		b.open("large/index.html")
		b.expect(colours, dark)
		b.press("Tidy")
		b.call("Emulation.setEmulatedMedia", object{"media": "print"})
		b.expect(colours, light)
		b.expect(`[$(".sidebar").offsetWidth, width() <= innerWidth]`, []any{0, true})
		b.eval("localStorage.clear()")
	})
}

func TestWithoutJavaScript(t *testing.T) {
	everywhere(t, showcase(t), func(b *tab) {
		b.call("Emulation.setScriptExecutionDisabled", object{"value": true})
		b.do(chromedp.EmulateViewport(360, 740))
		b.open("claude/skills/fix-bug/index.html")
		b.call("Emulation.setScriptExecutionDisabled", object{"value": false})
		b.load(helpers)
		b.expect(`[$$(".tools").length, $$(".stage [data-id]").length, $$(".tree li").length, $(".notes").innerText.slice(0, 7), document.documentElement.scrollWidth]`, []any{0, 9, 9, "Give up", 360})
		b.click(`$(".menu")`)
		b.expect(`$(".sidebar").offsetWidth > 0`, true)
		b.key("Escape", 0)
		b.click(`node("1.1.3.2")`)
		b.expect(`$("h1").textContent`, "reviewer")
	})
}

// audit expects no serious finding by axe-core, and no sideways scroll, in light on a wide screen and in dark on a phone.
func (b *tab) audit(address string, prepare func()) {
	b.Helper()
	for scheme, width := range map[string]int64{"light": 1440, "dark": 360} {
		b.prefer(scheme)
		b.do(chromedp.EmulateViewport(width, 800))
		b.open(address)
		prepare()
		b.load(library(b, "axe-core/axe.min.js"))
		faults := b.eval(`axe.run({preload: false}).then(({violations}) => violations.filter((v) => ["serious", "critical"].includes(v.impact)).map((v) => v.id + " " + v.nodes[0].html.slice(0, 200)))`)
		if overflow := b.eval("document.documentElement.scrollWidth - innerWidth"); faults != "[]" || overflow != "0" {
			b.Errorf("%s in %s: %s; overflows by %s", address, scheme, faults, overflow)
		}
	}
}

func TestAccessibility(t *testing.T) {
	everywhere(t, showcase(t), func(b *tab) {
		for _, address := range []string{"index.html", "notation.html", "map.html", "findings.html", "agents/index.html#node:1.1.2", "claude/commands/review/index.html#node:1.3"} {
			b.audit(address, func() {})
		}
		b.audit("claude/skills/fix-bug/index.html", func() { b.press("Walk through"); b.press("Holds") })
		b.audit("index.html", func() {
			b.key("/", 0)
			b.write("the")
			b.expect(`$$(".search a").length`, 20)
		})
	})
	b := newTab(t, "file://"+build(t, awkward(t))+"/")
	for _, address := range []string{"index.html", "agents/index.html#node:1.6", "claude/skills/review/index.html#node:1"} {
		b.audit(address, func() {})
	}
}
