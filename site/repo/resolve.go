package repo

import (
	"cmp"
	"net/url"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/tools"
)

// A brokenLink says why a link leads nowhere, and how to mend it.
type brokenLink struct{ reason, fix string }

var (
	scheme     = phrase.Pattern(`^[A-Za-z][A-Za-z0-9+.-]+:`)
	lineSuffix = phrase.Pattern(`:\d+([-:]\d+)?$`)
	// forgeFragment matches what a forge or a browser finds without a heading.
	forgeFragment = phrase.Pattern(`^(L\d+(C\d+)?(-L?\d+(C\d+)?)?|top|readme|:~:.*|(user-content-)?fn.*)$`)
)

// resolve returns where a mention leads. Only a link or an image can be broken:
// any other mention is a reference only if what it names exists.
func (r *Repo) resolve(d *model.Document, m *model.Mention, inDelegate bool) (model.Target, *brokenLink) {
	if m.Form == model.AsLink || m.Form == model.AsImage {
		return r.resolveLink(d, m)
	}
	name, fragment, _ := strings.Cut(m.Text, "#")
	target := r.withFragment(r.findMentioned(d, m, name, inDelegate), fragment)
	if target.Path == "" || r.Files.IsDir(target.Path) {
		target = model.Target{}
		if other := r.mentionedByName(d, m, inDelegate); other != nil {
			target = model.Target{Path: other.Path, Document: other}
		}
	}
	if target.Document == d || r.Files.IsExcluded(target.Path) {
		return model.Target{}, nil
	}
	return target, nil
}

// findMentioned looks for an @import, or for a path in backticks or in a Delegate's label.
func (r *Repo) findMentioned(d *model.Document, m *model.Mention, name string, inDelegate bool) model.Target {
	if m.IsImport() {
		target := r.find(d, strings.Trim(name[1:], "{}"), path.Dir(d.Path), ".")
		if d.Type == model.Context || d.Type == model.Rule {
			return target // these are read where they lie, so their "~" is the reader's own home
		}
		return cmp.Or(target, r.findInstalled(name[1:]))
	}
	if m.Use == model.ToFollow {
		name = strings.TrimPrefix(name, "@")
		return cmp.Or(r.find(d, name, path.Dir(d.Path), d.Skill, d.Plugin, "."), r.findFollowed(d, name))
	}
	looksLikePath := strings.ContainsAny(name, "./") && strings.Trim(name, "./") != ""
	isPath := strings.Contains(name, "}/") || looksLikePath && (m.Form == model.AsCode || inDelegate)
	if !isPath {
		return model.Target{}
	}
	if strings.Contains(name, ":") {
		name = lineSuffix().ReplaceAllString(name, "")
	}
	if target := r.find(d, name, path.Dir(d.Path), d.Skill, d.Plugin, "."); target.Path != "" {
		return target
	}
	return r.findInstalled(strings.TrimPrefix(name, "@"))
}

func (r *Repo) resolveLink(d *model.Document, m *model.Mention) (model.Target, *brokenLink) {
	link := withLineAsFragment(strings.TrimSpace(m.Text))
	prefix := strings.ToLower(scheme().FindString(link))
	switch {
	case prefix == "https:" || prefix == "http:" || prefix == "mailto:" && m.Form == model.AsLink:
		return model.Target{URL: link}, nil
	case tools.LinksFromRoot(prefix) && !scheme().MatchString(link[len(prefix):]):
		link = "/" + link[len(prefix):]
	case prefix != "" || link == "":
		return model.Target{}, nil
	case strings.HasPrefix(link, "//"):
		return model.Target{URL: "https:" + link}, nil
	}
	name, fragment, _ := strings.Cut(link, "#")
	name, _, _ = strings.Cut(name, "?")
	name = percentDecode(name)
	target := model.Target{Path: d.Path, Document: d}
	if name != "" {
		target = r.find(d, name, linkFolders(d, name)...)
	}
	if target.Path == "" {
		target, fragment = r.find(d, link, linkFolders(d, name)...), "" // a name with an unescaped # or %
	}
	if target.Path == "" {
		target = r.findInstalled(name)
	}
	switch {
	case target.Path == "":
		return model.Target{}, r.whyBroken(d, name)
	case r.Files.IsExcluded(target.Path):
		return model.Target{}, nil
	case m.Form == model.AsImage:
		target.Document = nil
	}
	return r.withFragment(target, percentDecode(fragment)), nil
}

