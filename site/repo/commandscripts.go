package repo

import (
	"path"
	"slices"

	"btdoc/site/read/shell"
)

// findCommandScripts notes which of the repository's scripts each command in a file of configuration names.
func (f effectFinder) findCommandScripts() {
	if !f.IsConfig {
		return
	}
	folders := f.Settings.HookFolders()
	f.CommandScripts = map[string][]string{}
	for _, access := range f.Settings.Commands() {
		text := access.Value.String()
		var scripts []string
		for _, written := range scriptWords(text) {
			if isRelative := withoutFolderVariable(written) == written; isRelative {
				written = path.Join(folders[access.Line], written)
			}
			name := f.scriptNamed(written, "")
			if name != "" && !f.Files.IsExcluded(name) && !slices.Contains(scripts, name) {
				scripts = append(scripts, name)
			}
		}
		f.CommandScripts[text] = scripts
	}
}

// scriptWords returns the scripts in a command line as they are written, also those that are handed to a launcher.
func scriptWords(line string) (words []string) {
	for _, command := range shell.Commands(line) {
		program := command.Script()
		for _, word := range command.Words {
			if word == program || shell.IsScript(word) {
				words = append(words, word)
			}
		}
	}
	return words
}
