package convert

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/behavior"
	"btdoc/site/read/plain"
	"btdoc/site/read/steps"
)

// This file moves a list of steps into a tree, with its own Markdown.

var listMarker = phrase.Pattern(`^[ \t]*(?:\d{1,9}[.)]|[-*+])[ \t\x{a0}]+(?:\[[ xX]\][ \t]+)?`)

type mover struct {
	*File
	level int
	// usesKinds is false for a tree in which each main step is a plain Do.
	usesKinds bool
	// appendix has the text that cannot be notes, under headings of its own.
	appendix []string
	// keepsNumbers says that the text may refer to steps by number, which a tree does not show.
	keepsNumbers bool
	anchors      map[string]bool
}

// isOneList reports whether the procedure is a list that stands by itself.
func (f *File) isOneList() bool {
	all := f.steps()
	indent, _ := plain.Indent(f.Lines[all[0].Line-1])
	return f.areListItems(all) && indent == 0 && f.nextHeading(all[0].Line) >= all[len(all)-1].EndLine
}

// nextHeading returns the index of the line of the first heading below a line, or of the file's end.
func (f *File) nextHeading(line int) int {
	for _, h := range f.Headings() {
		if h.Line > line && !h.Nested {
			return h.Line - 1
		}
	}
	return len(f.Lines)
}

func (f *File) moveSteps(usesKinds bool) behavior.Insertion {
	const deepest = 6
	all := f.steps()
	first, last := all[0].Line, all[len(all)-1].EndLine
	for isBlank(f.Lines[last-1 : last]) {
		last--
	}
	heading := f.HeadingAbove(first)
	m := &mover{File: f, level: min(deepest, max(2, heading.Level+1)), usesKinds: usesKinds, anchors: map[string]bool{}}
	m.keepsNumbers = f.mayReferToNumbers(first, last)
	in := behavior.Insertion{Root: f.root(m.row(all, last)), From: first - 1, To: last, Level: m.level}
	in.Appendix, in.AppendixAt = m.appendix, f.nextHeading(last)
	switch {
	case f.hasConditionAbove():
		in.From = f.leadIn().Line - 1
	case heading.Level > 1 && isBlank(f.Lines[heading.Line:first-1]) && !f.linksTo(heading.Anchor):
		// The heading would be left empty, so its words go to the root.
		in.From, in.Level = heading.Line-1, heading.Level
		in.Root.Label = withoutBoldLead(strings.TrimSpace(strings.Trim(f.Lines[heading.Line-1], "# ")))
	}
	return in
}

func (f *File) linksTo(anchor string) bool {
	return slices.ContainsFunc(f.Lines, func(line string) bool { return strings.Contains(line, "#"+anchor) })
}

// loneNumber matches one that is no part of a word, a version or a larger number.
var loneNumber = phrase.Pattern(`(?:^|[^\w.,])([1-9]\d?)(?:$|[^\w.,%]|[.,](?:\D|$))`)

// mayReferToNumbers reports whether the text of the steps may refer to a step by its number.
// It errs towards yes, since keeping the numbers does no harm.
func (f *File) mayReferToNumbers(first, last int) bool {
	for _, line := range f.Lines[first-1 : last] {
		for _, match := range loneNumber().FindAllStringSubmatch(line[len(listMarker().FindString(line)):], -1) {
			if number, _ := strconv.Atoi(match[1]); number <= len(f.steps()) {
				return true
			}
		}
	}
	return slices.ContainsFunc(f.Lines, steps.NamesStep)
}

func (f *File) areListItems(row []*model.Node) bool {
	isOther := func(n *model.Node) bool { return !listMarker().MatchString(f.Lines[n.Line-1]) }
	return len(row) > 0 && !slices.ContainsFunc(row, isOther)
}

// hasInnerOrders reports whether a step's inner items are surely steps, to be done one by one.
func (m *mover) hasInnerOrders(step *model.Node) bool {
	if !m.usesKinds || !m.areListItems(step.Children) || slices.ContainsFunc(step.Children, m.isAlternative) {
		return false
	}
	first := step.Children[0].Line
	hasControl := slices.ContainsFunc(m.Controls, func(c *model.Control) bool { return c.Line >= step.Line && c.Line < first })
	return !hasControl && steps.AreOrders(strings.Join(m.Lines[step.Line-1:first-1], " "))
}

// row converts steps, each with all the lines up to the next. The last ends with the line last.
func (m *mover) row(row []*model.Node, last int) (drafts []*behavior.Draft) {
	for i, step := range row {
		end := last
		if i+1 < len(row) {
			end = row[i+1].Line - 1
		}
		drafts = append(drafts, m.step(step, end))
	}
	result := drafts
	if m.usesKinds {
		result = m.withKinds(row, drafts)
	}
	if m.keepsNumbers {
		for i, draft := range drafts {
			draft.Label = row[i].Keyword + ": " + draft.Label
		}
	}
	return result
}

