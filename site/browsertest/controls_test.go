//go:build browser

package browsertest

import (
	"testing"

	"btdoc/site/sitetest"
)

func TestSelectingAControlShowsItsSentenceAndLightsItsStep(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Example(t))+"/")
	b.open("claude/skills/upgrade/index.html")
	b.click(`node("1.3.2")`)
	b.expect(`$(".panel .sentence").textContent`, "If it finds a fault, return to step 2.")
	b.expect(`$$(".stage .lit").map((e) => e.dataset.id)`, []string{"1.2"})
	b.press("Read it in place")
	b.expect(`$(":target").textContent`, "If it finds a fault, return to step 2.")
	b.click(`node("1.1")`)
	b.expect(`$$(".stage .lit").length`, 0)
}
