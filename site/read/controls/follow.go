package controls

import (
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/clause"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
	"btdoc/site/read/markdown"
	"btdoc/site/read/steps"
)

// This file reads what a sentence says to do with the files that it names.

func followings() []*rule {
	return []*rule{
		{
			name: "follow a file", kind: model.Delegate, verbs: Of(Follow, Proceed, Return, Hand, Peruse), needs: aTarget,
			holds: func(c *clause.Clause, s *reading) bool { return s.followedFile(c) != nil || s.followedKey(c) != "" },
			yes: []string{
				"Read `steps/one.md` and follow it.", "Carry out the steps in `two.md`.", "Continue with [the next part](two.md).",
				"Open `a.md`. Follow its steps.", "Proceed to {nextFile}.",
			},
			no: []string{"Read `a.md` for background.", "Do not follow `a.md`.", "Follow the patterns in `a.md`."},
		},
		{
			name: "a case that points to its steps", kind: model.Delegate, words: Of(Code, Arrow), needs: aTarget,
			holds: func(c *clause.Clause, s *reading) bool { return s.routedFile(c) != nil },
			yes:   []string{"| Answer | Workflow |\n|-|-|\n| sow | `workflows/sow.md` |", "- Sowing → `workflows/sow.md`"},
			no:    []string{"| File | About |\n|-|-|\n| `workflows/sow.md` | Sowing |", "- Sowing → `notes/sow.md`"},
		},
		{
			name: "an import that stands alone", kind: model.Delegate, words: Of(Marked), needs: aTarget,
			holds: func(_ *clause.Clause, s *reading) bool { return s.loneImport() != nil },
			yes:   []string{"@workflows/sow.md"},
			no:    []string{"The beds are listed in @docs/beds.md."},
		},
	}
}

// routedFile returns the file of steps that is all of a row's later cell, or all that follows a case's arrow.
func (s *reading) routedFile(c *clause.Clause) *model.Mention {
	isCell := s.inTable && s.block.form != row
	if !isCell && (len(c.Topic) == 0 || !s.Tags.Is(Arrow)) {
		return nil
	}
	if at := s.fileAt(c.Words.At(0)); at.Mention != nil && at.To >= c.Words.Last().To && steps.AreKeptIn(at.Text) {
		return at.Mention
	}
	return nil
}

// followedFiles returns each that a clause hands work to, and says whether only one of them is taken.
func (s *reading) followedFiles(c *clause.Clause) (files []*model.Mention, isOneOfThem bool) {
	if routed := s.routedFile(c); routed != nil {
		return []*model.Mention{routed}, true
	}
	first := s.followedFile(c)
	if first == nil {
		return nil, false
	}
	end := 0
	for _, at := range s.mentions(s.From, s.To) {
		between := s.wordsBetween(end, at.From)
		isListed := files != nil && namesMarkdown(at.Mention) && between.All(Comma, And, Or, Then)
		if at.Mention == first || isListed {
			isOneOfThem = isOneOfThem || isListed && between.Has(Or)
			files, end = append(files, at.Mention), at.To
		}
	}
	if files == nil {
		files = []*model.Mention{first} // which the sentence before this one names
	}
	return files, isOneOfThem
}

func (s *reading) wordsBetween(from, to int) Words {
	return slices.DeleteFunc(slices.Clone(s.Words), func(w Word) bool { return w.From < from || w.To > to })
}

// loneImport returns the import that is all of the sentence, or nil.
func (s *reading) loneImport() *model.Mention {
	words := s.Words.Skip(Markup)
	if at := s.fileAt(words.At(0)); at.Mention != nil && at.IsImport() && at.To >= words.Last().To {
		return at.Mention
	}
	return nil
}

// mentions returns the first few that stand in a part of the sentence.
func (s *reading) mentions(from, to int) []markdown.MentionSpan {
	all := s.Passage.Mentions
	first, _ := slices.BinarySearchFunc(all, from, func(at markdown.MentionSpan, from int) int { return at.To - 1 - from })
	end := first
	for end < min(len(all), first+mostReceivers) && all[end].From < to {
		end++
	}
	return all[first:end]
}

func namesMarkdown(m *model.Mention) bool { return strings.Contains(m.Text, ".md") && !m.Struck }

// fileAt returns the Markdown file whose name starts at a word, or within the brackets that the word opens.
func (s *reading) fileAt(w Word) markdown.MentionSpan {
	if w.Text == "" {
		return markdown.MentionSpan{}
	}
	to := w.To
	if closer := templateClosers[w.Text[0]]; closer != "" {
		to = w.From + max(strings.Index(s.Passage.Text[w.From:s.To], closer)+len(closer)+1, len(w.Text))
	}
	for _, at := range s.mentions(w.From, to) {
		if namesMarkdown(at.Mention) {
			return at
		}
	}
	return markdown.MentionSpan{}
}

var templateClosers = map[byte]string{'{': "}", '[': "]", '<': ">"}

