package repo

import (
	"testing"

	"btdoc/site/sitetest"
)

func TestOnlyWhatNeedsAYesIsGated(t *testing.T) {
	const asks, push, reset = "Ask the user to approve the plan.", "Run `git push`.", "run `git reset --hard`."
	for _, c := range []struct {
		stop, deed string
		isGated    bool
	}{
		{asks, "Whatever the answer, run `git push`.", false},
		{asks, "Regardless of the answer, run `git push`.", false},
		{asks, "Either way, run:\n   ```bash\n   git push\n   ```", false},
		{asks, "Run `git push` even if the user declines.", false},
		{asks, "Run `git push` without waiting for approval.", false},
		{asks, "If the user rejects it, " + reset, false},
		{asks, "If not approved, " + reset, false},
		{asks, "The user may decline. In that case, " + reset, false},
		{asks, "If they decline, say so. Then " + reset, false},
		{asks, "If the user says no:\n   - Run `git reset --hard`.", false},
		{asks + " If there is no answer, continue anyway.", push, false},
		{asks + " If the user does not respond, proceed.", push, false},
		{asks + " Skip this step in CI.", push, false},
		{asks + "\n   Skip this step in CI.", push, false},
		{"If the change is small, skip to step 3. " + asks, push, false},
		{"If the change is small, proceed to step 3. " + asks, push, false},
		{"If this runs in CI, skip this step. " + asks, push, false},
		{"If the change is small, skip to step 9. " + asks, push, false},
		{"If the change is small, proceed to step 3.\n   - " + asks, push, false},
		{"If there is a remote, check it, and if it is down, skip to step 4. " + asks, push, false},
		{"If the change is risky, review it or skip to step 4. " + asks, push, false},
		{asks, "If the user declines, go back to step 1. Run `git reset --hard` first.", false},
		{asks, "If the user declines, go back to step 1.\n   - Run `git reset --hard`.", false},
		{"If the tests fail, stop. " + asks, push, false},

		{asks, push, true},
		{asks, "The commit may be rejected. In that case, run `git push --no-verify`.", true},
		{asks, "If they approve, run `git push`. If they decline, stop.", true},
		{asks, "If they decline, stop. Otherwise, run `git push`.", true},
		{asks, "If they decline:\n   - Ask for approval to delete the branch.\n   - Run `git branch -D work`.", true},
		{asks, "If the build is rejected by the linter, run `git push --no-verify`.", true},
		{asks, "Run `git push`, regardless of the size of the change.", true},
		{asks, "The name is the same either way, so:\n   - Run `git push`.", true},
		{asks + " If they reject it, revise it and ask again.", push, true},
		{asks + " If there is no answer, do not proceed.", push, true},
		{asks + " Never skip this step.", push, true},
	} {
		text := "## Steps\n\n1. Write the plan.\n2. " + c.stop + "\n3. " + c.deed + "\n4. Report.\n"
		effects := scan(t, sitetest.Folder(t, "-- CLAUDE.md --\n"+text), Options{}).Page("CLAUDE.md").Effects
		if len(effects) != 1 || (effects[0].Gate != nil) != c.isGated {
			t.Errorf("want one effect, gated: %v, in\n%s", c.isGated, text)
		}
	}
}

func TestASentenceAfterAJumpIsNotSaidToShareItsCondition(t *testing.T) {
	for step, when := range map[string]string{
		"If the tree is clean, skip to step 4. Run `git push`.":                          "",
		"If the tree is clean, go back to step 1. Then run `git push`.":                  "",
		"If the tests fail, go back to step 1.\n   ```sh\n   git push\n   ```":           "If the tests fail",
		"If the tree is clean, say so and skip this step. Run `git push`.":               "",
		"If the tree is clean, skip to step 4. In that case, run `git push`.":            "If the tree is clean",
		"The tree may be clean. In that case run `git push`.":                            "The tree may be clean. In that case",
		"Look. If it is clean, stop; otherwise it is new. In that case, run `git push`.": "If it is clean, stop; otherwise it is new. In that case",
		"If the tree is clean, tag it. In that case, sign the tag. Run `git push`.":      "If the tree is clean",
		"Push the branch (in this case `main`) with `git push`.":                         "",
		"If the tree is clean, say so. Run `git push`.":                                  "If the tree is clean",
		"If the tree is clean, skip the tests. Run `git push`.":                          "If the tree is clean",
		"If the tree is clean, go to the docs folder. Run `git push`.":                   "If the tree is clean",
		"If the tree is clean, do not skip this step. Run `git push`.":                   "If the tree is clean",
		"If the tree is clean, run `git push` and go to step 4. Say so.":                 "If the tree is clean",
	} {
		text := "## Steps\n\n1. Write the plan.\n2. " + step + "\n3. Write the notes.\n4. Report.\n"
		effects := scan(t, sitetest.Folder(t, "-- CLAUDE.md --\n"+text), Options{}).Page("CLAUDE.md").Effects
		if len(effects) != 1 {
			t.Errorf("%s has %d effects", step, len(effects))
		} else if effects[0].When != when {
			t.Errorf("%s pushes %q, want %q", step, effects[0].When, when)
		}
	}
}
