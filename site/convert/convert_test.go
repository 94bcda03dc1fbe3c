package convert_test

import (
	"regexp"
	"strings"
	"testing"

	"btdoc/site/edit"
	"btdoc/site/repo"
	"btdoc/site/sitetest"
	"btdoc/site/source"
)

const reviewSkill = "-- skills/review/SKILL.md --\n---\nname: review\ndescription: Reviews\n---\n"

// converted returns an AGENTS.md after its conversion, without its legend. In both, "|" stands for a line break.
func converted(t *testing.T, text, newline string) (string, error) {
	t.Helper()
	dir := sitetest.Folder(t, reviewSkill)
	sitetest.Write(t, dir, "AGENTS.md", strings.ReplaceAll(text, "|", newline))
	files, err := source.Folder(dir)
	sitetest.Must(t, err)
	scan, err := repo.Open(files, repo.Options{})
	sitetest.Must(t, err)
	file, err := edit.Open(scan, scan.Document("AGENTS.md"))
	sitetest.Must(t, err)
	plan, _, err := file.Start()
	if err != nil {
		return "", err
	}
	legend := regexp.MustCompile(`Follow this list.*?\|\|`)
	return legend.ReplaceAllString(strings.ReplaceAll(string(plan[0].After), newline, "|"), ""), nil
}

func TestAListMovesIntoTheTree(t *testing.T) {
	for name, c := range map[string][2]string{
		"an approval wraps what it guards": {
			"1. Ask the user which version.|2. Wait for the user's approval.|3. Publish it.||After.",
			"- **Ask the user:** Ask the user which version.|" +
				"  - **Ask approval before:** Publish it|    Wait for the user's approval.|    - **Do:** Publish it.||After.",
		},
		"an approval under a condition stays as text": {
			"1. Read.|2. For production deploys, wait for approval.|3. Ship.",
			"- **Do:** Read.|  - **Do:** For production deploys, wait for approval.|  - **Do:** Ship.",
		},
		"an approval for its own step gates no other": {
			"1. List them.|2. Confirm with the user, then delete the branches.|3. Report.",
			"- **Do:** List them.|  - **Do:** Confirm with the user, then delete the branches.|  - **Do:** Report.",
		},
		"an approval does not hold back its own refusal": {
			"1. Plan.|2. Wait for the user's approval.|3. If rejected, stop.|4. Build.",
			"- **Do:** Plan.|  - **Ask the user:** Wait for the user's approval.|  - **Do:** If rejected, stop.|  - **Do:** Build.",
		},
		"hand-offs and inner steps, with no doubled bold": {
			"1. Invoke the review skill.|2. **Mend** it.|3. Pack:|   1. Write the label|   2. Check the seal|      - gently",
			"- **Delegate:** Invoke the [review](skills/review/SKILL.md) skill.|  - **Do:** Mend it.|" +
				"  - **Do in order:** Pack:|    - **Do:** Write the label|    - **Do:** Check the seal||      • gently",
		},
		"a space that does not break is a space": {
			"1.\u00a0Read it.|2.\u00a0Build it.|3.\u00a0Report.", "- **Do:** Read it.|  - **Do:** Build it.|  - **Do:** Report.",
		},
		"a loop stays as text": {
			"1. Build.|2. Charge the card. If the email bounces, retry it up to 5 times.|3. Report.",
			"- **Do:** Build.|  - **Do:** Charge the card. If the email bounces, retry it up to 5 times.|  - **Do:** Report.",
		},
		"each arm of a choice opens with its check": {
			"1. Weigh it.|2. Send it:|   - If it is light, post it.|   - Otherwise, call the courier.|3. Note the price.",
			"- **Do:** Weigh it.|  - **Try in order:** Send it:|" +
				"    - **Do in order:** If it is light|      - **Check:** It is light|      - **Do:** Post it.|" +
				"    - **Do in order:** Otherwise|      - **Check:** None of the conditions above holds|      - **Do:** Call the courier.|" +
				"  - **Do:** Note the price.",
		},
		"numbers stay where the text uses them, and fenced bullets stay out of the tree": {
			"1. Read.|2. Write:|   ```yaml|   - a|   ```|3. Redo (2) for each file.",
			"- **Do:** Step 1: Read.|  - **Do:** Step 2: Write:|    See [Details of step 2](#details-of-step-2).|" +
				"  - **Do:** Step 3: Redo (2) for each file.||### Details of step 2||```yaml|- a|```",
		},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			got, err := converted(t, "## Steps||"+c[0], newline)
			if want := "## Behavior||- **Do in order:** Steps|  " + c[1]; got != want {
				t.Errorf("%s: %v\n got %s\nwant %s", name, err, got, want)
			}
		}
	}
}

