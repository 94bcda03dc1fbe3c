package model

// A Tool is a program that runs agents, with the places where it looks for its files.
type Tool struct {
	Name string
	// Folders are its own, such as ".claude", at any depth.
	Folders []string
	// Config has its files of hooks, servers and permissions: the end of each path, in which <plugin> is a plugin's folder.
	Config []string
}

// Tools has every tool that btdoc knows.
var Tools = []Tool{
	{
		Name: "Claude Code", Folders: []string{".claude"},
		Config: []string{
			".claude/settings.json", ".mcp.json", "hooks/hooks.json", ".claude-plugin/plugin.json",
		},
	},
	{Name: "Codex", Folders: []string{".codex", ".agents"}, Config: []string{".codex/hooks.json", ".codex/config.toml"}},
	{Name: "Gemini", Folders: []string{".gemini"}, Config: []string{".gemini/settings.json", "gemini-extension.json"}},
	{
		Name: "Copilot", Folders: []string{".github"},
		Config: []string{".github/hooks/*.json", "<plugin>/hooks.json", ".github/mcp.json", ".vscode/mcp.json"},
	},
	{Name: "Cursor", Folders: []string{".cursor"}, Config: []string{".cursor/hooks.json", ".cursor/mcp.json", ".cursor/cli.json"}},
	{Name: "OpenCode", Folders: []string{".opencode"}},
	{Name: "Windsurf", Folders: []string{".windsurf"}},
	{Name: "Cline", Folders: []string{".cline", ".clinerules"}},
	{Name: "Roo", Folders: []string{".roo"}},
	{Name: "Kiro", Folders: []string{".kiro"}},
}

// IsToolFolder reports whether a folder's name is one tool's own.
func IsToolFolder(name string) bool { return toolFolders[name] }

var toolFolders = func() map[string]bool {
	folders := map[string]bool{}
	for _, tool := range Tools {
		for _, folder := range tool.Folders {
			folders[folder] = true
		}
	}
	return folders
}()
