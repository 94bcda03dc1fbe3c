package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"btdoc/site/sitetest"
)

// atOnce starts a btdoc in dir for each call, and returns what those that failed printed.
func atOnce(dir string, calls [][]string) []string {
	failures := make([]string, len(calls))
	var running sync.WaitGroup
	for i, args := range calls {
		running.Go(func() {
			cmd := exec.Command("btdoc", args...)
			cmd.Dir = dir
			if said, err := cmd.CombinedOutput(); err != nil {
				failures[i] = fmt.Sprint(err, ": ", string(said))
			}
		})
	}
	running.Wait()
	return slices.DeleteFunc(failures, func(failure string) bool { return failure == "" })
}

func TestEditsAtTheSameTimeAllSucceed(t *testing.T) {
	const edits = 12
	const tree = "## Behavior\n- **Do in order:** Ship\n  - **Do:** Build\n"
	dir := sitetest.Folder(t, "-- a.md --\n"+tree+"-- alias/a.md -> ../a.md --\n-- b.md --\n"+tree)
	sitetest.Must(t, os.Link(filepath.Join(dir, "b.md"), filepath.Join(dir, "alias", "b.md")))
	var calls [][]string
	for i := range edits {
		for _, name := range []string{"a.md", "b.md"} {
			folder := []string{".", "alias"}[i%2]
			calls = append(calls, []string{"edit", filepath.Join(folder, name), "add", "1", "Do", fmt.Sprint("Step ", i)})
		}
	}
	if failures := atOnce(dir, calls); len(failures) > 0 {
		t.Error(failures)
	}
	files := sitetest.Contents(t, dir)
	for name, text := range files {
		if got := strings.Count(text, "Step"); got != edits {
			t.Errorf("%s has %d of the %d steps", name, got, edits)
		}
	}
	if names := slices.Sorted(maps.Keys(files)); !slices.Equal(names, []string{"a.md", "alias/b.md", "b.md"}) {
		t.Errorf("the folder holds %q", names)
	}
}

func TestOnlyOneNewStartsATree(t *testing.T) {
	const tries = 8
	dir := sitetest.Folder(t, "")
	failures := atOnce(dir, slices.Repeat([][]string{{"new", "skills/a/SKILL.md"}}, tries))
	if refused := strings.Count(strings.Join(failures, ""), "already has"); refused != tries-1 {
		t.Errorf("%d were told of the tree, want %d: %q", refused, tries-1, failures)
	}
}
