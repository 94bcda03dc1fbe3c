// Measure scores outlines against labelled files. See docs/outlines.md.
//
//	go run ./site/outline/measure LABELS.tsv FOLDER
//
// Each row of LABELS.tsv is a path in FOLDER, a tab, and either the lines on
// which the file's main procedure may be said to start, or "none".
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"btdoc/site/read/frontmatter"
	"btdoc/site/read/markdown"
	"btdoc/site/read/outline"
	"btdoc/site/read/plain"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: measure LABELS.tsv FOLDER")
	}
	labels, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	var files, procedures, drawn, right int
	for row := range strings.Lines(string(labels)) {
		name, want, _ := strings.Cut(strings.TrimSpace(row), "\t")
		got, err := firstStep(filepath.Join(os.Args[2], name))
		if err != nil {
			log.Fatal(err)
		}
		files++
		if want != "none" {
			procedures++
		}
		if got != "none" {
			drawn++
		}
		switch {
		case !slices.Contains(strings.Split(want, ","), got):
			fmt.Printf("%s: got %s, want %s\n", name, got, want)
		case got != "none":
			right++
		}
	}
	fmt.Printf("%d files: %d of %d outlines are the main procedure; %d of %d procedures found\n", files, right, drawn, right, procedures)
}

func firstStep(name string) (string, error) {
	raw, err := os.ReadFile(name)
	if err != nil {
		return "", err
	}
	text, err := plain.Decode(raw)
	if err != nil {
		return "", err
	}
	lines := plain.SplitLines(text)
	skip := frontmatter.Read(lines).Lines
	doc, err := markdown.NewParser().Blocks(lines[skip:], skip+1)
	if err != nil {
		return "", err
	}
	tree, err := outline.Find(doc, lines, name)
	if tree == nil {
		return "none", err
	}
	return strconv.Itoa(tree.Roots[0].Children[0].Line), nil
}
