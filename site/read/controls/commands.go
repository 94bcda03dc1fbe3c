package controls

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/clause"
	"btdoc/site/read/deeds"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
	"btdoc/site/read/shell"
)

// This file reads the commands that the agent is told to run.

var shellLanguages = phrase.Set("text txt bash sh shell zsh console terminal shell-session powershell pwsh cmd bat")

// longestScript is how many bytes of one block of code are read.
const longestScript = 64 << 10

func (r *reader) readCode(b *block, at place) {
	if at.topic != orders || at.isNegated || at.isOptional || !mayBeShell(b) {
		return
	}
	text := b.doc.Lines(b.node)
	text = text[:min(len(text), longestScript)]
	r.readCalls(b, at, text)
	for _, command := range commandsIn(text) {
		if r.isFull() {
			return
		}
		line := b.First + command.Line - 1
		r.addCommand(command, model.Effect{Quote: model.Quote{Line: line, EndLine: line, Anchor: r.anchorOfCode(b)}, When: at.when})
	}
}

func (r *reader) anchorOfCode(b *block) string {
	if b.anchor == "" {
		b.anchor = r.newAnchor(b.First)
		b.node.SetAttributeString("id", []byte(b.anchor))
	}
	return b.anchor
}

// commandsIn also takes a block that opens with the call of a tool.
func commandsIn(text string) []deeds.Command {
	first, _, _ := strings.Cut(text, "\n")
	name, _, isCall := strings.Cut(strings.TrimSpace(first), "(")
	if done := deedsOfTool(name); done != 0 && (isCall || strings.HasPrefix(name, "mcp__")) {
		return []deeds.Command{{Command: shell.Command{Words: []string{name}, Line: 1}, Text: name, Deeds: done}}
	}
	return deeds.Commands(text)
}

// mayBeShell reports whether a block of code names a shell as its language, or names none.
func mayBeShell(b *block) bool {
	fence, ok := b.node.(*ast.FencedCodeBlock)
	if !ok {
		return true
	}
	language := strings.ToLower(string(fence.Language(b.doc.Source)))
	return language == "" || shellLanguages[language]
}

func (r *reader) addCommand(command deeds.Command, effect model.Effect) {
	r.quotes++
	effect.Text, effect.IsCommand, effect.Objects = phrase.Shorten(command.Text, longestQuote), true, command.Objects
	effect.Label = command.Label()
	effect.Words = strings.TrimSuffix(effect.Label, " …")
	if command.Script != "" {
		r.ScriptCalls = append(r.ScriptCalls, model.ScriptCall{Effect: effect, Path: command.Script})
	}
	r.addEffects(effect, command.Deeds)
}

// readInlineCommands reads those in a clause, and returns what they do.
func (r *reader) readInlineCommands(s *reading, c *clause.Clause) (done model.Deeds) {
	words := c.Words.Until(If, Unless, Which, Not, Without, Before, After, Until, Example)
	if !words.Has(Code) || s.isSpeechBefore(c) {
		return 0
	}
	isAmongOrders := s.inProcedure || s.when != ""
	isFragment := isAmongOrders && !c.IsOrder() && !words.Has(Copula, Modal, Must, Third, Person)
	isOrder := c.IsOrder() && !c.Verb.Is(Tell, Show, Offer, Ask, Wait, Let, Confirm)
	if !isFragment && !isOrder {
		return 0
	}
	const fragmentStart = 3 // words
	runsAll := c.Verb.Is(Use, Invoke, Retry) || c.Verb.Meets(effectWords)
	for i, w := range words {
		isRun := runsAll || isFragment && i < fragmentStart || words.At(i-1).Is(With, By, Use)
		if !w.Is(Code) || !isRun {
			continue
		}
		for _, command := range deeds.Commands(s.Written(words[i : i+1])) {
			if command.Script != "" && !c.Verb.Is(Use, Invoke) && !strings.Contains(w.Text, " ") {
				continue // a script's name alone only mentions it
			}
			effect := model.Effect{Quote: r.quote(s)}
			effect.When, effect.IsOwnCondition = s.whenOf(c)
			effect.Offset = w.From
			r.addCommand(command, effect)
			done |= command.Deeds
		}
	}
	return done
}

// isSpeechBefore reports whether a clause is something to be said, as after "Tell the user:", or goes on from a negated one.
func (s *reading) isSpeechBefore(c *clause.Clause) bool {
	for _, earlier := range s.Clauses() {
		if earlier == c {
			break
		}
		if (earlier.Verb.Is(Tell, Offer) || earlier.IsNegated || earlier.Words.Has(Example)) && !c.IsOrder() {
			return true
		}
	}
	return false
}

func deedsOfCode(text string) (done model.Deeds) {
	for _, command := range shell.Commands(text) {
		done |= deeds.Of(command)
	}
	return done
}
