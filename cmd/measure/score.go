package main

import (
	"fmt"
	"slices"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

type share struct{ part, whole int }

func (s *share) count(holds bool) {
	s.whole++
	if holds {
		s.part++
	}
}

func (s share) String() string {
	return fmt.Sprintf("%d of %d (%.0f%%)", s.part, s.whole, 100*float64(s.part)/float64(max(1, s.whole)))
}

// A score has the share of what btdoc reports that is labelled, and the share of the sure labels that it reports.
type score struct{ right, found share }

type scores struct {
	byName map[string]*score
	lists  bool
}

var names = []string{"Procedures", "Controls", "Approvals and questions", "Choices", "Effects", "Gates"}

// A report is something that btdoc has read.
type report struct {
	line    int
	about   string
	matches func(label) bool
}

func (s scores) add(file labelled, d *model.Document) {
	tally := func(name string, reports []report, labels []label) { s.tally(name, reports, labels, file.Repo, d) }
	if file.Controls != nil {
		isOtherControl := func(l label) bool { return familyOf(l.Kind) != "person" }
		isOtherReport := func(r report) bool { return familyOf(r.about) != "person" }
		tally("Procedures", outlineOf(d, file.Procedure), startsOf(file.Procedure))
		tally("Controls", controlsOf(d), file.Controls)
		waits := slices.DeleteFunc(controlsOf(d), isOtherReport)
		tally("Approvals and questions", waits, slices.DeleteFunc(slices.Clone(file.Controls), isOtherControl))
	}
	if file.Effects != nil {
		tally("Choices", choicesOf(d), file.Choices)
		tally("Effects", effectsOf(d.Effects), file.Effects)
		// A gate is judged only where its effect is real.
		isUnjudged := func(e *model.Effect) bool {
			return e.Gate == nil || !slices.ContainsFunc(file.Effects, effectsOf([]*model.Effect{e})[0].matches)
		}
		isUngated := func(l label) bool { return l.Gate == 0 }
		gated := slices.DeleteFunc(slices.Clone(d.Effects), isUnjudged)
		tally("Gates", effectsOf(gated), slices.DeleteFunc(slices.Clone(file.Effects), isUngated))
	}
}

func (s scores) tally(name string, reports []report, labels []label, repository string, d *model.Document) {
	if s.byName[name] == nil {
		s.byName[name] = &score{}
	}
	list := func(verdict, kind string, line int) {
		const longest = 220
		if s.lists {
			text := phrase.Shorten(phrase.OneLine(d.Lines[line-1]), longest)
			fmt.Printf("%s %s %s\t%s/%s:%d\t%s\n", name, verdict, kind, repository, d.Path, line, text)
		}
	}
	for _, r := range reports {
		isRight := slices.ContainsFunc(labels, r.matches)
		s.byName[name].right.count(isRight)
		if !isRight {
			list("wrong", r.about, r.line)
		}
	}
	for _, l := range labels {
		if !l.Sure {
			continue
		}
		isFound := slices.ContainsFunc(reports, func(r report) bool { return r.matches(l) })
		s.byName[name].found.count(isFound)
		if !isFound {
			list("missed", l.Kind, append(l.Arms, l.Line)[0])
		}
	}
}

func isNear(a, b, slack int) bool { return max(a-b, b-a) <= slack }

func startsOf(procedure []int) (starts []label) {
	for i, line := range procedure {
		starts = append(starts, label{Line: line, Sure: i == 0})
	}
	return starts
}

func outlineOf(d *model.Document, procedure []int) []report {
	const slack = 2
	if !d.OwnTree.IsInferred() {
		return nil
	}
	first := d.OwnTree.Roots[0].Children[0].Line
	isRight := slices.ContainsFunc(procedure, func(line int) bool { return isNear(line, first, slack) })
	return []report{{first, "outline", func(label) bool { return isRight }}}
}

// controlsOf allows a line's slack on each side of a control's first four lines.
func controlsOf(d *model.Document) (reports []report) {
	for _, c := range d.Controls {
		if c.IsInFrontMatter {
			continue // labels leave it out
		}
		reports = append(reports, report{c.Line, c.Kind.Name, func(l label) bool {
			return familyOf(l.Kind) == familyOf(c.Kind.Name) && l.Line >= c.Line-1 && l.Line <= min(c.EndLine, c.Line+3)+1
		}})
	}
	return reports
}

func familyOf(kind string) string {
	switch kind {
	case "approval", "ask":
		return "person"
	case "retry", "repeat":
		return "loop"
	}
	return kind
}

// choicesOf takes a choice for a labelled one if two of their arms agree.
func choicesOf(d *model.Document) (reports []report) {
	for _, choice := range d.Choices {
		isOther := func(line int) bool {
			return !slices.ContainsFunc(choice.Arms, func(arm *model.Arm) bool { return isNear(arm.First, line, 1) })
		}
		reports = append(reports, report{choice.Arms[0].First, "choice", func(l label) bool {
			return len(slices.DeleteFunc(slices.Clone(l.Arms), isOther)) >= 2
		}})
	}
	return reports
}

func effectsOf(effects []*model.Effect) (reports []report) {
	const slack = 3
	for _, e := range effects {
		matches := func(l label) bool { return l.Kind == e.Kind.Name && isNear(l.Line, e.Line, slack) }
		reports = append(reports, report{e.Line, e.Kind.Name, matches})
	}
	return reports
}
