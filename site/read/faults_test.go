package read

import (
	"fmt"
	"strings"
	"testing"
)

// expectFaults takes texts with "|" for a line break and "'" for a backtick.
func expectFaults(t *testing.T, opening string, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		var got []string
		for _, fault := range finished("SKILL.md", strings.NewReplacer("|", "\n", "'", "`").Replace(opening+text)).Faults {
			got = append(got, fmt.Sprint(fault.Code, ":", fault.Line))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %v, want %q", text, got, want)
		}
	}
}

func TestAStepThatDoesNotExistIsReported(t *testing.T) {
	expectFaults(t, "## Step 1: Export|1. Open it|2. Save it|## Step 2: Count|### Step 2a: Shelves|## Step 4: Close|", map[string]string{
		"Go back to Step 2b.":                                "missing-step:7",
		"Go back to Step 2X.":                                "",
		"Use the list from|step 3.":                          "missing-step:8",
		"If notes.md is missing, go to Step 5.":              "missing-step:7",
		"See Step 1.3.":                                      "missing-step:7",
		"See Step 9 of this skill.":                          "missing-step:7",
		"See Step 2a, Step 1.2 and step 4.":                  "",
		"See Step 7 of the release skill.":                   "",
		"Read other.md, and do its Step 7. Then see Step 7.": "",
		"Run 'release' step 7.":                              "",
		`Say "Go to Step 7".`:                                "",
		"'''|Go to Step 7.|'''":                              "",
		"<example>|Go to Step 7.|</example>":                 "",
		"It is due in Phase 3.":                              "",
		"- **Step 3:** Compare||See Step 3.":                 "",
	})
	expectFaults(t, "## Steps|1. Export it|1. Count it|1. Close it||", map[string]string{
		"If it fails, go back to step 3.": "",
		"If it fails, go back to step 4.": "missing-step:6",
	})
}

func TestAFenceThatNeverClosesIsReportedOnce(t *testing.T) {
	expectFaults(t, "", map[string]string{
		"'''sh|ls||## Safety":                           "unclosed-fence:1",
		"~~~|ls|'''|Text":                               "unclosed-fence:1",
		"''''|ls|'''|Text":                              "unclosed-fence:1",
		"'''|A|'''csv|b|'''|C|'''|## Safety":            "unclosed-fence:7",
		"'''sh|ls||## Test||'''sh|make|'''":             "unclosed-fence:1",
		"- A|  '''sh|  ls||Text":                        "unclosed-fence:2",
		"'''md|'''sh|ls|'''|'''|## Step 2: B":           "nested-fence:1",
		"''''|A|'''csv|b|'''|''''|Text|> '''|> a|> '''": "",
		"'''|'''|Text|- A|  '''|  ls|  '''":             "",
	})
}

func TestInvisibleTextIsReportedInEveryPartOfAFile(t *testing.T) {
	expectFaults(t, "", map[string]string{
		"---|description: A\U000e0048\U000e0069|---|'''|\U000e0048|'''": "invisible-text:2 invisible-text:5",
	})
	f := OpenConfig("a.json", []byte("{\"a\":\n\"\U000e0048\U000e0069\"}"))
	f.Finish(nil)
	if len(f.Faults) != 1 || f.Faults[0].Line != 2 || !strings.Contains(f.Faults[0].Message, "“Hi”") {
		t.Errorf("the configuration's findings are %v", f.Faults)
	}
}
