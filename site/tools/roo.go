package tools

import "btdoc/site/model"

func init() {
	modes := listedParts("mode", "slug", rooMode, "code", "architect", "ask", "debug", "orchestrator")
	register(&Tool{
		Name:       "Roo",
		folders:    []string{".roo"},
		editorKeys: []string{"roo-cline"},
		files: []file{
			{pattern: "AGENT.md", typ: model.Context},
			{pattern: ".roorules*", typ: model.Rule},
			{pattern: ".roo/rules-*/**/*.md", typ: model.Rule},
			{pattern: ".roo/rules*/*.txt", typ: model.Rule},
			{pattern: ".roo/mcp.json", typ: model.Config, keys: serverFileKeys},
			{pattern: ".roomodes", typ: model.Config, keys: keys{"customModes": modes}},
			{pattern: ".rooignore", typ: model.Config, keys: ignoreFileKeys},
		},
		loads: loading{
			context:    func(p Project) []string { return append([]string{".roorules"}, p.firstOf(agentsFile, "AGENT.md")...) },
			ownContext: []string{".roorules", "AGENT.md"},
			rules:      []string{".roo/rules"},
			listed:     []string{".roo/skills"},
		},
	})
}

var rooMode = descriptiveKeys.with(harmlessKeys("slug roleDefinition whenToUse customInstructions"), keys{"groups": rooGroups})

// rooGroups reads the groups of tools that a mode has. A group may come with a pattern for the files that it is for.
func rooGroups(r *reader, key string, v model.Value) {
	groups := model.Value{Type: model.ListValue, Line: v.Line}
	if v.Type != model.ListValue {
		unknown(r, key, v)
		return
	}
	for _, group := range v.Items {
		if len(group.Items) == 2 && group.Items[1].Field("fileRegex").Text != "" {
			name, options := group.Items[0], group.Items[1]
			group = model.Value{Line: group.Line, Text: name.Text + "(" + options.Field("fileRegex").Text + ")"}
		}
		groups.Items = append(groups.Items, group)
	}
	regularExpressions.list(model.LimitedTo)(r, key, groups)
}
