package main

import (
	"cmp"
	"path/filepath"

	"github.com/spf13/pflag"

	"btdoc/site/phrase"
	"btdoc/site/repo"
	"btdoc/site/review"
)

var diffCommand = command{
	name: "diff", arguments: "BASE [HEAD] -o OUT", summary: "Show what changed in the trees between two git revisions",
	details: "HEAD defaults to the working tree. OUT gets a diagram for each changed tree, summary.md for a\n" +
		"pull request, and changes.json for programs. Exits 0 whether or not anything changed.",
	examples: `  btdoc diff main -o _diff
  btdoc diff v1.0 v2.0 -o _diff
  btdoc diff "$(git merge-base main HEAD)" HEAD -o _diff --image-url .`,
	setup: func(flags *pflag.FlagSet) func(*console, []string) error {
		out := flags.StringP("out", "o", "", "write to `FOLDER`")
		imageURL := flags.String("image-url", "", "show the SVGs in the summary, from this `PREFIX`, in place of Mermaid")
		dir := flags.String("dir", "", "compare only this `FOLDER` (default: the whole checkout)")
		repoURL, options := repoURLFlag(flags), scanFlags(flags)
		return func(c *console, args []string) error {
			switch {
			case len(args) < 1 || len(args) > 2:
				return usageError("name the revision to compare with, and at most one more")
			case *out == "":
				return usageError("give -o FOLDER, to say where the results go")
			}
			here, err := realFuturePath(".")
			if err != nil {
				return err
			}
			root := cmp.Or(*dir, repo.CheckoutOf(here), here)
			var scans []*repo.Repo
			for side := range 2 {
				files, done, err := listSide(root, args[min(side, len(args)):])
				if err != nil {
					return err
				}
				defer done()
				r, err := scan(files, *options)
				if err != nil {
					return err
				}
				scans, options.Previous = append(scans, r), r
			}
			links, err := fileLinks(scans[1].Files, *repoURL, *out)
			if err != nil {
				return err
			}
			changes := review.Compare(scans[0], scans[1])
			if err := changes.Write(*out, links, *imageURL); err != nil {
				return err
			}
			for _, d := range changes.Skipped {
				c.say("btdoc: " + d.Path + " could not be compared: " + d.Findings[0].Message)
			}
			c.say("Found changes to " + phrase.Count(len(changes.Files), "file") + ". Read " + filepath.Join(*out, "summary.md"))
			return nil
		}
	},
}

// listSide lists the first of revisions, or the working tree if there is none.
func listSide(root string, revisions []string) (files *repo.Files, done func(), err error) {
	if len(revisions) > 0 {
		return repo.Revision(root, revisions[0])
	}
	files, err = repo.Folder(root)
	return files, func() {}, err
}
