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

// fenceLookahead bounds the search for the end of a fence that has left its list item.
const fenceLookahead = 1000

func isRule(text string) bool {
	return text != "" && strings.ContainsAny(text[:1], "-*_") && strings.Trim(text, text[:1]+spaces) == "" && strings.Count(text, text[:1]) >= 3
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

func closesFence(line, fence string, opened int) bool {
	column, text := plain.Indent(line)
	return strings.HasPrefix(text, fence) && column < opened+4 && strings.TrimRight(strings.TrimLeft(text, fence[:1]), spaces) == ""
}

// fenceEnd returns the last line of the code block that opens at the current
// line. One that is never closed ends before the first line at or left of outside.
func (s *scanner) fenceEnd(fence string, outside int) int {
	opened := len(s.lines[s.at]) - len(strings.TrimLeft(s.lines[s.at], spaces+"-*+.)0123456789"))
	if column, _ := plain.Indent(s.lines[s.at]); column > opened {
		opened = column
	}
	left, last := -1, s.at
	for i := s.at + 1; i < len(s.lines) && (left < 0 || i < left+fenceLookahead); i++ {
		column, text := plain.Indent(s.lines[i])
		if closesFence(s.lines[i], fence, opened) {
			if left < 0 || column > outside {
				return i
			}
			break
		}
		switch {
		case text == "" || left >= 0:
		case column <= outside:
			left = i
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
	outside := -1
	it, isItem := readItem(s.lines[s.at])
	if isItem {
		text, outside = it.label, column
	} else if column >= 4 {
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
	if level > 6 || title != "" && strings.TrimLeft(title, spaces) == title {
		return 0, ""
	}
	return level, title
}

// heading returns the level and text of the heading on the current line, or 0.
func (s *scanner) heading() (level int, title string) {
	column, text := plain.Indent(s.lines[s.at])
	if column > 3 || text == "" || text[0] == '>' {
		return 0, ""
	}
	if level, title = hashes(text); level > 0 || s.at+1 == len(s.lines) {
		return level, title
	}
	under := strings.Trim(s.lines[s.at+1], spaces)
	if under == "" || strings.Trim(under, "=") != "" && (strings.Trim(under, "-") != "" || len(under) < 2) {
		return 0, ""
	}
	if _, isItem := readItem(text); isItem || isRule(text) {
		return 0, ""
	}
	return 1 + strings.Count(under[:1], "-"), text
}

// namesSection reports whether a line, or a heading's text, is the section's name.
func namesSection(text string) bool {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return r == '#' || r == '*' || r == '_' || unicode.IsSpace(r) })
	if text == "" || text[0]|0x20 != 'b' {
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
	passedOver := -1 // the column of an unwanted item, whose sub-items are its own
	for afterText := false; s.at < len(s.lines); s.at++ {
		column, text := plain.Indent(s.lines[s.at])
		level, _ := s.heading()
		it, isItem := readItem(s.lines[s.at])
		switch {
		case level > 0 && level <= sectionLevel:
			return false
		case text == "" || s.skipUnread() || level > 0:
			afterText = false
		case indentedIsCode && (passedOver >= 0 && column > passedOver || column >= 4 && !afterText):
		case isItem && wanted(it):
			return true
		case isItem:
			passedOver = column
		default:
			passedOver, afterText = -1, true
		}
	}
	return false
}
