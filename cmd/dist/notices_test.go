package main

import (
	"regexp"
	"testing"
)

func TestNoticesHaveTheLicencesOfModulesAndOfTheirPackages(t *testing.T) {
	text, err := notices(toolchain{"CGO_ENABLED=0"}, "../btdoc")
	if err != nil {
		t.Fatal(err)
	}
	headings := []string{`gofrs/flock \S+: LICENSE`, `typesetting \S+: LICENSE`, `typesetting \S+: harfbuzz/LICENSE`}
	for _, heading := range headings {
		if found := regexp.MustCompile(heading+` =+\n\n.`).FindAll(text, -1); len(found) != 1 {
			t.Errorf("%s is there %d times", heading, len(found))
		}
	}
}
