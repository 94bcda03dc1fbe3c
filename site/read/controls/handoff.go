package controls

import (
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/clause"
	. "btdoc/site/read/lexicon" //lint:ignore ST1001 The tags are this package's vocabulary.
)

// This file has the rules for handing work over.

// whom returns the words of a clause that say whom its work goes to.
func whom(c *clause.Clause) Words {
	const longest = 24 // words
	object := c.Object
	if !c.IsOrder() {
		return object.Head(1)
	}
	passesWork := c.Verb.Is(Hand) || c.Verb.Is(Launch) && object.Opens(Pronoun, Run)
	if passesWork && object.Has(To) {
		object = object.After(To) // "hand it to the reviewer"
	}
	if rest := object[object.Index(AgentTool)+1:]; rest.At(0).Is(Tool) && rest.Pair(To, 1, Launch, Invoke, Use) {
		object = rest.After(Launch, Invoke, Use) // "use the Task tool to launch the reviewer"
	}
	if !c.Verb.Is(Launch, Invoke, Hand) && namesReceiverAsMeans(object) {
		object = object.After(With)
	}
	end := 0
	for end < len(object) && (end == 0 || !endsReceiver(object[end:])) {
		end++
	}
	return object[:end].Head(longest)
}

// namesReceiverAsMeans reports whether an object has its only receiver after "with", as in "check it with the review skill".
func namesReceiverAsMeans(object Words) bool {
	return object.After(With).Head(4).Has(Skill, Agent, Marked, Code) && !object.Until(With).Has(Agent, Skill, Marked, Code, Role)
}

// endsReceiver reports whether the first of some words is past the name of a receiver.
func endsReceiver(words Words) bool {
	w, next := words[0], words.At(1)
	switch {
	case w.Is(To, For, With, On, From, By, Which, If, Unless, Before, After, Until, First, Again):
		return true
	case w.Is(Preposition):
		return !w.Is(Limit)
	case w.Is(Together):
		return len(words) == 1 || next.IsGrammar() // and not as in "two parallel agents"
	case w.Is(Comma):
		listGoesOn := next.Is(Code, Marked, And) || next.IsUnlisted()
		return !listGoesOn
	}
	return false
}

// namesAgent reports whether some words name another AI agent. Software has agents too.
func namesAgent(words Words) bool {
	for i, w := range words {
		if !w.Is(Agent) || w.Is(Possessive) {
			continue
		}
		before, after := words.At(i-1), words.At(i+1)
		precedesLastNoun := after.IsUnlisted() && i+2 == len(words)            // "the agent roster"
		precedesThing := after.Is(Software, Anything, Tool) && !after.Is(Verb) // "the agent framework"
		isItself := before.Is(This) && Singular(w) == w.Text
		isSoftware := before.Is(Software, Person) // "the ssh agent", "the user agent"
		if !precedesLastNoun && !precedesThing && !isItself && !isSoftware {
			return true
		}
	}
	return false
}

// onlyMentionsAgent reports whether a clause has an agent as its object, and yet gives it no work.
func onlyMentionsAgent(c *clause.Clause, receiver Words) bool {
	switch {
	case c.Object.Opens(Person, Which, If), c.Object.Until(Agent).Has(Without, Gerund):
		return true // "ask which agent it was", "run it without agents"
	case c.Verb.Is(Create) && !receiver.Has(SubAgent):
		return true // "create an agent"
	case c.Verb.Is(Let) && !receiver.At(0).Is(Article):
		return true // "let agents decide"
	case c.Verb.Is(Consult) && !receiver.Last().Is(Agent):
		return true // "check the agent output"
	}
	isUnnamed := len(receiver.Skip(Article)) == 1 && !receiver.Has(SubAgent)
	return isUnnamed && !c.Object.Has(To, For) // "run the agent"
}

// isAgentTool reports whether the word at a place is surely the tool, since "task" and "agent" are everyday words too.
func isAgentTool(c *clause.Clause, at int) bool {
	w := c.Words[at]
	if !w.Is(Agent, Skill, Run, SubAgent) {
		return true
	}
	return w.Is(Call) || c.Words.At(at+1).Is(Tool) || w.Is(Code) && c.IsOrder()
}

// isFirmOrder reports whether a clause says that something is to be done, and not only that it may be.
func isFirmOrder(c *clause.Clause) bool { return c.Orders(Verb) && !c.IsOptional }

