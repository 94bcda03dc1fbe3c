package tools

import "btdoc/site/model"

func init() {
	register(&Tool{
		Name:    "Continue",
		folders: []string{".continue"},
		loads: loading{
			rules: []string{".continue/rules"}, scope: scope{key: "globs", atAnyDepth: true},
			isAlways: func(d *model.Document) bool {
				stated := d.Front.Field("alwaysApply")
				return stated.IsTrue() || !stated.IsFalse() && unlessScoped("globs", "regex")(d)
			},
		},
	})
}
