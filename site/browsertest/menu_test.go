//go:build browser

package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"

	"btdoc/site/sitetest"
)

func TestWideningTheWindowClosesTheMenu(t *testing.T) {
	b := newTab(t, "file://"+build(t, sitetest.Example(t))+"/")
	b.do(chromedp.EmulateViewport(820, 1180))
	b.open("index.html")
	b.click(`$(".menu")`)
	b.expect(`$("main").inert`, true)
	b.do(chromedp.EmulateViewport(1180, 820))
	b.expect(`[$("main").inert, $(".sidebar").offsetWidth > 0]`, []bool{false, true})
}
