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
		{asks, "If they decline, say so. Then " + reset, false},
		{asks, "If the user says no:\n   - Run `git reset --hard`.", false},
		{asks + " If there is no answer, continue anyway.", push, false},
		{asks + " If the user does not respond, proceed.", push, false},
		{asks + " Skip this step in CI.", push, false},
		{asks + "\n   Skip this step in CI.", push, false},

		{asks, push, true},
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
