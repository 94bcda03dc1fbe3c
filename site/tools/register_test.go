package tools

import "btdoc/site/model"

// This is all that a new tool takes. TestAToolIsOneFile scans and compares with it.
func init() {
	rules := dialect{hasColon: true}
	register(&Tool{
		Name:    "Zephyr",
		folders: []string{".zephyr"},
		files: []file{
			{pattern: "ZEPHYR.md", typ: model.Context},
			{pattern: ".zephyr/settings.json", typ: model.Config, keys: keys{"allow": rules.list(model.PreApproves), "hooks": hooks}},
		},
		events: events{blocking: "beforeGust"},
		loads: loading{
			context: always("ZEPHYR.md"), ownContext: []string{"ZEPHYR.md"},
			rules: []string{".zephyr/rules"}, scope: scope{key: "only"},
			hooks: []string{".zephyr/settings.json"},
		},
	})
}
