package repo

import (
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/tools"
)

func isMarkdown(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".md", ".markdown", ".mdx", ".mdc":
		return true
	}
	return false
}

// IsInstructionText reports whether a file's name says that it holds Markdown.
func IsInstructionText(base string) bool { return isMarkdown(base) || tools.TypeByName(base) != "" }

// kindOfAny returns the first kind that one of a file's paths has, and that path.
func (r *Repo) kindOfAny(paths []string) (tools.Kind, string) {
	for _, name := range paths {
		if kind := r.kindOf(name); kind.Type != "" {
			return kind, name
		}
	}
	return tools.Kind{}, paths[0]
}

// kindOf returns what a path is by convention, or by a plugin's manifest. That knows better than a folder's name.
func (r *Repo) kindOf(name string) tools.Kind {
	kind := r.layout.KindOf(name)
	if kind.Type != "" && !kind.IsByFolder {
		return kind
	}
	if named := r.kindByManifest(name); named.Type != "" {
		return named
	}
	return kind
}

// kindByManifest returns what a plugin's manifest makes a file, by naming it or a folder above it.
func (r *Repo) kindByManifest(name string) tools.Kind {
	if len(r.namedParts) == 0 {
		return tools.Kind{}
	}
	kind, isNamed := r.namedParts[name]
	if !isNamed && !strings.EqualFold(path.Base(name), "README.md") && !r.layout.InSkill(name) {
		kind = r.namedParts[nearest(name, func(dir string) bool { return r.namedParts[dir].Type != "" })]
	}
	if kind.Type == model.Config && path.Ext(name) == ".json" || kind.Type != model.Config && isMarkdown(name) {
		return kind
	}
	return tools.Kind{}
}

// typeInKit tells the agents and commands that an installer copies into place from a product's own docs.
func typeInKit(name string, c *model.Content) model.Type {
	folders := strings.Split(path.Dir(name), "/")
	at := slices.IndexFunc(folders, func(folder string) bool { return folder == "agents" || folder == "commands" })
	if at >= 0 && folders[at] == "commands" && isPlainCommand(name, c) {
		return model.Command
	}
	hasKey := func(key string) bool { return c.Front.Field(key).Key != "" }
	if at < 0 || c.Front.Field("description").Text == "" && !hasKey("allowed-tools") {
		return ""
	}
	takesArguments := func(line string) bool { return strings.Contains(line, "$ARGUMENTS") }
	switch {
	case !slices.ContainsFunc([]string{"tools", "allowed-tools", "argument-hint", "handoffs"}, hasKey) &&
		!slices.ContainsFunc(c.Lines, takesArguments):
		return ""
	case folders[at] == "agents":
		return model.Agent
	}
	return model.Command
}

// manualFolders hold what a product tells people, which may well explain how to write a command for an agent.
var manualFolders = phrase.Set("doc docs documentation manual guide guides wiki site website content")

// numberedStep matches an item of a numbered list, or a heading with a number among its first two words.
var numberedStep = phrase.Pattern(`^(\d+[.)] |#+ (\S+ )?\d)`)

// isPlainCommand reports whether a file without front matter is a procedure that only an agent could follow.
func isPlainCommand(name string, c *model.Content) bool {
	isForPeople := func(folder string) bool { return manualFolders[strings.ToLower(folder)] }
	isManual := strings.EqualFold(path.Base(name), "README.md") || slices.ContainsFunc(strings.Split(name, "/"), isForPeople)
	if c.Front.Lines > 0 || isManual {
		return false
	}
	return slices.ContainsFunc(c.Lines, tools.HasPromptMark) && slices.ContainsFunc(c.Lines, numberedStep().MatchString)
}

func (r *Repo) isSkill(dir string) bool { return r.Files.Has(path.Join(dir, model.SkillFile)) }

// nearest returns the closest folder above name that passes test, or "".
func nearest(name string, test func(dir string) bool) string {
	for dir := path.Dir(name); ; dir = path.Dir(dir) {
		if test(dir) {
			return dir
		}
		if dir == "." {
			return ""
		}
	}
}
