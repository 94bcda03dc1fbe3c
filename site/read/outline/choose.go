package outline

// A certainty says how sure it is that a run is a procedure. A wrong outline is
// worse than none, so a run must earn one.
type certainty int

const (
	none       certainty = iota
	byLength             // a long list of orders, where there is nothing better
	byOrders             // steps that read as orders and make up much of the file
	byLeadIn             // a list that a line such as "When invoked:" introduces
	byHeading            // a list under a heading such as "Workflow"
	byHeadings           // numbered headings under such a heading
	byStepWord           // "Step 1", "Step 2"
)

// A rule gives its verdict on each run that it applies to. testdata/outlines/rules.txtar has a case for each.
type rule struct {
	name    string
	verdict certainty
	applies func(*run) bool
}

// mainRules rate a run as the file's main procedure. The first that applies decides, and without one the run is none.
var mainRules = []rule{
	{"starts late", none, func(r *run) bool {
		followsUnmarkedStep := r.steps[0].number == 2 && r.hasStepWord() && r.isHeadings()
		return r.steps[0].number > 1 && !followsUnmarkedStep
	}},
	{"one step", none, func(r *run) bool { return len(r.steps) < 2 }},
	{"an example", none, (*run).isExample},
	{"a preamble", none, (*run).isPreamble},
	{"one way of several", none, func(r *run) bool { return r.isList() && namesOneWay().MatchString(r.heading()) }},
	{"an announced table", byOrders, func(r *run) bool {
		isAnnounced := r.sectionSays(plainWords) || r.isAnnounced() && r.isMostlyOrders() || leadInWords.in(r.leadIn)
		return r.isTable && isAnnounced && r.areRowsSteps() && !r.isAmongTopics()
	}},
	{"a table of orders", byLength, func(r *run) bool {
		isTableOfSteps := r.isTable && r.hasStepWord() && r.isMostlyOrders()
		return isTableOfSteps && !r.isMinor() && !r.isAmongTopics()
	}},
	{"other tables", none, func(r *run) bool { return r.isTable }},
	{"step headings", byStepWord, func(r *run) bool { return r.hasStepWord() && r.isHeadings() }},
	{"a command of two steps", byLength, func(r *run) bool {
		isWholeCommand := r.isInCommand && r.fileLines <= shortCommand
		isNumberedPair := r.isList() && !r.isInformal && len(r.steps) == 2
		return isWholeCommand && isNumberedPair && isOrder(r.steps[0].label) && !r.isAmongTopics()
	}},
	{"two bare numbers", none, func(r *run) bool { return len(r.steps) < 3 && !r.hasStepWord() }},
	{"places", none, (*run).listsPlaces},
	{"announced bullets or lines", byLength, func(r *run) bool {
		isAnnounced := !r.isUnderTitle() && !r.sectionSays(otherWords) && !r.isAboutTopic() && !r.isInSideTopic()
		return r.isInformal && isAnnounced && r.share(isOrder) >= halfOrders && r.share(isAdvice) == 0
	}},
	{"other bullets or lines", none, func(r *run) bool { return r.isInformal }},
	{"an index of other files", none, (*run).pointsElsewhere},
	{"announced headings without numbers", byHeading, func(r *run) bool {
		return r.isUnnumbered && (r.sectionSays(plainWords) && r.isMostlyOrders() || r.areAnnouncedStages())
	}},
	{"orders as headings", byOrders, func(r *run) bool {
		isMainPart := r.isUnderTitle() && r.covers() >= mostOfFile
		return r.isUnnumbered && isMainPart && r.areStepHeadings()
	}},
	{"other headings without numbers", none, func(r *run) bool { return r.isUnnumbered }},
	{"numbered principles", none, (*run).arePrinciples},
	{"numbered orders as headings", byLeadIn, func(r *run) bool {
		isTopic := r.isAboutTopic() || r.sectionSays(adviceWords) || r.isInSideTopic() || r.isMinor()
		return r.isHeadings() && r.share(isOrderAsHeading) >= mostSteps && !isTopic && !r.isAnnounced()
	}},
	{"under another kind of heading", none, func(r *run) bool { return r.sectionSays(otherWords) }},
	{"within a side topic", none, (*run).isInSideTopic},
	{"for when things go wrong", none, func(r *run) bool { return r.sectionSays(mishapWords) && r.covers() < mostOfFile }},
	{"introduced as something else", none, func(r *run) bool {
		return r.isList() && otherWords.in(r.leadIn) && !plainWords.in(r.leadIn)
	}},
	{"introduced as choices", none, func(r *run) bool {
		return r.isList() && choiceWords.in(r.leadIn) && !r.isMostlyOrders()
	}},
	{"step paragraphs", byHeadings, (*run).hasStepWord},
	{"describes how one thing works", none, func(r *run) bool {
		return r.isMinor() && r.share(isOrder) < fewOrders && len(r.headingWords()) > 1
	}},
	{"advice", none, func(r *run) bool { return r.share(isAdvice) >= muchAdvice && !r.isPlainlyAnnounced() }},
	{"an approach without orders", none, func(r *run) bool {
		return approachWords.in(r.heading()) && !r.isMostlyOrders() && !r.isPlainlyAnnounced()
	}},
	{"announced headings", byHeadings, func(r *run) bool { return r.isAnnounced() && !r.isList() }},
	{"announced list", byHeading, (*run).isAnnounced},
	{"orders in a part of the procedure", byLeadIn, func(r *run) bool { return r.isAnnouncedFurtherUp() && r.isMostlyOrders() }},
	{"facts about a topic", none, func(r *run) bool { return r.isAboutTopic() && !r.isMostlyOrders() }},
	{"minor and late", none, func(r *run) bool {
		return r.isMinor() && !r.isUnderTitle() && r.steps[0].line > r.fileLines/2
	}},
	{"after a lead-in", byLeadIn, func(r *run) bool { return leadInWords.in(r.leadIn) }},
	{"orders under a weak heading", byLeadIn, func(r *run) bool { return r.sectionSays(weakWords) && r.isMostlyOrders() }},
	{"promised orders", byOrders, func(r *run) bool { return promiseWords.in(r.leadIn) && r.isMostlyOrders() }},
	{"numbered parts that give orders", byOrders, func(r *run) bool {
		fillsFile := r.isHeadings() && r.isUnderTitle() && r.covers() >= mostOfFile
		return fillsFile && (r.word != "" || r.isInCommand || r.haveOrdersBeneath())
	}},
	{"numbered stages that fill the file", byLeadIn, func(r *run) bool {
		areStages := r.isInCommand && r.share(isStepHeading) >= someOrders || r.sectionSays(loopWords)
		return r.isHeadings() && r.covers() >= nearlyAllOfFile && areStages && !r.isAboutTopic()
	}},
	{"orders that fill the file", byOrders, func(r *run) bool {
		fillsFile := r.isMostlyOrders() && r.covers() >= muchOfFile || r.share(isOrder) >= halfOrders && r.covers() >= mostOfFile
		return fillsFile && !r.isAboutTopic()
	}},
	{"a long list of orders", byLength, func(r *run) bool {
		areOrders := r.isMostlyOrders() && r.share(isCase) < someOrders && !r.isAboutTopic()
		isLong := len(r.steps) >= longList || len(r.steps) == longList-1 && r.share(isOrder) == 1 && r.steps[0].line < r.fileLines/2
		return r.isList() && isLong && areOrders && r.fileLines <= middlingFile
	}},
}

