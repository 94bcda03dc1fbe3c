package site

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"

	"btdoc/render"
	"btdoc/site/behavior"
	"btdoc/site/diagram"
	"btdoc/site/finding"
	"btdoc/site/markdown"
	"btdoc/site/output"
	"btdoc/site/phrase"
	"btdoc/site/prose"
	"btdoc/site/repo"
)

// A documentView is what the template shows of one file.
type documentView struct {
	File                  *repo.Document
	TypeName, TitleAnchor string
	Tally                 string // of the findings
	SourceURL, MapURL     string
	Figure                *figure
	// List mirrors an outline. A behavior tree's list stands in the prose.
	List, FindingList, Metadata, Prose, Contents, Related markup
}

// A pageWriter renders the parts of one document's page.
type pageWriter struct {
	*prose.Writer
	*links
}

func (s *Site) layoutOf(d *repo.Document) render.Layout {
	return cmp.Or(s.Layout, diagram.DefaultLayout(d))
}

func (s *Site) renderPage(out *bytes.Buffer, p *page) error {
	l := &links{site: s, page: p, from: p.url}
	buffer, giveBack := output.BorrowBuffer()
	defer giveBack()
	w := pageWriter{&prose.Writer{Buffer: buffer, Links: l}, l}
	if !s.NoHighlight {
		w.Highlight = prose.HighlightBytes
	}
	view := documentView{File: p.Document, TypeName: typeNames[p.Type].one, SourceURL: s.Forge.Link(p.Path, 0), Tally: finding.Tally(p.Findings)}
	if url, anchor, ok := strings.Cut(p.mapURL, "#"); ok {
		view.MapURL = relative(p.url, url) + "#" + anchor
	}
	var drawn *render.Diagram
	if p.Tree != nil {
		drawn = diagram.Of(p.Document, l)
		view.Figure = &figure{
			Source: p.Diagram(), Name: diagram.Name(p.Document), Summary: phrase.Count(countNodes(p.Tree), "node"), Download: "diagram.svg",
			Fixed: s.Layout != "" || len(p.Positions) > 0, Drawings: drawings(drawn, s.layoutOf(p.Document)),
		}
		if p.Tree.IsOutline() {
			view.Figure.Summary = phrase.Count(len(p.Tree.Roots[0].Children), "step")
			view.List = w.part(func() { w.tree(drawn) })
		}
	}
	title := w.titleHeading()
	view.TitleAnchor = title.Anchor
	view.FindingList = w.part(func() { s.writeFindings(w.Writer, p.url, p.Findings, false) })
	view.Metadata = w.part(w.metadata)
	view.Contents = w.part(func() { w.contents(title) })
	view.Related = w.part(w.related)
	view.Prose = w.part(func() { w.body(title, drawn) })
	return s.render(out, "document", frame{
		URL: p.url, Title: p.Title, Description: phrase.Shorten(phrase.OneLine(p.Description), 300),
		Crumbs: crumbs(p.url, p.shelf, p.owner), Sidebar: s.sidebar(p.url, p.shelf, p), Content: view,
	})
}

// part returns what write writes.
func (w pageWriter) part(write func()) markup {
	from := w.Len()
	write()
	return w.Bytes()[from:]
}

// titleHeading returns the heading that the page's own title stands in for, if any.
func (w pageWriter) titleHeading() markdown.Heading {
	if p := w.page; p.Body != nil && p.Body.HasTitle && p.Headings[0].Text == p.Title {
		return p.Headings[0]
	}
	return markdown.Heading{}
}

// mostPlainText bounds what is shown of a file that is past a limit.
const mostPlainText = 200_000

func (w pageWriter) body(title markdown.Heading, drawn *render.Diagram) {
	p := w.page
	if p.Body == nil {
		if len(p.Lines) > p.Front.Lines {
			w.Element("pre", phrase.Shorten(strings.Join(p.Lines[p.Front.Lines:], "\n"), mostPlainText), "tabindex", "0")
		}
		return
	}
	if title == (markdown.Heading{}) {
		w.Prose(p.Body.Title)
	}
	if w.Prose(p.Body.Above); p.Tree != nil && !p.Tree.IsOutline() {
		w.tree(drawn)
	}
	w.Prose(p.Body.Below)
}

