package tools

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// loading says what a tool puts into the model's context. Paths are from the root.
type loading struct {
	// context returns the paths of the files that it loads at the start, if they exist.
	context func(p Project) []string
	// nested returns what gives the paths of the files that it adds for a subfolder. whyNested says when, if not on reading there.
	nested    func(p Project) func(folder string) []string
	whyNested string
	// caveat returns a sentence to add to the reason for a context file, or "".
	caveat func(a model.Attachment) string
	// excludes returns a test for the files that its settings keep it from loading.
	excludes func(p Project) func(name string) bool
	// note says what else it may load, or what is not known.
	note string
	// ownContext are the files of the start that show that a project uses the tool.
	ownContext []string
	// alsoFrom is a folder of its own whose context file applies as if it stood beside that folder.
	alsoFrom string
	// replacements has the name of a context file that it reads in place of another in the same folder.
	replacements map[string]string
	// rules are the folders of its rules, and isAlways says whether one of them is in every session.
	// Without isAlways, every rule that lacks the key of scope is.
	rules    []string
	isAlways func(d *model.Document) bool
	// whyNestedRule is the reason for a rule in a subfolder's own folder of rules. Without one, it loads none of those.
	whyNestedRule string
	// scope says how a rule names the files that it is for.
	scope scope
	// listed are the folders whose skills, agents and commands it describes to the model.
	listed []string
	// longestListed is how many characters of a description it shows, if it has a limit.
	longestListed int
	// startsCommands says that the model may start a command, as it does a skill.
	startsCommands bool
	// hidesSkill says whether a file beside a skill keeps the model from starting it.
	hidesSkill func(beside func(name string) model.Value) bool
	// skips says whether it refuses a file that lies in the right place.
	skips func(d *model.Document) bool
	// importDepth is how many @imports in a row it follows.
	importDepth int
	// hooks are the patterns of the files whose hooks it runs.
	hooks []string
}

// DeepestImport is how many @imports in a row any tool follows.
func DeepestImport() (depth int) {
	for _, tool := range All {
		depth = max(depth, tool.loads.importDepth)
	}
	return depth
}

// A Project is a scanned repository, as the tools' rules see it.
type Project struct {
	// Documents are those that get a page.
	Documents []*model.Document
	// Page returns the document at a path, through any link, or nil.
	Page func(name string) *model.Document
	// Has reports whether a file exists, even if it is excluded.
	Has func(name string) bool
	// Configuration returns the content of a file of configuration before masking. It is empty if there is none.
	Configuration func(name string) model.Value
	// Imports returns the pages that a document imports, and OtherImports the paths of the files that have none.
	Imports      func(d *model.Document) []*model.Document
	OtherImports func(d *model.Document) []string
}

// firstOf returns the first of the paths that exists, as a list.
func (p Project) firstOf(paths ...string) []string {
	if at := slices.IndexFunc(paths, p.Has); at >= 0 {
		return paths[at : at+1]
	}
	return nil
}

// matching returns the paths of the pages that a glob matches, or a plain path as it is.
func (p Project) matching(glob string) (paths []string) {
	if !strings.ContainsAny(glob, "*?{") {
		return []string{glob}
	}
	for _, d := range p.Documents {
		if isMatch, _ := doublestar.Match(path.Clean(glob), d.Path); isMatch {
			paths = append(paths, d.Path)
		}
	}
	return paths
}

// always returns a loading's context for files that it reads whatever else there is.
func always(paths ...string) func(Project) []string {
	return func(Project) []string { return paths }
}

// unlessScoped returns a loading's isAlways for rules that are in every session unless they have one of the keys.
func unlessScoped(scopeKeys ...string) func(*model.Document) bool {
	return func(d *model.Document) bool {
		return !slices.ContainsFunc(scopeKeys, func(key string) bool { return d.Front.Field(key).Text != "" })
	}
}

// ContextPaths returns the paths at which any tool looks for what it loads at the start.
func (p Project) ContextPaths() (paths []string) {
	for _, tool := range All {
		if tool.loads.context != nil {
			paths = append(paths, tool.loads.context(p)...)
		}
	}
	return paths
}

// Check adds the findings that only several files together show.
func (p Project) Check() {
	for _, tool := range All {
		if tool.checkProject != nil {
			tool.checkProject(p)
		}
	}
}

// Loads returns what is in every session, for each tool that the project has files for.
func (p Project) Loads() (loads []*model.Load) {
	inFolders := p.inToolFolders()
	for _, tool := range All {
		if load := p.loadOf(tool, inFolders); p.uses(tool, inFolders) && len(load.Whole)+len(load.Listed)+len(load.Hooks) > 0 {
			loads = append(loads, load)
		}
	}
	return loads
}

