package repo

import (
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/read"
)

// LookedFor sums the conventions up, for when a scan finds nothing.
const LookedFor = "AGENTS.md, CLAUDE.md, GEMINI.md, SKILL.md, the agents, commands and rules of tool folders " +
	"such as .claude, .github and .cursor, and Markdown with a Behavior section"

var (
	pluginMarkers = []string{".claude-plugin", ".cursor-plugin", ".codex-plugin"}
)

func isMarkdown(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".md", ".markdown", ".mdx", ".mdc":
		return true
	}
	return false
}

// IsInstructionText reports whether a file's name says that it holds Markdown.
func IsInstructionText(base string) bool { return isMarkdown(base) || typeByName(base) != "" }

func typeByName(base string) model.Type {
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
	if typ := typeByName(base); typ != "" {
		return typ
	}
	if read.IsTOML(name) && strings.Contains("/"+r.Name+"/"+name, "/.gemini/commands/") {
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

func (r *Repo) isPlugin(dir string) bool {
	return path.Base(path.Dir(dir)) == "plugins" ||
		slices.ContainsFunc(pluginMarkers, func(marker string) bool { return r.Files.IsDir(path.Join(dir, marker)) })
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
