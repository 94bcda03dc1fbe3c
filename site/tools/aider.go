package tools

import "btdoc/site/model"

func init() {
	settings := harmlessKeys("model weak-model editor-model read dark-mode light-mode").with(keys{
		"yes-always": grant, "lint-cmd": runs, "test-cmd": runs,
	})
	register(&Tool{
		Name:  "Aider",
		loads: loading{note: "Aider loads what its settings name under “read”, which is not listed."},
		files: []file{
			{pattern: ".aider.conf.yml", typ: model.Config, keys: settings},
			{pattern: ".aiderignore", typ: model.Config, keys: ignoreFileKeys},
		},
	})
}
