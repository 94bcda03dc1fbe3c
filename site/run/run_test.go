package run_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"btdoc/site/repo"
	"btdoc/site/run"
	"btdoc/site/sitetest"
	"btdoc/site/source"
)

const skill = "-- a/SKILL.md --\n---\nname: a\ndescription: Sows.\n---\n"

func follow(t *testing.T, archive, start string) *run.Run {
	t.Helper()
	files, err := source.Folder(sitetest.Folder(t, archive))
	sitetest.Must(t, err)
	r, err := repo.Open(files, repo.Options{})
	sitetest.Must(t, err)
	r.Scan()
	return run.Follow(r.Page(start), r.Page)
}

func entered(r *run.Run) string {
	var paths []string
	for _, v := range r.Visits[1:] {
		paths = append(paths, v.Path)
	}
	return strings.Join(paths, " ")
}

// steps writes a file with a procedure, whose steps start on line 3.
func steps(name string, texts ...string) string {
	text := "-- " + name + " --\n## Steps\n\n"
	for i, step := range texts {
		text += fmt.Sprintf("%d. %s\n", i+1, step)
	}
	return text
}

func TestWaysInWhichWorkGoesOn(t *testing.T) {
	files := steps("a/steps/one.md", "Dig.", "Sow.", "Water.") + "-- kit/notes/one.md --\nText.\n-- AGENTS.md --\nRules.\n"
	for text, isFollowed := range map[string]bool{
		"Read `steps/one.md` and follow it.":                     true,
		"Read fully and follow: `./steps/one.md`":                true,
		"Open steps/one.md. Follow its instructions.":            true,
		"Carry out the steps in [the first part](steps/one.md).": true,
		"Continue with `steps/one.md`.":                          true,
		"Execute `{skill-root}/steps/one.md`.":                   true,
		"Follow `$KIT/a/steps/one.md`.":                          true,
		"Follow ~/.claude/skills/a/steps/one.md now.":            true,
		`Follow {{ rendered("steps/one.md") }}.`:                 true,
		"Follow [[snapshot:steps/one.md]].":                      true,
		"If yes: Route to steps/one.md first.":                   true,
		"Load `steps/one.md`.":                                   true,
		"| Say | File |\n|-|-|\n| sow | `steps/one.md` |":        true,
		"@steps/one.md":                                            true,
		"See `steps/one.md` for background.":                       false,
		"Read `steps/one.md`.":                                     false,
		"Do not follow `steps/one.md`.":                            false,
		"Follow the patterns in `steps/one.md`.":                   false,
		"Follow the `steps/one.md` template.":                      false,
		"Read `steps/one.md` and follow the steps below.":          false,
		"You may follow `steps/one.md`.":                           false,
		"Follow `AGENTS.md`.":                                      false,
		"Follow `~/.claude/one.md`.":                               false,
		"Follow `~/.claude/kit/elsewhere/one.md`.":                 false,
		"<example>\nRead `steps/one.md` and follow it\n</example>": false,
	} {
		if got := entered(follow(t, skill+text+"\n"+files, "a/SKILL.md")); (got == "a/steps/one.md") != isFollowed || got != "" && !isFollowed {
			t.Errorf("%q enters %q", text, got)
		}
	}
}

func TestAKeyOfTheFrontMatterNamesTheNextFile(t *testing.T) {
	r := follow(t, skill+"Follow `one.md`.\n-- a/one.md --\n---\nnext: ./two.md\n---\nThen execute {next}.\n-- a/two.md --\nEnd.\n", "a/SKILL.md")
	if got := entered(r); got != "a/one.md a/two.md" {
		t.Errorf("enters %q", got)
	}
}

func TestACommandRunsItsWorkflowAndOnlyKnowsItsReferences(t *testing.T) {
	archive := "-- .claude/commands/ship.md --\nPush the branch. Afterwards, run `/other`.\n\n@~/.claude/kit/workflows/go.md\n@~/.claude/kit/references/tone.md\n" +
		steps("kit/workflows/go.md", "Look.", "Run `git push`.", "Check it:\n   ```\n   Agent(\n     subagent_type=\"checker\")\n   ```", "Run `/other`.") +
		steps("kit/references/tone.md", "Be kind.", "Be brief.", "Be plain.") +
		"-- .claude/agents/checker.md --\n---\nname: checker\ndescription: Checks.\n---\nCheck.\n-- .claude/commands/other.md --\nText.\n"
	r := follow(t, archive, ".claude/commands/ship.md")
	if got := entered(r); got != "kit/workflows/go.md .claude/agents/checker.md" {
		t.Errorf("enters %q", got)
	}
	if len(r.Effects) != 1 || r.Effects[0].File.Path != "kit/workflows/go.md" {
		t.Errorf("the command's summary counts as an effect: %d", len(r.Effects))
	}
	own := 0
	for _, v := range r.Visits {
		own += v.BodyTokens
	}
	if r.Tokens <= own {
		t.Errorf("%d tokens leave the imported reference out", r.Tokens)
	}
}

