package edit

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/behavior"
	"btdoc/site/read/markdown"
	"btdoc/site/repo"
)

// bareRoot is a tree that contradicts nothing in its file.
func bareRoot(title string) *behavior.Draft {
	only := &behavior.Draft{Kind: model.Action, Label: "Follow the instructions in this file"}
	return &behavior.Draft{Kind: model.Sequence, Label: markdown.Escape(title), Children: []*behavior.Draft{only}}
}

// Create plans a new file at an absolute path, with the front matter that its tool needs and a tree to start from.
func Create(name string) (Plan, error) {
	base := filepath.Base(name)
	title := cmp.Or(model.Stem(base), base)
	if base == model.SkillFile {
		title = cmp.Or(repo.SkillNameFrom(filepath.Base(filepath.Dir(name))), "skill")
	}
	head := frontMatterFor(filepath.ToSlash(name), title) + "# " + markdown.Escape(title) + "\n"
	end := strings.Count(head, "\n")
	content, err := behavior.Start([]byte(head), false, behavior.Insertion{Root: bareRoot(title), From: end, To: end, Level: 2})
	return Plan{{Path: name, After: content}}, err
}

func frontMatterFor(path, title string) string {
	name := "name: " + yamlText(cmp.Or(repo.SkillNameFrom(title), "agent")) + "\n"
	folder := filepath.Base(filepath.Dir(path))
	var fields string
	switch {
	case filepath.Base(path) == model.SkillFile:
		fields = name + "description: Say what this skill does, and when an agent should use it.\n"
	case repo.TypeByName(filepath.Base(path)) == model.Context || title == "README":
		return ""
	case strings.Contains(path, "/.opencode/") && strings.HasPrefix(folder, "agent"):
		fields = "description: Say what this agent does, and when work should be handed to it.\nmode: subagent\n"
	case folder == "agents" || strings.Contains(path, "/.claude/agents/") || strings.HasSuffix(path, ".agent.md"):
		fields = name + "description: Say what this agent does, and when work should be handed to it.\n"
	case strings.Contains(path, "/commands/") || strings.HasSuffix(path, ".prompt.md"):
		fields = "description: Say what this command does.\n"
	case strings.HasSuffix(path, ".mdc"):
		fields = "description: Say when this rule applies.\nalwaysApply: false\n"
	}
	if fields == "" {
		return ""
	}
	return "---\n" + fields + "---\n\n"
}

var yamlWords = phrase.Set("true false null yes no on off")

// yamlText quotes a name that YAML would take for something else.
func yamlText(name string) string {
	_, notANumber := strconv.ParseFloat(name, 64)
	mayBeDate := name[0] <= '9'
	if notANumber != nil && !yamlWords[name] && !mayBeDate {
		return name
	}
	return strconv.Quote(name)
}
