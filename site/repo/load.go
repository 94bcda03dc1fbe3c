package repo

import (
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// This file estimates what is in the model's context.

// countTokens gives each page its Tokens, and fills in Loads.
func (r *Repo) countTokens() {
	loads := map[*model.Tool]*model.Load{}
	for _, tool := range model.Tools {
		loads[tool] = &model.Load{Tool: tool}
	}
	for _, d := range r.Documents {
		d.Tokens = model.Tokens{Always: listingTokens(d), OnUse: d.BodyTokens}
		for _, tool := range toolsOf(d) {
			if load := loads[tool]; d.Tokens.Always > 0 {
				load.Listed = append(load.Listed, d)
				load.Tokens += d.Tokens.Always
			} else if isAlwaysLoaded(d, tool) {
				load.Whole = append(load.Whole, d)
			}
		}
	}
	for _, tool := range model.Tools {
		if load := loads[tool]; len(load.Whole)+len(load.Listed) > 0 {
			r.finishLoad(load)
			r.Loads = append(r.Loads, load)
		}
	}
}

// listingTokens counts the name and description by which the model knows of a skill or an agent.
func listingTokens(d *model.Document) int {
	if d.Type != model.Agent && d.Type != model.Skill || d.IsStartedOnlyByPeople() {
		return 0
	}
	return phrase.Tokens(d.Title + ": " + phrase.Shorten(d.Description+" "+d.Front.Field("when_to_use").Text, model.ClaudeListingCharacters))
}

// toolsOf returns the tools that find a file from the root, under one of its paths.
func toolsOf(d *model.Document) (tools []*model.Tool) {
	for _, tool := range model.Tools {
		isIts := func(name string) bool {
			top, _, _ := strings.Cut(name, "/")
			return slices.Contains(tool.Always, name) || model.ToolOfFolder(top) == tool
		}
		if slices.ContainsFunc(d.Paths(), isIts) {
			tools = append(tools, tool)
		}
	}
	return tools
}

// scopeKeys narrow a rule to some files or occasions.
var scopeKeys = []string{"paths", "globs", "applyTo", "fileMatchPattern"}

func isAlwaysLoaded(d *model.Document, tool *model.Tool) bool {
	if slices.ContainsFunc(d.Paths(), func(name string) bool { return slices.Contains(tool.Always, name) }) {
		return true
	}
	text := func(key string) string { return d.Front.Field(key).Text }
	switch {
	case d.Type != model.Rule || strings.Contains(d.Path, "/rules-") || strings.Contains(d.Path, "output-styles/"):
		return false
	case d.Front.Field("alwaysApply").IsTrue() || text("trigger") == "always_on" || text("applyTo") == "**" || text("applyTo") == "**/*":
		return !strings.Contains(d.Path, ".cursor/") || path.Ext(d.Path) == ".mdc"
	case slices.Contains([]string{"Cursor", "Copilot", "Windsurf"}, tool.Name) || d.Front.Field("alwaysApply").IsFalse():
		return false // these load a rule always only if it says so
	}
	isScoped := slices.ContainsFunc(scopeKeys, func(key string) bool { return text(key) != "" })
	return !isScoped && (text("inclusion") == "" || text("inclusion") == "always")
}

// finishLoad adds the files that the tool shares with others, and what all of them import.
func (r *Repo) finishLoad(load *model.Load) {
	isLoaded := map[*model.Document]bool{}
	files := load.Whole
	load.Whole = nil
	for _, name := range load.Tool.Shared {
		if real, ok := r.Files.Resolve(name); ok && r.Page(real) != nil {
			files = append(files, r.Page(real))
		}
	}
	if override := r.Page(model.OverrideFile); slices.Contains(files, override) {
		files = slices.DeleteFunc(files, func(d *model.Document) bool { return d != override && slices.Contains(d.Paths(), "AGENTS.md") })
	}
	for depth := 0; depth <= load.Tool.ImportDepth; depth++ {
		var imported []*model.Document
		for _, d := range files {
			if isLoaded[d] {
				continue
			}
			isLoaded[d] = true
			load.Whole = append(load.Whole, d)
			load.Tokens += d.BodyTokens
			if !d.Type.CanBeCalled() {
				d.Tokens = model.Tokens{Always: d.BodyTokens}
			}
			imported = append(imported, r.candidates[d.Path].imports()...)
		}
		files = slices.DeleteFunc(imported, func(d *model.Document) bool { return d.Type == "" })
	}
}

func (c *candidate) imports() (documents []*model.Document) {
	for _, u := range c.uses {
		if u.isImport {
			documents = append(documents, u.to)
		}
	}
	return documents
}
