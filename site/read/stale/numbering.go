package stale

import (
	"slices"
	"strconv"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// This file gathers the numbers that a file gives to anything.
// It errs towards too many, since each can only prevent a finding, and a false finding is worse than a missed one.

var (
	// A line or a cell that opens with a step's name, or with a range of them.
	namedStep = phrase.Pattern(`(?i)(?:^[^\pL]*(?:[a-z][\].)] \W*)?|[|\["]\W*)(` + nouns + `)` +
		`s?[ _-]?#?(` + number + `)(?: ?[-–&+/] ?(\d+)\b)?`)
	// A heading, an item or a row that opens with a number, or with a letter as its number.
	bareNumber = phrase.Pattern(`(?i)^([^\pL\d]*)(` + number + `|[a-z][.):])`)
	// A letter that names one of several ways, as in "Option B".
	letteredWay = phrase.Pattern(`^\W*\pL+ ([A-Z])\b`)
)

// fewestSteps is how many make a numbering.
const fewestSteps = 2

// A numbering has the lines on which each number is given. A number without a noun has "" for one.
type numbering struct {
	lines map[model.StepName][]int
	// headed has the numbers that stand in a heading or in bold.
	headed  map[model.StepName]bool
	content *model.Content
	// counts has how many numbers each noun is given.
	counts map[string]int
	// sectionEnds keeps the answers of endOfSection.
	sectionEnds map[int]int
}

func numberingOf(c *model.Content) *numbering {
	n := &numbering{lines: map[model.StepName][]int{}, headed: map[model.StepName]bool{}, counts: map[string]int{}, content: c}
	n.sectionEnds = map[int]int{}
	items := map[int]int{} // how many items "1." have come in a row, by their indentation
	for i := c.Front.Lines; i < len(c.Lines); i++ {
		line, isHeading := withPlainSpaces(c.Lines[i]), c.HeadingAbove(i+1).Line == i+1
		if isHeading {
			clear(items)
		}
		n.addNamed(line, i+1, isHeading)
		opening := line[:min(len(line), 40)]
		if m := letteredWay().FindStringSubmatch(opening); m != nil {
			n.add(nameOf("", m[1]), i+1, false)
		}
		m := bareNumber().FindStringSubmatch(opening)
		if m == nil {
			continue
		}
		isLabel := isHeading || strings.HasPrefix(m[1], "**")
		n.add(nameOf("", strings.TrimRight(m[2], ".):")), i+1, isLabel)
		if indent := len(m[1]); m[2] == "1" { // Markdown counts on, where every item is "1."
			items[indent]++
			n.add(nameOf("", strconv.Itoa(items[indent])), i+1, false)
		} else {
			delete(items, indent)
		}
	}
	return n
}

// addNamed notes the steps that a line opens with, and all that a heading names.
func (n *numbering) addNamed(text string, line int, isHeading bool) {
	text = strings.TrimSpace(text)
	isWrappedSentence := text != "" && text[0] >= 'a' && text[0] <= 'z'
	mayName := mayRefer(text) || strings.ContainsAny(text, "#<") // as in "Step #2" and <step_2>
	if isWrappedSentence || !mayName {
		return
	}
	matches := namedStep().FindAllStringSubmatch(text, -1)
	if isHeading {
		matches = append(matches, reference().FindAllStringSubmatch(text, -1)...)
	}
	for _, m := range matches {
		n.addRange(m, line, isHeading)
	}
}

// addRange takes a match with a noun, a number and perhaps the last number of a range.
func (n *numbering) addRange(m []string, line int, isHeading bool) {
	const longestRange = 20
	n.add(nameOf(m[1], m[2]), line, isHeading)
	first, err := strconv.Atoi(m[2])
	last, _ := strconv.Atoi(m[len(m)-1])
	for next := first + 1; err == nil && next <= min(last, first+longestRange); next++ {
		n.add(nameOf(m[1], strconv.Itoa(next)), line, isHeading)
	}
}

// add notes a number, and that of the whole which it is a part of.
func (n *numbering) add(name model.StepName, line int, isHeading bool) {
	for ; name.Number != ""; name.Number, _ = cutPart(name.Number) {
		if n.lines[name] == nil {
			n.counts[name.Noun]++
		}
		n.lines[name] = append(n.lines[name], line)
		n.headed[name] = n.headed[name] || isHeading
	}
}

// cutPart cuts "2b" or "2.1" into the number of the whole and that of its part. Both are "" for a plain number.
func cutPart(number string) (whole, part string) {
	at := strings.LastIndexFunc(number, func(r rune) bool { return r < '0' || r > '9' })
	switch {
	case at <= 0:
		return "", ""
	case at == len(number)-1:
		return strings.TrimSuffix(number[:at], "."), number[at:]
	}
	return strings.TrimSuffix(number[:at+1], "."), number[at+1:]
}

// lacks reports whether the file numbers its steps as a mention does, and has none of that number.
func (n *numbering) lacks(m mention, section model.Section) bool {
	bare := model.StepName{Number: m.Number}
	if n.lines[m.StepName] != nil || n.headed[bare] || n.hasPart(m) {
		return false
	}
	if n.counts[m.Noun] >= fewestSteps {
		// An item of a list may go by "step" too: in its own section, or if it has a number such as 2b.
		whole, _ := cutPart(m.Number)
		isItem := n.isWithin(bare, section.Line, section.EndLine) || whole != "" && n.lines[bare] != nil
		return !isItem && n.startsAtOne(m.Noun)
	}
	// Where steps have only numbers, any list may be meant.
	return n.content.Procedure != nil && n.counts[""] >= fewestSteps && n.lines[bare] == nil
}

// has reports whether anything in the file has a mention's number.
func (n *numbering) has(m mention) bool {
	return n.lines[m.StepName] != nil || n.lines[model.StepName{Number: m.Number}] != nil
}

// startsAtOne is false for a file that goes on where another has ended.
func (n *numbering) startsAtOne(noun string) bool {
	return n.lines[model.StepName{Noun: noun, Number: "1"}] != nil || n.lines[model.StepName{Noun: noun, Number: "0"}] != nil
}

// hasPart reports whether a mention such as "step 2b" may mean an item within step 2.
func (n *numbering) hasPart(m mention) bool {
	whole, part := cutPart(m.Number)
	if whole == "" {
		return false
	}
	starts := n.lines[model.StepName{Noun: m.Noun, Number: whole}]
	if starts == nil {
		starts = n.lines[model.StepName{Number: whole}]
	}
	const mostTried = 20
	for _, start := range starts[:min(len(starts), mostTried)] {
		if n.sectionEnds[start] == 0 {
			n.sectionEnds[start] = n.endOfSection(start)
		}
		if n.isWithin(model.StepName{Number: part}, start, n.sectionEnds[start]) {
			return true
		}
	}
	return false
}

// endOfSection returns the last line under the heading above a line, with that heading's subsections.
func (n *numbering) endOfSection(line int) int {
	level, sections := n.content.HeadingAbove(line).Level, n.content.Sections
	next, _ := slices.BinarySearchFunc(sections, line+1, func(s model.Section, line int) int { return s.Line - line })
	for _, s := range sections[next:] {
		if s.Level <= level {
			return s.Line - 1
		}
	}
	return len(n.content.Lines)
}

func (n *numbering) isWithin(name model.StepName, first, last int) bool {
	lines := n.lines[name]
	i, _ := slices.BinarySearch(lines, first)
	return i < len(lines) && lines[i] <= last
}
