package tools_test

import (
	"slices"
	"strings"
	"testing"

	"btdoc/site/diff/difftest"
	"btdoc/site/model"
)

const forZephyr = `-- ZEPHYR.md --
Be kind.
-- .zephyr/rules/always.md --
Be brief.
-- .zephyr/rules/types.md --
---
only: "src/*.ts"
---
Use types.
-- src/a.ts --
-- .zephyr/settings.json --
{"allow": ["Shell(ls)"], "hooks": {"beforeGust": [{"command": "guard"}]}}
`

func TestAToolIsOneFile(t *testing.T) {
	all := scan(t, forZephyr).Instructions()
	own := all[slices.IndexFunc(all, func(i *model.Instructions) bool { return i.ID == "zephyr" })]
	var loaded []string
	for _, a := range own.For("src/a.ts") {
		loaded = append(loaded, a.Path)
	}
	expect(t, loaded, "ZEPHYR.md", ".zephyr/rules/always.md", ".zephyr/rules/types.md")

	changed := strings.NewReplacer("(ls)", "(rm)", "src/*", "src/a", `{"command": "guard"}`, "").Replace(forZephyr)
	told := difftest.Told(difftest.Compare(t, forZephyr, changed))
	for _, want := range []string{"Its trigger, “only”", "! Pre-approves “Shell(rm)”", "It could block the agent"} {
		if !strings.Contains(told, want) {
			t.Errorf("no %q in\n%s", want, told)
		}
	}
}
