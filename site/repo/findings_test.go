package repo

import (
	"testing"

	"btdoc/site/sitetest"
)

func TestSilentFaultsAreReportedByTheirCause(t *testing.T) {
	r := scan(t, sitetest.Folder(t, `
-- AGENTS.md --
## Setup
[here](#set-up) [there](a/SKILL.md#gone) [fine](#setup)
## Step 1: A
~~~md
~~~sh
ls
~~~
~~~
## Step 2: B
-- a/SKILL.md --
<!-- generated -->
---
name: a
description: Fix issue #12
---
-- .claude/skills/b/skill.md --
-- claude.md --
-- docs/agents.md --
`), Options{})
	expect(t, codes(r.Findings()), ".claude/skills/b/skill.md:1 file-name", "AGENTS.md:2 missing-heading", "AGENTS.md:2 missing-heading",
		"AGENTS.md:4 nested-fence", "a/SKILL.md:1 front-matter", "a/SKILL.md:4 front-matter", "claude.md:1 file-name")
}

func TestLinksThatWorkAreNotReported(t *testing.T) {
	r := scan(t, sitetest.Folder(t, `
-- pkg/AGENTS.md --
<a name="spot"></a>

[a](#spot) [b](src/main.go:2) [c](/src/main.go:2-4) [d](docs/go.md#L3) [e](docs/go.md:1) [f](#top)

<report_template>

[Task](TASK-0001.md) [Part](#part)

</report_template>

## Behavior
- **Delegate:** ~~[Old](old.md)~~ [Go](${CLAUDE_PROJECT_DIR}/docs/go.md)
-- src/main.go --
-- docs/go.md --
`), Options{})
	d := r.Page("pkg/AGENTS.md")
	expect(t, append(codes(r.Findings()), d.HandOffs[d.Tree.Roots[0]].Path), "docs/go.md")
}

func TestASkillsReferenceFileMayNameTheSkillsSteps(t *testing.T) {
	const steps = "## Step 1: Count\n## Step 2: Close\nGo to Step 3.\n"
	skill := "---\nname: a\ndescription: Counts\n---\n[More](more.md)\n" + steps
	r := scan(t, sitetest.Folder(t, "-- a/SKILL.md --\n"+skill+"-- a/more.md --\n"+steps), Options{})
	expect(t, codes(r.Findings()), "a/SKILL.md:8 missing-step")
}
