package controls

import (
	"cmp"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/clause"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
)

// An opening is the words with which a sentence says that it is one of several cases.
type opening struct {
	sort  openingSort
	words Words
	// rest is what follows them.
	rest Words
}

type openingSort uint8

const (
	noOpening   openingSort = iota
	ifOpening               // If the tests fail, …
	elseOpening             // Otherwise, …
	forOpening              // For a single issue: …
	// optionOpening is a title such as "Option 2", and caseOpening a value before an arrow.
	optionOpening
	caseOpening
	// nameOpening is any other short heading or label, which only its neighbours can show to be a case.
	nameOpening
)

func openingOf(s *clause.Sentence) opening {
	if s == nil {
		return opening{}
	}
	words := s.Words.Skip(Markup)
	for len(words) > 0 && clause.IsFiller(words) {
		words = words[1:]
	}
	if len(words) == 0 {
		return opening{}
	}
	hasLateIf := !s.Words[0].Is(Verb) && s.Tags.Is(If, Else) // in a language that puts "if" last
	if hasLateIf || words[0].Is(If, Unless, Else, For, On, Only, With, Without) {
		if c := s.Clauses(); len(c) > 0 && len(c[0].Condition) > 0 && c[0].Condition[0].From == words[0].From {
			return conditionalOpening(c[0].Condition, words)
		}
	}
	return openingOfTitle(words)
}

// cutTitle returns the words before a colon, a dash or a bracket, and what follows them and any brackets.
func cutTitle(words Words) (title, rest Words) {
	title = words.Until(Break, Open)
	rest = words[len(title):]
	if rest.At(0).Is(Open) {
		rest = rest.After(Close)
	}
	return title, rest
}

func openingOfTitle(words Words) opening {
	const longestShortTitle, longestCase = 4, 9 // words
	title, rest := cutTitle(words)
	if len(title) == 0 {
		return opening{}
	}
	first := title[0]
	isShort := len(title) <= longestShortTitle
	isNumbered := title.At(1).Is(Number) || len(title.At(1).Text) == 1
	standsApart := len(rest) == 0 || rest[0].Is(Break)
	switch {
	case first.Is(For, With, Without) && !title.Has(Each, Example) && len(rest) == 0:
		return opening{forOpening, title, nil}
	case first.Is(Option) && isShort && isNumbered:
		return opening{optionOpening, title, rest.Skip(Break)}
	case first.Is(On) && isShort && title.Has(Success, Failure):
		return opening{ifOpening, title, rest.Skip(Break)}
	case standsApart && namesDefault(title):
		return opening{elseOpening, title, rest.Skip(Break)}
	case rest.At(0).Is(Arrow) && len(title) <= longestCase && !first.IsPlainVerb():
		return opening{caseOpening, title, rest[1:]}
	case rest.At(0).Is(Break) && isOutcome(title):
		return opening{caseOpening, title, rest[1:]}
	}
	return opening{}
}

// namesDefault reports whether a title is like "Otherwise" or "Fallback", and not like "Default mode".
func namesDefault(title Words) bool {
	saysElse := title[0].Is(Else) && !title[0].Is(None)
	return saysElse && len(title) <= 2 && !title.Last().Is(Mode)
}

func conditionalOpening(condition, words Words) opening {
	o := opening{ifOpening, condition, nil}
	for i, w := range words {
		if w.From >= condition.Last().To {
			o.rest = words[i:].Skip(Comma, Break, Then, Close)
			break
		}
	}
	if o.rest.At(0).Is(Open) {
		o.rest = o.rest.After(Close).Skip(Comma, Break, Then)
	}
	switch first := condition[0]; {
	case first.Is(Else), condition.Last().Is(Else), len(condition) == 2 && condition[1].Is(Not, None):
		o.sort = elseOpening
	case first.Is(For, With, Without), first.Is(On) && !condition.Has(Success, Failure, Yes, No):
		o.sort = forOpening
	}
	return o
}

// isOutcome reports whether some words say only how something turned out, as "Yes" and "Exit 1" do.
func isOutcome(words Words) bool {
	const longest = 3
	isExitCode := words.At(0).Is(Halt) && words.Head(longest).Has(Number)
	return len(words) == 1 && words[0].Is(Yes, No) || isExitCode
}

