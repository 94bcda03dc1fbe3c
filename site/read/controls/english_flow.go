package controls

import "btdoc/site/model"

// Retrying is more often a feature of the software being written.
const softwareRetry = `backoff|exponential|jitter|idempoten|retry[ -](?:logic|policy|policies|mechanism|strateg|count|after|queue|budget)`

var loops = []cue{
	{
		name: "retry", kind: model.Retry, verbs: "retry try re-try re-run rerun repeat",
		pattern: `[^.;]{0,60}?\b(?:once(?: more)?(?:[^\w ]| on| with| before| after| if|$)|twice|` +
			`(?:up to|at most|max\w*(?: of)?) COUNT\b|COUNT (?:more )?times?)`,
		unless: softwareRetry,
		yes:    []string{"Retry up to 3 times.", "If it fails, try once more."},
		no:     []string{"Add retries with backoff.", "Retry up to 3 times with exponential backoff.", "Do not retry."},
	},
	{
		name: "fix and try again", kind: model.Retry, needs: "retry again rerun re- recheck retest resubmit", only: withCondition,
		pattern: `\b(?:fix|correct|adjust|resolve|address|revise|make them|wait)\b[^.;]{0,80}?(?:and|then|,) ` +
			`(?:retry|(?:try|check|run it) again|re-?(?:run|check|verify|validate|review|test|submit))\b`,
		unless: softwareRetry + `|\b(?:user|them) to\b`,
		yes:    []string{"If it fails, fix the cause and try again."},
	},
	{
		name: "until", kind: model.Repeat, verbs: "repeat loop iterate continue keep re-run rerun retry poll fix refine cycle revise check",
		needs:   "until while",
		pattern: `[^.;]{0,100}?\buntil\b|(?: \w+ly)?:? while\b`,
		unless:  softwareRetry + `|\bkeep (?:[^\s]*[^g\s] )|\bcheck (?:that|if|whether)\b`,
		yes:     []string{"Fix and rerun until it passes.", "Keep polling until the job ends."}, no: []string{"Keep the branch until Friday."},
	},
	{
		name: "run until", kind: model.Repeat, verbs: "run follow", pattern: `(?: it| them| again| th\w+ (?:loop|steps))? until\b`,
		yes: []string{"Run until all pass."},
	},
	{
		name: "go back", kind: model.Repeat, verbs: "return go loop jump back restart repeat re-run rerun redo start",
		pattern: `(?: back| again| over)?(?: to| from| at)? (?:STEP|(?:the |this )?(?:loop|cycle|process|workflow)\b|above\b)`,
		unless:  `\b(?:go|jump) to\b|\bstart (?:at|from|step|phase|stage|the|this)\b`,
		yes:     []string{"If there is new feedback, return to step 4.", "Repeat steps 2-4."}, no: []string{"Return the result."},
	},
	{
		name: "and repeat", kind: model.Repeat, verbs: "repeat", pattern: `[.!]?$| (?:for|with) (?:each|every|all|the|remaining)\b| as needed`,
		only: inProcedure,
		yes:  []string{"1. Otherwise sleep 30 seconds and repeat."},
	},
}

var exits = []cue{
	{
		name: "stop", kind: model.Check, verbs: "stop halt abort exit bail terminate quit end", only: withCondition,
		pattern: `(?: here| now| early| immediately| cleanly| gracefully| out| executing| execution| there|` +
			` (?:the )?(?:\w+ )?(?:workflow|command|skill|run|pipeline|loop|execution|processing)| the process)*` +
			`(?:[.,;:!)]|$| and | [—–-]| [("“]| if | when\b| on (?:any|persistent|(?:the )?first|failure|error)| with (?:an? )?(?:\w+ )?` +
			`(?:error|message)| without )`,
		unless: `\b(?:start|begin|enter),? (?:and |or )?(?:stop|end|exit)\b|\b(?:stop|abort|exit|end), or\b|^(?:stop|exit|end): `,
		yes:    []string{"If the tests fail, stop.", "Stop and report when the scope grows.", "If the user says no, exit cleanly."},
		no:     []string{"If it is running, stop the server.", "Stop.", "Do not stop if a test fails."},
	},
	{
		name: "stop, with no comma", kind: model.Check, needs: "stop halt abort exit & and",
		pattern: `^if [^,;]{1,80}? (?:stop|halt|abort|exit)(?: immediately| here)?(?: and (?:tell|say|report|inform|notify|explain)\b)`,
		yes:     []string{"If the plan is missing stop and tell the user."},
	},
	{
		name: "return at once", kind: model.Check, verbs: "return", pattern: ` immediately\b`, only: withCondition,
		yes: []string{"If the name matches, return immediately."},
	},
	{
		name: "skip it", kind: model.Check, verbs: "skip", pattern: `(?: it| this| entirely| silently)?[.!]?$`, only: withCondition,
		yes: []string{"If there is nothing to tidy, skip."},
	},
	{
		name: "must not go on", kind: model.Check, needs: "not & proceed continue", only: withCondition,
		pattern: `\b(?:must not|cannot|and not) (?:proceed|continue)\b[^.;]{0,3}(?:$|to |with |until |without )`,
		unless:  `\b(?:APPROVES|APPROVAL)|\bif (?:you|it) cannot`, yes: []string{"If gaps remain, you must not proceed to the next stage."},
	},
	{
		name: "skip if", kind: model.Check, verbs: "skip", pattern: `(?: \w+ly)? (?:if|when|unless)\b`, unless: `\bor skip\b`, only: inProcedure,
		yes: []string{"1. Find the number (skip if it is given)."},
	},
	{
		name: "ignore this skill", kind: model.Check, verbs: "ignore skip", pattern: ` this (?:skill|command|file)\b`, only: withCondition,
		yes: []string{"If you are a subagent, ignore this skill."},
	},
	{
		name: "skip ahead", kind: model.Check, verbs: "skip jump go proceed", only: withCondition,
		pattern: `(?: \w+ly| ahead| straight)? (?:to STEP|STEP|` +
			`(?:this|the next|that) (?:\w+ )?(?:step|phase|section|stage)|the (?:rest|remaining)|the \S+ (?:step|phase|AGENT))`,
		unless: `\bproceed to\b`,
		yes:    []string{"Skip to step 5 if there is no pull request.", "If it exists, skip this step."},
		no:     []string{"If it is binary, skip the file."},
	},
	{
		name: "skip to a named part", kind: model.Check, verbs: "skip", pattern: `(?: \w+ly| ahead| straight)? to \w`,
		yes: []string{"If it is done, skip to Present."},
	},
	{
		name: "do not go on", kind: model.Check, verbs: "do don't never",
		pattern: `(?: not)? (?:proceed|continue|go on|move on|move to|advance)\b`, only: withCondition,
		yes: []string{"If there are no issues, do not proceed."},
	},
	{
		name: "not until", kind: model.Check, needs: "until unless only & proceed continue go move advance",
		pattern: `\b(?:do not|don['’]t|never) (?:proceed|continue|go on|move on|move to|advance)\b[^.;]{0,80}?\b(?:until|unless)\b|` +
			`\b(?:only (?:proceed|continue)|(?:proceed|continue) only)\b[^.;]{0,40}?\b(?:if|when|once|after)\b`,
		unless: `\b(?:APPROVES|APPROVAL)`,
		yes:    []string{"Only proceed when the types pass.", "Do not continue until it builds."},
	},
}
