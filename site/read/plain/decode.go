// Package plain is what every reader needs first: bytes as lines of text, their indentation, the limits on one file,
// and memory that serves one file after another.
package plain

import (
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file's text, with every line ending in a line feed alone.
func Decode(raw []byte) (string, error) {
	var err error
	if mayOpenWithMark := len(raw) > 0 && raw[0] >= utf8.RuneSelf; mayOpenWithMark {
		raw, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	}
	text := string(raw)
	if err != nil || !utf8.ValidString(text) {
		return "", errors.New("the file is neither UTF-8 nor UTF-16 with a byte-order mark")
	}
	if strings.Contains(text, "\x00") {
		return "", errors.New("the file has NUL bytes, which text does not")
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), nil
}

// SplitLines returns text's lines. Past MaxLines, the last of them is all the rest.
func SplitLines(text string) []string {
	text = strings.TrimSuffix(text, "\n")
	return strings.SplitN(text, "\n", min(strings.Count(text, "\n"), MaxLines)+1)
}

// JoinLines returns the text of some lines, each with its line feed.
func JoinLines(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, "\n") + "\n"
}

// HasLines reports whether JoinLines would return this very text.
func HasLines(text string, lines []string) bool {
	for _, line := range lines {
		rest, opensWithLine := strings.CutPrefix(text, line)
		if !opensWithLine || !strings.HasPrefix(rest, "\n") {
			return false
		}
		text = rest[1:]
	}
	return text == ""
}
