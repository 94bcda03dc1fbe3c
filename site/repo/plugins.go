package repo

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/parallel"
	"btdoc/site/secret"
	"btdoc/site/tools"
)

// sources returns what describes a plugin: its manifests, and then its entries in marketplaces.
func (p *pluginFolder) sources(entries []marketplaceEntry) (values []model.Value) {
	for _, name := range tools.Manifests() {
		if value, ok := p.manifests[name]; ok {
			values = append(values, value)
		}
	}
	for _, entry := range entries {
		values = append(values, entry.Value)
	}
	return values
}

// firstOf returns what the first source that has a key says under it.
func firstOf(sources []model.Value, key string) string {
	for _, source := range sources {
		if text := firstText(source, key); text != "" {
			return text
		}
	}
	return ""
}

// PluginName returns the name in a plugin's manifest, else its folder's.
func (r *Repo) PluginName(dir string) string {
	var name string
	if p := r.pluginFolders[dir]; p != nil {
		name = firstOf(p.sources(p.entries), "name")
	}
	return cmp.Or(name, r.layout.FolderName(dir))
}

// gatherPlugins fills in Plugins, once the pages are known.
func (r *Repo) gatherPlugins() {
	members := map[string][]*model.Document{}
	for _, d := range r.Documents {
		members[d.Plugin] = append(members[d.Plugin], d)
		if d.Plugin != "" && d.Plugin != "." {
			r.pluginAt(d.Plugin)
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(r.pluginFolders)) {
		folder := r.pluginFolders[dir]
		if r.Files.IsExcluded(dir) || len(members[dir]) == 0 && r.isHidden(dir, folder) {
			continue
		}
		own := members[dir]
		if dir == "." { // the repository's own context files and settings are not installed with it
			own = slices.DeleteFunc(slices.Clone(own), func(d *model.Document) bool { return !r.shipsWithRoot(d) })
		}
		byName := map[string][]marketplaceEntry{}
		for _, entry := range folder.entries {
			byName[entry.Name] = append(byName[entry.Name], entry)
		}
		if len(byName) < 2 {
			r.addPlugin(dir, folder.sources(folder.entries), folder.entries, own)
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(byName)) {
			entries := byName[name]
			r.addPlugin(dir, append([]model.Value{entries[0].Value}, folder.sources(nil)...), entries, r.listedBy(entries[0], dir, own))
		}
	}
	if r.options.Render != nil {
		parallel.Do(r.Plugins, func(p *model.Plugin) { p.Readme = r.readme(p.Path) })
	}
}

// isHidden reports whether the user has excluded a plugin's manifests.
func (r *Repo) isHidden(dir string, folder *pluginFolder) bool {
	isExcluded := func(name string) bool { return r.Files.IsExcluded(path.Join(dir, name)) }
	return slices.ContainsFunc(slices.Collect(maps.Keys(folder.manifests)), isExcluded)
}

func (r *Repo) shipsWithRoot(d *model.Document) bool {
	top, _, _ := strings.Cut(d.Path, "/")
	if slices.Contains(tools.Marketplaces(), d.Path) {
		return false
	}
	isProjects := tools.IsFolder(top) && !slices.ContainsFunc(d.Aliases, func(alias string) bool { return alias[0] != '.' })
	isLooseReference := d.Type == model.Reference && d.Skill == ""
	canBePart := d.Type != model.Context && !isLooseReference
	return r.namedParts[d.Path].Type != "" || canBePart && !isProjects
}

// listedBy returns the files that one of several entries for a folder names, or all of them if it names none.
func (r *Repo) listedBy(entry marketplaceEntry, dir string, all []*model.Document) []*model.Document {
	listed := map[string]bool{}
	for key := range tools.PartKeys {
		for _, name := range r.partsOf(dir, entry.Value, key) {
			listed[name] = true
		}
	}
	if len(listed) == 0 {
		return all
	}
	return slices.DeleteFunc(slices.Clone(all), func(d *model.Document) bool {
		return !listed[d.Path] && nearest(d.Path, func(dir string) bool { return listed[dir] }) == ""
	})
}

func (r *Repo) addPlugin(dir string, sources []model.Value, entries []marketplaceEntry, members []*model.Document) {
	p := &model.Plugin{
		Name: cmp.Or(firstOf(sources, "name"), r.layout.FolderName(dir)), Path: dir, Members: members,
		Description: firstOf(sources, "description"), Version: firstOf(sources, "version"),
		Manifests: slices.Sorted(maps.Keys(r.pluginFolders[dir].manifests)),
	}
	if category := firstOf(sources, "category"); category != "" {
		p.Tags = []string{category}
	}
	var descriptions []tools.Description
	for _, name := range p.Manifests {
		file := path.Join(dir, name)
		descriptions = append(descriptions, r.describe(p, name, file, r.pluginFolders[dir].manifests[name], r.settingsOf(file)))
	}
	for _, entry := range entries {
		for _, part := range r.settingsOf(entry.file()).Parts {
			if part.Line == entry.Line && part.Name == entry.Name {
				entry.Settings = part.Settings
			}
		}
		p.Listings = append(p.Listings, entry.Listing)
		descriptions = append(descriptions, r.describe(p, entry.Manifest, entry.file(), entry.Value, entry.Settings))
	}
	p.Loads = r.project().PluginLoads(p, descriptions)
	for _, name := range r.pathsUnder(dir) {
		if path.Dir(path.Dir(name)) == dir && !r.Files.IsUntracked(name) && !r.Files.IsExcluded(name) && r.IsPluginProgram(name) {
			p.Programs = append(p.Programs, name)
		}
	}
	r.Plugins = append(r.Plugins, p)
}

func (r *Repo) settingsOf(name string) model.Settings {
	if d := r.Page(name); d != nil {
		return d.Settings
	}
	return model.Settings{}
}

// describe returns what a manifest or an entry says of a plugin, and tells the plugin what it names outside its folder.
func (r *Repo) describe(p *model.Plugin, manifest, file string, value model.Value, settings model.Settings) tools.Description {
	description := tools.Description{Manifest: manifest, File: file, Settings: settings, Parts: map[string][]string{}}
	for _, key := range slices.Sorted(maps.Keys(tools.PartKeys)) {
		for _, name := range tools.NamedPaths(value, key) {
			real, isFound := r.findPart(p.Path, name, key)
			if isFound {
				description.Parts[key] = append(description.Parts[key], real)
				isFound = r.borrow(p, real, tools.PartKeys[key])
			}
			if shown := secret.Setting("path", name).String(); !isFound && !slices.Contains(p.Missing, shown) {
				p.Missing = append(p.Missing, shown)
			}
		}
	}
	return description
}

// borrow adds the pages of one type at a path outside a plugin's folder. It reports false for a folder there that has none.
func (r *Repo) borrow(p *model.Plugin, real string, wanted model.Type) (isFound bool) {
	isOwn := func(name string) bool { return p.Path == "." || name == p.Path || strings.HasPrefix(name, p.Path+"/") }
	if isOwn(real) {
		return true
	}
	isFound = !r.Files.IsDir(real)
	for _, name := range append([]string{real}, r.pathsUnder(real)...) {
		d := r.Page(name)
		// A manifest may name a skill among its commands.
		isWanted := d != nil && (d.Type == wanted || d.Type.CanBeCalled() && wanted.CanBeCalled())
		isFound = isFound || isWanted || r.Files.IsExcluded(name)
		if isWanted && !isOwn(name) && !slices.Contains(p.Borrowed, d) {
			p.Borrowed = append(p.Borrowed, d)
		}
	}
	return isFound
}

// pathsUnder returns the files beneath a folder.
func (r *Repo) pathsUnder(dir string) []string {
	if dir == "." {
		return r.allPaths
	}
	from, _ := slices.BinarySearch(r.allPaths, dir+"/")
	to, _ := slices.BinarySearch(r.allPaths, dir+"0") // the character after the slash
	return r.allPaths[from:to]
}

// readme returns a folder's README if it may be published, or nil.
func (r *Repo) readme(dir string) *model.Document {
	for _, base := range []string{"README.md", "readme.md", "Readme.md"} {
		if name, ok := r.Files.Resolve(path.Join(dir, base)); ok && !r.Files.IsUntracked(name) {
			if d := r.Document(name); d != nil && d.Parsed {
				return d
			}
		}
	}
	return nil
}

// Description returns what the repository says of itself, in a manifest or its README, or "". It is for after Scan.
func (r *Repo) Description() string {
	var own string
	if root := r.pluginFolders["."]; root != nil {
		own = firstOf(root.sources(nil), "description")
	}
	if description := cmp.Or(own, secret.Prose(r.marketDescription).String()); description != "" {
		return description
	}
	if readme := r.readme("."); readme != nil {
		return readme.Opening()
	}
	return ""
}
