//go:build browser

package browsertest

import (
	"fmt"
	"path"
	"testing"

	"btdoc/site/sitetest"
)

const loadedFiles = `$$(".loaded li").map((item) => item.querySelector("a").textContent + ": " + item.querySelector("p").textContent)`

func application(t *testing.T) string {
	return sitetest.Folder(t, sitetest.Read(t, sitetest.Testdata("context.txtar")))
}

func TestTheContextPageAgreesWithTheCommand(t *testing.T) {
	dir := application(t)
	b := newTab(t, "file://"+build(t, dir)+"/")
	b.open("context.html")
	names := []string{".", "a.ts", "a.d.ts", "web", "./web//x/../é.tsx", "web/[id]/a.js", "website/a", "services/api/a.go", "lib/x/y"}
	for _, tool := range scan(t, dir).Instructions() {
		if !tool.IsUsed {
			continue
		}
		for _, name := range names {
			want := []string{}
			for _, a := range tool.For(path.Clean(name)) {
				want = append(want, a.Path+": "+a.Reason())
			}
			b.eval(fmt.Sprintf(`($(".applies select").value = %q, $(".applies input").value = %q,
				$(".applies form").dispatchEvent(new Event("input")))`, tool.ID, name))
			b.expect(loadedFiles, want)
		}
	}
}

func TestTheContextPageLightsWhatIsLoadedAndKeepsTheChoice(t *testing.T) {
	const lit = `$$(".stage > svg:first-child .applied").map((node) => node.dataset.id)`
	everywhere(t, application(t), func(b *tab) {
		b.open("context.html?tool=gemini")
		b.expect(lit, []string{})
		b.click(`$$('[data-id="web/"]').find((node) => node.getBoundingClientRect().width)`)
		b.expect(lit, []string{"./", "web/", "web//web/GEMINI.md"})
		b.click(`$(".applies input")`)
		b.write("a.go")
		b.expect("location.search", "?tool=gemini&path=web/a.go")
		b.open("cursor/rules/top/index.html")
		b.press("Where it applies")
		b.expect(`$$(".loaded a").map((link) => link.textContent)`, []string{"AGENTS.md", ".cursor/rules/top.mdc"})
		b.audit("context.html?tool=claude&path=web/a.ts", func() {})
	})
}
