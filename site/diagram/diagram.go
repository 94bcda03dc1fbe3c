// Package diagram turns a document's tree into a render.Diagram, with its
// links, marks and pins.
package diagram

import (
	"cmp"
	"net/url"
	"path/filepath"
	"strings"

	"btdoc/render"
	"btdoc/site/behavior"
	"btdoc/site/finding"
	"btdoc/site/phrase"
	"btdoc/site/repo"
	"btdoc/theme"
)

// Links says where a diagram's links lead. Either may return "".
type Links interface {
	// To returns the address of another document, at a heading if anchor is not "".
	To(d *repo.Document, anchor string) string
	// Place returns the address of a node's place in the text.
	Place(d *repo.Document, n *behavior.Node) string
}

// NoLinks is for a diagram that nobody will click.
type NoLinks struct{}

// To implements Links.
func (NoLinks) To(*repo.Document, string) string { return "" }

// Place implements Links.
func (NoLinks) Place(*repo.Document, *behavior.Node) string { return "" }

// DefaultLayout is tidy for a behavior tree, and compact for an outline.
func DefaultLayout(d *repo.Document) render.Layout {
	if d.Tree.IsOutline() {
		return render.Compact
	}
	return render.Tidy
}

// Of returns the diagram of a document that has a tree.
func Of(d *repo.Document, links Links) *render.Diagram {
	faults := map[string][]finding.Finding{}
	for _, f := range d.Findings {
		if f.Severity != finding.Advice {
			faults[f.Node] = append(faults[f.Node], f)
		}
	}
	roots := behavior.DrawRow(d.Tree.Roots, func(n *behavior.Node) *render.Node {
		node := Node(d, n, links)
		if found := faults[n.ID]; found != nil {
			node.Marks = append(node.Marks, faultMark(found))
		}
		if at, ok := d.Positions[n.ID]; ok {
			node.Pin = &at.Y
		}
		return node
	})
	return &render.Diagram{Title: Name(d) + " of " + d.Title, Roots: roots}
}

// Name says honestly what a document's diagram is.
func Name(d *repo.Document) string {
	if d.Tree.IsOutline() {
		return "Outline"
	}
	return "Behavior tree"
}

// Node returns one node with its links, without children, findings or a pin.
func Node(d *repo.Document, n *behavior.Node, links Links) *render.Node {
	node := n.Drawn()
	target, leads := d.Leads[n]
	isStep := d.Tree.IsOutline()
	if leads {
		hint := target.URL
		if node.Link = EscapeURL(target.URL); target.Document != nil {
			node.Link, hint = links.To(target.Document, target.Anchor()), target.Path
		}
		node.Shape, node.Role = behavior.Delegate.Shape, behavior.Delegate.Role
		node.Marks = append(node.Marks, render.Mark{Glyph: theme.GlyphLink, Ink: theme.InkRing, Hint: hint, Link: node.Link})
	}
	switch {
	case isStep && !leads:
		node.Link = links.Place(d, n)
	case isStep:
		node.Marks = append(node.Marks, render.Mark{Glyph: theme.GlyphNotes, Ink: theme.InkRing, Hint: "Read this step", Link: links.Place(d, n)})
	case n.Notes != "":
		node.Marks = append(node.Marks, render.Mark{Glyph: theme.GlyphNotes, Ink: theme.InkRing, Hint: phrase.Shorten(cmp.Or(n.NotesDoc.String(), n.Notes), 300)})
	}
	return node
}

func faultMark(found []finding.Finding) render.Mark {
	mark := render.Mark{Glyph: theme.GlyphAlert, Ink: theme.InkWarning}
	if finding.Fail(found, false) {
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
	return "#" + (&url.URL{Fragment: anchor}).EscapedFragment()
}

// FileLinks is for a diagram without a site. It leads to the files themselves:
// on the forge where that is known, else by a relative path.
type FileLinks struct {
	Files *repo.Files
	// Forge is called only if there is a link to make.
	Forge func() *repo.Forge
	// From is the absolute folder that the diagram will be in.
	From string
}

// To implements Links.
func (l FileLinks) To(d *repo.Document, anchor string) string {
	if link := l.Forge().Link(d.Path, 0); link != "" {
		return link + Fragment(anchor)
	}
	rel, err := filepath.Rel(l.From, l.Files.OnDisk(d.Path))
	// From outside the repository, a relative path would spell out this machine's folders.
	if inside, _ := filepath.Rel(cmp.Or(l.Files.Checkout, l.Files.Dir), l.From); err != nil || !filepath.IsLocal(inside) {
		rel = d.Path
	}
	return repo.EscapePath(filepath.ToSlash(rel)) + Fragment(anchor)
}

// Place implements Links.
func (l FileLinks) Place(d *repo.Document, n *behavior.Node) string {
	if link := l.Forge().Link(d.Path, n.Line); link != "" {
		return link
	}
	if !n.HasHeading() {
		return l.To(d, "") // only a page has this anchor
	}
	return l.To(d, n.Anchor)
}
