// Package repo gives a repository's files their types, has each read once, and links them to each other.
package repo

import (
	"path/filepath"
	"slices"
	"sync"

	"btdoc/site/model"
	"btdoc/site/parallel"
	"btdoc/site/read"
	"btdoc/site/read/plain"
	"btdoc/site/source"
	"btdoc/site/tools"
)

// Options adjust a scan. Neither list of globs can publish a private file.
type Options struct {
	// Include gives more Markdown files a page, and Exclude takes pages away.
	Include, Exclude []string
	// Ignore leaves findings out. Each entry is a code, which a colon and a glob may follow.
	Ignore []string
	// OptionsFrom is the listing whose options file counts, if not the one that is scanned. OptionsIn is its folder, if not the root.
	OptionsFrom *source.Files
	OptionsIn   string
	// ReadsAnyFile leaves the options file's globs aside, for a command that is given one file.
	ReadsAnyFile bool
	// Counterpart is the other side of a diff. What a glob matches there, it matches here.
	Counterpart *source.Files
	// Named are files that the user asked for, which are read whatever their names.
	Named []string
	// Previous is an earlier scan with the same Render, whose unchanged files need no parsing.
	Previous *Repo
	// Render is needed only for pages.
	Render read.Renderer
}

// A Repo is a set of linked documents.
type Repo struct {
	Files *source.Files
	// Name is the root folder's.
	Name string
	// Documents has those that get a page, by path, after Scan.
	Documents []*model.Document
	// Plugins, Loads and Groups are filled in by Scan too.
	Groups  []Group
	Plugins []*model.Plugin
	Loads   []*model.Load
	// Options are those of its options file.
	Options model.Options
	// Unmatched has the globs that match nothing.
	Unmatched []source.Glob

	options    Options
	layout     tools.Layout
	candidates map[string]*candidate
	paths      []string // the keys of candidates, in order
	allPaths   []string
	adpFiles   map[string]*adpFile // by the path of the Markdown
	findings   []model.Finding     // about no document
	ignored    []ignoring

	byName       func() map[string][]*model.Document
	byLowerCase  func() map[string]string // every path
	byBaseName   func() map[string][]string
	writtenFiles func() map[string]bool

	pluginFolders map[string]*pluginFolder
	pluginLooks   sync.Map // by folder
	// namedParts has the kind of each manifest, and of each file or folder that one names.
	namedParts        map[string]tools.Kind
	marketDescription string
}

// A candidate is a file that could get a page.
type candidate struct {
	*model.Document
	file *read.File
	// typedPath is Path, or the alias that gives the file its type.
	typedPath string
	kind      tools.Kind
	isConfig  bool
	// uses has each time that it names another document, in order.
	uses []use

	opened, linked sync.Once
}

// Open prepares to read files. Document then reads one, and Scan all.
func Open(files *source.Files, options Options) (*Repo, error) {
	own, globs, ignored, err := readOptions(files, options)
	if err != nil {
		return nil, err
	}
	subfolderGlobs, faults := subfolderExclusions(files, options)
	files, unmatched, err := files.WithGlobs(append(globs, subfolderGlobs...), options.Counterpart)
	if err != nil {
		return nil, err
	}
	files, faults, err = leaveOutFolders(files, faults, options)
	if err != nil {
		return nil, err
	}
	r := &Repo{Files: files, Name: filepath.Base(files.Dir), Unmatched: unmatched, Options: own, options: options}
	r.findings = append(files.Faults(), faults...)
	r.ignore(ignored)
	r.layout = tools.Layout{Name: r.Name, IsPlugin: r.isPlugin, IsSkill: r.isSkill}
	r.byName = sync.OnceValue(r.indexNames)
	r.byLowerCase = sync.OnceValue(r.indexLowerCase)
	r.byBaseName = sync.OnceValue(r.indexBaseNames)
	r.writtenFiles = sync.OnceValue(r.indexWrittenFiles)
	paths := files.Paths()
	r.allPaths = paths
	r.readADPFiles(paths)
	r.readManifests(paths)
	r.findCandidates(paths)
	return r, nil
}

func (r *Repo) findCandidates(paths []string) {
	r.candidates = map[string]*candidate{}
	aliases := r.Files.Aliases(paths)
	for _, name := range paths {
		c := &candidate{Document: &model.Document{Path: name, Aliases: aliases[name]}}
		c.kind, c.typedPath = r.kindOfAny(c.Paths())
		c.Type = c.kind.Type
		isNamed := r.adpFiles[name] != nil || slices.Contains(r.options.Named, name)
		if c.Type == model.Config {
			// In a checkout, configuration that git does not track may be someone's own, and full of secrets.
			c.Type, c.isConfig = "", !r.Files.IsUntracked(name)
		}
		mayGetPage := c.Type != "" || c.isConfig || isMarkdown(name) || isNamed
		if mayGetPage && !r.Files.IsExcluded(name) {
			r.candidates[name] = c
			r.paths = append(r.paths, name)
		}
	}
}

