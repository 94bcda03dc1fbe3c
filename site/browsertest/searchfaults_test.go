//go:build browser

package browsertest

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"btdoc/site/sitetest"
)

const (
	searchStatus = `$(".search [role=status]").textContent`
	hitTitles    = `$$(".search a b").map((e) => e.textContent)`
	keysHint     = "↑ ↓ choose · Enter opens · Esc closes"
	loadFailure  = "The search index could not be loaded."
)

// A shakyIndex is a site whose index's text files can be made to fail or to wait.
// Each of its skills has a text file of its own. Ten of them say "zebra", and ten "giraffe".
type shakyIndex struct {
	*tab
	front atomic.Pointer[func(http.ResponseWriter) bool]
}

func newShakyIndex(t *testing.T) *shakyIndex {
	dir := t.TempDir()
	for i := range 10 {
		for _, animal := range []string{"zebra", "giraffe"} {
			sitetest.Write(t, dir, fmt.Sprintf("skills/%.1s%d/SKILL.md", animal, i), "## Notes\n\n"+strings.Repeat("Filler text. ", 1400)+animal)
		}
	}
	s := &shakyIndex{}
	s.tab = newTab(t, publishThrough(t, build(t, dir), func(w http.ResponseWriter, r *http.Request) bool {
		front := s.front.Load()
		return front != nil && strings.Contains(r.URL.Path, "/text-") && (*front)(w)
	}))
	s.allowsFailedLoads.Store(true)
	s.open("index.html")
	s.load(`for (const type of ["load", "error"]) document.addEventListener(type, (event) => (event.target.hasSettled = true), true)`)
	s.search("zebra")
	s.expect(`$$(".search a").length`, 6)
	return s
}

// answerWith gives every text file a status and no content.
func (s *shakyIndex) answerWith(status int) {
	front := func(w http.ResponseWriter) bool {
		w.WriteHeader(status)
		return true
	}
	s.front.Store(&front)
}

// settle waits until each file that was asked for has loaded or failed.
func (s *shakyIndex) settle() {
	s.expect(`$$("script[src*=text-]").every((script) => script.hasSettled)`, true)
	s.frames()
}

func (s *shakyIndex) mend() {
	s.settle()
	s.front.Store(nil)
}