func TestAnEndingThatTwoFilesShareNamesNeither(t *testing.T) {
	archive := skill + "Follow `~/.kit/steps/one.md`.\n-- b/steps/one.md --\nB.\n-- c/steps/one.md --\nC.\n"
	if got := entered(follow(t, archive, "a/SKILL.md")); got != "" {
		t.Errorf("enters %q", got)
	}
}

func TestGatesAcrossFiles(t *testing.T) {
	const wait, next = "Wait for the user's approval.", "Follow `two.md`."
	pushes := steps("a/two.md", "Look.", "Run `git push`.", "Note it.")
	pushesLate := steps("a/two.md", "Look.", "Dig.", "Sow.", "Water.", "Run `git push`.")
	ends := steps("a/one.md", "Look.", "Dig.", wait)
	first := skill + "Follow `one.md`.\n"
	agent := "-- .claude/agents/pusher.md --\n---\nname: pusher\ndescription: Pushes.\n---\nRun `git push`.\n"
	const rule = "\n## Rules\n\nNever push without the user's approval.\n"
	for name, c := range map[string]struct{ archive, gate string }{
		"before the hand-off":         {first + steps("a/one.md", "Look.", wait, next) + pushes, "a/one.md:4"},
		"after the hand-off":          {first + steps("a/one.md", "Look.", next, wait) + pushes, ""},
		"with a condition":            {first + steps("a/one.md", "Look.", "If it is large, wait for the user's approval.", next) + pushes, ""},
		"a question":                  {first + steps("a/one.md", "Look.", "Ask the user which bed to use.", next) + pushes, ""},
		"a way around it":             {first + steps("a/one.md", "If it is urgent, follow `two.md`.", wait, next) + pushes, ""},
		"far from the effect":         {first + steps("a/one.md", "Look.", wait, next) + pushesLate, ""},
		"far, and naming it":          {first + steps("a/one.md", "Look.", "Get the user's approval before pushing.", next) + pushesLate, "a/one.md:4"},
		"ending the file before":      {first + "\nThen follow `two.md`.\n" + steps("a/one.md", "Look.", "Dig.", wait) + pushes, "a/one.md:5"},
		"in a file that may not run":  {skill + "If asked, follow `one.md`.\n\n" + next + "\n" + steps("a/one.md", "Look.", "Dig.", wait) + pushes, ""},
		"a rule":                      {first + steps("a/one.md", "Look.", "Dig.", next) + rule + pushesLate, "a/one.md:9"},
		"a rule, and an agent":        {first + steps("a/one.md", "Look.", "Dig.", "Launch the pusher agent.") + rule + agent, ""},
		"in another row":              {skill + "| Say | Do |\n|-|-|\n| a | Follow `one.md`. |\n| b | " + next + " |\n" + ends + pushes, ""},
		"in another item":             {skill + "Pick one:\n\n- Follow `one.md`.\n- " + next + "\n" + ends + pushes, ""},
		"one of two":                  {skill + "Follow `one.md` or `quick.md`.\n\n" + next + "\n-- a/quick.md --\nGo.\n" + ends + pushes, ""},
		"optional":                    {skill + "(Optional) Follow `one.md`.\n\n" + next + "\n" + ends + pushes, ""},
		"after an exit":               {first + "\n" + next + "\n" + steps("a/one.md", "If it is small, stop.", "Dig.", wait) + pushes, ""},
		"skipped":                     {first + steps("a/one.md", "If it is urgent, skip to step 3.", wait, next) + pushes, ""},
		"skipped, without an outline": {first + "-- a/one.md --\n1. If it is urgent, skip to step 3.\n2. " + wait + "\n3. " + next + "\n" + pushes, ""},
		"an optional wait":            {first + steps("a/one.md", "Look.", "(Optional) "+wait, next) + pushes, ""},
		"waived":                      {first + steps("a/one.md", "Look.", wait, next) + steps("a/two.md", "Look.", "Run `git push` without asking.", "Rest."), ""},
		"a way that is not read":      {first + steps("a/one.md", "A hotfix goes straight to `two.md`.", wait, next) + pushes, ""},
		"a way that another file only mentions": {
			first + steps("a/one.md", "If it is urgent, follow `b.md`.", wait, next) + pushes + "-- a/b.md --\nA hotfix goes to `two.md`.\n", "",
		},
		"a way through a circle": {
			first + steps("a/one.md", "If it is urgent, follow `b.md`.", wait, next) + pushes + "\nFollow `b.md`.\n-- a/b.md --\n" + next + "\n", "",
		},
		"a written approval": {
			skill + "## Behavior\n\n- **Ask approval before:** Go on\n  - **Delegate:** [two](two.md)\n" + pushesLate, "a/SKILL.md:7",
		},
	} {
		r := follow(t, c.archive, "a/SKILL.md")
		if len(r.Effects) != 1 {
			t.Errorf("%s: %d effects", name, len(r.Effects))
			continue
		}
		got := ""
		if gate := r.Effects[0].Gate; gate.Control != nil {
			got = fmt.Sprintf("%s:%d", gate.File.Path, gate.Line)
		}
		if got != c.gate {
			t.Errorf("%s: the gate is %q, want %q", name, got, c.gate)
		}
	}
}

