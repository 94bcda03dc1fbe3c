package tools

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"btdoc/site/model"
)

const (
	copilotContext = ".github/copilot-instructions.md"
	inDevContainer = "customizations.vscode.settings"
)

func init() {
	register(&Tool{
		Name: "Copilot", rank: 4,
		agentTools: []string{"runsubagent"}, questionTools: []string{"askquestions"},
		sharedFolder: ".github",
		ownInShared: strings.Fields(`agents chatmodes copilot hooks instructions plugin prompts skills lsp.json
			workflows/copilot-setup-steps.yml workflows/copilot-setup-steps.yaml`),
		editorKeys: []string{"chat", "github.copilot", "mcp"},
		files: []file{
			{pattern: "copilot-instructions.md", typ: model.Context},
			{pattern: "*.agent.md", typ: model.Agent},
			{pattern: "*.chatmode.md", typ: model.Agent},
			{pattern: "*.prompt.md", typ: model.Command},
			{pattern: "*.instructions.md", typ: model.Rule},
			{pattern: ".github/hooks/*.json", typ: model.Config, keys: hookFileKeys},
			{pattern: "<plugin>/hooks.json", typ: model.Config, keys: hookFileKeys},
			{pattern: ".github/mcp.json", typ: model.Config, keys: copilotServerFile},
			{pattern: ".vscode/mcp.json", typ: model.Config, keys: copilotServerFile},
			{pattern: ".github/lsp.json", typ: model.Config, keys: keys{"lspServers": languageServers}},
			{pattern: ".github/copilot/settings.json", typ: model.Config, keys: copilotSettings},
			{pattern: ".vscode/settings.json", typ: model.Config, keys: vsCodeSettings, form: editorSettings},
			{pattern: "*.code-workspace", typ: model.Config, keys: vsCodeSettings, form: editorSettings, under: "settings"},
			{pattern: "devcontainer.json", typ: model.Config, keys: vsCodeSettings, form: editorSettings, under: inDevContainer},
			{pattern: ".devcontainer.json", typ: model.Config, keys: vsCodeSettings, form: editorSettings, under: inDevContainer},
			{pattern: ".github/plugin/marketplace.json", typ: model.Config, keys: marketplaceKeys, form: manifest},
		},
		frontMatter:   map[model.Type]keys{model.Agent: copilotAgent, model.Command: copilotPrompt},
		builtInAgents: strings.Fields("agent ask edit plan task code-review"),
		events: events{
			blocking:  "preToolUse userPromptSubmitted agentStop",
			informing: "sessionStart",
			others:    "postToolUse sessionEnd errorOccurred",
		},
		variables: map[string]Folder{"workspaceFolder": ProjectFolder, "PLUGIN_ROOT": PluginFolder},
		loads: loading{
			context:    always(copilotContext, agentsFile, "CLAUDE.md", ".claude/CLAUDE.md"),
			ownContext: []string{copilotContext},
			caveat:     copilotCaveat,
			note: "This is for VS Code, which keeps no order. Its Local agent also reads .claude/rules. " +
				"An AGENTS.md in a subfolder is at most named to the model. The CLI and the cloud agent are unconfirmed.",
			rules: []string{".github/instructions"}, isAlways: appliesToEveryFile, scope: scope{key: "applyTo", atAnyDepth: true},
			listed: []string{".github/skills", ".agents/skills", ".claude/skills", ".github/agents"},
			hooks:  []string{".github/hooks/*.json"},
		},
		plugins: &Plugins{
			manifests:    []string{".plugin/plugin.json", ".github/plugin/plugin.json", BareManifest},
			marketplaces: []string{".github/plugin/marketplace.json"},
			listed:       []model.Type{model.Skill, model.Agent}, hooks: "hooks.json",
			installListed: "copilot plugin marketplace add {address}\ncopilot plugin install {name}@{marketplace}",
		},
		check: checkCopilotLength,
	})
}

func copilotCaveat(a model.Attachment) string {
	if strings.HasSuffix(a.Path, "CLAUDE.md") {
		return "Outside VS Code’s Local agent, that is unconfirmed."
	}
	return ""
}

func appliesToEveryFile(d *model.Document) bool {
	isEveryFile := func(glob string) bool { return glob == "*" || glob == "**" || glob == "**/*" }
	return slices.ContainsFunc(textsOf(d.Front.Field("applyTo").Value), isEveryFile)
}

// copilotAliases has the main name of each tool that has several, in lower case.
var copilotAliases = map[string]string{
	"shell": "execute", "bash": "execute", "powershell": "execute", "notebookread": "read",
	"multiedit": "edit", "write": "edit", "notebookedit": "edit", "grep": "search", "glob": "search",
	"custom-agent": "agent", "task": "agent", "websearch": "web", "webfetch": "web", "todowrite": "todo",
}

var copilotTools = dialect{isTyped: true, rewrite: func(tool, pattern string) (string, string) {
	tool = strings.ToLower(tool)
	return cmp.Or(copilotAliases[tool], tool), pattern
}}.list(model.LimitedTo)

var (
	copilotAgent = harmlessKeys("target handoffs agents infer user-invocable user-invokable disable-model-invocation").with(keys{
		"tools": copilotTools, "mcp-servers": mcpServers, "hooks": hooks,
	})
	copilotPrompt     = keys{"tools": copilotTools, "agent": chooses, "mode": chooses}
	copilotServerFile = serverFileKeys.with(harmlessKeys("inputs"), keys{"servers": mcpServers})
)

var copilotSettings = harmlessKeys("$schema model effortLevel companyAnnouncements").with(keys{
	"hooks":                  hooks,
	"disableAllHooks":        grant,
	"enabledPlugins":         switches(model.Widens, model.Narrows),
	"extraKnownMarketplaces": fetches,
})

// vsCodeApprovals reads a mapping of commands, files or addresses to whether they need no approval.
var vsCodeApprovals = switches(model.PreApproves, model.Asks)

var vsCodeSettings = harmlessKeys(`chat.fontSize chat.fontFamily chat.editor chat.commandCenter.enabled chat.agent.maxRequests
	chat.agent.thinkingStyle chat.promptFiles github.copilot.enable github.copilot.nextEditSuggestions.enabled
	github.copilot.chat.localeOverride`).with(keys{
	"chat.tools.autoApprove":                            grant,
	"chat.tools.global.autoApprove":                     grant,
	"chat.tools.terminal.enableAutoApprove":             grantUnlessOff,
	"chat.tools.terminal.ignoreDefaultAutoApproveRules": grant,
	"chat.tools.terminal.sandbox.enabled":               safeguard,
	"chat.tools.terminal.autoApprove":                   vsCodeApprovals,
	"chat.tools.edits.autoApprove":                      vsCodeApprovals,
	"chat.tools.urls.autoApprove":                       vsCodeApprovals,
	"chat.tools.eligibleForAutoApproval":                switches(model.Widens, model.Narrows),
	"mcp.servers":                                       mcpServers,
})

func checkCopilotLength(f File) []model.Finding {
	const longestPrompt = 30_000
	if f.Type != model.Agent || !f.liesIn(".github/agents") {
		return nil
	}
	if line := lineAtLength(f.Lines, f.Front.Lines, longestPrompt, utf8.RuneCountInString); line > 0 {
		return []model.Finding{model.CutShort.At(line, "Copilot limits an agent's prompt to 30,000 characters, which end here", "Shorten it.")}
	}
	return nil
}
