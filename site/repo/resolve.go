package repo

import (
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"btdoc/site/markdown"
	"btdoc/site/phrase"
)

// A Target is where a mention leads: to a URL, or to the listed file or folder at Path.
type Target struct {
	URL string

	Path, Fragment string
	// Document is the file at Path, if it is one that could get a page.
	Document *Document
}

// Anchor returns the id of the place that Fragment names in the document, or "".
func (t Target) Anchor() string {
	if t.Fragment == "" || !t.isParsed() {
		return ""
	}
	return t.Document.Parser.Anchors().Find(t.Fragment)
}

func (t Target) isParsed() bool {
	if t.Document == nil {
		return false
	}
	t.Document.parse()
	return t.Document.Body != nil
}

// forgeFragment matches what a forge or a browser finds without a heading.
var forgeFragment = regexp.MustCompile(`^(L\d+(C\d+)?(-L?\d+(C\d+)?)?|top|readme|:~:.*|(user-content-)?fn.*)$`)

// lacksHeading reports whether Fragment names nothing in the document.
func (t Target) lacksHeading() bool {
	return t.Fragment != "" && !forgeFragment.MatchString(t.Fragment) && t.isParsed() && t.Anchor() == ""
}

type brokenLink struct{ reason, fix string }

var (
	scheme     = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]+:`)
	lineSuffix = regexp.MustCompile(`:\d+([-:]\d+)?$`)

	// folderVariable matches the names that tools replace with a folder, and the slash after them.
	folderVariable = regexp.MustCompile(`^(?:\{baseDir\}|\$\{?(CLAUDE_SKILL_DIR|CLAUDE_PLUGIN_ROOT|(?:CLAUDE|GEMINI)_PROJECT_DIR|workspaceFolder)\}?)/`)
)

// cutFolderVariable returns the folder that a path's opening variable stands for, and the rest of the path.
func (d *Document) cutFolderVariable(name string) (folder, rest string, ok bool) {
	m := folderVariable.FindStringSubmatch(name)
	if m == nil {
		return "", name, false
	}
	switch m[1] {
	case "", "CLAUDE_SKILL_DIR":
		folder = d.Skill
	case "CLAUDE_PLUGIN_ROOT":
		folder = d.Plugin
	default:
		folder = "."
	}
	return folder, name[len(m[0]):], true
}

// resolve returns where a mention leads. Only a link or an image can be broken:
// any other mention is a reference only if what it names exists.
func (r *Repo) resolve(d *Document, m markdown.Mention, delegating bool) (Target, *brokenLink) {
	if m.Form == markdown.Link || m.Form == markdown.Image {
		return r.resolveLink(d, m)
	}
	var target Target
	name, fragment, _ := strings.Cut(m.Text, "#")
	switch imported, isImport := strings.CutPrefix(name, "@"); {
	case isImport && m.Form == markdown.Bare:
		target = r.find(d, imported, path.Dir(d.Path), ".")
	case strings.Contains(name, "}/") || (m.Form == markdown.Code || delegating) && strings.ContainsAny(name, "./") && strings.Trim(name, "./") != "":
		if strings.Contains(name, ":") {
			name = lineSuffix.ReplaceAllString(name, "")
		}
		target = r.find(d, name, path.Dir(d.Path), d.Skill, d.Plugin, ".")
	}
	if target.Fragment = fragment; target.Path == "" || r.Files.isDir(target.Path) {
		target = Target{}
		if other := r.mentionedByName(d, m, delegating); other != nil {
			target = Target{Path: other.Path, Document: other}
		}
	}
	if target.Document == d || r.excludes(target.Path) {
		return Target{}, nil
	}
	return target, nil
}

func (r *Repo) resolveLink(d *Document, m markdown.Mention) (Target, *brokenLink) {
	link := strings.TrimSpace(m.Text)
	if file, line, ok := strings.Cut(link, ":"); ok && path.Ext(file) != "" && lineSuffix.FindString(link) == ":"+line {
		link = file + "#L" + strings.Replace(strings.Split(line, ":")[0], "-", "-L", 1) // as a forge names lines
	}
	switch prefix := strings.ToLower(scheme.FindString(link)); {
	case prefix == "https:" || prefix == "http:" || prefix == "mailto:" && m.Form == markdown.Link:
		return Target{URL: link}, nil
	case prefix == "mdc:" && !scheme.MatchString(link[len(prefix):]): // Cursor's links from the root
		link = "/" + link[len(prefix):]
	case prefix != "" || link == "":
		return Target{}, nil
	case strings.HasPrefix(link, "//"):
		return Target{URL: "https:" + link}, nil
	}
	name, fragment, _ := strings.Cut(link, "#")
	name, _, _ = strings.Cut(name, "?")
	name = percentDecode(name)
	folders := make([]string, 0, 1+len(d.Aliases))
	for _, own := range d.names() {
		folders = append(folders, path.Dir(own))
	}
	folders = append(folders, d.Skill) // agents read a skill's files from its own folder
	if !strings.HasPrefix(name, "../") {
		folders = append(folders, d.Plugin, ".") // and others from where they work
	}
	target := Target{Path: d.Path, Document: d}
	if name != "" {
		target = r.find(d, name, folders...)
	}
	if target.Fragment = percentDecode(fragment); target.Path == "" {
		target = r.find(d, link, folders...) // a name with an unescaped # or %
	}
	switch {
	case target.Path == "":
		return Target{}, r.whyBroken(d, name)
	case r.excludes(target.Path):
		return Target{}, nil
	case m.Form == markdown.Image:
		target.Document = nil
	}
	return target, nil
}

func percentDecode(text string) string {
	if decoded, err := url.PathUnescape(text); err == nil {
		return decoded
	}
	return text
}

// find looks for name in each folder in turn. A folder stands for its SKILL.md.
func (r *Repo) find(d *Document, name string, folders ...string) Target {
	name = strings.ReplaceAll(name, `\`, "/")
	if folder, rest, ok := d.cutFolderVariable(name); ok {
		name, folders = rest, []string{folder, path.Dir(d.Path)}
	} else if strings.HasPrefix(name, "/") {
		name, folders = r.fromRepository(name), []string{"."}
	}
	for _, folder := range folders {
		if folder == "" {
			continue
		}
		joined := path.Join(folder, name)
		real, ok := r.Files.Resolve(joined)
		// macOS and other systems spell accented names differently.
		for _, form := range []norm.Form{norm.NFC, norm.NFD} {
			if !ok && !form.IsNormalString(joined) {
				real, ok = r.Files.Resolve(form.String(joined))
			}
		}
		if !ok {
			continue
		}
		if r.Files.isDir(real) {
			if skill, ok := r.Files.Resolve(path.Join(real, SkillFile)); ok {
				real = skill
			}
		}
		return Target{Path: real, Document: r.read(real)}
	}
	return Target{}
}

// fromRepository turns a path from the repository's top into one from the scanned folder.
func (r *Repo) fromRepository(name string) string {
	rel, _ := relative(filepath.FromSlash(path.Join("/", r.Files.Prefix)), filepath.FromSlash(name))
	return rel
}

func (r *Repo) whyBroken(d *Document, name string) *brokenLink {
	joined := path.Join(path.Dir(d.Path), name)
	if path.IsAbs(name) {
		joined = r.fromRepository(name)
	}
	if other, ok := r.folded()[strings.ToLower(joined)]; ok && other != joined {
		return &brokenLink{"differs in case from " + phrase.Quote(other), "Match the case: most servers tell the two apart."}
	}
	if strings.HasPrefix(joined, "../") || strings.HasPrefix(name, "~") {
		return &brokenLink{"leads outside the scanned folder", "Use a full https address, or scan a folder that holds both files."}
	}
	return &brokenLink{"is missing or not published",
		"Correct the path, from this file's folder. Ignored files, other checkouts and virtual environments are never published."}
}

func (r *Repo) indexFolded() map[string]string {
	folded := map[string]string{}
	for _, name := range r.Files.paths(0) {
		folded[strings.ToLower(name)] = name
	}
	return folded
}
