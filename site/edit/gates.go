package edit

import (
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/behavior"
)

// This file finds the step that an approval holds back. Where that is not plain, the approval wraps nothing.

// A converted step may still be wrapped in an approval, once its neighbours are known.
type converted struct {
	*behavior.Draft
	// name is its plain label.
	name string
	// needsApproval says that an approval holds this step back.
	needsApproval bool
	// gatesLater says that it has an approval for a later step: the one that does guarded, or with "" the next.
	gatesLater bool
	guarded    string
	// onlyApproves says that it is an Ask only for the approval in its label.
	onlyApproves bool
}

var (
	holdsOwnStep = phrase.Pattern(`(?i)\b(?:only (?:after|with|once)|after (?:the user|\w+ing|approval|explicit)|once (?:the user|approved)|` +
		`requires?|required|needs?|without)\b|\bfirst\W*$`)
	beforeGoingOn = phrase.Pattern(`(?i)\b(?:proceed|continu|mov(?:e|ing) on|going on|next)`)
	guardedAction = phrase.Pattern(`(?i)\bbefore (\pL+)`)
	onlyWaits     = phrase.Pattern(`(?i)^\W*(?:wait|await|pause|stop|get|obtain|ask|request|require|confirm)\b[^,;]*$`)
	opensWithIf   = phrase.Pattern(`(?i)^\W*(?:if|unless|when|otherwise|else|on (?:rejection|refusal))\b`)
)

func (step *converted) addApproval(c *model.Control) {
	action, goesOn := guardedAction().FindStringSubmatch(c.Text), beforeGoingOn().MatchString(c.Text)
	switch {
	case goesOn:
		step.gatesLater = true
	case action != nil:
		step.gatesLater, step.guarded = true, strings.ToLower(action[1])
	case holdsOwnStep().MatchString(c.Text) && !onlyWaits().MatchString(step.name):
		step.needsApproval = true
	default:
		step.gatesLater = true
	}
}

// does reports whether a step is the one that an approval for an action holds back. Any step will do for "".
func (step converted) does(action string) bool {
	const stemLength = 4
	stem := action[:min(len(action), stemLength)]
	hasStem := slices.ContainsFunc(phrase.Words(step.name), func(word string) bool { return strings.HasPrefix(word, stem) })
	return (action == "" || hasStem) && !opensWithIf().MatchString(step.name)
}

// gated wraps each step that an approval holds back. A refusal ends the row, so it holds back the later steps too.
func gated(row []converted) (drafts []*behavior.Draft) {
	gateNotes := map[int]string{}
	for i, step := range row {
		if step.gatesLater {
			later := slices.IndexFunc(row[i+1:], func(other converted) bool { return other.does(step.guarded) })
			if later >= 0 {
				row[i+1+later].needsApproval = true
			}
			if later == 0 && step.isBareApproval() {
				gateNotes[i+1] = step.Label
				continue
			}
			step.settleKind(later == 0)
		}
		draft := step.Draft
		if step.needsApproval {
			if step.onlyApproves && !step.gatesLater {
				draft.Kind = model.Action
			}
			draft = &behavior.Draft{Kind: model.Approval, Label: shortName(step.name, "The next step"), Notes: gateNotes[i]}
			draft.Children = []*behavior.Draft{step.Draft}
		}
		drafts = append(drafts, draft)
	}
	return drafts
}

// isBareApproval reports whether a step does nothing but wait, so that its words can be the notes of the gate.
func (step converted) isBareApproval() bool {
	isPlain := step.onlyApproves && step.Kind == model.Ask && step.Notes == "" && !step.needsApproval
	return isPlain && onlyWaits().MatchString(step.name) && behavior.FitsNotes(step.Label)
}

// settleKind lets the step wait for the person itself, unless a gate that directly follows does.
func (step converted) settleKind(isGateNext bool) {
	switch {
	case isGateNext && step.onlyApproves && step.Kind == model.Ask:
		step.Kind = model.Action
	case !isGateNext && step.Kind == model.Action:
		step.Kind = model.Ask
	}
}
