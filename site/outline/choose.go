package outline

import "strings"

// How sure it is that a run is a procedure. A wrong outline is worse than none,
// so a run must earn one of these.
const (
	none       = iota
	byOrders   // steps that read as orders and make up much of the file
	byLeadIn   // a list that a line such as "When invoked:" introduces
	byHeading  // a list under a heading such as "Workflow"
	byHeadings // numbered headings under such a heading
	byStepWord // "Step 1", "Step 2"
)

// share returns the part of the run's steps that pass test.
func (r *run) share(test func(label string) bool) float64 {
	passed := 0
	for _, s := range r.steps {
		if test(s.label) {
			passed++
		}
	}
	return float64(passed) / float64(len(r.steps))
}

// listsPlaces reports whether the steps are only paths or addresses.
func (r *run) listsPlaces() bool {
	return r.share(func(label string) bool {
		first, _, _ := strings.Cut(label, " ")
		return strings.Contains(first, ".") && !strings.HasSuffix(first, ".") || strings.Count(first, "/") > 1 || strings.HasSuffix(first, "/")
	}) > 0.6
}

// within reports whether a heading above the run, bar the file's title, has one of the words.
func (r *run) within(words vocabulary) bool {
	for s := r.under; s != nil; s = s.parent {
		if words.in(s.words()) && !s.isTitle() {
			return true
		}
	}
	return false
}

// certainty rates a run as the main procedure of a file of so many lines.
func (r *run) certainty(lines int) int {
	if r.steps[0].number > 1 || len(r.steps) < 2 || r.within(exampleWords) {
		return none
	}
	if r.word != "" && r.level < tagLevel {
		return byStepWord
	}
	var heading string
	isTitle := r.under == nil || r.under.isTitle()
	if r.under != nil {
		heading = r.under.words()
	}
	covers := float64(r.last().endLine-r.steps[0].line+1) / float64(lines)
	isMinor := lines > longFile && covers < 0.15
	orders := r.share(isOrder)
	switch {
	case len(r.steps) < 3 && r.word == "" || r.listsPlaces() || otherWords.in(heading) && !isTitle || r.isAside(isMinor):
		return none
	case r.level == listLevel && (otherWords.in(r.leadIn) && !plainWords.in(r.leadIn) || choiceWords.in(r.leadIn) && orders < 0.6):
		return none
	case isMinor && orders < 0.4 && strings.Count(heading, " ") > 2 && r.word == "":
		return none // describes how some one thing works
	case r.word != "":
		return byHeadings
	}
	announced := procedureWords.in(heading) && (!isTitle || orders > 0.3) || heading == " method "
	if !(announced && plainWords.in(heading)) && !plainWords.in(r.leadIn) && (r.share(isAdvice) >= 0.25 || strings.Contains(heading, "approach") && orders < 0.6) {
		return none
	}
	switch {
	case announced && r.level < listLevel:
		return byHeadings
	case announced:
		return byHeading
	case topicWords.in(heading) && !isTitle && orders < 0.6 || isMinor && !isTitle && r.steps[0].line > lines/2:
		return none
	case leadInWords.in(r.leadIn) || weakWords.in(heading) && !isTitle && orders >= 0.6:
		return byLeadIn
	case orders >= 0.6 && (promiseWords.in(r.leadIn) || covers >= 0.25 && (isTitle || !topicWords.in(heading))):
		return byOrders
	}
	return none
}

// longFile is the number of lines past which a short procedure may be a side topic.
const longFile = 120

func (s *section) isTitle() bool { return s.parent == nil && s.level == 1 }

// isAside reports whether the run stands among the file's advice, or is a
// minor part of one topic among others.
func (r *run) isAside(isMinor bool) bool {
	if r.under == nil {
		return false
	}
	for s := r.under.parent; s != nil && !s.isTitle(); s = s.parent {
		if otherWords.in(s.words()) || (isMinor && s.tag == "" || topicWords.in(s.words())) && !procedureWords.in(s.words()) {
			return true
		}
	}
	return false
}

// mainRun returns the file's main procedure, or nil.
func mainRun(runs []*run, lines int) (best *run) {
	bestCertainty := none
	for _, r := range runs {
		certainty := r.certainty(lines)
		insideBest := best != nil && best.level < r.level && r.steps[0].line <= best.last().endLine
		longer := certainty == bestCertainty && certainty >= byHeadings && len(r.steps) > len(best.steps)
		if insideBest && (bestCertainty >= byHeadings || certainty < byStepWord) {
			continue
		}
		if certainty > bestCertainty || longer {
			best, bestCertainty = r, certainty
		}
	}
	return best
}

// innerRun returns the procedure among the runs inside a step, or nil.
func innerRun(runs []*run, step *section) (best *run) {
	for _, r := range runs {
		ownHeading := r.under != nil && r.under != step
		switch {
		case len(r.steps) < 2 || r.within(exampleWords) || r.listsPlaces():
		case r.word == "" && (ownHeading && (otherWords.in(r.under.words()) || topicWords.in(r.under.words())) || choiceWords.in(r.leadIn) || otherWords.in(r.leadIn) && r.share(isOrder) < 1):
		case r.word == "" && !isLettered(r.steps[0].keyword) && r.share(isOrder) < 0.5 && !leadInWords.in(r.leadIn) && !(ownHeading && procedureWords.in(r.under.words())):
		case best == nil || r.level < best.level:
			best = r
		}
	}
	return best
}

// isLettered reports whether a step is numbered as part of another, as in 1a or 1.1.
func isLettered(keyword string) bool {
	return strings.Trim(strings.TrimPrefix(keyword, "Step "), "0123456789") != ""
}
