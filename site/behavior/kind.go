// Package behavior is the notation: a behavior tree written as a Markdown list,
// its findings, its .adp file, and comparing and editing trees.
package behavior

import (
	"strconv"
	"strings"

	"btdoc/theme"
)

// A Family says how many children a kind takes.
type Family int

// The families.
const (
	Leaf      Family = iota // none
	Decorator               // exactly one
	Composite               // one or more
)

// A Kind is one sort of node. Other code asks its fields rather than comparing names.
type Kind struct {
	Name string
	// Keyword is as written in Markdown, with N for a Retry's attempts.
	Keyword string
	Family  Family
	Meaning string

	Shape theme.Shape
	Role  theme.Role
	Glyph theme.Glyph

	// Ordered children run one after another. Conditional kinds have their condition as the label.
	Ordered, Conditional bool
}

// The eleven kinds.
var (
	Sequence = &Kind{"sequence", "Do in order", Composite, "Runs its children in turn, and fails at the first that fails.", theme.Squircle, theme.Green, theme.GlyphSequence, true, false}
	Fallback = &Kind{"fallback", "Try in order", Composite, "Tries its children in turn, and succeeds at the first that succeeds.", theme.Squircle, theme.Green, theme.GlyphFallback, true, false}
	Parallel = &Kind{"parallel", "Do together", Composite, "Runs its children independently, and succeeds when all of them do.", theme.Squircle, theme.Green, theme.GlyphParallel, false, false}
	Retry    = &Kind{"retry", "Retry up to N times", Decorator, "Runs its child again when it fails, up to that many attempts in all.", theme.Hexagon, theme.Amber, theme.GlyphRetry, false, false}
	Repeat   = &Kind{"repeat", "Repeat until", Decorator, "Runs its child again and again, and asks after each pass whether the condition holds.", theme.Hexagon, theme.Amber, theme.GlyphRepeat, false, true}
	Guard    = &Kind{"guard", "Only while", Decorator, "Runs its child only while the condition holds, and fails as soon as it does not.", theme.Hexagon, theme.Amber, theme.GlyphGuard, false, true}
	Approval = &Kind{"approval", "Ask approval before", Decorator, "Asks a person first. A refusal is a failure, and the child does not run.", theme.Hexagon, theme.Amber, theme.GlyphApproval, false, false}
	Check    = &Kind{"check", "Check", Leaf, "Answers a question from what is already known, and never acts.", theme.Pill, theme.Blue, theme.GlyphCheck, false, false}
	Action   = &Kind{"action", "Do", Leaf, "Does one thing: a tool call, an answer or an edit.", theme.Box, theme.Grey, theme.GlyphAction, false, false}
	Ask      = &Kind{"ask", "Ask the user", Leaf, "Waits for a person's answer.", theme.Parallelogram, theme.Teal, theme.GlyphAsk, false, false}
	Delegate = &Kind{"delegate", "Delegate", Leaf, "Hands the work to a sub-agent or to a linked file.", theme.Diode, theme.Teal, theme.GlyphDelegate, false, false}

	Kinds = []*Kind{Sequence, Fallback, Parallel, Retry, Repeat, Guard, Approval, Check, Action, Ask, Delegate}
)

// The two kinds of an outline, which is inferred from a procedure and has no keywords of its own.
var (
	Outline = &Kind{"outline", "Outline", Composite, "The numbered procedure in this file, as btdoc read it. It shows order, not branches or retries.", theme.Squircle, theme.Violet, theme.GlyphOutline, false, false}
	Step    = &Kind{"step", "Step", Composite, "One step of the file's numbered procedure.", theme.Box, theme.Violet, "", false, false}
)

// Spell returns the keyword as it is written. Only a Retry uses attempts.
func (k *Kind) Spell(attempts int) string {
	switch {
	case k != Retry || attempts < 1:
		return k.Keyword
	case attempts == 1:
		return "Retry up to 1 time"
	}
	return strings.Replace(k.Keyword, "N", strconv.Itoa(attempts), 1)
}

// Takes reports whether a node of this kind may have that many children.
func (k *Kind) Takes(children int) bool {
	return k.Family == Composite || children == 0 || k.Family == Decorator && children == 1
}
