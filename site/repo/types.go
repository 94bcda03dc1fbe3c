package repo

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"btdoc/site/model"
	"btdoc/site/read"
)

// LookedFor sums the conventions up, for when a scan finds nothing.
const LookedFor = "AGENTS.md, CLAUDE.md, GEMINI.md, SKILL.md, the agents, commands and rules of tool folders " +
	"such as .claude, .github and .cursor, and Markdown with a Behavior section"

func isMarkdown(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".md", ".markdown", ".mdx", ".mdc":
		return true
	}
	return false
}

// IsInstructionText reports whether a file's name says that it holds Markdown.
func IsInstructionText(base string) bool { return isMarkdown(base) || TypeByName(base) != "" }

// TypeByName returns the type that a file has by its name alone, or "".
func TypeByName(base string) model.Type {
	for _, row := range model.FileTypes {
		for _, pattern := range row.Files {
			suffix, isWild := strings.CutPrefix(pattern, "*")
			if base == pattern || isWild && strings.HasSuffix(base, suffix) {
				return row.Type
			}
		}
	}
	return ""
}

// typeOfAny returns the first type that one of a file's paths has, and that path.
func (r *Repo) typeOfAny(paths []string) (model.Type, string) {
	for _, name := range paths {
		if typ := r.typeOf(name); typ != "" {
			return typ, name
		}
	}
	return "", paths[0]
}

// typeOf returns the type that a path has by convention, or "".
func (r *Repo) typeOf(name string) model.Type {
	base := path.Base(name)
	if typ := TypeByName(base); typ != "" {
		return typ
	}
	if typ := cmp.Or(r.typeByTool(name), r.typeByManifest(name)); typ != "" {
		return typ
	}
	if read.IsTOML(name) && r.isGeminiCommand(name) {
		return model.Command
	}
	if path.Ext(name) != ".md" || strings.EqualFold(base, "README.md") || r.inSkill(name) {
		return ""
	}
	folders := r.foldersAround(name)
	for _, row := range model.FileTypes {
		if slices.ContainsFunc(row.Folders, func(folder string) bool { return slices.Contains(folders, folder) }) {
			return row.Type
		}
	}
	return ""
}

// typeByTool matches a path against the tools' own patterns.
func (r *Repo) typeByTool(name string) model.Type {
	base := path.Base(name)
	for _, p := range toolPatterns() {
		if isMatch, _ := path.Match(p.base, base); isMatch && r.endsWith(name, p.pattern) && !strings.EqualFold(base, "README.md") {
			return p.typ
		}
	}
	return ""
}

type toolPattern struct {
	pattern, base string
	typ           model.Type
}

var toolPatterns = sync.OnceValue(func() (all []toolPattern) {
	for _, tool := range model.Tools {
		for _, row := range model.FileTypes {
			for _, pattern := range tool.Files[row.Type] {
				all = append(all, toolPattern{pattern, path.Base(pattern), row.Type})
			}
		}
	}
	return all
})

// endsWith reports whether the end of a path matches one of a Tool's patterns.
func (r *Repo) endsWith(name, pattern string) bool {
	pattern, isPlugins := strings.CutPrefix(pattern, "<plugin>/")
	whole := "/" + r.Name + "/" + name
	start := len(whole)
	for range 1 + strings.Count(pattern, "/") {
		start = max(0, strings.LastIndexByte(whole[:start], '/'))
	}
	if isMatch, _ := path.Match(pattern, whole[start+1:]); !isMatch || !isPlugins {
		return isMatch
	}
	above, isWithinRoot := strings.CutPrefix(whole[:start], "/"+r.Name)
	return isWithinRoot && r.isPlugin(path.Clean("."+above))
}

// typeByManifest returns the type that a plugin's manifest gives a file, by naming it or a folder above it.
func (r *Repo) typeByManifest(name string) model.Type {
	if len(r.namedParts) == 0 {
		return ""
	}
	typ := r.namedParts[name]
	if typ == "" && !strings.EqualFold(path.Base(name), "README.md") && !r.inSkill(name) {
		typ = r.namedParts[nearest(name, func(dir string) bool { return r.namedParts[dir] != "" })]
	}
	if typ == model.Config && path.Ext(name) == ".json" || typ != model.Config && isMarkdown(name) {
		return typ
	}
	return ""
}

func (r *Repo) isGeminiCommand(name string) bool {
	extension := nearest(name, func(dir string) bool { return r.Files.Has(path.Join(dir, model.GeminiManifest)) })
	isExtensions := extension != "" && strings.HasPrefix(name, path.Join(extension, "commands")+"/")
	return isExtensions || strings.Contains("/"+r.Name+"/"+name, "/.gemini/commands/")
}

// typeInKit tells the agents and commands that an installer copies into place from a product's own docs.
func typeInKit(name string, c *model.Content) model.Type {
	folders := strings.Split(path.Dir(name), "/")
	at := slices.IndexFunc(folders, func(folder string) bool { return folder == "agents" || folder == "commands" })
	if at < 0 || c.Front.Field("description").Text == "" {
		return ""
	}
	hasKey := func(key string) bool { return c.Front.Field(key).Key != "" }
	takesArguments := func(line string) bool { return strings.Contains(line, "$ARGUMENTS") }
	switch {
	case !slices.ContainsFunc([]string{"tools", "allowed-tools", "argument-hint", "handoffs"}, hasKey) &&
		!slices.ContainsFunc(c.Lines, takesArguments):
		return ""
	case folders[at] == "agents":
		return model.Agent
	}
	return model.Command
}

// foldersAround names each folder above a file, in every way that model.FileTypes might.
func (r *Repo) foldersAround(name string) (folders []string) {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		own := path.Base(dir)
		above := r.folderName(path.Dir(dir))
		folders = append(folders, own, above+"/"+own)
		if above == ".github" && own == "workflows" {
			continue // these are GitHub's workflows, and no agent's
		}
		if model.IsToolFolder(above) {
			folders = append(folders, "<tool>/"+own)
		}
		if r.isPlugin(path.Dir(dir)) {
			folders = append(folders, "<plugin>/"+own)
		}
	}
	return append(folders, r.Name)
}

// inSkill reports whether name is a skill's own material. A tool folder or
// plugin within the skill's folder is not.
func (r *Repo) inSkill(name string) bool {
	for dir := path.Dir(name); !model.IsToolFolder(path.Base(dir)) && !r.isPlugin(dir); dir = path.Dir(dir) {
		if r.isSkill(dir) {
			return true
		}
		if dir == "." {
			break
		}
	}
	return false
}

// folderName is path.Base, but knows the root's name.
func (r *Repo) folderName(dir string) string {
	if dir == "." {
		return r.Name
	}
	return path.Base(dir)
}

func (r *Repo) isSkill(dir string) bool { return r.Files.Has(path.Join(dir, model.SkillFile)) }

// nearest returns the closest folder above name that passes test, or "".
func nearest(name string, test func(dir string) bool) string {
	for dir := path.Dir(name); ; dir = path.Dir(dir) {
		if test(dir) {
			return dir
		}
		if dir == "." {
			return ""
		}
	}
}
