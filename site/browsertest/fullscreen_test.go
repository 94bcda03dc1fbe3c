//go:build browser

package browsertest

import (
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

// figures has a tree and a flowchart, each far above a section.
func figures(t *testing.T) string {
	dir := t.TempDir()
	filler := strings.Repeat("Text.\n\n", 60)
	far := "\n## Near\n\n" + filler + "## Far\n\nA %s.\n\n" + filler
	sitetest.Write(t, dir, "tree/SKILL.md", "## Behavior\n- **Do:** Read\n  See [below](#far).\n"+strings.Replace(far, "%s", "zebra", 1))
	sitetest.Write(t, dir, "chart/SKILL.md", "~~~mermaid\ngraph TD\n  A --> B\n~~~\n"+strings.Replace(far, "%s", "giraffe", 1))
	return dir
}

func (b *tab) openFull(address string) {
	b.Helper()
	b.open(address)
	b.press("Full screen")
	b.expect(`!!$(".full") && !!document.fullscreenElement`, true)
}

func TestALinkIntoTheTextEndsFullScreen(t *testing.T) {
	const farShows = `[!!$(".full"), $("#far").getBoundingClientRect().top > 0 && $("#far").getBoundingClientRect().top < 200]`
	b := newTab(t, "file://"+build(t, figures(t))+"/")
	for page, word := range map[string]string{"tree": "zebra", "chart": "giraffe"} {
		b.openFull(page + "/index.html")
		b.search(word)
		b.key("Enter", 0)
		b.expect(farShows, []bool{false, true})
	}
	b.openFull("tree/index.html")
	b.press("Walk through")
	b.click(`$(".walk a")`)
	b.expect(farShows, []bool{false, true})

	b.openFull("tree/index.html")
	b.eval(`location.hash = "#node:1"`)
	b.expect(`[selected(), !!$(".full")]`, []any{"1", true})
}

func TestInFullScreenTabReachesNothingThatIsCovered(t *testing.T) {
	b := newTab(t, "file://"+build(t, figures(t))+"/")
	expectNoneReached := func() {
		for range 12 {
			b.key("Tab", 0)
			b.expect(`document.activeElement.matches("body, .full *")`, true)
		}
	}
	for _, page := range []string{"chart", "tree"} {
		b.openFull(page + "/index.html")
		expectNoneReached()
		b.press("Full screen")
		b.expect(`$$("[inert]").length`, 0)
	}
	b.openFull("tree/index.html")
	b.reloading(func() { b.eval("location.reload()") })
	b.expect(`!!$(".full")`, true)
	expectNoneReached()
}

// After a reload the figure fills the window without the browser's own full screen, which Escape would end.
func TestEscapeInTheToolbarEndsFullScreen(t *testing.T) {
	b := newTab(t, "file://"+build(t, figures(t))+"/")
	b.openFull("tree/index.html")
	b.reloading(func() { b.eval("location.reload()") })
	b.press("Zoom in")
	b.expect(`!!$(".full")`, true)
	b.key("Escape", 0)
	b.expect(`!!$(".full")`, false)
}

func TestAnEditInFullScreenLeavesThePageUsable(t *testing.T) {
	dir := sitetest.Folder(t, "-- AGENTS.md --\n## Behavior\n- **Do:** Read\n")
	b := preview(t, dir, true)
	b.openFull("agents/index.html#node:1")
	b.key("r", 0)
	b.write("Write")
	sitetest.Write(t, dir, "AGENTS.md", "The tree is gone.\n")
	b.reloading(func() { b.key("Enter", 0) })
	b.expect(`[!!$(".diagram"), $$("[inert]").length]`, []any{false, 0})
}