// withLineAsFragment writes main.go:2 as a forge names that line.
func withLineAsFragment(link string) string {
	file, line, ok := strings.Cut(link, ":")
	if !ok || path.Ext(file) == "" || lineSuffix().FindString(link) != ":"+line {
		return link
	}
	line, _, _ = strings.Cut(line, ":")
	return file + "#L" + strings.Replace(line, "-", "-L", 1)
}

// linkFolders returns where a link may start from. Agents read a skill's files from
// its own folder, and other files from where they work.
func linkFolders(d *model.Document, name string) (folders []string) {
	for _, own := range d.Paths() {
		folders = append(folders, path.Dir(own))
	}
	if strings.HasPrefix(name, "../") {
		return append(folders, d.Skill)
	}
	return append(folders, d.Skill, d.Plugin, ".")
}

func (r *Repo) withFragment(target model.Target, fragment string) model.Target {
	target.Fragment = fragment
	if fragment != "" && target.Document != nil {
		r.candidates[target.Path].file.Finish(r.options.Render)
		target.Anchor = target.Document.Anchors.Find(fragment)
	}
	return target
}

// lacksHeading reports whether a target's fragment names nothing in its document.
func lacksHeading(t model.Target) bool {
	if t.Fragment == "" || t.Anchor != "" || t.Document == nil {
		return false
	}
	return t.Document.Parsed && !forgeFragment().MatchString(t.Fragment)
}

func percentDecode(text string) string {
	if decoded, err := url.PathUnescape(text); err == nil {
		return decoded
	}
	return text
}

// find looks for name in each folder in turn. A folder stands for its SKILL.md.
func (r *Repo) find(d *model.Document, name string, folders ...string) model.Target {
	name = strings.ReplaceAll(name, `\`, "/")
	if folder, rest, ok := tools.CutVariable(name); ok {
		name, folders = rest, []string{folderOf(d, folder), path.Dir(d.Path)}
	} else if strings.HasPrefix(name, "/") {
		name, folders = r.Files.FromTop(name), []string{"."}
	}
	for _, folder := range folders {
		if folder == "" {
			continue
		}
		real, ok := r.resolveAnySpelling(path.Join(folder, name))
		if !ok {
			continue
		}
		if r.Files.IsDir(real) {
			if skill, ok := r.Files.Resolve(path.Join(real, model.SkillFile)); ok {
				real = skill
			}
		}
		return r.targetAt(real)
	}
	return model.Target{}
}

func (r *Repo) targetAt(real string) model.Target {
	if c := r.open(real); c != nil && (!c.isConfig || c.Type != "") {
		return model.Target{Path: real, Document: c.Document}
	}
	return model.Target{Path: real}
}

// folderOf returns the folder that a variable stands for.
func folderOf(d *model.Document, folder tools.Folder) string {
	switch folder {
	case tools.SkillFolder:
		return d.Skill
	case tools.PluginFolder:
		return d.Plugin
	}
	return "."
}

// resolveAnySpelling allows for macOS and other systems, which spell accented names differently.
func (r *Repo) resolveAnySpelling(name string) (real string, ok bool) {
	real, ok = r.Files.Resolve(name)
	for _, form := range []norm.Form{norm.NFC, norm.NFD} {
		if !ok && !form.IsNormalString(name) {
			real, ok = r.Files.Resolve(form.String(name))
		}
	}
	return real, ok
}

func (r *Repo) whyBroken(d *model.Document, name string) *brokenLink {
	joined := path.Join(path.Dir(d.Path), name)
	if path.IsAbs(name) {
		joined = r.Files.FromTop(name)
	}
	if other, ok := r.byLowerCase()[strings.ToLower(joined)]; ok && other != joined {
		return &brokenLink{"differs in case from " + phrase.Quote(other), "Match the case: most servers tell the two apart."}
	}
	if strings.HasPrefix(joined, "../") || strings.HasPrefix(name, "~") {
		return &brokenLink{
			"leads outside the scanned folder",
			"Use a full https address, or scan a folder that holds both files.",
		}
	}
	return &brokenLink{
		"is missing or not published",
		"Correct the path, from this file's folder. Ignored files, other checkouts and virtual environments are never published.",
	}
}

func (r *Repo) indexLowerCase() map[string]string {
	paths := map[string]string{}
	for _, name := range r.Files.Paths() {
		paths[strings.ToLower(name)] = name
	}
	return paths
}
