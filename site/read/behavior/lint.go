package behavior

import (
	"fmt"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// Lint returns what is wrong with a behavior tree by itself.
func (l *List) Lint() (found []model.Finding) {
	if len(l.Roots) > 1 {
		found = append(found, l.Roots[1].Finding(model.SeveralRoots,
			fmt.Sprintf("the tree has %d roots, so their order is not stated", len(l.Roots)),
			"Indent them under one “Do in order” or “Try in order”."))
	}
	if l.detached > 0 {
		found = append(found, model.DetachedItems.At(l.detached,
			"this item is cut off from the tree above, and is not drawn",
			"Indent the text between them under an item, or move it below the list."))
	}
	if l.second > 0 {
		found = append(found, model.SecondTree.At(l.second, "this second tree is not drawn, since a file has only one",
			"Move it to a file of its own and delegate to that, or make it a branch of the first."))
	}
	for n := range l.All() {
		report := func(rule *model.FindingRule, message, fix string) {
			found = append(found, n.Finding(rule, message, fix))
		}
		lintNode(n, l.items[n], report)
		if !n.Unmarked {
			advise(n, report)
		}
		if n.Notes != "" {
			found = append(found, l.unreadInNotes(n)...)
		}
	}
	return found
}

type reporter func(rule *model.FindingRule, message, fix string)

func lintNode(n *model.Node, it *item, report reporter) {
	if it.unknown != "" {
		report(model.UnknownKeyword, phrase.Quote(it.unknown)+" is not a keyword", suggestKeyword(it.unknown))
		return
	}
	if n.Unmarked {
		lintUnmarked(n, report)
		return
	}
	name := phrase.Quote(n.Keyword)
	switch {
	case n.Label == "" && n.Kind.Conditional:
		report(model.NoCondition, name+" has no condition", "Write the condition after the colon.")
	case n.Label == "":
		report(model.EmptyLabel, name+" has no label", "Say what it is for after the colon.")
	}
	if n.Kind == model.Retry && n.Attempts == 0 {
		report(model.RetryCount, phrase.Quote(it.keyword)+" needs a whole number of 1 or more",
			"Write it as “Retry up to 3 times”.")
	}
	children := len(n.Children)
	switch family := n.Kind.Family; {
	case family == model.Composite && children == 0:
		report(model.EmptyComposite, name+" has no children", "Indent its steps under it.")
	case family == model.Decorator && children == 0:
		report(model.DecoratorChildren, name+" needs one child and has none",
			"Indent the step that it applies to under it.")
	case family == model.Decorator && children > 1:
		report(model.DecoratorChildren, fmt.Sprintf("%s needs one child and has %d", name, children),
			"Put them under one “Do in order”.")
	case family == model.Leaf && children > 0:
		report(model.LeafChildren, name+" cannot have children",
			"Make it a “Do in order”, or turn the items under it into notes.")
	}
}

// lintUnmarked reports an item that has no keyword.
func lintUnmarked(n *model.Node, report reporter) {
	fix := "Start it with a keyword, such as **Do:**, or remove its bullet to make it a note."
	opening, _, _ := strings.Cut(n.Label, ":")
	if nearest, isNear := nearestKeyword(opening); isNear {
		fix = "Did you mean **" + nearest + ":**?"
	}
	report(model.NoKeyword, "this item has no keyword, and is drawn as a Do", fix)
	if len(n.Children) > 0 {
		report(model.LeafChildren, "an item without a keyword cannot have children",
			"Give it a keyword that takes them.")
	}
}

var (
	statesLimit = phrase.Pattern(`(?i)\pN|\b(at most|no more than|up to|max(imum)?|limit|give up|stop after|` +
		`time ?out|once|twice|two|three|four|five|ten)\b`)
	actingVerbs = phrase.Set(`add apply create delete execute fetch fix install
		modify publish remove rename restart save send write`)
	// Verbs that are as often nouns, such as "build" and "release", count only before a determiner.
	verbsOrNouns = phrase.Set(`build call close commit deploy download edit merge
		open post push release run set start stop update upload`)
	determiners = phrase.Set("a an the all each every any this that these those it them to")
)

func advise(n *model.Node, report reporter) {
	switch n.Kind {
	case model.Repeat:
		if n.Above(model.Retry) == nil && !statesLimit().MatchString(n.Notes) {
			report(model.UnboundedLoop, "nothing stops this loop if its condition never holds",
				"Add a note such as “Give up after 5 passes.”")
		}
	case model.Action:
		isRetried := n.Parent != nil && n.Parent.Kind == model.Retry
		if isRetried && n.Notes == "" && n.Parent.Notes == "" {
			report(model.NoEvidence, "this step is retried, but nothing says what counts as done",
				"Add a note such as “Done when the command exits 0.”")
		}
	case model.Check:
		if verb := openingAction(n.Label); verb != "" {
			report(model.CheckActs, "a Check never acts, but this one opens with "+phrase.Quote(verb),
				"Make it a Do, or word it as a statement.")
		}
	}
}

// openingAction returns the verb with which a label orders an action, or "".
func openingAction(label string) string {
	const openingLength = 60
	words := phrase.Words(phrase.Shorten(label, openingLength))
	if len(words) < 2 {
		return ""
	}
	first, second := words[0], words[1]
	if actingVerbs[first] && second != "is" || verbsOrNouns[first] && determiners[second] {
		return first
	}
	return ""
}

func suggestKeyword(text string) string {
	nearest, isNear := nearestKeyword(text)
	if isNear {
		return "Did you mean " + phrase.Quote(nearest) + "?"
	}
	return "The nearest keyword is " + phrase.Quote(nearest) + ". A line of notes has no bullet."
}

// nearestKeyword returns the keyword that text most resembles, and whether text passes for a slip of it.
func nearestKeyword(text string) (nearest string, isNear bool) {
	const (
		longestCompared = 40
		shortestPrefix  = 3
		lettersPerSlip  = 3 // of the keyword, for each wrong letter that is allowed
	)
	text = strings.ToLower(phrase.Shorten(text, longestCompared))
	least := 0
	for _, k := range model.Kinds {
		keyword := strings.ToLower(k.Keyword)
		slips := distance(text, keyword)
		namesKind := text == k.Name || k == model.Retry && strings.HasPrefix(text, k.Name)
		startsKeyword := len(text) >= shortestPrefix && strings.HasPrefix(keyword, text)
		if namesKind || startsKeyword {
			slips = min(slips, 1)
		}
		if nearest == "" || slips < least {
			nearest = k.Keyword
			least = slips
		}
	}
	return nearest, least <= len(nearest)/lettersPerSlip
}

// distance is the Levenshtein distance between two strings' bytes.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			replaced := diagonal
			if a[i] != b[j] {
				replaced++
			}
			diagonal = row[j+1]
			row[j+1] = min(replaced, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
