package pages

import (
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

func TestAPublishedSiteCountsOnlyErrorsInItsBadge(t *testing.T) {
	const warned = "-- AGENTS.md --\n[Gone](gone.md)\n"
	dir := sitetest.Folder(t, warned)
	if home := build(t, dir)["index.html"]; !strings.Contains(home, ">Findings</a>") {
		t.Error("a warning gives a badge, or no link")
	}
	failed := sitetest.Folder(t, warned+"## Behavior\n- **Do in order:** Go\n  - **Chek:** It works\n")
	if badge := plan(t, failed).findingsBadge(); badge != 1 {
		t.Errorf("the badge for one error and one warning says %d", badge)
	}
	preview := plan(t, dir)
	preview.Generation = "1"
	if badge := preview.findingsBadge(); badge != 1 {
		t.Errorf("the preview's badge for one warning says %d", badge)
	}
}
