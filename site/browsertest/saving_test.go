//go:build browser

package browsertest

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"btdoc/site/serve"
	"btdoc/site/sitetest"
)

func TestSwitchingTabsSavesNoHalfLabel(t *testing.T) {
	b, _, edit := editing(t)
	b.click(`node("1.1")`)
	b.key("r", 0)
	b.write("Half")
	b.eval(`$(".relabel").addEventListener("blur", () => (window.blurred = true))`)
	b.expectNoEdit(func() {
		b.call("Target.createTarget", object{"url": "about:blank"})
		b.expect("window.blurred", true)
		b.call("Page.bringToFront", object{})
		b.key("k", ctrl)
		b.key("Escape", 0)
	})
	b.write(" and whole")
	edit(">Do Half and whole >Do together B >>Do C >Do D", func() { b.click(`node("1.3")`) })
	b.expect("selected()", "1.3")
}

// changeOutside rewrites the editable tree, as another program would.
func changeOutside(t *testing.T, dir, old, replacement string) {
	sitetest.Write(t, dir, "AGENTS.md", strings.Replace(sitetest.Read(t, dir, "AGENTS.md"), old, replacement, 1))
}

func TestAnEditAppliesIfItsNodeIsUntouched(t *testing.T) {
	b, dir, edit := editing(t)
	b.click(`node("1.1")`)
	b.key("n", 0)
	b.write("Mine")
	changeOutside(t, dir, "Root\n", "Root\n    * **Do:** First\n")
	edit(">Do First >Do A >  Mine >Do together B >>Do C >Do D", func() { b.press("Save") })
	b.expect(`[selected(), $$(".form").length]`, []any{"1.2", 0})
}

func TestTextIsKeptIfItsNodeWasTouched(t *testing.T) {
	const offer = `$$(".form :is(select, textarea)").map((control) => control.value)`
	b, dir, edit := editing(t)
	b.click(`node("1.1")`)
	b.key("n", 0)
	b.write("Mine")
	changeOutside(t, dir, "    * **Do:** A\n", "    * **Do:** First\n    * **Do:** A\n      Theirs\n")
	edit(">Do First >Do A >  Theirs >Do together B >>Do C >Do D", func() { b.press("Save") })
	b.expect(offer, []string{"1.2", "Theirs", "Mine"})
	edit(">Do First >Do A >  Mine >Do together B >>Do C >Do D", func() { b.press("Save") })

	// The node is gone, and another has its id.
	b.click(`node("1.1")`)
	b.key("r", 0)
	b.write("My label")
	changeOutside(t, dir, "    * **Do:** First\n", "")
	edit(">Do A >  Mine >Do together B >>Do C >Do D", func() { b.key("Enter", 0) })
	b.expect(offer, []string{"", "", "My label"})
	b.expectNoEdit(func() { b.press("Save") })
}

func TestTextIsKeptIfTheFileCannotBeWritten(t *testing.T) {
	b, dir, edit := editing(t)
	file := filepath.Join(dir, "AGENTS.md")
	sitetest.Must(t, os.Chmod(file, 0o444))
	b.click(`node("1.1")`)
	b.key("r", 0)
	b.write("Mine")
	b.key("Enter", 0)
	b.expect(`$(".form .notice")?.textContent.includes("read-only")`, true)
	sitetest.Must(t, os.Chmod(file, 0o644))
	edit(">Do Mine >Do together B >>Do C >Do D", func() { b.press("Save") })
}

func TestWhatIsPressedDuringASaveFollowsIt(t *testing.T) {
	dir := sitetest.Folder(t, editable)
	s := newServer(t, dir, true)
	var gate sync.RWMutex
	b := previewThrough(t, s, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			gate.RLock()
			defer gate.RUnlock()
		}
		s.ServeHTTP(w, r)
	}))
	slowly := func(work func()) {
		gate.Lock()
		defer gate.Unlock()
		work()
	}
	b.open("agents/index.html#node:1.1")
	slowly(func() {
		b.key("ArrowRight", alt)
		b.key("ArrowRight", alt)
		b.strike("rNex")
		b.key("Backspace", 0)
		b.strike("w")
		b.key("Enter", 0)
		b.key("ArrowUp", 0)
		b.strike("aE")
		b.key("Tab", shift)
		b.strike("c")
		b.key("Enter", 0)
	})
	b.expect("selected()", "1.4")
	b.expectList(dir, ">Do together B >>Do C >Do D >Do New >Check E")

	b.click(`node("1.1.1")`)
	slowly(func() {
		b.key("Delete", 0)
		b.key("Delete", 0)
		b.press("Delete")
		b.strike("r")
	})
	b.expect(`$(".relabel")?.value`, "B")
	b.expectList(dir, ">Do together B >Do D >Do New >Check E")

	b.write("Last")
	slowly(func() { b.press("Notes") })
	b.expect(`$(".form strong")?.textContent`, "Last")
}

func TestSearchFindsAnEdit(t *testing.T) {
	b, _, edit := editing(t)
	search := func(query, want string) {
		b.key("/", 0)
		b.write(query)
		b.expect(`$(".search a b")?.textContent`, want)
		b.key("Escape", 0)
	}
	search("root", "Root")
	b.click(`node("1.1")`)
	edit(">Do Zebra >Do together B >>Do C >Do D", func() { b.key("r", 0); b.write("Zebra"); b.key("Enter", 0) })
	search("zebra", "Zebra")
}

func TestTheTokenComesFromThePrintedAddress(t *testing.T) {
	const mode = `[$$(".editable").length, $(".locked")?.textContent.includes("btdoc serve --edit") ?? false]`
	editor, readOnly := []any{1, false}, []any{0, true}
	dir := sitetest.Folder(t, editable)
	var running atomic.Pointer[serve.Server]
	running.Store(newServer(t, dir, true))
	web := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { running.Load().ServeHTTP(w, r) }))
	printed := func() string { return running.Load().Address(web.Listener.Addr().String()) }

	other, b := newTab(t, web.URL+"/"), newTab(t, web.URL+"/")
	openElsewhere := func(address string) {
		other.call("Page.bringToFront", object{})
		other.do(chromedp.Navigate(address))
		other.expect("[location.href, document.cookie]", []string{web.URL + "/", ""})
		b.call("Page.bringToFront", object{})
	}
	b.open("agents/index.html#node:1.1")
	b.expect(mode, readOnly)
	b.expectNoEdit(func() { b.key("Delete", 0) })
	first := printed()
	openElsewhere(first)
	b.expect(mode, editor)
	b.expect(b.copiedLink(), web.URL+"/agents/index.html#node:1.1")

	// The server is restarted while the user types.
	b.key("n", 0)
	b.write("Mine")
	changeOutside(t, dir, "** D", "** E")
	running.Store(newServer(t, dir, true))
	b.press("Save")
	b.expect(`$(".form .notice").textContent.includes("open the address")`, true)
	openElsewhere(printed())
	openElsewhere(first)
	b.reloading(func() { b.press("Save") })
	b.expectList(dir, ">Do A >  Mine >Do together B >>Do C >Do E")

	running.Store(newServer(t, dir, true))
	b.open("agents/index.html")
	b.expect(mode, readOnly)
}