func (m *mover) step(step *model.Node, end int) *behavior.Draft {
	draft := &behavior.Draft{Kind: model.Action}
	marker := listMarker().FindString(m.Lines[step.Line-1])
	margin, _ := plain.Indent(strings.Map(blank, strings.Split(marker, "[")[0]) + "x")
	ownEnd := end
	if arms := m.plainChoice(step, end); arms != nil && m.usesKinds {
		draft.Kind, draft.Children, ownEnd = model.Fallback, arms, step.Line
	} else if m.hasInnerOrders(step) {
		ownEnd = step.Children[0].Line - 1
		lastInner := min(end, step.Children[len(step.Children)-1].EndLine)
		draft.Kind, draft.Children = model.Sequence, m.row(step.Children, lastInner)
		draft.LaterNotes = m.asNotes(step, outdented(m.Lines[lastInner:end], margin))
	}
	text := m.Lines[step.Line-1][len(marker):] + "\n" + outdented(m.Lines[step.Line:max(step.Line, ownEnd)], margin)
	draft.Label, draft.Notes = cutLabel(text)
	draft.Label = cmp.Or(withoutBoldLead(draft.Label), escaped(step.Label))
	draft.Notes = m.asNotes(step, draft.Notes)
	return draft
}

func blank(r rune) rune {
	if r == '\t' {
		return r
	}
	return ' '
}

// outdented takes a list item's margin off its lines. A block that is indented less loses what it has.
func outdented(lines []string, margin int) string {
	var b strings.Builder
	cut := margin
	for _, line := range lines {
		if column, text := plain.Indent(line); text != "" {
			cut = min(cut, column)
		}
		b.WriteString(plain.Outdent(line, cut))
		b.WriteString("\n")
	}
	return b.String()
}

// asNotes returns text that can be notes as it is. Other text goes into the appendix, and a link to it is returned.
func (m *mover) asNotes(step *model.Node, text string) string {
	text = strings.Trim(text, "\n")
	if behavior.FitsNotes(text) && !definition().MatchString(text) {
		return text
	}
	title := "Details of " + strings.ToLower(step.Keyword)
	anchorOf := func(title string) string {
		return strings.NewReplacer(" ", "-", ".", "").Replace(strings.ToLower(title))
	}
	for m.anchors[anchorOf(title)] || m.Anchors.Find(anchorOf(title)) != "" {
		title += " continued"
	}
	m.anchors[anchorOf(title)] = true
	if m.appendix != nil {
		m.appendix = append(m.appendix, "")
	}
	m.appendix = append(append(m.appendix, strings.Repeat("#", m.level)+" "+title, ""), strings.Split(text, "\n")...)
	return "See [" + title + "](#" + anchorOf(title) + ")."
}

var (
	// A definition of a link or a footnote must stay where the rest of the file finds it.
	definition      = phrase.Pattern(`(?m)^\[[^\]]+\]:`)
	opensBlock      = phrase.Pattern("^(?:[-*+•]\\s|\\w{1,3}[.)]\\s|```|~~~|[>|#<]|\\*\\*[^*]+:\\*\\*)")
	dashThenCapital = phrase.Pattern(`^[—–-]\s+\p{Lu}\p{Ll}`)
	boldLead        = phrase.Pattern(`^(\*\*[^*]+\*\*[:.]?)\s*(?:[—–-]\s+)?(.*)$`)
)

// cutLabel returns a step's first paragraph as its label, or only the start of one that is long.
func cutLabel(text string) (label, notes string) {
	lines := strings.Split(text, "\n")
	count := 0
	for count < len(lines) && strings.TrimSpace(lines[count]) != "" && !opensBlock().MatchString(strings.TrimSpace(lines[count])) {
		count++
	}
	if count == 0 && strings.HasPrefix(text, "**") {
		count = 1
	}
	for i := 1; i < count; i++ {
		if _, rest := phrase.FirstSentence(lines[i-1] + " " + strings.TrimSpace(lines[i])); rest == strings.TrimSpace(lines[i]) ||
			strings.HasSuffix(lines[i-1], "**") || strings.HasSuffix(lines[i-1], "  ") {
			count = i
		}
	}
	label, notes = phrase.OneLine(strings.Join(lines[:count], " ")), strings.Join(lines[count:], "\n")
	const longestWhole = 110
	if len([]rune(label)) <= longestWhole {
		return label, notes
	}
	start, rest := phrase.FirstSentence(label)
	if lead := boldLead().FindStringSubmatch(label); lead != nil && standsAlone(lead[1], label) {
		start, rest = lead[1], lead[2]
	}
	isWhole := strings.Count(start, "`")%2 == 0 && strings.Count(start, "**")%2 == 0 && strings.Count(start, "[") == strings.Count(start, "]")
	if rest == "" || !isWhole {
		return label, notes
	}
	return start, rest + "\n" + notes
}

// standsAlone reports whether the bold words that open a label name the step, and are not the start of its sentence.
func standsAlone(bold, label string) bool {
	words := strings.Trim(bold, "*:.")
	rest := strings.TrimSpace(label[len(bold):])
	isSetOff := strings.ContainsAny(bold[len(bold)-3:], ":.") || dashThenCapital().MatchString(rest)
	return isSetOff && !phrase.IsCondition(words)
}

// withoutBoldLead keeps a label's first words from running on in the bold of its keyword.
func withoutBoldLead(label string) string {
	if inner, opensBold := strings.CutPrefix(label, "**"); opensBold && strings.Contains(inner, "**") {
		return strings.Replace(inner, "**", "", 1)
	}
	return label
}
