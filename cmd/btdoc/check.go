package main

import (
	"path"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read"
	"btdoc/site/repo"
	"btdoc/site/source"
	"btdoc/site/tools"
)

var checkCommand = command{
	name: "check", arguments: "[PATH...]", summary: "Report what is wrong in files or folders",
	details: "Checks the current folder by default. Exits 1 on errors, and with --strict on warnings too.",
	examples: `  btdoc check
  btdoc check AGENTS.md skills --strict --ignore broken-link
  btdoc check --format sarif > btdoc.sarif`,
	setup: func(flags *pflag.FlagSet) func(*console, []string) error {
		format := choose(flags, "format", "text", "github prints annotations for a workflow",
			"text", "json", "github", "sarif")
		strict := flags.Bool("strict", false, "exit 1 on warnings too")
		ignored := flags.StringArray("ignore", nil, "leave out findings with this `CODE`, or with CODE:GLOB only in some files; repeatable")
		options := scanFlags(flags)
		return func(c *console, args []string) error {
			var err error
			if options.Ignore, err = readIgnored(*ignored); err != nil {
				return err
			}
			if len(args) == 0 {
				args = []string{"."}
			}
			findings, checked, err := check(c, args, *options)
			if err != nil {
				return err
			}
			if err := c.report(findings, format.value); err != nil {
				return err
			}
			if checked == 0 && len(findings) == 0 {
				return nothingFound(strings.Join(args, ", "))
			}
			c.say("Checked " + phrase.Count(checked, "file") + ": " + model.TallyFindings(findings) + ".")
			if model.FailsRun(findings, *strict) {
				return errFindings
			}
			return nil
		}
	},
}

// readIgnored returns the entries in the values of --ignore, which may have commas between them.
func readIgnored(values []string) (entries []string, err error) {
	for _, value := range values {
		entries = append(entries, tools.SplitGlobs(value)...)
	}
	for _, entry := range entries {
		code, glob, hasGlob := strings.Cut(entry, ":")
		if !slices.Contains(ruleCodes(), code) {
			return nil, usageError(phrase.Quote(code) + " is not a finding's code; the codes are " + strings.Join(ruleCodes(), ", "))
		}
		if hasGlob && !read.IsGlob(glob) {
			return nil, usageError(phrase.Quote(entry) + " has no valid glob after its colon")
		}
	}
	return entries, nil
}

func ruleCodes() (codes []string) {
	for _, rule := range model.FindingRules {
		codes = append(codes, rule.Code)
	}
	return codes
}

// check scans each root once, and returns the findings within the named paths and how many files those hold.
func check(c *console, names []string, options repo.Options) (findings []model.Finding, checked int, err error) {
	var roots []string
	wanted := map[string][]string{}
	for _, name := range names {
		root, rel, err := source.RootOf(name)
		if err != nil {
			return nil, 0, err
		}
		if wanted[root] == nil {
			roots = append(roots, root)
		}
		wanted[root] = append(wanted[root], rel)
	}
	var scans []*repo.Repo
	for _, root := range roots {
		r, err := scanWith(root, wanted[root], options)
		if err != nil {
			return nil, 0, err
		}
		scans = append(scans, r)
		covers := coverage(r, wanted[root])
		if _, err := r.Intro(); err != nil && covers(model.OptionsFile) {
			return nil, 0, err
		}
		for _, d := range r.Documents {
			if covers(d.Path) || covers(d.ADP) {
				checked++
			}
		}
		for _, f := range r.Findings() {
			if covers(f.Path) {
				findings = append(findings, f)
			}
		}
	}
	c.warnUnmatched(scans...)
	return findings, checked, nil
}

// scanWith scans a root, and in it the named files whatever their names.
func scanWith(root string, named []string, options repo.Options) (*repo.Repo, error) {
	files, err := source.Folder(root)
	if err != nil {
		return nil, err
	}
	for _, name := range named {
		if err := files.Admit(name); err != nil {
			return nil, err
		}
		if path.Ext(name) != ".adp" {
			options.Named = append(options.Named, name)
		}
	}
	if len(named) == 1 && files.IsDir(named[0]) {
		options.OptionsIn = named[0] // as build and serve of that folder would
	}
	return scan(files, options)
}

// coverage returns a test for whether a path is one of those named, lies
// beneath one, or belongs with one as its alias or its .adp.
func coverage(r *repo.Repo, named []string) func(name string) bool {
	covered := map[string]bool{}
	for _, name := range named {
		covered[name] = true
	}
	covers := func(name string) bool {
		for name != "" && !covered[name] && name != "." {
			name = path.Dir(name)
		}
		return name != "" && covered[name]
	}
	for _, d := range r.Documents {
		if covers(d.Path) || slices.ContainsFunc(d.Aliases, covers) {
			covered[d.Path] = true
			covered[d.ADP] = true
		}
	}
	return covers
}
