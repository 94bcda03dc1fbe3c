package tools

import "btdoc/site/model"

func init() {
	register(&Tool{
		Name:    "Windsurf",
		folders: []string{".windsurf"},
		files: []file{
			{pattern: ".windsurfrules", typ: model.Rule},
			{pattern: ".windsurf/hooks.json", typ: model.Config, keys: hookFileKeys},
			{pattern: ".codeiumignore", typ: model.Config, keys: ignoreFileKeys},
		},
		events: events{
			blocking: "pre_read_code pre_write_code pre_run_command pre_mcp_tool_use pre_user_prompt",
			others:   "post_read_code post_write_code post_run_command post_mcp_tool_use post_cascade_response post_setup_worktree",
		},
		loads: loading{
			context: always(".windsurfrules", agentsFile), ownContext: []string{".windsurfrules"},
			rules: []string{".windsurf/rules"}, scope: scope{key: "globs", atAnyDepth: true, counts: whenSet("trigger", "glob")},
			isAlways: func(d *model.Document) bool { return d.Front.Field("trigger").Text == "always_on" },
			listed:   []string{".windsurf/skills"},
		},
	})
}
