package main

import (
	"slices"
	"testing"
)

func TestIgnoreTakesCodesAndGlobs(t *testing.T) {
	got, err := readIgnored([]string{"secret,broken-link:{a,b}/**", "dead-glob"})
	if want := []string{"secret", "broken-link:{a,b}/**", "dead-glob"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v", got, err)
	}
	for _, bad := range []string{"nothing:a", "secret:", "secret:[a"} {
		if _, err := readIgnored([]string{bad}); err == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
}
