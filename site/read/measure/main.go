// Measure scores outlines and controls against labelled files. See docs/outlines.md.
//
//	go run ./site/read/measure LABELS.jsonl FOLDER
//
// FOLDER holds each labelled file at OWNER__NAME/PATH.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/repo"
	"btdoc/site/source"
)

// A labelled file has the lines on which its main procedure may be said to start, and its controls.
type labelled struct {
	Repo, Path string
	Procedure  []int
	Controls   []label
}

// A label that is not Sure is borderline, and counts neither for nor against.
type label struct {
	Line int
	Kind string
	Sure bool
}

type share struct{ part, whole int }

func (s *share) count(holds bool) {
	s.whole++
	if holds {
		s.part++
	}
}

func (s share) String() string {
	return fmt.Sprintf("%d of %d (%.0f%%)", s.part, s.whole, 100*float64(s.part)/float64(s.whole))
}

type score struct{ right, found, foundForPerson, outlinesRight, proceduresFound share }

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: measure LABELS.jsonl FOLDER")
	}
	rows, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	var s score
	for row := range strings.Lines(string(rows)) {
		var file labelled
		if err := json.Unmarshal([]byte(row), &file); err != nil {
			log.Fatal(err)
		}
		d, err := read(filepath.Join(os.Args[2], file.Repo), file.Path)
		if err != nil {
			log.Fatal(err)
		}
		s.addControls(file, d)
		s.addOutline(file, d)
	}
	fmt.Println("Reported controls that are right:", s.right)
	fmt.Println("Sure controls found:", s.found)
	fmt.Println("Sure approvals and questions found:", s.foundForPerson)
	fmt.Println("Outlines that are the main procedure:", s.outlinesRight)
	fmt.Println("Procedures found:", s.proceduresFound)
}

func read(dir, path string) (*model.Document, error) {
	files, err := source.Folder(dir)
	if err != nil {
		return nil, err
	}
	r, err := repo.Open(files, repo.Options{Named: []string{path}})
	if err != nil {
		return nil, err
	}
	if d := r.Document(path); d != nil {
		return d, nil
	}
	return nil, fmt.Errorf("%s has no file %s", dir, path)
}

func (s *score) addControls(file labelled, d *model.Document) {
	for _, c := range d.Controls {
		s.right.count(slices.ContainsFunc(file.Controls, func(l label) bool { return l.matches(c) }))
	}
	for _, l := range file.Controls {
		if !l.Sure {
			continue
		}
		isFound := slices.ContainsFunc(d.Controls, l.matches)
		s.found.count(isFound)
		if familyOf(l.Kind) == "person" {
			s.foundForPerson.count(isFound)
		}
	}
}

// matches allows a line's slack on each side of the control's first four lines.
func (l label) matches(c *model.Control) bool {
	last := min(c.EndLine, c.Line+3)
	return familyOf(l.Kind) == familyOf(c.Kind.Name) && l.Line >= c.Line-1 && l.Line <= last+1
}

func familyOf(kind string) string {
	switch kind {
	case "approval", "ask":
		return "person"
	case "retry", "repeat":
		return "loop"
	}
	return kind
}

func (s *score) addOutline(file labelled, d *model.Document) {
	const slack = 2
	isRight := false
	if d.Tree.IsInferred() {
		first := d.Tree.Roots[0].Children[0].Line
		isRight = slices.ContainsFunc(file.Procedure, func(line int) bool { return max(line-first, first-line) <= slack })
		s.outlinesRight.count(isRight)
	}
	if len(file.Procedure) > 0 {
		s.proceduresFound.count(isRight)
	}
}
