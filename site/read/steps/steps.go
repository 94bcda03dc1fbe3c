// Package steps answers questions about the words around a file's steps.
package steps

import (
	"path"
	"slices"
	"strings"

	"btdoc/site/read/clause"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
	"btdoc/site/read/markdown"
)

// AreOrders reports whether the words that lead in to a list leave its items to be done, all of them and in order.
func AreOrders(leadIn string) bool {
	words := Cut(leadIn)
	picksSome := words.Pair(First, 2, This, Following) || words.Pair(Indefinite, 2, This, Following) && words.Has(Preposition)
	areOffered := words.Has(Ask, QuestionTool, Offer, Options, Choose, Depending, Optional)
	return !picksSome && !areOffered && !words.Has(Not, Banned, Together, Example) && !AreRepeated(leadIn)
}

// AreAlternatives is for the words above a whole procedure, and holds only if they plainly say to take some of its steps.
func AreAlternatives(leadIn string) bool {
	words := Cut(leadIn)
	return words.Pair(First, 2, This, Following) && words.Has(Which) || words.Pair(Choose, 3, This, Following)
}

// AreRepeated reports whether the words above a procedure say to go through it more than once.
func AreRepeated(leadIn string) bool {
	words := Cut(leadIn)
	return words.Last().Is(Colon) && (words.Has(Redo, Until) || words.Head(2).Pair(For, 1, Each))
}

// HasCondition reports whether any part of a text holds only sometimes.
func HasCondition(text string) bool { return Cut(text).Has(If, Unless, Else, Optional) }

// NamesOccasion reports whether a text opens with a label such as "When:", which says when its step applies.
func NamesOccasion(text string) bool {
	label, _, isLabelled := strings.Cut(text, ":")
	return isLabelled && occasionLabels[strings.ToLower(label)]
}

var occasionLabels = OccasionLabels.Set()

// IsOneClause reports whether a sentence says only one thing to do.
func IsOneClause(text string) bool {
	cutter := clause.NewCutter()
	defer cutter.Release()
	sentences := cutter.Sentences(markdown.Plain(text).Label(1))
	return len(sentences) == 1 && len(sentences[0].Clauses()) == 1
}

// Claim returns a condition without its "if", or "" if it does not open with one.
func Claim(condition string) string {
	words := Cut(condition)
	if len(words) < 2 || !words[0].Is(If) {
		return ""
	}
	return strings.TrimSpace(condition[words[0].To:])
}

// NamesStep reports whether a text refers to a step by its number.
func NamesStep(text string) bool {
	words := Cut(text)
	return words.Pair(Step, 2, Number) || words.Pair(Number, 1, Step)
}

// AreKeptIn reports whether a file lies in a folder that is named for procedures, such as "workflows" or "steps".
func AreKeptIn(file string) bool {
	folders := strings.Split(strings.ToLower(path.Dir(file)), "/")
	const nearest = 3
	for _, name := range slices.Backward(folders[max(0, len(folders)-nearest):]) {
		if tags := TagsOf(name); tags.Is(Procedure, Template, Example) {
			return tags.Is(Procedure)
		}
	}
	return false
}
