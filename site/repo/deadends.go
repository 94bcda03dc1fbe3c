package repo

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"btdoc/site/model"
	"btdoc/site/parallel"
	"btdoc/site/phrase"
	"btdoc/site/read/needs"
	"btdoc/site/tools"
)

// deadEnds finds the ways that lead nowhere, once the pages are known and related.
type deadEnds struct {
	*Repo
	// agentNames has whatever may answer to the name of an agent, in lower case.
	agentNames func() map[string]bool
	// mayHaveOtherAgents says that an agent's file is excluded, or that the rest of the checkout is not scanned.
	mayHaveOtherAgents bool
}

func (r *Repo) findDeadEnds() {
	e := deadEnds{Repo: r, agentNames: sync.OnceValue(r.indexAgentNames)}
	isSubfolder := cmp.Or(r.Files.Prefix, ".") != "."
	e.mayHaveOtherAgents = isSubfolder || slices.ContainsFunc(r.allPaths, func(name string) bool {
		return r.Files.IsExcluded(name) && r.kindOf(name).Type == model.Agent
	})
	parallel.Do(r.Documents, func(d *model.Document) {
		if !d.Parsed || r.isForPeople(d) || isTemplate(d) {
			return
		}
		e.checkCommands(d)
		if !d.IsConfig {
			e.checkPaths(d)
			e.checkAgents(d)
			e.checkHandOffs(d)
		}
	})
	r.findMisplaced()
	r.findMissingParts()
	r.findDeadGlobs()
	r.findDriftedCopies()
}

// indexAgentNames is generous: a file that btdoc does not take for an agent may be installed as one.
func (r *Repo) indexAgentNames() map[string]bool {
	names := map[string]bool{}
	for _, name := range r.allPaths {
		if strings.Contains(name, "agent") && path.Base(name) != model.SkillFile {
			names[strings.ToLower(model.Stem(path.Base(name)))] = true
		}
	}
	for _, c := range r.candidates {
		if c.Type == model.Agent || c.Type != model.Skill && strings.Contains(c.Path, "agents/") {
			names[strings.ToLower(c.Front.Field("name").Text)] = true
			names[strings.ToLower(model.Stem(path.Base(c.typedPath)))] = true
		}
		for _, part := range c.Settings.Parts {
			if part.Noun != model.ListedPlugin {
				names[strings.ToLower(part.Name)] = true
			}
		}
	}
	return names
}

// checkAgents reports the agents that a file starts by name, and that are neither in the repository nor built in.
func (e deadEnds) checkAgents(d *model.Document) {
	if !d.Type.IsInstruction() || e.mayHaveOtherAgents {
		return
	}
	isReported := map[string]bool{}
	report := func(need needs.Name) {
		if isReported[need.Text] {
			return
		}
		isReported[need.Text] = true
		name := phrase.Quote(need.Text)
		message, fix := "no agent is named "+name, "Correct the name or add the agent. Write another plugin's as “plugin:name”."
		if other := e.named(d, need.Text); other != nil && other.Type != model.Agent {
			message += ", which is a " + string(other.Type)
			fix = "Start a general agent and have it use the " + string(other.Type) + ", or add an agent of that name."
		}
		d.Report(model.MissingAgent.At(need.Line, message, fix).About(name))
	}
	for _, need := range agentsInFrontMatter(d) {
		if e.lacksAgent(need.Text) {
			report(need)
		}
	}
	for _, need := range slices.Concat(needs.AgentTypes(d.Content), needs.AgentsInProse(d.Content)) {
		if e.lacksAgent(need.Text) && needs.ReliesOn(d.Content, need) {
			report(need)
		}
	}
}

func agentsInFrontMatter(d *model.Document) (named []needs.Name) {
	for _, key := range []string{"agent", handOffsKey} {
		field := d.Front.Field(key)
		for _, name := range field.Names() {
			if d.Type.CanBeCalled() && name != "" && field.Type != model.BoolValue && !strings.ContainsFunc(name, isForeignToNames) {
				named = append(named, needs.Name{Text: name, Line: max(1, field.Line)})
			}
		}
	}
	return named
}

func (e deadEnds) lacksAgent(name string) bool {
	if plugin, _, hasPlugin := strings.Cut(name, ":"); hasPlugin {
		if !slices.ContainsFunc(e.Plugins, func(p *model.Plugin) bool { return p.Name == plugin }) {
			return false
		}
		name = name[strings.LastIndexByte(name, ':')+1:]
	}
	isCommand := func(d *model.Document) bool { return d.Type == model.Command && strings.Contains(name, ".") }
	return !tools.IsBuiltInAgent(name) && !e.agentNames()[strings.ToLower(name)] && !slices.ContainsFunc(e.byName()[name], isCommand)
}

// checkHandOffs reports each skill that a file has the model start, though only a person may. Reading the skill's file still works.
func (e deadEnds) checkHandOffs(d *model.Document) {
	isReported := map[*model.Document]bool{}
	report := func(to *model.Document, line int) {
		key, isBarred := tools.BarsModel(to)
		if !isBarred || line == 0 || to == d || isReported[to] {
			return
		}
		isReported[to] = true
		name := phrase.Quote(to.BareName())
		message := "the hand-off to " + name + " is refused, since that " + string(to.Type) + " has " + phrase.Quote(key)
		d.Report(model.BlockedHandOff.At(line, message, "Remove that key there, or have the agent ask a person to start it.").About(name))
	}
	preloaded := d.Front.Field("skills")
	for _, link := range d.Links {
		if _, isBarred := tools.BarsModel(link.To); !isBarred {
			continue
		}
		if d.Type == model.Agent && slices.Contains(preloaded.Names(), link.To.BareName()) {
			report(link.To, preloaded.Line)
		}
		report(link.To, lineThatStarts(d, link))
	}
	for _, call := range needs.SkillCalls(d.Content) {
		if to := e.named(d, call.Text, model.Skill, model.Command); to != nil && needs.ReliesOn(d.Content, call) {
			report(to, call.Line)
		}
	}
}

// lineThatStarts returns the line of the first hand-off that starts a link's target by its name, or 0.
func lineThatStarts(d *model.Document, link *model.Link) int {
	for _, control := range link.Controls {
		if !control.IsInFrontMatter && needs.StartsByName(d.Content, control, link.To.BareName()) {
			return control.Line
		}
	}
	return 0
}
