package diagram

import (
	"cmp"
	"slices"

	"btdoc/render"
	"btdoc/site/model"
	"btdoc/theme"
)

// formLooks gives a flowchart's shapes those of the notation that are nearest in meaning.
var formLooks = map[model.NodeForm]Look{
	model.PlainStep: {Shape: theme.Box, Role: theme.Grey},
	model.Decision:  {Shape: theme.Hexagon, Role: theme.Amber},
	model.Terminal:  {Shape: theme.Pill, Role: theme.Green},
	model.Stop:      {Shape: theme.Hexagon, Role: theme.Red},
	model.Data:      {Shape: theme.Parallelogram, Role: theme.Blue},
	model.Remark:    {Shape: theme.Box, Role: theme.Quiet},
}

var tips = map[model.Tip]render.Tip{model.ArrowTip: render.ArrowTip, model.CrossTip: render.CrossTip, model.DotTip: render.DotTip}

// OfGraph returns one of a document's flowcharts. Its nodes and edges are in the same order as g's.
func OfGraph(d *model.Document, g *model.Graph, links Links) *render.Graph {
	drawn := &render.Graph{Title: "Flowchart: " + GraphTitle(d, g)}
	groups := map[*model.GraphGroup]*render.Group{}
	for _, group := range g.Groups { // parents come first
		groups[group] = &render.Group{ID: group.ID, Title: group.Title, Parent: groups[group.Parent]}
		drawn.Groups = append(drawn.Groups, groups[group])
	}
	nodes := map[string]*render.Node{}
	for _, n := range g.Nodes {
		nodes[n.ID] = graphNode(d, n, links)
		nodes[n.ID].Group = groups[n.Group]
		drawn.Nodes = append(drawn.Nodes, nodes[n.ID])
	}
	// An edge leads to where a group starts and from where it ends, as far as the frame.
	end := func(id string, isLast bool) (*render.Node, *render.Group) {
		if nodes[id] != nil {
			return nodes[id], nil
		}
		group := g.Groups[slices.IndexFunc(g.Groups, func(group *model.GraphGroup) bool { return group.ID == id })]
		return nodes[endOfGroup(g, group, isLast).ID], groups[group]
	}
	for _, e := range g.Edges {
		edge := &render.Edge{Label: e.Label, Dashed: e.Dashed, Head: tips[e.Head], Tail: tips[e.Tail]}
		edge.From, edge.FromGroup = end(e.From, true)
		edge.To, edge.ToGroup = end(e.To, false)
		drawn.Edges = append(drawn.Edges, edge)
	}
	return drawn
}

// endOfGroup returns a group's first node that none of its others leads to, or its last that leads to none of them.
// In a cycle, that is the first or the last as written.
func endOfGroup(g *model.Graph, group *model.GraphGroup, isLast bool) *model.GraphNode {
	members := slices.DeleteFunc(slices.Clone(g.Nodes), func(n *model.GraphNode) bool { return !group.Holds(n) })
	isMember, isEntered, isLeft := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, n := range members {
		isMember[n.ID] = true
	}
	for _, e := range g.Edges {
		if isMember[e.From] && isMember[e.To] {
			isLeft[e.From], isEntered[e.To] = true, true
		}
	}
	isInner := isEntered
	if isLast {
		isInner = isLeft
		slices.Reverse(members)
	}
	at := slices.IndexFunc(members, func(n *model.GraphNode) bool { return !isInner[n.ID] })
	return members[max(at, 0)]
}

// graphNode draws a step as a diode only if the file is known to hand work to what the step names.
func graphNode(d *model.Document, n *model.GraphNode, links Links) *render.Node {
	look := formLooks[n.Form]
	node := &render.Node{ID: n.ID, Kind: string(n.Form), Label: n.Label, Shape: look.Shape, Role: look.Role}
	if n.Form == model.Stop { // which colour alone would not tell from a decision
		node.Marks = []render.Mark{{Glyph: theme.GlyphAlert, Ink: theme.InkError, Hint: "A stop or a warning"}}
	}
	target := d.GraphTargets[n]
	if target == nil {
		return node
	}
	node.Link = links.To(target, "")
	node.Marks = append(node.Marks, ringMark(theme.GlyphLink, target.Path, node.Link))
	handsOff := slices.ContainsFunc(d.Controls, func(c *model.Control) bool { return c.Target.Document == target })
	if handsOff && (n.Form == model.PlainStep || n.Form == model.Terminal) {
		node.Shape, node.Role = Looks[model.Delegate].Shape, Looks[model.Delegate].Role
	}
	return node
}

// GraphTitle is a flowchart's own title, else the heading above it, else the file's title.
func GraphTitle(d *model.Document, g *model.Graph) string {
	return cmp.Or(g.Title, d.HeadingAbove(g.Line).Text, d.Title)
}
