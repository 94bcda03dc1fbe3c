package pages

import (
	"regexp"
	"slices"
	"testing"

	"btdoc/site/sitetest"
)

func TestTheScriptsGetEveryConstantThatTheirTypesDeclare(t *testing.T) {
	names := func(source string) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`const \w+`).FindAllString(source, -1)))
	}
	script, err := tablesScript()
	sitetest.Must(t, err)
	types := sitetest.Read(t, sitetest.Testdata("../theme/scripts/tables.d.ts"))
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
	for _, row := range kindRows() {
		name, family, origin := row[0], row[3], row[4]
		got[name] = family + " " + origin
	}
	for name := range want {
		if got[name] != want[name] {
			t.Errorf("%s is %q, want %q", name, got[name], want[name])
		}
	}
}