// followedWords returns the words from which a clause names what it follows, or nil if it follows nothing.
func (s *reading) followedWords(c *clause.Clause) Words {
	goesOn := c.Orders(Proceed, Return, Hand) && c.Object.Skip(Back, Opener, Now).At(0).Is(To, With, Preposition)
	if c.IsOptional || !c.Orders(Follow) && !goesOn && !s.loadsSteps(c) {
		return nil
	}
	rest := s.Words[slices.IndexFunc(s.Words, func(w Word) bool { return w.To >= c.Verb.To })+1:]
	return rest.Skip(Back, Opener, Now, To, With, Preposition, Colon, Arrow)
}

// loadsSteps reports whether a clause says to load a file from a folder of steps, which is there to be carried out.
func (s *reading) loadsSteps(c *clause.Clause) bool {
	if !c.Orders(Peruse) || !c.Verb.Is(Invoke) {
		return false
	}
	at := s.fileAt(c.Object.At(0))
	return at.Mention != nil && steps.AreKeptIn(at.Text)
}

// followedFile returns the file whose steps a clause says to carry out, or nil.
func (s *reading) followedFile(c *clause.Clause) *model.Mention {
	words := s.followedWords(c)
	if words == nil {
		return nil
	}
	if at := s.fileAt(words.At(0)); at.Mention != nil {
		return s.unlessAModel(at)
	}
	if at := s.fileAt(words.Skip(Article).At(0)); at.Mention != nil {
		return s.unlessAModel(at)
	}
	const longestName = 5 // words, as in "the whole release check workflow"
	name := words.Until(Preposition, From, Break, Comma, Open, And).Head(longestName)
	namesProcedure := name.Has(Procedure)
	if namesProcedure {
		for _, w := range words[len(name):].Skip(Preposition, From, Break, Open, Article, Past).Head(1) {
			if at := s.fileAt(w); at.Mention != nil {
				return at.Mention
			}
		}
	}
	namesItsSteps := namesProcedure && !name.Has(Following, Number) && !name.Last().IsUnlisted() // and not "the steps below"
	pointsBack := len(c.Object) == 0 || words.At(0).Is(Pronoun, Possessive) || namesItsSteps
	if pointsBack && c.Verb.Is(Follow) {
		return s.fileReadBefore(c)
	}
	return nil
}

// unlessAModel returns nil for a file that is followed as one follows a template or a style.
func (s *reading) unlessAModel(at markdown.MentionSpan) *model.Mention {
	next := slices.IndexFunc(s.Words, func(w Word) bool { return w.From >= at.To })
	const namingWords = 2 // as in "output format"
	if next >= 0 && s.Words[next:].Until(Preposition, For, To, And, Comma, Break).Head(namingWords).Has(Template, Rules, Detail, Advice) {
		return nil
	}
	return at.Mention
}

// fileReadBefore returns the file that the sentence, or else the one before it, has just said to read.
func (s *reading) fileReadBefore(c *clause.Clause) *model.Mention {
	clauses := s.Clauses()
	if own := s.fileReadIn(clauses[:slices.Index(clauses, c)], c.Verb.From); own != nil || s.previous == nil || c != clauses[0] {
		return own
	}
	return s.fileReadIn(s.previous.Clauses(), s.previous.To)
}

func (s *reading) fileReadIn(clauses []*clause.Clause, end int) *model.Mention {
	for _, c := range slices.Backward(clauses) {
		if !c.Orders(Peruse) {
			continue
		}
		for _, at := range s.mentions(c.Verb.To, end) {
			if namesMarkdown(at.Mention) {
				return at.Mention
			}
		}
	}
	return nil
}

var keyInBraces = phrase.Pattern(`^\{\{? ?(\w+) ?\}`)

// followedKey returns the key of the front matter that holds the file to follow, as in "execute {nextStep}", or "".
func (s *reading) followedKey(c *clause.Clause) string {
	words := s.followedWords(c)
	if len(words) == 0 || words[0].Text[0] != '{' {
		return ""
	}
	if key := keyInBraces().FindStringSubmatch(s.Passage.Text[words[0].From:s.To]); key != nil {
		return key[1]
	}
	return ""
}

// noteUses says of each Markdown file in the sentence whether it is to be read or written, by the nearest verb before it.
func (s *reading) noteUses() {
	hasCondition := s.Tags.Is(If, ThatCase) || s.when != ""
	for _, at := range s.mentions(s.From, s.To) {
		if !namesMarkdown(at.Mention) || at.Use != model.OnlyNamed {
			continue
		}
		before := s.Words[:max(0, slices.IndexFunc(s.Words, func(w Word) bool { return w.To > at.From }))]
		for i, w := range slices.Backward(before) {
			if w.Is(Peruse, Follow) && !before[:i].Has(Not) && !hasCondition {
				at.Use = model.ToRead
			} else if w.Is(Write, Alter, Create) && !w.Is(Peruse) {
				at.Use = model.ToWrite
			}
			if w.Is(Peruse, Follow, Write, Alter, Create) {
				break
			}
		}
	}
}
