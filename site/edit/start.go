package edit

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/behavior"
	"btdoc/site/read/markdown"
	"btdoc/site/repo"
	"btdoc/site/source"
)

var starterItems = []string{
	behavior.Item(0, model.Sequence, "Handle a request", ""),
	behavior.Item(1, model.Fallback, "Understand the request", ""),
	behavior.Item(2, model.Check, "It is clear what is wanted", ""),
	behavior.Item(2, model.Ask, "What should the result be?", ""),
	behavior.Item(1, model.Action, "Do the work", ""),
	behavior.Item(1, model.Action, "Report what changed", ""),
}

// Create plans a new file at an absolute path, with a small tree to start from.
func Create(name string) (Plan, error) {
	base, folder := filepath.Base(name), filepath.Base(filepath.Dir(name))
	title := strings.TrimSuffix(base, filepath.Ext(base))
	var head string
	if base == model.SkillFile {
		title = cmp.Or(repo.SkillNameFrom(folder), "skill")
		scalar := title
		if !isTextInYAML(title) {
			scalar = strconv.Quote(title)
		}
		head = "---\nname: " + scalar + "\ndescription: Say what this skill does, and when an agent should use it.\n---\n\n"
	}
	content, err := behavior.Start([]byte(head+"# "+markdown.Escape(cmp.Or(title, base))+"\n"), false, starterItems)
	return Plan{{Path: name, After: content}}, err
}

var yamlWords = phrase.Set("true false null yes no on off")

// isTextInYAML reports whether a skill's name needs no quotation marks.
func isTextInYAML(name string) bool {
	_, notANumber := strconv.ParseFloat(name, 64)
	return notANumber != nil && !yamlWords[name] && name[0] > '9'
}

// Start plans to add a Behavior section, made from the file's outline if it has one.
func (f *File) Start() (Plan, error) {
	items := starterItems
	if f.Tree.IsInferred() {
		items = f.itemsFrom(f.Tree.Roots[0], 0)
	}
	content, err := behavior.Start(f.raw, f.ADP != "", items)
	if err != nil {
		return nil, err
	}
	return f.write(content), nil
}

func (f *File) itemsFrom(step *model.Node, depth int) (items []string) {
	kind, label := model.Action, markdown.Escape(cmp.Or(step.Label, step.Keyword))
	notes := notesFor(step)
	target, leads := f.HandOffs[step]
	isOneLine := step.Notes != "" && !step.HasHeading() && !strings.Contains(step.Notes, "\n")
	steps := slices.DeleteFunc(slices.Clone(step.Children), func(n *model.Node) bool { return n.IsSentence })
	switch {
	case len(steps) > 0:
		kind = model.Sequence
	case leads:
		kind, label = model.Delegate, f.linkTo(target, label)
	case isOneLine && (notes == "" || strings.HasSuffix(step.Label, "…")):
		label, notes = step.Notes, "" // one sentence, as its author wrote it
	}
	items = append(items, behavior.Item(depth, kind, label, notes))
	for _, child := range steps {
		items = append(items, f.itemsFrom(child, depth+1)...)
	}
	return items
}

// notesFor keeps what a step's label leaves out: its text, or a link to it if it has a heading.
func notesFor(step *model.Node) string {
	switch {
	case step.Notes != "" && step.HasHeading():
		return "See [" + step.Keyword + "](#" + step.Anchor + ")."
	case strings.HasSuffix(step.Label, "…") || len(phrase.Words(step.Notes)) > len(phrase.Words(step.Label)):
		return step.Notes
	}
	return ""
}

func (f *File) linkTo(target model.Target, label string) string {
	rel, _ := filepath.Rel(filepath.Dir(f.files.OnDisk(f.Path)), f.files.OnDisk(target.Path)) // both are under one root
	address := strings.NewReplacer("(", "%28", ")", "%29", "&", "%26").Replace(source.EscapePath(filepath.ToSlash(rel)))
	if anchor := target.Anchor; anchor != "" {
		address += "#" + anchor
	}
	return "[" + label + "](" + address + ")"
}
