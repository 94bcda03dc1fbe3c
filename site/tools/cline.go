package tools

import "btdoc/site/model"

func init() {
	register(&Tool{
		Name:       "Cline",
		agentTools: []string{"new_task"}, questionTools: []string{"ask_followup_question"},
		folders:    []string{".cline", ".clinerules"},
		editorKeys: []string{"cline"},
		files: []file{
			{pattern: ".clinerules", typ: model.Rule},
			{pattern: ".clinerules/*.txt", typ: model.Rule},
			{pattern: ".clinerules/**/*.md", typ: model.Rule},
			{pattern: ".clinerules/hooks/*", typ: model.Config, form: program},
			{pattern: ".clineignore", typ: model.Config, keys: ignoreFileKeys},
		},
		loads: loading{
			context: always(".clinerules", agentsFile), ownContext: []string{".clinerules"},
			rules: []string{".clinerules", ".cline/rules"}, scope: scope{key: "paths"},
			listed: []string{".cline/skills", ".clinerules/skills", ".claude/skills"},
		},
	})
}
