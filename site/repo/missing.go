package repo

import (
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/needs"
	"btdoc/site/read/shell"
	"btdoc/site/secret"
	"btdoc/site/tools"
)

// This file reports the scripts, references and imports that do not exist. Most paths in instructions
// are of the project that the agent works on, so it reports only those that must be in this repository.

func missingFile(line int, noun, written string) model.Finding {
	message := "the " + noun + " " + quotePath(written) + " is not in the repository"
	return model.MissingFile.At(line, message, "Correct the path, or add the file.").About(quotePath(written))
}

// quotePath keeps the end of a long path, which says most.
func quotePath(written string) string {
	const longest = 56
	shown := secret.Setting("path", written).String()
	for rest, ok := shown, true; len(shown) > longest && ok; {
		if _, rest, ok = strings.Cut(rest, "/"); ok {
			shown = "…/" + rest
		}
	}
	return phrase.Quote(shown)
}

// builtFolders hold what a build or an installation makes.
var builtFolders = phrase.Set("dist build out target tmp .venv venv vendor")

// isSurelyAbsent reports whether nothing is at a path, and neither a build nor a submodule is likely to put anything there.
func (r *Repo) isSurelyAbsent(name string) bool {
	if r.exists(name) || strings.HasPrefix(name, "..") || path.IsAbs(name) {
		return false
	}
	dir := path.Dir(name)
	for ; !r.exists(dir); dir = path.Dir(dir) {
		if builtFolders[path.Base(dir)] {
			return false
		}
	}
	real, _ := r.Files.Resolve(dir)
	isEmptySubmodule := len(r.pathsUnder(real)) == 0 && real != "."
	return !isEmptySubmodule && !r.Files.WouldHide(name)
}

// checkPaths reports each path once, where the file first relies on it.
func (e deadEnds) checkPaths(d *model.Document) {
	isReported := map[string]bool{}
	for _, need := range needs.Paths(d.Content) {
		if isReported[need.Text] {
			continue
		}
		place, claim := e.placeOf(d, need)
		if claim == noClaim || e.isFound(d, need.Text, place, claim) {
			continue
		}
		if claim.holds(needs.JudgePath(d.Content, need)) && e.isSurelyAbsent(place) {
			isReported[need.Text] = true
			d.Report(e.withHint(missingFile(need.Line, nounFor(need), need.Text), place))
		}
	}
}

func nounFor(need needs.Name) string {
	switch {
	case need.IsImport:
		return "import"
	case shell.IsScript(need.Text):
		return "script"
	}
	return "file"
}

// withHint names the one file that has the same name as a missing one, if there is one.
func (e deadEnds) withHint(f model.Finding, place string) model.Finding {
	if others := e.byBaseName()[path.Base(place)]; len(others) == 1 && !e.Files.IsUntracked(others[0]) && !e.Files.IsExcluded(others[0]) {
		f.Fix = "Did you mean " + quotePath(others[0]) + "?"
	}
	return f
}

// A claim says how surely a path is meant to be in this repository.
type claim uint8

const (
	noClaim claim = iota
	// ifBundled and ifOrdered hold if the text says that the file comes with it, or says to read or run it.
	ifBundled
	ifOrdered
	// inProject is for a path of the project that the file itself belongs to. It holds if the text says to read or run it.
	inProject
	// likely holds unless the text says that the file is the project's.
	likely
	// exact is for a path that can start from only one folder.
	exact
)

func (c claim) holds(v needs.Verdict) bool {
	switch {
	case v.IsExcused:
		return false
	case c == ifBundled:
		return v.IsBundled && !v.IsProjects
	case c == ifOrdered:
		return v.IsOrdered && !v.IsProjects
	case c == inProject:
		return v.IsOrdered
	}
	return c == exact || !v.IsProjects
}

// placeOf returns where a path should lead.
func (e deadEnds) placeOf(d *model.Document, need needs.Name) (place string, _ claim) {
	name := need.Text
	if folder, rest, ok := tools.CutVariable(name); ok {
		if folder == tools.ProjectFolder {
			return e.placeInProject(d, rest, need.IsImport)
		}
		if folderOf(d, folder) == "" || !d.Type.IsInstruction() {
			return "", noClaim
		}
		place = path.Join(folderOf(d, folder), rest)
		if !e.exists(path.Dir(place)) && needs.ExplainsVariable(d.Content, name) {
			return "", noClaim
		}
		return place, exact
	}
	if place := e.placeInNamedSkill(d, name); place != "" {
		switch {
		case !isMarkdown(name) && !shell.IsScript(name): // it may be where the installed skill keeps its state
			return "", noClaim
		case d.Type.IsInstruction():
			return place, likely
		}
		return place, ifOrdered
	}
	if place := e.placeInKit(name); place != "" && d.Type.IsInstruction() {
		return place, ifOrdered
	}
	switch {
	case strings.ContainsAny(name[:1], "~$/{"):
		return "", noClaim
	case need.IsImport && isLoadedWhole(d):
		return placeOfImport(d, name)
	case d.Type == model.Skill || d.Skill != "" && d.Skill != ".":
		if place, claim := e.placeInOwnSkill(d, need); claim != noClaim {
			return place, claim
		}
	case d.Type.CanBeCalled() && d.Plugin != "" && d.Plugin != ".":
		first, _, _ := strings.Cut(path.Clean(name), "/")
		if (skillFolders[first] || sharedFolders[first]) && e.exists(path.Join(d.Plugin, first)) {
			return path.Join(d.Plugin, name), ifOrdered
		}
	}
	return e.placeInProject(d, name, need.IsImport)
}

