package diagram

import (
	"testing"

	"btdoc/site/model"
	"btdoc/site/read/graph"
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
