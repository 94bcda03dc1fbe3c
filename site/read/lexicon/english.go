package lexicon

import (
	"strings"

	"btdoc/site/tools"
)

func init() {
	languages = append(languages, &Language{
		isDefault: true, Order: VerbFirst, words: english(), lists: englishLists(), inflect: inflectEnglish, guess: guessEnglish,
		numbers: "one/once two/twice three four five six seven eight nine ten eleven twelve",
	})
}

func english() map[Tag]string {
	return map[Tag]string{
		And:  "and, plus",
		Or:   "or, nor, and/or",
		But:  "but, however, so, because, since, except",
		Then: "then",
		Next: "first, then, next, now, finally",
		Opener: `always, first, firstly, now, next, finally, lastly, please, just, also, instead, again, still, rather,
			only then, must, should, you must, you should, you need to, you have to, you will, you'll, i'll, i will, we'll,
			we will, let's, make sure to, be sure to, remember to, make sure you, go ahead and, try to, attempt to, attempts to,
			need to, start by, begin by, optionally, do, important, note, explicitly, automatically, the model must,
			the model should, prefer to, manually, silently`,
		Article:    "the, a, an, your, its, their, our, my, another, any, some",
		Possessive: "its",
		Indefinite: "a, an, one, new",
		This:       "this, these, that, those, here",
		Following:  "the following, as follows",
		Each:       "each, every, all, both, per",
		Pronoun:    "it, them, this, that, they, these, those, one",
		You:        "you, your, you're, you've, you'd",
		Self:       "yourself, i, myself, internally, mentally",
		Preposition: `of, in, into, at, as, about, against, over, under, through, via, using, between, within, across, out, up,
			off, during`,
		To:    "to, into, onto",
		With:  "with, using, via, through",
		For:   "for",
		From:  "from",
		By:    "by",
		On:    "on, upon, in case of, in case, in the event of",
		Which: "which, what, whether, how, why, where, who, that, whose",
		Copula: `is, are, was, were, be, been, has, have, had, isn't, aren't, wasn't, hasn't, haven't, does, doesn't,
			means, becomes, being`,
		Modal: "can, could, may, might, will, would, they'll, feel free to, is able to",
		Must:  "must, should, shall, has to, needs to, you must",
		Optional: `optionally, consider, you may, you can, you could, you might, feel free to, if possible, ideally,
			preferably, try not to`,

		Not: `not, never, don't, do not, doesn't, does not, must not, mustn't, should not, shouldn't, cannot, can't,
			won't, will not, may not, avoid, no need to, need not, no longer, isn't, aren't, wasn't, hasn't, haven't, didn't,
			rather than, instead of, you must not, you must never, you should not, you should never, you may not, you do not,
			you don't, refrain from, under no circumstances, the model must not, the model should not`,
		Never: `never, don't, do not, must not, mustn't, may not, you must not, you must never, you should never,
			you may not, under no circumstances`,
		Reassuring: "forget, hesitate, worry, be afraid, know, have, see, mind",
		None:       "no, none, nothing, neither, nobody, zero",
		Yes:        "yes, y, true",
		No:         "no, n, false",
		Without:    "without",
		If:         "if, when, whenever, in case, provided that, as long as, assuming, if needed, if applicable, if possible",
		Unless:     "unless, except when, except if",
		When:       "when, whenever",
		ThatCase:   "in that case",
		Else:       "otherwise, else, or else, neither, default, anything else, fallback, fall back",
		Otherwise:  "otherwise, else",
		Only:       "only",
		Before:     "before, prior to",
		After:      "after, once, upon, as soon as, following",
		Until:      "until, till",
		While:      "while",
		First:      "first, beforehand, up front",
		Always:     "always, never, ever, any, at all times",
		Basis: `based on, depending on, depends on, according to, one of, either, branch on, choose, choice, pick, decide,
			determine, which, outcome, outcomes, selection, select, detect, parse, route, routing, classify, decision, verdict,
			mode, modes, path`,
		Depending: `based on, depending on, depends on, according to, branch on, route, dispatch on, one of, which, modes,
			two modes`,
		Conditional: "optional, conditional, if needed, if applicable, as needed",
		Preferred:   "preferred, primary, recommended",
		Amount:      "single, multiple, many, several, one, no, exact, partial, more, new, existing",
		Explicit:    "explicit, explicitly",
		Manually:    "manually, themselves",
		MayI: `may i, shall i, should i, can i, shall we, want me to, like me to, ok to, okay to, ready to,
			ready for me to, proceed, would you like to, do you want to`,
		Limit: "up to, at most, max, maximum, maximum of, no more than, limit, cap, capped at",
		Times: `time, times, attempt, attempts, tries, retries, iteration, iterations, round, rounds, cycle, cycles,
			passes, once, twice`,
		Rounds: "attempts, tries, retries, iterations, rounds, cycles",
		Again:  "again, once more, one more time, retry, retrigger",
		Back:   "back",
		Now: `immediately, at once, now, early, here, there, fast, right away, straight, directly, ahead, entirely,
			altogether, out`,
		Together: `parallel, in parallel, concurrently, concurrent, simultaneously, at the same time, in the background,
			in a single message, in one message, all at once`,

		Person: `user, users, human, humans, human partner, person, developer, dev, operator, maintainer, maintainers,
			requester, author, owner, manager, team lead, lead, stakeholder, stakeholders, me, my, them, they, their, customer`,
		Agent: `agent, agents, subagent, subagents, sub-agent, sub-agents, teammate, teammates, sub-task, sub-tasks,
			subtask, subtasks, orchestrator, assistant, scout, scouts, sub agent, sub agents,  ` + strings.Join(tools.AgentNames(), ", "),
		SubAgent: `subagent, subagents, sub-agent, sub-agents, teammate, teammates, sub-task, sub-tasks, sub agent,
			sub agents`,
		Role: `reviewer, reviewers, implementer, explorer, researcher, researchers, planner, architect, auditor, tester,
			verifier, analyst, specialist, specialists, critic, worker, workers, engineer, expert, persona, personas, judge,
			investigator, investigators, fixer, developer agent, writer, designer, debugger`,
		Caller:       "caller, parent, orchestrator",
		Skill:        "skill, skills, sub-skill, skill.md",
		Command:      "command, commands, slash command, workflow, workflows, session",
		AgentTool:    strings.Join(tools.AgentTools(), ", "),
		QuestionTool: strings.Join(tools.QuestionTools(), ", ") + ", question tool, y/n, yes/no, y/n/e",
		Tool:         "tool, tools, call, calls",
		Approval: `approval, approvals, confirmation, permission, consent, sign-off, signoff, go-ahead, green light, ok,
			okay, authorization, authorisation, agreement, acknowledgment, acknowledgement, explicit request, explicit go,
			explicit yes, buy-in`,
		Approved: "approved",
		Decline: `decline, declines, declined, reject, rejects, rejected, rejection, deny, denies, denied, refuse, refuses, refused,
			refusal, disapproves, disagrees, withheld`,
		Regardless: "regardless, irrespective, whatever, no matter, either way, in any case, in either case",
		Answer: `response, responses, reply, answer, answers, input, feedback, choice, decision, selection, instruction,
			instructions, direction, clarification, clarifications, guidance, preference, preferences`,
		Clarification: "clarification, clarifications, guidance, answer, answers, feedback, help, assistance, direction",
		Question:      "question, questions",
		Options:       "options, choices, choice, menu, alternatives",
		Option: `option, case, path, mode, scenario, variant, route, alternative, approach, method, style, track, flow,
			strategy`,
		Case: "option, case",
		Mode: "mode, style, path, flow, track, modes, approach, strategy",
		Step: "step, steps, phase, phases, stage, stages, section, part, top, beginning, start, next step, next steps",
		Procedure: `workflow, workflows, step, steps, phase, phases, instructions, procedure, procedures, process, protocol, playbook,
			playbooks, runbook, runbooks, flow, flows, sequence, routine`,
		Run: `workflow, command, skill, run, pipeline, loop, cycle, execution, executing, processing, process, work,
			task, turn, session, operation, review, creation, implementation, deployment, release, generation, merge, iteration,
			round`,
		Rest: "rest, remaining, remainder",
		Failure: `fail, fails, failed, failing, failure, failures, error, errors, missing, not found, unavailable, invalid,
			blocked, conflict, conflicts, unclear, ambiguous, empty, non-zero, red, rejected, declined, declines, timeout,
			unknown, absent, mismatch, not_found, dirty, stale, different, unable`,
		Success: `pass, passes, passed, passing, success, succeeds, successful, found, exists, green, clean, approved,
			valid, available, present, finished, exact, equal, non-empty`,
		Software: `backoff, exponential, jitter, idempotent, idempotency, logic, policy, policies, mechanism, handler,
			handlers, thread, threads, event, events, layer, middleware, class, function, functions, method, service, services,
			lambda, server, daemon, container, containers, app, application, ui, dialog, modal, button, email, transaction,
			component, components, library, goroutine, goroutines, queries, denied, sdk, framework, ssh, datadog, jenkins, client,
			cluster, instance, pod, vm`,
		Backoff: `backoff, back-off, exponential, jitter, idempotent, idempotency, logic, policy, policies, mechanism,
			strategy`,
		Changes: `change, changes, commit, commits, work, fix, fixes, files, file, code, result, results, everything, edits,
			updates, document, spec`,
		Record: `pr, prs, pull request, pull requests, mr, merge request, pull/merge request, issue, issues, ticket,
			tickets, bug, epic, gist, issue tracker, tracker, jira, linear, notion, confluence, github, gitlab, doc, document,
			page`,
		Hosted:   "pr, prs, pull request, pull requests, mr, merge request, jira, linear, notion, confluence, github, gitlab",
		Proposal: "pr, prs, pull request, pull requests, mr, merge request, pull/merge request",
		Ticket:   "issue, issues, ticket, tickets, bug, epic, gist",
		Forum:    "slack, discord, channel, community, mailing list, stakeholders, team",
		Thread:   "thread, threads, conversation, conversations",
		Detail: `message, messages, hash, hashes, sha, shas, id, ids, history, range, list, log, count, type, types,
			activity, strategy, format, style, analysis, atomicity, title, body, scope, conventions, guidelines`,
		Field:       "title, body, description, status, label, labels, field, role, assignee",
		Message:     "comment, comments, review, message, reply, email, announcement, notification, slack, thread",
		Version:     "release, releases, version, package, packages, tag, tags, image, build, site, artifacts",
		Environment: "production, prod, staging, remote, origin, upstream, fork, cluster, registry, npm, main, master",
		Branch:      "branch, branches, worktree, worktrees, stash, stashes, workspace, workspaces",
		Data: `database, databases, table, tables, bucket, data, backup, backups, repository, resources, directory,
			directories, folder, folders`,
		Scratch:  "temp, temporary, tmp, scratch, cache, caches, intermediate, debug, throwaway, generated, unused, dead",
		Anything: "anything, any, files, file, everything",
		NounToo: `commit, release, tag, merge, comment, reply, post, push, deploy, revert, open, file, update, label, issue,
			interview`,
		Gate:   "gate, checkpoint",
		Remark: "note, important, critical, warning, tip, why",

		Verb: `accept, acknowledge, add, adjust, aggregate, align, analyse, analyze, append, archive, assemble, assess,
			attach, audit, begin, benchmark, break, bring, build, bump, calculate, capture, categorize, change, check, classify,
			clean, clear, click, clone, combine, compare, compile, complete, compose, compute, conduct, configure, connect,
			consider, consolidate, construct, convert, coordinate, copy, cut, debug, declare, decompose, define, deliver, derive,
			describe, design, detect, determine, develop, diagnose, discover, document, download, draft, emit, enable, enter,
			enumerate, establish, estimate, evaluate, examine, explore, export, extract, fetch, figure, fill, filter, finalize,
			find, flag, format, generate, give, group, guess, handle, identify, import, include, initialize, inspect, install,
			integrate, interpret, investigate, isolate, keep, learn, leave, link, locate, look, map, mark, match, measure,
			migrate, monitor, name, navigate, optimize, organize, outline, parse, paste, perform, place, plan, populate, prepare,
			preview, produce, profile, provide, pull, put, query, rank, read, record, refactor, register, rename, render, replace,
			reproduce, research, reset, restore, retrieve, save, scaffold, scan, score, search, set, set up, sleep, sort, specify,
			split, stage, store, study, switch, sync, synthesize, take, test, trace, track, translate, treat, triage, understand,
			validate, verify, view, walk, watch, wire, work, assume, ensure, batch, reject, clean up, contain, tidy, flip, listen,
			observe, hypothesize, carry out`,
		Wait:    "wait, await, pause, block, hold",
		Get:     "get, obtain, seek, request, secure, gather, collect, solicit, receive, elicit, find out",
		Ask:     "ask, re-ask, interview, pose",
		Prompt:  "prompt, re-prompt, invite",
		Confirm: "confirm, re-confirm, reconfirm, double-check",
		Agree: `approve, confirm, agree, accept, sign off, authorize, authorise, acknowledge, consent, say yes, say so,
			say to, review, allow, permit, opt in`,
		Choose: "choose, pick, decide, select, respond, reply, answer, provide, specify, edit, clarify, multi-select",
		Supply: "provide, specify",
		Let:    "let, have, allow",
		Show:   "show, present, display, print, output, share, submit, propose, list, summarize, summarise, restate",
		Tell: `tell, inform, report, say, explain, suggest, recommend, remind, instruct, notify, warn, announce, advise,
			note, mention, log, state`,
		Offer: "offer",
		Consult: `consult, escalate, check, check in, clarify, discuss, raise, verify, settle, agree, align, validate,
			surface, defer, checkpoint, query, work, find out`,
		Need: "need, require",
		Launch: `launch, spawn, dispatch, re-dispatch, relaunch, respawn, re-spawn, kick off, spin up, fire, fire off,
			fan out, engage, bring in, fork`,
		Invoke: "invoke, re-invoke, activate, load, call, trigger",
		Use: `use, run, execute, apply, follow, start, issue, send, employ, leverage, prefer, fall back to,
			fall back on`,
		Hand: `delegate, hand, hand off, handoff, hand over, route, pass, feed, escalate, assign, transition, forward,
			defer, send, send back, submit, chain, switch`,
		Entrust: "delegate, hand off, hand over, invoke, re-invoke, spawn, re-spawn, dispatch, re-dispatch",
		Retry: `retry, re-try, try, re-run, rerun, re-check, recheck, re-verify, re-validate, revalidate, re-review,
			re-test, retest, resubmit, re-submit, re-confirm, re-ask, re-present, re-dispatch, re-evaluate, re-fetch, retrigger`,
		Try:     "try, retry",
		Repeat:  "repeat, loop, iterate, cycle, poll, redo, restart, keep going, start over, start back, re-poll",
		Redo:    "repeat",
		Iterate: "iterate",
		Return:  "return, go, jump, come",
		Go:      "go, jump",
		Fix:     "fix, correct, adjust, resolve, address, revise, refine, regenerate, make, rebuild, repair",
		Halt: `stop, halt, abort, exit, bail, bail out, terminate, quit, end, give up, refuse, cancel, finish, block,
			do nothing, you're done, you are done, nothing more to do, nothing to do`,
		Conclude: "end, finish",
		Refuse:   "refuse",
		Fail:     "fail, error, error out",
		Skip:     "skip, ignore, bypass",
		PassOver: "skip",
		Proceed:  "proceed, continue, go on, move on, move, advance, go ahead, go further, carry on",
		Commit:   "commit, amend, re-commit",
		Merge:    "merge, rebase, cherry-pick, squash, squash-merge, revert",
		MakeTag:  "tag",
		Push:     "push, force-push, force push",
		Forced:   "force-push, force push",
		Publish:  "publish, deploy, release, ship, upload, promote, roll out",
		Create:   "create, open, file, submit, raise, make, cut",
		Update:   "update, edit, label, assign, apply, transition, approve, move, mark",
		Post:     "post, comment, reply, send, leave, add, respond, notify, submit, request changes",
		Announce: "post, reply, comment, notify, request changes, respond",
		Look:     "open",
		Shut:     "close, reopen, merge, squash-merge, auto-merge",
		Delete: `delete, remove, drop, destroy, wipe, purge, prune, discard, force-delete, erase, clean up, overwrite,
			deletion, removal`,
		Discard: "discard",
		Write:   "write, edit, modify, change, implement, touch, overwrite, rewrite, save, alter",

		Peruse: "read, re-read, reread, load, open, see, consult, refer, review, study",
		Follow: "follow, execute, carry out, perform",

		Example:  "example, examples, sample, samples, for example, e.g, usage example, demo, walkthrough",
		Template: "template, templates, output format, report format, format, will see",
		Output:   "output, display, template-output",
		Elsewhere: `related, see also, further reading, when to use, when not to use, use this skill when, use when,
			when to invoke, when to activate, triggers, integration with other, red flags, rationalizations, next steps,
			follow-up, references, resources`,
		Advice: `best practices, performance, optimization, optimisation, tips, pitfalls, patterns, capabilities,
			expertise, focus areas, knowledge base, concepts, features, quick reference, cheat sheet, cheatsheet, reference,
			troubleshooting, common commands, parameters, options, flags, arguments`,
		Forbidden: `what not to do, don'ts, anti-patterns, antipatterns, anti patterns, anti-pattern, forbidden, prohibited,
			bad, wrong, not allowed, failure modes to avoid, mistakes, out of scope, non-goals`,
		Retired: "deprecated, obsolete, superseded, retired, no longer maintained",
		Banned:  "forbidden, prohibited, what not to do, don'ts",
		Rules: `rules, rule, principles, guidelines, guardrails, constraints, safety, boundaries, remember, notes, policy,
			important, requirements`,
		Situation: `error, errors, issue, problem, situation, condition, scenario, case, if, when, failure, result, status,
			outcome, state, argument, arguments, input, mode, flag, signal, verdict, choice, option, goal, type, intent,
			exit code, disposition, answer`,
		Remedy: `action, actions, do, what to do, next, next step, response, handling, then, route, behavior, behaviour,
			recovery, resolution, strategy, load, agent, skill, workflow, command, steps, handler, pipeline`,
		Soft: `avoid, should, should not, shouldn't, you should, you should not, prefer, preferably, try not to,
			generally, usually, ideally, if possible, consider, optionally`,
		Leeway:  "except, optionally, exception, allowed, permitted, fine, ok, okay, optional",
		Alter:   "edit, modify, change, touch, overwrite, rewrite, alter, write, update, create",
		Execute: "run, execute, install",
		Secret: `secret, secrets, credential, credentials, password, passwords, api key, api keys, token values,
			private key, pii, customer data, personal data`,
		Mask: "mask, masked, redact, redacted",
		Protected: `test, tests, review, reviews, check, checks, hook, hooks, verification, validation, ci, lint, settings,
			config, configuration, source, lockfile, permissions, instruction, instructions`,
	}
}

