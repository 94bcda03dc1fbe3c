package tools

import "btdoc/site/model"

func init() {
	register(&Tool{
		Name:       "Kiro",
		folders:    []string{".kiro"},
		notes:      []string{"specs"},
		editorKeys: []string{"kiroAgent"},
		files: []file{
			{pattern: ".kiro/steering/**/*.md", typ: model.Rule},
			{pattern: ".kiro/settings/mcp.json", typ: model.Config, keys: serverFileKeys},
		},
		loads: loading{
			context: always(agentsFile),
			rules:   []string{".kiro/steering"},
			scope:   scope{key: "fileMatchPattern", atAnyDepth: true, counts: whenSet("inclusion", "fileMatch")},
			isAlways: func(d *model.Document) bool {
				inclusion := d.Front.Field("inclusion").Text
				return inclusion == "" || inclusion == "always"
			},
			listed: []string{".kiro/skills"},
		},
	})
}
