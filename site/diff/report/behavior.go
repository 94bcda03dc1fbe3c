package report

import (
	"cmp"
	"slices"

	"btdoc/site/diff/match"
	. "btdoc/site/diff/verdict" //lint:ignore ST1001 The parts of a statement are this package's vocabulary.
	"btdoc/site/model"
	"btdoc/site/phrase"
)

// This file writes a file's one line in the summary.

// mostNamed is how many things of one sort that line names.
const mostNamed = 3

// Behavior says in a line what changed in what the file has an agent do.
func (f *File) Behavior() Statement {
	if f.After == nil {
		return kindAndSize(f.Before).Then(".")
	}
	inText := slices.Concat(f.effectChanges(), f.flowChanges(), f.handOffChanges())
	sentences := slices.Concat(f.verdictsInShort(), inText)
	if f.Before == nil {
		sentences = slices.Insert(sentences, 0, kindAndSize(f.After))
	}
	if len(sentences) == 0 {
		sentences = []Statement{f.wordingChange()}
	} else if f.Before != nil && len(inText) == 0 && len(f.Text.Edits) > 0 {
		sentences = append(sentences, Say("Its text changed{}", f.editedSections()))
	}
	return Join(sentences, ". ").Then(".")
}

// verdictsInShort names the sorts of verdict, whose words stand above the line or in its fold.
func (f *File) verdictsInShort() (sentences []Statement) {
	add := func(words Words, sort Sort) {
		if len(f.Of(sort)) > 0 {
			sentences = append(sentences, Say(words))
		}
	}
	add("Widens access", WiderAccess)
	add("Changes what runs unasked", UnaskedCode)
	add("Loosens control", WeakerSafeguard)
	add("Has changes that could not be judged", NotJudged)
	if f.Before == nil {
		return sentences
	}
	if f.Link != nil {
		sentences = append(sentences, Say("Leads to another file"))
	}
	sentences = append(sentences, f.settingChanges()...)
	isTighter := func(v Verdict) bool { return v.Sort == Tighter }
	if !slices.ContainsFunc(f.OnSettings, isTighter) && len(f.Loosenings()) == 0 {
		add("Tightens a safeguard", Tighter)
	}
	return sentences
}

// settingChanges tells of one short change to the settings in its own words, and names or counts any others.
func (f *File) settingChanges() []Statement {
	const longestShown = 100
	isWarning := func(v Verdict) bool { return v.Sort != Tighter && v.Sort != Other }
	changes := statementsOf(slices.DeleteFunc(slices.Clone(f.OnSettings), isWarning))
	if len(changes) == 0 || len(changes) == 1 && len(Plain(changes[0])) <= longestShown {
		return changes
	}
	if keys := Some(f.changedKeys(), mostNamed); len(keys.Values) == len(changes) {
		return []Statement{Say("Changes the {} {}", nounFor(keys, "setting"), keys)}
	}
	return []Statement{Say("Makes {} to its settings", counted(len(changes), "change"))}
}

// changedKeys returns the harmless settings that came, went or changed.
func (f *File) changedKeys() (keys []string) {
	gone, come := match.Unmatched(f.Before.Settings.Others, f.After.Settings.Others, func(s model.Setting) [2]string {
		return [2]string{s.Key, s.Value.Unmasked()}
	})
	for _, s := range slices.Concat(come, gone) {
		if s.Risk == model.Harmless {
			keys = append(keys, s.Key)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// flowChanges counts the steps, stops, choices and loops that came, went, moved or changed.
func (f *File) flowChanges() (sentences []Statement) {
	counts := map[match.What][]string{}
	count := func(what match.What, n int, noun, after string) {
		if n > 0 {
			counts[what] = append(counts[what], phrase.Count(n, noun)+after)
		}
	}
	compare := func(old, now int, noun, after string) {
		count(match.Added, now-old, noun, after)
		count(match.Removed, old-now, noun, after)
	}
	for what, n := range f.stepChanges() {
		count(what, n, "step", "")
	}
	before, after := f.Sides()
	compare(len(before.Waits()), len(after.Waits()), "stop", " for a person")
	compare(len(before.Choices), len(after.Choices), "choice", "")
	if len(before.Choices) == len(after.Choices) {
		compare(countArms(before), countArms(after), "option", "")
	}
	compare(countControls(before, model.Retry, model.Repeat), countControls(after, model.Retry, model.Repeat), "loop", "")
	if slices.Equal(receiversOf(before), receiversOf(after)) {
		compare(countControls(before, model.Delegate), countControls(after, model.Delegate), "hand-off", "")
	}
	verbs := map[match.What]Words{match.Added: "Adds", match.Removed: "Removes", match.Moved: "Moves", match.Changed: "Changes"}
	if f.Before == nil {
		verbs[match.Added] = "Has"
		count(match.Added, len(f.Graphs), "flowchart", "")
	} else {
		count(match.Changed, len(f.Graphs), "flowchart", "")
	}
	for _, what := range []match.What{match.Added, match.Removed, match.Moved, match.Changed} {
		if counts[what] != nil {
			sentences = append(sentences, Say("{} {}", verbs[what], Words(phrase.List(counts[what]))))
		}
	}
	return sentences
}

// stepChanges counts any change to a written node. In an outline, a step that changed was only reworded.
func (f *File) stepChanges() map[match.What]int {
	counts := map[match.What]int{}
	for _, c := range f.Changes {
		n := cmp.Or(c.After, c.Before)
		isStep := n.Kind == model.Step && !n.IsSentence && n.Arm == nil
		isWritten := n.Kind != model.Step && n.Kind != model.Outline
		if isWritten || isStep && c.What != match.Changed {
			counts[c.What]++
		}
	}
	return counts
}

func countArms(d *model.Document) (count int) {
	for _, choice := range d.Choices {
		count += len(choice.Arms)
	}
	return count
}

func countControls(d *model.Document, kinds ...*model.Kind) (count int) {
	for _, c := range d.Controls {
		if slices.Contains(kinds, c.Kind) {
			count++
		}
	}
	return count
}

func (f *File) handOffChanges() (sentences []Statement) {
	before, after := f.Sides()
	gone, come := match.Unmatched(receiversOf(before), receiversOf(after), func(receiver string) string { return receiver })
	gone = slices.DeleteFunc(gone, func(receiver string) bool { return slices.Contains(f.StillUses, receiver) })
	if len(come) > 0 {
		sentences = append(sentences, Say("Hands work to {}", Some(come, mostNamed)))
	}
	if len(gone) > 0 {
		sentences = append(sentences, Say("No longer hands work to {}", Some(gone, mostNamed)))
	}
	return sentences
}

// wordingChange is for a file in whose behavior btdoc found no change.
func (f *File) wordingChange() Statement {
	if len(f.Text.Edits)+len(f.Changes) == 0 {
		return Say("Nothing in it changed")
	}
	return Say("Its text changed{}", f.editedSections())
}

// editedSections ends a sentence with the headings under which the text changed, if it has any.
func (f *File) editedSections() Statement {
	var titles []string
	isNamed := map[string]bool{"": true}
	for _, s := range f.editsInWords() {
		if !isNamed[s.title] {
			titles, isNamed[s.title] = append(titles, s.title), true
		}
	}
	if titles == nil {
		return nil
	}
	return Say(", in {}", Some(titles, mostNamed))
}
