package diagram

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"btdoc/render"
	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/run"
	"btdoc/theme"
)

// FileKind is the kind of the node that stands for a whole file in a run.
const FileKind = "file"

// OfRun draws a run's tree.
func OfRun(root *run.Node, links Links) *render.Diagram {
	return &render.Diagram{Title: "Run of " + Called(root.File.Document), Roots: []*render.Node{ofRunNode(root, links)}}
}

func ofRunNode(n *run.Node, links Links) *render.Node {
	var drawn *render.Node
	if n.Own == nil {
		drawn = ofRunFile(n, links)
	} else {
		drawn = ofRunStep(n, links)
	}
	drawn.ID = n.ID
	for _, child := range n.Children {
		drawn.Children = append(drawn.Children, ofRunNode(child, links))
	}
	numberSequence(n.Children, drawn.Children)
	return drawn
}

// numberSequence numbers the files that follow one another.
func numberSequence(row []*run.Node, drawn []*render.Node) {
	var files []*render.Node
	for i, n := range row {
		if n.Own == nil {
			files = append(files, drawn[i])
		}
	}
	for i, file := range files {
		if len(files) > 1 {
			file.Number = strconv.Itoa(i + 1)
		}
	}
}

func ofRunFile(n *run.Node, links Links) *render.Node {
	d := n.File.Document
	about := cmp.Or(d.Type, model.Reference).About()
	drawn := &render.Node{
		Kind: FileKind, Shape: theme.Squircle, Role: theme.Teal, Glyph: theme.GlyphOutline, AlwaysStacks: true,
		Keyword: about.Name, Label: Called(d), Aside: shortPath(d.Path), Link: links.To(d, ""),
	}
	if !d.Type.IsInstruction() {
		drawn.Keyword = "File"
	}
	if drawn.Label == path.Base(d.Path) || drawn.Label == d.Path {
		drawn.Label, drawn.Aside = drawn.Aside, ""
	}
	if n.File.Continues && n.File.From.Tree != nil {
		drawn.Keyword = "Then · " + drawn.Keyword
	}
	if n.IsFolded {
		drawn.Aside = strings.TrimSpace(drawn.Aside + "\n" + foldedInWords(n))
	}
	drawn.Marks = []render.Mark{ringMark(theme.GlyphLink, d.Path, drawn.Link)}
	return drawn
}

// shortPath keeps enough of a path to tell its file from others.
func shortPath(name string) string {
	parts := strings.Split(name, "/")
	return path.Join(parts[max(0, len(parts)-2):]...)
}

// foldedInWords says what a folded file's node leaves out.
func foldedInWords(n *run.Node) string {
	for _, child := range n.Children {
		if child.Own != nil && child.Leads != run.Into && len(child.Children) == 0 {
			return "Main steps only"
		}
	}
	parts := []string{"Folded"}
	if waits := len(n.File.Waits()); waits > 0 {
		parts = append(parts, phrase.Count(waits, "wait"))
	}
	if effects := len(n.File.Effects); effects > 0 {
		parts = append(parts, phrase.Count(effects, "effect"))
	}
	return strings.Join(parts, " · ")
}

func ofRunStep(n *run.Node, links Links) *render.Node {
	drawn := Bare(n.Own)
	drawn.Link, drawn.AlwaysStacks = links.Place(n.File.Document, n.Own), true
	if n.Gate.Control != nil {
		drawn.Marks = []render.Mark{lockMark(n.Gate.Control)}
	}
	if n.Target == nil {
		return drawn
	}
	drawn.Marks = append(drawn.Marks, ringMark(theme.GlyphLink, n.Target.Path, links.To(n.Target, "")))
	name := Called(n.Target)
	switch n.Leads {
	case run.OnTo:
		drawn.Aside = "Goes on in " + name
	case run.Again:
		drawn.Aside = name + ", drawn elsewhere in this run"
	case run.Beyond:
		drawn.Aside = name + ", not followed"
	case run.Back:
		look := Looks[model.Repeat]
		drawn.Shape, drawn.Role, drawn.Glyph = look.Shape, look.Role, look.Glyph
		drawn.Keyword = strings.Replace(drawn.Keyword, model.Delegate.Keyword, model.Repeat.InProse, 1)
		drawn.Aside = "Back to " + name
	}
	return drawn
}

// Called returns the name by which people know a file: a command as they type it, and a context file by its path.
func Called(d *model.Document) string {
	const longest = 60
	switch {
	case d.Type == model.Command && d.Starters.Person:
		return "/" + d.TypedName
	case d.Type == model.Context:
		return d.Path
	case !d.Type.IsInstruction() && !d.IsConfig && d.Title == model.TitleFromPath(d.Path):
		return path.Base(d.Path)
	case d.Type.CanBeCalled() && d.TypedName != "":
		return d.BareName()
	}
	return phrase.Shorten(d.Title, longest)
}
