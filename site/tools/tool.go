// Package tools is all that btdoc knows of the programs that run agents: where each keeps its files, what it
// loads and when, and what each of its keys grants, denies or runs. A tool is one file here, which registers
// a Tool. No other package names one.
package tools

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
)

// A Tool is a program that runs agents. All but its Name may be left out.
type Tool struct {
	Name string
	// id names it in a flag, where that is not its Name in lower case and without spaces.
	id string
	// rank puts the most used tools first. Without one, a tool comes after those, by its name.
	rank int

	// folders are its own, such as ".example", at any depth. What btdoc does not know in them cannot be judged.
	folders []string
	// sharedFolder is one that it shares with other programs, and ownInShared the paths within that are its own.
	sharedFolder string
	ownInShared  []string
	// notes are the paths within its folders that hold only what people and agents write down, such as plans.
	notes []string
	// files are those that the shared conventions do not cover.
	files []file
	// personal are the names of files that count only if git tracks them.
	personal []string
	// editorKeys start its keys in the settings of the editor.
	editorKeys []string

	// frontMatter has its keys for each type of file. ignoredInPlugins are those that it ignores in a plugin's agent.
	frontMatter      map[model.Type]keys
	ignoredInPlugins []string
	// builtInAgents are those that it has without any file. adjustsBuiltIns says that a file with such a name only adjusts one.
	builtInAgents   []string
	adjustsBuiltIns bool
	// In prose, people call its agent by agentName. agentTools hand work over, and questionTools ask a person. All are in lower case.
	agentName                 string
	agentTools, questionTools []string
	// inline finds the commands whose output it puts into a file's text.
	inline inlineSyntax
	events events
	// variables has the folder that each name stands for in a path. rootLinks starts a link from the root.
	variables map[string]Folder
	rootLinks string

	loads   loading
	plugins *Plugins

	// starters has the front matter with which a new file of each type begins, where that is not the usual.
	starters map[model.Type]string
	// check reports what it would skip or cut short in one file, and checkProject what only several files show.
	check        func(f File) []model.Finding
	checkProject func(p Project)
	// misplaced says why it never looks at a path from a plugin's or a project's folder, and where the file belongs, or returns "".
	misplaced func(place Place) (reason, fix string)
}

// All has every tool, in the order in which pages name them.
var All []*Tool

func register(tool *Tool) {
	const unranked = 1000
	if tool.loads.isAlways == nil {
		tool.loads.isAlways = unlessScoped(strings.Fields(tool.loads.scope.key)...)
	}
	All = append(All, tool)
	slices.SortFunc(All, func(a, b *Tool) int {
		return cmp.Or(cmp.Or(a.rank, unranked)-cmp.Or(b.rank, unranked), cmp.Compare(a.Name, b.Name))
	})
	for _, folder := range tool.folders {
		byFolder[folder] = tool
	}
	if tool.sharedFolder != "" {
		byFolder[tool.sharedFolder] = tool
	}
}

var byFolder = map[string]*Tool{}

// IsFolder reports whether a folder's name is one in which a tool keeps its files.
func IsFolder(name string) bool { return byFolder[name] != nil }

// folderOf returns the tool whose folder is nearest above a path, the folder that holds that one, and the path within.
func folderOf(name string) (tool *Tool, project, within string) {
	for dir := path.Dir(name); dir != "." && dir != "/"; dir = path.Dir(dir) {
		if tool := byFolder[path.Base(dir)]; tool != nil {
			return tool, path.Dir(dir), name[len(dir)+1:]
		}
	}
	return nil, "", ""
}

// ProjectOf returns the folder that a file's tool works in, if the file lies in a tool's folder, and else its own.
func ProjectOf(name string) string {
	if tool, project, _ := folderOf(name); tool != nil {
		return project
	}
	return path.Dir(name)
}

// MayConfigure reports whether a file lies where a tool may take settings or code from it.
func MayConfigure(name string) bool {
	if IsPluginMarker(path.Base(path.Dir(name))) {
		return !isPaperwork(name)
	}
	tool, project, within := folderOf(name)
	if tool == nil || isPaperwork(name) || liesWithin(within, tool.notes) {
		return false
	}
	isShared := tool.sharedFolder != "" && name == path.Join(project, tool.sharedFolder, within)
	return !isShared || liesWithin(within, tool.ownInShared)
}

// IsNote reports whether a file in a tool's folder holds only what people and agents write down.
func IsNote(name string) bool {
	tool, _, within := folderOf(name)
	return tool != nil && liesWithin(within, tool.notes)
}

func liesWithin(name string, paths []string) bool {
	return slices.ContainsFunc(paths, func(own string) bool { return name == own || strings.HasPrefix(name, own+"/") })
}

// isPaperwork reports whether a file is one that every project has, and that no tool takes settings from.
func isPaperwork(name string) bool {
	base := strings.ToLower(path.Base(name))
	extension := path.Ext(base)
	isPicture := slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".ico"}, extension)
	isForGit := slices.Contains([]string{".gitignore", ".gitattributes", ".gitkeep", ".keep"}, base)
	isForPeople := slices.Contains([]string{"readme", "license", "licence", "changelog"}, strings.TrimSuffix(base, extension))
	return isPicture || isForGit || isForPeople && slices.Contains([]string{"", ".md", ".txt"}, extension)
}

// IsPersonal reports whether a file of this name is someone's own unless git tracks it.
func IsPersonal(base string) bool {
	return slices.ContainsFunc(All, func(tool *Tool) bool { return slices.Contains(tool.personal, base) })
}

// A Folder is one that a variable in a path stands for.
type Folder int

// The folders.
const (
	ProjectFolder Folder = iota
	PluginFolder
	SkillFolder
)

// CutVariable takes a variable for a folder, as in ${NAME}/, $NAME/ or {baseDir}/, off the start of a path.
func CutVariable(name string) (folder Folder, rest string, ok bool) {
	first, rest, hasSlash := strings.Cut(name, "/")
	if !hasSlash || !strings.ContainsAny(first, "${") {
		return 0, name, false
	}
	if first == "{baseDir}" {
		return SkillFolder, rest, true
	}
	for _, tool := range All {
		if folder, ok := tool.variables[strings.Trim(first, "${}")]; ok && first[0] == '$' {
			return folder, rest, true
		}
	}
	return 0, name, false
}

// LinksFromRoot reports whether a link's scheme, with its colon, is a tool's way to start from the root.
func LinksFromRoot(scheme string) bool {
	return scheme != "" && slices.ContainsFunc(All, func(tool *Tool) bool { return tool.rootLinks == scheme })
}

// AgentNames returns the names by which prose calls the agents of the tools.
func AgentNames() []string {
	return collect(func(tool *Tool) []string { return strings.Fields(tool.agentName) })
}

// AgentTools returns the names of the tools by which an agent hands work over.
func AgentTools() []string { return collect(func(tool *Tool) []string { return tool.agentTools }) }

// QuestionTools returns the names of the tools by which an agent asks a person.
func QuestionTools() []string {
	return collect(func(tool *Tool) []string { return tool.questionTools })
}

func collect(of func(*Tool) []string) (all []string) {
	for _, tool := range All {
		all = append(all, of(tool)...)
	}
	return all
}