func namesSkill(words Words) bool {
	at := words.Index(Skill)
	return at >= 0 && !words.At(at-1).Is(This) && !words[at].Is(Possessive)
}

// isMessage reports whether the sentence gives the words of an error or an example, as "Error: run /setup first" does.
func (s *reading) isMessage() bool {
	for i, w := range s.Words {
		isLabel := s.Words.At(i+1).Is(Break) && (i == 0 || s.Words[i-1].Is(Break, Comma))
		if isLabel && w.Is(Fail, Example) {
			return true
		}
	}
	return false
}

// onlyRecommends reports whether a clause says what another command is good for, as "use /plan for anything larger" does.
func (s *reading) onlyRecommends(c *clause.Clause) bool {
	isTyped := strings.HasPrefix(c.Object.At(0).Text, "/")
	return !s.inProcedure && c.Condition == nil && isTyped && c.Object.At(1).Is(For)
}

// ownName matches a name that only a skill or a command has: a plugin's, or one of several words after a slash.
var ownName = phrase.Pattern(`^(?:/\w+(?:[:-]\w+)+|[a-z][\w-]+:[a-z]+(?:-\w+)+)(?: |$)`)

// namesOwnCommand reports whether a step hands work to a skill or a command, though the repository may not have it.
func (s *reading) namesOwnCommand(c *clause.Clause) bool {
	return s.inProcedure && !s.isOptional && ownName().MatchString(whom(c).Skip(Article).At(0).Text)
}

