package tools

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// The parts of an expression. They mean the same to Go and to JavaScript.
const (
	anyText    = `[\s\S]*`
	anyFolders = `(?:[^/]+/)*`
)

// expressionOf translates a valid glob of doublestar's into a regular expression without anchors.
func expressionOf(glob string) string {
	var b strings.Builder
	openBraces := 0
	endsPart := func(rest string) bool { return rest == "" || openBraces > 0 && (rest[0] == ',' || rest[0] == '}') }
	startsName := true
	for rest := glob; rest != ""; {
		_, size := utf8.DecodeRuneInString(rest)
		part := regexp.QuoteMeta(rest[:size])
		isAlternative := false
		switch {
		case startsName && strings.HasPrefix(rest, "**/**") && (endsPart(rest[5:]) || rest[5] == '/'):
			part, size = "", 3 // A repeat adds nothing, and would make a browser backtrack.
		case startsName && strings.HasPrefix(rest, "**/"):
			part, size = anyFolders, 3
		case strings.HasPrefix(rest, "/**") && endsPart(rest[3:]):
			part, size = "(?:/"+anyText+")?", 3
		case startsName && strings.HasPrefix(rest, "**") && endsPart(rest[2:]):
			part, size = anyText, 2
		case rest[0] == '*':
			part, size = "[^/]*", len(rest)-len(strings.TrimLeft(rest, "*"))
		case rest[0] == '?':
			part = "[^/]"
		case rest[0] == '[':
			part, size = classOf(rest)
		case rest[0] == '{':
			part, isAlternative = "(?:", true
			openBraces++
		case rest[0] == ',' && openBraces > 0:
			part, isAlternative = "|", true
		case rest[0] == '}' && openBraces > 0:
			part = ")"
			openBraces--
		case rest[0] == '\\':
			_, escaped := utf8.DecodeRuneInString(rest[1:])
			part, size = regexp.QuoteMeta(rest[1:1+escaped]), 1+escaped
		}
		b.WriteString(part)
		startsName = isAlternative || rest[size-1] == '/'
		rest = rest[size:]
	}
	return b.String()
}

// classOf translates the brackets with which a glob starts, and returns their length.
func classOf(glob string) (class string, size int) {
	var b strings.Builder
	isEscaped := false
	for at, c := range glob {
		switch {
		case at == 0:
			b.WriteByte('[')
		case at == 1 && (c == '!' || c == '^'):
			b.WriteByte('^')
		case c == '\\' && !isEscaped:
			isEscaped = true
			continue
		case c == ']' && !isEscaped:
			return b.String() + "]", at + 1
		case c == '-' && isEscaped:
			b.WriteString(`\-`)
		default:
			b.WriteString(regexp.QuoteMeta(string(c)))
		}
		isEscaped = false
	}
	return b.String(), len(glob)
}