// hold keeps the text files waiting until release is called, and then serves or refuses them.
func (s *shakyIndex) hold(refuses bool) (release func()) {
	released := make(chan struct{})
	front := func(w http.ResponseWriter) bool {
		select {
		case <-released:
		case <-s.Context().Done():
		}
		if refuses {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		return refuses
	}
	s.front.Store(&front)
	return func() {
		close(released)
		s.settle()
	}
}

// startSearch replaces the query, and waits only until its text files have been asked for.
func (s *shakyIndex) startSearch(query string) {
	s.key("k", ctrl)
	s.write(query)
	s.expect(`$$("script[src*=text-]").length`, 12)
}

func TestAFailedSearchSaysSoAndOffersNoEarlierHits(t *testing.T) {
	for name, status := range map[string]int{"refused": http.StatusServiceUnavailable, "empty": http.StatusOK} {
		t.Run(name, func(t *testing.T) {
			s := newShakyIndex(t)
			s.answerWith(status)
			s.search("giraffe")
			s.expect(`[`+searchStatus+`, `+hitTitles+`, !!named("More results")]`, []any{loadFailure, []string{}, false})
			s.mend()
			s.search("giraffe")
			s.expect(`$(".search a mark")?.textContent`, "giraffe")
		})
	}
}

func TestMoreResultsSaysThatItFailedAndLosesNone(t *testing.T) {
	s := newShakyIndex(t)
	s.answerWith(http.StatusServiceUnavailable)
	s.press("More results")
	s.expect(searchStatus, loadFailure)
	s.mend()
	s.press("More results")
	s.expect(`[`+searchStatus+`, $$(".search a").length]`, []any{keysHint, 10})
}

func TestAnEarlierQueryDoesNotDisturbALaterOne(t *testing.T) {
	t.Run("by failing", func(t *testing.T) {
		s := newShakyIndex(t)
		release := s.hold(true)
		s.startSearch("giraffe")
		s.search("zebra")
		release()
		s.expect(`[`+searchStatus+`, $$(".search a").length]`, []any{keysHint, 6})
	})
	t.Run("by its Enter", func(t *testing.T) {
		s := newShakyIndex(t)
		release := s.hold(false)
		s.startSearch("giraffe")
		s.key("Enter", 0)
		s.search("zebra")
		s.load(`window.clicks = 0; addEventListener("click", (event) => { clicks++; event.preventDefault(); })`)
		release()
		s.expect("clicks", 0)
	})
}

func TestArrowKeysAskForNoMoreHitsUntilTheFirstShow(t *testing.T) {
	s := newShakyIndex(t)
	release := s.hold(false)
	s.startSearch("giraffe")
	for range 8 {
		s.key("ArrowDown", 0)
	}
	release()
	s.expect(`$$(".search a small").map((e) => e.textContent.slice(3, 5))`, []string{"g0", "g1", "g2", "g3", "g4", "g5"})
	s.expect(`$(".search [aria-selected=true]").id`, "hit:0")
}

const shortWords = `
-- apart/SKILL.md --
## One
A zebra.
## Two
The CI is green.
-- together/SKILL.md --
## One
A zebra.
## Both
A zebra runs in CI.
-- inside/SKILL.md --
A specific zebra.
-- joined/SKILL.md --
## 一
東京と京都の地図ab
## 二
東京都
`

func TestSearchMatchesWordsWhereverTheyStandInTheQuery(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Folder(t, shortWords))+"/")
	b.open("index.html")
	for _, c := range []struct {
		query string
		want  []string
	}{
		{"ci zebra", []string{"Both", "apart"}},
		{"zebra ci", []string{"Both", "apart"}},
		{"green a", []string{"apart"}},
		{"zebra ra", []string{}},
		{"地図 東京都", []string{"joined"}},
		{"地図 ab", []string{"一"}},
	} {
		b.search(c.query)
		if b.eval(`!!named("More results")`) == "true" {
			b.press("More results")
		}
		b.expect(`[`+hitTitles+`, !!named("More results")]`, []any{c.want, false})
	}
}

func TestSelectingTheQueryByDraggingKeepsTheSearchOpen(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Example(t))+"/")
	b.open("index.html")
	b.search("review")
	b.drag(b.centre(`$(".search input")`), -500, 0)
	b.frames()
	b.expect(`$(".search").open`, true)
	b.clickAt(point{20, 800}, 1)
	b.expect(`$(".search").open`, false)
}

func TestTheSearchKeysWorkInTheListToo(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Example(t))+"/")
	b.open("index.html")
	b.search("review")
	b.key("Tab", 0)
	b.key("ArrowDown", 0)
	b.expect(`[document.activeElement.role, document.activeElement.getAttribute("aria-activedescendant")]`, []string{"listbox", "hit:1"})
	second := b.eval(`$$(".search a")[1].href`)
	b.key("Enter", 0)
	b.expect("location.href === "+second, true)
}

func TestSearchFollowsASiteThatIsBuiltAgain(t *testing.T) {
	dir := t.TempDir()
	for _, animal := range []string{"giraffe", "zebra"} {
		sitetest.Write(t, dir, "skills/"+animal[:2]+"/SKILL.md", "## Notes\n\n"+strings.Repeat("Filler text. ", 1400)+animal)
	}
	out := build(t, dir)
	b := newTab(t, publish(t, out))
	b.open("index.html")
	b.search("giraffe")
	b.expect(`$(".search a mark")?.textContent`, "giraffe")

	sitetest.Write(t, dir, "skills/a/SKILL.md", "## Notes\n\n"+strings.Repeat("Filler text. ", 1400))
	later := build(t, dir)
	sitetest.Must(t, os.RemoveAll(out))
	sitetest.Must(t, os.Rename(later, out))
	b.search("zebra")
	b.expect(`[`+searchStatus+`, $(".search a mark")?.textContent]`, []any{keysHint, "zebra"})
}

func TestOpeningAHitInAnotherTabKeepsTheSearchOpen(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Example(t))+"/")
	b.open("index.html")
	b.search("review")
	b.load(`addEventListener("click", (event) => event.preventDefault())`)
	b.eval(`$(".search a").dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, ctrlKey: true}))`)
	b.expect(`$(".search").open`, true)
}
