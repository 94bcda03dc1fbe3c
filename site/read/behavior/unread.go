package behavior

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
)

// This file finds keywords that the format does not read as nodes, though their author likely meant it to.

// boldKeywordItem reads a line as an item if it has a keyword in bold.
func boldKeywordItem(line string) (item, bool) {
	_, bold, _ := strings.Cut(line, "**")
	if !mayStartKeyword(bold) {
		return item{}, false
	}
	it, ok := readItem(line)
	return it, ok && it.surelyKeyword()
}

// mayStartKeyword is a quick test of text's first word, which spares most lines a careful reading.
func mayStartKeyword(text string) bool {
	end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	return end > 0 && slices.ContainsFunc(firstWords(), func(first string) bool {
		return len(first) == end && strings.EqualFold(text[:end], first)
	})
}

var firstWords = sync.OnceValue(func() (words []string) {
	for _, k := range model.Kinds {
		first, _, _ := strings.Cut(k.Keyword, " ")
		words = append(words, first)
	}
	return words
})

func hasBoldKeyword(line string) bool {
	_, ok := boldKeywordItem(line)
	return ok
}

// Unread returns advice if a file without a tree has a list that looks like one.
func Unread(lines []string, skip int) []model.Finding {
	if !slices.ContainsFunc(lines[skip:], hasBoldKeyword) {
		return nil
	}
	s := newScanner(lines, skip)
	hasSection := s.findSection() > 0
	advice := func(fix string) []model.Finding {
		const message = "this looks like part of a behavior tree, but none is read from this file"
		return []model.Finding{model.UnreadKeyword.At(s.at+1, message, fix)}
	}
	kinds := map[*model.Kind]bool{}
	for s.at = skip; s.at < len(lines); s.at++ {
		it, ok := boldKeywordItem(lines[s.at])
		if s.skipUnread() || !ok || it.column >= codeIndent {
			continue
		}
		kinds[it.kind] = true
		takesChildren := it.kind.Family != model.Leaf
		switch {
		case hasSection && (takesChildren || len(kinds) > 1):
			return advice("Make it the first list under the Behavior heading, with a keyword on every item.")
		case takesChildren:
			return advice("Put it under a heading that says just “Behavior”, as in “## Behavior”.")
		}
	}
	return nil
}

// findSecondTree returns the line of the first keyword item outside the tree that takes children, or 0.
func (r *reader) findSecondTree(skip int) int {
	underBehavior := false
	for r.at = skip; r.at < len(r.lines); r.at++ {
		if r.at+1 == r.First {
			r.at = r.Last - 1
			underBehavior = false
			continue
		}
		if r.skipUnread() {
			continue
		}
		if level, title := r.heading(); level > 0 {
			underBehavior = namesSection(title)
		}
		it, ok := readItem(r.lines[r.at])
		if !ok || !it.surelyKeyword() || it.kind.Family == model.Leaf || it.column >= codeIndent {
			continue
		}
		if (underBehavior || it.open != "") && r.hasKeywordChild(it) {
			return r.at + 1
		}
	}
	return 0
}

// hasKeywordChild tells the root of a tree on the current line from an entry in a list that explains the keywords.
func (s *scanner) hasKeywordChild(parent item) bool {
	const mostNoteLines = 20
	for _, line := range s.lines[s.at+1 : min(len(s.lines), s.at+1+mostNoteLines)] {
		if it, ok := readItem(line); ok && it.isNode() {
			return it.kind != nil && it.column > parent.column
		}
	}
	return false
}

// unreadInNotes returns advice on the first line of n's notes that looks like a node.
func (l *List) unreadInNotes(n *model.Node) []model.Finding {
	s := scanner{lines: strings.Split(n.Notes, "\n")}
	for ; s.at < len(s.lines); s.at++ {
		_, text := plain.Indent(s.lines[s.at])
		if s.skipUnread() {
			continue
		}
		fix := "Start the line with “- ”, if it is meant to be a node."
		looksLikeNode := hasBoldKeyword("- " + text)
		if it, ok := readItem(text); ok && it.unknown != "" {
			nearest, isNear := nearestKeyword(it.unknown)
			looksLikeNode = isNear
			fix = "Did you mean " + phrase.Quote(nearest) + "?"
		}
		if looksLikeNode {
			line := l.items[n].linesOfNotes()[s.at]
			f := model.UnreadKeyword.At(line, "this line is read as a note, not as a node", fix)
			f.Node = n.ID
			return []model.Finding{f}
		}
	}
	return nil
}
