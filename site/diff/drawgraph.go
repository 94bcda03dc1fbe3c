package diff

import (
	"cmp"
	"slices"
	"strings"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/phrase"
	"btdoc/theme"
)

// graphDiagram returns both versions of a flowchart as one. Colour is kept for what changed.
func (f *File) graphDiagram(d *graphDiff, links diagram.Links) *render.Graph {
	before, after := f.sides()
	old, g := diagram.OfGraph(before, d.before, diagram.NoLinks{}), diagram.OfGraph(after, d.after, links)
	g.Title = "Changes to a flowchart in " + f.Path
	drawnAs := map[*render.Node]*render.Node{} // for the nodes of old
	for i, n := range d.after.Nodes {
		node := g.Nodes[i]
		markGraphNode(node, d.changeOf(n))
		if was := d.partner[n]; was != nil {
			drawnAs[old.Nodes[slices.Index(d.before.Nodes, was)]] = node
			if phrase.OneLine(was.Label) != phrase.OneLine(n.Label) {
				node.Struck, node.Aside = was.Label, "Reworded"
			}
		}
	}
	groupNow := func(group *render.Group) *render.Group {
		if at := slices.IndexFunc(g.Groups, func(other *render.Group) bool { return group != nil && other.ID == group.ID }); at >= 0 {
			return g.Groups[at]
		}
		return nil
	}
	for _, node := range old.Nodes {
		if drawnAs[node] == nil {
			markGraphNode(node, Removed)
			node.ID, node.Group, node.Dashed = "was-"+node.ID, groupNow(node.Group), true
			node.Label, node.Struck = "", node.Label
			g.Nodes, drawnAs[node] = append(g.Nodes, node), node
		}
	}
	for i, e := range g.Edges {
		if d.was[i] < 0 {
			e.Role = looks[Added].role
		} else {
			markChangedEdge(e, old.Edges[d.was[i]])
		}
	}
	for i, e := range old.Edges {
		if !slices.Contains(d.was, i) {
			e.From, e.To, e.FromGroup, e.ToGroup = drawnAs[e.From], drawnAs[e.To], groupNow(e.FromGroup), groupNow(e.ToGroup)
			e.Role, e.Dashed, e.IsStruck = looks[Removed].role, true, true
			g.Edges = append(g.Edges, e)
		}
	}
	for _, what := range []What{Added, Removed, Changed} {
		if d.edges[what] > 0 {
			g.Key = append(g.Key, &render.Edge{Label: string(what), Role: looks[what].role, Dashed: what == Removed, Head: render.ArrowTip})
		}
	}
	return g
}

func markGraphNode(node *render.Node, what What) {
	node.Role, node.Marks = theme.Quiet, nil
	if what != "" {
		node.Role, node.Aside = looks[what].role, phrase.Capital(string(what))
		node.Marks = []render.Mark{{Glyph: looks[what].glyph, Ink: theme.InkSolid, Hint: node.Aside}}
	}
}

func markChangedEdge(e, old *render.Edge) {
	if e.Label == old.Label && e.Dashed == old.Dashed && e.Head == old.Head && e.Tail == old.Tail {
		return
	}
	e.Role = looks[Changed].role
	if e.Label != old.Label && old.Label != "" {
		e.Label = strings.TrimSpace(e.Label + " (was " + phrase.Quote(old.Label) + ")")
	}
}

// graphsInWords returns a line of Markdown for each flowchart that changed.
func (f *File) graphsInWords() (lines []string) {
	for _, d := range f.graphs {
		var parts []string
		for _, what := range []What{Added, Removed, Changed} {
			if d.nodes[what] > 0 {
				parts = append(parts, phrase.Count(d.nodes[what], "node")+" "+string(what))
			}
			if d.edges[what] > 0 {
				parts = append(parts, phrase.Count(d.edges[what], "edge")+" "+string(what))
			}
		}
		file, g := f.After, d.after
		if g == noGraph {
			file, g = f.Before, d.before
		}
		lines = append(lines, "The flowchart "+code(diagram.GraphTitle(file, g))+": "+strings.Join(parts, ", "))
	}
	return lines
}

// graphPictures returns each changed flowchart, folded, or "" for one that is too large.
func (f *File) graphPictures(imageURL string) (pictures []string) {
	for _, d := range f.graphs {
		picture := image(imageURL, d.svg)
		if imageURL == "" {
			g := f.graphDiagram(d, diagram.NoLinks{})
			picture = mermaidFence(g.Mermaid(), len(g.Nodes))
		}
		if picture != "" {
			picture = fold("The flowchart", strings.TrimPrefix(picture, "\n"))
		}
		pictures = append(pictures, picture)
	}
	return pictures
}

// mainSVG names the picture that stands for the file in changes.json, or is "".
func (f *File) mainSVG() string {
	if len(f.graphs) == 0 {
		return f.svg
	}
	return cmp.Or(f.svg, f.graphs[0].svg)
}
