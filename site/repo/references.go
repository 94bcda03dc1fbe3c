package repo

import (
	"btdoc/site/model"
	"btdoc/site/parallel"
	"btdoc/site/tools"
)

// This file gives pages to the Markdown that is no instruction file, because of what other pages say of it.

// addReferences returns the paths of the files that get a page only for being mentioned, imported or handed work.
func (r *Repo) addReferences() []string {
	a := &referrer{Repo: r}
	for _, name := range r.paths {
		if c := r.candidates[name]; c.Type.IsInstruction() {
			for _, u := range c.uses {
				a.refer(u.to)
			}
		}
	}
	a.addDeeperImports()
	a.addReceivers()
	return a.referred
}

type referrer struct {
	*Repo
	referred []string
	// linked counts those of referred whose own mentions are resolved.
	linked int
}

func (a *referrer) refer(d *model.Document) {
	if d.Type == "" {
		d.Type = model.Reference
		a.referred = append(a.referred, d.Path)
	}
}

func (a *referrer) linkReferred() {
	parallel.Do(a.referred[a.linked:], func(name string) { a.Document(name) })
	a.linked = len(a.referred)
}

// addDeeperImports takes what imported files import, as deep as any tool goes.
func (a *referrer) addDeeperImports() {
	var files []*model.Document
	for _, name := range a.paths {
		if c := a.candidates[name]; c.Type.IsInstruction() {
			files = append(files, c.imports()...)
		}
	}
	isFollowed := map[*model.Document]bool{}
	for range tools.DeepestImport() - 1 {
		a.linkReferred()
		var next []*model.Document
		for _, d := range files {
			if !isFollowed[d] {
				isFollowed[d] = true
				next = append(next, a.candidates[d.Path].imports()...)
			}
		}
		for _, d := range next {
			a.refer(d)
		}
		files = next
	}
}

// addReceivers takes each file that any page hands work to, with its imports, so that a run never leads off the site.
func (a *referrer) addReceivers() {
	var pages []string
	for _, name := range a.paths {
		if a.candidates[name].Type != "" {
			pages = append(pages, name)
		}
	}
	for len(pages) > 0 {
		a.linkReferred()
		for _, name := range pages {
			for _, to := range a.candidates[name].receivers() {
				a.refer(to)
				a.Document(to.Path)
				for _, imported := range a.candidates[to.Path].imports() {
					a.refer(imported)
				}
			}
		}
		pages = a.referred[a.linked:]
	}
}

func (c *candidate) receivers() (documents []*model.Document) {
	for _, control := range c.Controls {
		if control.Target.Document != nil {
			documents = append(documents, control.Target.Document)
		}
	}
	return documents
}
