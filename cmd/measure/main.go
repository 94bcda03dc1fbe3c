// Measure scores what btdoc reads against labelled files. See docs/outlines.md.
//
//	go run ./cmd/measure [--list] LABELS.jsonl FOLDER
//
// FOLDER holds each labelled file at OWNER__NAME/PATH. With --list, it prints each thing that is missed or wrong.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"btdoc/site/model"
	"btdoc/site/repo"
	"btdoc/site/source"
)

// A labelled file is scored on the lists that it has. Procedure has the lines on which the main one may be said to start.
type labelled struct {
	Repo, Path                 string
	Procedure                  []int
	Controls, Choices, Effects []label
}

// A label that is not Sure is borderline, and counts neither for nor against.
type label struct {
	Line, Gate int
	Arms       []int
	Kind       string
	Sure       bool
}

func main() {
	log.SetFlags(0)
	lists := pflag.Bool("list", false, "print what is missed or wrong")
	pflag.Parse()
	if pflag.NArg() != 2 {
		log.Fatal("usage: measure [--list] LABELS.jsonl FOLDER")
	}
	rows, err := os.ReadFile(pflag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	s := scores{byName: map[string]*score{}, lists: *lists}
	folders := map[string]*source.Files{}
	for row := range strings.Lines(string(rows)) {
		var file labelled
		if err := json.Unmarshal([]byte(row), &file); err != nil {
			log.Fatal(err)
		}
		if folders[file.Repo] == nil {
			if folders[file.Repo], err = source.Folder(filepath.Join(pflag.Arg(1), file.Repo)); err != nil {
				log.Fatal(err)
			}
		}
		d, err := read(folders[file.Repo], file.Path)
		if err != nil {
			log.Fatal(err)
		}
		s.add(file, d)
	}
	for _, name := range names {
		if sum := s.byName[name]; sum != nil {
			fmt.Printf("%-24s right %s, found %s\n", name+":", sum.right, sum.found)
		}
	}
}

func read(files *source.Files, path string) (*model.Document, error) {
	r, err := repo.Open(files, repo.Options{Named: []string{path}})
	if err != nil {
		return nil, err
	}
	if d := r.Document(path); d != nil {
		return d, nil
	}
	return nil, fmt.Errorf("%s has no file %s", files.Dir, path)
}
