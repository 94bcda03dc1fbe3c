package diagram

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"btdoc/render"
	"btdoc/site/model"
	"btdoc/theme"
)

// Bounds on one sheet of the map.
const (
	mapNodes = 160
	mapRow   = 40
	mapDepth = 6
)

// A Map draws the graph of files as trees, each file at the shallowest place
// that reaches it. Later links to a file end in a marker.
type Map struct {
	Sheets []*render.Diagram
	// Places has where each linked file is drawn in full.
	Places map[*model.Document]MapPlace

	pageOf  func(*model.Document) string
	placeOf func(MapPlace) string
	nodes   int // on the last sheet
}

// A MapPlace is a node on one of the sheets, which count from 0.
type MapPlace struct {
	Sheet int
	ID    string
}

// A mapBranch is a file with the links that are still to be drawn from it.
type mapBranch struct {
	file   *model.Document
	links  []*model.Link
	node   *render.Node
	parent *mapBranch
	depth  int
}

// mapLinks returns a file's links to instruction files. A reference file counts only if work is handed to it.
func mapLinks(d *model.Document) (links []*model.Link) {
	for _, link := range d.Links {
		if d.Type.IsInstruction() && (link.To.Type.IsInstruction() || link.How == model.Delegates) {
			links = append(links, link)
		}
	}
	return links
}

// NewMap draws the documents that are linked. pageOf and placeOf give the addresses that its nodes lead to.
func NewMap(documents []*model.Document, pageOf func(*model.Document) string, placeOf func(MapPlace) string) *Map {
	m := &Map{Places: map[*model.Document]MapPlace{}, pageOf: pageOf, placeOf: placeOf}
	var sources []*model.Document
	reached := map[*model.Document]bool{}
	for _, d := range documents {
		links := mapLinks(d)
		if links != nil {
			sources = append(sources, d)
		}
		for _, link := range links {
			reached[link.To] = true
		}
	}
	// Entry files first: what agents load by themselves, then what nothing leads to.
	rank := func(d *model.Document) int {
		switch {
		case d.Type == model.Context && (!reached[d] || !strings.Contains(d.Path, "/")):
			return 0
		case !reached[d]:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(sources, func(a, b *model.Document) int { return cmp.Compare(rank(a), rank(b)) })
	for _, d := range sources {
		if !m.Has(d) {
			m.drawFrom(d)
		}
	}
	return m
}

// Has reports whether a file is on the map.
func (m *Map) Has(d *model.Document) bool {
	_, ok := m.Places[d]
	return ok
}

// drawFrom draws all that a file reaches. What does not fit its tree starts another.
func (m *Map) drawFrom(entry *model.Document) {
	for roots := []*mapBranch{{file: entry, links: mapLinks(entry)}}; len(roots) > 0; roots = roots[1:] {
		if len(m.Sheets) == 0 || m.nodes > mapNodes/2 {
			m.Sheets = append(m.Sheets, &render.Diagram{Title: "Map of the files"})
			m.nodes = 0
		}
		sheet, root := m.Sheets[len(m.Sheets)-1], roots[0]
		root.node = m.node(root.file, strconv.Itoa(len(sheet.Roots)+1), model.Refers)
		sheet.Roots = append(sheet.Roots, root.node)
		for queue := []*mapBranch{root}; len(queue) > 0; queue = queue[1:] {
			b := queue[0]
			for len(b.links) > 0 && m.hasRoomUnder(b) {
				if child := m.follow(b); child != nil {
					queue = append(queue, child)
				}
			}
			if len(b.links) > 0 {
				b.node.Aside = "Continues in a later tree"
				roots = append(roots, &mapBranch{file: b.file, links: b.links, parent: b.parent})
			}
		}
	}
}

func (m *Map) hasRoomUnder(b *mapBranch) bool {
	return len(b.node.Children) < mapRow && b.depth < mapDepth && m.nodes < mapNodes
}

// follow draws b's next link. It returns nil if that leads to a file that is drawn already.
func (m *Map) follow(b *mapBranch) *mapBranch {
	link := b.links[0]
	b.links = b.links[1:]
	isNew := !m.Has(link.To)
	node := m.node(link.To, b.node.ID+"."+strconv.Itoa(len(b.node.Children)+1), link.How)
	b.node.Children = append(b.node.Children, node)
	if isNew {
		return &mapBranch{link.To, mapLinks(link.To), node, b, b.depth + 1}
	}
	mark := render.Mark{Glyph: theme.GlyphShared, Ink: theme.InkRing, Hint: "Shared: drawn in full elsewhere"}
	mark.Link = m.placeOf(m.Places[link.To])
	node.Role, node.Dashed, node.Glyph = theme.Quiet, true, ""
	node.Keyword = "Shared " + node.Keyword
	for above := b; above != nil; above = above.parent {
		if above.file == link.To {
			mark.Glyph, mark.Hint = theme.GlyphCycle, "A cycle: leads back to a file above"
			node.Keyword = "Cycle: back to"
		}
	}
	node.Marks = []render.Mark{mark}
	return nil
}

func (m *Map) node(d *model.Document, id string, how model.How) *render.Node {
	m.nodes++
	node := &render.Node{
		ID: id, Kind: string(d.Type), Shape: theme.Box, Role: theme.Role(d.Type.About().Colour), Glyph: theme.GlyphFile,
		Keyword: d.Type.About().Name, Label: d.Title, Link: m.pageOf(d),
	}
	if d.Type == model.Context {
		node.Label = d.Path
	}
	if how == model.Delegates {
		node.Shape, node.Glyph = Looks[model.Delegate].Shape, Looks[model.Delegate].Glyph
	}
	if !m.Has(d) {
		m.Places[d] = MapPlace{len(m.Sheets) - 1, id}
	}
	return node
}