// inToolFolders returns the documents that may lie in a tool's folder at the root.
func (p Project) inToolFolders() []*model.Document {
	return slices.DeleteFunc(slices.Clone(p.Documents), func(d *model.Document) bool {
		return !slices.ContainsFunc(d.Paths(), func(name string) bool { return name[0] == '.' })
	})
}

func (p Project) uses(tool *Tool, documents []*model.Document) bool {
	folders := append([]string{tool.sharedFolder}, tool.folders...)
	isInFolder := func(d *model.Document) bool { return pathWithin(d, folders) != "" }
	if p.firstOf(tool.loads.ownContext...) != nil || slices.ContainsFunc(documents, isInFolder) {
		return true
	}
	return slices.ContainsFunc(tool.files, func(f file) bool {
		return f.typ == model.Config && f.form == ordinary && p.Configuration(f.pattern).Fields != nil
	})
}

// pathWithin returns the path of a document that lies within one of the folders, or "".
func pathWithin(d *model.Document, folders []string) string {
	for _, name := range d.Paths() {
		if liesWithin(name, folders) {
			return name
		}
	}
	return ""
}

func (p Project) loadOf(tool *Tool, documents []*model.Document) *model.Load {
	load := &model.Load{Tool: tool.Name}
	for _, d := range documents {
		if pathWithin(d, tool.loads.listed) != "" {
			tool.list(load, d)
		}
	}
	for _, d := range documents {
		isIts := func(pattern string) bool {
			isMatch, _ := path.Match(pattern, d.Path)
			return isMatch
		}
		if slices.ContainsFunc(tool.loads.hooks, isIts) && addsContext(d.Settings) {
			load.Hooks = append(load.Hooks, d)
		}
	}
	p.addWhole(load, tool, p.atStart(tool, documents))
	return load
}

func addsContext(settings model.Settings) bool {
	return slices.ContainsFunc(settings.AllHooks(), func(hook model.Hook) bool { return hook.Power.AddsContext })
}

// list adds a file's description to a load, if the model may start the file in this tool.
func (t *Tool) list(load *model.Load, d *model.Document) {
	isHidden := d.Starters.NotInTool == t.Name || d.Type == model.Command && !t.loads.startsCommands
	isSkipped := t.loads.skips != nil && t.loads.skips(d)
	if tokens := listingTokens(d, t.loads.longestListed); tokens > 0 && !isHidden && !isSkipped {
		load.Listed = append(load.Listed, d)
		load.Tokens += tokens
	}
}

// ListingTokens counts the name and description by which the model knows of a file that it may start.
func ListingTokens(d *model.Document) int { return listingTokens(d, All[0].loads.longestListed) }

func listingTokens(d *model.Document, longest int) int {
	if d.Type != model.Agent && !d.Starters.Model {
		return 0
	}
	about := d.Description + " " + d.Front.Field("when_to_use").Text
	return phrase.Tokens(d.Title + ": " + phrase.Shorten(about, cmp.Or(longest, len(about))))
}

// addWhole adds some files, each once and followed by what it imports.
func (p Project) addWhole(load *model.Load, tool *Tool, attached []model.Attachment) {
	instructions := model.Instructions{Attachments: p.withImports(tool, attached)}
	for _, a := range instructions.For(".") {
		load.Whole = append(load.Whole, a.LoadedFile)
		load.Tokens += a.Document.BodyTokens
	}
}

// AppliesAt returns the path at which a context file applies. For most that is its own.
func AppliesAt(name string) string {
	dir, base := path.Dir(name), path.Base(name)
	tool := byFolder[path.Base(dir)]
	if tool != nil && tool.loads.alsoFrom == path.Base(dir) && slices.Contains(tool.loads.ownContext, base) {
		return path.Join(path.Dir(dir), base)
	}
	return name
}

// Namesakes returns the names of the context files that do the same job as base. In one folder, the first that exists counts.
func Namesakes(base string) []string {
	for _, tool := range All {
		for replaced, replacement := range tool.loads.replacements {
			if base == replaced || base == replacement {
				return []string{replacement, replaced}
			}
		}
	}
	return []string{base}
}

// textsOf returns a value that may be one text or a list of them, with commas between texts or not.
func textsOf(v model.Value) (texts []string) {
	items := v.Scalars()
	if v.IsScalar() {
		items = strings.Split(v.Text, ",")
	}
	for _, item := range items {
		if item = strings.TrimSpace(item); item != "" {
			texts = append(texts, item)
		}
	}
	return texts
}
