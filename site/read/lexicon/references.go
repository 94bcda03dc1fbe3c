package lexicon

import "btdoc/site/phrase"

// The words with which a text refers to one of its steps, in lower case.
var (
	// NumberedNouns stand before a step's number.
	NumberedNouns = []string{"step", "phase", "stage", "步骤", "阶段", "ステップ", "フェーズ"}
	// BeforeOwnStep may stand before "step 2" without saying whose step it is, as a name would.
	BeforeOwnStep = phrase.Set(`to at in from see after before until during per with by on for and or then of than through into via
		repeat redo rerun re-run retry restart resume skip run do follow complete finish revisit perform execute goto
		if when once unless as the what that because while but so add enter re-enter skips running repeating start begin use using`)
	// AfterForeignStep follow a number to say whose step it is, unless one of ThisFile comes next.
	AfterForeignStep = phrase.Set("of in from under")
	ThisFile         = phrase.Set("this")
	// OtherProcedures name something else that may have steps.
	OtherProcedures = phrase.Set(`skill skills command workflow orchestrator caller parent guide runbook playbook readme plan roadmap
		spec tutorial wizard pipeline protocol procedure checklist manual document doc template its their`)
	// NotReferring show that a step is only an example, or one that is no more.
	NotReferring = phrase.Set("e.g example former formerly old removed previously legacy renumbered no")
	// Jumping send the agent to a step.
	Jumping = phrase.Set("go goto back return skip jump proceed continue repeat restart resume redo loop")
)
