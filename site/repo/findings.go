package repo

import (
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/source"
)

// This file decides which findings are worth showing.

// An ignoring leaves out the findings with a code: all of them, or those in the files that a glob names.
type ignoring struct {
	code   string
	glob   source.Glob
	covers func(name string) bool
}

// newIgnoring reads CODE or CODE:GLOB. from is the folder of the options file that has it, or "" for a flag.
func newIgnoring(entry, flag, from string) ignoring {
	code, glob, _ := strings.Cut(entry, ":")
	return ignoring{code: code, glob: source.Glob{Flag: flag, Text: glob, From: from}}
}

func (r *Repo) ignore(entries []ignoring) {
	for _, entry := range entries {
		entry.covers = func(string) bool { return true }
		if entry.glob.Text != "" {
			entry.covers = r.Files.Covered(entry.glob)
		}
		if entry.covers != nil {
			r.ignored = append(r.ignored, entry)
		} else if !strings.HasPrefix(entry.glob.From, "..") {
			r.Unmatched = append(r.Unmatched, entry.glob)
		}
	}
}

func (r *Repo) isIgnored(f model.Finding) bool {
	return slices.ContainsFunc(r.ignored, func(entry ignoring) bool { return entry.code == f.Code && entry.covers(f.Path) })
}

// settleFindings drops those that nobody asked for, orders the rest, and folds many of one kind.
func (r *Repo) settleFindings() {
	isAboutLink := func(f model.Finding) bool {
		return f.Code == model.BrokenLink.Code || f.Code == model.MissingHeading.Code
	}
	for _, d := range r.Documents {
		if !d.Parsed || d.Findings == nil { // an unread file's finding is all that its page has to say
			continue
		}
		d.Findings = slices.DeleteFunc(d.Findings, r.isIgnored)
		if r.isForPeople(d) || isTemplate(d) {
			d.Findings = slices.DeleteFunc(d.Findings, isAboutLink)
		}
		model.SortFindings(d.Findings)
		d.Findings = model.FoldFindings(d.Findings)
	}
	model.SortFindings(r.findings)
	r.findings = model.FoldFindings(r.findings)
}

var paperwork = phrase.Set("changelog changes history release-notes readme contributing")

// isForPeople reports whether a page is an ordinary document, which has a page only because instructions link to it or lie beside it.
func (r *Repo) isForPeople(d *model.Document) bool {
	if d.Type != model.Reference || r.isAskedFor(d.Path) || isImported(d) {
		return false
	}
	return paperwork[strings.ToLower(model.Stem(path.Base(d.Path)))] || d.Skill == "" && !r.Accompanies(d.Path)
}

// isTemplate reports whether a file is copied elsewhere and filled in, so that its links do not start from its own folder.
func isTemplate(d *model.Document) bool {
	isNamedSo := strings.HasSuffix(strings.ToLower(model.Stem(path.Base(d.Path))), "template")
	return d.Type == model.Reference && (isNamedSo || path.Base(path.Dir(d.Path)) == "templates")
}

func isImported(d *model.Document) bool {
	return slices.ContainsFunc(d.Backlinks, func(link *model.Link) bool { return link.How == model.Imports })
}
