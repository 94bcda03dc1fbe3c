package pages

import (
	"html/template"
	"slices"
	"strings"

	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/theme"
)

const (
	mostInGlanceRow = 200
	// A row shows entries until their text is about this long.
	glanceRowLength    = 120
	longestGlanceEntry = 200
)

func newGlanceRow(title string, entries []entry) entryList {
	const gapBetweenEntries, longestCounted, longestCondition = 4, 56, 24
	row := entryList{Title: title, More: max(0, len(entries)-mostInGlanceRow)}
	entries = entries[:len(entries)-row.More]
	shown, length := 0, 0
	for _, e := range entries {
		if strings.HasPrefix(e.Class, "file") {
			length += len(e.Text) / 2 // it is bold, and a name that is cut short says nothing
		}
		length += min(len(e.Text), longestCounted) + min(len(e.Detail), longestCondition) + gapBetweenEntries
		if length > glanceRowLength && shown > 0 {
			break
		}
		shown++
	}
	row.Entries, row.Folded = entries[:shown], entries[shown:]
	return row
}

// glance sums a file up, but for its effects.
func (l *links) glance() []entryList {
	d := l.page.Document
	const usualRows = 12
	rows := append(make([]entryList, 0, usualRows), newGlanceRow("Scripts not read", l.unreadScriptEntries()))
	if !d.IsConfig {
		const saidByRun = 2 // the waits and the hand-offs
		own := l.proseRows()
		if l.page.runURL == l.page.url {
			own = slices.DeleteFunc(own[saidByRun:], func(row entryList) bool { return len(row.Entries) > 0 && row.Entries[0].Class == "none" })
		}
		rows = append(rows, own...)
	}
	rows = append(rows, newGlanceRow("Flowcharts", l.graphEntries()))
	rows = append(rows, accessGlance(d)...)
	rows = append(rows, newGlanceRow("Started by", starters(d)), newGlanceRow(l.tokensTitle(), tokenEntries(d)))
	return slices.DeleteFunc(rows, func(row entryList) bool { return len(row.Entries) == 0 })
}

func (l *links) tokensTitle() string {
	if l.page.runURL == l.page.url {
		return "Tokens of this file"
	}
	return "Estimated tokens"
}

// proseRows has what is read from prose. An empty row says so, since one that is left out would read as "never".
func (l *links) proseRows() []entryList {
	d := l.page.Document
	row := func(title string, entries []entry) entryList {
		if len(entries) == 0 {
			entries = []entry{{Text: nothingFound(d), Class: "none"}}
		}
		return newGlanceRow(title, entries)
	}
	return []entryList{
		row("Waits for a person", l.waitEntries()),
		row("Hands work to", l.receiverEntries()),
		newGlanceRow("Called by", l.callerEntries()), // which only other files can say
		row("In parallel", l.controlEntries(model.Parallel)),
		row("Loops and exits", l.controlEntries(model.Retry, model.Repeat, model.Check)),
		row("Forbids", l.prohibitionEntries()),
	}
}

// nothingFound is what an empty row says.
func nothingFound(d *model.Document) string {
	if !d.Parsed {
		return "Not read"
	}
	return "None found"
}

// conditionBeside returns a condition, or "" if the label says it already.
func conditionBeside(label, when string) string {
	opening := strings.ToLower(strings.TrimSuffix(when, "…"))
	if strings.Contains(strings.ToLower(label), opening) {
		return ""
	}
	return when
}

func (l *links) controlEntry(c *model.Control) entry {
	role := diagram.Looks[c.Kind].Role
	return entry{Text: c.Label, Detail: conditionBeside(c.Label, c.When), Href: l.quoteHref(c.Quote), Class: string(role)}
}

// waitEntries lists each stop once, and puts approvals first.
func (l *links) waitEntries() []entry {
	var approvals, questions []entry
	for _, c := range l.page.Waits() {
		if c.Kind == model.Approval {
			approvals = append(approvals, l.controlEntry(c))
		} else {
			questions = append(questions, l.controlEntry(c))
		}
	}
	return append(approvals, questions...)
}

