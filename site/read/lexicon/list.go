package lexicon

import (
	"regexp"
	"slices"
	"strings"

	"btdoc/site/phrase"
)

// A List names words that one reader looks for. Unlike a Tag, it does not change how a sentence is cut or parsed,
// so a word in it is still taken for a noun elsewhere. Each language may add to each list.
type List uint8

// What a heading or a lead-in says of the text beneath it.
const (
	// ProcedureHeadings announce a procedure.
	ProcedureHeadings List = iota
	// LoneProcedureHeadings announce one if they are the whole heading.
	LoneProcedureHeadings
	// WorkHeadings announce one if they are the whole heading and the steps read as work.
	WorkHeadings
	// SureProcedureHeadings announce one whatever its steps say.
	SureProcedureHeadings
	// WeakProcedureHeadings announce one only if its steps read as orders.
	WeakProcedureHeadings
	// CycleHeadings announce one that may run as a cycle.
	CycleHeadings
	// ApproachHeadings stand over attitudes as often as over steps.
	ApproachHeadings
	// NonProcedureHeadings rule a procedure out.
	NonProcedureHeadings
	// TopicHeadings rule it out unless one of ProcedureHeadings stands beside them.
	TopicHeadings
	ExampleHeadings
	AdviceHeadings
	TemplateHeadings
	PrincipleHeadings
	// PreambleHeadings stand over steps that only get an agent ready.
	PreambleHeadings
	// GateHeadings hold the work back between two steps.
	GateHeadings
	// AsideHeadings only explain the steps around them.
	AsideHeadings
	// LoopHeadings stand over the body of a loop.
	LoopHeadings
	// RecoveryHeadings stand over a procedure for when the main work goes wrong.
	RecoveryHeadings
	// ModeHeadings name one way through the work.
	ModeHeadings
	// WhenToUseHeadings say when the file is of use.
	WhenToUseHeadings
	// OccasionLabels stand before a colon, and say when a step applies.
	OccasionLabels
	// OpeningHeadings name the first part of a procedure.
	OpeningHeadings
	// ClosingHeadings name its last part.
	ClosingHeadings
	// StageNouns end a short heading that names a stage of work, as in "Setup plan".
	StageNouns
	// HeadingFillers add nothing to a heading such as "Workflow".
	HeadingFillers
	// ProcedureLeadIns introduce a procedure, in a line that ends in a colon.
	ProcedureLeadIns
	// PromiseLeadIns introduce what the agent is going to do.
	PromiseLeadIns
	// ChoiceLeadIns introduce a list of alternatives or of places.
	ChoiceLeadIns
	// ActionColumns head the column of a table that says what is done.
	ActionColumns

	// How steps are numbered.

	// StepNouns stand beside the number of a step, as in "Step 2".
	StepNouns
	// PartNouns number the parts of a procedure, but as often those of something else.
	PartNouns
	// LetteredNouns are the StepNouns that a letter or one of NumberNames may follow, as in "Phase B".
	LetteredNouns
	// NumberNames are the words for one, two and so on, in that order.
	NumberNames
	// NounsAfterOrdinal are the StepNouns that follow a number and a full stop, as in "2. Schritt".
	NounsAfterOrdinal
	// UnspacedNounsBefore are the StepNouns that need no space before their number, as in "步骤二".
	UnspacedNounsBefore
	// UnspacedNounsAfter are those that need none after it, as in "第二步".
	UnspacedNounsAfter
	// OrdinalPrefixes may stand before such a number.
	OrdinalPrefixes

	// How the label of a step reads.

	// StepOpeners are no verbs in running text, but give an order at the start of a step.
	StepOpeners
	// AdviceVerbs open advice, which holds throughout and has no order.
	AdviceVerbs
	// HeadingNouns are verbs that are more often nouns at the start of a heading.
	HeadingNouns
	// ObjectOpeners show that the listed verb before them gives an order.
	ObjectOpeners
	// Determiners show that even an unlisted word before them is a verb, as in "Weigh the parcel".
	Determiners
	// NonVerbs stand before Determiners without being verbs.
	NonVerbs
	// EmphasisWords say how much an item matters and not what is to be done, when they open it in bold.
	EmphasisWords
	// MaximWords make a short label weigh two things or state a rule.
	MaximWords

	// How prose refers to a step.

	// ReferredNouns stand before the number of a step that a sentence refers to.
	ReferredNouns
	// BeforeOwnStep may stand before "step 2" without saying whose step it is, as a name would.
	BeforeOwnStep
	// AfterForeignStep follow a number to say whose step it is, unless one of ThisFile comes next.
	AfterForeignStep
	ThisFile
	// OtherProcedures name something else that may have steps.
	OtherProcedures
	// NotReferring show that a step is only an example, or one that no longer exists.
	NotReferring
	// Jumping send the agent to a step.
	Jumping

	// What a sentence says of a file that it names.

	// MakingFile say that it is written, moved or removed.
	MakingFile
	// DoubtingFile allow that it is not there.
	DoubtingFile
	// GivingExample make an example of what follows them.
	GivingExample
	// OpeningFile say to read or run it.
	OpeningFile
	// BundlingFile say that it comes with the instructions.
	BundlingFile
	// Availability words are about whether something is at hand.
	Availability
	// NamingProject name the project that the agent works on.
	NamingProject
)

// ByLanguage returns the entries of each language that has any, in the order in which they are written.
func (list List) ByLanguage() (all [][]string) {
	for _, l := range languages {
		if entries := l.lists[list]; entries != "" {
			all = append(all, strings.Split(phrase.OneLine(entries), ", "))
		}
	}
	return all
}

// Entries returns those of all languages, since people mix them. It is slow, so callers keep the result.
func (list List) Entries() []string { return slices.Concat(list.ByLanguage()...) }

// Set returns the Entries as a set.
func (list List) Set() map[string]bool {
	entries := list.Entries()
	set := make(map[string]bool, len(entries))
	for _, entry := range entries {
		set[entry] = true
	}
	return set
}

// Alternatives returns a regular expression without brackets that matches any entry, and prefers the longest.
func (list List) Alternatives() string {
	entries := list.Entries()
	slices.SortStableFunc(entries, func(a, b string) int { return len(b) - len(a) })
	for i, entry := range entries {
		entries[i] = regexp.QuoteMeta(entry)
	}
	return strings.Join(entries, "|")
}
