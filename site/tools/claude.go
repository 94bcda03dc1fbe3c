package tools

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bmatcuk/doublestar/v4"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

func init() {
	register(&Tool{
		Name: "Claude Code", id: "claude", rank: 1,
		agentName: "claude", agentTools: []string{"task", "agent", "skill"}, questionTools: []string{"askuserquestion"},
		folders:    []string{".claude"},
		notes:      []string{"plans", "agent-memory"},
		editorKeys: []string{"claudeCode"},
		files: []file{
			{pattern: "CLAUDE.md", typ: model.Context},
			{pattern: ".claude/output-styles/*.md", typ: model.Rule},
			{pattern: "<plugin>/output-styles/*.md", typ: model.Rule},
			{pattern: ".claude/settings.json", typ: model.Config, keys: claudeSettings},
			{pattern: "<plugin>/settings.json", typ: model.Config, keys: claudeSettings},
			{pattern: "<plugin>/.lsp.json", typ: model.Config, keys: keys{wholeFile: languageServers}},
			{pattern: "<plugin>/monitors/monitors.json", typ: model.Config, keys: keys{wholeFile: monitors}},
		},
		frontMatter:      map[model.Type]keys{model.Skill: claudeSkill, model.Command: claudeSkill, model.Agent: claudeAgent},
		ignoredInPlugins: []string{"permissionMode", "hooks", "mcpServers"},
		builtInAgents:    strings.Fields("general-purpose Explore Plan Bash statusline-setup output-style-setup claude-code-guide claude fork"),
		inline:           inBackticks,
		events: events{
			blocking: `PreToolUse PermissionRequest UserPromptSubmit UserPromptExpansion PostToolBatch Stop SubagentStop TeammateIdle
				TaskCreated TaskCompleted ConfigChange PreCompact Elicitation ElicitationResult WorktreeCreate`,
			informing: "SessionStart UserPromptSubmit",
			others: `PostToolUse PostToolUseFailure PermissionDenied Notification SubagentStart SessionEnd Setup StopFailure
				PostCompact InstructionsLoaded CwdChanged FileChanged WorktreeRemove`,
		},
		variables: map[string]Folder{
			"CLAUDE_PROJECT_DIR": ProjectFolder, "CLAUDE_PLUGIN_ROOT": PluginFolder, "CLAUDE_SKILL_DIR": SkillFolder,
		},
		loads: loading{
			context: claudeContext, ownContext: []string{"CLAUDE.md"}, alsoFrom: ".claude", importDepth: 4,
			nested: claudeNested, caveat: claudeCaveat, excludes: claudeExcludes,
			whyNestedRule: "It is a rule of " + model.FolderMark + ", loaded on reading a file there.",
			note:          "The order of the files that are loaded after the start is unconfirmed.",
			rules:         []string{".claude/rules"}, scope: scope{key: "paths"},
			listed: []string{".claude/skills", ".claude/agents", ".claude/commands"}, longestListed: claudeLongestListed,
			startsCommands: true,
			hooks:          []string{".claude/settings.json"},
		},
		plugins: &Plugins{
			manifests: []string{".claude-plugin/plugin.json"}, marketplaces: []string{".claude-plugin/marketplace.json"},
			needsNoManifest: true, replacesFolders: true, prefixesNames: true,
			listed: []model.Type{model.Skill, model.Agent, model.Command}, hooks: "hooks/hooks.json", programs: "bin",
			installListed:    "/plugin marketplace add {address}\n/plugin install {name}@{marketplace}",
			installCopy:      "claude --plugin-dir {address}",
			checkMarketplace: checkClaudeMarketplace, checkEntry: checkClaudeEntry,
		},
		check: checkForClaude, misplaced: misplacedForClaude,
	})
}

var claudeNames = []string{"CLAUDE.md", ".claude/CLAUDE.md"}

func claudeContext(p Project) []string { return claudeNested(p)(".") }

// claudeNested knows that AGENTS.md stands in only where the project has no CLAUDE.md.
func claudeNested(p Project) func(string) []string {
	hasOwn := p.firstOf(claudeNames...) != nil
	return func(folder string) []string {
		own := within(folder, claudeNames...)
		if hasOwn || p.firstOf(own...) != nil {
			return own
		}
		return within(folder, agentsFile)
	}
}

func claudeCaveat(a model.Attachment) string {
	switch {
	case path.Base(a.Path) != agentsFile:
		return ""
	case a.Folder == ".":
		return "It stands in for a missing CLAUDE.md since version 2.1.277, which is unconfirmed."
	}
	return "That it stands in for a missing CLAUDE.md in a subfolder is unconfirmed."
}