// isOnlyCondition reports whether a sentence says when, and leaves what is to be done then to the text beneath it.
func isOnlyCondition(s *clause.Sentence) bool {
	o := openingOf(s)
	return o.sort != noOpening && (len(o.rest) == 0 || o.sort == optionOpening)
}

// posesCondition reports whether the next sentence may depend on this one, as on "No changes?".
func posesCondition(s *clause.Sentence) bool {
	sort := openingOf(s).sort
	return sort == ifOpening || sort == elseOpening || s.IsQuestion()
}

// longestCondition is in characters.
const longestCondition = 90

func conditionLabel(s *clause.Sentence, words Words) string {
	return phrase.Label(s.Written(words), longestCondition)
}

// conditionOf returns the condition under which all of a block holds, or "".
func conditionOf(b *block, at place) string {
	s := b.opening()
	switch {
	case b.arm != nil:
		return b.arm.When
	case b.condition != "":
		return b.tagCondition()
	case b.written != nil && b.written.Kind == model.Guard:
		return b.written.Keyword + ": " + b.written.Label
	case b.form == row && listsSituations(at.above):
		return conditionLabel(s, s.Words)
	case b.form == table || s == nil:
		return ""
	}
	o := openingOf(s)
	if b.form == heading && o.sort == noOpening {
		return conditionOfTitle(s)
	}
	if o.sort == noOpening || o.sort == optionOpening && b.form != heading || hasOtherCase(b) {
		return ""
	}
	return conditionLabel(s, o.words)
}

// listsSituations reports whether a block is a table whose first column says when each row holds.
func listsSituations(t *block) bool {
	return t.opening() != nil && t.form == table && t.opening().Tags.Is(Situation)
}

// conditionOfTitle reads "Step 4: Push (if there is a remote)" and "Publish (optional)".
func conditionOfTitle(s *clause.Sentence) string {
	aside := s.Words.After(Open).Until(Close)
	if aside.Skip(Only).At(0).Is(If, Unless, Conditional) || aside.Last().Is(Only) {
		return conditionLabel(s, aside)
	}
	if rest := s.Words.After(Break); rest.At(0).Is(If) {
		return conditionLabel(s, rest.Until(Comma, Break))
	}
	return ""
}

// hasOtherCase reports whether a block goes on to say what holds otherwise, so that its first condition does not govern all of it.
func hasOtherCase(b *block) bool {
	for i, s := range b.sentences {
		if !s.Tags.Is(If, Else) {
			continue
		}
		if i > 0 && openingOf(s).sort != noOpening || s.Words[1:].Has(Else) {
			return true
		}
	}
	return false
}

// conditionOfLeadIn returns the condition that a block's last sentence puts on the blocks beneath it, or "".
func conditionOfLeadIn(b *block) string {
	isText := b.form == paragraph || b.form == item
	if !isText || len(b.children) == 0 || !b.introduces() {
		return ""
	}
	clauses := b.leadIn().Clauses()
	if len(clauses) == 0 || len(lastInLine(clauses).Condition) == 0 {
		return ""
	}
	if len(b.sentences) == 1 && conditionOf(b, place{}) != "" {
		return "" // it is the condition of the whole block
	}
	return conditionLabel(b.leadIn(), lastInLine(clauses).Condition)
}

// whenOf returns the condition under which a clause holds, and whether no branch stands for that.
func (s *reading) whenOf(c *clause.Clause) (when string, isOwn bool) {
	switch condition := s.conditionOf(c); {
	case len(condition) > 0:
		when = s.referredTo(c) + conditionLabel(s.Sentence, condition)
	case s.previous != nil && s.previous.IsQuestion() && len(s.previous.Words) <= len(s.Words)+longestQuestion:
		when = conditionLabel(s.previous, s.previous.Words) + "?"
	case s.pointsBackAtWholeSentence():
		when = s.referredTo(c) + s.Written(s.Words[:1])
	case s.pointsBackAtCase(), s.goesOnFromCondition(c):
		when = conditionLabel(s.previous, openingOf(s.previous).words)
	default:
		return s.when, s.followsCondition
	}
	return when, !strings.EqualFold(when, s.when)
}

