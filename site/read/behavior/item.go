package behavior

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
)

// An item is one list line, cut into parts that join to give it back:
//
//	item    = indent marker gap [box] [open keyword close] label
//	marker  = "-" | "*" | "+" | a word processor's bullet | digits ("." | ")")
//	box     = "[" (" " | "x" | "X") "]" spaces
//	open    = "**" | "__" | ""
//	close   = a colon, inside or outside the bold; or the end of the bold alone
type item struct {
	indent, marker, gap, box string
	open, keyword, close     string
	label                    string
	// moreLabel is the text of the lines below, onto which the label was wrapped.
	moreLabel []string

	// noteLines are the lines of the file that hold its notes.
	noteLines []int

	column   int
	kind     *model.Kind // nil without a known keyword
	attempts int
	unknown  string // bold text before a colon that is no keyword
}

const spaces = " \t\u00a0\u3000"

func (it item) String() string {
	return it.indent + it.marker + it.gap + it.box + it.open + it.keyword + it.close + it.label
}

func (it item) numbered() bool { return strings.ContainsAny(it.marker, ".)") }

// isNode is false for an item that has neither a Markdown bullet nor a keyword, which is notes.
func (it item) isNode() bool {
	return strings.ContainsAny(it.marker, markdownBullets) || it.kind != nil
}

const (
	markdownBullets = "-*+"
	// Word's bullets come out as "·", "o" and "§" in plain text, or as characters of its symbol fonts.
	pastedBullets = "•◦▪▫‣⁃∙·○●■□–—o§\uf0b7\uf0a7"
)

func (it item) isPasted() bool { return strings.ContainsAny(it.marker, pastedBullets) }

// surelyKeyword is false for a bare "Retry:", which ordinary lists have too.
func (it item) surelyKeyword() bool {
	return it.kind != nil && !strings.EqualFold(it.keyword, "retry")
}

func readItem(line string) (it item, ok bool) {
	var text string
	it.column, text = plain.Indent(line)
	it.indent = line[:len(line)-len(text)]
	first, size := utf8.DecodeRuneInString(text)
	digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	switch {
	case text == "" || isRule(text):
		return it, false
	case strings.ContainsRune(markdownBullets+pastedBullets, first):
		it.marker = text[:size]
	case digits > 0 && digits < min(10, len(text)) && strings.ContainsAny(text[digits:digits+1], ".)"):
		it.marker = text[:digits+1]
	default:
		return it, false
	}
	it.label = text[len(it.marker):]
	it.gap = it.cut(0)
	if len(it.label) >= 3 && it.label[0] == '[' && it.label[2] == ']' && strings.ContainsAny(it.label[1:2], " xX") && !strings.HasPrefix(it.label[3:], "(") {
		it.box = it.cut(3)
	}
	it.readKeyword()
	if isAlsoText := strings.ContainsAny(it.marker, "o§"); isAlsoText && it.kind == nil && !strings.Contains(it.gap, "\t") {
		return it, false
	}
	// Without a gap it is no list item to Markdown, but a bold keyword shows what was meant.
	return it, it.gap != "" || text == it.marker || it.marker != "*" && it.kind != nil && it.open != ""
}

// cut takes n bytes and the spaces after them from the front of the label.
func (it *item) cut(n int) string {
	rest := strings.TrimLeft(it.label[n:], spaces)
	taken := it.label[:len(it.label)-len(rest)]
	it.label = rest
	return taken
}

func (it *item) readKeyword() {
	text := it.label
	open := text[:len(text)-len(strings.TrimLeft(text, "*_"))]
	bold := len(open) >= 2
	text = text[len(open):]
	end := strings.IndexAny(text, "*_:：")
	if end < 0 {
		return
	}
	keyword := strings.TrimRight(text[:end], spaces)
	rest := strings.TrimLeft(text[end:], spaces)
	rest, colon := cutColon(rest)
	closed := open != "" && len(rest) >= len(open) && strings.Trim(rest[:len(open)], "*_") == ""
	if closed {
		rest = rest[len(open):]
		if after, ok := cutColon(strings.TrimLeft(rest, spaces)); ok && !colon {
			rest, colon = after, true
		}
	}
	kind, attempts := ParseKeyword(keyword)
	switch {
	case kind == nil:
		it.unknown = boldBeforeColon(it.label)
	case colon && open != "" && !closed && strings.Contains(rest, open):
		// The label is inside the bold too.
		it.kind, it.attempts = kind, attempts
		it.open, it.keyword, it.close, it.label = open, keyword, ":"+open+" ", strings.Replace(rest, open, "", 1)
	case colon || bold && closed:
		rest = strings.TrimLeft(rest, spaces)
		it.kind, it.attempts = kind, attempts
		it.open, it.keyword, it.close, it.label = open, keyword, text[len(keyword):len(text)-len(rest)], rest
	}
}

// cutColon removes a leading colon and the spaces after it.
func cutColon(text string) (string, bool) {
	for _, colon := range []string{":", "："} {
		if rest, ok := strings.CutPrefix(text, colon); ok {
			if trimmed := strings.TrimLeft(rest, spaces); strings.HasPrefix(trimmed, "** ") || strings.HasPrefix(trimmed, "__ ") {
				return trimmed, true
			}
			return rest, true
		}
	}
	return text, false
}

var (
	boldColon    = regexp.MustCompile(`^(?:\*\*|__)([^*]{1,200}?)\s*(?:[:：]\s*(?:\*\*|__)|(?:\*\*|__)\s*[:：])`)
	retryKeyword = regexp.MustCompile(`^retry(?: up to ?(.{0,40}?) ?(?:times?|time\(s\)))?$`)
)

func boldBeforeColon(text string) string {
	if m := boldColon.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}

// ParseKeyword returns the kind that text names in any case and spacing, or
// nil. A Retry without a whole number of 1 or more has 0 attempts.
func ParseKeyword(text string) (kind *model.Kind, attempts int) {
	if len(text) > 200 {
		return nil, 0
	}
	text = strings.ToLower(phrase.OneLine(text))
	for _, k := range model.Kinds {
		if strings.EqualFold(text, k.Keyword) {
			return k, 0
		}
	}
	m := retryKeyword.FindStringSubmatch(text)
	if m == nil {
		return nil, 0
	}
	if n, err := strconv.ParseUint(m[1], 10, 31); err == nil {
		attempts = int(n)
	}
	return model.Retry, attempts
}
