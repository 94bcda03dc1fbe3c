//go:build browser

package browsertest

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"btdoc/site/serve"
	"btdoc/site/sitetest"
)

func TestASiblingFollowsItsNodeWhenTheRowChanges(t *testing.T) {
	b, dir, edit := editing(t)
	b.click(`node("1.3")`)
	b.key("s", 0)
	b.write("Mine")
	changeOutside(t, dir, "Root\n", "Root\n    * **Do:** First\n")
	edit(">Do First >Do A >Do together B >>Do C >Do D >Do Mine", func() { b.press("Save") })
	b.expect(`[selected(), $$(".form").length]`, []any{"1.5", 0})
}

func TestASiblingOfATouchedNodeIsOfferedAfterIt(t *testing.T) {
	b, dir, edit := editing(t)
	b.click(`node("1.1")`)
	b.key("s", 0)
	b.write("Mine")
	changeOutside(t, dir, "    * **Do:** A\n", "    * **Do:** First\n    * **Do:** A\n      Theirs\n")
	b.reloading(func() { b.press("Save") })
	b.expect(`$(".form select")?.value`, "1.2")
	edit(">Do First >Do A >  Theirs >Do Mine >Do together B >>Do C >Do D", func() { b.press("Save") })
}

func TestKeptTextCanBeSavedOnceTheTreeIsMended(t *testing.T) {
	b, dir, edit := editing(t)
	b.click(`node("1.3")`)
	b.key("n", 0)
	b.write("Mine")
	changeOutside(t, dir, "## Behavior", "## Behav")
	b.reloading(func() { b.press("Save") })
	b.expect(`$(".form h2")?.textContent`, "Your text is kept")
	b.eval(`$(".form [name=text]").value += " too"`)
	changeOutside(t, dir, "## Behav", "## Behavior")
	b.expect(`$(".form select").value`, "1.3")

	// The chosen node stays chosen when its id shifts.
	changeOutside(t, dir, "Root\n", "Root\n    * **Do:** First\n")
	b.expect(`$(".form select").value`, "1.4")
	edit(">Do First >Do A >Do together B >>Do C >Do D >  Mine too", func() { b.press("Save") })
	b.expect(`$$(".form").length`, 0)
}

func TestAnEditOutlivesARestart(t *testing.T) {
	dir := sitetest.Folder(t, editable)
	var running atomic.Pointer[serve.Server]
	web := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { running.Load().ServeHTTP(w, r) }))
	b := newTab(t, web.URL+"/")
	restart := func() {
		running.Store(newServer(t, dir, true))
		other := newTab(t, web.URL+"/") // an old one would reload while it navigates
		other.do(chromedp.Navigate(running.Load().Address(web.Listener.Addr().String())))
		other.expect("location.search", "")
		b.call("Page.bringToFront", object{})
	}
	restart()
	b.open("agents/index.html#node:1.1")
	b.key("n", 0)
	b.write("Mine")
	changeOutside(t, dir, "Root\n", "Root\n    * **Do:** First\n")
	token := b.eval(`localStorage["btdoc:token"]`)
	restart()
	b.expect(`localStorage["btdoc:token"] === `+token, false)
	b.reloading(func() { b.press("Save") })
	b.expectList(dir, ">Do First >Do A >  Mine >Do together B >>Do C >Do D")
	b.expect(`[selected(), $$(".form").length]`, []any{"1.2", 0})
}
