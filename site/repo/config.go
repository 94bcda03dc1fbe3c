package repo

import (
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
)

// isConfig reports whether a tool would read hooks, servers or permissions from a path.
// In a checkout, a file that git does not track may be someone's own, and full of secrets.
func (r *Repo) isConfig(name string) bool {
	if extension := path.Ext(name); extension != ".json" && extension != ".toml" || r.Files.IsUntracked(name) {
		return false
	}
	matches := func(pattern string) bool {
		pattern, isPlugins := strings.CutPrefix(pattern, "<plugin>/")
		parts := strings.Split(r.Name+"/"+name, "/")
		outer := max(0, len(parts)-1-strings.Count(pattern, "/"))
		isMatch, _ := path.Match(pattern, strings.Join(parts[outer:], "/"))
		return isMatch && (!isPlugins || outer > 0 && r.isPlugin(path.Clean(strings.Join(parts[1:outer], "/"))))
	}
	return slices.ContainsFunc(model.Tools, func(tool model.Tool) bool { return slices.ContainsFunc(tool.Config, matches) })
}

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
	if slices.ContainsFunc(folders, isOwnedByTool) || strings.HasPrefix(name, ".github/hooks/") || r.isConfig(name) {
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
