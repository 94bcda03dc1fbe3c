package edit

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/behavior"
	"btdoc/site/source"
)

// This file turns a step's controls into kinds. A control that holds only under a condition never wraps anything,
// and its sentence stays whole, so that no condition is dropped.

// A converted step may still be wrapped in an approval, once its neighbours are known.
type converted struct {
	*behavior.Draft
	// name is its plain label.
	name string
	// needsApproval holds this step back, and gatesNext the one after it.
	needsApproval, gatesNext bool
	// isOnlyApproval says that the step does nothing else.
	isOnlyApproval bool
}

var (
	condition      = phrase.Pattern(`(?i)\b(?:if|unless|when|whenever|otherwise|except|optional\w*|in case|as needed)\b|場合|なら|如果|若`)
	beforeStarting = phrase.Pattern(`(?i)\b(?:start|begin)\w*\b`)
	beforeGoingOn  = phrase.Pattern(`(?i)\b(?:proceed|continu|mov(?:e|ing) on|going on|next)`)
	guardedAction  = phrase.Pattern(`(?i)\bbefore ([^.;:]+)`)
	onlyWaits      = phrase.Pattern(`(?i)^\W*(?:wait|await|pause|stop|get|obtain|ask|request|require|confirm)\b[^,;]*$`)
	untilClause    = phrase.Pattern(`(?i)\buntil ([^.;:,()]+)`)
	attemptCount   = phrase.Pattern(`(?i)\b(\d+) (?:attempts|tries)\b|\b(?:up to|at most|max\w*(?: of)?) (\d+) times\b`)
	namesSteps     = phrase.Pattern(`(?i)\b(?:steps?|phases?|stages?|above|previous|process|cycle|back to)\b`)
)

func isConditional(sentence string) bool { return condition().MatchString(sentence) }

// gated wraps each step that an approval holds back. A refusal ends the row, so it holds back the later steps too.
func gated(row []converted) (drafts []*behavior.Draft) {
	for i, step := range row {
		isLast := i == len(row)-1
		if step.isOnlyApproval && !isLast {
			continue // its words are the notes of the next step's gate
		}
		if step.gatesNext && isLast && step.Kind == model.Action {
			step.Kind = model.Ask
		}
		draft := step.Draft
		if step.needsApproval || i > 0 && row[i-1].gatesNext {
			draft = &behavior.Draft{Kind: model.Approval, Label: shortName(step.name, "The next step"), Children: []*behavior.Draft{draft}}
		}
		if i > 0 && row[i-1].isOnlyApproval {
			draft.Notes = strings.TrimSpace(row[i-1].Label + "\n" + row[i-1].Notes)
		}
		drafts = append(drafts, draft)
	}
	return drafts
}

// shortName returns a label that is short enough to be said again on a node above its step, or else the fallback.
func shortName(name, fallback string) string {
	const mostWords = 10
	if name == "" || strings.HasSuffix(name, "…") || len(wordsIn(name)) > mostWords {
		return fallback
	}
	return escaped(name)
}

// withKinds gives a step from a list the kinds of the controls in its own text.
func (f *File) withKinds(draft *behavior.Draft, step *model.Node, controls []*model.Control, text string) converted {
	result := converted{Draft: draft, name: step.Label}
	isInLabel := func(c *model.Control) bool { return saysAllOf(draft.Label, c.Words) }
	inLabel := slices.DeleteFunc(slices.Clone(controls), func(c *model.Control) bool { return !isInLabel(c) })
	f.chooseKind(draft, inLabel)
	for _, c := range controls {
		// A control further down may hang on a condition anywhere above it.
		above, _, _ := strings.Cut(text, c.Words)
		switch {
		case c.Kind.Loops() && c.Jump == "" && !namesSteps().MatchString(c.Text) && !isConditional(step.Label):
			result.Draft = looped(result.Draft, step, c)
		case c.Kind != model.Approval || isConditional(c.Text) || isConditional(above):
		case !guardsNext(c, step):
			result.needsApproval = true
			result.name = phrase.Capital(guardedAction().FindStringSubmatch(c.Text)[1])
		default:
			result.gatesNext = true
		}
	}
	if draft.Kind == model.Ask && (result.needsApproval || result.gatesNext) && !slices.ContainsFunc(inLabel, isQuestion) {
		draft.Kind = model.Action
	}
	isBare := result.Draft == draft && draft.Children == nil && draft.Notes == "" && !result.needsApproval
	result.isOnlyApproval = result.gatesNext && isBare && onlyWaits().MatchString(draft.Label) && behavior.FitsNotes(draft.Label) &&
		!f.followsApproval(step)
	return result
}

func isQuestion(c *model.Control) bool { return c.Kind == model.Ask }

// saysAllOf reports whether Markdown has each word of some plain text.
func saysAllOf(markdown, text string) bool {
	said := wordsIn(markdown)
	return !slices.ContainsFunc(wordsIn(text), func(word string) bool { return !slices.Contains(said, word) })
}

