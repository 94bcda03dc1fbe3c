package tools

import (
	"slices"
	"strings"

	"btdoc/site/model"
)

// LookedFor sums the conventions up, for when a scan finds nothing.
const LookedFor = "AGENTS.md, CLAUDE.md, GEMINI.md, SKILL.md, the agents, commands and rules of tool folders " +
	"such as .claude, .github and .cursor, and Markdown with a Behavior section"

// agentsFile is the context file that most tools read.
const agentsFile = "AGENTS.md"

// conventions are what many tools share.
var conventions = &Tool{
	files: []file{
		{pattern: agentsFile, typ: model.Context},
		{pattern: model.SkillFile, typ: model.Skill},
		{pattern: "<tool>/agents/**/*.md", typ: model.Agent},
		{pattern: "<tool>/agent/**/*.md", typ: model.Agent},
		{pattern: "<plugin>/agents/**/*.md", typ: model.Agent},
		{pattern: "<plugin>/agent/**/*.md", typ: model.Agent},
		{pattern: "<tool>/commands/**/*.md", typ: model.Command},
		{pattern: "<tool>/command/**/*.md", typ: model.Command},
		{pattern: "<own>/workflows/**/*.md", typ: model.Command},
		{pattern: "<plugin>/commands/**/*.md", typ: model.Command},
		{pattern: "<plugin>/command/**/*.md", typ: model.Command},
		{pattern: "<plugin>/workflows/**/*.md", typ: model.Command},
		{pattern: "<tool>/rules/**/*.md", typ: model.Rule},
		{pattern: ".mcp.json", typ: model.Config, keys: serverFileKeys, form: bareServers},
		{pattern: "hooks/hooks.json", typ: model.Config, keys: hookFileKeys},
		{pattern: ".*-plugin/plugin.json", typ: model.Config, keys: manifestKeys, form: manifest},
		{pattern: ".*-plugin/marketplace.json", typ: model.Config, keys: marketplaceKeys, form: manifest},
	},
	starters: map[model.Type]string{
		model.Skill:   "name: {name}\ndescription: Say what this skill does, and when an agent should use it.\n",
		model.Agent:   "name: {name}\ndescription: Say what this agent does, and when work should be handed to it.\n",
		model.Command: "description: Say what this command does.\n",
	},
}

// descriptiveKeys say what something is, who made it and which model it wants. They mean that in any file.
var descriptiveKeys = harmlessKeys(`$schema id name displayName display_name title description summary version author authors owner
	license homepage repository repo source origin category categories tags keywords icon logo color metadata compatibility
	language languages model effort temperature example examples created updated date`)

// triggerKeys say when a file is used.
var triggerKeys = harmlessKeys(`when_to_use when-to-use argument-hint arguments trigger triggers aliases
	paths globs applyTo alwaysApply inclusion fileMatchPattern`)

// IsTrigger reports whether a key of front matter says when its file is used.
func IsTrigger(key string) bool {
	isAboutArguments := key == "argument-hint" || key == "arguments"
	holdsGlobs := func(tool *Tool) bool { return key != "" && key == tool.loads.scope.key }
	return key == "description" || triggerKeys[key] != nil && !isAboutArguments || slices.ContainsFunc(All, holdsGlobs)
}

var (
	hookFileKeys   = descriptiveKeys.with(keys{"hooks": hooks})
	serverFileKeys = descriptiveKeys.with(keys{"mcpServers": mcpServers})
)

// manifestKeys are those of a plugin's manifest, in any tool's dialect.
var manifestKeys = descriptiveKeys.with(harmlessKeys(`interface commands agents skills rules outputStyles contextFileName`), keys{
	"hooks":        pathsOr(hooks),
	"mcpServers":   pathsOr(mcpServers),
	"lspServers":   pathsOr(languageServers),
	"monitors":     pathsOr(monitors),
	"dependencies": fetches,
})

var marketplaceKeys = descriptiveKeys.with(harmlessKeys("interface renames"), keys{
	"plugins": listedParts(model.ListedPlugin, "name", manifestKeys.with(harmlessKeys("strict policy"), keys{"source": pluginSource})),
})

// pluginSource reads where a marketplace finds a plugin. btdoc sees the code of a local one.
func pluginSource(r *reader, key string, v model.Value) {
	isLocal := v.IsScalar() || v.Field("source").Text == "local"
	if isLocal {
		harmless(r, key, v)
	} else {
		fetches(r, key, v)
	}
}

// namedFile is a file of hooks or servers that a manifest names.
var namedFile = file{typ: model.Config, keys: hookFileKeys.with(serverFileKeys), form: bareServers}

// ignoreFileKeys read a file of patterns, like git's, for the paths that an agent is kept from.
var ignoreFileKeys = keys{wholeFile: func(r *reader, _ string, lines model.Value) {
	const mostCompared = 200
	var ignored []string
	for _, line := range lines.Items {
		pattern, isException := strings.CutPrefix(line.Text, "!")
		if !isException {
			ignored = append(ignored, pattern)
			r.add(entry(model.Narrows, "ignored", pattern, line.Line))
			continue
		}
		// An exception undoes only the patterns above it, so it means more once another of them stands there.
		a := entry(model.Widens, "exceptions", pattern, line.Line)
		isOther := func(above string) bool { return !matchesWildcards("*"+strings.Trim(above, "/")+"*", pattern) }
		undone := slices.DeleteFunc(slices.Clone(ignored[max(0, len(ignored)-mostCompared):]), isOther)
		a.Rule = permission(a.Key, literally(strings.Join(append(undone, pattern), "\n")))
		r.add(a)
	}
}}
