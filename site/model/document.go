package model

import (
	"cmp"
	"fmt"
	"path"
	"strings"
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

	// ADP is the path of the .adp file that names this one, or "". Positions are from there.
	ADP       string
	ADPDigest uint64
	Positions map[string]Position
	// Findings include those about the .adp file.
	Findings []Finding

	// Tree is what is drawn: OwnTree, to which an outline has had its controls added.
	Tree *Tree
	// Controls are those of the prose and of a written tree, in order. A hand-off has one for each target.
	Controls []*Control
	// Effects are OwnEffects and those of the shell scripts that the file runs, in order and with their gates.
	Effects []*Effect
	// UnreadScripts are the paths of the scripts that it runs and btdoc cannot read.
	UnreadScripts []string
	// CommandScripts has, for the masked text of each command in a file of configuration, the paths of the scripts that it names.
	CommandScripts map[string][]string

	Settings Settings
	Starters Starters
	// TypedName is the name by which people call a skill, an agent or a command, such as "plugin:name".
	TypedName string

	// Targets has where each mention leads, if anywhere.
	Targets map[*Mention]Target
	// HandOffs has the target of each node that hands work to a file or an address.
	HandOffs map[*Node]Target
	// GraphTargets has the skill, agent or command that a flowchart's node names.
	GraphTargets map[*GraphNode]*Document
	// Images are the paths of the files that it shows, with repeats.
	Images []string
	// Named has the documents that front matter names.
	Named map[FieldName]*Document

	// The rest is filled in by a scan of the whole repository.

	// Links has one link to each other page that it names, in order of mention. Backlinks are those to it, by path.
	Links, Backlinks []*Link
	// References are a skill's own files. Above are the context files in the folders above that also apply.
	References, Above []*Document
	// Scripts are the paths of the programs that a skill ships.
	Scripts []string
	Tokens  Tokens
}

// A FieldName is a name that stands under a key of front matter.
type FieldName struct{ Key, Name string }

// A Position is a node's stored top-left corner.
type Position struct{ X, Y float64 }

// A Target is where a mention leads: to a URL, or to the listed file or folder at Path.
type Target struct {
	URL string

	// Fragment is as it was written, and Anchor is the id of the place that it names, or "".
	Path, Fragment, Anchor string
	// Document is the file at Path, if it is one that could get a page.
	Document *Document
	// IsByEnding says that the path was written for where a kit is installed, and that only its ending is Path's.
	IsByEnding bool
}

// A Link is how one document uses another.
type Link struct {
	From, To *Document
	How      How
	// Controls are From's hand-offs to To.
	Controls []*Control
}

// How is the strongest way in which one document uses another.
type How string

// The ways, strongest first.
const (
	Delegates How = "delegates"
	Imports   How = "imports"
	Refers    How = "refers"
)

// Diagram says what the file is drawn from: "behavior", "outline", "hooks", "graph" or "none".
func (d *Document) Diagram() string {
	switch {
	case d.IsConfig && len(d.Settings.AllHooks()) > 0:
		return "hooks"
	case d.Tree == nil && d.MainGraph() != nil:
		return "graph"
	case d.Tree == nil:
		return "none"
	case d.Tree.IsInferred():
		return "outline"
	}
	return "behavior"
}

// HasDiagram reports whether there is anything to draw.
func (d *Document) HasDiagram() bool { return d.Diagram() != "none" }

// Version changes whenever the file or its .adp file does, within one run of btdoc.
func (d *Document) Version() string { return fmt.Sprintf("%x-%x", d.Digest, d.ADPDigest) }

// WasReadFrom reports whether the file and its .adp file had these bytes when they were read.
func (d *Document) WasReadFrom(file, adp []byte) bool {
	return Digest(file) == d.Digest && (d.ADP == "" || Digest(adp) == d.ADPDigest)
}

// Paths returns the real path and then the aliases.
func (d *Document) Paths() []string { return append([]string{d.Path}, d.Aliases...) }

// Report adds a finding about the document's own text.
func (d *Document) Report(f Finding) { d.Findings = append(d.Findings, f.In(d.Path, d.Lines)) }

// OwnName is the name in its front matter, or else the one that its path gives it.
func (d *Document) OwnName() string { return cmp.Or(d.Front.Field("name").Text, TitleFromPath(d.Path)) }

// BareName is TypedName without its plugin's.
func (d *Document) BareName() string { return d.TypedName[strings.IndexByte(d.TypedName, ':')+1:] }

// TitleFromPath names a skill after its folder, and other files after themselves.
func TitleFromPath(name string) string {
	dir, base := path.Split(name)
	if base == SkillFile && dir != "" {
		return path.Base(dir)
	}
	if stem := Stem(base); stem != "" && stem != strings.ToUpper(stem) {
		return stem
	}
	return base
}

// Stem returns a file's name without its extensions, such as ".prompt.md".
func Stem(base string) string {
	base = strings.TrimSuffix(base, path.Ext(base))
	for _, second := range []string{".agent", ".chatmode", ".prompt", ".instructions"} {
		base = strings.TrimSuffix(base, second)
	}
	return base
}
