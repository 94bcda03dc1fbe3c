package repo

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/parallel"
	"btdoc/site/read/config"
	"btdoc/site/read/plain"
	"btdoc/site/secret"
	"btdoc/site/tools"
)

// This file reads what manifests and marketplaces say, before any file has its type.

// A pluginFolder is what manifests and marketplaces say of one folder.
type pluginFolder struct {
	manifests map[string]model.Value
	entries   []marketplaceEntry
}

type marketplaceEntry struct {
	model.Listing
	model.Value
}

func (e marketplaceEntry) file() string { return path.Join(e.Folder, e.Manifest) }

// readManifests finds the plugins, and the files that they name.
func (r *Repo) readManifests(paths []string) {
	r.pluginFolders, r.namedParts = map[string]*pluginFolder{}, map[string]tools.Kind{}
	type manifestFile struct {
		name, dir, manifest string
		value               model.Value
	}
	var files []*manifestFile
	marketplaces := tools.Marketplaces()
	endings := slices.Concat(marketplaces, tools.Manifests())
	for _, name := range paths {
		if !strings.HasSuffix(name, ".json") {
			continue
		}
		dir, manifest := splitEnding(name, endings)
		if manifest != "" && (manifest != tools.BareManifest || r.holdsParts(dir)) {
			files = append(files, &manifestFile{name: name, dir: dir, manifest: manifest})
		}
	}
	parallel.Do(files, func(f *manifestFile) { f.value = r.readJSON(f.name) })
	for _, f := range files {
		if slices.Contains(marketplaces, f.manifest) {
			r.readMarketplace(f.dir, f.manifest, f.value)
		} else {
			r.pluginAt(f.dir).manifests[f.manifest] = f.value
			r.namedParts[f.name] = tools.KindOfManifest()
			r.noteParts(f.dir, f.value)
		}
	}
}

// splitEnding returns the first of the endings that a path has, and the folder above it.
func splitEnding(name string, endings []string) (dir, ending string) {
	for _, ending := range endings {
		if above, ok := strings.CutSuffix("/"+name, "/"+ending); ok {
			return path.Clean("." + above), ending
		}
	}
	return "", ""
}

// holdsParts reports whether a folder has what only an agent's plugin would.
func (r *Repo) holdsParts(dir string) bool {
	isThere := func(part string) bool { return r.Files.Has(path.Join(dir, part)) }
	if dir == "." {
		return isThere("agents") || isThere("skills")
	}
	isHidden := strings.HasPrefix(path.Base(dir), ".")
	return !isHidden && slices.ContainsFunc([]string{"agents", "skills", "hooks.json", ".mcp.json"}, isThere)
}

// readJSON returns nothing for a file that cannot be read, which gets its finding as a file of configuration.
func (r *Repo) readJSON(name string) model.Value {
	raw, _ := r.Files.Read(name, plain.MaxBytes)
	text, _ := plain.Decode(raw)
	value, _ := config.Parse(name, text)
	return value
}

func (r *Repo) pluginAt(dir string) *pluginFolder {
	if r.pluginFolders[dir] == nil {
		r.pluginFolders[dir] = &pluginFolder{manifests: map[string]model.Value{}}
	}
	return r.pluginFolders[dir]
}

func (r *Repo) readMarketplace(dir, manifest string, market model.Value) {
	if dir == "." {
		r.marketDescription = cmp.Or(r.marketDescription, market.Field("description").Text, market.Field("metadata").Field("description").Text)
	}
	report := func(faults []model.Finding) bool {
		for _, fault := range faults {
			r.findings = append(r.findings, fault.In(path.Join(dir, manifest), nil))
		}
		return len(faults) > 0
	}
	isFaulty := report(tools.CheckMarketplace(manifest, market, r.home))
	for _, entry := range market.Field("plugins").Items {
		source := entry.Field("source").Text // a mapping names another repository
		if !strings.HasPrefix(source, ".") {
			source = path.Join(market.Field("metadata").Field("pluginRoot").Text, source)
		}
		folder, exists := r.Files.Resolve(path.Join(dir, source))
		if entry.Field("source").Text == "" || !exists || !r.Files.IsDir(folder) {
			report(r.checkEntryHasFolder(dir, source, entry))
			continue
		}
		listing := model.Listing{Marketplace: firstText(market, "name"), Folder: dir, Manifest: manifest, Name: firstText(entry, "name")}
		listing.IsFaulty = report(tools.CheckEntry(manifest, market, entry)) || isFaulty
		r.pluginAt(folder).entries = append(r.pluginAt(folder).entries, marketplaceEntry{listing, entry})
		r.noteParts(folder, entry)
	}
}

// home returns the repository's address on the web, or "".
func (r *Repo) home() string {
	if forge, _ := r.Forge(""); forge != nil {
		return forge.Home
	}
	return ""
}

func firstText(source model.Value, key string) string {
	return secret.Prose(source.Field(key).Text).String()
}

// partsOf returns the real paths that a manifest names under a key.
func (r *Repo) partsOf(dir string, manifest model.Value, key string) (paths []string) {
	for _, name := range tools.NamedPaths(manifest, key) {
		if real, ok := r.findPart(dir, name, key); ok && real != dir {
			paths = append(paths, real)
		}
	}
	return paths
}

// findPart looks in a plugin's folder, and then at the root, from which a build may copy an agent, a skill or a command.
func (r *Repo) findPart(dir, name, key string) (real string, ok bool) {
	places := []string{path.Join(dir, name)}
	if tools.PartKeys[key].CanBeCalled() && strings.Contains(strings.Trim(name, "./"), "/") {
		stem := strings.TrimSuffix(path.Clean(name), ".md")
		places = append(places, path.Clean(name), stem+".agent.md", stem+".prompt.md")
	}
	for _, place := range places {
		if real, ok := r.Files.Resolve(place); ok {
			return real, true
		}
	}
	return "", false
}

func (r *Repo) noteParts(dir string, manifest model.Value) {
	for _, key := range slices.Sorted(maps.Keys(tools.PartKeys)) {
		for _, name := range r.partsOf(dir, manifest, key) {
			if key != "skills" { // a SKILL.md is found wherever it is
				r.namedParts[name] = tools.KindOfPart(key)
			}
		}
	}
}

func (r *Repo) isPlugin(dir string) bool {
	return r.pluginFolders[dir] != nil || r.looksLikePlugin(dir)
}

// looksLikePlugin remembers its answers, since every file asks about every folder above it.
func (r *Repo) looksLikePlugin(dir string) bool {
	if known, ok := r.pluginLooks.Load(dir); ok {
		return known.(bool)
	}
	isMarked := func(marker string) bool { return r.Files.IsDir(path.Join(dir, marker)) }
	looksSo := path.Base(path.Dir(dir)) == "plugins" || slices.ContainsFunc(tools.PluginMarkers(), isMarked)
	r.pluginLooks.Store(dir, looksSo)
	return looksSo
}

// installers returns the tools that can install the plugin in a folder.
func (r *Repo) installers(dir string) []*tools.Tool {
	var manifests []string
	if folder := r.pluginFolders[dir]; folder != nil {
		manifests = slices.Collect(maps.Keys(folder.manifests))
		for _, entry := range folder.entries {
			manifests = append(manifests, entry.Manifest)
		}
	}
	return tools.ThatInstall(manifests)
}
