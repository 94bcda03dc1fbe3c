package pages

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"btdoc/site/model"
	"btdoc/site/sitetest"
)

func TestTheScriptsGetEveryConstantThatTheirTypesDeclare(t *testing.T) {
	names := func(source string) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`const \w+`).FindAllString(source, -1)))
	}
	script, err := tablesScript()
	sitetest.Must(t, err)
	types := sitetest.Read(t, sitetest.Testdata("../theme/scripts/globals.d.ts"))
	if got, want := names(script), names(types); !slices.Equal(got, want) {
		t.Errorf("the script has %q, and its types declare %q", got, want)
	}
}

func TestTheScriptsGetFamiliesAndOriginsByName(t *testing.T) {
	want := map[string]string{
		"sequence": "composite written",
		"retry":    "decorator written",
		"check":    "leaf written",
		"outline":  "composite inferred",
		"step":     "composite inferred",
	}
	got := map[string]string{}
	for _, entry := range kindEntries() {
		kind := entry[1].(scriptKind)
		got[entry[0].(string)] = string(kind.Family) + " " + string(kind.Origin)
	}
	for name := range want {
		if got[name] != want[name] {
			t.Errorf("%s is %q, want %q", name, got[name], want[name])
		}
	}
}

func TestTheScriptsKnowHowAStepsAnchorStarts(t *testing.T) {
	page := sitetest.Read(t, sitetest.Testdata("golden/page.html"))
	if !strings.Contains(page, `href="#`+model.StepAnchorPrefix) {
		t.Errorf("no step of an outline has an anchor that starts with %q", model.StepAnchorPrefix)
	}
}