func handOffs() []*rule {
	return []*rule{
		{
			name: "launch an agent", kind: model.Delegate, verbs: Of(Launch, Invoke),
			holds: func(c *clause.Clause, _ *reading) bool {
				receiver := whom(c)
				namesRole := receiver.Last().Is(Role) || c.Verb.Is(Launch) && receiver.Has(Role)
				return namesAgent(receiver) || namesRole && !receiver.Has(Software)
			},
			yes: []string{
				"Launch 2-3 code-explorer agents.", "Then spawn a fresh subagent for each task.", "Dispatch a code reviewer.",
				"调用 code-reviewer 代理审查代码。", "code-reviewer エージェントを起動する。",
			},
			no: []string{
				"Launch the app.", "Do not spawn subagents.", "The orchestrator will plan and launch agents.", "Launch the ssh agent.",
				"不要调用子代理。", "サブエージェントを起動しない。",
			},
		},
		{
			name: "deploy a sub-agent", kind: model.Delegate, verbs: Of(Publish),
			holds: func(c *clause.Clause, _ *reading) bool { return headOf(c.Object).Last().Is(SubAgent) },
			yes:   []string{"Deploy a research subagent to read the logs."},
			no:    []string{"Deploy the monitoring agent to the cluster."},
		},
		{
			name: "dispatch a task", kind: model.Delegate, verbs: Of(Launch),
			holds: func(c *clause.Clause, _ *reading) bool {
				return c.Verb.Is(Entrust) && whom(c).Last().Is(AgentTool, Run)
			},
			yes: []string{"Spawn a task for each tray."},
		},
		{
			name: "use a sub-agent", kind: model.Delegate, verbs: Of(Use, Ask, Let, Create, Consult),
			holds: func(c *clause.Clause, _ *reading) bool {
				receiver := whom(c)
				return namesAgent(receiver) && !onlyMentionsAgent(c, receiver)
			},
			yes: []string{
				"Use a Haiku agent to check the pull request.", "Use the test-runner agent to verify it.",
				"使用 seed-sorter 代理整理种子。",
			},
			no: []string{"Use this agent when a test fails.", "Run the agent.", "Create an agent for the task."},
		},
		{
			name: "use a named role", kind: model.Delegate, verbs: Of(Use, Ask, Let, Consult),
			holds: func(c *clause.Clause, s *reading) bool {
				if !s.inProcedure || c.Verb.Is(Create) {
					return false
				}
				name := whom(c).Last()
				return name.Is(Role) && strings.Contains(name.Text, "-")
			},
			yes: []string{"1. Ask the seed-reviewer for a verdict."},
		},
		{
			name: "the task tool", kind: model.Delegate, words: Of(AgentTool),
			holds: func(c *clause.Clause, s *reading) bool {
				at := c.Words.Index(AgentTool)
				if at < 0 || c.IsNegated || !isAgentTool(c, at) {
					return false
				}
				isMeans := c.IsOrder() && c.Words.At(at-1).Is(With)
				isWholeStep := s.inProcedure && len(c.Words) == 1
				return c.Orders(Use, Invoke, Launch, Hand) || isMeans || isWholeStep
			},
			yes: []string{
				"Use the Task tool to write the tests.", "Dispatch it via the Agent tool.", "Call `Agent(subagent_type=\"sorter\")`.",
			},
			no: []string{"The Task tool is not available."},
		},
		{
			name: "by means of an agent or a skill", kind: model.Delegate, words: Of(Agent, Skill),
			holds: func(c *clause.Clause, _ *reading) bool {
				if !isFirmOrder(c) {
					return false
				}
				means := headOf(c.Object.After(With))
				isNamed := means.Last().Is(Skill, Agent) && strings.ContainsAny(means.At(len(means)-2).Text, "-:")
				return isNamed || means.Has(SubAgent, Together) && namesAgent(means)
			},
			yes: []string{"Look it up with the `seed-finder` skill."},
			no:  []string{"Compare it with the other skills."},
		},
		{
			name: "get it from an agent", kind: model.Delegate, verbs: Of(Get),
			holds: func(c *clause.Clause, _ *reading) bool {
				return isFirmOrder(c) && namesAgent(headOf(c.Object.After(From)))
			},
			yes: []string{"Request a verdict from the sorting agent."},
		},
		{
			name: "do something to launch an agent", kind: model.Delegate, words: Of(Agent),
			holds: func(c *clause.Clause, _ *reading) bool {
				return isFirmOrder(c) && c.Object.Pair(To, 1, Launch, Invoke) && namesAgent(headOf(c.Object.After(Launch, Invoke)))
			},
			yes: []string{"Use the batch tool to spawn subagents.", "Write a brief to spawn subagents."},
		},
		{
			name: "a step that says whom it launches", kind: model.Delegate, words: Of(Launch, Entrust), needs: aProcedure,
			holds: func(c *clause.Clause, _ *reading) bool {
				at := c.Words.Index(Launch, Entrust)
				isSaid := !c.IsNegated && c.Words.At(at).Is(Third) && !c.Words[:at].Has(Which, If)
				return isSaid && namesAgent(c.Words[at+1:].Head(7))
			},
			yes: []string{"1. The lead then dispatches two sub-agents."},
		},
		{
			name: "those below", kind: model.Delegate, verbs: Of(Launch, Entrust),
			holds: func(c *clause.Clause, s *reading) bool {
				isUnnamed := c.Object.Until(Preposition, With).All(Together, Pronoun, Each, Following, Number, To, Opener)
				introducesThem := s.Introduces() && c == lastInLine(s.Clauses())
				pointsBack := s.inProcedure && c.Verb.Is(Launch) && len(c.Object) > 0 // "launch them all"
				return isUnnamed && (introducesThem || pointsBack)
			},
			yes: []string{"Delegate in parallel:"},
		},
		{
			name: "hand over", kind: model.Delegate, verbs: Of(Hand),
			holds: func(c *clause.Clause, _ *reading) bool {
				saysToWhom := c.Object.Has(To) && !c.Object.Until(To).Has(Code)
				if !saysToWhom && !c.Object.Opens(Agent) {
					return false
				}
				receiver := whom(c)
				return namesAgent(receiver) || namesSkill(receiver) || receiver.Last().Is(Role)
			},
			yes: []string{"Hand off to the `build-app` skill.", "Delegate the search to a subagent.", "Pass the list to the reviewer."},
			no:  []string{"Delegate validation to the service layer.", "Hand it over to the user."},
		},
		{
			name: "delegate the work itself", kind: model.Delegate, verbs: Of(Hand),
			holds: func(c *clause.Clause, _ *reading) bool {
				isWholeWork := c.Verb.Is(Entrust) && c.Object.Skip(Pronoun, Article, Run, Step).At(0).Is(To)
				return isWholeWork && !c.Object.Has(Software) && !isPerson(whom(c))
			},
			yes: []string{"Delegate to `reviewer`.", "Hand off to whoever packs."},
		},
		{
			name: "invoke a named skill", kind: model.Delegate, words: Of(Skill, Command), needs: aName,
			holds: func(c *clause.Clause, s *reading) bool {
				isReadAndFollowed := c.Orders(Verb) && s.Words.After(Skill).Pair(And, 1, Use)
				if !isReadAndFollowed && !c.Orders(Use, Invoke, Launch, Let) {
					return false
				}
				receiver := whom(c)
				return namesSkill(receiver) || receiver.Pair(Marked, 1, Command)
			},
			yes: []string{
				"Invoke the writing-plans skill.", "First, load the `hookify:writing-rules` skill.",
				"Run the `/update-changelog` command.",
			},
			no: []string{
				"Use this skill when deploying.", "See the writing-plans skill.", "Never invoke the deploy skill.",
				"部署时使用此技能。",
			},
		},
		{
			name: "invoke the skill", kind: model.Delegate, verbs: Of(Entrust),
			holds: func(c *clause.Clause, _ *reading) bool { return namesSkill(whom(c)) },
			yes:   []string{"Invoke the skill for its instructions."},
		},
		{
			name: "invoke by name", kind: model.Delegate, verbs: Of(Entrust), needs: aName,
			holds: func(c *clause.Clause, _ *reading) bool {
				return !c.Object.Has(Software) && !whom(c).Has(Call) && !c.Object.Opens(On, From, With)
			},
			yes: []string{"Invoke `planner` with the brief.", "Then invoke `/review`.", "Dispatch one `seed-sorter` for each tray."},
			no:  []string{"Invoke `main()` once.", "Dispatch the `user-created` event.", "Invoke the compiler."},
		},
	}
}

