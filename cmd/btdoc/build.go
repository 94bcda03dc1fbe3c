package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/pflag"

	"btdoc/site/model"
	"btdoc/site/pages"
	"btdoc/site/phrase"
	"btdoc/site/repo"
	"btdoc/site/source"
)

var buildCommand = command{
	name: "build", arguments: "[DIR] [-o OUT]", summary: "Write a linked site of the repository's diagrams",
	details: "Scans DIR (default: the current folder) for instruction files and skills, and gives each a page.\n" +
		"Findings are printed and shown on the pages; the site is written all the same.",
	examples: `  btdoc build
  btdoc build ../skills -o public --title "Our skills"
  btdoc build --exclude "testdata/**" --strict`,
	setup: func(flags *pflag.FlagSet) func(*console, []string) error {
		out := flags.StringP("out", "o", "_site", "write the site to `FOLDER`")
		siteOptions := siteFlags(flags)
		repoURL := repoURLFlag(flags)
		scanOptions := scanFlags(flags)
		strict := flags.Bool("strict", false, "exit 1 if there is an error or a warning")
		return func(c *console, args []string) error {
			dir, err := folderArgument(args)
			if err != nil {
				return err
			}
			go pages.Prepare() // on the core that listing the files leaves idle
			scanOptions.Render = pages.Render
			r, err := scanFolder(c, dir, *scanOptions)
			if err != nil {
				return err
			}
			options := siteOptions()
			options.Forge, err = r.Forge(*repoURL)
			if err != nil {
				return usageError(err.Error())
			}
			return build(c, r, options, *out, *strict)
		}
	},
}

func scanFolder(c *console, dir string, options repo.Options) (*repo.Repo, error) {
	files, err := source.Folder(dir)
	if err != nil {
		return nil, err
	}
	r, err := scan(files, options)
	if err != nil {
		return nil, err
	}
	c.warnUnmatched(r)
	if len(r.Documents)+len(r.Plugins) == 0 {
		c.warn(r.Findings())
		return nil, nothingFound(dir)
	}
	return r, nil
}

func build(c *console, r *repo.Repo, options pages.Options, out string, strict bool) error {
	site, err := pages.New(r, options)
	if err != nil {
		return err
	}
	showProgress, clearProgress := c.progress("Writing")
	err = site.Write(out, showProgress)
	clearProgress()
	if err != nil {
		return err
	}
	findings := r.Findings()
	diagrams := 0
	for _, d := range r.Documents {
		if d.HasDiagram() {
			diagrams++
		}
	}
	c.warn(findings)
	summary := fmt.Sprintf("Built %s with %s",
		phrase.Count(len(r.Documents), "page"), phrase.Count(diagrams, "diagram"))
	if len(findings) > 0 {
		summary += " (" + model.TallyFindings(findings) + ")"
	}
	c.say(summary + ". Open " + filepath.Join(out, "index.html"))
	if strict && model.FailsRun(findings, true) {
		return errFindings
	}
	return nil
}
