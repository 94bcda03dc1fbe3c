package model

// A Tool is a program that runs agents, with the places where it looks for its files.
// A pattern matches the end of a path. In it, <plugin> is a plugin's folder.
type Tool struct {
	Name string
	// Folders are its own, such as ".claude", at any depth.
	Folders []string
	// Always has the files that it puts into every session, from the root.
	Always []string
	// Shared are the files of other tools that it reads too.
	Shared []string
	// Files has the patterns of its files that FileTypes does not cover, by type.
	Files map[Type][]string
	// ImportDepth is how many @imports in a row it follows.
	ImportDepth int
}

// Tools has every tool that btdoc knows.
var Tools = []*Tool{
	{
		Name: "Claude Code", Folders: []string{".claude"}, Always: []string{"CLAUDE.md", ".claude/CLAUDE.md"}, ImportDepth: 4,
		Files: map[Type][]string{
			Rule:   {".claude/output-styles/*.md", "<plugin>/output-styles/*.md"},
			Config: {".claude/settings.json", ".mcp.json", "hooks/hooks.json", ".claude-plugin/plugin.json"},
		},
	},
	{
		Name: "Codex", Folders: []string{".codex", ".agents"}, Always: []string{"AGENTS.md", OverrideFile},
		Files: map[Type][]string{Agent: {".codex/agents/*.toml"}, Config: {".codex/hooks.json", ".codex/config.toml"}},
	},
	{
		Name: "Gemini", Folders: []string{".gemini"}, Always: []string{"GEMINI.md"}, ImportDepth: 5,
		Files: map[Type][]string{Config: {".gemini/settings.json", "gemini-extension.json"}},
	},
	{
		Name: "Copilot", Folders: []string{".github"}, Always: []string{".github/copilot-instructions.md"}, Shared: []string{"AGENTS.md"},
		Files: map[Type][]string{Config: {".github/hooks/*.json", "<plugin>/hooks.json", ".github/mcp.json", ".vscode/mcp.json"}},
	},
	{
		Name: "Cursor", Folders: []string{".cursor"}, Always: []string{".cursorrules"}, Shared: []string{"AGENTS.md"},
		Files: map[Type][]string{
			Rule: {"<plugin>/rules/*.md"}, Command: {"<plugin>/commands/*.txt"},
			Config: {".cursor/hooks.json", ".cursor/mcp.json", ".cursor/cli.json"},
		},
	},
	{Name: "OpenCode", Folders: []string{".opencode"}, Shared: []string{"AGENTS.md"}},
	{Name: "Windsurf", Folders: []string{".windsurf"}, Always: []string{".windsurfrules"}},
	{
		Name: "Cline", Folders: []string{".cline", ".clinerules"}, Always: []string{".clinerules"},
		Files: map[Type][]string{Rule: {".clinerules/*.txt"}},
	},
	{
		Name: "Roo", Folders: []string{".roo"}, Always: []string{".roorules", "AGENT.md"}, Shared: []string{"AGENTS.md"},
		Files: map[Type][]string{Rule: {".roorules*", ".roo/rules-*/*.md", ".roo/rules-*/*/*.md", ".roo/rules*/*.txt"}, Context: {"AGENT.md"}},
	},
	{Name: "Kiro", Folders: []string{".kiro"}},
	{
		Name: "Junie", Folders: []string{".junie"}, Always: []string{".junie/guidelines.md"},
		Files: map[Type][]string{Context: {".junie/guidelines.md"}},
	},
	{Name: "Amazon Q", Folders: []string{".amazonq"}},
	{Name: "Continue", Folders: []string{".continue"}},
}

// Where tools cut a file short.
const (
	// CodexContextBytes is for all the AGENTS.md files from the root down.
	CodexContextBytes = 32 << 10
	// ClaudeListingCharacters is for a skill's description and when_to_use.
	ClaudeListingCharacters = 1536
	// CopilotPromptCharacters is for an agent's text.
	CopilotPromptCharacters = 30_000
)

// ToolOfFolder returns the tool whose own folder has this name, or nil.
func ToolOfFolder(name string) *Tool { return toolsByFolder[name] }

// IsToolFolder reports whether a folder's name is one tool's own.
func IsToolFolder(name string) bool { return ToolOfFolder(name) != nil }

var toolsByFolder = func() map[string]*Tool {
	tools := map[string]*Tool{}
	for _, tool := range Tools {
		for _, folder := range tool.Folders {
			tools[folder] = tool
		}
	}
	return tools
}()

// Tokens estimates what a file takes of the model's context.
type Tokens struct {
	// Always is in every session. OnUse is added when the file is used.
	Always int `json:"always"`
	OnUse  int `json:"onUse"`
}

// A Load is what one tool puts into every session in a repository, before any plugin is installed.
type Load struct {
	Tool *Tool
	// Whole are the files that it loads in full, and Listed the skills and agents whose descriptions it loads.
	Whole, Listed []*Document
	Tokens        int
}
