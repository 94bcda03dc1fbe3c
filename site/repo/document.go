package repo

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"path"
	"strings"
	"sync"

	"btdoc/site/behavior"
	"btdoc/site/finding"
	"btdoc/site/markdown"
	"btdoc/site/phrase"
)

// A Document is a file with its place in the repository.
type Document struct {
	*Content
	// Path is the real path, and Aliases are the symbolic links to it.
	Path    string
	Aliases []string
	Type    Type

	Title, Description string
	// Plugin and Skill are the folders of those that hold the file, or "".
	Plugin, Skill string

	// ADP is the path of the file's registration, or "". Positions are from there.
	ADP       string
	Positions map[string]behavior.Position
	// Findings include those about the registration.
	Findings []finding.Finding

	// Targets has where each mention leads, if anywhere.
	Targets map[*markdown.Mention]Target
	// Leads has the target of each Delegate or step that has one.
	Leads map[*behavior.Node]Target
	// Images are the paths of the files that it shows, with repeats.
	Images []string
	// Named has the documents that front matter names, by key and name.
	Named map[[2]string]*Document

	// The rest is filled in by Repo.Scan, in order of path or of mention.
	Uses, UsedBy []*Document
	DelegatedBy  []Delegation
	// References are a skill's own files. Above are the context files in the folders above that also apply.
	References, Above []*Document

	typedPath          string // Path, or the alias that gives the type
	adpHash            uint64
	mentioned          []*Document // in order, with repeats
	readOnce, linkOnce sync.Once
}

// A Delegation is a node that leads to another document.
type Delegation struct {
	From *Document
	Node *behavior.Node
}

// Diagram says what the file is drawn from: "behavior", "outline" or "none".
func (d *Document) Diagram() string {
	switch {
	case d.Tree == nil:
		return "none"
	case d.Tree.IsOutline():
		return "outline"
	}
	return "behavior"
}

// Version changes whenever the file or its registration does, within one run of btdoc.
func (d *Document) Version() string { return fmt.Sprintf("%x-%x", d.key.hash, d.adpHash) }

// Holds reports whether the file and its registration, as given, are what was read.
func (d *Document) Holds(file, adp []byte) bool {
	return maphash.Bytes(hashSeed, file) == d.key.hash && (d.ADP == "" || maphash.Bytes(hashSeed, adp) == d.adpHash)
}

const longestTitle = 120

func (d *Document) describe() {
	name := phrase.OneLine(d.Front.Field("name").Text)
	heading := markdown.Title(d.Headings, d.examples)
	d.Title = phrase.Shorten(cmp.Or(name, heading.Text, fallbackTitle(d.typedPath)), longestTitle)
	d.Description = d.Front.Field("description").Text
}

// fallbackTitle names a skill after its folder, and other files after themselves.
func fallbackTitle(name string) string {
	dir, base := path.Split(name)
	if base == SkillFile && dir != "" {
		return path.Base(dir)
	}
	if stem := stem(base); stem != "" && stem != strings.ToUpper(stem) {
		return stem
	}
	return base
}

// stem returns a file's name without its extensions, such as ".prompt.md".
func stem(base string) string {
	base = strings.TrimSuffix(base, path.Ext(base))
	for _, second := range []string{".agent", ".chatmode", ".prompt", ".instructions"} {
		base = strings.TrimSuffix(base, second)
	}
	return base
}

// report adds a finding about the document's own text.
func (d *Document) report(f finding.Finding) {
	d.Findings = append(d.Findings, placed(f, d.Path, d.Lines))
}

func placed(f finding.Finding, name string, lines []string) finding.Finding {
	if f.Path = name; f.Line <= len(lines) {
		f.Excerpt = lines[f.Line-1]
	}
	return f
}
