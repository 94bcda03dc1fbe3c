package tools

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// This file says which context files and rules each tool loads: at the start, and then for a path.

// The reasons that several tools share.
const (
	atStart     = "Loaded at the start."
	alwaysRule  = "A rule that is always loaded."
	onReading   = "Loaded on reading a file in " + model.FolderMark + "."
	unconfirmed = "What this tool loads in subfolders is unconfirmed."
)

// ID names the tool in a flag or an address.
func (t *Tool) ID() string { return cmp.Or(t.id, strings.ToLower(strings.ReplaceAll(t.Name, " ", ""))) }

// IDs returns the ID of every tool.
func IDs() []string { return collect(func(t *Tool) []string { return []string{t.ID()} }) }

// Instructions returns what every tool loads by itself.
func (p Project) Instructions() (all []*model.Instructions) {
	inFolders, subfolders := p.inToolFolders(), p.subfolders()
	var rules []*model.Document
	for _, d := range p.Documents {
		if d.Type == model.Rule {
			rules = append(rules, d)
		}
	}
	for _, tool := range All {
		later := append(p.inSubfolders(tool, subfolders), tool.rulesForPaths(rules)...)
		slices.SortStableFunc(later, func(a, b model.Attachment) int { return depthOf(a.Folder) - depthOf(b.Folder) })
		all = append(all, &model.Instructions{
			ID: tool.ID(), Tool: tool.Name, IsUsed: p.uses(tool, inFolders), IsCommon: tool.rank > 0,
			Note:        cmp.Or(tool.loads.note, unconfirmed),
			Attachments: p.withImports(tool, append(p.atStart(tool, inFolders), later...)),
		})
	}
	return all
}

func depthOf(folder string) int {
	if folder == "." {
		return 0
	}
	return 1 + strings.Count(folder, "/")
}

// subfolders returns the folders below the root in which a context file may apply.
func (p Project) subfolders() []string {
	folders := map[string]bool{}
	for _, d := range p.Documents {
		if d.Type == model.Context {
			for _, name := range d.Paths() {
				folders[path.Dir(AppliesAt(name))] = true
			}
		}
	}
	delete(folders, ".")
	return slices.Sorted(maps.Keys(folders))
}

// attach returns an attachment for each of the paths that has a page.
func (p Project) attach(paths []string, folder, why string) (attached []model.Attachment) {
	for _, name := range paths {
		if d := p.Page(name); d != nil {
			file := model.LoadedFile{Path: path.Clean(name), Document: d}
			attached = append(attached, model.Attachment{LoadedFile: file, Folder: folder, Why: why})
		}
	}
	return attached
}

// atStart returns what a tool loads into every session, without its imports.
func (p Project) atStart(tool *Tool, documents []*model.Document) (attached []model.Attachment) {
	if tool.loads.context != nil {
		attached = p.attach(tool.loads.context(p), ".", atStart)
	}
	tool.addCaveats(attached)
	for _, d := range documents {
		if name := pathWithin(d, tool.loads.rules); d.Type == model.Rule && name != "" && tool.loads.isAlways(d) {
			attached = append(attached, p.attach([]string{name}, ".", alwaysRule)...)
		}
	}
	return attached
}

// inSubfolders returns the context files that a tool adds below the root.
func (p Project) inSubfolders(tool *Tool, folders []string) (attached []model.Attachment) {
	if tool.loads.nested == nil {
		return nil
	}
	names := tool.loads.nested(p)
	for _, folder := range folders {
		attached = append(attached, p.attach(names(folder), folder, cmp.Or(tool.loads.whyNested, onReading))...)
	}
	tool.addCaveats(attached)
	return attached
}

func (t *Tool) addCaveats(attached []model.Attachment) {
	if t.loads.caveat == nil {
		return
	}
	for i, a := range attached {
		attached[i].Why = strings.TrimSpace(a.Why + " " + t.loads.caveat(a))
	}
}

// rulesForPaths returns the rules that a tool loads for some paths only: by their globs, or because they lie in a subfolder.
func (t *Tool) rulesForPaths(rules []*model.Document) (attached []model.Attachment) {
	for _, d := range rules {
		for _, name := range d.Paths() {
			project, isIts := t.projectOfRule(name)
			isNested := project != "."
			if !isIts || isNested && t.loads.whyNestedRule == "" {
				continue
			}
			a := model.Attachment{LoadedFile: model.LoadedFile{Path: name, Document: d}, Folder: project}
			if scope, isScoped := t.scopeOf(d, name, project); isScoped {
				a.Patterns = scope.patterns()
				a.Why = whyMatched(a.Patterns)
			}
			isForWholeFolder := isNested && t.loads.isAlways(d)
			if a.Patterns == nil && !isForWholeFolder {
				continue
			}
			if isNested {
				a.Why = strings.TrimSpace(a.Why + " " + t.loads.whyNestedRule)
			}
			attached = append(attached, a)
		}
	}
	return attached
}

// projectOfRule returns the folder that holds the tool's folder of rules, if a path lies in one.
func (t *Tool) projectOfRule(name string) (project string, isIts bool) {
	tool, project, _ := folderOf(name)
	return project, tool == t && liesWithin(strings.TrimPrefix(name, project+"/"), t.loads.rules)
}

// withImports follows each file by what it imports, and leaves out what the tool's settings exclude.
func (p Project) withImports(tool *Tool, attached []model.Attachment) (all []model.Attachment) {
	isExcluded := func(string) bool { return false }
	if tool.loads.excludes != nil {
		isExcluded = tool.loads.excludes(p)
	}
	for _, first := range attached {
		depthLeft := map[*model.Document]int{}
		var add func(a model.Attachment, left int)
		add = func(a model.Attachment, left int) {
			earlier, isLoaded := depthLeft[a.Document]
			if isLoaded && earlier >= left || isExcluded(a.Path) {
				return
			}
			depthLeft[a.Document] = left
			if left > 0 {
				a.Why += uncountedImports(p.OtherImports(a.Document))
			}
			if !isLoaded {
				all = append(all, a)
			}
			if left == 0 {
				return
			}
			for _, d := range p.Imports(a.Document) {
				imported := a
				imported.LoadedFile = model.LoadedFile{Path: d.Path, Document: d}
				imported.Why, imported.IsImport = "Imported by "+phrase.OneLine(a.Path)+".", true
				add(imported, left-1)
			}
		}
		add(first, tool.loads.importDepth)
	}
	return all
}

// uncountedImports returns a sentence to add to a reason, or "".
func uncountedImports(paths []string) string {
	const longestList = 200
	if paths == nil {
		return ""
	}
	return " Its imports without a page are not counted: " + phrase.Shorten(phrase.OneLine(strings.Join(paths, ", ")), longestList) + "."
}

// within returns the paths of some names in a folder.
func within(folder string, names ...string) (paths []string) {
	for _, name := range names {
		paths = append(paths, path.Join(folder, name))
	}
	return paths
}