func (l *links) controlEntries(kinds ...*model.Kind) (entries []entry) {
	for _, c := range l.page.Controls {
		if slices.Contains(kinds, c.Kind) {
			entries = append(entries, l.controlEntry(c))
		}
	}
	return entries
}

// receiverEntries names each file that is handed work, and then quotes the hand-offs to anything else.
func (l *links) receiverEntries() (entries []entry) {
	for _, link := range l.page.Links {
		if link.How == model.Delegates {
			chip := l.fileChip(link.To, "")
			chip.Detail = sharedCondition(link.Controls)
			entries = append(entries, chip)
		}
	}
	for _, c := range l.page.Controls {
		if c.Kind == model.Delegate && c.Target.Document == nil {
			entries = append(entries, l.controlEntry(c))
		}
	}
	return entries
}

// sharedCondition returns the condition that all the controls have, or "".
func sharedCondition(controls []*model.Control) (when string) {
	for i, c := range controls {
		if i > 0 && c.When != when {
			return ""
		}
		when = c.When
	}
	return when
}

func (l *links) callerEntries() (entries []entry) {
	for _, link := range l.page.Backlinks {
		if link.How == model.Delegates && len(entries) < mostBacklinks {
			entries = append(entries, l.fileChip(link.From, drawnPlaceOf(link.From, link.Controls[0])))
		}
	}
	return entries
}

func (l *links) fileChip(d *model.Document, anchor string) entry {
	return entry{Text: diagram.Called(d), Href: template.URL(l.To(d, anchor)), Class: "file " + string(theme.Teal)}
}

func (l *links) prohibitionEntries() (entries []entry) {
	for _, quote := range l.page.Prohibitions {
		text := phrase.Label(quote.Text, longestGlanceEntry)
		entries = append(entries, entry{Text: text, Href: l.quoteHref(quote), Class: string(theme.Red)})
	}
	return entries
}

// inWords says what a file's diagram holds, as in "7 phases · 1 approval · 3 agents".
func inWords(d *model.Document) string {
	var parts []string
	add := func(count int, noun string) {
		if count > 0 {
			parts = append(parts, strings.ReplaceAll(phrase.Count(count, noun), " ", "\u00a0"))
		}
	}
	if d.IsConfig {
		add(len(d.Settings.AllHooks()), "hook")
		add(len(slices.DeleteFunc(slices.Clone(d.Settings.Parts), isNoServer)), "server")
	} else if d.Tree.IsInferred() {
		steps := d.OwnTree.Roots[0].Children
		add(len(steps), stepNoun(steps[0]))
	} else {
		add(d.Tree.Size(), "node")
	}
	add(len(d.Graphs), "flowchart")
	kinds := map[*model.Kind]int{}
	for _, c := range d.Controls {
		if c.Restates == nil {
			kinds[c.Kind]++
		}
	}
	add(kinds[model.Approval], "approval")
	add(kinds[model.Ask], "question")
	receivers := map[model.Type]int{}
	for _, link := range d.Links {
		if link.How == model.Delegates {
			receivers[link.To.Type]++
		}
	}
	for _, row := range model.FileTypes {
		add(receivers[row.Type], row.Noun)
	}
	if len(receivers) == 0 {
		add(kinds[model.Delegate], "hand-off")
	}
	add(kinds[model.Retry]+kinds[model.Repeat], "loop")
	return strings.Join(parts, " · ")
}

func isNoServer(part model.Part) bool { return !strings.HasSuffix(part.Noun, "server") }

// stepNoun is what the author calls a step, if that has a plain English plural.
func stepNoun(step *model.Node) string {
	word, _, _ := strings.Cut(strings.ToLower(step.Keyword), " ")
	if word == "phase" || word == "stage" {
		return word
	}
	return "step"
}