func (w pageWriter) tree(drawn *render.Diagram) {
	nodes := map[string]*behavior.Node{}
	for n := range w.page.Tree.All() {
		nodes[n.ID] = n
	}
	w.Tag("div", "class", "tree")
	writeList(w.Writer, drawn.Roots, func(item *render.Node) { w.item(nodes[item.ID], item) })
	w.WriteString("</div>")
}

func (w pageWriter) item(n *behavior.Node, drawn *render.Node) {
	p := w.page
	data := []string{"class", "item", "data-line", strconv.Itoa(n.Line)}
	if n.Attempts > 0 {
		data = append(data, "data-attempts", strconv.Itoa(n.Attempts))
	}
	if target, ok := p.Leads[n]; ok {
		data = append(data, "data-target", cmp.Or(target.URL, target.Path), "data-href", drawn.Link)
	}
	if w.site.Edit && n.LabelDoc != nil {
		data = append(data, "data-label", strings.TrimSpace(string(n.LabelDoc.Source)), "data-notes", n.Notes)
	}
	w.Tag("p", data...)
	if !n.Unmarked {
		w.Element("b", n.Keyword)
	}
	w.WriteString(` <span class="label">`)
	if n.LabelDoc != nil {
		w.Inline(n.LabelDoc)
	} else {
		w.Element("a", cmp.Or(n.Label, n.Keyword), "href", w.links.Place(p.Document, n))
	}
	w.WriteString("</span> ")
	if source := w.site.Forge.Link(p.Path, n.Line); source != "" {
		w.Element("a", "line "+strconv.Itoa(n.Line), "class", "line", "href", source)
	}
	w.WriteString("</p>")
	if n.NotesDoc != nil {
		w.Tag("div", "class", "notes")
		w.Notes(n.NotesDoc, p.Parser)
		w.WriteString("</div>")
	}
	for _, comment := range n.Comments {
		w.Element("pre", strings.TrimSpace(comment), "class", "comment")
	}
}

// metadata writes the front matter, less what the page's heading shows.
func (w pageWriter) metadata() {
	p := w.page
	for _, field := range p.Front.Fields {
		if field.Key == "name" && field.Text == p.Title || field.Key == "description" && field.Text == p.Description || field.Text == "" {
			continue
		}
		w.Element("dt", cmp.Or(field.Key, "(no key)"))
		w.WriteString("<dd>")
		items := field.Scalars()
		showsYAML := !field.IsScalar() && (items == nil || strings.Contains(field.Text, " #")) && field.Text != "[]"
		if showsYAML {
			w.Element("pre", field.Text)
			items = nil
		}
		if names := repo.Names(field); names != nil {
			items = names
		} else if items == nil && !showsYAML {
			w.Text(field.Text)
		}
		for _, item := range items {
			if other := p.Named[[2]string{field.Key, item}]; other != nil {
				w.Element("a", item, "class", "chip", "href", w.To(other, ""))
			} else if item != "" {
				w.Element("span", item, "class", "chip")
			}
			w.WriteByte(' ')
		}
		w.WriteString("</dd>")
	}
	if len(p.Front.Comments) > 0 {
		w.Element("dt", "Comments")
		w.WriteString("<dd>")
		w.Element("pre", strings.Join(p.Front.Comments, "\n"), "class", "comment")
		w.WriteString("</dd>")
	}
}

// mostContents is the longest table of contents that still has its second level.
const mostContents = 40

func (w pageWriter) contents(title markdown.Heading) {
	var atLevel [8]int
	for _, h := range w.page.Headings {
		atLevel[h.Level]++
	}
	top := 1
	for top < 6 && (atLevel[top] == 0 || top == 1 && atLevel[top] == 1) {
		top++
	}
	if atLevel[top]+atLevel[top+1] < 2 {
		return
	}
	for _, h := range w.page.Headings {
		isSub := h.Level == top+1 && atLevel[top]+atLevel[top+1] <= mostContents
		if h == title || h.Text == "" || h.Level != top && !isSub {
			continue
		}
		w.Tag("li", "class", when(isSub, "sub"))
		w.Element("a", phrase.Shorten(h.Text, 80), "href", diagram.Fragment(h.Anchor))
		w.WriteString("</li>")
	}
}