// innerRules rate a run as the procedure within a step. Any verdict but none accepts it.
var innerRules = []rule{
	{"one inner step", none, func(r *run) bool { return len(r.steps) < 2 }},
	{"an inner example", none, (*run).isExample},
	{"inner places", none, (*run).listsPlaces},
	{"an inner table without orders", none, func(r *run) bool { return r.isTable && (!r.hasStepWord() || !r.isMostlyOrders()) }},
	{"inner step words", byStepWord, (*run).hasStepWord},
	{"under an inner topic", none, func(r *run) bool {
		return r.hasOwnHeading() && (otherWords.in(r.heading()) || topicWords.in(r.heading()))
	}},
	{"inner choices", none, func(r *run) bool { return choiceWords.in(r.leadIn) }},
	{"something else within a step", none, func(r *run) bool { return otherWords.in(r.leadIn) && r.share(isOrder) < 1 }},
	{"numbered as parts", byHeadings, (*run).isNumberedAsParts},
	{"inner orders", byOrders, func(r *run) bool { return r.share(isOrder) >= halfOrders }},
	{"after an inner lead-in", byLeadIn, func(r *run) bool { return leadInWords.in(r.leadIn) }},
	{"announced within a step", byHeading, func(r *run) bool { return r.hasOwnHeading() && procedureWords.in(r.heading()) }},
}

func (r *run) rate(rules []rule) certainty {
	for _, rule := range rules {
		if rule.applies(r) {
			return rule.verdict
		}
	}
	return none
}

// mainRun returns the file's main procedure, or nil. The surest run wins, and among headings the longest.
func mainRun(runs []*run) (best *run) {
	bestRating := none
	for _, r := range runs {
		rating := r.rate(mainRules)
		r.rating = rating
		if best != nil && r.isInside(best) {
			// Only "Step 1" headings outrank a mere list that holds them, and only a long run its headings without numbers.
			outranks := rating == byStepWord || best.isUnnumbered && rating > bestRating && r.covers() >= mostOfFile
			if bestRating >= byHeadings || !outranks {
				continue
			}
		}
		isLonger := rating == bestRating && (rating >= byHeadings || rating == byLength) && len(r.steps) > len(best.steps)
		if rating > bestRating || isLonger {
			best, bestRating = r, rating
		}
	}
	return best
}

// innerRun returns the outermost procedure among the runs inside a step, or nil.
func innerRun(runs []*run, step *section) (best *run) {
	for _, r := range runs {
		r.step = step
		if r.rate(innerRules) != none && (best == nil || r.level < best.level) {
			best = r
		}
	}
	return best
}
