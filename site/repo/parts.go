package repo

import (
	"maps"
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/tools"
)

// This file reports the parts of plugins and projects that are missing, or that lie where they never load.

// findMisplaced reports the hooks and other parts that lie where no tool looks, and that no manifest names.
func (r *Repo) findMisplaced() {
	installers := func(dir string) []*tools.Tool {
		if folder := r.pluginFolders[dir]; folder == nil || len(folder.manifests)+len(folder.entries) == 0 {
			return nil
		}
		return r.installers(dir)
	}
	for _, name := range r.allPaths {
		if !tools.MayBeMisplaced(name) || r.Files.IsExcluded(name) || r.Files.IsUntracked(name) && r.Page(name) == nil {
			continue
		}
		for _, fault := range tools.Misplaced(tools.Place{Path: name, Installers: installers, Exists: r.exists}) {
			if !r.isNamedByManifest(name) {
				r.reportIn(name, fault)
			}
		}
	}
}

func (r *Repo) exists(name string) bool {
	_, ok := r.resolveAnySpelling(name)
	return ok
}

func (r *Repo) isNamedByManifest(name string) bool {
	for dir, folder := range r.pluginFolders {
		for _, source := range folder.sources(folder.entries) {
			for key := range tools.PartKeys {
				holdsIt := func(part string) bool { return strings.HasPrefix(name+"/", part+"/") }
				if slices.ContainsFunc(r.partsOf(dir, source, key), holdsIt) {
					return true
				}
			}
		}
	}
	return false
}

// reportIn adds a finding about a file, whether it has a page or not.
func (r *Repo) reportIn(name string, f model.Finding) {
	if d := r.Page(name); d != nil {
		d.Report(f)
	} else {
		r.findings = append(r.findings, f.In(name, nil))
	}
}

// checkEntryHasFolder reports a marketplace's entry whose local folder is not there. source is its path from dir, if it is a text.
func (r *Repo) checkEntryHasFolder(dir, source string, entry model.Value) []model.Finding {
	field := entry.Field("source")
	if isLocalSource(field.Value) {
		source = field.Field("path").Text
	} else if field.Text == "" || strings.ContainsAny(field.Text, ":@") {
		return nil
	}
	if !r.isSurelyAbsent(path.Join(dir, source)) || r.Files.WouldHide(path.Join(dir, source, "file")) {
		return nil
	}
	name := phrase.Quote(firstText(entry, "name"))
	message := "the folder " + quotePath(source) + " of the plugin " + name + " is not in the repository"
	return []model.Finding{model.MissingFile.At(max(1, field.Line), message, "Correct its source, or remove the entry.").About(name)}
}

// findMissingParts reports the paths that a plugin's manifest names, and that lead to nothing.
func (r *Repo) findMissingParts() {
	for dir, folder := range r.pluginFolders {
		for name, manifest := range folder.manifests {
			for _, key := range slices.Sorted(maps.Keys(tools.PartKeys)) {
				for _, written := range tools.NamedPaths(manifest, key) {
					_, isFound := r.findPart(dir, written, key)
					isPath := strings.HasPrefix(written, "./") && !strings.ContainsAny(written, "*$")
					isUsualFolder := path.Clean(written) == key // which generators name whether the plugin has it or not
					if isFound || !isPath || isUsualFolder {
						continue
					}
					if !r.Files.IsExcluded(path.Join(dir, name)) && r.isSurelyAbsent(path.Join(dir, written)) {
						r.reportIn(path.Join(dir, name), missingFile(max(1, manifest.Field(key).Line), "path", written))
					}
				}
			}
		}
	}
}