func TestStepsUnderHeadingsStayWithTheGatesBetweenThem(t *testing.T) {
	const text = "## Phase 1: List|List them.|## Approval gate|Wait for the user's approval.|## Phase 2: Delete|Run `git branch -D old`.|" +
		"## Phase 3: Report|Say so."
	const tree = "## Behavior||- **Do in order:** AGENTS.md|  - **Do:** [Phase 1: List](#phase-1-list)|" +
		"  - **Ask the user:** [Approval gate](#approval-gate)|  - **Do:** [Phase 2: Delete](#phase-2-delete)|" +
		"  - **Do:** [Phase 3: Report](#phase-3-report)||"
	if got, err := converted(t, text, "\n"); got != tree+text {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestWhatIsNoOrderNeverBecomesOne(t *testing.T) {
	for _, leadIn := range []string{"Never do these:", "Ask the user what they want:", "Do one of these:"} {
		got, err := converted(t, "## Steps||1. Fetch.|2. "+leadIn+"|   1. Merge the branch.|   2. Delete the branch.|3. Report.", "\n")
		if err != nil || strings.Contains(got, "**Do:** Merge") || strings.Count(got, "**Do in order:**") != 1 {
			t.Errorf("%s: got %s, %v", leadIn, got, err)
		}
	}
}

func TestARefusalNamesTheLineAndTheSkill(t *testing.T) {
	for text, want := range map[string]string{
		"## Steps||Use the first of these that works.||1. Restart.|2. Roll back.|3. Restore.":                                            "line 3: this says to take only some",
		"## Quick mode|### Step 1: Lint|x|### Step 2: Report|y|## Full reset|### Step 1: Drop|x|### Step 2: Seed|y|### Step 3: Report|z": "line ",
		"# Review|## Phase 1: Ask|**When:** You are done.|## Phase 2: Answer|**When:** A comment comes.|## Phase 3: Merge|x":             "line 3: most of these steps say when",
		"# Review|## Phase 1: Ask|x||**Trigger:** a push|## Phase 2: Answer|When to use: always|## Phase 3: Merge|x":                     "line 5: most of these steps say when",
		"## Steps||For each tray:||1. Water it.|2. Weigh it.|3. Log it.":                                                                 "line 3: these steps are the body of a loop",
		"# Tend||Pick the trays.||## The loop||For each tray, repeat:||1. Water it.|2. Weigh it.|3. Log it.||## Afterwards||Lock up.":    "line ",
	} {
		got, err := converted(t, text, "\n")
		if err == nil || !strings.HasPrefix(err.Error(), want) || !strings.Contains(err.Error(), "btdoc new --skill") {
			t.Errorf("%s: got %s, %v", text, got, err)
		}
	}
}

func TestAFewStepsWithATriggerAreStillASequence(t *testing.T) {
	got, err := converted(t, "# Ship|## Step 1: Build|x|## Step 2: Sign|**Trigger:** a release|## Step 3: Report|y", "\n")
	if err != nil || strings.Count(got, "**Do:**") != 3 {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAFileWithoutAProcedureGetsABareRoot(t *testing.T) {
	const want = "Be kind.||## Behavior||- **Do in order:** AGENTS.md|  - **Do:** Follow the instructions in this file"
	if got, err := converted(t, "Be kind.", "\n"); got != want {
		t.Errorf("got %s, %v", got, err)
	}
}