func TestWaitsStandInTheOrderOfTheWork(t *testing.T) {
	archive := skill + "Follow `one.md`.\n" + steps("a/one.md", "Ask the user which bed.", "Follow `two.md`.", "Ask the user what to water.") +
		steps("a/two.md", "Dig.", "Wait for the user's approval.", "Sow.")
	var got []string
	for _, wait := range follow(t, archive, "a/SKILL.md").Waits {
		got = append(got, fmt.Sprintf("%s:%d", wait.File.Path, wait.Line))
	}
	if want := []string{"a/one.md:3", "a/two.md:4", "a/one.md:5"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestStepFilesAreASequenceAndAWayBackIsALoop(t *testing.T) {
	archive := skill + "Follow `one.md`.\n" + steps("a/one.md", "Dig.", "Rake.", "Follow `two.md`.") +
		steps("a/two.md", "Sow.", "If it fails, go back and follow `one.md`.", "Follow `three.md`.") + steps("a/three.md", "Water.", "Wait.", "Weed.")
	var got []string
	for _, n := range follow(t, archive, "a/SKILL.md").Tree().All() {
		if n.Own == nil || n.Leads == run.Back {
			got = append(got, n.ID+" "+n.File.Path)
		}
	}
	if want := []string{"1 a/SKILL.md", "1.1 a/one.md", "1.2 a/two.md", "1.2.2 a/two.md", "1.3 a/three.md"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAFileIsEnteredWhereItIsSurestToRun(t *testing.T) {
	archive := skill + "## Steps\n\n1. If it is late, follow `two.md`.\n2. Follow `two.md`.\n3. Rest.\n" + steps("a/two.md", "Sow.", "Wait.", "Weed.")
	if v := follow(t, archive, "a/SKILL.md").Visits[1]; v.Via.Line != 8 {
		t.Errorf("entered at line %d", v.Via.Line)
	}
}

func TestALargeRunIsFoldedAndBounded(t *testing.T) {
	const skills = 60
	var calls, archive string
	for i := range skills {
		calls += fmt.Sprintf("%d. Invoke the s-%d skill.\n", i+1, i)
	}
	for i := range skills {
		archive += fmt.Sprintf("-- s-%d/SKILL.md --\n---\nname: s-%[1]d\ndescription: Calls.\n---\n## Steps\n\n%s", i, calls)
	}
	r := follow(t, archive, "s-0/SKILL.md")
	if len(r.Visits) != run.MostFiles || r.NotEntered != skills-run.MostFiles {
		t.Errorf("%d files are entered, and %d are not", len(r.Visits), r.NotEntered)
	}
	nodes := r.Tree().All()
	files := slices.DeleteFunc(slices.Clone(nodes), func(n *run.Node) bool { return n.Own != nil })
	if len(nodes) > run.MostNodes+skills || len(files) != run.MostFiles {
		t.Errorf("%d nodes for %d files", len(nodes), len(files))
	}
}

func TestAnOpeningThatAStepRestatesIsOneStop(t *testing.T) {
	r := follow(t, skill+"Follow `one.md`.\n-- a/one.md --\nAsk the user which bed.\n\n1. Ask the user which bed.\n2. Dig.\n3. Sow.\n", "a/SKILL.md")
	if len(r.Waits) != 1 {
		t.Errorf("%d waits", len(r.Waits))
	}
}

func TestATemplateAmongWorkflowsIsNoFileOfSteps(t *testing.T) {
	r := follow(t, skill+"Load `workflows/templates/log.md`.\n-- a/workflows/templates/log.md --\nA.\n", "a/SKILL.md")
	if got := entered(r); got != "" {
		t.Errorf("enters %q", got)
	}
}

func TestEachFileOfAListIsFollowed(t *testing.T) {
	r := follow(t, skill+"Follow `one.md`, then `two.md`. See `notes.md`.\n-- a/one.md --\nA.\n-- a/two.md --\nB.\n-- a/notes.md --\nC.\n", "a/SKILL.md")
	if got := entered(r); got != "a/one.md a/two.md" {
		t.Errorf("enters %q", got)
	}
}

func TestAnEffectWithoutAnApprovalIsNotTakenForTheSummaryOfOneThatHasIt(t *testing.T) {
	archive := skill + "Push the branch. Then follow `one.md`.\n" + steps("a/one.md", "Look.", "Wait for the user's approval.", "Run `git push --tags`.")
	if effects := follow(t, archive, "a/SKILL.md").Effects; len(effects) != 2 || effects[0].Gate.Control != nil {
		t.Errorf("%d effects", len(effects))
	}
}

func TestTokensIncludeImportsOfImports(t *testing.T) {
	const words = 1000
	archive := "-- CLAUDE.md --\n@one.md\n\nInvoke the a skill.\n" + skill + "-- one.md --\n@two.md\n-- two.md --\n@one.md\n"
	if r := follow(t, archive+strings.Repeat("seed ", words), "CLAUDE.md"); r.Tokens < words/2 || r.Tokens > 2*words {
		t.Errorf("got %d tokens", r.Tokens)
	}
}
