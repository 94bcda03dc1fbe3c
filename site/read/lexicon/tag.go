package lexicon

// A Tag is something that a word may mean or do. A word has every tag that it could have, whatever its sentence.
type Tag uint8

// What a word is by its form.
const (
	Comma Tag = iota
	// Break is a semicolon, a colon, a dash or an arrow, after which what went before has no hold on a verb.
	Break
	Colon
	Arrow
	// Open and Close are round brackets.
	Open
	Close
	// End is a full stop or the like.
	End
	QuestionMark
	// Code, Quoted and Markup each make one word of a code span, a quotation or a tag.
	Code
	Quoted
	Markup
	Number
	// Call is code with arguments in brackets.
	Call
	// Marked is a name written as /name, @name, $name or plugin:name.
	Marked
	Possessive
	// Third, Gerund and Past are forms of a verb, as in asks, asking and asked.
	Third
	Gerund
	Past
	// Ending makes a verb of the word before it, in a language that has such words.
	Ending

	// How words fit together.

	And
	Or
	But
	Then
	// Next says where a step comes among the others, as "first" and "finally" do.
	Next
	// An Opener may stand before an order without changing it, as "please" and "you must" do.
	Opener
	Article
	// Indefinite says that a thing is not there yet, as "a" and "new" do.
	Indefinite
	This
	// Following points at the text beneath.
	Following
	Each
	// A Pronoun stands for a thing, as "it" does.
	Pronoun
	You
	// Self is the one who speaks, as in "ask yourself" and "did I".
	Self
	Preposition
	To
	With
	For
	From
	By
	On
	// Which opens a clause within a clause.
	Which
	// Copula is "is" and its kin.
	Copula
	// Modal says what can or will be, and Must what has to be.
	Modal
	Must
	// Optional makes an order a suggestion.
	Optional

	// Conditions and negation.

	Not
	// Never is a "not" that forbids, and Reassuring a verb after which it does not, as in "don't worry".
	Never
	Reassuring
	// None negates a noun or a whole statement, and Yes and No are answers.
	None
	Yes
	No
	Without
	If
	Unless
	// When is an If that is sure to come about, now or later.
	When
	// ThatCase points back at the sentence before. It is no If, since it never opens a case of its own.
	ThatCase
	// Else marks what holds when nothing else does. An Otherwise is one that is never a noun, as "default" may be.
	Else
	Otherwise
	Only
	Before
	After
	Until
	While
	First
	Always
	// Basis says that what follows depends on something, as "based on" does.
	Basis
	Depending
	// Conditional is "optional" and its kin.
	Conditional
	// Preferred is the way that is tried before a fallback, and Amount is "single" and its kin.
	Preferred
	Amount
	// Explicit stresses that a person has to say it.
	Explicit
	// Manually says that a person is to do it.
	Manually
	// MayI opens a question that asks for leave.
	MayI
	// Limit is "at most", and Times is what it counts.
	Limit
	Times
	// Rounds are the Times that only a loop has, such as "attempts".
	Rounds
	Again
	Back
	// Now is "at once", and Together is "at the same time".
	Now
	Together

	// Nouns.

	Person
	Agent
	SubAgent
	// A Role is one that an agent often has, such as a reviewer.
	Role
	// Caller is whoever started the agent.
	Caller
	Skill
	Command
	// AgentTool hands work over, and QuestionTool asks a person.
	AgentTool
	QuestionTool
	Tool
	Approval
	Approved
	// Decline is a person's no, and Regardless says that something does not matter, as "either way" does.
	Decline
	Regardless
	Answer
	// Clarification is an answer that only a person gives.
	Clarification
	Question
	// Options are what a person is offered, as in a menu.
	Options
	// Option may head one of several alternatives, and a Case always does.
	Option
	Case
	// A Mode is one way through the work.
	Mode
	Step
	// A Procedure is a number of steps, such as a workflow.
	Procedure
	// Run is the whole of the agent's work, as in "end the workflow".
	Run
	// Rest is the work that remains.
	Rest
	Failure
	Success
	// Software marks talk about the program that is being written.
	Software
	// Backoff marks talk about how that program retries.
	Backoff

	// The objects of effects.

	// Changes are what is committed or pushed.
	Changes
	// A Record is kept by a service. One that is Hosted is never a local file, and a Proposal is a pull request.
	Record
	Hosted
	Proposal
	Ticket
	// A Forum is where others read what is posted.
	Forum
	// A Thread is a review's.
	Thread
	// A Detail is something that a commit has.
	Detail
	// A Field is a part of a Record, such as its title.
	Field
	Message
	// A Version is what gets published, and an Environment is where it goes.
	Version
	Environment
	Branch
	// Data is costly to delete, and Scratch marks what is not.
	Data
	Scratch
	// Anything stands for whatever the agent may change, as "any files" does.
	Anything
	// NounToo is a verb that as often opens the name of a thing, as in "commit hash".
	NounToo
	// A Gate is a label such as "Checkpoint:".
	Gate
	// Remark opens a note, as "Important:" does.
	Remark

	// Verbs. Every one of these is also a Verb.

	Verb
	Wait
	Get
	Ask
	Prompt
	Confirm
	// Agree and Choose are what a person does.
	Agree
	Choose
	// Supply is a Choose that gives something, and picks nothing.
	Supply
	// Let has another do it, as in "have the user choose".
	Let
	Show
	Tell
	Offer
	// Consult may turn to a person, as "check" does in "check with the user".
	Consult
	Need
	// Launch starts an agent, Invoke calls a skill or a tool, and Hand passes work on.
	Launch
	Invoke
	Use
	Hand
	// Entrust takes nothing but a receiver of work.
	Entrust
	// Retry does something once more. A Try is one that may also be the first attempt.
	Retry
	Try
	// Repeat goes round a loop. Redo is the word "repeat" itself, and Iterate the word "iterate".
	Repeat
	Redo
	Iterate
	// Return may lead to an earlier step, and a Go is one that may also lead ahead.
	Return
	Go
	Fix
	Halt
	// Conclude is a Halt that may only say how to round the work off.
	Conclude
	Refuse
	Fail
	Skip
	// PassOver is a Skip that leaves work out, where "ignore" may only disregard something.
	PassOver
	Proceed
	Commit
	Merge
	// MakeTag is "tag", as in Git.
	MakeTag
	Push
	// Forced is a Push that overwrites.
	Forced
	Publish
	Create
	Update
	Post
	// Announce is a Post that others always see, and Look a Create that may only read.
	Announce
	Look
	// Shut closes or merges a Record.
	Shut
	Delete
	// Discard is a Delete that loses changes.
	Discard
	Write
	lastVerb

	// What is done with a file. These make no Verb of a word, since "see" is seldom an order.

	// Peruse only reads it.
	Peruse
	// Follow carries out what the file says.
	Follow

	// What a heading, a lead-in or a column says of the text that it introduces.

	// Example and Template are shown to the agent, and are no order to it.
	Example
	Template
	// Output names a tag whose text is for a person to read.
	Output
	// Elsewhere names other files or situations.
	Elsewhere
	// Advice is mostly about the software being written.
	Advice
	// Forbidden introduces what is not to be done, and Banned says so in as many words.
	Forbidden
	Banned
	// Retired says that a file should no longer be used.
	Retired
	// Rules hold throughout a file.
	Rules
	// Situation heads a column that says when the others hold, and Remedy one that says what to do then.
	Situation
	Remedy

	// What only a comparison of safeguards asks of a word.

	// Soft makes a rule into advice, and Leeway allows something in spite of it.
	Soft
	Leeway
	// Alter changes a file, and Execute runs a command.
	Alter
	Execute
	Secret
	Mask
	// Protected is what an agent may be told to leave alone, such as tests and settings.
	Protected

	tagCount
)

// Tags is a set of them.
type Tags [(int(tagCount) + 63) / 64]uint64

// Add puts a tag into the set.
func (t *Tags) Add(tag Tag) { t[tag/64] |= 1 << (tag % 64) }

// Join puts all of another set into this one.
func (t *Tags) Join(other Tags) {
	for i := range t {
		t[i] |= other[i]
	}
}

// Is reports whether the set has any of the tags.
func (t Tags) Is(tags ...Tag) bool {
	for _, tag := range tags {
		if t[tag/64]&(1<<(tag%64)) != 0 {
			return true
		}
	}
	return false
}

// Meets reports whether two sets share a tag.
func (t Tags) Meets(other Tags) bool {
	var shared uint64
	for i := range t {
		shared |= t[i] & other[i]
	}
	return shared != 0
}

// Of returns a set of tags.
func Of(tags ...Tag) (set Tags) {
	for _, tag := range tags {
		set.Add(tag)
	}
	return set
}
