// Package repo finds the instruction files in a folder or a git revision, reads
// each once, and links them to each other.
package repo

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"btdoc/site/finding"
	"btdoc/site/parallel"
)

// Options adjust a scan. Neither list of globs can publish a private file.
type Options struct {
	// Include gives more Markdown files a page, and Exclude takes pages away.
	Include, Exclude []string
	// Counterpart is the other side of a diff. What a glob matches there, it matches here.
	Counterpart *Files
	// Named are files that the user asked for, which are read whatever their names.
	Named []string
	// Previous is an earlier scan, whose unchanged files need no parsing.
	Previous *Repo
}

// A Repo is a set of linked documents.
type Repo struct {
	Files *Files
	// Name is the root folder's.
	Name string
	// Documents has those that get a page, by path, after Scan.
	Documents []*Document
	// Unmatched has the globs that match nothing.
	Unmatched []Glob

	options    Options
	candidates map[string]*Document // every file that could get a page
	paths      []string             // the keys of candidates, in order
	registered map[string]*registration
	findings   []finding.Finding // about no document
	names      func() map[string][]*Document
	folded     func() map[string]string
	plugins    sync.Map // names by folder
}

// Open prepares to read files. Document then reads one, and Scan all.
func Open(files *Files, options Options) (*Repo, error) {
	files, unmatched, err := files.withGlobs(options.Include, options.Exclude, options.Counterpart)
	if err != nil {
		return nil, err
	}
	r := &Repo{Files: files, Name: filepath.Base(files.Dir), Unmatched: unmatched, options: options, candidates: map[string]*Document{}}
	r.findings = slices.DeleteFunc(slices.Clone(files.faults), func(f finding.Finding) bool { return r.excludes(f.Path) })
	r.names, r.folded = sync.OnceValue(r.indexNames), sync.OnceValue(r.indexFolded)
	real := files.paths(0)
	aliases := files.aliases(real)
	r.register(real)
	for _, name := range real {
		d := &Document{Path: name, Aliases: aliases[name], typedPath: name, Type: r.typeOf(name)}
		for _, alias := range d.Aliases {
			if typ := r.typeOf(alias); d.Type == "" && typ != "" {
				d.Type, d.typedPath = typ, alias
			}
		}
		if (d.Type != "" || isMarkdown(name) || r.registered[name] != nil || slices.Contains(options.Named, name)) && !r.excludes(name) {
			r.candidates[name], r.paths = d, append(r.paths, name)
		}
	}
	return r, nil
}

func (r *Repo) excludes(name string) bool { return r.Files.IsExcluded(name) }

// read returns the candidate at a real path with its Content and Type, or nil.
func (r *Repo) read(name string) *Document {
	d := r.candidates[name]
	if d == nil {
		return nil
	}
	d.readOnce.Do(func() {
		var old *Content
		if previous := r.options.Previous; previous != nil && previous.candidates[name] != nil {
			old = previous.candidates[name].Content
		}
		d.Content = readContent(r.Files, name, r.registered[name] != nil, old)
		d.Plugin = nearest(name, r.isPlugin)
		d.Skill = nearest(name, func(dir string) bool { return r.has(path.Join(dir, SkillFile)) })
		switch {
		case d.Type != "":
		case d.holdsTree || r.registered[name] != nil:
			d.Type = Behavior
		case d.Skill != "" || r.isAskedFor(name):
			d.Type = Reference
		}
	})
	return d
}

// Document returns the file at a real path, linked to what it mentions, or nil.
func (r *Repo) Document(name string) *Document {
	d := r.read(name)
	if d != nil {
		d.linkOnce.Do(func() { r.link(d) })
	}
	return d
}

// Scan finds every document that gets a page, and relates them to each other.
func (r *Repo) Scan() {
	// Reading comes first, since linking the first file by name needs them all.
	parallel.Do(r.paths, func(name string) { r.read(name) })
	parallel.Do(r.paths, func(name string) {
		if r.read(name).Type != "" {
			r.Document(name)
		}
	})
	var referred []string
	for _, name := range r.paths {
		if d := r.candidates[name]; d.Type.IsInstruction() {
			for _, other := range d.mentioned {
				if other.Type == "" {
					other.Type, referred = Reference, append(referred, other.Path)
				}
			}
		}
	}
	parallel.Do(referred, func(name string) { r.Document(name) })
	r.withholdScratch(referred)
	r.findMisnamed()
	for _, name := range r.paths {
		if d := r.candidates[name]; d.Type != "" {
			r.Documents = append(r.Documents, d)
		}
	}
	r.relate()
	r.findCycles()
	r.options.Previous = nil
	for _, d := range r.Documents {
		finding.Sort(d.Findings)
	}
}

// Page returns the document at a real path if it gets a page, after Scan.
func (r *Repo) Page(name string) *Document {
	if d := r.candidates[name]; d != nil && d.Type != "" {
		return d
	}
	return nil
}

// Findings returns every finding in order, after Scan.
func (r *Repo) Findings() []finding.Finding {
	all := slices.Clone(r.findings)
	for _, d := range r.Documents {
		all = append(all, d.Findings...)
	}
	finding.Sort(all)
	return all
}

func (r *Repo) relate() {
	contexts := map[string]*Document{} // by every path
	for _, d := range r.Documents {
		for _, name := range d.names() {
			if d.Type == Context {
				contexts[name] = d
			}
		}
	}
	for _, d := range r.Documents {
		for _, other := range d.mentioned {
			if last := len(other.UsedBy) - 1; other.Type != "" && other != d && (last < 0 || other.UsedBy[last] != d) {
				d.Uses, other.UsedBy = append(d.Uses, other), append(other.UsedBy, d)
			}
		}
		for n := range d.Tree.All() {
			if to := d.Leads[n].Document; to != nil && to != d {
				to.DelegatedBy = append(to.DelegatedBy, Delegation{d, n})
			}
		}
		if real, _ := r.Files.Resolve(path.Join(d.Skill, SkillFile)); d.Skill != "" && d.Type == Reference && r.Page(real) != nil {
			r.Page(real).References = append(r.Page(real).References, d)
		}
		if d.Type == Context {
			d.findAbove(contexts)
		}
	}
}

func (d *Document) names() []string { return append([]string{d.Path}, d.Aliases...) }

// findAbove lists the files of the same name in the folders above, outermost first.
func (d *Document) findAbove(contexts map[string]*Document) {
	for _, name := range d.names() {
		base := path.Base(name)
		for dir := path.Dir(name); dir != "."; {
			dir = path.Dir(dir)
			other := contexts[path.Join(dir, base)]
			if base == "AGENTS.md" || base == overrideFile {
				other = cmp.Or(contexts[path.Join(dir, overrideFile)], contexts[path.Join(dir, "AGENTS.md")])
			}
			if other != nil && other != d && !slices.Contains(d.Above, other) {
				d.Above = slices.Insert(d.Above, 0, other)
			}
		}
	}
}
