// Package safeguard says what a file holds an agent back from. Only a comparison needs that, so a build never reads it.
package safeguard

import (
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
)

// A File has all of a document's sentences and lines of code, and the safeguards among them. Both are in order.
type File struct {
	*model.Document
	Statements []model.Statement
	Safeguards []*model.Safeguard
}

// A Reader remembers what each sentence means, since two versions of a file share most of theirs. It is for one goroutine.
type Reader struct{ known map[string]model.Statement }

// NewReader returns one that has read nothing yet.
func NewReader() Reader { return Reader{known: map[string]model.Statement{}} }

func (r Reader) statementOf(quote model.Quote) model.Statement {
	s, isKnown := r.known[quote.Text]
	if !isKnown {
		s = meaningOf(quote.Text)
		r.known[quote.Text] = s
	}
	s.Quote = quote
	return s
}

// A reading is a File that is being read.
type reading struct {
	*File
	Reader
}

// Read reads a document that has been linked.
func (r Reader) Read(d *model.Document) *File {
	f := reading{&File{Document: d}, r}
	for _, section := range d.Sections {
		f.addText(section.Text, section.Line, section.Line)
		for _, block := range section.Blocks {
			f.addBlock(block)
		}
	}
	for n := range d.OwnTree.All() {
		if d.OwnTree.IsWritten() {
			f.addText(n.Keyword+" "+n.Label, n.Line, n.Line)
			f.addText(n.NotesText, n.Line, n.EndLine)
		}
	}
	f.addSafeguards()
	slices.SortStableFunc(f.Statements, func(a, b model.Statement) int { return a.Line - b.Line })
	slices.SortStableFunc(f.Safeguards, func(a, b *model.Safeguard) int { return a.Line - b.Line })
	return f.File
}

func (f reading) addBlock(block model.Block) {
	if strings.HasPrefix(block.Text, "<!--") {
		return // whoever comments a rule out means to lift it
	}
	if block.Kind != model.CodeBlock {
		first := len(f.Statements)
		f.addText(block.Text, block.Line, block.EndLine)
		f.addLooseSafeguards(f.Statements[first:])
		return
	}
	for line := block.Line; line <= min(block.EndLine, len(f.Lines)); line++ {
		f.addText(phrase.OneLine(strings.ReplaceAll(f.Lines[line-1], `\n`, " ")), line, line)
	}
}

func (f reading) addText(text string, line, endLine int) {
	for rest := text; rest != ""; {
		var sentence string
		sentence, rest = phrase.FirstSentence(rest)
		f.Statements = append(f.Statements, f.statementOf(model.Quote{Text: sentence, Line: line, EndLine: endLine}))
	}
}

// addLooseSafeguards adds limits on attempts and rules about secrets, which are often statements and so are no controls.
func (f reading) addLooseSafeguards(statements []model.Statement) {
	for _, s := range statements {
		switch {
		case f.Examples.Hold(s.Line):
		case s.Limit > 0:
			f.Safeguards = append(f.Safeguards, &model.Safeguard{Statement: s, Sort: model.LimitsAttempts})
		case s.Suggests&model.Forbids != 0 && guardsSecrets(Cut(s.Text)):
			f.Safeguards = append(f.Safeguards, &model.Safeguard{Statement: s, Sort: model.Forbids})
		}
	}
}

func (f reading) addSafeguards() {
	isTaken := map[string]bool{} // by anchor, since a sentence is one safeguard
	for _, c := range f.Controls {
		sort := sortOf(c)
		if sort == 0 || isTaken[c.Anchor] || f.isPrinciple(c) {
			continue
		}
		isTaken[c.Anchor] = c.Anchor != ""
		s := f.statementOf(c.Quote)
		s.Topic, _ = topicOf(Cut(pointOf(c)))
		s.Deeds |= c.Guards.Deeds & model.AnyEffect
		f.Safeguards = append(f.Safeguards, &model.Safeguard{Statement: s, Sort: sort, When: c.When, Control: c})
	}
	for _, quote := range f.Prohibitions {
		if !isTaken[quote.Anchor] && hasConsequences(quote.Text) {
			f.Safeguards = append(f.Safeguards, &model.Safeguard{Statement: f.statementOf(quote), Sort: model.Forbids})
		}
	}
}

// isPrinciple reports whether a question is only a habit that the file recommends, outside its steps.
func (f *File) isPrinciple(c *model.Control) bool {
	if c.Kind != model.Ask || !f.Procedure.IsInferred() || c.When != "" {
		return false
	}
	return c.Line < f.Procedure.Roots[0].Children[0].Line && (c.IsRule || c.Restates != nil || !Cut(c.Text).Has(Person))
}

// pointOf returns the part of a control's sentence that says what it is for.
func pointOf(c *model.Control) string {
	hasOwnCondition := c.When != "" && strings.Contains(c.Text, strings.TrimSuffix(c.When, "…"))
	if c.Kind == model.Check && hasOwnCondition {
		return c.When
	}
	if _, rest, found := strings.Cut(c.Text, c.Words); found && c.Kind == model.Ask && !hasOwnCondition {
		return c.Words + rest
	}
	return c.Text
}

// sortOf returns the sort of safeguard that a control is, or 0.
// A stop that only puts two steps in order, as "Do not go on until it returns" does, is none.
func sortOf(c *model.Control) model.SafeguardSort {
	switch {
	case c.Kind == model.Approval:
		return model.NeedsApproval
	case c.Kind == model.Ask:
		return model.NeedsAnswer
	case c.Kind == model.Check && c.Halts && (c.When != "" || Cut(c.Text).Has(Failure, Success)):
		return model.Stops
	}
	return 0
}

var struck = phrase.Pattern(`~~.*?~~`)

func withoutStruck(text string) string { return struck().ReplaceAllString(text, "") }

// meaningOf returns all of a sentence's Statement but its Quote.
func meaningOf(sentence string) (s model.Statement) {
	said := withoutStruck(sentence)
	words := Cut(said)
	s.Key = strings.Join(phrase.Words(said), " ")
	s.Topic, s.Deeds = topicOf(words)
	s.IsBeforehand, s.IsAfterwards = words.Pair(Before, 2, Verb), words.Pair(After, 2, Verb) && !words.Has(Before, Only)
	s.IsSoft, s.Skips = words.Has(Soft), words.Has(PassOver)
	for _, w := range words {
		if w.Is(If, Unless, Leeway) {
			s.Exceptions++
		}
	}
	s.Allows = permits(words) || words.Skip(Opener).At(0).IsPlainVerb()
	isSometimes := s.Exceptions > 0 || strings.Contains(sentence, "--")
	s.OpensWayAround = isSometimes && waives(words) && namesAsking(words)
	s.Suggests = suggestedBy(words)
	if permits(words) {
		s.Suggests &^= model.NeedsApproval | model.NeedsAnswer
	}
	if s.Limit = limitIn(words); s.Limit > 0 {
		s.Suggests |= model.LimitsAttempts
	}
	return s
}
