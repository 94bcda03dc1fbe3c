package behavior

import (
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

// readItem cuts a line into its parts, if it is a list item.
func readItem(line string) (it item, ok bool) {
	var text string
	it.column, text = plain.Indent(line)
	it.indent = line[:len(line)-len(text)]
	it.marker = markerOf(text)
	if it.marker == "" {
		return it, false
	}
	it.label = text[len(it.marker):]
	it.gap = it.cut(0)
	if opensWithBox(it.label) {
		it.box = it.cut(len("[ ]"))
	}
	it.readKeyword()
	markerIsAlsoText := strings.ContainsAny(it.marker, "o§")
	if markerIsAlsoText && it.kind == nil && !strings.Contains(it.gap, "\t") {
		return it, false
	}
	if it.gap != "" || text == it.marker {
		return it, true
	}
	// Without a gap it is no list item to Markdown, but a bold keyword shows what was meant.
	hasBoldKeyword := it.kind != nil && it.open != ""
	return it, hasBoldKeyword && it.marker != "*"
}

// mostDigits is Markdown's limit on an item's number.
const mostDigits = 9

// markerOf returns the bullet or number that text opens with, or "".
func markerOf(text string) string {
	if text == "" || isRule(text) {
		return ""
	}
	if first, size := utf8.DecodeRuneInString(text); strings.ContainsRune(markdownBullets+pastedBullets, first) {
		return text[:size]
	}
	rest := strings.TrimLeft(text, "0123456789")
	digits := len(text) - len(rest)
	endsNumber := strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, ")")
	if digits > 0 && digits <= mostDigits && endsNumber {
		return text[:digits+1]
	}
	return ""
}

// opensWithBox reports whether text opens with a task box, and not with a link such as [x](y).
func opensWithBox(text string) bool {
	for _, box := range []string{"[ ]", "[x]", "[X]"} {
		if rest, ok := strings.CutPrefix(text, box); ok {
			return !strings.HasPrefix(rest, "(")
		}
	}
	return false
}

// cut takes n bytes and the spaces after them from the front of the label.
func (it *item) cut(n int) string {
	rest := strings.TrimLeft(it.label[n:], spaces)
	taken := it.label[:len(it.label)-len(rest)]
	it.label = rest
	return taken
}

// readKeyword takes the keyword, if there is one, from the front of the label.
func (it *item) readKeyword() {
	text := strings.TrimLeft(it.label, "*_")
	open := it.label[:len(it.label)-len(text)]
	end := strings.IndexAny(text, "*_:：")
	if end < 0 {
		return
	}
	keyword := strings.TrimRight(text[:end], spaces)
	kind, attempts := ParseKeyword(keyword)
	if kind == nil {
		it.unknown = boldBeforeColon(it.label)
		return
	}
	rest, hasColon := cutColon(strings.TrimLeft(text[end:], spaces))
	isClosed := open != "" && len(rest) >= len(open) && strings.Trim(rest[:len(open)], "*_") == ""
	if isClosed {
		rest = rest[len(open):]
		if after, ok := cutColon(strings.TrimLeft(rest, spaces)); ok && !hasColon {
			rest = after
			hasColon = true
		}
	}
	isBold := len(open) >= len("**") && isClosed
	if !hasColon && !isBold {
		return
	}
	it.kind, it.attempts = kind, attempts
	it.open, it.keyword = open, keyword
	if labelIsBoldToo := open != "" && !isClosed && strings.Contains(rest, open); labelIsBoldToo {
		it.close = ":" + open + " "
		it.label = strings.Replace(rest, open, "", 1)
		return
	}
	it.label = strings.TrimLeft(rest, spaces)
	it.close = text[len(keyword) : len(text)-len(it.label)]
}

// cutColon removes a leading colon, and any spaces between it and the end of the bold.
func cutColon(text string) (string, bool) {
	for _, colon := range []string{":", "："} {
		rest, ok := strings.CutPrefix(text, colon)
		if !ok {
			continue
		}
		trimmed := strings.TrimLeft(rest, spaces)
		if strings.HasPrefix(trimmed, "** ") || strings.HasPrefix(trimmed, "__ ") {
			return trimmed, true
		}
		return rest, true
	}
	return text, false
}

var (
	boldColon    = phrase.Pattern(`^(?:\*\*|__)([^*]{1,200}?)\s*(?:[:：]\s*(?:\*\*|__)|(?:\*\*|__)\s*[:：])`)
	retryKeyword = phrase.Pattern(`^retry(?: up to ?(.{0,40}?) ?(?:times?|time\(s\)))?$`)
)

func boldBeforeColon(text string) string {
	if m := boldColon().FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}

// longestKeyword is the most bytes that a keyword may take, however it is spaced.
const longestKeyword = 200

// ParseKeyword returns the kind that text names in any case and spacing, or
// nil. A Retry without a whole number of 1 or more has 0 attempts.
func ParseKeyword(text string) (kind *model.Kind, attempts int) {
	if len(text) > longestKeyword {
		return nil, 0
	}
	text = strings.ToLower(phrase.OneLine(text))
	for _, k := range model.Kinds {
		if strings.EqualFold(text, k.Keyword) {
			return k, 0
		}
	}
	m := retryKeyword().FindStringSubmatch(text)
	if m == nil {
		return nil, 0
	}
	if n, err := strconv.ParseUint(m[1], 10, 31); err == nil {
		attempts = int(n)
	}
	return model.Retry, attempts
}
