package controls

import (
	"strings"
	"unicode"

	"btdoc/site/model"
	"btdoc/site/read/clause"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
)

// This file reads the sentences that order an effect.

var effectWords = Of(Commit, Merge, MakeTag, Push, Publish, Create, Update, Post, Shut, Delete, Code)

func (r *reader) readEffects(s *reading) {
	if !s.Tags.Meets(effectWords) || s.topic != orders || s.isOptional || s.IsQuestion() {
		return
	}
	if len(s.Clauses()) == 0 || isAboutFile(s.Clauses()[0]) {
		return
	}
	var found model.Deeds
	for _, c := range s.Clauses() {
		if !c.IsNegated && !c.IsOptional {
			found |= r.readInlineCommands(s, c)
		}
	}
	if s.block.form == row || s.inTable && s.when == "" {
		return
	}
	for _, c := range s.clauses() {
		if c.IsNegated || c.IsOptional || c.IsAside {
			continue
		}
		deeds := s.deedsOfClause(c) &^ (found | model.OtherDeed | model.Continuing)
		if deeds == 0 {
			continue
		}
		effect := model.Effect{Quote: r.quote(s), Label: s.label(c), Words: s.Written(c.Words.Head(2))}
		if found != 0 {
			effect.Label = s.labelFrom(c)
		}
		effect.When, effect.IsOwnCondition = s.whenOf(c)
		effect.Objects, effect.Offset = objectsIn(c.Object), c.Verb.From
		r.addEffects(effect, deeds)
		found |= deeds
	}
}

func (s *reading) deedsOfClause(c *clause.Clause) model.Deeds {
	opensStep := s.inProcedure && s.opensItem(c)
	namesDetail := c.Object.Head(2).Has(Detail, To, Opener) // "commit message"
	followsPick := c.Previous != nil && c.Previous.Verb.Is(Choose) && c.Previous.Object.Has(Option)
	switch first := c.Words.At(0); {
	case c.Verb.Is(Commit) && c.Verb.Is(Third) && len(c.Object) == 0 && c.Previous == nil:
		return 0 // "commits since the last tag"
	case c.Verb.Is(Commit) && len(c.Object) == 0 && followsPick:
		return 0 // "pick one approach and commit"
	case opensStep && s.inNumbered && c.Verb.Is(Commit) && !namesDetail:
		return model.Committing
	case s.closesAfterward(c):
		return model.Posting
	case c.IsOrder() && !s.isOnlyListed(c):
		return deedsOfOrder(c) | s.deedsOfTools(c)
	case !opensStep:
		return 0
	case first.Is(Gerund) && !c.Words.Has(Copula, Modal):
		return deedsOf(first, c.Words[1:])
	case len(c.Words) <= 3 && !c.Words.Has(Code, Copula):
		return deedsOfCode(Fold(s.Written(c.Words))) // a command that is not marked as code
	}
	return 0
}

// closesAfterward reports whether a clause is the end of a step such as "reply, then close".
func (s *reading) closesAfterward(c *clause.Clause) bool {
	isBareClose := c.Verb.Is(Shut) && !c.Verb.Is(Merge) && len(c.Object) == 0
	return isBareClose && s.inProcedure && c.Previous != nil && !c.IsAlternative
}

// isOnlyListed reports whether a verb is one name in a list, as in "plan → commit → push".
func (s *reading) isOnlyListed(c *clause.Clause) bool {
	if len(c.Words) != 1 {
		return c.Object.At(0).Is(Comma)
	}
	followsStatement := c.Previous != nil && !c.Previous.IsOrder() && len(c.Previous.Words) > 2
	return followsStatement || c.IsAlternative || s.Words.After(Arrow).Has(Arrow)
}

// deedsOfOrder takes the deed of "use the tool to push it" from its purpose.
func deedsOfOrder(c *clause.Clause) model.Deeds {
	purpose := c.Object.After(To)
	if c.Verb.Is(Use) && purpose.At(0).IsPlainVerb() && c.Object.Until(To).Has(Code, Tool, Command) {
		return deedsOf(purpose[0], purpose[1:])
	}
	return deedsOf(c.Verb, c.Object)
}

// addEffects adds one effect for each kind among some deeds.
func (r *reader) addEffects(effect model.Effect, deeds model.Deeds) {
	r.OwnEffects = append(r.OwnEffects, effect.Split(deeds)...)
}

// deedsOfTools reads the name of a tool, such as create_issue or addCommentToJiraIssue.
func (s *reading) deedsOfTools(c *clause.Clause) (deeds model.Deeds) {
	for i, w := range c.Object {
		isUsed := c.Verb.Is(Use, Invoke) && i < 3 || c.Object.At(i-1).Is(With)
		if isUsed && (w.Is(Code) || strings.Contains(w.Text, "_")) {
			deeds |= deedsOfTool(s.Written(c.Object[i : i+1]))
		}
	}
	return deeds
}

func deedsOfTool(call string) model.Deeds {
	name, _, _ := strings.Cut(call, "(")
	if strings.ContainsAny(name, " /.-") && !strings.HasPrefix(name, "mcp__") {
		return 0
	}
	words := Cut(spaced(name[strings.LastIndex(name, "__")+1:]))
	if at := words.Index(Create, Update, Post, Shut); at >= 0 && at <= 1 && words[at+1:].Has(Hosted, Record) {
		return model.Posting
	}
	return 0
}

// spaced puts spaces between the words of a name in code.
func spaced(name string) string {
	var text strings.Builder
	for _, r := range strings.NewReplacer("_", " ", "-", " ").Replace(name) {
		if unicode.IsUpper(r) {
			text.WriteByte(' ')
		}
		text.WriteRune(r)
	}
	return text.String()
}
