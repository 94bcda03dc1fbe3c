package outline

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"btdoc/site/phrase"
)

// withHeadingsBetween returns a run's steps, and among them the headings that stand between two without a number in turn.
func (p *page) withHeadingsBetween(r *run) (steps []step) {
	if !r.isHeadings() || r.isUnnumbered || r.areModes || r.areChoices() {
		return r.steps
	}
	for i, s := range r.steps {
		if i > 0 {
			steps = append(steps, p.stepsBetween(r.steps[i-1], s)...)
		}
		steps = append(steps, s)
	}
	return steps
}

func (p *page) stepsBetween(before, after step) (steps []step) {
	// More headings than this are a template or a reference, of which only a gate is a step.
	const mostInARow = 3
	if before.node == nil {
		return nil
	}
	limit, headings := after.from-1, 0
	for i := before.to; i < limit; i++ {
		if p.blocks[i].Kind() != ast.KindHeading || p.blocks[i].under.isInExample() {
			continue
		}
		s := p.headingStep(i, len(p.blocks))
		if holdsNextStep := s.to > limit; holdsNextStep {
			s.to = p.sectionEnd(i, tagLevel, limit)
			s.endLine = p.lineBefore(s.to)
			if !gateWords.in(spaced(s.label)) {
				continue
			}
		}
		headings, i = headings+1, s.to-1
		if !isAside(s.label) {
			s.isBetween = true
			s.keyword, s.label = keywordBetween(s.label)
			steps = append(steps, s)
		}
	}
	followsDistantStepZero := before.isBetween
	if headings > mostInARow || followsDistantStepZero {
		return slices.DeleteFunc(steps, func(s step) bool { return !gateWords.in(spaced(s.keyword)) })
	}
	return steps
}

// isAside reports whether a heading plainly stands over an example, a note, a template or one way of doing a step.
func isAside(heading string) bool {
	text := spaced(heading)
	if exampleWords.in(text) || templateWords.in(text) {
		return true
	}
	if word, _, _ := readNumber(heading); word != "" || gateWords.in(text) || isOrderAsHeading(heading) {
		return false
	}
	isOtherNumbering := numberedItem().MatchString(text)
	namesTopic := otherWords.in(text) || topicWords.in(text) || asideWords.in(text)
	return isOtherNumbering || namesTopic || namesMode(heading)
}

// numberedItem matches the words of a heading such as "Source 2: Logs", which belongs to a count of its own.
var numberedItem = phrase.Pattern(`^ (?:\pL+ )?\d+ `)

var shortPrefix = phrase.Pattern(`^[^\pL]*(\pL[\pL\d .]{0,23}?)(?:[:：]| [—–-]+ )\s*(.+)`)

// keywordBetween cuts a heading such as "GATE 2: Sign it" into a keyword and a label.
func keywordBetween(heading string) (keyword, label string) {
	if word, numbered, _ := readNumber(heading); word != "" && numbered.label != "" {
		return numbered.keyword, tidy(numbered.label)
	}
	if m := shortPrefix().FindStringSubmatch(heading); m != nil && gateWords.in(spaced(m[1])) && !strings.Contains(heading, phrase.Strike) {
		return m[1], tidy(m[2])
	}
	if gateWords.in(spaced(heading)) {
		return gateKeyword, tidy(heading)
	}
	return betweenKeyword, tidy(heading)
}