// open returns the candidate at a real path, read far enough to have its Type, or nil.
func (r *Repo) open(name string) *candidate {
	c := r.candidates[name]
	if c == nil {
		return nil
	}
	c.opened.Do(func() {
		c.file = r.openFile(c)
		c.Content = c.file.Content
		c.Plugin = nearest(name, r.isPlugin)
		c.Skill = nearest(name, r.isSkill)
		switch {
		case c.isConfig:
			r.readSettings(c)
			if c.hasAnythingToShow() {
				c.Type = model.Config
			}
		case c.Type != "":
		case c.Skill == "" && typeInKit(name, c.Content) != "":
			c.Type = typeInKit(name, c.Content)
		case c.file.HoldsTree || r.adpFiles[name] != nil:
			c.Type = model.Behavior
		case c.Skill != "" || r.isAskedFor(name):
			c.Type = model.Reference
		}
	})
	return c
}

// hasAnythingToShow reports whether a file of configuration is worth a page, if only for a fault or for keys that are not known.
func (c *candidate) hasAnythingToShow() bool {
	if c.Faults != nil || c.MaskedDigest != 0 || c.Settings.GrantsOrRuns() {
		return true
	}
	return c.Settings.UnknownKeys() != nil && !c.kind.IsManifest()
}

func (r *Repo) openFile(c *candidate) *read.File {
	raw, err := r.Files.Read(c.Path, plain.MaxBytes)
	if err != nil {
		file := read.Unreadable(err)
		file.IsConfig = c.isConfig
		return file
	}
	hasADP := r.adpFiles[c.Path] != nil
	if previous := r.options.Previous; previous != nil {
		old := previous.candidates[c.Path]
		if old != nil && old.file != nil && old.isConfig == c.isConfig && old.file.Is(raw, hasADP) {
			return old.file
		}
	}
	switch {
	case c.kind.IsProgram():
		return read.OpenProgram(c.Path, raw)
	case c.isConfig:
		return read.OpenConfig(c.Path, raw)
	}
	return read.Open(c.Path, raw, hasADP)
}

// Document returns the file at a real path, linked to what it mentions, or nil.
func (r *Repo) Document(name string) *model.Document {
	c := r.open(name)
	if c == nil {
		return nil
	}
	c.linked.Do(func() { r.link(c) })
	return c.Document
}

// Reread returns one of the scan's documents as it would be with other content. The result is no part of the scan.
func (r *Repo) Reread(name string, raw []byte) *model.Document {
	old, file := r.open(name), read.Open(name, raw, r.adpFiles[name] != nil)
	c := &candidate{Document: &model.Document{Path: name, Aliases: old.Aliases}, file: file, typedPath: old.typedPath, kind: old.kind}
	c.Content, c.Type, c.Plugin, c.Skill = file.Content, old.Type, old.Plugin, old.Skill
	r.link(c)
	return c.Document
}

// Scan finds every document that gets a page, and relates them to each other.
func (r *Repo) Scan() {
	// Opening comes first, since linking the first file by name needs them all.
	parallel.Do(r.paths, func(name string) {
		if c := r.open(name); c.Type != "" {
			c.file.Finish(r.options.Render) // while its text is in the processor's cache
		}
	})
	r.typeNamedContext()
	parallel.Do(r.paths, func(name string) {
		if r.open(name).Type != "" {
			r.Document(name)
		}
	})
	referred := r.addReferences()
	r.withholdScratch(referred)
	r.findMisnamed()
	for _, name := range r.paths {
		if d := r.Page(name); d != nil {
			r.Documents = append(r.Documents, d)
		}
	}
	r.relate()
	r.project().Check()
	r.findCycles()
	r.findScripts()
	r.countTokens()
	r.gatherPlugins()
	r.gatherGroups()
	r.findDeadEnds()
	r.settleFindings()
	r.options.Previous = nil
}

// CandidateCount says how many files could get a page, before any is read.
func (r *Repo) CandidateCount() int { return len(r.paths) }

// Page returns the document at a real path if it gets a page, after Scan.
func (r *Repo) Page(name string) *model.Document {
	if c := r.candidates[name]; c != nil && c.Type != "" {
		return c.Document
	}
	return nil
}

// Compared returns what a diff compares, after Scan: the pages, and the files of configuration that have nothing to show.
func (r *Repo) Compared() (documents []*model.Document) {
	for _, name := range r.paths {
		if r.IsCompared(name) {
			documents = append(documents, r.Document(name))
		}
	}
	return documents
}

// IsCompared reports whether a real path is among Compared.
func (r *Repo) IsCompared(name string) bool {
	c := r.candidates[name]
	return c != nil && (c.Type != "" || c.isConfig)
}

// Findings returns every finding in order, after Scan.
func (r *Repo) Findings() []model.Finding {
	all := slices.Clone(r.findings)
	for _, d := range r.Documents {
		all = append(all, d.Findings...)
	}
	model.SortFindings(all)
	return slices.DeleteFunc(all, r.isIgnored)
}
