//go:build browser

package browsertest

import (
	"fmt"
	"maps"
	"net/http/httptest"
	"strings"
	"testing"

	"btdoc/site"
	"btdoc/site/serve"
	"btdoc/site/sitetest"
)

func preview(t *testing.T, dir string, edit bool) *tab {
	s, err := serve.New(serve.Config{Dir: dir, Site: site.Options{Edit: edit}, Log: func(string) {}})
	sitetest.Must(t, err)
	sitetest.Must(t, s.Watch(t.Context()))
	web := httptest.NewServer(s)
	t.Cleanup(web.Close)
	return newTab(t, web.URL+"/")
}

// reloading runs work, and waits for the reload that it causes.
func (b *tab) reloading(work func()) {
	b.Helper()
	b.eval("window.old = true")
	work()
	b.expect(`"old" in window`, false)
}

func TestASaveKeepsScrollZoomAndSelection(t *testing.T) {
	dir := showcase(t)
	b := preview(t, dir, false)
	b.open("large/index.html")
	b.click(`node("1.3")`)
	at := b.centre(`node("1.3")`)
	b.call("Input.dispatchMouseEvent", object{"type": "mouseWheel", "x": at.X, "y": at.Y, "deltaX": 0, "deltaY": -100, "modifiers": ctrl})
	b.expect("width() > 880", true)
	const place = "JSON.stringify([scrollY, width(), selected(), $$('.editing').length])"
	b.eval("scrollBy(0, 200)")
	before := b.eval(place)
	b.reloading(func() {
		sitetest.Write(t, dir, "large.md", strings.Replace(sitetest.Read(t, dir, "large.md"), "is clean", "is tidy", 1))
	})
	b.expect(`node("1.1.1").textContent.includes("is tidy")`, true)
	b.expect(place+" === "+before, true)

	b.reloading(func() {
		sitetest.Write(t, dir, "large.md", strings.Replace(sitetest.Read(t, dir, "large.md"), "service\n  - ", "service\n  - **Do:** First\n  - ", 1))
	})
	b.expect("selected()", "1.4")
}

const editable = "-- AGENTS.md --\n## Behavior\n* **Do in order:** Root\n    * **Do:** A\n    * **Do together:** B\n        * **Do:** C\n    * **Do:** D\n"

// editing returns a tab on the editable tree, and what makes an edit and expects the file's list, written on one line.
func editing(t *testing.T) (b *tab, dir string, edit func(want string, work func())) {
	dir = sitetest.Folder(t, editable)
	b = preview(t, dir, true)
	b.open("agents/index.html")
	short := strings.NewReplacer("## Behavior\n* **Do in order:** Root\n", "", "    ", ">", "* **", "", ":**", "", "\n", " ")
	return b, dir, func(want string, work func()) {
		t.Helper()
		b.reloading(work)
		if got := strings.TrimSpace(short.Replace(sitetest.Read(t, dir, "AGENTS.md"))); got != want {
			t.Fatalf("the file has %s\nwant %s", got, want)
		}
	}
}

func TestDragRelabelAndUndo(t *testing.T) {
	b, dir, edit := editing(t)
	original := sitetest.Contents(t, dir)
	dragTo := func(id, onto string, dx, dy float64) func() {
		return func() {
			from, to := b.centre(fmt.Sprintf("node(%q)", id)), b.centre(fmt.Sprintf("node(%q)", onto))
			b.drag(from, to.X-from.X+dx, to.Y-from.Y+dy)
		}
	}
	edit(">Do together B >>Do C >Do D >Do A", dragTo("1.1", "1.3", 60, 0))
	edit(">Do together B >>Do C >>Do D >Do A", dragTo("1.2", "1.1", 0, 0))
	edit(">Do together B >>Do C >>Do D >Do A", dragTo("1.1.1", "1.1.1", 0, 40))
	if got := sitetest.Read(t, dir, "AGENTS.adp"); got != "etalii/agent-behavior-modelling\nlayout:\n  1.1.1: 0 272\n  1.1.2: 228 272\n" {
		t.Errorf("the .adp has %q", got)
	}
	edit(">Do together B >>Do C >>Do D >Do New", func() {
		b.click(`node("1.2")`)
		b.press("Relabel")
		b.write("New")
		b.key("Enter", 0)
	})
	b.expect("selected()", "1.2")
	for range 4 {
		b.reloading(func() { b.press("Undo") })
	}
	if got := sitetest.Contents(t, dir); !maps.Equal(got, original) {
		t.Errorf("after undoing, the files are %q", got)
	}
	dragTo("1.2.1", "1.3", 0, 0)()
	b.expect(`$(".notice").textContent.includes("takes no children")`, true)
}

