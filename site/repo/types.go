package repo

import (
	"path"
	"slices"
	"strings"

	"btdoc/site/phrase"
)

// A Type is the part that a file plays. A file without one gets no page.
type Type string

// The types.
const (
	Context   Type = "context"
	Behavior  Type = "behavior"
	Skill     Type = "skill"
	Agent     Type = "agent"
	Command   Type = "command"
	Rule      Type = "rule"
	Reference Type = "reference"
)

// Types lists the types in the order that a reader meets them.
var Types = []Type{Context, Behavior, Skill, Agent, Command, Rule, Reference}

// IsInstruction reports whether agents load files of this type by themselves.
func (t Type) IsInstruction() bool { return t != "" && t != Reference }

// SkillFile is the name of the file that makes its folder a skill.
const SkillFile = "SKILL.md"

// conventions is every place where agents look. The first row that matches wins.
var conventions = []struct {
	typ Type
	// names are patterns for a file's name, at any depth.
	names []string
	// folders hold files of the type, at any depth. <tool> is a tool folder, and <plugin> a plugin.
	folders []string
}{
	{Skill, []string{SkillFile}, nil},
	{Context, []string{"AGENTS.md", "CLAUDE.md", "GEMINI.md", "copilot-instructions.md", overrideFile}, nil},
	{Agent, []string{"*.agent.md", "*.chatmode.md"}, []string{"<tool>/agents", "<tool>/agent", "<plugin>/agents", "<plugin>/agent"}},
	{Command, []string{"*.prompt.md"}, []string{"<tool>/commands", "<tool>/command", "<tool>/workflows", "<plugin>/commands", "<plugin>/command", "<plugin>/workflows"}},
	{Rule, []string{"*.instructions.md", "*.mdc", ".cursorrules", ".windsurfrules", ".clinerules"}, []string{"<tool>/rules", ".clinerules", ".kiro/steering"}},
}

// LookedFor sums the conventions up, for when a scan finds nothing.
const LookedFor = "AGENTS.md, CLAUDE.md, GEMINI.md, SKILL.md, the agents, commands and rules of tool folders " +
	"such as .claude, .github and .cursor, and Markdown with a Behavior section"

var (
	toolFolders   = phrase.Set(".claude .github .cursor .gemini .opencode .windsurf .cline .clinerules .roo .kiro .codex .agents")
	pluginMarkers = []string{".claude-plugin", ".cursor-plugin", ".codex-plugin"}
)

func isMarkdown(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".md", ".markdown", ".mdx", ".mdc":
		return true
	}
	return false
}

// IsInstructionText reports whether a file's name says that it holds Markdown.
func IsInstructionText(base string) bool { return isMarkdown(base) || typeByName(base) != "" }

func isTOML(name string) bool { return path.Ext(name) == ".toml" }

func typeByName(base string) Type {
	for _, c := range conventions {
		for _, pattern := range c.names {
			if suffix, wild := strings.CutPrefix(pattern, "*"); base == pattern || wild && strings.HasSuffix(base, suffix) {
				return c.typ
			}
		}
	}
	return ""
}

// typeOf returns the type that a path has by convention, or "".
func (r *Repo) typeOf(name string) Type {
	base := path.Base(name)
	if typ := typeByName(base); typ != "" {
		return typ
	}
	if isTOML(name) && strings.Contains("/"+r.folderName(".")+"/"+name, "/.gemini/commands/") {
		return Command
	}
	if path.Ext(name) != ".md" || strings.EqualFold(base, "README.md") || r.inSkill(name) {
		return ""
	}
	var places []string
	for dir := path.Dir(name); ; dir = path.Dir(dir) {
		own, parent := r.folderName(dir), path.Dir(dir)
		if places = append(places, own); dir == "." {
			break
		}
		above := r.folderName(parent)
		places = append(places, above+"/"+own)
		if above == ".github" && own == "workflows" {
			continue
		}
		if toolFolders[above] {
			places = append(places, "<tool>/"+own)
		}
		if r.isPlugin(parent) {
			places = append(places, "<plugin>/"+own)
		}
	}
	for _, c := range conventions {
		if slices.ContainsFunc(c.folders, func(folder string) bool { return slices.Contains(places, folder) }) {
			return c.typ
		}
	}
	return ""
}

// inSkill reports whether name is a skill's own material. A tool folder or
// plugin within the skill's folder is not.
func (r *Repo) inSkill(name string) bool {
	for dir := path.Dir(name); !toolFolders[path.Base(dir)] && !r.isPlugin(dir); dir = path.Dir(dir) {
		if r.has(path.Join(dir, SkillFile)) {
			return true
		}
		if dir == "." {
			break
		}
	}
	return false
}

// folderName is path.Base, but knows the root's name.
func (r *Repo) folderName(dir string) string {
	if dir == "." {
		return r.Name
	}
	return path.Base(dir)
}

func (r *Repo) isPlugin(dir string) bool {
	return path.Base(path.Dir(dir)) == "plugins" ||
		slices.ContainsFunc(pluginMarkers, func(marker string) bool { return r.Files.isDir(path.Join(dir, marker)) })
}

func (r *Repo) has(name string) bool {
	_, ok := r.Files.entries[name]
	return ok
}

// nearest returns the closest folder above name that passes test, or "".
func nearest(name string, test func(dir string) bool) string {
	for dir := path.Dir(name); ; dir = path.Dir(dir) {
		if test(dir) {
			return dir
		}
		if dir == "." {
			return ""
		}
	}
}
