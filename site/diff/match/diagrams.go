package match

import (
	"slices"
	"strings"

	"btdoc/site/model"
)

// compareDiagrams compares the two trees or outlines. It comes after the text, whose edits are a step's changes too.
func (f *File) compareDiagrams() {
	before, after := f.Sides()
	old, now := before.Tree, after.Tree
	hasSameWords := f.Before != nil && f.After != nil && len(f.Text.Edits) == 0
	if hasSameWords && !old.IsWritten() && !now.IsWritten() {
		old = now // A change of emphasis alone may give other labels.
	}
	if old.IsInferred() && now.IsWritten() {
		old = nil // an outline is only btdoc's reading, so its nodes are not the tree's
	}
	f.TreeDiff = &TreeDiff{Before: old, After: now, editsIn: map[*model.Node]int{}}
	var oldLines, newLines []int
	for _, e := range f.Text.Edits {
		if e.After != nil {
			newLines = append(newLines, e.After.Line)
		} else {
			oldLines = append(oldLines, e.Before.Line)
		}
	}
	f.countEdits(before, oldLines)
	f.countEdits(after, newLines)
	f.pairNodes()
	f.leftOut = map[*model.Node]bool{}
	f.findLeftOut(old, f.Text.Before)
	f.findLeftOut(now, f.Text.After)
	f.Merged = f.mergeRoots()
}

// findLeftOut finds the plain nodes of one outline that the other only counts. An edit to one is its parent's.
func (f *File) findLeftOut(tree *model.Tree, statements []*Statement) {
	isOnBothSides := map[int]bool{}
	for _, s := range statements {
		isOnBothSides[s.Line] = isOnBothSides[s.Line] || !IsAlone(s)
	}
	for n := range tree.All() {
		if f.Partner[n] != nil || n.Control != nil || n.Effect != nil || !isOnBothSides[n.Line] {
			continue
		}
		above := n.Parent
		for f.leftOut[above] {
			above = above.Parent
		}
		if other := f.Partner[above]; other != nil && other.LeftOut > 0 {
			f.leftOut[n] = true
			f.editsIn[above] += f.editsIn[n]
		}
	}
}

// countEdits gives each edited line to the step that holds it, or to the written nodes that link to its section.
func (f *File) countEdits(d *model.Document, lines []int) {
	slices.Sort(lines)
	if d.Tree.IsInferred() {
		for _, line := range lines {
			f.editsIn[d.Tree.Roots[0].StepAt(line)]++
		}
		delete(f.editsIn, d.Tree.Roots[0])
		return
	}
	sections := sectionsByAnchor(d)
	for n := range d.Tree.All() {
		for _, m := range slices.Concat(n.LabelMentions, n.NotesMentions) {
			if section, ok := sections[d.Targets[m].Anchor]; ok && strings.HasPrefix(m.Text, "#") {
				from, _ := slices.BinarySearch(lines, section.First)
				to, _ := slices.BinarySearch(lines, section.Last+1)
				f.editsIn[n] += to - from
			}
		}
	}
}

// sectionsByAnchor returns the lines of each heading's section, with those of its subsections.
func sectionsByAnchor(d *model.Document) map[string]model.LineRange {
	ranges := map[string]model.LineRange{}
	var open []model.Heading
	for _, s := range d.Sections {
		open = slices.DeleteFunc(open, func(h model.Heading) bool { return h.Level >= s.Level || h.Level == 0 })
		open = append(open, s.Heading)
		for _, h := range open {
			ranges[h.Anchor] = model.LineRange{First: h.Line, Last: s.EndLine}
		}
	}
	delete(ranges, "")
	return ranges
}
