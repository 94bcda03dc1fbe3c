package tools

import (
	"cmp"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/secret"
)

var openCodeConfigs = []string{"opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc"}

func init() {
	files := []file{
		{pattern: "opencode.json", typ: model.Config, keys: openCodeSettings},
		{pattern: "opencode.jsonc", typ: model.Config, keys: openCodeSettings},
	}
	for _, folder := range []string{"plugin", "plugins", "tool", "tools"} {
		for _, name := range []string{"*.js", "*.mjs", "*.ts"} {
			files = append(files, file{pattern: ".opencode/" + folder + "/" + name, typ: model.Config, form: program})
		}
	}
	register(&Tool{
		Name: "OpenCode", rank: 6,
		folders:       []string{".opencode"},
		notes:         []string{"plans", "themes"},
		files:         files,
		frontMatter:   map[model.Type]keys{model.Agent: openCodeAgent, model.Command: harmlessKeys("subtask").with(keys{"agent": chooses})},
		builtInAgents: []string{"build", "plan", "general", "explore"}, adjustsBuiltIns: true,
		inline: inBackticks,
		loads: loading{
			context: openCodeContext, nested: openCodeNested, caveat: openCodeCaveat,
			note: "Addresses under “instructions” are not listed, nor files that only a glob there names and that have no page.",
			listed: []string{
				".opencode/skills", ".opencode/skill", ".claude/skills", ".agents/skills", ".opencode/agents", ".opencode/agent",
			},
		},
		starters: map[model.Type]string{
			model.Agent: "description: Say what this agent does, and when work should be handed to it.\nmode: subagent\n",
		},
	})
}

func openCodeContext(p Project) []string {
	paths := slices.Clone(openCodeNested(p)("."))
	for _, name := range openCodeConfigs {
		for _, named := range p.Configuration(name).Field("instructions").Scalars() {
			paths = append(paths, p.matching(named)...)
		}
	}
	return paths
}

func openCodeNested(p Project) func(string) []string {
	return func(folder string) []string { return p.firstOf(within(folder, agentsFile, "CLAUDE.md")...) }
}

func openCodeCaveat(a model.Attachment) string {
	if a.Folder != "." || a.Path == agentsFile || a.Path == "CLAUDE.md" {
		return ""
	}
	return "The settings name it under “instructions”, which is unconfirmed for version 2."
}

var openCodeAccess = keys{"permission": openCodePermission, "permissions": openCodePermissionList, "tools": openCodeTools}

var openCodeAgent = descriptiveKeys.with(
	harmlessKeys("mode prompt hidden steps maxSteps top_p variant reasoningEffort disable"), openCodeAccess)

var openCodeSettings = openCodeAccess.with(harmlessKeys(`$schema model small_model theme tui keybinds username autoupdate
	compaction watcher logLevel`), keys{
	"agent":         namedParts("agent", true, openCodeAgent),
	"default_agent": chooses,
	"instructions":  openCodeInstructions,
	"mcp":           mcpServers,
	"lsp":           languageServers,
	"formatter":     namedParts("formatter", false, languageServerKeys),
	"plugin":        widens,
	"share":         scale(model.Sets, "manual", "disabled manual auto"),
})

func openCodeInstructions(r *reader, key string, v model.Value) {
	if strings.Contains(v.Canonical(), "://") {
		fetches(r, key, v)
	} else {
		harmless(r, key, v)
	}
}

var openCodeEffects = map[string]model.AccessKind{"allow": model.PreApproves, "ask": model.Asks, "deny": model.Denies}

// openCodeNames has the one name of each tool that has two.
var openCodeNames = map[string]string{"shell": "bash"}

func openCodeRule(kind model.AccessKind, key, tool, pattern string, line int) model.Access {
	written := tool
	if pattern != "" && pattern != "*" {
		written += "(" + pattern + ")"
	}
	rule := permission(cmp.Or(openCodeNames[tool], tool), pattern)
	return model.Access{Kind: kind, Key: key, Value: secret.Rule(written), Line: line, Rule: rule}
}

// openCodePermission reads one effect for everything, or a mapping of tools to an effect or to patterns with theirs.
func openCodePermission(r *reader, key string, v model.Value) {
	var rules []model.Access
	add := func(tool, pattern string, effect model.Value) {
		if kind := openCodeEffects[effect.Text]; kind != "" && effect.IsScalar() {
			rules = append(rules, openCodeRule(kind, key, tool, pattern, effect.Line))
		} else {
			unknown(r, key+"."+tool, effect)
		}
	}
	if v.Type != model.MappingValue {
		add("*", "", v)
	}
	for _, tool := range v.Fields {
		if tool.Type != model.MappingValue {
			add(tool.Key, "", tool.Value)
		}
		for _, pattern := range tool.Fields {
			add(tool.Key, pattern.Key, pattern.Value)
		}
	}
	r.Access = append(r.Access, lastMatchWins(rules)...)
}

// openCodePermissionList reads a list of rules, each with an action, a resource and an effect.
func openCodePermissionList(r *reader, key string, v model.Value) {
	if !isListOfMappings(v) {
		unknown(r, key, v)
		return
	}
	isOtherKey := func(field model.Field) bool {
		return !field.IsScalar() || !slices.Contains([]string{"action", "resource", "effect"}, field.Key)
	}
	var rules []model.Access
	for _, item := range v.Items {
		kind := openCodeEffects[item.Field("effect").Text]
		if kind == "" || slices.ContainsFunc(item.Fields, isOtherKey) {
			unknown(r, key, item)
			continue
		}
		rules = append(rules, openCodeRule(kind, key, item.Field("action").Text, item.Field("resource").Text, item.Line))
	}
	r.Access = append(r.Access, lastMatchWins(rules)...)
}

// openCodeTools reads a mapping that switches tools on or off. Each switch is a rule that allows or denies.
func openCodeTools(r *reader, key string, v model.Value) {
	if v.Type != model.MappingValue {
		unknown(r, key, v)
	}
	var rules []model.Access
	for _, tool := range v.Fields {
		switch {
		case tool.IsTrue():
			rules = append(rules, openCodeRule(model.PreApproves, key, tool.Key, "", tool.Line))
		case tool.IsFalse():
			rules = append(rules, openCodeRule(model.Denies, key, tool.Key, "", tool.Line))
		default:
			unknown(r, key+"."+tool.Key, tool.Value)
		}
	}
	r.Access = append(r.Access, lastMatchWins(rules)...)
}
