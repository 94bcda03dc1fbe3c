// Package controls reads what a file's prose tells an agent to do: its controls, its choices, its effects
// and its prohibitions. It only ever quotes, and would rather miss something than invent it.
//
// The text is arranged into blocks that govern each other, and each sentence is cut into clauses once.
// A rule looks at a clause's fields, and at what the clause inherits from its place.
package controls

import (
	"fmt"
	"slices"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/clause"
	"btdoc/site/read/markdown"
	"btdoc/site/read/plain"
)

// maxQuotes bounds what is read from one file.
const maxQuotes = 10_000

// Text is a file's parsed Markdown. Labels and Notes are those of a written tree's nodes.
type Text struct {
	Body          *markdown.Doc
	Labels, Notes map[*model.Node]*markdown.Doc
}

// Read reads the prose of a file that has its lines, examples and own tree already. It marks
// what it quotes in the text. The error is a *plain.LimitError.
func Read(text Text, file *model.Content) (model.Reading, error) {
	r := &reader{file: file, anchorsOnLine: map[int]int{}}
	cutter := clause.NewCutter()
	defer cutter.Release()
	blocks := idleBlocks.Get().(*plain.Store[block])
	defer func() {
		blocks.Reset()
		idleBlocks.Put(blocks)
	}()
	body := arranger{doc: text.Body, examples: file.Examples, cutter: cutter, blocks: blocks}
	r.readBlocks(&block{form: group, children: body.blocksIn(text.Body.Root)}, place{})
	if file.OwnTree.IsWritten() {
		r.readBlocks(&block{form: group, children: body.treeBlocks(file.OwnTree.Roots, text, file)}, place{inNumbered: true})
	}
	if r.isFull() {
		reason := fmt.Sprintf("the file has more than %d controls, choices, effects and prohibitions", maxQuotes)
		return model.Reading{}, &plain.LimitError{Line: 1, Reason: reason}
	}
	// Footnotes and a written tree are read last.
	slices.SortStableFunc(r.Cues, func(a, b *model.Cue) int { return a.Line - b.Line })
	slices.SortStableFunc(r.Prohibitions, func(a, b model.Quote) int { return a.Line - b.Line })
	slices.SortStableFunc(r.OwnEffects, func(a, b model.Effect) int { return a.Line - b.Line })
	slices.SortStableFunc(r.Choices, func(a, b *model.Choice) int { return a.Lines().First - b.Lines().First })
	slices.SortStableFunc(r.Branches, func(a, b model.Branch) int { return a.First - b.First })
	r.dropAnnouncedEffects()
	return r.Reading, nil
}

type reader struct {
	model.Reading
	file          *model.Content
	anchorsOnLine map[int]int
	quotes        int
	// hasJustWaited says that no order has been read since the last stop for a person.
	hasJustWaited bool
	// current is the sentence that is being read.
	current reading
}

func (r *reader) isFull() bool { return r.quotes > maxQuotes }

// readBlocks reads a block's children, which stand at the given place.
func (r *reader) readBlocks(parent *block, at place) {
	if at.topic == orders && !at.isNegated {
		r.findChoices(parent, at)
	}
	for _, b := range parent.children {
		if !r.isFull() && (at.topic < shown || r.holdsStep(b)) {
			r.readBlock(b, at)
		}
	}
}

func (r *reader) readBlock(b *block, at place) {
	if b.form <= row && r.startsStep(b.First) && r.stepAt(b.First).Parent.Parent == nil {
		at.topic = orders // a main step is an order, whatever stands above it
	}
	at.outerWhen = at.when
	if when := conditionOf(b, at); when != "" {
		at.when = when
		r.addBranch(b, b.LineRange, when)
	}
	before := r.counts()
	switch {
	case b.form == code:
		r.readCode(b, at)
	case b.form == heading && !r.isStepHeading(b), b.form == table, at.topic == shown:
	case b.form == item && at.forbids != "":
		r.readForbidden(b, at)
	default:
		r.readSentences(b, at)
	}
	if b.arm != nil {
		b.arm.Anchor = r.anchorOf(b)
	}
	own := r.counts()
	inner := r.within(b, at)
	if when := conditionOfLeadIn(b); when != "" && when != at.when {
		inner.when = when
		r.addBranch(b, model.LineRange{First: b.children[0].First, Last: b.Last}, when)
	}
	r.readBlocks(b, inner)
	r.dropAnnounced(b, before, own)
}

// counts say how much has been read so far.
type counts struct{ cues, effects int }

func (r *reader) counts() counts { return counts{len(r.Cues), len(r.OwnEffects)} }

// dropAnnounced drops what a heading or a lead-in only announces, where the text beneath it says the same in full.
func (r *reader) dropAnnounced(b *block, before, own counts) {
	const mostSearched = 20
	for i := own.effects - 1; i >= before.effects; i-- {
		e, beneath := r.OwnEffects[i], r.OwnEffects[min(own.effects, len(r.OwnEffects)):]
		isSame := func(other model.Effect) bool { return isSameDeed(e, other) }
		if !e.IsCommand && slices.ContainsFunc(beneath[:min(len(beneath), mostSearched)], isSame) {
			r.OwnEffects = slices.Delete(r.OwnEffects, i, i+1)
			own.effects--
		}
	}
	for i := own.cues - 1; i >= before.cues && b.form == heading; i-- {
		cue, beneath := r.Cues[i], r.Cues[own.cues:]
		isSame := func(other *model.Cue) bool { return isSameSort(cue.Kind, other.Kind) && !other.NeedsTarget }
		if slices.ContainsFunc(beneath[:min(len(beneath), mostSearched)], isSame) {
			r.Cues = slices.Delete(r.Cues, i, i+1)
			own.cues--
		}
	}
}

