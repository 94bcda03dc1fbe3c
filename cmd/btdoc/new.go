package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"btdoc/site/author"
	"btdoc/site/repo"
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
			plan, done, err := planNew(args[0])
			if err == nil {
				err = plan.Commit()
			}
			if err != nil {
				return err
			}
			if real, err := realFuturePath(args[0]); err == nil && repo.GitIgnores(real) {
				c.say(done + " git ignores this file, so it gets no page and no diff until you add it with git add -f.")
			} else {
				c.say(done + " Edit it there, or with: btdoc serve --edit")
			}
			return nil
		}
	},
}

// planNew returns the plan, and what to say once it is carried out.
func planNew(name string) (author.Plan, string, error) {
	if _, err := os.Lstat(name); errors.Is(err, fs.ErrNotExist) {
		if !repo.IsInstructionText(filepath.Base(name)) {
			return nil, "", usageError("name a Markdown file, such as AGENTS.md or " + filepath.Join(name, "SKILL.md"))
		}
		real, err := realFuturePath(name)
		if err != nil {
			return nil, "", err
		}
		plan, err := author.Create(real)
		return plan, "Created " + name + " with a tree to start from.", errors.Join(err, os.MkdirAll(filepath.Dir(real), 0o777))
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
	if file.Tree.IsOutline() {
		return plan, "Added a behavior tree to " + name + ", made from its numbered steps.", nil
	}
	return plan, "Added a behavior tree to " + name + ".", nil
}
