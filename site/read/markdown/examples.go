package markdown

import (
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

var (
	openingTag = phrase.Pattern(`^<([A-Za-z][\w-]*)(?:\s[^<>]*)?>`)
	closingTag = phrase.Pattern(`</([A-Za-z][\w-]*)>`)
	// A name such as "examples", "bad-example", "report_template" or "output_format".
	exampleName = phrase.Pattern(`(?i)(example|sample|template)s?([-_\d]|$)|[-_]format$`)
)

// FindExamples returns the examples in a file's lines. A tag that is never closed holds none.
func FindExamples(lines []string) model.Examples {
	var found model.Examples
	opened := map[string][]int{} // lines, by the tag's name
	for i, line := range lines {
		if strings.IndexByte(line, '<') < 0 {
			continue
		}
		line = strings.TrimSpace(line)
		if len(opened) == 0 && !strings.HasPrefix(line, "<") {
			continue
		}
		if tag := openingTag().FindStringSubmatch(line); tag != nil && exampleName().MatchString(tag[1]) {
			opened[tag[1]] = append(opened[tag[1]], i+1)
		}
		if len(opened) == 0 {
			continue
		}
		for _, tag := range closingTag().FindAllStringSubmatch(line, -1) {
			if starts := opened[tag[1]]; len(starts) > 0 {
				found = found.With(model.LineRange{First: starts[len(starts)-1], Last: i + 1})
				opened[tag[1]] = starts[:len(starts)-1]
			}
		}
	}
	return found
}
