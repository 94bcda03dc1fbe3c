package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"btdoc/site/phrase"
	"btdoc/site/read/plain"
)

// People indent what stands within tags such as <step>, and Markdown would take that for code.

var (
	tagAlone = phrase.Pattern(`^\s*</?[A-Za-z][\w-]*(?:\s[^<>]*)?>\s*$`)
	// isText matches a line that is plainly no code: it opens with the tag of a step, is numbered, or is an item of several words.
	isText = phrase.Pattern(`^\s*(?:<(?:step|phase|action|ask|check)\b|(?:[A-Za-z]+ )?\d+[.):] +\S|- +\S+ \S+ \S)`)
)

// Body parses the text of a file, as Blocks does. Text that is indented within tags stays text.
func Body(text string, firstLine int) (*Parser, *Doc, error) {
	p := NewParser()
	doc, err := p.Blocks(text, firstLine)
	if err != nil {
		return nil, nil, err
	}
	if outdented := doc.withTagsOutdented(text); outdented != nil {
		p = NewParser()
		doc, err = p.Blocks(plain.JoinLines(outdented), firstLine)
	}
	return p, doc, err
}

// withTagsOutdented returns nil if no text is taken for code.
func (d *Doc) withTagsOutdented(text string) (outdented []string) {
	var lines []string
	open := 0
	var tagLines []int
	for n := d.Root.FirstChild(); n != nil; n = n.NextSibling() {
		if n.Kind() == KindTagLine {
			tags := d.Lines(n)
			tagLines = append(tagLines, d.Line(n.Lines().At(0).Start)-d.firstLine)
			open = max(0, open+strings.Count(tags, "<")-2*strings.Count(tags, "</")-strings.Count(tags, "/>"))
		}
		if n.Kind() != ast.KindCodeBlock || open == 0 {
			continue
		}
		if lines == nil {
			lines = strings.Split(strings.TrimSuffix(text, "\n"), "\n") // all of them, since a prompt in TOML may pass MaxLines
		}
		from := d.Line(n.Lines().At(0).Start) - d.firstLine
		to := d.Line(n.Lines().At(n.Lines().Len()-1).Start) - d.firstLine + 1
		if slices.ContainsFunc(lines[from:to], isText().MatchString) {
			if outdented == nil {
				outdented = slices.Clone(lines)
			}
			outdentBetweenTags(outdented[from:to])
		}
	}
	for _, i := range tagLines {
		if outdented != nil {
			outdented[i] = strings.TrimSpace(lines[i]) // or it would go on a list above it
		}
	}
	return outdented
}

// outdentBetweenTags moves each tag that stands alone, and each stretch of text between two, to the margin.
func outdentBetweenTags(lines []string) {
	from := 0
	for i, line := range lines {
		if tagAlone().MatchString(line) {
			copy(lines[from:i], plain.Dedent(lines[from:i]))
			lines[i], from = strings.TrimSpace(line), i+1
		}
	}
	copy(lines[from:], plain.Dedent(lines[from:]))
}
