package tools

import (
	"slices"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

const geminiConfig = ".gemini/settings.json"

func init() {
	extensionKeys := manifestKeys.with(keys{"excludeTools": geminiRules.list(model.Denies)})
	register(&Tool{
		Name: "Gemini", rank: 3,
		agentTools: []string{"activate_skill"}, questionTools: []string{"ask_user"},
		folders:    []string{".gemini"},
		editorKeys: []string{"geminicodeassist"},
		files: []file{
			{pattern: "GEMINI.md", typ: model.Context},
			{pattern: ".gemini/commands/**/*.toml", typ: model.Command, keys: descriptiveKeys, prompt: "prompt", inline: inBraces},
			{pattern: "<plugin>/commands/**/*.toml", typ: model.Command, keys: descriptiveKeys, prompt: "prompt", inline: inBraces},
			{pattern: geminiConfig, typ: model.Config, keys: geminiSettings},
			{pattern: ".geminiignore", typ: model.Config, keys: ignoreFileKeys},
			{pattern: "gemini-extension.json", typ: model.Config, keys: extensionKeys, form: manifest},
		},
		frontMatter: map[model.Type]keys{model.Agent: geminiAgent},
		events: events{
			blocking:  "BeforeTool BeforeAgent BeforeModel AfterAgent AfterModel AfterTool BeforeToolSelection",
			informing: "SessionStart BeforeAgent",
			others:    "SessionEnd PreCompress Notification",
		},
		variables: map[string]Folder{"GEMINI_PROJECT_DIR": ProjectFolder, "extensionPath": PluginFolder},
		loads: loading{
			context: geminiContext, ownContext: []string{"GEMINI.md"}, importDepth: 5,
			nested: geminiNested, note: "Gemini loads the files of subfolders only in a trusted folder.",
			listed: []string{".gemini/skills", ".agents/skills", ".gemini/agents"},
			hooks:  []string{geminiConfig},
			skips:  func(d *model.Document) bool { return d.Type == model.Agent && whyGeminiSkips(&d.Front) != nil },
		},
		plugins: &Plugins{
			manifests: []string{"gemini-extension.json"},
			listed:    []model.Type{model.Skill, model.Agent}, context: "GEMINI.md", hooks: "hooks/hooks.json",
			installAddress: "gemini extensions install {address}",
		},
		check: checkGeminiAgent,
	})
}

func geminiContext(p Project) []string {
	if names := textsOf(p.Configuration(geminiConfig).Field("context").Field("fileName").Value); names != nil {
		return names
	}
	return []string{"GEMINI.md"}
}

func geminiNested(p Project) func(string) []string {
	names := geminiContext(p)
	return func(folder string) []string { return within(folder, names...) }
}

// geminiRules knows that the pattern of a command is its start.
var geminiRules = dialect{rewrite: func(tool, pattern string) (string, string) {
	if tool == "ShellTool" {
		tool = "run_shell_command"
	}
	if tool == "run_shell_command" && pattern != "" {
		pattern += " *"
	}
	return tool, pattern
}}

var geminiAgent = harmlessKeys("name description display_name kind model temperature max_turns timeout_mins").with(keys{
	"tools":          geminiRules.typed().list(model.LimitedTo),
	"mcp_servers":    mcpServers,
	"agent_card_url": connects,
})

var geminiSettings = harmlessKeys(`$schema model ui theme output privacy context.fileName general.vimMode general.preferredEditor
	general.previewFeatures general.checkpointing general.sessionRetention`).with(keys{
	"general.defaultApprovalMode": scale(model.Mode, "default", "plan default auto_edit yolo"),
	"tools.core":                  geminiAllowList,
	"tools.allowed":               geminiRules.list(model.PreApproves),
	"tools.confirmationRequired":  geminiRules.list(model.Asks),
	"tools.exclude":               geminiRules.list(model.Denies),
	"tools.autoAccept":            grant,
	"tools.sandbox":               scale(model.Sets, "false", "lxc runsc docker podman sandbox-exec true false"),
	"tools.discoveryCommand":      runs,
	"tools.callCommand":           runs,
	"context.includeDirectories":  widens,
	"security.disableYoloMode":    safeguard,

	"hooks":                hooks,
	"hooksConfig.enabled":  safeguardUnlessOff,
	"hooksConfig.disabled": widens,
	"mcpServers":           mcpServers,
	"mcp.serverCommand":    runs,
	"mcp.allowed":          geminiAllowList,
	"mcp.excluded":         narrows,
})

// geminiAllowList reads a list that both limits the agent to some tools or servers, and approves those.
func geminiAllowList(r *reader, key string, v model.Value) {
	geminiRules.list(model.LimitedTo)(r, key, v)
	if v.Scalars() != nil {
		geminiRules.list(model.PreApproves)(r, key, v)
	}
}

var geminiAgentName = phrase.Pattern(`^[a-z0-9_-]+$`)

// checkGeminiAgent knows that Gemini holds an agent's front matter to a strict schema.
func checkGeminiAgent(f File) []model.Finding {
	if f.Type != model.Agent || !f.liesIn(".gemini/agents") || f.Front.Faults != nil {
		return nil
	}
	return whyGeminiSkips(&f.Front)
}

func whyGeminiSkips(front *model.FrontMatter) []model.Finding {
	name, tools := front.Field("name"), front.Field("tools")
	isRemote := front.Field("kind").Text == "remote"
	other := slices.IndexFunc(front.Fields, func(field model.Field) bool { return geminiAgent[field.Key] == nil })
	switch fault := front.StrictFault; {
	case fault != nil:
		return skipped(fault.Line, "Gemini skips this agent: "+fault.Reason, fault.Fix)
	case isRemote:
	case name.Text == "" || front.Field("description").Text == "":
		return skipped(1, "Gemini skips an agent without a name and a description", "Add both to its front matter.")
	case !geminiAgentName().MatchString(name.Text):
		return skipped(name.Line, "Gemini skips an agent with such a name", "Use lower-case letters, digits, hyphens and underscores.")
	case tools.Key != "" && tools.Type != model.ListValue:
		return skipped(tools.Line, "Gemini skips an agent whose tools are not a list", "Put them in square brackets.")
	case other >= 0:
		field := front.Fields[other]
		return skipped(field.Line, "Gemini skips an agent with a key that it does not know, such as "+phrase.Quote(field.Key), "Remove the key.")
	}
	return nil
}
