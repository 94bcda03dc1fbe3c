package edit

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// Diff returns what a plan would do to one file as a unified diff, under the given name.
func (p Plan) Diff(name string) string {
	var b strings.Builder
	for _, write := range p {
		b.WriteString(udiff.Unified("a/"+name, "b/"+name, string(write.Before), string(write.After)))
	}
	return b.String()
}
