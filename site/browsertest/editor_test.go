//go:build browser

package browsertest

import (
	"context"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"btdoc/site/pages"
	"btdoc/site/serve"
	"btdoc/site/sitetest"
)

func newServer(t *testing.T, dir string, edit bool) *serve.Server {
	s, err := serve.New(serve.Config{Dir: dir, Site: pages.Options{Edit: edit}, Log: func(string) {}})
	sitetest.Must(t, err)
	s.Watch(t.Context())
	return s
}

// preview returns a tab that has opened the address that btdoc serve prints.
func preview(t *testing.T, dir string, edit bool) *tab {
	s := newServer(t, dir, edit)
	return previewThrough(t, s, s)
}

// previewThrough is preview with a handler in front of the server.
func previewThrough(t *testing.T, s *serve.Server, handler http.Handler) *tab {
	web := listen(t, handler)
	b := newTab(t, web.URL+"/")
	b.do(chromedp.Navigate(s.Address(web.Listener.Addr().String())))
	return b
}

// listen serves a preview, and ends its event streams with the test. Close would wait forever for a tab that is left open.
func listen(t *testing.T, handler http.Handler) *httptest.Server {
	web := httptest.NewUnstartedServer(handler)
	web.Config.BaseContext = func(net.Listener) context.Context { return t.Context() }
	web.Start()
	t.Cleanup(web.Close)
	return web
}

// reloading runs work, and waits until the page has been shown afresh.
func (b *tab) reloading(work func()) {
	b.Helper()
	b.eval(`$("main").old = true`)
	work()
	b.expect(`"old" in $("main")`, false)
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
	return b, dir, func(want string, work func()) {
		t.Helper()
		b.reloading(work)
		b.expectList(dir, want)
	}
}

