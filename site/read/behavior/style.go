package behavior

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
)

// This file makes new lines look like the ones around them, and keeps text from becoming structure.

func (it *item) setLabel(text string) {
	label := phrase.OneLine(printable(text))
	if it.kind == nil && it.gap == "" {
		it.gap = " "
	}
	if it.kind != nil && (it.label == "" || label == "") {
		it.close = strings.TrimRight(it.close, spaces)
		if label != "" {
			it.close += " "
		}
	}
	it.label = label
	it.moreLabel = nil
}

func (it *item) setKeyword(kind *model.Kind, attempts int) {
	switch spelled := kind.Spell(attempts); it.keyword {
	case strings.ToLower(it.keyword):
		it.keyword = strings.ToLower(spelled)
	case strings.ToUpper(it.keyword):
		it.keyword = strings.ToUpper(spelled)
	default:
		it.keyword = spelled
	}
	it.kind, it.attempts = kind, attempts
}

func (it *item) copyKeywordStyle(like item) {
	it.open, it.keyword, it.close = like.open, like.keyword, like.close
	if like.label == "" {
		it.close = strings.TrimRight(it.close, spaces) + " "
	}
	if it.gap == "" {
		it.gap = " "
	}
}

// keywordStyle returns an item with a keyword: one of parent's children, else any.
func (e *editor) keywordStyle(parent *model.Node) item {
	for _, n := range slices.Concat(e.tree.Row(parent), slices.Collect(e.tree.All())) {
		if e.items[n].kind != nil {
			return *e.items[n]
		}
	}
	return item{open: "**", keyword: "Do", close: ":** "}
}

// contentIndent is the indentation that lines up with the item's text.
func (it item) contentIndent() string {
	if strings.Contains(it.gap, "\t") {
		return it.indent + "\t"
	}
	return it.indent + strings.Repeat(" ", utf8.RuneCountInString(it.marker)+max(1, len(it.gap)))
}

// blankItem returns an item for a slot, without keyword or label.
func (e *editor) blankItem(s slot) item {
	like := e.items[s.parent]
	it := item{indent: e.childIndent(s.parent)}
	if s.sibling != nil {
		like = e.items[s.sibling]
		it.indent = like.indent
	}
	it.marker, it.gap = like.marker, like.gap
	if like.numbered() {
		it.marker = like.markerWith(s.place + 1)
	}
	if like.box != "" {
		it.box = "[ ] "
	}
	if like.kind != nil {
		it.copyKeywordStyle(*like)
		it.kind = like.kind
	}
	return it
}

// childIndent indents a first child by the step that the tree uses elsewhere.
func (e *editor) childIndent(parent *model.Node) string {
	for _, n := range append([]*model.Node{parent}, slices.Collect(e.tree.All())...) {
		if n.Parent == nil || e.items[n.Parent].numbered() != e.items[parent].numbered() {
			continue
		}
		if step, ok := strings.CutPrefix(e.items[n].indent, e.items[n.Parent].indent); ok && step != "" {
			return e.items[parent].indent + step
		}
	}
	return e.items[parent].contentIndent()
}

// reindent returns the lines of a subtree whose head moves to a new indentation.
func reindent(block []line, head item, indent string) []line {
	block = slices.Clone(block)
	target, _ := plain.Indent(indent)
	for i, l := range block {
		column, text := plain.Indent(l.text)
		if text == "" || i > 0 && column <= head.column {
			continue // an unindented line continues the one above wherever that is
		}
		moved := indent + strings.TrimPrefix(l.text, head.indent)
		if got, _ := plain.Indent(moved); got-target != column-head.column {
			moved = strings.Repeat(" ", target+column-head.column) + text
		}
		block[i].text = moved
	}
	return block
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, strings.ToValidUTF8(text, "\ufffd"))
}

// asNotes returns text's lines behind a margin. Bullets become "•", and whatever else would be read
// as a node, a heading, a rule, a comment or an unclosed fence is escaped. Closed fences stay.
func asNotes(text, margin string) []string {
	text, _ = plain.Decode([]byte(strings.TrimSpace(printable(text))))
	if text == "" {
		return nil
	}
	s := scanner{lines: strings.Split(text, "\n")}
	for ; s.at < len(s.lines); s.at++ {
		line := s.lines[s.at]
		_, rest := plain.Indent(line)
		indent := strings.TrimSuffix(line, rest)
		if fence := openingFence(rest); fence != "" {
			end := s.fenceEnd(fence, noColumn)
			if end > s.at && closesFence(s.lines[end], fence, len(indent)) {
				s.at = end
				continue
			}
		}
		if rest == "" {
			s.lines[s.at] = ""
		} else {
			s.lines[s.at] = indent + escapeNote(rest)
		}
	}
	for i, line := range s.lines {
		if line != "" {
			s.lines[i] = margin + line
		}
	}
	return s.lines
}

// escapeNote returns a line's text in a form that is read as notes.
func escapeNote(text string) string {
	if it, isItem := readItem(text); isItem {
		afterMarker := text[len(it.marker):]
		opensFence := openingFence(it.label) != ""
		isStructure := it.isNode() || opensFence
		isPlainBullet := it.isNode() && it.kind == nil && it.label != "" && !opensFence
		switch {
		case isPlainBullet:
			return "•" + afterMarker
		case isStructure && it.isPasted():
			return `\-` + afterMarker
		case isStructure && it.numbered():
			digits := len(it.marker) - 1
			return text[:digits] + `\` + text[digits:]
		case it.isNode():
			return `\` + text
		}
	}
	level, _ := hashes(text)
	isUnderline := strings.Trim(text, "=-"+spaces) == ""
	isHeading := level > 0 || isUnderline
	opensCodeOrComment := openingFence(text) != "" || strings.HasPrefix(text, "<!--")
	if isHeading || isRule(text) || opensCodeOrComment {
		return `\` + text
	}
	return text
}
