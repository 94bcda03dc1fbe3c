package model

import "slices"

// A Quote is one of a file's sentences, or a command in it.
type Quote struct {
	// Text is the sentence as plain text.
	Text          string
	Line, EndLine int
	// Offset orders two things that are read from one paragraph.
	Offset int
	// Anchor is the id of its place on the page. It is "" for what a written node's label says.
	Anchor string
}

// A Control is a sentence that tells the agent to stop for a person, hand work
// over, work in parallel, go round again or leave the normal path.
type Control struct {
	Quote
	// Kind is Approval, Ask, Delegate, Parallel, Retry, Repeat or Check.
	Kind *Kind
	// Label is the part of the sentence that says so, in its author's words.
	Label string
	// Words are the few that make it a control, such as "Wait for approval".
	Words string
	// When is the condition under which it holds, or "". IsOwnCondition says that no Branch stands for that.
	When           string
	IsOwnCondition bool

	// Guards is what an approval says that it comes before. IsRule says that it holds throughout the file.
	Guards Guarded
	IsRule bool
	// IsAfterEachStep says that it is a rule to wait between any two steps.
	IsAfterEachStep bool
	// OffersChoice says that a question lets a person choose what happens next.
	OffersChoice bool
	// OnlyWaits says that it asks nothing new, and only keeps the agent from going on.
	OnlyWaits bool
	// IsReminder says that it may only recall an approval, as "(only after the user has agreed)" does, or give the words for one.
	IsReminder bool
	// FollowsWait says that the agent has been given no other work since the wait before it.
	FollowsWait bool
	// Restates is the wait that this one only says again, or nil.
	Restates *Control

	// Limit is the most attempts of a loop, or 0. Until is the condition that ends it, or "".
	Limit int
	Until string
	// Jump is the step that a loop or an exit leads to, or the zero StepName. Halts says that an exit ends the work or holds it up.
	Jump  StepName
	Halts bool
	// SkipsOwnStep says that an exit leaves out the very step in which it stands.
	SkipsOwnStep bool

	// Receiver is the words for whom a hand-off goes to, and Target is that file if it is known.
	Receiver string
	Target   Target
	// IsInFrontMatter says that it is a hand-off which the file's settings offer.
	IsInFrontMatter bool
	// Node is where it is drawn, or nil.
	Node *Node
}

// A StepName is how a text refers to a step, such as "phase" and "2b". Both are in lower case.
type StepName struct{ Noun, Number string }

// A Cue is a control as one file alone shows it. Whom a hand-off goes to depends on the other files.
type Cue struct {
	Control
	// Mentions and Names may be whom it hands work to.
	Mentions []*Mention
	Names    []Name
	// NeedsTarget says that it is a hand-off only if one of them is a skill, an agent or a command.
	NeedsTarget bool
	// IsImport says that it is an import on a line of its own, which is a hand-off only if that file holds steps.
	IsImport bool
}

// FollowsFile reports whether it says to carry out the steps in a file.
func (c *Cue) FollowsFile() bool {
	return slices.ContainsFunc(c.Mentions, func(m *Mention) bool { return m.Use == ToFollow })
}

// A Name is a word that a sentence uses for a skill, an agent or a command. Type is "" if it does not say which.
// With the Type Reference, it is the key of the front matter that holds a path.
type Name struct {
	Text string
	Type Type
}

// ControlKind returns the kind of control that a written node of this kind is, or nil.
func (k *Kind) ControlKind() *Kind {
	switch {
	case k.InProse != "":
		return k
	case k == Guard:
		return Check
	}
	return nil
}

// WaitsForPerson reports whether the agent stops here until a person answers.
func (k *Kind) WaitsForPerson() bool { return k == Approval || k == Ask }

// Loops reports whether the agent goes round again here.
func (k *Kind) Loops() bool { return k == Retry || k == Repeat }

// Waits returns the controls at which the agent stops for a person, each stop once.
func (d *Document) Waits() (waits []*Control) {
	for _, c := range d.Controls {
		if c.Kind.WaitsForPerson() && c.Restates == nil {
			waits = append(waits, c)
		}
	}
	return waits
}

// Stop returns the wait that stands for this one: itself, or the one that it restates.
func (c *Control) Stop() *Control {
	if c.Restates != nil {
		return c.Restates
	}
	return c
}