// expectList expects the list of the editable tree, written on one line.
func (b *tab) expectList(dir, want string) {
	b.Helper()
	short := strings.NewReplacer("## Behavior\n* **Do in order:** Root\n", "", "    ", ">", "* **", "", ":**", "", "\n", " ")
	if got := strings.TrimSpace(short.Replace(sitetest.Read(b, dir, "AGENTS.md"))); got != want {
		b.Fatalf("the file has %s\nwant %s", got, want)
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
	if got, isLeft := sitetest.Contents(t, dir)["AGENTS.adp"]; isLeft {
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

// expectNoEdit runs work, and expects that it sends the server nothing.
func (b *tab) expectNoEdit(work func()) {
	b.Helper()
	b.load(`(window.sent = 0, window.send ??= fetch, window.fetch = (...request) => (sent++, send(...request)))`)
	work()
	b.frames()
	b.expect("sent", 0)
}

func TestSavingAnUnchangedDialogChangesNothing(t *testing.T) {
	b, _, _ := editing(t)
	b.click(`node("1.1")`)
	for _, action := range []string{"Move", "Notes"} {
		b.expectNoEdit(func() { b.press(action); b.press("Save") })
		b.expect(`$$(".form").length`, 0)
	}
}

func TestAStepDroppedOnAnEmptyGateIsGated(t *testing.T) {
	dir := sitetest.Folder(t, editable+"    * **Ask approval before:** Gate\n")
	b := preview(t, dir, true)
	b.open("agents/index.html")
	from, to := b.centre(`node("1.3")`), b.centre(`node("1.4")`)
	b.reloading(func() { b.drag(from, to.X-from.X+60, 0) })
	b.expectList(dir, ">Do A >Do together B >>Do C >Ask approval before Gate >>Do D")
}

func TestDraggingInCompact(t *testing.T) {
	b := preview(t, showcase(t), true)
	b.open("large/index.html")
	b.expect(`[$(".stage > svg").dataset.layout, box("1.1").top === box("1.2").top, box("1.4").top > box("1.1").top]`,
		[]any{"compact", true, true})
	for _, id := range []string{"1.1", "1.2", "1.4", "1.5"} {
		for _, dy := range []float64{70, -50} {
			b.expectNoEdit(func() { b.drag(b.centre(fmt.Sprintf("node(%q)", id)), 0, dy) })
		}
	}
	from, to := b.centre(`node("1.1")`), b.centre(`node("1.2")`)
	b.reloading(func() { b.drag(b.centre(`node("1.1")`), to.X-from.X+90, 0) })
	b.expect(`[selected(), node("1.2").textContent.includes("Confirm")]`, []any{"1.2", true})
	b.reloading(func() { b.drag(b.centre(`node("1.2.1")`), 0, 75) })
	b.expect(`[selected(), node("1.2.2").textContent.includes("working tree")]`, []any{"1.2.2", true})
}

func TestADoubleClickRelabelsWhereverThePanelOpens(t *testing.T) {
	b := preview(t, sitetest.Example(t), true)
	b.do(chromedp.EmulateViewport(1280, 680))
	b.open("claude/skills/fix-bug/index.html")
	// Find where Delete will be, and put the node there.
	b.click(`node("1.1.3.1")`)
	b.eval("scrollTo(0, 0)")
	at := b.centre(`named("Delete")`)
	b.key("Escape", 0)
	b.eval(fmt.Sprintf(`$(".stage > svg").style.translate = (%v - box("1.1.3.1").left - 100) + "px"`, at.X))
	b.eval(fmt.Sprintf(`$("main").style.marginTop = (%v - box("1.1.3.1").top - 30) + "px"`, at.Y))
	b.expectNoEdit(func() {
		b.clickAt(at, 1)
		b.expect(fmt.Sprintf(`[inSight("1.1.3.1"), named("Delete").contains(document.elementFromPoint(%v, %v))]`, at.X, at.Y), []bool{true, true})
		b.clickAt(at, 2)
	})
	b.expect(`[document.activeElement.className, document.activeElement.value]`, []string{"relabel", "Run the whole suite"})
}

func TestADoubleClickOnDeleteDeletesOneNode(t *testing.T) {
	b, dir, edit := editing(t)
	b.click(`node("1.2.1")`)
	at := b.centre(`named("Delete")`)
	edit(">Do A >Do together B >Do D", func() { b.clickAt(at, 1) })
	b.expectNoEdit(func() { b.clickAt(b.centre(`named("Delete")`), 2) })

	// The toolbar's Undo, however, may be pressed quickly.
	b.click(`node("1.1")`)
	edit(">Do together B >Do D", func() { b.key("Delete", 0) })
	at = b.centre(`$(".tools [title=Undo]")`)
	b.reloading(func() { b.clickAt(at, 1) })
	b.reloading(func() { b.clickAt(at, 2) })
	b.expectList(dir, ">Do A >Do together B >>Do C >Do D")
}

func TestWrapUnwrapAndAddASiblingByKeys(t *testing.T) {
	b, _, edit := editing(t)
	b.click(`node("1.3")`)
	b.eval("document.activeElement.blur()")
	edit(">Do A >Do together B >>Do C >Ask approval before This step >>Do D", func() {
		b.key("w", 0)
		b.expect("document.activeElement.name", "text")
		b.key("Enter", 0)
	})
	edit(">Do A >Do together B >>Do C >Do D", func() { b.key("u", 0) })
	b.click(`node("1.1")`)
	edit(">Do A >Do E >Do together B >>Do C >Do D", func() {
		b.key("s", 0)
		b.write("E")
		b.key("Enter", 0)
	})
}

func TestAnOutlineIsPreviewedConvertedAndUndone(t *testing.T) {
	const steps = "## Steps\n1. Read it.\n2. Wait for approval.\n3. Ship it.\n"
	dir := sitetest.Folder(t, "-- AGENTS.md --\n"+steps)
	b := preview(t, dir, true)
	b.open("agents/index.html")
	b.press("Convert to a tree")
	b.expect(`$$(".change .red")[1]?.textContent`, "-1. Read it.\n")
	b.reloading(func() { b.press("Save") })
	b.expect(`$$(".stage [data-kind=approval]").length`, 1)
	b.reloading(func() { b.press("Undo") })
	if got := sitetest.Read(t, dir, "AGENTS.md"); got != steps {
		t.Errorf("after undoing, the file is %q", got)
	}
}

func TestARefusedConversionSaysWhy(t *testing.T) {
	b := preview(t, sitetest.Folder(t, "-- AGENTS.md --\n## Steps\nFor each tray:\n1. Water it.\n2. Weigh it.\n3. Log it.\n"), true)
	b.open("agents/index.html")
	b.press("Convert to a tree")
	b.expect(`document.body.innerText.includes("these steps are the body of a loop")`, true)
}