func TestEditingByKeyboard(t *testing.T) {
	b, dir, edit := editing(t)
	b.eval(`$(".stage").focus()`)
	b.key("ArrowDown", 0)
	choose := func(value string) { b.eval(fmt.Sprintf(`$("dialog select").value = %q`, value)) }
	edit(">Do A >Do together B >>Do C >Do D >Check E", func() {
		b.key("a", 0)
		b.expect(`$$("dialog option").length`, 11)
		choose("check")
		b.key("Tab", 0)
		b.write("E")
		b.key("Enter", 0)
	})
	edit(">Do A >Do together B >>Do C >Check E >Do D", func() { b.key("ArrowLeft", alt) })
	edit(">Do A >Do together B >>Do C >Ask the user E >Do D", func() { b.key("k", 0); choose("ask"); b.key("Enter", 0) })
	edit(">Do A >Do together B >>Do C >>Ask the user E >Do D", func() { b.key("m", 0); choose("1.2"); b.key("Enter", 0) })
	edit(">Do A >Do together B >>Do C >>Ask the user E >>  Why. >Do D", func() { b.key("n", 0); b.write("Why."); b.key("Enter", ctrl) })
	b.reloading(func() { b.key("ArrowDown", alt) })
	b.reloading(func() { b.press("Reset layout") })
	if got := sitetest.Read(t, dir, "AGENTS.adp"); strings.Contains(got, "1.2") {
		t.Errorf("after a reset, the .adp has %q", got)
	}
	edit(">Do A >Do together B >>Do C >Do D", func() { b.key("Delete", 0) })
	edit(">Do A >Do together B >>Do C >>Ask the user E >>  Why. >Do D", func() { b.key("z", ctrl) })
	edit(">Do A >Do together B >>Do C >Do D", func() { b.key("z", ctrl|shift) })
	b.audit("agents/index.html#node:1.2", func() { b.key("a", 0) })
}

func TestUndoLeavesAnOpenDialogAlone(t *testing.T) {
	b, _, edit := editing(t)
	b.click(`node("1.3")`)
	edit(">Do A >Do together B >>Do C", func() { b.key("Delete", 0) })
	edit("Mine >Do A >Do together B >>Do C", func() {
		b.key("n", 0)
		b.write("Mine")
		b.key("Tab", 0)
		b.key("z", ctrl)
		b.press("Save")
	})
}

func TestAnEditToAChangedFileKeepsBothVersions(t *testing.T) {
	b, dir, _ := editing(t)
	b.click(`node("1.1")`)
	b.key("n", 0)
	b.write("Mine")
	const theirs = "## Behavior\n- Do in order: Theirs\n  - Do: X\n"
	sitetest.Write(t, dir, "AGENTS.md", theirs)
	b.press("Save")
	b.expect(`[$("dialog .notice").textContent.includes("has changed"), $("dialog textarea").value]`, []any{true, "Mine"})
	b.reloading(func() { b.press("Cancel") })
	if got := sitetest.Read(t, dir, "AGENTS.md"); got != theirs {
		t.Errorf("the file has %q", got)
	}
}
