//go:build browser

package browsertest

import (
	"testing"

	"btdoc/site/sitetest"
)

// beforeEachPage runs a script before those of each page that the tab opens from now on.
func (b *tab) beforeEachPage(script string) {
	b.Helper()
	b.call("Page.addScriptToEvaluateOnNewDocument", object{"source": `if (location.protocol !== "about:") {` + script + `}`})
}

func TestBackKeepsTheThemeThatWasChosenSince(t *testing.T) {
	b := newTab(t, publish(t, build(t, sitetest.Example(t))))
	b.prefer("light")
	b.open("index.html")
	b.eval("window.wasKept = true")
	b.press("Notation")
	b.expect(`$("h1").textContent`, "Reading the diagrams")
	b.press("Switch between light and dark")
	b.eval("setTimeout(() => history.back())")
	b.expect(`[window.wasKept, document.documentElement.dataset.theme]`, []any{true, "dark"})
	b.eval("localStorage.clear()")
}

func TestAStoredValueOfAnotherShapeIsIgnored(t *testing.T) {
	out := build(t, sitetest.Example(t))
	for name, script := range map[string]string{
		"view":   `for (const key of Object.keys(sessionStorage)) sessionStorage[key] = '{"view": {}}'`,
		"insets": `for (const key of Object.keys(sessionStorage)) sessionStorage[key] = '{"view": {"insets": "x"}}'`,
		"visit":  `sessionStorage["btdoc:next"] = JSON.stringify({page: location.href.split("index.html")[0], visit: {}})`,
		"stops":  `sessionStorage["btdoc:next"] = JSON.stringify({page: location.href.split("index.html")[0], visit: {stops: [{}]}})`,
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t, publish(t, out))
			b.beforeEachPage(script)
			b.open("agents/index.html#node:1.1")
			b.reloading(func() { b.eval("location.reload()") })
			b.expect("selected()", "1.1")
		})
	}
}

func TestTheEditorSaysWhyItHasNoToken(t *testing.T) {
	for says, script := range map[string]string{
		"blocks":    `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError"); }})`,
		"its token": `localStorage["btdoc:token"] = "7"`,
	} {
		t.Run(says, func(t *testing.T) {
			b := preview(t, sitetest.Folder(t, editable), true)
			b.beforeEachPage(script)
			b.open("agents/index.html")
			b.expect(`$(".locked")?.textContent.includes("`+says+`")`, true)
		})
	}
}
