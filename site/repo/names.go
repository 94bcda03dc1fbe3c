package repo

import (
	"encoding/json"
	"path"
	"slices"
	"strings"
	"unicode"

	"btdoc/site/markdown"
)

// indexNames lists the skills, agents and commands under each name that they answer to.
func (r *Repo) indexNames() map[string][]*Document {
	index := map[string][]*Document{}
	for _, name := range r.paths {
		d := r.read(name)
		if d.Type != Skill && d.Type != Agent && d.Type != Command {
			continue
		}
		names := []string{stem(path.Base(d.typedPath)), d.Front.Field("name").Text}
		if d.Type == Skill {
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
			index[name] = append(index[name], d)
		}
	}
	delete(index, "")
	return index
}

// PluginName returns the name in a plugin's manifest, else its folder's.
func (r *Repo) PluginName(dir string) string {
	if name, ok := r.plugins.Load(dir); ok {
		return name.(string)
	}
	name := r.folderName(dir)
	for _, marker := range pluginMarkers {
		var manifest struct{ Name string }
		raw, _ := r.Files.Read(path.Join(dir, marker, "plugin.json"), markdown.MaxBytes)
		if text, _ := markdown.Decode(raw); json.Unmarshal([]byte(text), &manifest) == nil && manifest.Name != "" {
			name = manifest.Name
			break
		}
	}
	r.plugins.Store(dir, name)
	return name
}

// named returns the one document of that name: in from's plugin first, and of the likely type first.
func (r *Repo) named(from *Document, name string, likely Type) *Document {
	found := r.names()[name]
	for _, keep := range []func(*Document) bool{
		func(d *Document) bool { return d.Plugin == from.Plugin },
		func(d *Document) bool { return d.Type == likely },
	} {
		if len(found) > 1 && slices.ContainsFunc(found, keep) {
			found = slices.DeleteFunc(slices.Clone(found), func(d *Document) bool { return !keep(d) })
		}
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// mentionedByName resolves `a-name`, plugin:name and /command.
func (r *Repo) mentionedByName(d *Document, m markdown.Mention, delegating bool) *Document {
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
		return r.named(d, name, Command)
	case strings.Contains(name, ":") || m.Form == markdown.Code && (delegating || strings.Contains(name, "-")):
		return r.named(d, strings.Replace(name, "::", ":", 1), "")
	}
	return nil
}

// linkFrontMatter resolves the agents and skills that front matter names.
func (r *Repo) linkFrontMatter(d *Document) {
	d.Named = map[[2]string]*Document{}
	for _, field := range d.Front.Fields {
		likely := Agent
		if field.Key == "skills" {
			likely = Skill
		}
		for _, name := range Names(field) {
			if other := r.named(d, name, likely); other != nil && other != d {
				d.Named[[2]string{field.Key, name}] = other
				d.mentioned = append(d.mentioned, other)
			}
		}
	}
}

// Names returns the names of agents or skills in a front matter field that holds them.
func Names(field markdown.Field) (names []string) {
	switch field.Key {
	case "agent", "agents", "skills":
		if names = field.Scalars(); field.IsScalar() {
			for name := range strings.SplitSeq(field.Text, ",") {
				names = append(names, strings.TrimSpace(name))
			}
		}
	case "handoffs":
		for _, handoff := range field.Items {
			names = append(names, handoff.Field("agent").Text)
		}
	}
	return names
}
