//go:build browser

package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"btdoc/site/sitetest"
)

func TestTheInspectorHasAllOfAStepAndSaysWhenThereIsMore(t *testing.T) {
	steps := "## Step 1: Read\n\n" + strings.Repeat("Text.\n\n", 30) + "Last.\n\n## Step 2: Write\n\nShort.\n\n## Step 3: Send\n\nShort.\n"
	b := newTab(t, "file://"+build(t, sitetest.Folder(t, "-- AGENTS.md --\n"+steps))+"/")
	const saysMore = `named("More").checkVisibility({visibilityProperty: true})`
	b.open("agents/index.html#node:1.1")
	b.expect(`[$(".panel .prose").lastChild.textContent, named("Read it").getBoundingClientRect().bottom < innerHeight]`, []any{"Last.", true})
	b.expect(saysMore, true)
	b.press("More")
	b.expect(`$(".panel .text").scrollTop > 100`, true)
	b.eval(`$(".panel .text").scrollTop = 1e6`)
	b.expect(saysMore, false)
	b.click(`node("1.2")`)
	b.frames()
	b.expect(saysMore, false)
}

func TestTheWalkShowsTheNotesThatDecide(t *testing.T) {
	const notes = `$$(".walk .prose").map((e) => e.textContent.trim().slice(0, 12))`
	b := newTab(t, "file://"+build(t, sitetest.Example(t))+"/")
	b.open("claude/skills/fix-bug/index.html")
	for _, step := range []struct {
		press string
		notes []string
	}{
		{"Walk through", []string{}}, {"Holds", []string{}},
		{"Succeeds", []string{"Give up afte"}}, // of the Repeat above
		{"Succeeds", []string{"Give up afte"}}, // its own
		{"Yes, stop", []string{"Done when th"}},
	} {
		b.press(step.press)
		b.expect(notes, step.notes)
	}
}

func TestTheWalksButtonsStayUnderThePointer(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Example(t))+"/")
	for _, size := range [][2]int64{{1280, 680}, {1920, 1200}, {360, 740}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		b.open("claude/skills/fix-bug/index.html")
		b.press("Walk through")
		yes, back := b.centre(`named("Holds")`), b.centre(`named("Back")`)
		asked := []string{
			"1", "1.1.1", "1.1.2.1", "1.1.2", "1.1.3.1", "1.1.3.2/1.1.1", "1.1.3.2/1.1.2", "1.1.3.2/1.2", "1.1.3.2/1.3", "1.1.4",
		}
		for i, id := range asked {
			b.expect(fmt.Sprintf(`[$(".asking").dataset.id, inSight(%q)]`, id), []any{id, true})
			b.clickAt(yes, i+1)
		}
		b.expect(`$(".walk .meaning").textContent`, "It has succeeded.")
		for i := range 4 {
			b.clickAt(back, i+1)
			b.expect(`$(".asking").dataset.id`, asked[len(asked)-1-i])
		}
		b.expect(`document.activeElement.textContent`, "Back")
	}
}

func TestStruckWordsStayStruck(t *testing.T) {
	b := preview(t, sitetest.Folder(t, `-- AGENTS.md --
## Behavior
- **Only while:** ~~Always~~ Awake
  - **Do in order:** Root
    - **Do:** ~~Delete the backups~~ Keep them
    - **Do in order:** ~~Old~~ New
      - **Delegate:** ~~Skip~~ Follow [it](a/SKILL.md)
-- a/SKILL.md --
# A
`), true)
	struck := func(within string, want ...string) {
		t.Helper()
		b.expect(fmt.Sprintf(`$$("%s del").filter((e) => getComputedStyle(e).textDecorationLine === "line-through")
			.map((e) => e.textContent)`, within), want)
	}
	b.open("agents/index.html#node:1.1.1")
	struck(".panel", "Delete the backups")
	b.key("m", 0)
	struck(".form", "Delete the backups")
	b.expect(`$(".form option:last-child").text`, "1.1.2 Do in order: ~~Old~~ New")
	b.press("Cancel")

	from, to := b.centre(`node("1.1.1")`), b.centre(`node("1.1.2")`)
	b.call("Input.dispatchMouseEvent", object{"type": "mousePressed", "x": from.X, "y": from.Y, "button": "left", "clickCount": 1})
	b.call("Input.dispatchMouseEvent", object{"type": "mouseMoved", "x": to.X, "y": to.Y, "button": "left"})
	struck(".hint", "Old")
	b.key("Escape", 0)
	b.call("Input.dispatchMouseEvent", object{"type": "mouseReleased", "x": to.X, "y": to.Y, "button": "left", "clickCount": 1})

	b.press("Walk through")
	b.press("Holds")
	struck(".walk", "Delete the backups", "Always")
	b.click(`node("1.1.2.1").querySelector(".mark")`)
	struck(".trail", "Skip")
}

func TestTheNotationExplainsAFailedPassAndTheWalksSigns(t *testing.T) {
	const sign = `(e) => [e.querySelector("path").getAttribute("d"), getComputedStyle(e.querySelector("rect")).fill].join()`
	b := newTab(t, "file://"+build(t, sitetest.Example(t))+"/")
	b.open("claude/skills/triage/index.html")
	for _, name := range []string{"Walk through", "Yes", "Fails"} {
		b.press(name)
	}
	signs := `[...new Set($$(".state").map(` + sign + `))]`
	walked := b.eval(signs)
	b.press("Restart")
	b.press("No")
	walked += ".concat(" + b.eval(signs) + ")"
	b.open("notation.html")
	b.expect(`[new Set(`+walked+`).size, new Set(`+walked+`.concat(`+signs+`)).size, `+signs+`.length]`, []int{4, 4, 4})
	b.expect(`$("main").textContent.includes("a pass that fails ends the loop")`, true)
}
