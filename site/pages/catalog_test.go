package pages

import (
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

func TestACatalogRowSaysWhyItRunsCommands(t *testing.T) {
	site := build(t, sitetest.Folder(t, `
-- ships/SKILL.md --
-- ships/scripts/a.sh --
-- calls/SKILL.md --
Run `+"`bash scripts/a.sh`"+`.
-- calls/scripts/a.sh --
-- allows/SKILL.md --
---
allowed-tools: Bash(ls *)
---
-- unasked/SKILL.md --
Today: !`+"`date`\n"))
	rows := map[string]string{}
	for row := range strings.SplitSeq(site["catalog.html"], "<li ") {
		_, name, _ := strings.Cut(row, `">/`)
		name, _, _ = strings.Cut(name, "<")
		rows[name] = row
	}
	expectIn(t, rows, "ships", "data-traits=ships scripts data", "Skill · ships 1 script · about")
	expectIn(t, rows, "calls", "data-traits=runs commands,ships scripts data", "runs a script")
	expectIn(t, rows, "allows", "data-traits=runs commands data", "pre-approves commands")
	expectIn(t, rows, "unasked", "data-traits=runs commands data", "runs commands unasked")
}

func TestNamesakesInTheCatalogSayWhereTheyAreFrom(t *testing.T) {
	site := build(t, sitetest.Folder(t, `
-- plugins/hoe/agents/access.md --
-- plugins/rake/agents/access.md --
-- plugins/rake/agents/sweep.md --
-- plugins/rake/skills/sow/SKILL.md --
-- plugins/rake/commands/sow.md --
-- .claude/agents/access.md --
`))
	expectIn(t, site, "catalog.html", "@access <small>hoe</small></a>", "@access <small>rake</small></a>", "@sweep</a>",
		"@access <small>.claude/agents/access.md</small></a>", "/rake:sow <small>plugins/rake/commands/sow.md</small></a>")
	expectIn(t, site, "search.index/text-0.js", ",access (hoe),", ",access (rake),", ",sweep,")
}

func TestTheCatalogFiltersByTheTagsOfFilesAndPlugins(t *testing.T) {
	site := build(t, sitetest.Folder(t, `
-- sow/SKILL.md --
---
tags: [Seeds, spring]
---
-- dig/SKILL.md --
---
metadata:
  keywords: soil, Spring
---
-- .claude-plugin/marketplace.json --
{"name": "shed", "plugins": [{"name": "can", "source": "./plugins/can", "category": "watering"}]}
-- plugins/can/commands/pour.md --
`))
	expectIn(t, site, "catalog.html", "data-tags=seeds,spring ", "data-tags=soil,spring ", "data-tags=watering ",
		"Any tag</option><option>seeds</option><option>soil</option><option>spring</option><option>watering</option></select>")
}
