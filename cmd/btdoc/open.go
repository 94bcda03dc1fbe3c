package main

import (
	"os"
	"path/filepath"
	"slices"
	"sync"

	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/repo"
	"btdoc/site/source"
)

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}

// scan reads every document of files. Only the user's globs and options can make it fail.
func scan(files *source.Files, options repo.Options) (*repo.Repo, error) {
	r, err := repo.Open(files, options)
	if err != nil {
		return nil, usageError(err.Error())
	}
	if r.CandidateCount() >= manyFiles {
		letHeapGrow(tightHeapGrowth)
	}
	r.Scan()
	return r, nil
}

// warnUnmatched names each glob that matches nothing in any of the scans.
func (c *console) warnUnmatched(scans ...*repo.Repo) {
	for _, glob := range scans[0].Unmatched {
		matchesIn := func(r *repo.Repo) bool { return !slices.Contains(r.Unmatched, glob) }
		if !slices.ContainsFunc(scans, matchesIn) {
			c.say("btdoc: " + glob.Flag + " “" + glob.Text + "” matches nothing that could be published")
		}
	}
}

// openFile reads the file that the user named, within its repository.
func openFile(name string) (*repo.Repo, *model.Document, error) {
	return openWith(name, repo.Options{ReadsAnyFile: true})
}

// openToPublish is openFile for a picture that others may see, which shows nothing of the files that the options exclude.
// Naming one of those lifts the exclusions.
func openToPublish(name string) (*repo.Repo, *model.Document, error) {
	return openWith(name, repo.Options{}, repo.Options{ReadsAnyFile: true})
}

// openWith reads a file under the first of the options that lets it be read.
func openWith(name string, tries ...repo.Options) (*repo.Repo, *model.Document, error) {
	files, rel, err := source.Around(name)
	if err != nil {
		return nil, nil, err
	}
	for _, options := range tries {
		options.Named = []string{rel}
		r, err := repo.Open(files, options)
		if err != nil {
			return nil, nil, err
		}
		if d := r.Document(rel); d != nil {
			return r, d, nil
		}
	}
	return nil, nil, usageError(name + " is not a file; name a Markdown file, such as AGENTS.md")
}

// fileLinks links from a diagram in dir to the files themselves. git is asked about the forge only if there is a link.
func fileLinks(r *repo.Repo, repoURL, dir string) (diagram.Links, error) {
	forge := sync.OnceValues(func() (*source.Forge, error) { return r.Forge(repoURL) })
	if repoURL != "" {
		if _, err := forge(); err != nil {
			return nil, usageError(err.Error())
		}
	}
	from, err := realFuturePath(dir)
	forgeOrNil := func() *source.Forge {
		found, _ := forge()
		return found
	}
	return diagram.FileLinks{Files: r.Files, From: from, Forge: forgeOrNil}, err
}

// realFuturePath returns the absolute path, through symbolic links, of something that may not exist yet.
func realFuturePath(name string) (string, error) {
	abs, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	if real, err := filepath.EvalSymlinks(abs); err == nil {
		return real, nil
	}
	if isRoot := filepath.Dir(abs) == abs; isRoot {
		return abs, nil
	}
	dir, err := realFuturePath(filepath.Dir(abs))
	return filepath.Join(dir, filepath.Base(abs)), err
}