// claudeExcludes knows that the globs are for absolute paths, so only those that start with ** hold on every machine.
func claudeExcludes(p Project) func(string) bool {
	globs := p.Configuration(".claude/settings.json").Field("claudeMdExcludes").Scalars()
	return func(name string) bool {
		return slices.ContainsFunc(globs, func(glob string) bool {
			isMatch, _ := doublestar.Match(glob, name)
			return isMatch && strings.HasPrefix(glob, "**/")
		})
	}
}

var claudeRules = dialect{
	rewrite:   rewriteClaudeRule,
	pathTools: []string{"Read", "Edit", "Write", "Glob", "Grep", "MultiEdit", "NotebookEdit"},
	whyIdle: func(tool, pattern string) (reason, fix string) {
		instead := map[string]string{"Write": "Edit", "MultiEdit": "Edit", "NotebookEdit": "Edit", "Glob": "Read"}[tool]
		if instead == "" {
			return "", ""
		}
		return "Claude Code never consults a rule with a path for " + tool, "Write it for " + instead + ", which covers " + tool + " too."
	},
}

// rewriteClaudeRule knows that git:* is git *, that Task is now Agent, and that a server's name stands for all its tools.
func rewriteClaudeRule(tool, pattern string) (string, string) {
	if start, isPrefix := strings.CutSuffix(pattern, ":*"); isPrefix {
		pattern = start + " *"
	}
	switch {
	case tool == "Task":
		tool = "Agent"
	case strings.HasPrefix(tool, "mcp__") && strings.Count(tool, "__") == 1 && !strings.HasSuffix(tool, "*"):
		tool += "__*"
	}
	return tool, pattern
}

var claudeMode = scale(model.Mode, "default", "plan dontAsk default acceptEdits auto bypassPermissions")

// Who starts a skill is compared by itself, so the keys for that are only shown.
var claudeSkill = harmlessKeys("disable-model-invocation user-invocable shell").with(keys{
	"context":          chooses,
	"agent":            chooses,
	"allowed-tools":    claudeRules.typed().list(model.PreApproves),
	"disallowed-tools": claudeRules.typed().list(model.Denies),
	"hooks":            hooks,
})

var claudeAgent = harmlessKeys("skills maxTurns memory background initialPrompt").with(keys{
	"tools":           toolList(claudeRules),
	"disallowedTools": claudeRules.typed().list(model.Denies),
	"permissionMode":  claudeMode,
	"isolation":       scale(model.Sets, "none", "worktree none"),
	"hooks":           hooks,
	"mcpServers":      mcpServers,
})

// toolList reads an agent's tools. In a kit that serves several tools they may be written as OpenCode's switches.
func toolList(d dialect) meaning {
	list := d.typed().list(model.LimitedTo)
	return func(r *reader, key string, v model.Value) {
		if v.Type == model.MappingValue {
			openCodeTools(r, key, v)
		} else {
			list(r, key, v)
		}
	}
}

var claudeSettings = harmlessKeys(`$schema model effortLevel alwaysThinkingEnabled language outputStyle theme verbose attribution
	includeCoAuthoredBy includeGitInstructions cleanupPeriodDays companyAnnouncements spinnerTipsEnabled spinnerVerbs
	showTurnDuration prefersReducedMotion plansDirectory autoUpdatesChannel autoMemoryEnabled
	statusLine.type statusLine.padding statusLine.refreshInterval subagentStatusLine.type fileSuggestion.type`).with(keys{
	"permissions.allow":                        claudeRules.list(model.PreApproves),
	"permissions.ask":                          claudeRules.list(model.Asks),
	"permissions.deny":                         claudeRules.list(model.Denies),
	"permissions.defaultMode":                  claudeMode,
	"permissions.additionalDirectories":        widens,
	"permissions.disableBypassPermissionsMode": scale(model.Sets, "unset", "disable unset"),

	"sandbox.enabled":                      safeguard,
	"sandbox.failIfUnavailable":            safeguard,
	"sandbox.autoAllowBashIfSandboxed":     grantUnlessOff,
	"sandbox.allowUnsandboxedCommands":     grantUnlessOff,
	"sandbox.enableWeakerNestedSandbox":    grant,
	"sandbox.enableWeakerNetworkIsolation": grant,
	"sandbox.excludedCommands":             widens,
	"sandbox.filesystem.allowRead":         widens,
	"sandbox.filesystem.allowWrite":        widens,
	"sandbox.filesystem.denyRead":          narrows,
	"sandbox.filesystem.denyWrite":         narrows,
	"sandbox.network.allowedDomains":       widens,
	"sandbox.network.deniedDomains":        narrows,
	"sandbox.network.allowUnixSockets":     widens,
	"sandbox.network.allowAllUnixSockets":  grant,
	"sandbox.network.allowLocalBinding":    grant,

	"hooks":                      hooks,
	"disableAllHooks":            grant,
	"mcpServers":                 mcpServers,
	"enableAllProjectMcpServers": grant,
	"enabledMcpjsonServers":      widens,
	"disabledMcpjsonServers":     narrows,
	"enabledPlugins":             switches(model.Widens, model.Narrows),
	"extraKnownMarketplaces":     fetches,

	"statusLine.command": runs, "subagentStatusLine.command": runs, "fileSuggestion.command": runs,
	"apiKeyHelper": runs, "awsAuthRefresh": runs, "awsCredentialExport": runs, "gcpAuthRefresh": runs, "otelHeadersHelper": runs,
})

