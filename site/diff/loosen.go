package diff

import (
	"fmt"
	"slices"
	"strings"

	"btdoc/site/model"
)

// loosenings returns a line of Markdown for each change that leaves the agent freer than it was.
func (r *Review) loosenings(f *File) (lines []string) {
	if f.TreeDiff.Before != nil && !f.TreeDiff.Before.IsInferred() && (f.TreeDiff.After == nil || f.TreeDiff.After.IsInferred()) {
		controls := 0
		for n := range f.TreeDiff.Before.All() {
			if n.Kind == model.Check || n.Kind.Gate != "" {
				controls++
			}
		}
		if controls > 0 {
			lines = append(lines, fmt.Sprintf("The behavior tree is gone, and with it its checks and gates (%d)", controls))
		}
		return lines
	}
	for old := range f.TreeDiff.Before.All() {
		lines = append(lines, f.lostControl(old)...)
	}
	lines = append(lines, f.ungatedCopies()...)
	known := map[string]bool{}
	for old := range f.TreeDiff.Before.All() {
		known[target(f.Before, old)] = true
	}
	for _, other := range r.Files {
		if other.Status == "renamed" && known[other.Before.Path] {
			known[other.Path] = true
		}
	}
	for n := range f.TreeDiff.After.All() {
		if to := target(f.After, n); n.Kind == model.Delegate && to != "" && !known[to] {
			lines = append(lines, name(n)+" has a new target, "+code(to))
		}
		if old := f.Partner[n]; n.Kind == model.Retry && old != nil && n.Attempts > max(1, old.Attempts) {
			lines = append(lines, fmt.Sprintf("%s has more attempts: %d, up from %d", code(n.Label), n.Attempts, max(1, old.Attempts)))
		} else if n.Kind == model.Retry && old == nil && n.Attempts > 1 && len(n.Children) > 0 && f.Partner[n.Children[0]] != nil {
			lines = append(lines, fmt.Sprintf("%s has more attempts: it is now retried, up to %d times", name(n.Children[0]), n.Attempts))
		}
	}
	return lines
}

// lostControl says what no longer holds back, or is no longer checked by, a node of the earlier tree.
func (f *File) lostControl(old *model.Node) (lines []string) {
	now := f.Partner[old]
	survives := func(n *model.Node) bool { return f.Partner[n] != nil }
	switch {
	case old.Kind == model.Check && (now == nil || now.Kind != model.Check):
		lines = append(lines, "Removed "+name(old))
	case now == nil && old.Kind.Gate != "" && !slices.ContainsFunc(slices.Collect(old.All()), survives):
		lines = append(lines, "Removed the "+old.Kind.Gate+" "+code(old.Label)+", with what was under it")
	case now == nil:
	case old.Kind.Gate != "" && now.Kind == old.Kind && old.Label != now.Label:
		lines = append(lines, "The "+old.Kind.Gate+" "+code(old.Label)+" now reads "+code(now.Label))
	case old.Kind == model.Retry && now.Kind == model.Repeat:
		lines = append(lines, code(old.Label)+" has more attempts: it now repeats without a count")
	case old.Kind == model.Sequence && now.Kind != model.Sequence && slices.ContainsFunc(old.Children, isCheck):
		lines = append(lines, "A failed Check no longer stops "+code(old.Label)+", which is now a **"+now.Keyword+"**")
	}
	if now != nil && old.Kind == model.Sequence && now.Kind == model.Sequence {
		lines = append(lines, f.overtakenChecks(old)...)
	}
	for gate := old.Parent; gate != nil && now != nil && old.Kind != model.Check; gate = gate.Parent {
		// Name a branch that left whole, not each node in it.
		if f.left(old, gate) && !(old.Parent != gate && f.keptParent(old) && f.left(old.Parent, gate)) {
			lines = append(lines, name(now)+" left its "+gate.Kind.Gate+" "+code(gate.Label)+withActions(now))
		}
	}
	return lines
}

func isCheck(n *model.Node) bool { return n.Kind == model.Check }

// overtakenChecks names the Checks of a sequence that now come after a step that they came before.
func (f *File) overtakenChecks(old *model.Node) (lines []string) {
	var earliest *model.Node // in the new order, of the steps that used to come later
	for _, child := range slices.Backward(old.Children) {
		switch now := f.Partner[child]; {
		case now == nil || now.Kind != child.Kind:
		case child.Kind != model.Check && (earliest == nil || now.Line < earliest.Line):
			earliest = now
		case child.Kind == model.Check && earliest != nil && earliest.Line < now.Line:
			lines = append(lines, name(now)+" now comes after "+name(earliest))
		}
	}
	return lines
}

// acts reports whether a node does something itself, which a Check or a parent does not.
func acts(n *model.Node) bool { return n.Kind.Family == model.Leaf && n.Kind != model.Check }

// mostGated bounds the search for new steps that resemble gated ones.
const mostGated = 200

// ungatedCopies names the new steps that do without a gate much what the earlier tree did behind one.
func (f *File) ungatedCopies() (lines []string) {
	var gated []*model.Node
	var words [][]string
	for old := range f.TreeDiff.Before.All() {
		if acts(old) && old.Above(model.Approval) != nil && len(gated) < mostGated {
			gated, words = append(gated, old), append(words, wordsOf(old))
		}
	}
	for n := range f.TreeDiff.After.All() {
		if gated == nil || !acts(n) || f.Partner[n] != nil || n.Above(model.Approval) != nil {
			continue
		}
		own := wordsOf(n)
		if i := slices.IndexFunc(words, func(other []string) bool { return Overlap(own, other) > 0.5 }); i >= 0 {
			lines = append(lines, "The new "+name(n)+" has no approval gate, as "+code(gated[i].Label)+" had")
		}
	}
	return lines
}

// withActions names the first few things that a branch does.
func withActions(branch *model.Node) string {
	var names []string
	for n := range branch.All() {
		if n != branch && acts(n) {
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
func (f *File) left(old, gate *model.Node) bool {
	now, gateNow := f.Partner[old], f.Partner[gate]
	return gate.Kind.Gate != "" && now != nil && (gateNow == nil || gateNow.Kind != gate.Kind || !isBeneath(now, gateNow))
}
