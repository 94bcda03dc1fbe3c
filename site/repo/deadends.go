package repo

import (
	"maps"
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
	// byBase has every path under its last part, and agentNames whatever may answer to the name of an agent.
	byBase     func() map[string][]string
	agentNames func() map[string]bool
}

func (r *Repo) findDeadEnds() {
	e := deadEnds{Repo: r, byBase: sync.OnceValue(r.indexBases), agentNames: sync.OnceValue(r.indexAgentNames)}
	parallel.Do(r.Documents, func(d *model.Document) {
		if !d.Parsed || r.isForPeople(d) {
			return
		}
		e.checkCommands(d)
		if !d.IsConfig {
			e.checkPaths(d)
			e.checkAgents(d)
			checkHandOffs(d)
		}
	})
	r.findMisplaced()
	r.findMissingParts()
	r.findDeadGlobs()
	r.findDriftedCopies()
}

func (r *Repo) indexBases() map[string][]string {
	index := map[string][]string{}
	for _, name := range r.allPaths {
		index[path.Base(name)] = append(index[path.Base(name)], name)
	}
	return index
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
	if !d.Type.IsInstruction() {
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
		if e.lacksAgent(need.Text) && needs.ReliesOnAgent(d.Content, need) {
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
func checkHandOffs(d *model.Document) {
	for _, link := range d.Links {
		key, isBarred := tools.BarsModel(link.To)
		if !isBarred {
			continue
		}
		name := phrase.Quote(link.To.BareName())
		line := lineThatStarts(d, link)
		if skills := d.Front.Field("skills"); d.Type == model.Agent && slices.Contains(skills.Names(), link.To.BareName()) {
			line = skills.Line
		}
		if line > 0 {
			message := "the hand-off to " + name + " is refused, since that " + string(link.To.Type) + " has " + phrase.Quote(key)
			d.Report(model.BlockedHandOff.At(line, message, "Remove that key there, or have the agent ask a person to start it.").About(name))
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

// findMisplaced reports the hooks and other parts that lie where no tool looks, and that no manifest names.
func (r *Repo) findMisplaced() {
	installers := func(dir string) []*tools.Tool {
		if folder := r.pluginFolders[dir]; folder == nil || len(folder.manifests)+len(folder.entries) == 0 {
			return nil
		}
		return r.installers(dir)
	}
	for _, name := range r.allPaths {
		if !tools.MayBeMisplaced(name) || r.Files.IsExcluded(name) || r.Files.IsUntracked(name) && r.Page(name) == nil {
			continue
		}
		for _, fault := range tools.Misplaced(tools.Place{Path: name, Installers: installers, Exists: r.exists}) {
			if !r.isNamedByManifest(name) {
				r.reportIn(name, fault)
			}
		}
	}
}

func (r *Repo) exists(name string) bool {
	_, ok := r.resolveAnySpelling(name)
	return ok
}

func (r *Repo) isNamedByManifest(name string) bool {
	for dir, folder := range r.pluginFolders {
		for _, source := range folder.sources(folder.entries) {
			for key := range tools.PartKeys {
				holdsIt := func(part string) bool { return strings.HasPrefix(name+"/", part+"/") }
				if slices.ContainsFunc(r.partsOf(dir, source, key), holdsIt) {
					return true
				}
			}
		}
	}
	return false
}

// reportIn adds a finding about a file, whether it has a page or not.
func (r *Repo) reportIn(name string, f model.Finding) {
	if d := r.Page(name); d != nil {
		d.Report(f)
	} else {
		r.findings = append(r.findings, f.In(name, nil))
	}
}

// checkEntryHasFolder reports a marketplace's entry whose local folder is not there. source is its path from dir, if it is a text.
func (r *Repo) checkEntryHasFolder(dir, source string, entry model.Value) []model.Finding {
	field := entry.Field("source")
	if field.Field("source").Text == "local" {
		source = field.Field("path").Text
	} else if field.Text == "" || strings.ContainsAny(field.Text, ":@") {
		return nil
	}
	if !r.isSurelyAbsent(path.Join(dir, source)) || r.Files.WouldHide(path.Join(dir, source, "file")) {
		return nil
	}
	name := phrase.Quote(firstText(entry, "name"))
	message := "the folder " + quotePath(source) + " of the plugin " + name + " does not exist"
	return []model.Finding{model.MissingFile.At(max(1, field.Line), message, "Correct its source, or remove the entry.").About(name)}
}

// findMissingParts reports the paths that a plugin's manifest names, and that lead to nothing.
func (r *Repo) findMissingParts() {
	for dir, folder := range r.pluginFolders {
		for name, manifest := range folder.manifests {
			for _, key := range slices.Sorted(maps.Keys(tools.PartKeys)) {
				for _, written := range tools.NamedPaths(manifest, key) {
					_, isFound := r.findPart(dir, written, key)
					isPath := strings.HasPrefix(written, "./") && !strings.ContainsAny(written, "*$")
					isUsualFolder := path.Clean(written) == key // which generators name whether the plugin has it or not
					if !isFound && isPath && !isUsualFolder && !r.Files.IsExcluded(path.Join(dir, name)) && r.isSurelyAbsent(path.Join(dir, written)) {
						r.reportIn(path.Join(dir, name), missingFile(max(1, manifest.Field(key).Line), "path", written))
					}
				}
			}
		}
	}
}
