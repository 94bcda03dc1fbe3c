package behavior

import (
	"slices"
	"strings"

	"btdoc/site/model"
)

// explanations has what a model needs to know of each keyword. A Do needs none.
var explanations = map[*model.Kind]string{
	model.Sequence: "runs the items under it one by one, and stops if one fails.",
	model.Fallback: "tries the items under it one by one, until one succeeds.",
	model.Parallel: "runs the items under it independently, and needs them all to succeed.",
	model.Retry:    "gives the item under it N attempts in all.",
	model.Repeat:   "runs the item under it again until its condition holds.",
	model.Guard:    "runs the item under it as long as its condition holds.",
	model.Approval: "needs a person's yes before the item under it runs.",
	model.Check:    "is a question to answer without acting.",
	model.Ask:      "waits for a person's answer.",
	model.Delegate: "hands the work to a sub-agent, or to the file that it links to.",
}

// legend tells a model how to follow a tree, by the keywords in it. It is a paragraph, since the section's first list is the tree.
func legend(root *Draft, guide string) (lines []string) {
	words := strings.Fields("Follow this list from the top.")
	for _, kind := range model.Kinds {
		if explanations[kind] != "" && slices.ContainsFunc(root.all(), func(d *Draft) bool { return d.Kind == kind }) {
			words = append(append(words, "**"+kind.Keyword+"**"), strings.Fields(explanations[kind])...)
		}
	}
	const longestLine = 100
	for _, word := range append(words, strings.Fields(guide)...) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= longestLine {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// IsLegend reports whether a sentence only explains a keyword, above the tree.
func (l *List) IsLegend(cue *model.Cue) bool {
	isExplained := func(k *model.Kind) bool { return k != model.Action && strings.HasPrefix(cue.Text, k.Keyword+" ") }
	return cue.Line > l.headingLine && cue.Line < l.First && slices.ContainsFunc(model.Kinds, isExplained)
}
