package plain

import (
	"strings"

	"btdoc/site/phrase"
)

var lineOpening = phrase.Pattern(`^[\s\x{a0}>]*((#{1,6}|[-*+]|\d+[.)])[\s\x{a0}]+)?`)

// WithPlainMarkers turns no-break spaces before and after each line's marker into
// spaces. They slip in when pasting, or typing # on some keyboards.
func WithPlainMarkers(text string) string {
	if !strings.Contains(text, "\u00a0") {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if strings.Contains(line, "\u00a0") {
			opening := lineOpening().FindString(line)
			lines[i] = strings.ReplaceAll(opening, "\u00a0", " ") + line[len(opening):]
		}
	}
	return strings.Join(lines, "\n")
}

// Indent returns the column at which a line's text starts, and that text. A
// tab goes to the next multiple of four. Spaces pasted from elsewhere count too.
func Indent(line string) (column int, text string) {
	for i, r := range line {
		switch r {
		case ' ', '\u00a0':
			column++
		case '\u3000':
			column += 2
		case '\t':
			column += 4 - column%4
		default:
			return column, line[i:]
		}
	}
	return column, ""
}

// Outdent removes up to the given number of columns from the start of a line.
func Outdent(line string, columns int) string {
	column, text := Indent(line)
	if column <= columns || text == "" {
		return text
	}
	if columns <= len(line) && strings.Trim(line[:columns], " ") == "" {
		return line[columns:] // tabs in code stay tabs
	}
	return strings.Repeat(" ", column-columns) + text
}

// Dedent returns lines without the indentation of the first that has text.
func Dedent(lines []string) []string {
	out := make([]string, len(lines))
	columns := -1 // until a line has text
	for i, line := range lines {
		if column, text := Indent(line); columns < 0 && text != "" {
			columns = column
		}
		out[i] = Outdent(line, columns)
	}
	return out
}