// isLoadedWhole reports whether a file is a context file or a project's rule, or is imported by one.
func isLoadedWhole(d *model.Document) bool {
	isByContext := func(link *model.Link) bool { return link.How == model.Imports && link.From.Type == model.Context }
	isProjectsRule := d.Type == model.Rule && isInToolsFolder(d)
	return d.Type == model.Context || isProjectsRule || slices.ContainsFunc(d.Backlinks, isByContext)
}

var importedExtensions = phrase.Set(".md .mdc .mdx .txt .json .yaml .yml .toml")

// placeOfImport tells an import from a package or an address, such as @scope/name.js or @example.com.
func placeOfImport(d *model.Document, name string) (string, claim) {
	if importedExtensions[path.Ext(name)] || strings.HasPrefix(name, "./") || strings.HasPrefix(name, "../") {
		return path.Join(path.Dir(d.Path), name), exact
	}
	return "", noClaim
}

// placeInNamedSkill takes a path such as ~/.tool/skills/NAME/scripts/a.py, where NAME is a skill of this repository.
func (e deadEnds) placeInNamedSkill(d *model.Document, name string) string {
	_, within, ok := strings.Cut("/"+name, "/skills/")
	skill, rest, _ := strings.Cut(within, "/")
	if !ok || rest == "" {
		return ""
	}
	hasIt := func(other *model.Document) bool { return e.exists(path.Join(other.Skill, rest)) }
	if slices.ContainsFunc(e.byName()[skill], hasIt) {
		return "" // which of the skill's copies is installed there cannot be told
	}
	other := e.named(d, skill, model.Skill)
	if d.Skill != "" && path.Base(d.Skill) == skill {
		return path.Join(d.Skill, rest)
	} else if other != nil && other.Type == model.Skill {
		return path.Join(other.Skill, rest)
	}
	return ""
}

// placeInKit takes a path such as ~/.tool/KIT/workflows/a.md, where the repository has KIT/workflows.
func (e deadEnds) placeInKit(name string) string {
	parts := strings.SplitN(name, "/", 3)
	if len(parts) < 3 || parts[0] != "~" && parts[0] != "$HOME" || !tools.IsFolder(parts[1]) {
		return ""
	}
	within := path.Clean(parts[2])
	isInKitsFolder := strings.Contains(path.Dir(within), "/") && e.exists(path.Dir(within))
	if !isInKitsFolder || !isMarkdown(name) && !shell.IsScript(name) {
		return ""
	}
	return within
}

// skillFolders are those that a skill keeps its own files in, and that a project seldom has.
var skillFolders = phrase.Set("references reference steps")

// sharedFolders are those that both a skill and a project may have.
var sharedFolders = phrase.Set("scripts assets templates resources examples")

func (e deadEnds) placeInOwnSkill(d *model.Document, need needs.Name) (string, claim) {
	place := path.Join(d.Skill, need.Text)
	first, _, hasFolder := strings.Cut(path.Clean(need.Text), "/")
	hasOwn := hasFolder && first != ".." && e.exists(path.Join(d.Skill, first))
	isBeside := !hasFolder && first == strings.ToLower(first) // as @forms.md or ./forms.md, and not the project's README.md
	switch {
	case d.Type != model.Skill:
		if hasOwn && skillFolders[first] {
			return place, ifOrdered
		}
	case hasOwn && (d.Skill != "." || sharedFolders[first]), skillFolders[first]:
		return place, likely
	case isMarkdown(place) && (first == ".." || isBeside):
		return place, ifOrdered
	case first == "scripts" && need.IsRun && !mayBeAnothersCommand(d, need):
		return place, likely
	case sharedFolders[first]:
		return place, ifBundled
	}
	return "", noClaim
}

// isInToolsFolder reports whether a file lies in a tool's own folder, and so belongs to the project around it.
func isInToolsFolder(d *model.Document) bool { return tools.ProjectOf(d.Path) != path.Dir(d.Path) }

