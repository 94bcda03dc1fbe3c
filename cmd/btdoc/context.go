package main

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/repo"
	"btdoc/site/source"
	"btdoc/site/tools"
)

var contextCommand = command{
	name: "context", arguments: "PATH", summary: "List the instructions that each tool loads for a path",
	details: "Lists context files and rules in the order of loading, with the reason for each. PATH need not exist.",
	examples: `  btdoc context web/src/cart.ts
  btdoc context . --format json`,
	setup: func(flags *pflag.FlagSet) func(*console, []string) error {
		tool := choose(flags, "tool", "", "answer only for the tool with this `NAME`: "+strings.Join(tools.IDs(), ", "), tools.IDs()...)
		format := choose(flags, "format", "text", "json is for programs", "text", "json")
		options := scanFlags(flags)
		return func(c *console, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return usageError("give one path, such as src/main.go, or . for the current folder")
			}
			r, name, err := scanAround(args[0], *options)
			if err != nil {
				return err
			}
			c.warnUnmatched(r)
			loads := loadsFor(r.Instructions(), name, tool.value)
			if format.value == "text" {
				return c.print(loadsInWords(loads, name))
			}
			content, err := asJSON(map[string]any{"path": name, "tools": loads})
			if err != nil {
				return err
			}
			return c.print(string(content))
		}
	},
}

// scanAround scans the root of a path that need not exist, and returns the path from that root.
func scanAround(name string, options repo.Options) (*repo.Repo, string, error) {
	existing, err := filepath.Abs(name)
	if err != nil {
		return nil, "", err
	}
	rest := ""
	for !isFolder(existing) && filepath.Dir(existing) != existing {
		existing, rest = filepath.Dir(existing), path.Join(filepath.Base(existing), rest)
	}
	if existing, err = filepath.EvalSymlinks(existing); err != nil {
		return nil, "", err
	}
	root := source.CheckoutOf(existing)
	if root == "" {
		if root, err = realFuturePath("."); err != nil {
			return nil, "", err
		}
	}
	folder, err := filepath.Rel(root, existing)
	if err != nil || !filepath.IsLocal(folder) {
		return nil, "", usageError(phrase.Quote(name) + " is in no git checkout, and outside the current folder")
	}
	r, err := scanWith(root, nil, options)
	return r, path.Join(filepath.ToSlash(folder), rest), err
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// docs/commands.md describes these outputs of context --format json.
type (
	toolLoad struct {
		Name  string       `json:"name"`
		Title string       `json:"title"`
		Note  string       `json:"note"`
		Files []loadedFile `json:"files"`
	}
	loadedFile struct {
		Path   string `json:"path"`
		Why    string `json:"why"`
		Tokens int    `json:"tokens"`
	}
)

// loadsFor answers for one tool or, if that is "", for the common ones and those that the repository has files for.
func loadsFor(all []*model.Instructions, name, tool string) (loads []toolLoad) {
	for _, instructions := range all {
		isUsual := instructions.IsUsed || instructions.IsCommon
		if isWanted := instructions.ID == tool || tool == "" && isUsual; !isWanted {
			continue
		}
		load := toolLoad{Name: instructions.ID, Title: instructions.Tool, Note: instructions.Note, Files: []loadedFile{}}
		for _, a := range instructions.For(name) {
			load.Files = append(load.Files, loadedFile{a.Path, a.Reason(), a.Document.BodyTokens})
		}
		loads = append(loads, load)
	}
	return loads
}

func loadsInWords(loads []toolLoad, name string) string {
	var paragraphs []string
	for _, load := range loads {
		var list strings.Builder
		total := 0
		for i, file := range load.Files {
			total += file.Tokens
			fmt.Fprintf(&list, "%3d. %s (%s)\n     %s\n", i+1, phrase.ForLog(file.Path), phrase.TokenCount(file.Tokens), phrase.ForLog(file.Why))
		}
		amount := "nothing"
		if len(load.Files) > 0 {
			amount = phrase.Count(len(load.Files), "file") + ", about " + phrase.TokenCount(total) + ","
			list.WriteString("  " + load.Note + "\n")
		}
		paragraphs = append(paragraphs, fmt.Sprintf("%s loads %s for %s\n%s", load.Title, amount, phrase.ForLog(name), &list))
	}
	return strings.Join(paragraphs, "\n")
}
