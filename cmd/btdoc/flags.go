package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"btdoc/render"
	"btdoc/site/model"
	"btdoc/site/pages"
	"btdoc/site/phrase"
	"btdoc/site/repo"
	"btdoc/site/tools"
)

func parse(flags *pflag.FlagSet, args []string) error {
	if err := refuseSingleDashes(flags, args); err != nil {
		return err
	}
	err := flags.Parse(args)
	if err == nil {
		return nil
	}
	message := err.Error()
	isUnknown := strings.HasPrefix(message, "unknown")
	isMalformed := strings.HasPrefix(message, "bad flag")
	switch {
	case flags.Name() == "diff" && isUnknown:
		message += "; a revision cannot start with a dash, so name a branch, a tag or a commit"
	case flags.Name() == "edit" && (isUnknown || isMalformed):
		message += "; put -- before text that starts with a dash"
	}
	return usageError(message)
}

// refuseSingleDashes catches a long flag with one dash, since pflag would read -out as -o ut.
func refuseSingleDashes(flags *pflag.FlagSet, args []string) error {
	for i, arg := range args {
		if arg == "--" {
			break
		}
		afterDash, hasDash := strings.CutPrefix(arg, "-")
		name, _, _ := strings.Cut(afterDash, "=")
		isLongFlag := len(name) > 1 && (flags.Lookup(name) != nil || name == "output")
		isValue := i > 0 && takesValue(flags, args[i-1])
		if hasDash && isLongFlag && !isValue {
			meant := strings.Replace(name, "output", "out", 1)
			return usageError(fmt.Sprintf("%s needs two dashes, as in --%s", arg, meant))
		}
	}
	return nil
}

func takesValue(flags *pflag.FlagSet, arg string) bool {
	name, isLong := strings.CutPrefix(arg, "--")
	if !isLong {
		return arg == "-o"
	}
	flag := flags.Lookup(name)
	return flag != nil && flag.NoOptDefVal == ""
}

// A choice is a flag that takes one of a few words. Completion offers them.
type choice struct {
	value   string
	options []string
}

func choose(flags *pflag.FlagSet, name, initial, usage string, options ...string) *choice {
	c := &choice{initial, options}
	flags.Var(c, name, usage)
	return c
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return strings.Join(c.options, "|") }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.options, value) {
		return fmt.Errorf("choose one of %s", strings.Join(c.options, ", "))
	}
	c.value = value
	return nil
}

func layoutFlag(flags *pflag.FlagSet) *choice {
	return choose(flags, "layout", "", "by default, tidy for a behavior tree and compact for an outline",
		string(render.Tidy), string(render.Compact))
}

func repoURLFlag(flags *pflag.FlagSet) *string {
	return flags.String("repo-url", "",
		"`URL` of the repository on GitHub or GitLab, for source links (default: from the git remote)")
}

func scanFlags(flags *pflag.FlagSet) *repo.Options {
	var options repo.Options
	flags.StringArrayVar(&options.Include, "include", nil,
		"also give a page to Markdown files that match `GLOB`; repeatable")
	flags.StringArrayVar(&options.Exclude, "exclude", nil, "leave out files that match `GLOB`; repeatable")
	return &options
}

// siteFlags defines the flags that build and serve share.
func siteFlags(flags *pflag.FlagSet) func() pages.Options {
	title := flags.String("title", "", "the site's `TITLE` (default: the repository's name)")
	siteURL := flags.String("site-url", "", "the `URL` at which the site is published, for a sitemap and absolute links")
	layout := layoutFlag(flags)
	noHighlight := flags.Bool("no-highlight", false, "leave code uncoloured, which is faster")
	return func() pages.Options {
		return pages.Options{Title: *title, SiteURL: *siteURL, Layout: render.Layout(layout.value), NoHighlight: *noHighlight}
	}
}

// folderArgument returns the one optional DIR.
func folderArgument(args []string) (string, error) {
	if len(args) > 1 {
		return "", usageError("give at most one folder")
	}
	dir := "."
	if len(args) == 1 {
		dir = args[0]
	}
	if isFile(dir) {
		return "", usageError(dir + " is a file; give its folder, or use btdoc draw")
	}
	return dir, nil
}

func nothingFound(dir string) error {
	return model.Refusal("no instruction files in " + phrase.Quote(dir) + ". btdoc looked for " + tools.LookedFor +
		", outside what is excluded, what git ignores, other checkouts and virtual environments. " +
		"Give other Markdown a page with --include GLOB, or start a file with: btdoc new AGENTS.md")
}
