package tools

import "btdoc/site/model"

func init() {
	register(&Tool{
		Name:       "Amazon Q",
		folders:    []string{".amazonq"},
		editorKeys: []string{"amazonQ"},
		files:      []file{{pattern: ".amazonq/mcp.json", typ: model.Config, keys: serverFileKeys}},
		loads:      loading{rules: []string{".amazonq/rules"}},
	})
}
