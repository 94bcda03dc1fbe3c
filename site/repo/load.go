package repo

import (
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/secret"
	"btdoc/site/tools"
)

// This file asks the tools what they make of the files: what those grant, what is loaded, and what is skipped.

func (c *candidate) forTools() tools.File {
	return tools.File{Document: c.Document, Kind: c.kind, TypedPath: c.typedPath}
}

// project is for after the pages are known.
func (r *Repo) project() tools.Project {
	return tools.Project{
		Documents:     r.Documents,
		Configuration: r.configuration,
		Page: func(name string) *model.Document {
			real, _ := r.Files.Resolve(path.Clean(name))
			return r.Page(real)
		},
		Has: func(name string) bool {
			_, exists := r.Files.Resolve(path.Clean(name))
			return exists
		},
		Imports:      r.importedPages,
		OtherImports: r.otherImports,
	}
}

// importedPages returns those that a tool finds when it reads a file where it lies.
func (r *Repo) importedPages(d *model.Document) (pages []*model.Document) {
	for _, u := range r.candidates[d.Path].uses {
		if u.isImport && !u.isByEnding && u.to.Type != "" {
			pages = append(pages, u.to)
		}
	}
	return pages
}

// otherImports returns the paths of the files without a page that a file imports.
func (r *Repo) otherImports(d *model.Document) (paths []string) {
	for _, m := range d.Mentions {
		target := d.Targets[m]
		isOtherFile := target.Path != "" && !target.IsByEnding && r.Page(target.Path) == nil
		if isOtherFile && r.candidates[d.Path].isImport(m, target) && !slices.Contains(paths, target.Path) {
			paths = append(paths, target.Path)
		}
	}
	return paths
}

// configuration returns the values of a file of configuration, or nothing.
func (r *Repo) configuration(name string) model.Value {
	real, _ := r.Files.Resolve(name)
	if c := r.open(real); c != nil && c.isConfig {
		return secret.Open(c.Front.Written)
	}
	return model.Value{}
}

// typeNamedContext makes a context file of the Markdown that a tool's settings name as one.
func (r *Repo) typeNamedContext() {
	for _, name := range r.project().ContextPaths() {
		real, _ := r.Files.Resolve(path.Clean(name))
		if c := r.candidates[real]; c != nil && c.Type == "" && !c.isConfig && !r.Files.IsUntracked(real) {
			c.Type = model.Context
		}
	}
}

// readSettings gives a document what it grants and runs.
func (r *Repo) readSettings(c *candidate) {
	var faults []model.Finding
	c.Settings, faults = c.forTools().Settings()
	for _, fault := range faults {
		c.Report(fault)
	}
}

// readStarters says who can start a skill, an agent or a command, and by which name.
func (r *Repo) readStarters(c *candidate) {
	if !c.Type.CanBeCalled() {
		return
	}
	beside := func(name string) model.Value { return r.configuration(path.Join(path.Dir(c.Path), name)) }
	c.Starters = c.forTools().Starters(beside)
	c.TypedName = c.forTools().TypedName(r.PluginName(c.Plugin), r.installers(c.Plugin))
}

// Instructions returns the context files and rules that each tool loads by itself. It is for after a scan.
func (r *Repo) Instructions() []*model.Instructions { return r.project().Instructions() }

// countTokens gives each page its Tokens, and fills in Loads.
func (r *Repo) countTokens() {
	for _, d := range r.Documents {
		d.Tokens = model.Tokens{Always: tools.ListingTokens(d), OnUse: d.BodyTokens}
	}
	r.Loads = r.project().Loads()
	for _, load := range r.Loads {
		for _, file := range load.Whole {
			if d := file.Document; !d.Type.CanBeCalled() {
				d.Tokens = model.Tokens{Always: d.BodyTokens}
			}
		}
	}
}

func (c *candidate) imports() (documents []*model.Document) {
	for _, u := range c.uses {
		if u.isImport {
			documents = append(documents, u.to)
		}
	}
	return documents
}

// checkIsLoaded reports why a tool would skip a file, or cut it short.
func (r *Repo) checkIsLoaded(c *candidate) {
	report := func(line int, message, fix string) { c.Report(model.NotLoaded.At(line, message, fix)) }
	faults := c.forTools().Check()
	for _, fault := range faults {
		c.Report(fault)
	}
	isSkipped := slices.ContainsFunc(faults, func(fault model.Finding) bool { return fault.Code == model.NotLoaded.Code })
	needsFrontMatter := c.Type == model.Agent || c.Type == model.Command || c.Type == model.Rule
	switch front := &c.Front; {
	case isSkipped || front.Faults != nil: // which say more
	case front.Lines == 0 || path.Ext(c.Path) == ".toml":
	case needsFrontMatter && strings.TrimSpace(c.Lines[0]) == "":
		report(1, "the front matter does not start on line 1, so tools read it as text", "Remove the blank lines above it.")
	case (needsFrontMatter || c.Type == model.Skill) && strings.TrimSpace(c.Lines[front.Lines-1]) == "...":
		report(front.Lines, "the front matter ends in three dots, which tools do not take for its end", "End it with three dashes.")
	}
	if key := r.replacingKey(c); key != "" {
		report(1, "the plugin's manifest lists other "+key+", which replace this folder", "Add this file to "+phrase.Quote(key)+" there.")
	}
}

// replacingKey returns the key by which a plugin's manifest leaves out a file in its usual folder, or "".
func (r *Repo) replacingKey(c *candidate) string {
	folder, key := r.pluginFolders[c.Plugin], string(c.Type)+"s"
	isInUsualFolder := strings.HasPrefix(c.typedPath, path.Join(c.Plugin, key)+"/")
	isAgentOrCommand := c.Type == model.Agent || c.Type == model.Command
	if folder == nil || !isAgentOrCommand || !isInUsualFolder || !isMarkdown(c.Path) {
		return ""
	}
	for name, manifest := range folder.manifests {
		listsOthers := tools.ReplacesFolders(name) && len(r.partsOf(c.Plugin, manifest, key)) > 0
		if listsOthers && r.kindByManifest(c.Path).Type == "" {
			return key
		}
	}
	return ""
}
