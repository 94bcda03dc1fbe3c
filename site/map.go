package site

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"btdoc/render"
	"btdoc/site/behavior"
	"btdoc/site/phrase"
	"btdoc/site/prose"
	"btdoc/site/repo"
	"btdoc/theme"
)

// Bounds on one page of the map.
const (
	mapNodes       = 160
	mapRow         = 40
	mapDepth       = 6
	mapUnconnected = 400
)

var mapRoles = map[repo.Type]theme.Role{
	repo.Context: theme.Green, repo.Behavior: theme.Green, repo.Skill: theme.Teal, repo.Agent: theme.Blue,
	repo.Command: theme.Violet, repo.Rule: theme.Amber, repo.Reference: theme.Grey,
}

type mapEdge struct {
	to        *page
	delegates bool
}

// A mapBranch is a file with the edges that are still to be drawn from it.
type mapBranch struct {
	page   *page
	edges  []mapEdge
	node   *render.Node
	parent *mapBranch
	depth  int
}

// A mapper draws the graph of files as trees, each file at the shallowest place
// that reaches it. Later edges to a file end in a marker.
type mapper struct {
	edges  map[*page][]mapEdge
	sheets []*render.Diagram
	nodes  int // on the last sheet
}

// edgesOf returns the instruction files that a file delegates or refers to. A
// reference file counts only as a Delegate's target.
func (s *Site) edgesOf(d *repo.Document) (edges []mapEdge) {
	delegated := map[*repo.Document]bool{}
	for n, target := range d.Leads {
		delegated[target.Document] = delegated[target.Document] || n.Kind == behavior.Delegate
	}
	for _, other := range d.Uses {
		if d.Type.IsInstruction() && (other.Type.IsInstruction() || delegated[other]) {
			edges = append(edges, mapEdge{s.pages[other], delegated[other]})
		}
	}
	return edges
}

func (s *Site) addMap() {
	m, reached := mapper{edges: map[*page][]mapEdge{}}, map[*page]bool{}
	var sources, unconnected []*page
	for _, d := range s.repo.Documents {
		p := s.pages[d]
		if m.edges[p] = s.edgesOf(d); m.edges[p] != nil {
			sources = append(sources, p)
		}
		for _, e := range m.edges[p] {
			reached[e.to] = true
		}
	}
	// Entry files first: what agents load by themselves, then what nothing leads to.
	rank := func(p *page) int {
		switch {
		case p.Type == repo.Context && (!reached[p] || contextDepth(p) == 0):
			return 0
		case !reached[p]:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(sources, func(a, b *page) int { return cmp.Compare(rank(a), rank(b)) })
	for _, p := range sources {
		if p.mapURL == "" {
			m.drawFrom(p)
		}
	}
	for _, d := range s.repo.Documents {
		if p := s.pages[d]; p.mapURL == "" && d.Type.IsInstruction() {
			unconnected = append(unconnected, p)
		}
	}
	lists := slices.Collect(slices.Chunk(unconnected, mapUnconnected))
	count := max(1, len(m.sheets), len(lists))
	sheets, lists := append(m.sheets, make([]*render.Diagram, count)...), append(lists, make([][]*page, count)...)
	for i := range count {
		s.add(partURL("map", i), func(out *bytes.Buffer) error { return s.renderMap(out, sheets[i], lists[i], newPager("map", i, count)) })
	}
}

// drawFrom draws all that a file reaches. What does not fit its tree starts another.
func (m *mapper) drawFrom(entry *page) {
	for roots := []*mapBranch{{page: entry, edges: m.edges[entry]}}; len(roots) > 0; roots = roots[1:] {
		if len(m.sheets) == 0 || m.nodes > mapNodes/2 {
			m.sheets, m.nodes = append(m.sheets, &render.Diagram{Title: "Map of the files"}), 0
		}
		sheet, root := m.sheets[len(m.sheets)-1], roots[0]
		root.node = m.node(root.page, strconv.Itoa(len(sheet.Roots)+1), false)
		sheet.Roots = append(sheet.Roots, root.node)
		for queue := []*mapBranch{root}; len(queue) > 0; queue = queue[1:] {
			b := queue[0]
			for len(b.edges) > 0 && len(b.node.Children) < mapRow && b.depth < mapDepth && m.nodes < mapNodes {
				if child := m.follow(b); child != nil {
					queue = append(queue, child)
				}
			}
			if len(b.edges) > 0 {
				b.node.Aside = "Continues in a later tree"
				roots = append(roots, &mapBranch{page: b.page, edges: b.edges, parent: b.parent})
			}
		}
	}
}

// follow draws b's next edge. It returns nil if that leads to a file that is drawn already.
func (m *mapper) follow(b *mapBranch) *mapBranch {
	e, isNew := b.edges[0], b.edges[0].to.mapURL == ""
	node := m.node(e.to, b.node.ID+"."+strconv.Itoa(len(b.node.Children)+1), e.delegates)
	b.edges, b.node.Children = b.edges[1:], append(b.node.Children, node)
	if isNew {
		return &mapBranch{e.to, m.edges[e.to], node, b, b.depth + 1}
	}
	mark := render.Mark{Glyph: theme.GlyphShared, Ink: theme.InkRing, Hint: "Shared: drawn in full elsewhere", Link: e.to.mapURL}
	node.Role, node.Dashed, node.Keyword, node.Glyph = theme.Quiet, true, "Shared "+node.Keyword, ""
	for above := b; above != nil; above = above.parent {
		if above.page == e.to {
			mark.Glyph, mark.Hint, node.Keyword = theme.GlyphCycle, "A cycle: leads back to a file above", "Cycle: back to"
		}
	}
	node.Marks = []render.Mark{mark}
	return nil
}

func (m *mapper) node(p *page, id string, delegatedTo bool) *render.Node {
	m.nodes++
	node := &render.Node{
		ID: id, Kind: string(p.Type), Shape: theme.Box, Role: mapRoles[p.Type], Glyph: theme.GlyphFile,
		Keyword: typeNames[p.Type].one, Label: p.Title, Link: repo.EscapePath(p.url),
	}
	if p.Type == repo.Context {
		node.Label = p.Path
	}
	if delegatedTo {
		node.Shape, node.Glyph = behavior.Delegate.Shape, behavior.Delegate.Glyph
	}
	if p.mapURL == "" {
		p.mapURL = partURL("map", len(m.sheets)-1) + "#" + nodeAnchor(id)
	}
	return node
}

func (s *Site) renderMap(out *bytes.Buffer, sheet *render.Diagram, unconnected []*page, parts pager) error {
	view := struct {
		Figure      *figure
		List        markup
		Unconnected []card
		Pager       pager
	}{Pager: parts}
	if sheet != nil {
		view.Figure = &figure{Source: "map", Name: "Map", Summary: phrase.Count(len(sheet.Roots), "tree"), Drawings: drawings(sheet, render.Tidy)}
		w := prose.NewWriter()
		writeList(w, sheet.Roots, func(n *render.Node) {
			w.Tag("p", "class", "item", "data-href", n.Link, "data-target", n.Label)
			w.Element("b", n.Keyword)
			w.WriteString(` <span class="label">`)
			w.Element("a", n.Label, "href", n.Link)
			w.WriteString("</span></p>")
		})
		view.List = w.Bytes()
	}
	for _, p := range unconnected {
		view.Unconnected = append(view.Unconnected, card{Title: p.Title, Href: repo.EscapePath(p.url), Detail: p.Path})
	}
	return s.renderAtHome(out, "map", partURL("map", parts.Number-1), "Map", view)
}