// guardsNext is false for an approval that must come before something which the next step is not.
func guardsNext(c *model.Control, step *model.Node) bool {
	const stemLength = 4
	guarded := guardedAction().FindStringSubmatch(c.Text)
	if guarded == nil || beforeGoingOn().MatchString(c.Text) {
		return true
	}
	row := step.Parent.Children
	next := slices.Index(row, step) + 1
	action := phrase.Words(guarded[1])
	if next == len(row) || len(action) == 0 {
		return false
	}
	return strings.Contains(strings.ToLower(row[next].Label), action[0][:min(len(action[0]), stemLength)])
}

// followsApproval reports whether the step before holds an approval, whose gate this one must then carry.
func (f *File) followsApproval(step *model.Node) bool {
	row := step.Parent.Children
	at := slices.Index(row, step)
	return at > 0 && slices.ContainsFunc(f.Controls, func(c *model.Control) bool {
		return c.Kind == model.Approval && c.Line >= row[at-1].Line && c.Line < step.Line
	})
}

// chooseKind makes a step the kind of the controls in its label.
func (f *File) chooseKind(draft *behavior.Draft, controls []*model.Control) {
	var handOffs []*model.Control
	has := map[*model.Kind]bool{}
	for _, c := range controls {
		has[c.Kind] = true
		if c.Kind == model.Delegate {
			handOffs = append(handOffs, c)
		}
	}
	switch {
	case draft.Children != nil:
		if has[model.Parallel] {
			draft.Kind = model.Parallel
		}
	case has[model.Ask] || has[model.Approval]:
		draft.Kind = model.Ask
	case len(handOffs) > 1 && has[model.Parallel] && !isConditional(draft.Label):
		draft.Kind = model.Parallel
		for _, c := range handOffs {
			label := f.withLink(escaped(cmp.Or(nameOf(c.Target.Document), c.Receiver, c.Label)), c.Target)
			draft.Children = append(draft.Children, &behavior.Draft{Kind: model.Delegate, Label: label})
		}
	case len(handOffs) > 0 && leadsOnlyTo(draft.Label, handOffs[0].Target):
		draft.Kind, draft.Label = model.Delegate, f.withLink(draft.Label, handOffs[0].Target)
	}
}

// looped wraps a step in the loop that a control describes, if that gives its condition or its number of attempts.
func looped(draft *behavior.Draft, step *model.Node, c *model.Control) *behavior.Draft {
	loop := &behavior.Draft{Children: []*behavior.Draft{draft}}
	count, until := attemptCount().FindStringSubmatch(c.Text), untilClause().FindStringSubmatch(c.Text)
	switch {
	case draft.Kind.Family == model.Decorator:
		return draft
	case c.Kind == model.Retry && count != nil:
		loop.Kind, loop.Label = model.Retry, shortName(step.Label, "This step")
		loop.Attempts, _ = strconv.Atoi(count[1] + count[2])
	case until != nil && !isConditional(c.Text) && shortName(until[1], "") != "":
		loop.Kind, loop.Label = model.Repeat, shortName(phrase.Capital(strings.TrimSpace(until[1])), "")
	default:
		return draft
	}
	return loop
}

func nameOf(d *model.Document) string {
	if d == nil {
		return ""
	}
	return cmp.Or(d.Front.Field("name").Text, model.TitleFromPath(d.Path))
}

var fileInLabel = phrase.Pattern(`\]\(([^)]*)\)|\S+\.mdc?\b`)

// leadsOnlyTo reports whether a label names no other file, which a Delegate would take for its target.
func leadsOnlyTo(label string, target model.Target) bool {
	first := fileInLabel().FindString(label)
	return first == "" || target.Path != "" && strings.Contains(first, path.Base(target.Path))
}

// withLink returns a label that leads to a hand-off's target: by its own link, or by one around the target's name or after its words.
func (f *File) withLink(label string, target model.Target) string {
	if target.Document == nil || strings.Contains(label, "](") {
		return label
	}
	rel, _ := filepath.Rel(filepath.Dir(f.files.OnDisk(f.Path)), f.files.OnDisk(target.Path)) // both are under one root
	address := strings.NewReplacer("(", "%28", ")", "%29", "&", "%26").Replace(source.EscapePath(filepath.ToSlash(rel)))
	name := nameOf(target.Document)
	words := strings.Split(label, " ")
	for i, word := range words {
		bare := strings.Trim(word, `*"'(),.:;`)
		isWhole := strings.Count(bare, "`")%2 == 0 && strings.Count(strings.Join(words[:i], ""), "`")%2 == 0
		if isWhole && strings.HasSuffix(strings.Trim(bare, "`"), name) {
			words[i] = strings.Replace(word, bare, "["+bare+"]("+address+")", 1)
			return strings.Join(words, " ")
		}
	}
	return label + " ([" + escaped(name) + "](" + address + "))"
}
