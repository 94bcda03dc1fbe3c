package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"btdoc/site/edit"
	"btdoc/site/repo"
	"btdoc/site/source"
)

var newCommand = command{
	name: "new", arguments: "FILE", summary: "Start a behavior tree in a new or existing file",
	details: "Adds a Behavior section, with a legend that tells the model how to follow it. If the file has a\n" +
		"numbered procedure, the tree starts from its steps. An existing tree is never replaced.",
	examples: `  btdoc new AGENTS.md
  btdoc new .claude/skills/review/SKILL.md`,
	setup: func(*pflag.FlagSet) func(*console, []string) error {
		return func(c *console, args []string) error {
			if len(args) != 1 {
				return usageError("name one file")
			}
			return runNew(c, args[0])
		}
	},
}

func runNew(c *console, name string) error {
	real, err := realFuturePath(name)
	if err != nil {
		return err
	}
	if isMissing(name) {
		if !repo.IsInstructionText(filepath.Base(name)) {
			return usageError("name a Markdown file, such as AGENTS.md or " + filepath.Join(name, "SKILL.md"))
		}
		if err := os.MkdirAll(filepath.Dir(real), 0o777); err != nil {
			return err
		}
	}
	turn, err := takeTurn(name)
	if err != nil {
		return err
	}
	defer turn.End()
	plan, done, err := planNew(name, real)
	if err != nil {
		return err
	}
	if err := turn.Commit(plan); err != nil {
		return err
	}
	if source.GitIgnores(real) {
		c.say(done + " git ignores this file, so it gets no page and no diff until you add it with git add -f.")
	} else {
		c.say(done + " Edit it there, or with: btdoc serve --edit")
	}
	return nil
}

func isMissing(name string) bool {
	_, err := os.Lstat(name)
	return errors.Is(err, fs.ErrNotExist)
}

// planNew returns the plan, and what to say once it is carried out.
func planNew(name, real string) (edit.Plan, string, error) {
	if isMissing(name) {
		plan, err := edit.Create(real)
		return plan, "Created " + name + " with a tree to start from.", err
	}
	file, err := openForWriting(name)
	if err != nil {
		return nil, "", err
	}
	if !file.Type.IsInstruction() && !repo.IsInstructionText(filepath.Base(file.Path)) {
		return nil, "", usageError(name + " is not a Markdown file")
	}
	plan, err := file.Start()
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", name, err)
	}
	if file.Tree.IsInferred() {
		return plan, "Added a behavior tree to " + name + ", made from its numbered steps.", nil
	}
	return plan, "Added a behavior tree to " + name + ".", nil
}