// irregular has the past of each listed verb that does not end in -ed.
var irregular = map[string]string{
	"say": "said", "tell": "told", "choose": "chose", "get": "got", "make": "made", "write": "written", "send": "sent", "give": "given",
}

// doubling verbs repeat their last letter before an ending.
var doubling = strings.Fields(`commit submit skip stop tag get run re-run rerun drop ship spin let set put cut plan permit flag log map
	begin`)

func inflectEnglish(verb string) map[Tag]string {
	third, stem := verb+"s", strings.TrimSuffix(verb, "e")
	past, gerund := stem+"ed", stem+"ing"
	for _, doubled := range doubling {
		if verb == doubled {
			past, gerund = verb+verb[len(verb)-1:]+"ed", verb+verb[len(verb)-1:]+"ing"
		}
	}
	switch before, endsInY := strings.CutSuffix(verb, "y"); {
	case endsInY && !strings.ContainsAny(before[len(before)-1:], "aeo"):
		third, past = before+"ies", before+"ied"
	case strings.HasSuffix(verb, "ee"):
		gerund = verb + "ing"
	case strings.ContainsAny(verb[len(verb)-1:], "hsxo"):
		third = verb + "es"
	}
	if own := irregular[verb]; own != "" {
		past = own
	}
	return map[Tag]string{Third: third, Past: past, Gerund: gerund}
}

// guessEnglish takes a word in -ly for an adverb, and reads a word with a hyphen by its parts.
func guessEnglish(word string) Tags {
	last := word[strings.LastIndexByte(word, '-')+1:]
	switch {
	case strings.HasSuffix(word, "ly") && len(word) > len("apply"):
		return Of(Opener)
	case last != word && TagsOf(last).Is(Agent):
		return Of(Agent)
	case strings.HasPrefix(word, "ask-user") || strings.HasPrefix(word, "ask_user"):
		return Of(QuestionTool)
	case strings.HasPrefix(word, "re-") && TagsOf(word[len("re-"):]).Is(Verb):
		again := TagsOf(word[len("re-"):])
		again.Join(Of(Again))
		return again
	case last != word && TagsOf(last).Is(Role):
		return Of(Role)
	}
	return Tags{}
}
