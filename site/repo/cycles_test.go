package repo

import (
	"strings"
	"testing"

	"btdoc/site/model"
)

func TestCirclesAreNamedAlikeOnEveryScan(t *testing.T) {
	archive := ""
	for _, row := range []string{"a c", "b c d d", "c d", "d b e", "e", "f f"} {
		names := strings.Fields(row)
		archive += "-- " + names[0] + ".md --\n## Behavior\n- Do in order: All\n  - Do: Work\n"
		for _, target := range names[1:] {
			archive += "  - Delegate: [Next](" + target + ".md)\n"
		}
	}
	for range 10 {
		var circles []string
		for _, f := range found(t, model.DelegateCycle, archive) {
			circles = append(circles, strings.TrimPrefix(f.Message, "these files delegate in a circle: "))
		}
		expect(t, circles, "b.md → c.md → d.md → b.md", "c.md → d.md → b.md → c.md", "d.md → b.md → d.md", "f.md → f.md")
	}
}
