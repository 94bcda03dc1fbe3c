package markdown

import (
	"regexp"
	"slices"
	"strings"
)

// Examples are the parts of a file between tags such as <example> and <report_template>.
// What they hold is shown to an agent, and is no order to it. They are in order, and do not overlap.
type Examples []lineRange

// A lineRange counts from 1, and includes both ends.
type lineRange struct{ first, last int }

var (
	openingTag = regexp.MustCompile(`^<([A-Za-z][\w-]*)(?:\s[^<>]*)?>`)
	closingTag = regexp.MustCompile(`</([A-Za-z][\w-]*)>`)
	// A name such as "examples", "bad-example", "report_template" or "output_format".
	exampleName = regexp.MustCompile(`(?i)(example|sample|template)s?([-_\d]|$)|[-_]format$`)
)

// FindExamples returns the examples in a file's lines. A tag that is never closed holds none.
func FindExamples(lines []string) Examples {
	var found Examples
	opened := map[string][]int{} // lines, by the tag's name
	for i, line := range lines {
		if !strings.Contains(line, "<") {
			continue
		}
		if tag := openingTag.FindStringSubmatch(strings.TrimSpace(line)); tag != nil && exampleName.MatchString(tag[1]) {
			opened[tag[1]] = append(opened[tag[1]], i+1)
		}
		if len(opened) == 0 {
			continue
		}
		for _, tag := range closingTag.FindAllStringSubmatch(line, -1) {
			if starts := opened[tag[1]]; len(starts) > 0 {
				found = found.with(lineRange{starts[len(starts)-1], i + 1})
				opened[tag[1]] = starts[:len(starts)-1]
			}
		}
	}
	return found
}

// with adds the example that ends last, which takes in those that it overlaps.
func (e Examples) with(next lineRange) Examples {
	for len(e) > 0 && e[len(e)-1].last >= next.first {
		next.first = min(next.first, e[len(e)-1].first)
		e = e[:len(e)-1]
	}
	return append(e, next)
}

// End returns the last line of the example that holds a line, or 0.
func (e Examples) End(line int) int {
	i, _ := slices.BinarySearchFunc(e, line, func(r lineRange, line int) int { return r.last - line })
	if i == len(e) || e[i].first > line {
		return 0
	}
	return e[i].last
}

// Hold reports whether a line lies within an example.
func (e Examples) Hold(line int) bool { return e.End(line) > 0 }
