package diff

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/repo"
)

// An Uncompared is a changed file that is only named.
type Uncompared struct {
	Path   string
	Status Status
	// Fault is why a file that has a page could not be read. About is Markdown that says what any other is, or "".
	Fault, About string
}

// addUncompared names the scripts, links and submodules that changed.
func (r *Review) addUncompared(before, after *repo.Repo) {
	isListed := map[string]bool{}
	for _, f := range r.Files {
		isListed[f.Path] = true
	}
	add := func(name, about string) {
		if !isListed[name] {
			isListed[name] = true
			r.Uncompared = append(r.Uncompared, Uncompared{Path: name, Status: statusOf(name, before, after), About: about})
		}
	}
	for _, u := range r.Uncompared {
		isListed[u.Path] = true
	}
	linksToPages := aliasesOfPages(before, after)
	for _, name := range changedLinks(before, after) {
		if linksToPages[name] || before.Accompanies(name) || after.Accompanies(name) || repo.IsInstructionText(path.Base(name)) {
			oldPath, _ := before.Files.Resolve(name)
			newPath, _ := after.Files.Resolve(name)
			add(name, linkInWords(name, oldPath, newPath))
		}
	}
	for _, name := range before.Files.ChangedSubmodules(after.Files) {
		if !after.Files.IsExcluded(name) {
			add(name, "A submodule")
		}
	}
	for _, name := range before.Files.ChangedLocalFiles(after.Files) {
		add(name, "It is meant to be private, but git tracks it")
	}
	uses := usesOfFiles(after)
	uses[model.OptionsFile] = "It says what btdoc compares, once it is merged"
	for _, name := range slices.Concat(before.Files.Paths(), after.Files.Paths()) {
		isCompared := before.IsCompared(name) || after.IsCompared(name)
		isHidden := before.Files.IsExcluded(name) || after.Files.IsExcluded(name) || after.Files.IsUntracked(name)
		if isCompared || isHidden || isListed[name] || after.Files.IsNested(name) || path.Ext(name) == ".adp" {
			continue
		}
		if (uses[name] != "" || before.Accompanies(name) || after.Accompanies(name)) && before.Files.Differs(after.Files, name) {
			add(name, uses[name])
		}
	}
	slices.SortFunc(r.Uncompared, func(a, b Uncompared) int { return cmp.Compare(a.Path, b.Path) })
}

func statusOf(name string, before, after *repo.Repo) Status {
	switch was, is := before.Files.Has(name), after.Files.Has(name); {
	case is && !was:
		return FileAdded
	case was && !is:
		return FileRemoved
	}
	return FileModified
}

// aliasesOfPages has each other path of a page, and the folders above it.
func aliasesOfPages(scans ...*repo.Repo) map[string]bool {
	paths := map[string]bool{}
	for _, r := range scans {
		for _, d := range r.Documents {
			for _, alias := range d.Aliases {
				for ; alias != "."; alias = path.Dir(alias) {
					paths[alias] = true
				}
			}
		}
	}
	return paths
}

// usesOfFiles says, by path, that a file is imported, or that the command of a hook, a server or a skill may name it.
func usesOfFiles(r *repo.Repo) map[string]string {
	paths := map[string]string{}
	isSeparator := func(c rune) bool { return strings.ContainsRune(" \t\n\"';|&()=", c) }
	for _, d := range r.Documents {
		for mention, target := range d.Targets {
			if mention.IsImport() {
				paths[target.Path] = "It is imported"
			}
		}
		for _, command := range d.Settings.Of(model.Runs) {
			for word := range strings.FieldsFuncSeq(command.Value, isSeparator) {
				if strings.HasPrefix(word, "$") {
					_, word, _ = strings.Cut(word, "/") // after a variable for the project's or the plugin's folder
				}
				for _, folder := range []string{".", d.Plugin, d.Skill} {
					paths[path.Join(cmp.Or(folder, "."), word)] = "It runs unasked"
				}
			}
		}
	}
	return paths
}
