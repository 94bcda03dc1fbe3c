//go:build browser

package browsertest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

func TestTheTrailOutlivesAHostThatDropsIndexHTML(t *testing.T) {
	web := httptest.NewServer(http.FileServer(http.Dir(build(t, sitetest.Example(t)))))
	t.Cleanup(web.Close)
	b := newTab(t, web.URL+"/")
	b.open("agents/")
	b.click(`node("1.1.3")`)
	b.expect(`[location.pathname, $(".trail b")?.textContent]`, []string{"/claude/skills/fix-bug/", "AGENTS.md"})
}

func TestAnAddressInAnInsetThatDoesNotLoadSaysSo(t *testing.T) {
	out := build(t, sitetest.Folder(t, callers))
	sitetest.Must(t, os.WriteFile(filepath.Join(out, "round", "inset.js"), nil, 0o644))
	b := newTab(t, "file://"+out+"/")
	for _, address := range []string{"?open=1.1#node:1.1/1", "?open=1.1"} {
		b.open("agents/index.html" + address)
		b.expect(`$$(".missing-node").map((e) => e.textContent)`, []string{"The diagram of “Go round” could not be loaded."})
	}
}

const placeholderLinks = `
-- AGENTS.md --
## Behavior
- **Do in order:** Root
  - **Delegate:** [Local](http://localhost:PORT/x)
  - **Delegate:** [Remote](https://example.org/x)
`

func TestALinkThatIsNoAddressBreaksNothing(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Folder(t, placeholderLinks))+"/")
	b.open("agents/index.html")
	links := linksIn(t, b.download("AGENTS.svg"))
	if !slices.Contains(links, "https://example.org/x") || strings.Contains(strings.Join(links, " "), "PORT") {
		t.Errorf("the links are %q", links)
	}
	b.load(`addEventListener("click", (event) => event.preventDefault())`)
	b.click(`node("1.1")`)
	b.expect("selected()", "1.1")
}

func TestASlowInsetLeavesAReaderWhoHasMovedOn(t *testing.T) {
	released := make(chan struct{})
	b := newTab(t, publishThrough(t, build(t, delegating(t)), func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, "inset.js") {
			select {
			case <-released:
			case <-t.Context().Done():
			}
		}
		return false
	}))
	b.open("large/index.html#node:1.5.1.2.2")
	b.key("o", 0)
	b.click(`node("1.1.1")`)
	close(released)
	b.expect(`$$(".inset").length`, 1)
	b.frames()
	b.expect(`[selected(), inSight("1.1.1")]`, []any{"1.1.1", true})
}

func TestAnAddressMayEscapeItsColonInEitherCase(t *testing.T) {
	for _, colon := range []string{"%3A", "%3a"} {
		b := newTab(t, "file://"+build(t, sitetest.Example(t))+"/")
		b.open("agents/index.html#node" + colon + "1.1")
		b.expect(`$("svg.bt .selected")?.dataset.id`, "1.1")
	}
}
