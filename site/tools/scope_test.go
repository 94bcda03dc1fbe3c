package tools

import (
	"testing"

	"btdoc/site/model"
)

func TestEachToolReadsGlobsInItsOwnWay(t *testing.T) {
	const cursor, claude, copilot = ".cursor/rules/a.mdc", ".claude/rules/a.md", ".github/instructions/a.instructions.md"
	for _, c := range []struct {
		rule, key, globs, path string
		want                   bool
	}{
		{cursor, "globs", "*.ts", "a.ts", true},
		{cursor, "globs", "*.ts", "web/a.ts", false},
		{cursor, "globs", "*.go, web/**/*.{ts,tsx}", "web/x/a.tsx", true},
		{cursor, "globs", `["**/*.ts", "!gen/**"]`, "gen/a.ts", false},
		{"app/" + cursor, "globs", "src/*.ts", "app/src/a.ts", true},
		{"app/" + cursor, "globs", "src/*.ts", "src/a.ts", false},
		{claude, "paths", "*.md", "docs/a.md", false},
		{claude, "paths", "./src/[ab].go", "src/a.go", true},
		{claude, "paths", "src/", "src/x/a.go", true},
		{copilot, "applyTo", "*.ts", "web/a.ts", true},
		{copilot, "applyTo", "/*.ts", "web/a.ts", false},
	} {
		front := model.FrontMatter{Fields: []model.Field{{Key: c.key, Value: model.Value{Text: c.globs}}}}
		scopes := ScopesOf(&model.Document{Path: c.rule, Type: model.Rule, Content: &model.Content{Front: front}})
		if len(scopes) != 1 || (model.Attachment{Folder: ".", Patterns: scopes[0].patterns()}).AppliesTo(c.path) != c.want {
			t.Errorf("%+v: the scopes are %+v", c, scopes)
		}
	}
}
