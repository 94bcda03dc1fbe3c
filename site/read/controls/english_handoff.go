package controls

import "btdoc/site/model"

// Software has agents too.
const notAnAIAgent = `\b(?:user|ssh|datadog|monitoring|build|ci|jenkins|azure|log|node|langchain|react|gpg)[ -]agents?\b|` +
	`\bthis (?:skill|agent|command|subagent)\b|\bagent (?:sdk|framework|file|definition|loop|tool)s?\b`

// Software delegates and dispatches too, and a person is no file.
const notSoftware = `\b(?:events?|actions?|layers?|class(?:es)?|methods?|functions?|services?|handlers?|librar\w+|process(?:es)?|` +
	`threads?|lambda|workflows?)\b|\bto PERSON\b|\bthis (?:skill|agent|command)\b`

var handOffs = []cue{
	{
		name: "launch an agent", kind: model.Delegate, verbs: "launch spawn dispatch invoke re-dispatch relaunch respawn kick spin fire",
		pattern: ` (?:[^\s;:()]+ ){0,6}?AGENT`, unless: notAnAIAgent,
		yes: []string{"Launch 2-3 code-explorer agents.", "Then spawn a fresh subagent for each task."},
		no:  []string{"Launch the app.", "Do not spawn subagents.", "The orchestrator will plan and launch agents."},
	},
	{
		name: "launch a role", kind: model.Delegate, verbs: "launch spawn dispatch invoke re-dispatch",
		pattern: ` (?:[^\s;:()]+ ){0,3}?(?:reviewer|implementer|explorer|researcher|planner|architect|auditor|tester|verifier|analyst)s?\b`,
		yes:     []string{"Dispatch a code reviewer."}, no: []string{"Launch the web server."},
	},
	{
		name: "use a sub-agent", kind: model.Delegate, verbs: "use run call start ask have", needs: "agent teammate",
		pattern: ` WORDS(?:sub-?agents?\b[^_]|(?:an?|another|one|COUNT) WORDSAGENT(?:to|for each)\b)|` +
			` (?:an?|another|the) (?:\S+ ){1,2}AGENT(?:to|for|with)\b`,
		unless: notAnAIAgent + `|\buse (?:sub-?)?agents? (?:when|if)\b|\bask (?:if|whether|about|which|what)\b`,
		yes:    []string{"Use a Haiku agent to check the pull request.", "Use the test-runner agent to verify it."},
		no:     []string{"Use this agent when a test fails.", "Run the agent."},
	},
	{
		name: "the task tool", kind: model.Delegate, verbs: "use call invoke spawn dispatch delegate launch run", needs: "tool",
		pattern: ` (?:[^.;]{0,60}?\b(?:using|via|with|through) )?(?:the |all |an? )?(?:task|agent|skill) tools?\b`,
		yes:     []string{"Use the Task tool to write the tests.", "Dispatch it via the Agent tool."},
	},
	{
		name: "spawn a sub-task", kind: model.Delegate, verbs: "spawn", pattern: ` WORDS(?:sub-?tasks?|(?:research|parallel) tasks)\b`,
		yes: []string{"Spawn parallel sub-tasks for the research."}, no: []string{"Spawn a thread."},
	},
	{
		name: "hand over", kind: model.Delegate, verbs: "delegate hand route pass feed",
		pattern: `[^.;]{0,60}? (?:in)?to WORDS(?:AGENT|skill\b)`, unless: notAnAIAgent,
		yes: []string{"Hand off to the `build-app` skill.", "Delegate the search to a subagent."},
		no:  []string{"Delegate validation to the service layer."},
	},
	{
		name: "invoke a named skill", kind: model.Delegate, verbs: "invoke use load run call activate apply follow trigger launch execute",
		needs:   "skill",
		pattern: ` (?:[^\s;:()]+ ){0,2}?(?:\S+ (?:sub-)?skill\b[^'’-]|\S+ (?:sub-)?skill$|skill \S+[:-]\S)`,
		unless:  notAnAIAgent, only: withName,
		yes: []string{"Invoke the writing-plans skill.", "First, load the `hookify:writing-rules` skill."},
		no:  []string{"Use this skill when deploying.", "See the writing-plans skill.", "Never invoke the deploy skill."},
	},
	{
		name: "run a slash command", kind: model.Delegate, verbs: "run invoke execute call", needs: "/",
		pattern: ` (?:[^.;]{0,40}? )?the /[\w:-]+ (?:command|skill)\b`,
		yes:     []string{"Run the `/update-changelog` command."},
	},
	{
		name: "invoke by name", kind: model.Delegate, verbs: "invoke spawn dispatch", only: withName,
		pattern: ` (?:the |an? )?[/@]?[a-z][a-z:-]*(?:$|[ ,;]|[.:](?: |$))`, unless: notSoftware + `|\bdispatch (?:from|on|with)\b`,
		yes: []string{"Invoke `planner` with the brief.", "Then invoke `/review`."},
		no:  []string{"Invoke `main()` once.", "Dispatch the `user-created` event.", "Invoke the compiler."},
	},
	{
		name: "delegate", kind: model.Delegate, verbs: "delegate hand", unless: notSoftware,
		pattern: `(?: it| this| that| them| (?:the |all )?(?:work|tasks?))?(?: off| over)?(?: to \S|[.!]?$)`,
		yes:     []string{"Delegate to `reviewer`.", "Hand off to the planner."},
		no:      []string{"Delegate to the service layer.", "Hand it over to the user."},
	},
	{
		name: "name the receiver", kind: model.Delegate, verbs: "invoke launch spawn dispatch use run call execute",
		pattern: ` (?:the )?\S`, unless: `\bthis (?:skill|agent|command)\b|\buse /`, only: withTarget,
		yes: []string{"Use superpowers:executing-plans.", "Then run `/review`.", "Spawn **architecture-critic**."},
		no:  []string{"Tell the user to run `/review`.", "Use `lodash` for padding."},
	},
	{
		name: "pass to the receiver", kind: model.Delegate, verbs: "delegate hand route",
		pattern: `[^.;]{0,60}? to \S`, only: withTarget, yes: []string{"Delegate the review to `code-reviewer`."},
	},
}

var parallelWork = []cue{
	{
		name: "at the same time", kind: model.Parallel, only: inProcedure,
		verbs: "run launch spawn dispatch call execute issue invoke start send fetch read do perform use make search delegate gather fire",
		needs: "parallel concurrent simultaneous same once",
		pattern: `[^.;]{0,120}?\b(?:in parallel|concurrently|simultaneously|at the same time|AGENTat once|` +
			`parallel WORDS(?:AGENT|tasks|tool calls))`,
		unless: `\b(?:not|never|don['’]t) (?:\w+ ){0,4}(?:in parallel|concurrently)`,
		yes:    []string{"1. Run these three in parallel.", "Launch five parallel agents."},
		no:     []string{"Run tests in parallel to speed up CI.", "1. Do not run them in parallel."},
	},
	{
		name: "marked as parallel", kind: model.Parallel, needs: "(parallel (in (run", only: inProcedure,
		pattern: `^[^.(]{0,60}\((?:run )?(?:in )?parallel[),]`, yes: []string{"1. Research (in parallel)"},
	},
}
