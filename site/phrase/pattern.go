package phrase

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression when it is first used. Compiling all of
// them at start-up would take a third of the time of a short command.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