// namings are the hand-offs that are none unless the repository has their receiver.
func namings() []*rule {
	return []*rule{
		{
			name: "name the receiver", kind: model.Delegate, verbs: Of(Invoke, Launch, Use, Hand, Consult), needs: aTarget,
			holds: func(c *clause.Clause, s *reading) bool {
				hasNoObject := c.Object.Opens(If, Which, After, Before) // "check if the review command exists"
				if c.IsOptional || hasNoObject || s.isMessage() || s.onlyRecommends(c) {
					return false
				}
				return !c.Verb.Is(Hand) || c.Object.Has(To)
			},
			yes: []string{"Use superpowers:executing-plans.", "Then run `/review`.", "Route the review to `code-reviewer`."},
			no: []string{
				"Tell the user to run `/review`.", "Use `lodash` for padding.", "Check if the review command exists.",
				"If there is no plan: Error — run `/plan` first.", "Use `/plan` for anything larger.",
			},
		},
		{
			name: "a step that opens with an agent", kind: model.Delegate, words: Of(SubAgent), needs: aProcedure,
			holds: func(c *clause.Clause, s *reading) bool {
				return s.opensItem(c) && !c.IsOrder() && len(c.Words) <= 3 && c.Words.Last().Is(SubAgent)
			},
			yes: []string{"1. **Sorting sub-agent**: put them in order."},
		},
		{
			name: "a step that is its receiver", kind: model.Delegate, words: Of(Marked, Role), needs: aTarget,
			holds: func(c *clause.Clause, s *reading) bool {
				if c.IsOrder() || !s.block.isNumbered || !s.opensItem(c) {
					return false
				}
				first := c.Words.At(0)
				isName := first.Is(Marked) && !strings.Contains(first.Text[1:], "/") // and no path
				roleActs := first.Is(Role) && c.Words.At(1).Is(Third)
				return isName && !c.Words.Has(Copula, Modal, Third) || roleActs
			},
			yes: []string{"1. `/sort-seeds`: put them in order.", "1. Planner creates the list."},
		},
		{
			name: "a case that points to its receiver", kind: model.Delegate, words: Of(Arrow), needs: aTarget,
			holds: func(c *clause.Clause, s *reading) bool {
				followsCase := s.inProcedure && len(c.Topic) > 0
				isOnlyName := !c.IsOrder() && len(c.Words) <= 2 && c.Words.At(0).Is(Marked, Role, Code)
				return followsCase && isOnlyName && !s.isMessage()
			},
			yes: []string{"1. Small seeds → `seed-sorter`"},
		},
		{
			name: "by means of the receiver", kind: model.Delegate, words: Of(With), needs: aTarget,
			holds: func(c *clause.Clause, s *reading) bool {
				isDone := isFirmOrder(c) && !c.Verb.Is(Tell, Offer, Show, Halt)
				return isDone && s.inProcedure && c.Object.After(With).Opens(Marked, Code)
			},
			yes: []string{"1. Fix it via `/mend-tray`."},
		},
	}
}