func isSameDeed(said, done model.Effect) bool {
	return said.Deeds&done.Deeds != 0 && (len(said.Objects) == 0 || len(done.Objects) == 0 || slices.Equal(said.Objects, done.Objects))
}

// dropAnnouncedEffects drops a sentence's effect where a command a little further on in the same step carries it out.
func (r *reader) dropAnnouncedEffects() {
	const nearLines, mostSearched = 15, 8
	var kept []model.Effect
	for i, e := range r.OwnEffects {
		carriesOut := func(other model.Effect) bool {
			isNear := other.Line-e.EndLine <= nearLines
			isSame := other.IsCommand && isSameDeed(e, other) && other.When == e.When
			return isSame && isNear && r.stepAt(other.Line) == r.stepAt(e.Line)
		}
		later := r.OwnEffects[i+1:]
		if e.IsCommand || r.stepAt(e.Line) == nil || !slices.ContainsFunc(later[:min(len(later), mostSearched)], carriesOut) {
			kept = append(kept, e)
		}
	}
	r.OwnEffects = kept
}

// stepAt returns the innermost step of the file's outline that holds a line, or nil.
func (r *reader) stepAt(line int) *model.Node {
	if !r.file.Procedure.IsInferred() {
		return nil
	}
	if n := r.file.Procedure.Roots[0].Holder(line); n.Parent != nil {
		return n
	}
	return nil
}

func (r *reader) startsStep(line int) bool {
	step := r.stepAt(line)
	return step != nil && step.Line == line
}

// holdsStep reports whether a main step starts within a block.
func (r *reader) holdsStep(b *block) bool {
	if !r.file.Procedure.IsInferred() {
		return false
	}
	steps := r.file.Procedure.Roots[0].Children
	next, _ := slices.BinarySearchFunc(steps, b.First, func(step *model.Node, line int) int { return step.Line - line })
	return next < len(steps) && steps[next].Line <= b.Last
}

func (r *reader) isStepHeading(b *block) bool {
	return r.startsStep(b.First) || b.opening() != nil && numberingIn(b.opening().Words) > 0
}

// A reading is one sentence in its place.
type reading struct {
	*clause.Sentence
	place
	block *block
	tree  *model.Tree
	// previous is the sentence before it in its block, or nil.
	previous *clause.Sentence
	// followsCondition says that an earlier sentence of its block has a condition, which may still hold.
	followsCondition bool
	inProcedure      bool
	// quoted is the sentence once it has been marked.
	quoted *model.Quote
}

// clauses returns the sentence's, without those that only name an arm.
func (s *reading) clauses() []*clause.Clause {
	all := s.Clauses()
	if s.block.nameEnd == 0 || s.Sentence != s.block.opening() {
		return all
	}
	for len(all) > 0 && len(all[0].Words) > 0 && all[0].Words.Last().To <= s.block.nameEnd {
		all = all[1:]
	}
	return all
}

func (r *reader) readSentences(b *block, at place) {
	s := &r.current
	*s = reading{place: at, block: b, tree: r.file.Procedure}
	for i, sentence := range b.sentences {
		if r.isFull() {
			return
		}
		s.Sentence, s.quoted = sentence, nil
		if i == 1 && at.when != at.outerWhen && b.mayLeaveCondition() {
			s.when, s.followsCondition = at.outerWhen, true
		}
		s.inProcedure = at.inNumbered || r.stepAt(sentence.Line()) != nil
		if i == 0 && b.arm != nil {
			r.quote(s)
		}
		if !at.isNegated {
			before := r.counts()
			r.readControls(s)
			r.readEffects(s)
			r.noteRefusal(s, r.counts() != before)
			s.noteUses()
		}
		if s.waives() || s.goesOnWithoutYes() {
			r.Waivers = append(r.Waivers, s.Line())
		}
		if at.topic < speech && s.prohibits() {
			r.Prohibitions = append(r.Prohibitions, r.quote(s))
		}
		isLast, isConditionOfBlock := i == len(b.sentences)-1, i == 0 && at.when != at.outerWhen
		if !isLast && !isConditionOfBlock && posesCondition(sentence) {
			s.followsCondition = true
		}
		s.previous = sentence
	}
}

// longestQuote is in characters.
const longestQuote = 600

// quote marks a sentence in the text, and returns it.
func (r *reader) quote(s *reading) model.Quote {
	if s.quoted == nil {
		quote := s.Passage.Quote(s.Span)
		quote.Text = phrase.Shorten(quote.Text, longestQuote)
		quote.Anchor = s.Passage.Mark(s.Span, r.newAnchor(quote.Line))
		s.quoted = &quote
		if s.Sentence == s.block.opening() {
			s.block.anchor = quote.Anchor
		}
	}
	return *s.quoted
}

func (r *reader) newAnchor(line int) string {
	r.quotes++
	r.anchorsOnLine[line]++
	return fmt.Sprintf("%s%d.%d", model.SentenceAnchorPrefix, line, r.anchorsOnLine[line])
}

// anchorOf returns the id of a block's place on the page, once its own sentences have been read.
func (r *reader) anchorOf(b *block) string {
	if b.anchor == "" && b.opening() != nil {
		r.quote(&reading{Sentence: b.opening(), block: b})
	}
	return b.anchor
}

// opensItem reports whether a clause is the first of an item in a list.
func (s *reading) opensItem(c *clause.Clause) bool {
	return s.block.form == item && s.Sentence == s.block.opening() && c == s.Clauses()[0]
}

// isInStep is stricter than inProcedure, since rules are often numbered too.
func (s *reading) isInStep() bool {
	if s.tree == nil {
		return s.inProcedure && !s.inRules
	}
	n := s.tree.NodeAt(s.Line())
	return n != nil && (n.Parent != nil || s.tree.IsWritten())
}
