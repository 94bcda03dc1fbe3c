package repo

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"btdoc/site/model"
)

// indexNames lists the skills, agents and commands under each name that they answer to.
func (r *Repo) indexNames() map[string][]*model.Document {
	index := map[string][]*model.Document{}
	for _, name := range r.paths {
		d := r.open(name)
		if !d.Type.CanBeCalled() {
			continue
		}
		nameByPath := model.Stem(path.Base(d.typedPath))
		if d.Type == model.Skill {
			nameByPath = r.layout.FolderName(path.Dir(d.typedPath))
		}
		givenName := d.Front.Field("name").Text
		names := []string{nameByPath, givenName}
		if _, nested, ok := strings.Cut(d.typedPath, "commands/"); ok && strings.Contains(nested, "/") {
			names = append(names, strings.ReplaceAll(path.Dir(nested), "/", ":")+":"+nameByPath)
		}
		if strings.Contains(givenName, ":") {
			names = append(names, strings.ReplaceAll(givenName, ":", "-")) // as it is installed where a name has no colon
		}
		if d.Plugin != "" {
			for _, plugin := range []string{r.layout.FolderName(d.Plugin), r.PluginName(d.Plugin)} {
				names = append(names, plugin+":"+nameByPath, plugin+":"+givenName)
			}
		}
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			index[name] = append(index[name], d.Document)
		}
	}
	delete(index, "")
	return index
}

// named returns the one document of that name: in from's plugin first, and of the likely types in their order.
func (r *Repo) named(from *model.Document, name string, likely ...model.Type) *model.Document {
	found := r.byName()[name]
	found = prefer(found, func(d *model.Document) bool { return d.Plugin == from.Plugin })
	for _, typ := range likely {
		found = prefer(found, func(d *model.Document) bool { return d.Type == typ })
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// prefer narrows documents to those that pass test, unless none does.
func prefer(documents []*model.Document, test func(*model.Document) bool) []*model.Document {
	if len(documents) < 2 || !slices.ContainsFunc(documents, test) {
		return documents
	}
	return slices.DeleteFunc(slices.Clone(documents), func(d *model.Document) bool { return !test(d) })
}

// mentionedByName resolves `a-name`, plugin:name and /command.
func (r *Repo) mentionedByName(d *model.Document, m *model.Mention, inDelegate bool) *model.Document {
	name, isCommand := strings.CutPrefix(m.Text, "/")
	if isCommand {
		name, _, _ = strings.Cut(name, " ")
	}
	if name == "" || strings.ContainsFunc(name, isForeignToNames) {
		return nil
	}
	if isCommand {
		return r.named(d, name, model.Skill, model.Command) // of a skill and a command with one name, the skill runs
	}
	namesPlugin := strings.Contains(name, ":")
	// One word in code, such as `test`, is too common to take for a name outside a Delegate.
	isNameInCode := m.Form == model.AsCode && (inDelegate || strings.Contains(name, "-"))
	if namesPlugin || isNameInCode {
		return r.named(d, strings.Replace(name, "::", ":", 1))
	}
	return nil
}

func isForeignToNames(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_:.", r)
}

// linkFrontMatter resolves the agents and skills that front matter names.
func (r *Repo) linkFrontMatter(c *candidate) {
	c.Named = map[model.FieldName]*model.Document{}
	for _, field := range c.Front.Fields {
		likely := model.Agent
		if field.Key == "skills" {
			likely = model.Skill
		}
		for _, name := range field.Names() {
			if other := cmp.Or(r.sibling(c.Document, name), r.named(c.Document, name, likely)); other != nil && other != c.Document {
				c.Named[model.FieldName{Key: field.Key, Name: name}] = other
				c.uses = append(c.uses, use{to: other})
			}
		}
	}
}

// sibling returns the document of that name in from's own folder, or nil.
func (r *Repo) sibling(from *model.Document, name string) *model.Document {
	for _, d := range r.byName()[name] {
		if path.Dir(d.Path) == path.Dir(from.Path) {
			return d
		}
	}
	return nil
}
