package diagram

import (
	"testing"

	"btdoc/site/model"
	"btdoc/site/read/graph"
	"btdoc/theme"
)

func TestAnEdgeBetweenGroupsRunsFromTheEndOfOneToTheStartOfTheOther(t *testing.T) {
	g, err := graph.Parse("Mermaid", "graph\nsubgraph a\na2\na1 --> a2\nend\nsubgraph b\nb2\nb1 --> b2\nend\na --> b")
	if err != nil {
		t.Fatal(err)
	}
	edge := OfGraph(&model.Document{Content: &model.Content{}}, g, NoLinks{}).Edges[2]
	if edge.From.ID != "a2" || edge.To.ID != "b1" {
		t.Errorf("the edge runs from %s to %s", edge.From.ID, edge.To.ID)
	}
}

func TestAFlowchartsNodesKeepTheirShapes(t *testing.T) {
	want := map[string]Look{
		"step":     {Shape: theme.Box, Role: theme.Grey},
		"decision": {Shape: theme.Hexagon, Role: theme.Amber},
		"done":     {Shape: theme.Pill, Role: theme.Green},
		"data":     {Shape: theme.Parallelogram, Role: theme.Blue},
		"remark":   {Shape: theme.Box, Role: theme.Quiet},
		"halt":     {Shape: theme.Hexagon, Role: theme.Red},
	}
	for language, text := range map[string]string{
		"Mermaid": "graph\nstep[A] --> decision{B} --> done([C]) --> data[(D)] --> remark>E]",
		"dot": "digraph { step [shape=box]; decision [shape=diamond]; done [shape=doublecircle]; " +
			"data [shape=cylinder]; remark [shape=note]; halt [shape=octagon]; step -> halt }",
	} {
		g, err := graph.Parse(language, text)
		if err != nil || len(g.Nodes) < len(want)-1 {
			t.Fatalf("%s gives %v, %v", language, g, err)
		}
		for _, n := range OfGraph(&model.Document{Content: &model.Content{}}, g, NoLinks{}).Nodes {
			if look := want[n.ID]; n.Shape != look.Shape || n.Role != look.Role || (len(n.Marks) > 0) != (n.ID == "halt") {
				t.Errorf("%s: %s is a %v in %v, with the marks %v", language, n.ID, n.Shape, n.Role, n.Marks)
			}
		}
	}
}
