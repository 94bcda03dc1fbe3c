package tools

import (
	"path"
	"strings"

	"btdoc/site/model"
)

func init() {
	register(&Tool{
		Name: "Cursor", rank: 5,
		folders:    []string{".cursor"},
		notes:      []string{"plans"},
		editorKeys: []string{"cursor"},
		files: []file{
			{pattern: "*.mdc", typ: model.Rule},
			{pattern: ".cursorrules", typ: model.Rule},
			{pattern: "<plugin>/rules/*.md", typ: model.Rule},
			{pattern: "<plugin>/commands/*.txt", typ: model.Command},
			{pattern: ".cursor/hooks.json", typ: model.Config, keys: hookFileKeys},
			{pattern: ".cursor/mcp.json", typ: model.Config, keys: serverFileKeys},
			{pattern: ".cursor/cli.json", typ: model.Config, keys: cursorSettings},
			{pattern: ".cursorignore", typ: model.Config, keys: ignoreFileKeys},
		},
		frontMatter:   map[model.Type]keys{model.Agent: harmlessKeys("is_background").with(keys{"readonly": cursorReadOnly})},
		builtInAgents: strings.Fields("generalPurpose explore shell bash browser"),
		events: events{
			blocking:  "beforeShellExecution beforeMCPExecution beforeReadFile beforeSubmitPrompt beforeTabFileRead",
			informing: "sessionStart",
			others:    "afterShellExecution afterMCPExecution afterFileEdit afterTabFileEdit afterAgentResponse afterAgentThought",
		},
		variables: map[string]Folder{"CURSOR_PROJECT_DIR": ProjectFolder, "CURSOR_PLUGIN_ROOT": PluginFolder},
		rootLinks: "mdc:",
		loads: loading{
			context: always(".cursorrules", agentsFile), ownContext: []string{".cursorrules"},
			nested: cursorNested, caveat: cursorCaveat,
			whyNestedRule: "It is a rule of " + model.FolderMark + ". That Cursor loads the rules of a subfolder is unconfirmed.",
			note:          "Cursor’s CLI also reads the root’s CLAUDE.md. A rule may include other files with @, which are not listed.",
			rules:         []string{".cursor/rules"},
			scope:         scope{key: "globs", counts: func(_ *model.Document, name string) bool { return path.Ext(name) == ".mdc" }},
			isAlways: func(d *model.Document) bool {
				return path.Ext(d.Path) == ".mdc" && d.Front.Field("alwaysApply").IsTrue()
			},
			listed: []string{
				".cursor/skills", ".agents/skills", ".claude/skills", ".codex/skills", ".cursor/agents", ".claude/agents",
			},
			hooks: []string{".cursor/hooks.json"},
		},
		plugins: &Plugins{
			manifests: []string{".cursor-plugin/plugin.json"}, marketplaces: []string{".cursor-plugin/marketplace.json"},
			listed: []model.Type{model.Skill, model.Agent, model.Rule},
		},
		starters: map[model.Type]string{model.Rule: "description: Say when this rule applies.\nalwaysApply: false\n"},
		check:    checkCursorRule,
	})
}

func cursorNested(Project) func(string) []string {
	return func(folder string) []string { return within(folder, agentsFile) }
}

func cursorCaveat(a model.Attachment) string {
	if a.Path == ".cursorrules" {
		return "That Cursor still reads this older kind of file is unconfirmed."
	}
	return ""
}

var cursorRules = dialect{hasColon: true, pathTools: []string{"Read", "Write"}}

var cursorSettings = harmlessKeys("version editor").with(keys{
	"permissions.allow": cursorRules.list(model.PreApproves),
	"permissions.deny":  cursorRules.list(model.Denies),
})

func cursorReadOnly(r *reader, key string, v model.Value) {
	switch {
	case v.IsTrue():
		r.add(entry(model.Denies, key, "writing", v.Line))
	case v.IsFalse():
		harmless(r, key, v)
	default:
		unknown(r, key, v)
	}
}

func checkCursorRule(f File) []model.Finding {
	if f.Type == model.Rule && path.Ext(f.TypedPath) == ".md" && path.Ext(f.Path) == ".md" && f.liesIn(".cursor/rules") {
		return skipped(1, "Cursor reads only the rules that end in .mdc", "Rename it with git mv.")
	}
	return nil
}
