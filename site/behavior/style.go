package behavior

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"btdoc/site/markdown"
	"btdoc/site/phrase"
)

// This file makes new lines look like the ones around them, and keeps text from becoming structure.

func (it *item) setLabel(text string) {
	label := phrase.OneLine(printable(text))
	if it.kind == nil && it.gap == "" {
		it.gap = " "
	}
	if it.kind != nil && (it.label == "" || label == "") {
		if it.close = strings.TrimRight(it.close, spaces); label != "" {
			it.close += " "
		}
	}
	it.label, it.moreLabel = label, nil
}

func (it *item) setKeyword(kind *Kind, attempts int) {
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

func (it *item) copyKeywordStyle(model item) {
	it.open, it.keyword, it.close = model.open, model.keyword, model.close
	if model.label == "" {
		it.close = strings.TrimRight(it.close, spaces) + " "
	}
	if it.gap == "" {
		it.gap = " "
	}
}

// keywordModel returns an item with a keyword: one of parent's children, else any.
func (e *editor) keywordModel(parent *Node) item {
	for _, n := range slices.Concat(e.tree.Row(parent), slices.Collect(e.tree.All())) {
		if n.item.kind != nil {
			return *n.item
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
	model := s.parent.item
	it := item{indent: e.childIndent(s.parent)}
	if s.model != nil {
		model = s.model.item
		it.indent = model.indent
	}
	it.marker, it.gap = model.marker, model.gap
	if model.numbered() {
		it.marker = strconv.Itoa(s.place+1) + model.marker[len(model.marker)-1:]
	}
	if model.box != "" {
		it.box = "[ ] "
	}
	if model.kind != nil {
		it.copyKeywordStyle(*model)
		it.kind = model.kind
	}
	return it
}

// childIndent indents a first child by the step that the tree uses elsewhere.
func (e *editor) childIndent(parent *Node) string {
	for _, n := range append([]*Node{parent}, slices.Collect(e.tree.All())...) {
		if n.Parent == nil || n.Parent.item.numbered() != parent.item.numbered() {
			continue
		}
		if step, ok := strings.CutPrefix(n.item.indent, n.Parent.item.indent); ok && step != "" {
			return parent.item.indent + step
		}
	}
	return parent.item.contentIndent()
}

// reindent returns the lines of a subtree whose head moves to a new indentation.
func reindent(block []line, head item, indent string) []line {
	block = slices.Clone(block)
	target, _ := markdown.Indent(indent)
	for i, l := range block {
		column, text := markdown.Indent(l.text)
		if text == "" || i > 0 && column <= head.column {
			continue // an unindented line continues the one above wherever that is
		}
		moved := indent + strings.TrimPrefix(l.text, head.indent)
		if got, _ := markdown.Indent(moved); got-target != column-head.column {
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
	text, _ = markdown.Decode([]byte(strings.TrimSpace(printable(text))))
	if text == "" {
		return nil
	}
	s := scanner{lines: strings.Split(text, "\n")}
	for ; s.at < len(s.lines); s.at++ {
		line := &s.lines[s.at]
		_, rest := markdown.Indent(*line)
		indent := strings.TrimSuffix(*line, rest)
		it, isItem := readItem(*line)
		level, _ := hashes(rest)
		if fence := openingFence(rest); fence != "" {
			if end := s.fenceEnd(fence, -1); end > s.at && closesFence(s.lines[end], fence, len(indent)) {
				s.at = end
				continue
			}
		}
		switch {
		case rest == "":
			*line = ""
		case isItem && it.kind == nil && it.isNode() && it.label != "" && openingFence(it.label) == "":
			*line = indent + "•" + rest[len(it.marker):]
		case isItem && it.isPasted() && (it.isNode() || openingFence(it.label) != ""):
			*line = indent + `\-` + rest[len(it.marker):]
		case isItem && it.numbered() && (it.isNode() || openingFence(it.label) != ""):
			*line = indent + rest[:len(it.marker)-1] + `\` + rest[len(it.marker)-1:]
		case isItem && it.isNode() || level > 0 || isRule(rest) || strings.Trim(rest, "=-"+spaces) == "" || openingFence(rest) != "" || strings.HasPrefix(rest, "<!--"):
			*line = indent + `\` + rest
		}
	}
	for i, line := range s.lines {
		if line != "" {
			s.lines[i] = margin + line
		}
	}
	return s.lines
}
