package tools

import (
	"path"
	"slices"

	"btdoc/site/model"
)

// A Description is a plugin's manifest, or its entry in a marketplace.
type Description struct {
	// Manifest is the path of that file from the folder that it describes or lists, and File its path from the root.
	Manifest, File string
	Settings       model.Settings
	// Parts has the real paths that it names, by key.
	Parts map[string][]string
}

// PluginLoads returns what a plugin puts into every session, in each tool that can install it.
func (p Project) PluginLoads(plugin *model.Plugin, descriptions []Description) (loads []*model.Load) {
	var manifests []string
	for _, d := range descriptions {
		manifests = append(manifests, d.Manifest)
	}
	for _, tool := range ThatInstall(manifests) {
		own := slices.DeleteFunc(slices.Clone(descriptions), func(d Description) bool { return !tool.readsManifest(d.Manifest) })
		if load := p.pluginLoad(tool, plugin, own); len(load.Whole)+len(load.Listed)+len(load.Hooks) > 0 {
			loads = append(loads, load)
		}
	}
	return loads
}

func (p Project) pluginLoad(tool *Tool, plugin *model.Plugin, descriptions []Description) *model.Load {
	load := &model.Load{Tool: tool.Name}
	named := map[string][]string{}
	for _, d := range descriptions {
		for key, paths := range d.Parts {
			named[key] = append(named[key], paths...)
		}
		if page := p.Page(d.File); page != nil && addsContext(d.Settings) {
			load.Hooks = append(load.Hooks, page)
		}
	}
	whole := named["contextFileName"]
	if whole == nil && tool.plugins.context != "" {
		whole = []string{path.Join(plugin.Path, tool.plugins.context)}
	}
	hookFiles := append(named["hooks"], path.Join(plugin.Path, tool.plugins.hooks))
	for _, d := range slices.Concat(plugin.Members, plugin.Borrowed) {
		switch {
		case d.Type == model.Rule && slices.Contains(tool.plugins.listed, model.Rule):
			if tool.loads.isAlways(d) {
				whole = append(whole, d.Path)
			}
		case slices.Contains(tool.plugins.listed, d.Type) && tool.plugins.brings(plugin, d, named):
			tool.list(load, d)
		case slices.Contains(hookFiles, d.Path) && addsContext(d.Settings):
			load.Hooks = append(load.Hooks, d)
		}
	}
	p.addWhole(load, tool, p.attach(whole, ".", atStart))
	return load
}

// brings reports whether a skill, an agent or a command lies where the tool looks for those of a plugin.
func (p *Plugins) brings(plugin *model.Plugin, d *model.Document, named map[string][]string) bool {
	key := string(d.Type) + "s"
	places := slices.Clone(named[key])
	if isReplaced := p.replacesFolders && d.Type != model.Skill && len(places) > 0; !isReplaced {
		places = append(places, path.Join(plugin.Path, key), path.Join(plugin.Path, model.SkillFile))
	}
	return pathWithin(d, places) != ""
}
