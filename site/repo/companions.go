package repo

import (
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// saysAnything reports whether a file of configuration has something to show, if only a fault.
func saysAnything(c *model.Content) bool {
	return c.Config == nil || len(c.Config.Access) > 0 || len(c.Config.Hooks) > 0
}

// agentFolders are those whose files an agent may run or read, in a plugin or a skill that is the whole repository.
var agentFolders = []string{"scripts", "hooks", "bin", "references", "assets", "templates", "skills", "agents", "commands"}

// Accompanies reports whether a file without a page belongs to a skill, a plugin or a tool, as a script does.
func (r *Repo) Accompanies(name string) bool {
	folders := strings.Split(path.Dir(name), "/")
	isOwnedByTool := func(folder string) bool {
		return model.IsToolFolder(folder) && folder != ".github" || slices.Contains(pluginMarkers, folder)
	}
	if slices.ContainsFunc(folders, isOwnedByTool) || strings.HasPrefix(name, ".github/hooks/") || r.typeOf(name) == model.Config {
		return true
	}
	if slices.Contains([]string{"agents", "commands", "skills"}, folders[0]) && isMarkdown(name) {
		return true
	}
	for _, owner := range []string{nearest(name, r.isSkill), nearest(name, r.isPlugin)} {
		if owner != "" && (owner != "." || slices.Contains(agentFolders, folders[0])) {
			return true
		}
	}
	return false
}

var scriptExtensions = phrase.Set(".sh .bash .zsh .py .js .mjs .cjs .ts .rb .pl .ps1 .cmd .bat .php")

// findScripts lists the programs in each skill's folder that git tracks.
func (r *Repo) findScripts() {
	for _, name := range r.allPaths {
		isScript := scriptExtensions[path.Ext(name)] || path.Ext(name) == "" && path.Base(path.Dir(name)) == "scripts"
		if !isScript || r.Files.IsUntracked(name) || r.Files.IsExcluded(name) {
			continue
		}
		folder := nearest(name, r.isSkill)
		if folder == "" || folder == "." && !strings.HasPrefix(name, "scripts/") {
			continue
		}
		real, _ := r.Files.Resolve(path.Join(folder, model.SkillFile))
		if skill := r.Page(real); skill != nil {
			skill.Scripts = append(skill.Scripts, name)
		}
	}
}