// claudeLongestListed is in characters, for a skill's description and when_to_use together.
const claudeLongestListed = 1536

func checkForClaude(f File) []model.Finding {
	name, description := f.Front.Field("name"), f.Front.Field("description")
	listed := utf8.RuneCountInString(description.Text + f.Front.Field("when_to_use").Text)
	switch isAgent := f.Type == model.Agent && f.liesIn(".claude/agents") && f.Front.Faults == nil; {
	case isAgent && (name.Text == "" || description.Text == ""):
		return skipped(1, "Claude Code skips an agent without a name and a description", "Add both to its front matter.")
	case isAgent && (strings.Contains(name.Text, ":") || strings.HasPrefix(name.Text, "-")):
		return skipped(name.Line, "Claude Code skips an agent whose name has a colon or starts with a hyphen", "Rename it.")
	case f.Type == model.Skill && listed > claudeLongestListed:
		message := fmt.Sprintf("Claude Code shows the model only the first 1,536 of the %d characters that say when to use this skill", listed)
		return []model.Finding{model.CutShort.At(max(1, description.Line), message, "Shorten the description.")}
	}
	return nil
}

var reservedMarketplaces = strings.Fields(`agent-skills anthropic-agent-skills anthropic-marketplace anthropic-plugins
	claude-code-marketplace claude-code-plugins claude-community claude-for-financial-services claude-for-legal
	claude-plugins-community claude-plugins-official financial-services-plugins knowledge-work-plugins life-sciences`)

func checkClaudeMarketplace(market model.Value, home func() string) []model.Finding {
	name := market.Field("name")
	if !slices.Contains(reservedMarketplaces, name.Text) {
		return nil
	}
	if address := home(); address == "" || strings.HasPrefix(address, "https://github.com/anthropics/") {
		return nil
	}
	return skipped(name.Line, "Claude Code keeps the name "+phrase.Quote(name.Text)+" for Anthropic's own marketplace", "Choose another name.")
}

func checkClaudeEntry(market, entry model.Value) []model.Finding {
	source := entry.Field("source")
	hasRoot := market.Field("metadata").Field("pluginRoot").Text != ""
	if source.Text == "" || hasRoot || source.Text == "." || strings.HasPrefix(source.Text, "./") {
		return nil
	}
	return skipped(source.Line, "Claude Code refuses a plugin whose folder does not start with “./”", "Put “./” before the path.")
}

// claudeParts matches the paths that belong at a plugin's root.
var claudeParts = phrase.Pattern(`^(?:(?:hooks/)?hooks\.json|\.mcp\.json|(?:agents|commands)/[^/]+\.md|skills/[^/]+/SKILL\.md)$`)

func misplacedForClaude(place Place) (reason, fix string) {
	const hooksFile = "hooks/hooks.json"
	name, dir := "/"+place.Path, path.Dir(place.Path)
	if above, within, ok := strings.Cut(name, "/.claude-plugin/"); ok && claudeParts().MatchString(within) {
		if within == "hooks.json" {
			within = hooksFile
		}
		if place.Exists(path.Join(".", above, within)) || isPaperwork(within) {
			return "", ""
		}
		return "Claude Code never loads this file, since it reads only manifests from “.claude-plugin”",
			"Move it to " + phrase.Quote(within) + " at the plugin's root."
	}
	isInOwnFolder := strings.HasSuffix(name, "/.claude/hooks.json") || strings.HasSuffix(name, "/.claude/"+hooksFile)
	if own, _, _ := strings.Cut(name, "/hooks"); isInOwnFolder && place.Installers(path.Join(".", own)) == nil {
		return "Claude Code never loads this file, since it reads a project's hooks only from its settings",
			"Move them under “hooks” in “.claude/settings.json”."
	}
	installers := place.Installers(dir)
	isOnlyForClaude := len(installers) == 1 && installers[0].plugins.hooks == hooksFile && installers[0].misplaced != nil
	if path.Base(name) == "hooks.json" && isOnlyForClaude && !place.Exists(path.Join(dir, hooksFile)) {
		return "Claude Code never loads hooks from a plugin's root",
			"Move it to “" + hooksFile + "”, or name it under “hooks” in the manifest."
	}
	return "", ""
}
