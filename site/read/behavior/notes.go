package behavior

import (
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
)

// setNotes replaces n's notes. Those below its children stay there: all of them if it has no others,
// and otherwise those that the new text still ends with.
func (e *editor) setNotes(n *model.Node, text string) error {
	it := e.items[n]
	indent := it.contentIndent()
	at := n.Line + len(it.moreLabel)
	replaced := it.noteLines
	if len(replaced) > 0 {
		first := e.lines[replaced[0]-1].text
		if column, rest := plain.Indent(first); column > it.column {
			indent = strings.TrimSuffix(first, rest)
		}
		at = replaced[0] - 1
	}
	lines := asNotes(text, indent)
	if hiddenBullet(lines) >= 0 && hiddenBullet(plain.SplitLines(n.Notes)) < 0 {
		return model.Refusal("the ADP editor would take the bullet in this code for a node; put the code below the tree, and link to it")
	}
	n.Notes = strings.Join(lines, "\n")
	if later := slices.IndexFunc(replaced, func(number int) bool { return len(n.Children) > 0 && number > n.Children[0].Line }); later > 0 {
		if above, isKept := e.withoutEnding(lines, replaced[later:]); isKept {
			lines, replaced = above, replaced[:later]
		}
	}
	for i, number := range slices.Backward(replaced) {
		from := number - 1
		if i > 0 && e.areBlank(replaced[i-1], from) {
			from = replaced[i-1] // with the blank lines within the notes
		}
		e.splice(from, number)
	}
	e.splice(at, at, e.newLines(lines...)...)
	return nil
}

// withoutEnding cuts from lines those at their end that say the same as some lines of the file.
func (e *editor) withoutEnding(lines []string, numbers []int) (rest []string, ok bool) {
	trim := func() {
		for len(lines) > 0 && lines[len(lines)-1] == "" {
			lines = lines[:len(lines)-1]
		}
	}
	for _, number := range slices.Backward(numbers) {
		old := phrase.OneLine(e.lines[number-1].text)
		if old == "" {
			continue
		}
		trim()
		if len(lines) == 0 || phrase.OneLine(lines[len(lines)-1]) != old {
			return nil, false
		}
		lines = lines[:len(lines)-1]
	}
	trim()
	return lines, true
}
