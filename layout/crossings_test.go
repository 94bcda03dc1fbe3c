package layout

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// crossingsIn counts the places where one edge's route passes through another's.
func crossingsIn(g *Graph) (count int) {
	for i, e := range g.Edges {
		for _, other := range g.Edges[:i] {
			for a := range len(e.Route) - 1 {
				for b := range len(other.Route) - 1 {
					if stretch(e.Route[a], e.Route[a+1]).overlaps(stretch(other.Route[b], other.Route[b+1])) {
						count++
					}
				}
			}
		}
	}
	return count
}

// shuffledZigzag returns two rows of nodes that one path joins, which need not cross itself. It is written in a random order.
func shuffledZigzag(seed uint64) *Graph {
	rng, g := rand.New(rand.NewPCG(seed, 1)), &Graph{}
	for range 9 {
		g.Nodes = append(g.Nodes, &GraphNode{Size: sized(100), Inset: 20})
	}
	for upper := 1; upper < len(g.Nodes); upper += 2 {
		g.Edges = append(g.Edges, &Edge{From: g.Nodes[upper], To: g.Nodes[upper-1]}, &Edge{From: g.Nodes[upper], To: g.Nodes[upper+1]})
	}
	rng.Shuffle(len(g.Edges), func(i, j int) { g.Edges[i], g.Edges[j] = g.Edges[j], g.Edges[i] })
	rng.Shuffle(len(g.Nodes), func(i, j int) { g.Nodes[i], g.Nodes[j] = g.Nodes[j], g.Nodes[i] })
	return g
}

func TestEdgesThatNeedNotCrossDoNot(t *testing.T) {
	var counts []int
	for seed := range uint64(20) {
		g := shuffledZigzag(seed)
		Layered(g, 832)
		counts = append(counts, crossingsIn(g))
	}
	if slices.Max(counts) > 0 {
		t.Errorf("the crossings for each seed are %v", counts)
	}
}
