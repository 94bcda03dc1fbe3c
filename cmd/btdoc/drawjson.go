package main

import (
	"slices"

	"btdoc/render"
	"btdoc/site/model"
	runs "btdoc/site/run"
)

// docs/commands.md describes these outputs of draw --format json.

type drawnNode struct {
	ID       string  `json:"id"`
	Path     string  `json:"path,omitempty"`
	Kind     string  `json:"kind"`
	Control  string  `json:"control,omitempty"`
	Effect   string  `json:"effect,omitempty"`
	Keyword  string  `json:"keyword"`
	Attempts int     `json:"attempts,omitempty"`
	Label    string  `json:"label"`
	Notes    string  `json:"notes"`
	Line     int     `json:"line"`
	EndLine  int     `json:"endLine"`
	Target   string  `json:"target,omitempty"`
	URL      string  `json:"url,omitempty"`
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	Width    float64 `json:"width"`
	Height   float64 `json:"height"`
}

type drawnTree struct {
	Source string      `json:"source"`
	Nodes  []drawnNode `json:"nodes"`
}

// drawnNodes has what the drawing alone says of each node.
func drawnNodes(drawing *render.Drawing) (nodes []drawnNode) {
	for _, box := range drawing.Boxes {
		at := box.Place
		nodes = append(nodes, drawnNode{
			ID: box.ID, Kind: box.Kind, Keyword: box.Keyword, Label: box.Label, X: at.X, Y: at.Y, Width: at.Width, Height: at.Height,
		})
	}
	return nodes
}

// describe adds what the file says of a node.
func (out *drawnNode) describe(d *model.Document, n *model.Node) {
	out.Keyword, out.Attempts, out.Label, out.Notes = n.Keyword, n.Attempts, n.Label, n.Notes
	out.Line, out.EndLine = n.Line, n.EndLine
	out.Target, out.URL = d.HandOffs[n].Path, d.HandOffs[n].URL
	switch {
	case n.Control != nil || n.Choice != nil:
		out.Control = n.DrawnAs().Name
	case n.Effect != nil:
		out.Effect = n.Effect.Kind.Name
	}
}

func asNodes(d *model.Document, drawing *render.Drawing) ([]byte, error) {
	nodes := drawnNodes(drawing)
	for i, n := range slices.Collect(d.Tree.All()) {
		nodes[i].describe(d, n)
	}
	return asJSON(drawnTree{d.Diagram(), nodes})
}

func asRun(root *runs.Node, drawing *render.Drawing) ([]byte, error) {
	nodes := drawnNodes(drawing)
	for i, n := range root.All() {
		out := &nodes[i]
		out.Path, out.Line, out.EndLine = n.File.Path, 1, len(n.File.Lines)
		if n.Own != nil {
			out.describe(n.File.Document, n.Own)
		}
		if n.Target != nil {
			out.Target = n.Target.Path
		}
		if n.Leads == runs.Back {
			out.Control = model.Repeat.Name
		}
	}
	return asJSON(drawnTree{"run", nodes})
}

func asGraph(d *model.Document, g *model.Graph, drawing *render.Drawing) ([]byte, error) {
	type node struct {
		ID     string  `json:"id"`
		Kind   string  `json:"kind"`
		Label  string  `json:"label"`
		Target string  `json:"target,omitempty"`
		X      float64 `json:"x"`
		Y      float64 `json:"y"`
		Width  float64 `json:"width"`
		Height float64 `json:"height"`
	}
	type edge struct {
		From   string       `json:"from"`
		To     string       `json:"to"`
		Label  string       `json:"label"`
		Points [][2]float64 `json:"points"`
	}
	nodes, edges := []node{}, []edge{}
	for i, box := range drawing.Boxes {
		at := box.Place
		nodes = append(nodes, node{ID: box.ID, Kind: box.Kind, Label: box.Label, X: at.X, Y: at.Y, Width: at.Width, Height: at.Height})
		if target := d.GraphTargets[g.Nodes[i]]; target != nil {
			nodes[i].Target = target.Path
		}
	}
	for _, arrow := range drawing.Arrows {
		e := edge{Label: arrow.Label}
		e.From, e.To = arrow.Ends()
		for _, p := range arrow.Route {
			e.Points = append(e.Points, [2]float64{p.X, p.Y})
		}
		edges = append(edges, e)
	}
	return asJSON(struct {
		Source string `json:"source"`
		Line   int    `json:"line"`
		Nodes  []node `json:"nodes"`
		Edges  []edge `json:"edges"`
	}{"graph", g.Line, nodes, edges})
}
