// Btdoc draws the behavior trees in a repository's agent instruction files, and
// writes them as a linked site. Run btdoc --help for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"btdoc/site/model"
	"btdoc/site/output"
	"btdoc/site/phrase"
)

func main() {
	letHeapGrow(heapGrowth)
	os.Exit(run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
}

// Exit codes.
const (
	exitOK      = 0
	exitRefused = 1 // findings, or a refusal
	exitFailed  = 2 // a wrong call, or a failure of the tool
)

// A command's setup defines its flags, and returns what runs it with the remaining arguments.
type command struct {
	name, arguments, summary string
	details, examples        string
	// words are what its first argument completes to, in place of a file name.
	words []string
	setup func(flags *pflag.FlagSet) func(c *console, args []string) error
}

func commands() []command {
	return []command{
		buildCommand, drawCommand, checkCommand, contextCommand, diffCommand, serveCommand, editCommand, newCommand, completionCommand(),
	}
}

// A usageError is a wrong call.
type usageError string

func (e usageError) Error() string { return string(e) }

// errFindings ends a run whose findings have been printed.
var errFindings = errors.New("there are findings")

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	c := newConsole(ctx, stdout, stderr)
	if len(args) > 1 && args[0] == "help" {
		args = []string{args[1], "--help"}
	}
	switch {
	case len(args) == 0:
		fmt.Fprint(stderr, overview())
		return exitFailed
	case slices.Contains([]string{"help", "--help", "-h"}, args[0]):
		return c.finish("", c.print(overview()))
	case args[0] == "--version" || args[0] == "version":
		return c.finish("", c.print("btdoc "+currentVersion()+"\n"))
	}
	for _, cmd := range commands() {
		if cmd.name == args[0] {
			return c.finish(cmd.name+" ", cmd.run(c, args[1:]))
		}
	}
	return c.finish("", usageError(fmt.Sprintf("%q is not a command", args[0])))
}

func (cmd command) flags() (*pflag.FlagSet, func(*console, []string) error) {
	flags := pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	action := cmd.setup(flags)
	flags.BoolP("help", "h", false, "show this help")
	return flags, action
}

// helpWidth is the column at which help text wraps.
const helpWidth = 100

func (cmd command) run(c *console, args []string) error {
	flags, action := cmd.flags()
	if err := parse(flags, args); err != nil {
		return err
	}
	if help, _ := flags.GetBool("help"); help {
		return c.print(fmt.Sprintf("%s.\n\nUsage:\n  btdoc %s %s\n\n%s\n\nFlags:\n%s\nExamples:\n%s\n",
			cmd.summary, cmd.name, cmd.arguments, cmd.details, flags.FlagUsagesWrapped(helpWidth), cmd.examples))
	}
	return action(c, flags.Args())
}

// finish reports a command's error, and returns the exit code.
func (c *console) finish(command string, err error) int {
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errFindings):
		return exitRefused
	}
	c.say("btdoc: " + err.Error())
	if errors.As(err, new(usageError)) {
		c.say("Run 'btdoc " + command + "--help' for usage.")
		return exitFailed
	}
	if errors.As(err, new(model.Refusal)) || errors.As(err, new(*output.ConflictError)) {
		return exitRefused
	}
	return exitFailed
}

func overview() string {
	var b strings.Builder
	b.WriteString(`btdoc draws what a repository's AI agents do, from their instruction files and skills.

Usage:
  btdoc COMMAND [flags]

Commands:
`)
	for _, cmd := range commands() {
		fmt.Fprintf(&b, "  %-11s %s\n", cmd.name, cmd.summary)
	}
	b.WriteString(`
Examples:
  btdoc build                        write this repository's site to _site
  btdoc draw AGENTS.md -o tree.svg   draw one file
  btdoc diff main -o _diff           show what this branch changes

Run 'btdoc COMMAND --help' for a command's flags, and 'btdoc --version' for the version.
`)
	return b.String()
}

// version is set by the linker for a release.
var version string

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return phrase.OneLine(info.Main.Version)
	}
	return version
}
