package repo

import (
	"encoding/json"
	"path"
	"slices"
	"strings"
	"unicode"

	"btdoc/site/model"
	"btdoc/site/read/plain"
)

// indexNames lists the skills, agents and commands under each name that they answer to.
func (r *Repo) indexNames() map[string][]*model.Document {
	index := map[string][]*model.Document{}
	for _, name := range r.paths {
		d := r.open(name)
		if d.Type != model.Skill && d.Type != model.Agent && d.Type != model.Command {
			continue
		}
		names := []string{model.Stem(path.Base(d.typedPath)), d.Front.Field("name").Text}
		if d.Type == model.Skill {
			names[0] = r.folderName(path.Dir(d.typedPath))
		}
		if _, nested, ok := strings.Cut(d.typedPath, "commands/"); ok && strings.Contains(nested, "/") {
			names = append(names, strings.ReplaceAll(path.Dir(nested), "/", ":")+":"+names[0])
		}
		if d.Plugin != "" {
			for _, plugin := range []string{r.folderName(d.Plugin), r.PluginName(d.Plugin)} {
				names = append(names, plugin+":"+names[0], plugin+":"+names[1])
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

// PluginName returns the name in a plugin's manifest, else its folder's.
func (r *Repo) PluginName(dir string) string {
	if name, ok := r.pluginNames.Load(dir); ok {
		return name.(string)
	}
	name := r.folderName(dir)
	for _, marker := range pluginMarkers {
		var manifest struct{ Name string }
		raw, _ := r.Files.Read(path.Join(dir, marker, "plugin.json"), plain.MaxBytes)
		if text, _ := plain.Decode(raw); json.Unmarshal([]byte(text), &manifest) == nil && manifest.Name != "" {
			name = manifest.Name
			break
		}
	}
	r.pluginNames.Store(dir, name)
	return name
}

// named returns the one document of that name: in from's plugin first, and of the likely type first.
func (r *Repo) named(from *model.Document, name string, likely model.Type) *model.Document {
	found := r.byName()[name]
	for _, keep := range []func(*model.Document) bool{
		func(d *model.Document) bool { return d.Plugin == from.Plugin },
		func(d *model.Document) bool { return d.Type == likely },
	} {
		if len(found) > 1 && slices.ContainsFunc(found, keep) {
			found = slices.DeleteFunc(slices.Clone(found), func(d *model.Document) bool { return !keep(d) })
		}
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// mentionedByName resolves `a-name`, plugin:name and /command.
func (r *Repo) mentionedByName(d *model.Document, m *model.Mention, inDelegate bool) *model.Document {
	name, isCommand := strings.CutPrefix(m.Text, "/")
	if isCommand {
		name, _, _ = strings.Cut(name, " ")
	}
	if name == "" || strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_:.", r)
	}) {
		return nil
	}
	switch {
	case isCommand:
		return r.named(d, name, model.Command)
	case strings.Contains(name, ":") || m.Form == model.AsCode && (inDelegate || strings.Contains(name, "-")):
		return r.named(d, strings.Replace(name, "::", ":", 1), "")
	}
	return nil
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
			if other := r.named(c.Document, name, likely); other != nil && other != c.Document {
				c.Named[model.FieldName{Key: field.Key, Name: name}] = other
				c.uses = append(c.uses, use{to: other})
			}
		}
	}
}
