package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"btdoc/site/behavior"
	"btdoc/site/phrase"
	"btdoc/site/repo"
)

// A quoter sets a user's text apart: in quotation marks for a diagram, and as code for Markdown.
type quoter func(text string) string

// code returns text as a code span, in which GitHub makes no link, mention or markup.
func code(text string) string {
	text = strings.TrimPrefix(phrase.ForLog("x"+phrase.Shorten(phrase.OneLine(text), 160)), "x")
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if len(fence) > 1 || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

func name(n *behavior.Node) string {
	if n.Label == "" {
		return "**" + n.Keyword + "**"
	}
	return "**" + n.Keyword + "** " + code(n.Label)
}

// whence says where a moved node came from.
func whence(before, after *behavior.Node, partner behavior.Matching, quote quoter) string {
	switch {
	case partner[before.Parent] == after.Parent && (before.Parent == nil) == (after.Parent == nil):
		return "from place " + before.ID[strings.LastIndexByte(before.ID, '.')+1:]
	case before.Parent == nil:
		return "from the top"
	case isBeneath(after, partner[before.Parent]):
		return "into " + quote(after.Parent.Keyword+": "+after.Parent.Label)
	}
	return "out of " + quote(before.Parent.Keyword+": "+before.Parent.Label)
}

func isBeneath(n, ancestor *behavior.Node) bool {
	for n = n.Parent; n != nil; n = n.Parent {
		if n == ancestor {
			return true
		}
	}
	return false
}

func target(d *repo.Document, n *behavior.Node) string {
	if d == nil {
		return ""
	}
	return cmp.Or(d.Leads[n].URL, d.Leads[n].Path)
}

func (f *File) linkChange(before, after *behavior.Node, quote quoter) string {
	if old, now := target(f.Before, before), target(f.After, after); old != now && old != "" && now != "" {
		return "Led to " + quote(old) + ", now " + quote(now)
	}
	return "A link or comment in it changed"
}

// notesChange quotes the words that differ, with a few on each side.
func notesChange(before, after *behavior.Node, quote quoter) string {
	old, now := strings.Fields(before.Notes), strings.Fields(after.Notes)
	const context = 2
	for len(old) > context && len(now) > context && slices.Equal(old[:context+1], now[:context+1]) {
		old, now = old[1:], now[1:]
	}
	for len(old) > context && len(now) > context && slices.Equal(old[len(old)-context-1:], now[len(now)-context-1:]) {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	switch {
	case len(old) == 0:
		return "Notes added: " + quote(strings.Join(now, " "))
	case len(now) == 0:
		return "Notes removed: " + quote(strings.Join(old, " "))
	}
	return "Notes: " + quote(strings.Join(old, " ")) + " → " + quote(strings.Join(now, " "))
}

// inWords returns a line of Markdown for each change. A branch that came or went whole is one line.
func (f *File) inWords() (lines []string) {
	for _, c := range f.Changes {
		n := cmp.Or(c.After, c.Before)
		switch c.What {
		case behavior.Added, behavior.Removed:
			if n.Parent != nil && f.Partner[n.Parent] == nil {
				continue
			}
			line := map[behavior.What]string{behavior.Added: "Added ", behavior.Removed: "Removed "}[c.What] + name(n)
			if below := f.unpairedBeneath(n); below > 0 {
				line += ", with " + phrase.Count(below, "node") + " under it"
			}
			lines = append(lines, line)
		case behavior.Moved:
			lines = append(lines, "Moved "+name(n)+" "+whence(c.Before, n, f.Partner, code))
		case behavior.Changed:
			lines = append(lines, f.changeInWords(c.Before, n))
		}
	}
	return lines
}

func (f *File) unpairedBeneath(n *behavior.Node) (count int) {
	for _, child := range n.Children {
		if f.Partner[child] == nil {
			count += 1 + f.unpairedBeneath(child)
		}
	}
	return count
}

func (f *File) changeInWords(before, after *behavior.Node) string {
	keyword, label, notes := behavior.Differences(before, after)
	line := "Changed " + name(before)
	if keyword || before.Label != after.Label {
		line += " to " + name(after)
	}
	if label && before.Label == after.Label {
		line += ". " + f.linkChange(before, after, code)
	}
	if notes {
		line += ". " + notesChange(before, after, code)
	}
	return line
}

var gateNames = map[*behavior.Kind]string{behavior.Approval: "approval gate", behavior.Guard: "guard"}

// loosenings returns a line of Markdown for each change that leaves the agent freer than it was.
func (r *Review) loosenings(f *File) (lines []string) {
	if f.Diff.Before != nil && !f.Diff.Before.IsOutline() && (f.Diff.After == nil || f.Diff.After.IsOutline()) {
		controls := 0
		for n := range f.Diff.Before.All() {
			if n.Kind == behavior.Check || gateNames[n.Kind] != "" {
				controls++
			}
		}
		if controls > 0 {
			lines = append(lines, fmt.Sprintf("The behavior tree is gone, and with it its checks and gates (%d)", controls))
		}
		return lines
	}
	for old := range f.Diff.Before.All() {
		lines = append(lines, f.lostControl(old)...)
	}
	known := map[string]bool{}
	for old := range f.Diff.Before.All() {
		known[target(f.Before, old)] = true
	}
	for _, other := range r.Files {
		if other.Status == "renamed" && known[other.Before.Path] {
			known[other.Path] = true
		}
	}
	for n := range f.Diff.After.All() {
		if to := target(f.After, n); n.Kind == behavior.Delegate && to != "" && !known[to] {
			lines = append(lines, name(n)+" has a new target, "+code(to))
		}
		if old := f.Partner[n]; n.Kind == behavior.Retry && old != nil && n.Attempts > max(1, old.Attempts) {
			lines = append(lines, fmt.Sprintf("%s has more attempts: %d, up from %d", code(n.Label), n.Attempts, max(1, old.Attempts)))
		} else if n.Kind == behavior.Retry && old == nil && n.Attempts > 1 && len(n.Children) > 0 && f.Partner[n.Children[0]] != nil {
			lines = append(lines, fmt.Sprintf("%s has more attempts: it is now retried, up to %d times", name(n.Children[0]), n.Attempts))
		}
	}
	return lines
}

// lostControl says what no longer holds back, or is no longer checked by, a node of the earlier tree.
func (f *File) lostControl(old *behavior.Node) (lines []string) {
	now := f.Partner[old]
	survives := func(n *behavior.Node) bool { return f.Partner[n] != nil }
	switch {
	case old.Kind == behavior.Check && (now == nil || now.Kind != behavior.Check):
		lines = append(lines, "Removed "+name(old))
	case now == nil && gateNames[old.Kind] != "" && !slices.ContainsFunc(slices.Collect(old.All()), survives):
		lines = append(lines, "Removed the "+gateNames[old.Kind]+" "+code(old.Label)+", with what was under it")
	case now == nil:
	case old.Kind == behavior.Guard && now.Kind == behavior.Guard && old.Label != now.Label:
		lines = append(lines, "A guard's condition changed from "+code(old.Label)+" to "+code(now.Label))
	case old.Kind == behavior.Retry && now.Kind == behavior.Repeat:
		lines = append(lines, code(old.Label)+" has more attempts: it now repeats without a count")
	case old.Kind == behavior.Sequence && now.Kind != behavior.Sequence && slices.ContainsFunc(old.Children, func(n *behavior.Node) bool { return n.Kind == behavior.Check }):
		lines = append(lines, "A failed Check no longer stops "+code(old.Label)+", which is now a **"+now.Keyword+"**")
	}
	for gate := old.Parent; gate != nil && now != nil && old.Kind != behavior.Check; gate = gate.Parent {
		// Name a branch that left whole, not each node in it.
		if f.left(old, gate) && !(old.Parent != gate && f.Partner[old.Parent] == now.Parent && f.left(old.Parent, gate)) {
			lines = append(lines, name(now)+" left its "+gateNames[gate.Kind]+" "+code(gate.Label)+withActions(now))
		}
	}
	return lines
}

// withActions names the first few things that a branch does.
func withActions(branch *behavior.Node) string {
	var names []string
	for n := range branch.All() {
		if n != branch && n.Kind.Family == behavior.Leaf && n.Kind != behavior.Check {
			names = append(names, name(n))
		}
	}
	const most = 3
	if len(names) > most {
		names = append(names[:most], fmt.Sprintf("and %d more", len(names)-most))
	}
	if len(names) == 0 {
		return ""
	}
	return ", and with it " + strings.Join(names, ", ")
}

// left reports whether a node that was beneath a gate survives, and is no longer held by it.
func (f *File) left(old, gate *behavior.Node) bool {
	now, gateNow := f.Partner[old], f.Partner[gate]
	return gateNames[gate.Kind] != "" && now != nil && (gateNow == nil || gateNow.Kind != gate.Kind || !isBeneath(now, gateNow))
}
