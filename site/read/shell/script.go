package shell

import (
	"path"
	"strings"

	"btdoc/site/phrase"
)

var wrappers = phrase.Set("sudo env npx bunx pnpx uvx xargs time command exec nohup $ then do rtk")

// Unwrapped returns its words from the program that does the work, as after sudo or npx.
func (c Command) Unwrapped() []string {
	words := c.Words
	for len(words) > 0 {
		isOption := strings.HasPrefix(words[0], "-") || strings.Contains(words[0], "=")
		followsWrapper := len(words) < len(c.Words)
		if !wrappers[words[0]] && !(isOption && followsWrapper) {
			break
		}
		words = words[1:]
	}
	return words
}

var (
	shellExtensions    = phrase.Set(".sh .bash .zsh")
	otherExtensions    = phrase.Set(".py .js .mjs .cjs .ts .mts .rb .pl .ps1 .cmd .bat .php")
	scriptInterpreters = phrase.Set("bash sh zsh source . python python3 node bun deno tsx ruby perl pwsh php uv run")
)

// IsShellScript reports whether a file's name says that it is a script which btdoc can read.
func IsShellScript(name string) bool { return shellExtensions[path.Ext(name)] }

// IsScript reports whether a file's name says that it is a script in any language.
func IsScript(name string) bool { return IsShellScript(name) || otherExtensions[path.Ext(name)] }

// Script returns the path of the script that a command runs, as it is written, or "".
func (c Command) Script() string {
	for i, word := range c.Unwrapped() {
		if IsScript(word) || i == 0 && strings.Contains(word, "/") && path.Ext(word) == "" {
			return word
		}
		if !scriptInterpreters[word] && !strings.HasPrefix(word, "-") {
			break
		}
	}
	return ""
}
