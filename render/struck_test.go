package render

import (
	"bytes"
	"strings"
	"testing"

	"btdoc/theme"
)

func TestStruckWordsAreStruckOnEveryLine(t *testing.T) {
	for label, want := range map[string]int{
		"Keep ~~all~~ of them": 1, "~~Delete every one of the backups at once~~ now": 2, "Approx ~~ five": 0,
	} {
		d := &Diagram{Roots: []*Node{{Role: theme.Grey, Keyword: "Do", Label: label}}}
		var svg bytes.Buffer
		Draw(d, Tidy, 0).WriteInline(&svg)
		if got := strings.Count(svg.String(), `class="strike"`); got != want {
			t.Errorf("%q has %d strikes, want %d", label, got, want)
		}
		if got := strings.Count(d.Mermaid(false), "<s>"); got != min(want, 1) {
			t.Errorf("%q has %d strikes in Mermaid", label, got)
		}
	}
}
