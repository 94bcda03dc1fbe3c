package source

import "fmt"

// MergeBase returns the commit at which the working tree's history left a
// revision's, and whether the revision has gained commits since.
func MergeBase(dir, revision string) (commit string, isBehind bool, err error) {
	dir, _, err = inCheckout(dir)
	if err != nil {
		return "", false, err
	}
	tip, err := commitOf(dir, revision)
	if err != nil {
		return "", false, err
	}
	args := []string{"merge-base", tip, "HEAD"}
	// During a merge, the working tree already holds what the other side brings.
	if merging, err := git(dir, "rev-parse", "--verify", "--quiet", "MERGE_HEAD"); err == nil {
		args = append(args, merging)
	}
	if commit, err := git(dir, args...); err == nil {
		return commit, commit != tip, nil
	}
	instead := "or compare the two as they are, with: btdoc diff " + revision + " HEAD"
	if shallow, _ := git(dir, "rev-parse", "--is-shallow-repository"); shallow == "true" {
		return "", false, fmt.Errorf("this shallow clone lacks the commit where this branch left %q; "+
			"fetch it with git fetch --unshallow or fetch-depth: 0, %s", revision, instead)
	}
	return "", false, fmt.Errorf("this branch and %q have no commit in common; "+
		"name the branch that this one came from, %s", revision, instead)
}
