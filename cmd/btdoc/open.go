package main

import (
	"os"

	"btdoc/site/repo"
)

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}

// openFile reads the file that the user named, within its repository.
func openFile(name string) (*repo.Repo, *repo.Document, error) {
	files, rel, err := repo.Around(name)
	if err != nil {
		return nil, nil, err
	}
	r, err := repo.Open(files, repo.Options{Named: []string{rel}})
	if err != nil {
		return nil, nil, err
	}
	d := r.Document(rel)
	if d == nil {
		return nil, nil, usageError(name + " is not a file; name a Markdown file, such as AGENTS.md")
	}
	return r, d, nil
}
