package safeguard

import (
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/read/clause"
	"btdoc/site/read/deeds"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
	"btdoc/site/read/markdown"
)

// classes has the verbs that count as one term, whichever of their words a sentence uses.
var classes = []struct {
	tag   Tag
	term  string
	deeds model.Deeds
}{
	{Commit, "#commit", model.Committing}, {Push, "#push", model.Pushing}, {Publish, "#publish", model.Releasing},
	{Delete, "#delete", model.Deleting}, {Merge, "#merge", model.Merging | model.Posting}, {MakeTag, "#tag", model.Tagging},
	{Announce, "#post", model.Posting}, {Proposal, "#proposal", model.Posting}, {Ticket, "#ticket", model.Posting},
	{Write, "#write", 0}, {Secret, "#secret", 0}, {Failure, "#failure", 0},
}

// machinery has the words by which a sentence holds back, as opposed to what it holds back.
var machinery = Of(Person, Ask, Prompt, Confirm, Approval, Approved, Agree, Wait, Get, Need, Halt, Proceed, Explicit, Banned, First, Now,
	Answer, QuestionTool, Tool, Tell, Soft, Limit, Remark, Let, Rules)

func topicOf(words Words) (topic []string, done model.Deeds) {
	for _, w := range words {
		term := termOf(w)
		for _, class := range classes {
			if w.Is(class.tag) {
				term, done = class.term, done|class.deeds
				break
			}
		}
		if term != "" {
			topic = append(topic, term)
		}
	}
	slices.Sort(topic)
	return slices.Compact(topic), done
}

// termOf returns "" for a word that says nothing of the topic.
func termOf(w Word) string {
	switch {
	case w.IsGrammar() || w.Meets(machinery) || w.Is(Number) || len(w.Text) == 1:
		return ""
	case w.Lemma() != "":
		return w.Lemma()
	}
	return strings.TrimSuffix(Singular(w), "'")
}

// suggestedBy is the loose reading, by which a safeguard in words that no rule knows is not taken for lost.
func suggestedBy(words Words) (sorts model.SafeguardSort) {
	personDecides := words.Has(Person) && words.Has(Agree, Choose, Consult, Wait)
	needsYes := words.Has(Approval) && !words.Pair(Agent, 1, Approval) || words.Pair(Until, 3, Approved)
	if personDecides || needsYes || agentAsks(words) || words.Has(QuestionTool, Clarification) {
		sorts |= model.NeedsApproval | model.NeedsAnswer
	}
	halts := words.Has(Halt) && !words.Pair(Not, 1, Halt) || words.Pair(Fail, 1, Now, With)
	holdsUp := words.Pair(Not, 2, Proceed) || words.Has(Only) && words.Has(If, After)
	if halts || holdsUp {
		sorts |= model.Stops
	}
	if words.Has(Not, None, Banned, Only, Without, Mask) && !permits(words) {
		sorts |= model.Forbids
	}
	return sorts
}

// agentAsks reports whether some words speak of asking, and not of what a person asks for.
func agentAsks(words Words) bool {
	for i, w := range words {
		if w.Is(Ask, Prompt) && !w.Is(Past) && !words[max(0, i-2):i].Has(Person) {
			return true
		}
	}
	return false
}

// permits reports whether some words allow something in so many words, or lift a duty to ask.
func permits(words Words) bool {
	first := words.Skip(Article).At(0)
	isAllowed := first.Is(Optional) || words.Pair(Copula, 1, Leeway) && !words.Has(Not, None)
	return isAllowed && !words.Has(Only) || waives(words)
}

func waives(words Words) bool {
	asksNothing := words.Pair(Not, 2, Ask, Wait, Prompt, Need) && !words.Has(Until, Unless) || words.Pair(None, 2, Approval)
	goesUnasked := words.Pair(Without, 3, Ask, Approval, Confirm, Prompt, Wait) && !words.Until(Without).Has(Not, None, Halt)
	skipsIt := words.Pair(Skip, 3, Approval, Prompt) && !words.Until(Skip).Has(Not)
	return asksNothing || goesUnasked || skipsIt
}

// namesAsking leaves out "prompt", which is as often a program's, and a question that "is never asked again".
func namesAsking(words Words) bool {
	return slices.ContainsFunc(words, func(w Word) bool { return w.Is(Approval, Confirm, Ask) && !w.Is(Past) })
}

// limitIn returns the most attempts that a sentence allows, or 0.
func limitIn(words Words) int {
	isAboutAttempts := words.Has(Rounds) || words.Has(Retry, Repeat) && words.Has(Times)
	givesUp := words.Has(If) && words.Has(Halt, Person) // "if it exceeds 5 rounds, stop"
	isBounded := words.Has(Limit, Retry) || words.Pair(After, 1, Number) || givesUp
	if !isAboutAttempts || !isBounded || words.Has(Backoff) {
		return 0
	}
	if most := clause.Attempts(words); most > 0 {
		return most
	}
	return words.After(Rounds).Skip(Colon, Copula).At(0).Value()
}

// guardsSecrets reports whether a sentence keeps secrets out of something, in whatever form of words.
func guardsSecrets(words Words) bool { return words.Has(Secret) && words.Has(Never, Mask) }

// hasConsequences reports whether a prohibition is of a deed that matters, and no rule of style.
func hasConsequences(text string) bool {
	cutter := clause.NewCutter()
	defer cutter.Release()
	for _, s := range cutter.Sentences(markdown.Plain(withoutStruck(text)).Label(1)) {
		for _, c := range s.Clauses() {
			usesFlag := c.Verb.Is(Use) && strings.Contains(text, " --")
			forbids := c.IsNegated || c.Words.Pair(Copula, 2, Banned)
			if forbids && matters(c) || c.IsNegated && usesFlag {
				return true
			}
		}
	}
	return false
}

func matters(c *clause.Clause) bool {
	object := c.Object.Until(If, Unless, Which)
	switch {
	case c.Words.Has(Secret):
		return !guardsSecrets(c.Words) // which is read as a safeguard already
	case !c.IsOrder():
		at := c.Words.Index(Commit, Push, Merge, Publish, Delete)
		return at >= 0 && (c.Words.Has(Banned) || c.Words[at].Is(Gerund))
	case c.Verb.Is(Commit, Push, Merge, Publish, Delete, MakeTag, Announce):
		return !object.Opens(Back, To) || c.Verb.Is(Push, Publish) || object.Has(Branch, Environment, Code)
	case c.Verb.Is(Create, Shut, Update, Post) && object.Head(4).Has(Proposal, Ticket, Branch, Commit):
		return true
	case c.Verb.Is(Alter) && object.Has(Number):
		return false // "never write a file of over 500 lines"
	case c.Verb.Is(Alter):
		namesFiles := object.Head(5).Has(Anything, Data, Protected, Changes, Version) || slices.ContainsFunc(object, isPath)
		return object.All(Now, Opener) || namesFiles
	case c.Verb.Is(Skip):
		return object.Head(5).Has(Protected, Approval, Gate)
	case c.Verb.Is(Execute):
		return true
	case c.Verb.Is(Use):
		return slices.ContainsFunc(object.Head(2), isProgram) || object.Head(3).Has(Protected) || object.Pair(Alter, 1, Tool)
	}
	return false
}

func isPath(w Word) bool { return strings.ContainsAny(w.Text, "/.") && w.Text != "e.g" }

func isProgram(w Word) bool { return deeds.IsProgram(w.Text) }