// opensWithThatCase reports whether a sentence opens with "In that case", and has one before it.
func (s *reading) opensWithThatCase() bool { return s.previous != nil && s.Words[0].Is(ThatCase) }

// pointsBackAtCase reports whether it does, and its place does not already say which case.
func (s *reading) pointsBackAtCase() bool {
	return s.opensWithThatCase() && (s.when == "" || s.followsCondition)
}

// pointsBackAtWholeSentence reports whether no single opening condition names that case.
func (s *reading) pointsBackAtWholeSentence() bool {
	if !s.pointsBackAtCase() {
		return false
	}
	o := openingOf(s.previous)
	return o.sort != ifOpening || s.previous.Tags.Is(When, Else) || o.rest.Has(If, Unless, But)
}

// goesOnFromCondition reports whether a clause still depends on the sentence before, as in "If it is wet, say so. Then stop."
func (s *reading) goesOnFromCondition(c *clause.Clause) bool {
	if s.previous == nil || !s.followsCondition || endsInJump(s.previous) {
		return false
	}
	goesOn := s.Words[0].Is(Then) || c.Verb.Is(Halt, Skip, Proceed)
	return goesOn && posesCondition(s.previous)
}

// isConditional reports whether a clause has a condition, or inherits one.
func (s *reading) isConditional(c *clause.Clause) bool {
	when, _ := s.whenOf(c)
	return when != ""
}

// referredTo returns the sentence before, if a clause's condition only points back to that, as "If not" does.
func (s *reading) referredTo(c *clause.Clause) string {
	pointsBack := c.Condition.All(If, Else, Not, Yes, No, But, Pronoun, You, Copula, Opener)
	if len(c.Condition) == 0 {
		pointsBack = s.pointsBackAtWholeSentence()
	}
	if s.previous == nil || !pointsBack {
		return ""
	}
	before := conditionLabel(s.previous, s.previous.Words)
	if strings.HasSuffix(before, "…") {
		return ""
	}
	return before + cmp.Or(strings.Trim(s.previous.Ending.Text, ":："), ".") + " "
}

// longestQuestion is in words.
const longestQuestion = 12

// conditionOf returns a clause's own condition, or the one that stands in brackets or as a label beside it.
func (s *reading) conditionOf(c *clause.Clause) Words {
	if len(c.Condition) > 0 {
		return c.Condition
	}
	isCase := len(c.Topic) > 0 && s.Tags.Is(Arrow) && openingOf(s.Sentence).sort == caseOpening
	if isCase || c.Topic.Has(Failure, None, Not, If) {
		return c.Topic
	}
	for _, other := range s.Clauses() {
		if other.IsAside && len(other.Words) == 0 && len(other.Condition) > 0 {
			return other.Condition
		}
	}
	return nil
}

func (r *reader) addBranch(b *block, lines model.LineRange, when string) {
	words := Cut(when)
	branch := model.Branch{LineRange: lines, When: when}
	isYes := words.Skip(If, On, After, Only).At(0).Is(Yes, Approved, Approval) || personAgrees(words) || words.Pair(Person, 3, Choose)
	branch.IsAnswer = isYes && !words.Has(Not, None, Without, Unless)
	if b.arm != nil {
		branch.IsOption, branch.IsNamed = b.arm.Keyword != "", b.arm.IsNamed
	}
	r.Branches = append(r.Branches, branch)
	if lacksYes(words) {
		r.WithoutYes = append(r.WithoutYes, lines)
	}
}

// mayLeaveCondition reports whether a block's later sentences may hold whether or not its first one does.
// After a jump, they are mostly for an agent that has not jumped.
func (b *block) mayLeaveCondition() bool {
	if b.arm != nil || b.condition != "" {
		return false
	}
	isPlainParagraph := b.form == paragraph && !b.isBold && !isOnlyCondition(b.opening())
	return isPlainParagraph || b.written == nil && endsInJump(b.opening())
}

func (b *block) tagCondition() string { return "If " + phrase.Label(b.condition, longestCondition) }

// isNamed reports whether it names its case, and states no condition.
func (o opening) isNamed() bool { return o.sort >= forOpening }

func (o opening) isValueOrName() bool { return o.sort == caseOpening || o.sort == nameOpening }
