// Package diagram turns the model into render.Diagrams: a document's tree, with its links,
// marks and pins. Its flowcharts and the map of all files become render.Graphs.
package diagram

import (
	"cmp"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"btdoc/render"
	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/source"
	"btdoc/theme"
)

// Links says where a diagram's links lead. Either may return "".
type Links interface {
	// To returns the address of another document, at a heading if anchor is not "".
	To(d *model.Document, anchor string) string
	// Place returns the address of a node's place in the text.
	Place(d *model.Document, n *model.Node) string
}

// NoLinks is for a diagram that nobody will click.
type NoLinks struct{}

// To implements Links.
func (NoLinks) To(*model.Document, string) string { return "" }

// Place implements Links.
func (NoLinks) Place(*model.Document, *model.Node) string { return "" }

// DefaultLayout is tidy for a behavior tree, and compact for anything else.
func DefaultLayout(d *model.Document) render.Layout {
	if !d.Tree.IsWritten() {
		return render.Compact
	}
	return render.Tidy
}

// Of returns the diagram of a document that has a tree or hooks.
func Of(d *model.Document, links Links) *render.Diagram {
	if d.Tree == nil {
		return ofHooks(d)
	}
	faults := map[string][]model.Finding{}
	for _, f := range d.Findings {
		if f.Severity != model.Advice {
			faults[f.Node] = append(faults[f.Node], f)
		}
	}
	roots := Row(d.Tree.Roots, func(n *model.Node) *render.Node {
		node := Node(d, n, links)
		if found := faults[n.ID]; found != nil {
			node.Marks = append(node.Marks, faultMark(found))
		}
		if at, ok := d.Positions[n.ID]; ok {
			node.Pin = &at.Y
		}
		return node
	})
	if d.OwnTree.IsPart {
		root := d.Tree.Roots[0]
		roots[0].Aside = fmt.Sprintf("Only lines %d–%d of %d", root.Line, root.EndLine, len(d.Lines))
	}
	return &render.Diagram{Title: Name(d) + " of " + d.Title, Roots: roots}
}

// Name says honestly what a document's diagram is.
func Name(d *model.Document) string {
	return map[string]string{"behavior": "Behavior tree", "outline": "Outline", "hooks": "Hooks", "graph": "Flowchart"}[d.Diagram()]
}

// Node returns one node with its links, without children, findings or a pin.
func Node(d *model.Document, n *model.Node, links Links) *render.Node {
	node := Bare(n)
	target, handsOff := d.HandOffs[n]
	if handsOff {
		hint := target.URL
		node.Link = EscapeURL(target.URL)
		if target.Document != nil {
			node.Link, hint = links.To(target.Document, target.Anchor), target.Path
		}
		node.Marks = append(node.Marks, ringMark(theme.GlyphLink, hint, node.Link))
	}
	switch {
	case d.Tree.IsInferred() && !handsOff:
		node.Link = links.Place(d, n)
	case d.Tree.IsInferred():
		node.Marks = append(node.Marks, ringMark(theme.GlyphNotes, "Read it in the file", links.Place(d, n)))
	case n.Notes != "":
		hint := phrase.Shorten(cmp.Or(n.NotesText, n.Notes), longestHint)
		node.Marks = append(node.Marks, ringMark(theme.GlyphNotes, hint, ""))
	}
	return node
}

const longestHint = 300

func ringMark(glyph theme.Glyph, hint, link string) render.Mark {
	return render.Mark{Glyph: glyph, Ink: theme.InkRing, Hint: hint, Link: link}
}

func faultMark(found []model.Finding) render.Mark {
	mark := render.Mark{Glyph: theme.GlyphAlert, Ink: theme.InkWarning}
	if model.FailsRun(found, false) {
		mark.Ink = theme.InkError
	}
	for _, f := range found {
		mark.Hint += string(f.Severity) + ": " + f.Message + "\n"
	}
	mark.Hint = strings.TrimSpace(mark.Hint)
	return mark
}

// EscapeURL percent-encodes what may not stand in an address that an author wrote.
func EscapeURL(address string) string {
	var b strings.Builder
	for _, c := range []byte(address) {
		if c <= ' ' || c >= 0x7f || strings.IndexByte("\"<>\\`{|}^", c) >= 0 {
			b.WriteString(url.PathEscape(string([]byte{c})))
		} else {
			b.WriteByte(c)
		}
	}
	return b.String()
}

// Fragment returns "#anchor", encoded, or "".
func Fragment(anchor string) string {
	if anchor == "" {
		return ""
	}
	isUnusual := func(r rune) bool {
		isDigit, isSmallLetter := '0' <= r && r <= '9', 'a' <= r && r <= 'z'
		return !isDigit && !isSmallLetter && r != '-' && r != ':'
	}
	if !strings.ContainsFunc(anchor, isUnusual) {
		return "#" + anchor
	}
	return "#" + (&url.URL{Fragment: anchor}).EscapedFragment()
}

// FileLinks is for a diagram without a site. It leads to the files themselves:
// on the forge where that is known, else by a relative path.
type FileLinks struct {
	Files *source.Files
	// Forge is called only if there is a link to make.
	Forge func() *source.Forge
	// From is the absolute folder that the diagram will be in.
	From string
}

// To implements Links.
func (l FileLinks) To(d *model.Document, anchor string) string {
	if link := l.Forge().Link(d.Path, 0); link != "" {
		return link + Fragment(anchor)
	}
	rel, err := filepath.Rel(l.From, l.Files.OnDisk(d.Path))
	// From outside the repository, a relative path would spell out this machine's folders.
	if inside, _ := filepath.Rel(cmp.Or(l.Files.Checkout, l.Files.Dir), l.From); err != nil || !filepath.IsLocal(inside) {
		rel = d.Path
	}
	return source.EscapePath(filepath.ToSlash(rel)) + Fragment(anchor)
}

// Place implements Links.
func (l FileLinks) Place(d *model.Document, n *model.Node) string {
	if link := l.Forge().Link(d.Path, n.Line); link != "" {
		return link
	}
	if !n.HasHeading() {
		return l.To(d, "") // only a page has this anchor
	}
	return l.To(d, n.Anchor)
}
