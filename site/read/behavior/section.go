package behavior

import (
	"strings"
	"unicode"

	"btdoc/site/model"
	"btdoc/site/read/markdown"
	"btdoc/site/read/plain"
)

// A scanner steps through a file's lines, which count from 0 here.
type scanner struct {
	lines []string
	at    int
	// examples are passed over as code is.
	examples model.Examples
}

// newScanner starts at a file's body, after skip lines.
func newScanner(lines []string, skip int) scanner {
	return scanner{lines, skip, markdown.FindExamples(lines)}
}

const (
	// fenceLookahead bounds the search for the end of a fence that has left its list item.
	fenceLookahead = 1000
	// codeIndent is the indentation at which Markdown takes a line for code.
	codeIndent = 4
	// noColumn is left of every line.
	noColumn = -1
	// deepestHeading is the most hashes that a heading has.
	deepestHeading = 6
)

// isRule reports whether text is a horizontal rule, such as "---" or "* * *".
func isRule(text string) bool {
	const fewestMarks = 3
	if text == "" || !strings.ContainsAny(text[:1], "-*_") {
		return false
	}
	mark := text[:1]
	return strings.Trim(text, mark+spaces) == "" && strings.Count(text, mark) >= fewestMarks
}

// openingFence returns the backticks or tildes with which text opens a code block.
func openingFence(text string) string {
	if !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "~~~") {
		return ""
	}
	info := strings.TrimLeft(text, text[:1])
	if text[0] == '`' && strings.Contains(info, "`") {
		return ""
	}
	return text[:len(text)-len(info)]
}

// closesFence reports whether a line ends the code block that fence opened, at the column opened.
func closesFence(line, fence string, opened int) bool {
	column, text := plain.Indent(line)
	if !strings.HasPrefix(text, fence) || column >= opened+codeIndent {
		return false
	}
	afterFence := strings.TrimLeft(text, fence[:1])
	return strings.TrimRight(afterFence, spaces) == ""
}

// fenceEnd returns the last line of the code block that opens at the current
// line. One that is never closed ends before the first line at or left of outside.
func (s *scanner) fenceEnd(fence string, outside int) int {
	opened := len(s.lines[s.at]) - len(strings.TrimLeft(s.lines[s.at], spaces+"-*+.)0123456789"))
	if column, _ := plain.Indent(s.lines[s.at]); column > opened {
		opened = column
	}
	last := s.at
	firstOutside := -1 // the first line at or left of outside
	for i := s.at + 1; i < len(s.lines); i++ {
		hasLeft := firstOutside >= 0
		if hasLeft && i >= firstOutside+fenceLookahead {
			break
		}
		column, text := plain.Indent(s.lines[i])
		if closesFence(s.lines[i], fence, opened) {
			if !hasLeft || column > outside {
				return i
			}
			break
		}
		switch {
		case text == "" || hasLeft:
		case column <= outside:
			firstOutside = i
		default:
			last = i
		}
	}
	return last
}

// commentEnd returns the last line of the HTML comment that the current line opens with.
func (s *scanner) commentEnd() int {
	for i := s.at; i < len(s.lines); i++ {
		if strings.Contains(s.lines[i], "-->") {
			return i
		}
	}
	return len(s.lines) - 1
}

// skipUnread moves to the last line of the code block, comment or example that
// opens at the current line, and reports whether there is one.
func (s *scanner) skipUnread() bool {
	if end := s.examples.End(s.at + 1); end > 0 {
		s.at = end - 1
		return true
	}
	column, text := plain.Indent(s.lines[s.at])
	outside := noColumn
	it, isItem := readItem(s.lines[s.at])
	if isItem {
		text = it.label
		outside = column
	} else if column >= codeIndent {
		outside = 0
	}
	if fence := openingFence(text); fence != "" {
		s.at = s.fenceEnd(fence, outside)
		return true
	}
	if strings.HasPrefix(text, "<!--") && !isItem {
		s.at = s.commentEnd()
		return true
	}
	return false
}

// hashes returns the level and text of a heading written with hashes, or 0.
func hashes(text string) (level int, title string) {
	title = strings.TrimLeft(text, "#")
	level = len(text) - len(title)
	lacksSpace := title != "" && strings.TrimLeft(title, spaces) == title
	if level > deepestHeading || lacksSpace {
		return 0, ""
	}
	return level, title
}

// heading returns the level and text of the heading on the current line, or 0.
func (s *scanner) heading() (level int, title string) {
	column, text := plain.Indent(s.lines[s.at])
	if column >= codeIndent || text == "" || text[0] == '>' {
		return 0, ""
	}
	level, title = hashes(text)
	if level > 0 || s.at+1 == len(s.lines) {
		return level, title
	}
	level = underlineLevel(s.lines[s.at+1])
	if level == 0 {
		return 0, ""
	}
	if _, isItem := readItem(text); isItem || isRule(text) {
		return 0, ""
	}
	return level, text
}

// underlineLevel returns the level of the heading that a line of "=" or "-" makes of the text above it, or 0.
func underlineLevel(line string) int {
	line = strings.Trim(line, spaces)
	switch {
	case line != "" && strings.Trim(line, "=") == "":
		return 1
	case len(line) > 1 && strings.Trim(line, "-") == "": // one dash is an empty item
		return 2
	}
	return 0
}

// namesSection reports whether a line, or a heading's text, is the section's name.
func namesSection(text string) bool {
	text = strings.TrimLeftFunc(text, func(r rune) bool {
		return r == '#' || r == '*' || r == '_' || unicode.IsSpace(r)
	})
	if text == "" || text[0] != 'b' && text[0] != 'B' {
		return false
	}
	text, _, _ = strings.Cut(text, "<!--")
	text = strings.TrimRight(text, "#*_:："+spaces)
	return strings.EqualFold(text, "behavior") || strings.EqualFold(text, "behaviour")
}

// findSection moves past the Behavior heading and returns its level, or 0.
func (s *scanner) findSection() int {
	for ; s.at < len(s.lines); s.at++ {
		if s.skipUnread() {
			continue
		}
		if level, title := s.heading(); namesSection(title) {
			s.at++
			return level
		}
	}
	return 0
}

// findItem moves to the section's next item that is outside code, comments and
// quotes, and that wanted accepts. Without one, it stops at the section's end.
func (s *scanner) findItem(sectionLevel int, indentedIsCode bool, wanted func(item) bool) bool {
	passedOver := noColumn // the column of an unwanted item, whose sub-items are its own
	afterText := false
	for ; s.at < len(s.lines); s.at++ {
		column, text := plain.Indent(s.lines[s.at])
		level, _ := s.heading()
		if level > 0 && level <= sectionLevel {
			return false
		}
		it, isItem := readItem(s.lines[s.at])
		isUnderUnwanted := passedOver != noColumn && column > passedOver
		isIndentedCode := column >= codeIndent && !afterText
		switch {
		case text == "" || s.skipUnread() || level > 0:
			afterText = false
		case indentedIsCode && (isUnderUnwanted || isIndentedCode):
		case isItem && wanted(it):
			return true
		case isItem:
			passedOver = column
		default:
			passedOver = noColumn
			afterText = true
		}
	}
	return false
}
