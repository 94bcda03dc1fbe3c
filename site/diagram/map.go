package diagram

import (
	"slices"

	"btdoc/render"
	"btdoc/site/model"
	"btdoc/theme"
)

// linkLooks is in the order of the map's key.
var linkLooks = []struct {
	how  model.How
	edge render.Edge
}{
	{model.Delegates, render.Edge{Label: "hands work to", Role: theme.Teal, Head: render.ArrowTip}},
	{model.Imports, render.Edge{Label: "imports", Role: theme.Violet, Head: render.DotTip}},
	{model.Refers, render.Edge{Label: "mentions", Dashed: true, Head: render.ArrowTip}},
}

// IsOnMap leaves out a reference file, unless it is imported or handed work.
func IsOnMap(link *model.Link) bool {
	if link.From.Type == model.Reference {
		return link.How == model.Delegates && isHandedWork(link.From)
	}
	return link.From.Type.IsInstruction() && (link.To.Type.IsInstruction() || link.How != model.Refers)
}

func isHandedWork(d *model.Document) bool {
	return slices.ContainsFunc(d.Backlinks, func(link *model.Link) bool { return link.How == model.Delegates })
}

// MapLinks returns those of a file's links that the map shows.
func MapLinks(d *model.Document) []*model.Link {
	return slices.DeleteFunc(slices.Clone(d.Links), func(link *model.Link) bool { return !IsOnMap(link) })
}

// FilesOf returns the ends of some links, each once.
func FilesOf(links []*model.Link) (files []*model.Document) {
	isListed := map[*model.Document]bool{}
	for _, link := range links {
		for _, d := range []*model.Document{link.From, link.To} {
			if !isListed[d] {
				files, isListed[d] = append(files, d), true
			}
		}
	}
	return files
}

// WithoutMentions returns the hand-offs and imports among some links.
func WithoutMentions(links []*model.Link) []*model.Link {
	return slices.DeleteFunc(slices.Clone(links), func(link *model.Link) bool { return link.How == model.Refers })
}

// OfMap draws links between files, with each file once. A node's id is its file's path.
func OfMap(title string, shown []*model.Link, links Links) *render.Graph {
	g := &render.Graph{Title: title}
	nodes := map[*model.Document]*render.Node{}
	files := FilesOf(shown)
	for _, d := range files {
		nodes[d] = &render.Node{
			ID: d.Path, Kind: string(d.Type), Shape: theme.Box, Role: theme.Role(d.Type.About().Colour),
			Keyword: d.Type.About().Name, Label: MapLabel(d, files), Link: links.To(d, ""),
		}
		g.Nodes = append(g.Nodes, nodes[d])
	}
	for _, look := range linkLooks {
		before := len(g.Edges)
		for _, link := range shown {
			if link.How == look.how {
				edge := look.edge
				edge.From, edge.To, edge.Label = nodes[link.From], nodes[link.To], ""
				g.Edges = append(g.Edges, &edge)
			}
		}
		if len(g.Edges) > before {
			g.Key = append(g.Key, &look.edge)
		}
	}
	g.Edges = joinOpposites(g.Edges)
	return g
}

// joinOpposites makes one line, with a tip at each end, of two edges of one kind that run in opposite ways.
func joinOpposites(edges []*render.Edge) (joined []*render.Edge) {
	for _, e := range edges {
		at := slices.IndexFunc(joined, func(other *render.Edge) bool { return other.From == e.To && other.To == e.From && other.Role == e.Role })
		if at < 0 {
			joined = append(joined, e)
		} else {
			joined[at].Tail = e.Head
		}
	}
	return joined
}

// MapLabel is what a file is called, or its path where that tells it better from the others.
func MapLabel(d *model.Document, others []*model.Document) string {
	name := Called(d)
	isTwin := func(other *model.Document) bool { return other != d && other.Type == d.Type && Called(other) == name }
	if slices.ContainsFunc(others, isTwin) {
		return d.Path
	}
	return name
}
