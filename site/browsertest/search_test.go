//go:build browser

package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"btdoc/site/sitetest"
)

func (b *tab) search(query string) {
	b.Helper()
	b.key("k", ctrl)
	b.write(query)
	b.expect(`$(".search").ariaBusy`, nil)
}

func TestSearchIgnoresCaseAndAccents(t *testing.T) {
	everywhere(t, awkward(t), func(b *tab) {
		b.open("skills/con-/index.html")
		b.expect(`$$("script[src*=search]").length`, 0)
		const checking = "Do in ordr: 検査を実行する"
		for query, want := range map[string]string{"実行": checking, "resume": checking, "UBERBL": "Überblick", "lead": "Lead", "cafe": "café #1"} {
			b.search(query)
			b.expect(`$(".search a b")?.textContent`, want)
			b.key("Escape", 0)
		}
	})
}

// searchLibrary has one sentence that only its order tells from the many others with its words.
func searchLibrary(t *testing.T) string {
	dir := t.TempDir()
	for i := range 150 {
		text := "## Notes\n\nThe reviewer and the author agree, and don't wait for tests.\n\n" + strings.Repeat("Filler text. ", 400)
		sitetest.Write(t, dir, fmt.Sprintf("skills/review-%d/SKILL.md", i), text)
	}
	sitetest.Write(t, dir, "skills/review/SKILL.md", "Text.\n")
	sitetest.Write(t, dir, "skills/z/SKILL.md", "## First\n\nOne.\n\n## Last\n\nDon’t wait for the *author*, reviewer.\n\n```\nzebra --stripes\n```\n")
	return dir
}

func TestSearchFindsAPhraseAndLandsAtItsSection(t *testing.T) {
	b := newTab(t, "file://"+build(t, searchLibrary(t))+"/")
	b.open("index.html")
	b.search(`"don't wait for the author"`)
	b.expect(`$(".search a mark")?.textContent`, "Don’t wait for the author")
	b.search("review")
	b.expect(`[$(".search a b").textContent, $$(".search a").length]`, []any{"review", 20})
	b.press("More results")
	b.expect(`$$(".search a").length > 20`, true)
	b.search("one zebra")
	b.expect(`$$(".search a b").map((e) => e.textContent)`, []string{"z"})
	b.search("zebra giraffe")
	b.expect(`$(".search [role=status]").textContent`, "No file has all of these words.")

	// Enter does not wait for the index.
	b.open("index.html")
	b.key("/", 0)
	b.eval(`((input) => {
		input.value = "stripes";
		input.dispatchEvent(new Event("input"));
		input.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"}));
	})($(".search input"))`)
	b.expect(`[$("h1").textContent, location.hash]`, []string{"z", "#last"})
}

func TestTheCatalogFilters(t *testing.T) {
	const shown = `$$(".catalog li:not([hidden]) a").map((e) => e.textContent)`
	b := newTab(t, "file://"+build(t, sitetest.Example(t))+"/")
	b.open("catalog.html")
	b.expect(shown, []string{"/fix-bug", "/release", "/review", "@reviewer", "/triage", "/upgrade"})
	b.click(`$("[value='asks approval']")`)
	b.expect(shown, []string{"/release", "/upgrade"})
	b.click(`$("[name=text]")`)
	b.write("dependenc")
	b.expect(`[`+shown+`, $("output").textContent]`, []any{[]string{"/upgrade"}, "1 of 6"})
}

func TestOnAPhoneTheMenuOpensAtThePageAndHoldsFocus(t *testing.T) {
	b := newTab(t, "file://"+build(t, searchLibrary(t))+"/")
	b.do(chromedp.EmulateViewport(360, 640))
	b.open("skills/z/index.html")
	b.expect(`$(".top-contents").getBoundingClientRect().top < $("article").getBoundingClientRect().top`, true)
	b.click(`$(".menu")`)
	b.expect(`[document.activeElement.textContent, document.activeElement.getBoundingClientRect().bottom <= innerHeight, $("main").inert]`,
		[]any{"z", true, true})
	b.key("Escape", 0)
	b.expect(`$("main").inert`, false)
}

// BenchmarkSearch reports the most that a first query loads, and the longest that a later one takes, on 5,000 skills.
func BenchmarkSearch(b *testing.B) {
	out := build(b, sitetest.Generated(b, 5000))
	page := newTab(b, "file://"+out+"/")
	rng := sitetest.Random(1)
	queries := []string{"the", "s4999", "nothing", "Step 2", sitetest.Words(rng, 3), sitetest.Words(rng, 9)}
	timeOf := func(query string) float64 {
		page.eval(fmt.Sprintf(`((input, start) => {
			window.took = undefined;
			new MutationObserver((_, observer) => {
				if ($(".search").ariaBusy) return;
				window.took = document.body.offsetHeight && performance.now() - start;
				observer.disconnect();
			}).observe($(".search"), {attributes: true});
			input.value = %q;
			input.dispatchEvent(new Event("input"));
		})($(".search input"), performance.now())`, query))
		page.expect(`window.took > 0`, true)
		took, _ := strconv.ParseFloat(page.eval("took"), 64)
		return took
	}
	var heaviest, slowest float64
	for b.Loop() {
		for i, query := range queries {
			page.open("index.html")
			page.key("/", 0)
			timeOf(query)
			var loaded float64
			for name := range strings.FieldsSeq(strings.Trim(page.eval(`$$("script[src^=search]").map((e) => e.getAttribute("src")).join(" ")`), `"`)) {
				file, _, _ := strings.Cut(name, "?") // before the edition
				info, err := os.Stat(filepath.Join(out, file))
				sitetest.Must(b, err)
				loaded += float64(info.Size())
			}
			later := timeOf(queries[(i+1)%len(queries)])
			b.Logf("%q loads %.0f bytes, and the next takes %.0f ms", query, loaded, later)
			heaviest, slowest = max(heaviest, loaded), max(slowest, later)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(heaviest/1000, "first-kB")
	b.ReportMetric(slowest, "later-ms")
}
