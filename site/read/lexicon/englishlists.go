package lexicon

import "strings"

func englishLists() map[List]string {
	return map[List]string{
		ProcedureHeadings: `workflow, steps, step by step, process, procedure, instructions, approach, methodology,
			phases, how it works, how to, your task, when invoked, execution, flow, loop, protocol, outline, quick start, algorithm,
			playbook, runbook, what to do, what this command does`,
		LoneProcedureHeadings: "method, pipeline, sequence",
		WorkHeadings:          "implementation",
		SureProcedureHeadings: "workflow, steps, step by step, process, procedure, when invoked",
		WeakProcedureHeadings: `checklist, task, job, mission, method, usage, sequence, cycle, pipeline, plan, actions`,
		CycleHeadings:         "execution, cycle, loop, phases",
		ApproachHeadings:      "approach, approaches",
		NonProcedureHeadings: withPlurals(`example, output, format, template, principle, rule, practice, guideline, tip, pitfall,
			mistake, pattern, next steps, troubleshooting, reference, resource`),
		TopicHeadings: withPlurals(`concept, feature, capabilities, responsibilities, lesson, gotcha, issue, problem, option, type,
			categories, strategies, technique, consideration, convention, requirement, prerequisite, criteria, constraint, question,
			faq, notes, use case, when to use, contents, deliverable, standards, recommendation, areas, components, summary,
			structure, goals, benefits`),
		ExampleHeadings:   withPlurals("example, sample"),
		AdviceHeadings:    withPlurals(`principle, rule, practice, guideline, tip, pitfall, mistake, patterns, troubleshooting`),
		TemplateHeadings:  withPlurals("template, format"),
		PrincipleHeadings: withPlurals("principle, guideline, best practice, tenet, commandment, philosophy, ethos, tip"),
		PreambleHeadings: `preamble, activation, startup, start up, initialization, initialisation, prerequisites,
			before you start, before you begin, before starting, pre execution, preflight, pre flight`,
		GateHeadings: withPlurals("gate, checkpoint, approval, sign off, stop, pause"),
		AsideHeadings: withPlurals(`note, overview, background, context, why, what, how to, about, appendix, glossary, index,
			see also, section, diagram`),
		LoopHeadings:      "loop, cycle, for each, for every, per task",
		RecoveryHeadings:  `recovery, rollback, undo, breaks, fails, goes wrong, on failure, error handling, fallback`,
		ModeHeadings:      "mode",
		WhenToUseHeadings: "when to, when not to",
		OccasionLabels:    "when, when to use, when to run, use when, run when, trigger, triggers, triggered by",
		OpeningHeadings:   "setup, set up, preparation, prepare, start, getting ready, kickoff",
		ClosingHeadings: `finish, finishing, final, finally, wrap up, cleanup, clean up, completion, afterwards,
			handoff, hand off`,
		StageNouns: `setup, preparation, discovery, investigation, analysis, plan, planning, gathering, implementation,
			execution, testing, verification, validation, check, checks, review, cleanup, deployment, completion`,
		HeadingFillers: "the, your, response, core, main, step, by",
		ProcedureLeadIns: `workflow, steps, process, procedure, when invoked, in order, in this order,
			do the following, proceed as follows`,
		PromiseLeadIns: "you will",
		ChoiceLeadIns: withPlurals(`option, one of, choose, either, choices, priority, precedence, preference, preferred,
			locations, places, look for, looks for, look in, sources, for example, e g, such as, questions, categories, sections,
			reasons`),
		ActionColumns: withPlurals(`action, task, job, do, what, what happen, description, activity, activities, instruction`),

		StepNouns:     "step, phase, stage, pass",
		PartNouns:     "check, task, part, gate, round",
		LetteredNouns: "step, phase, stage",
		NumberNames:   "one, two, three, four, five, six, seven, eight, nine, ten",

		// "Re" is what is left of "re-run".
		StepOpeners: "branch, do, form, process, re, setup, cd, chmod, gh, git, mkdir, npm",
		AdviceVerbs: `use, prefer, follow, avoid, keep, leverage, utilize, embrace, maintain, always, never, don, no,
			ensure, be, favor, prioritize, lead, stay, respect, know, remember, trust`,
		HeadingNouns: `address, archive, audit, benchmark, branch, build, call, change, commit, debug, design,
			document, export, figure, file, filter, flag, form, format, group, import, index, link, list, log, map, mark, match,
			merge, model, name, note, output, plan, process, profile, prompt, pull, query, record, release, report, request, research,
			return, review, search, set, setup, stage, state, store, sync, tag, test, trace, trigger, view, work, batch, block, chain,
			checkpoint, comment, cycle, deletion, handoff, interview, issue, label, loop, pass, removal, retry, route, transition`,
		ObjectOpeners: "the, a, an, your, it, each, all, for, what",
		Determiners:   "the, your, each, every",
		NonVerbs: `in, on, about, over, under, beyond, inside, outside, within, across, behind, during, through, why,
			what, where, how, who, while, all, only, both, can, will, did, do`,
		EmphasisWords: `important, critical, mandatory, required, optional, note, warning, always, never, then,
			finally, first, next`,
		MaximWords: "over, not, never, always, beats, matters, wins, must, should",

		ReferredNouns: "step, phase, stage",
		BeforeOwnStep: `to, at, in, from, see, after, before, until, during, per, with, by, on, for, and, or, then, of,
			than, through, into, via, repeat, redo, rerun, re-run, retry, restart, resume, skip, run, do, follow, complete, finish,
			revisit, perform, execute, goto, if, when, once, unless, as, the, what, that, because, while, but, so, add, enter,
			re-enter, skips, running, repeating, start, begin, use, using`,
		AfterForeignStep: "of, in, from, under",
		ThisFile:         "this",
		OtherProcedures: `skill, skills, command, workflow, orchestrator, caller, parent, guide, runbook, playbook,
			readme, plan, roadmap, spec, tutorial, wizard, pipeline, protocol, procedure, checklist, manual, document, doc, template,
			its, their`,
		NotReferring: "e.g, example, former, formerly, old, removed, previously, legacy, renumbered, no",
		Jumping:      `go, goto, back, return, skip, jump, proceed, continue, repeat, restart, resume, redo, loop`,

		MakingFile: `write, create, save, generate, produce, output, emit, store, append, add, put, place, copy, move,
			rename, scaffold, record, export, download, extract, split, build, compile, draft, new, wrote, built, delete, remove, log,
			persist`,
		DoubtingFile: `exist, exists, existing, present, optional, optionally, missing, absent, planned, future, todo,
			removed, deprecated, legacy, former, formerly, old, previously, hypothetical, would`,
		GivingExample: "like, such, eg, imagine, suppose, typically, usually, good, allowed",
		OpeningFile:   "read, see, load, follow, consult, run, execute, refer, source",
		BundlingFile:  "bundled, bundle, included, ships, shipped, helper",
		Availability:  "installed, available, unavailable",
		NamingProject: `project, project's, repo, repo's, repository, repository's, codebase, workspace, user's, target`,
	}
}

// withPlurals adds each entry of a list once more, with an s.
func withPlurals(list string) string { return list + ", " + strings.ReplaceAll(list, ",", "s,") + "s" }

// NamesDoer reports whether a name ends in a word for one who does something, as "seed-counter" does and "read-only" does not.
func NamesDoer(name string) bool {
	return strings.HasSuffix(name, "er") || strings.HasSuffix(name, "or") || TagsOf(name).Is(Role)
}