// mayBeAnothersCommand reports whether a script may be that of the software which a skill is about, as in a quoted manual.
func mayBeAnothersCommand(d *model.Document, need needs.Name) bool {
	return !isInToolsFolder(d) && needs.IsInCode(d.Content, need.Line) || needs.LeavesFolder(d.Content)
}

// placeInProject is for a file of the project's own, which names a script or a document in a folder that the project has.
func (e deadEnds) placeInProject(d *model.Document, name string, isImport bool) (string, claim) {
	isProjects := d.Type == model.Context || d.Type.IsInstruction() && isInToolsFolder(d)
	place := path.Join(tools.ProjectOf(d.Path), name)
	isInKnownFolder := strings.Contains(path.Clean(name), "/") && e.exists(path.Dir(place))
	isScript := shell.IsScript(name) && strings.Contains("/"+name, "/scripts/")
	isDocument := isMarkdown(name) && (d.Type == model.Context || isImport || tools.MayConfigure(place))
	if isProjects && isInKnownFolder && (isScript || isDocument) {
		return place, inProject
	}
	return "", noClaim
}

// isFound looks wherever an agent might. It may find a loose path in any folder, as when the text names another skill's file.
func (e deadEnds) isFound(d *model.Document, written, place string, c claim) bool {
	if e.exists(place) || e.find(d, written, path.Dir(d.Path), d.Skill, d.Plugin, tools.ProjectOf(d.Path), ".").Path != "" {
		return true
	}
	ending := "/" + strings.TrimLeft(path.Clean(written), "./")
	hasEnding := func(name string) bool { return strings.HasSuffix("/"+name, ending) }
	return c != exact && slices.ContainsFunc(e.byBaseName()[path.Base(written)], hasEnding)
}

// checkCommands reports the missing scripts of hooks, servers and whatever else a file's settings run.
func (e deadEnds) checkCommands(d *model.Document) {
	folders := d.Settings.HookFolders()
	for _, access := range d.Settings.Commands() {
		text := access.Value.String()
		if access.Key == "" || !strings.Contains(text, "/") && !strings.Contains(text, ".") {
			continue // a command in the text is among its paths
		}
		commands := shell.Commands(text)
		if slices.ContainsFunc(commands, testsForFile) {
			continue
		}
		isElsewhere := slices.ContainsFunc(commands, leavesProject)
		for _, command := range commands {
			written := command.Script()
			if isElsewhere && !strings.HasPrefix(written, "$") {
				continue
			}
			place := e.placeOfScript(d, written, folders[access.Line])
			if place != "" && e.isSurelyAbsent(place) {
				d.Report(e.withHint(missingFile(max(1, access.Line), "script", written), place))
			}
		}
	}
}

var fileTests = phrase.Set("[ [[ test")

func testsForFile(command shell.Command) bool { return fileTests[command.Words[0]] }

// leavesProject reports whether a command changes to another folder than the project's.
func leavesProject(command shell.Command) bool {
	folder, rest, hasVariable := tools.CutVariable(command.Words[len(command.Words)-1] + "/")
	isToProject := hasVariable && folder == tools.ProjectFolder && rest == ""
	return (command.Words[0] == "cd" || command.Words[0] == "pushd") && !isToProject
}

// placeOfScript returns where a command's script should be, or "" if that is outside the repository or the script is found.
func (e deadEnds) placeOfScript(d *model.Document, written, workingFolder string) string {
	folder, rest, hasVariable := tools.CutVariable(written)
	if rest == "" || strings.ContainsAny(rest, "$~{}%*:\\ ") || path.IsAbs(rest) {
		return ""
	}
	isInPlugin := e.candidates[d.Path].forTools().IsInPlugin() && (d.Plugin != "." || d.Path != ".mcp.json")
	switch {
	case hasVariable && folder != tools.ProjectFolder:
		if folderOf(d, folder) == "" {
			return ""
		}
		return path.Join(folderOf(d, folder), rest)
	case !hasVariable && !shell.IsScript(rest) && !strings.HasPrefix(rest, "."): // it may be a package
		return ""
	case e.isFound(d, rest, path.Join(tools.ProjectOf(d.Path), workingFolder, rest), likely) && (!hasVariable || isInPlugin):
		return ""
	case isInPlugin && !hasVariable && e.exists(path.Join(d.Plugin, path.Dir(rest))) && path.Dir(rest) != ".":
		return path.Join(d.Plugin, rest)
	case isInPlugin || !isInToolsFolder(d) && d.Path != ".mcp.json":
		return ""
	case hasVariable:
		return path.Join(tools.ProjectOf(d.Path), rest)
	}
	return path.Join(tools.ProjectOf(d.Path), workingFolder, rest)
}
