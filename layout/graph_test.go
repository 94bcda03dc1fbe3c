package layout

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
)

func sized(area float64) func(float64) (float64, float64) {
	return func(widest float64) (float64, float64) {
		width := min(area, math.Floor(widest/2)*2)
		return width, 20 + 16*math.Ceil(area/width)
	}
}

func randomGraph(seed uint64, nodes, edges int) *Graph {
	rng, g := rand.New(rand.NewPCG(seed, 1)), &Graph{}
	for i := range nodes {
		n := &GraphNode{Size: sized(float64(80 + 2*rng.IntN(200))), Inset: 20}
		if seed%2 == 0 && i%5 == 0 {
			n.Group = &Group{Title: Rect{Width: 60, Height: 13}}
			if len(g.Groups) > 0 && rng.IntN(3) == 0 {
				n.Group.Parent = g.Groups[rng.IntN(len(g.Groups))]
			}
			g.Groups = append(g.Groups, n.Group)
		} else if len(g.Groups) > 0 && rng.IntN(2) == 0 {
			n.Group = g.Groups[len(g.Groups)-1]
		}
		g.Nodes = append(g.Nodes, n)
	}
	for range edges {
		from := rng.IntN(nodes)
		e := &Edge{From: g.Nodes[from], To: g.Nodes[min(nodes-1, max(0, from+rng.IntN(9)-2))]}
		if rng.IntN(3) == 0 {
			e.LabelSize = sized(30)
		}
		g.Edges = append(g.Edges, e)
	}
	return g
}

func (r Rect) overlaps(o Rect) bool {
	return r.X < o.X+o.Width && o.X < r.X+r.Width && r.Y < o.Y+o.Height && o.Y < r.Y+r.Height
}

func (r Rect) holds(o Rect) bool {
	return r.X <= o.X && r.Y <= o.Y && o.X+o.Width <= r.X+r.Width && o.Y+o.Height <= r.Y+r.Height
}

func stretch(a, b Point) Rect {
	return Rect{min(a.X, b.X), min(a.Y, b.Y), math.Abs(a.X - b.X), math.Abs(a.Y - b.Y)}
}

func checkEdge(t *testing.T, seed uint64, g *Graph, e *Edge) {
	first, last := e.Route[0], e.Route[len(e.Route)-1]
	if !e.From.holds(stretch(first, first)) || !e.To.holds(stretch(last, last)) {
		t.Errorf("seed %d: an edge misses its ends", seed)
	}
	for i := 1; i < len(e.Route); i++ {
		line := stretch(e.Route[i-1], e.Route[i])
		if line.Width > 0 && line.Height > 0 {
			t.Errorf("seed %d: an edge runs at a slant", seed)
		}
		for _, n := range g.Nodes {
			if n.overlaps(line) && (e.From != e.To || n != e.From) {
				t.Errorf("seed %d: an edge crosses a node", seed)
			}
		}
	}
	for _, n := range g.Nodes {
		if e.LabelSize != nil && n.overlaps(e.Label) {
			t.Errorf("seed %d: a label lies on a node", seed)
		}
	}
}

// sharesAStretch reports whether two routes lie on each other anywhere, so that a reader could not tell them apart.
func sharesAStretch(a, b []Point) bool {
	for i := 1; i < len(a); i++ {
		for j := 1; j < len(b); j++ {
			one, other := stretch(a[i-1], a[i]), stretch(b[j-1], b[j])
			across := min(one.X+one.Width, other.X+other.Width) - max(one.X, other.X)
			down := min(one.Y+one.Height, other.Y+other.Height) - max(one.Y, other.Y)
			if across >= 0 && down >= 0 && across+down > 0 {
				return true
			}
		}
	}
	return false
}

func TestNothingInAGraphHidesAnythingElse(t *testing.T) {
	for seed := range uint64(150) {
		nodes := 1 + int(seed%25)
		g := randomGraph(seed, nodes, nodes*4/3)
		Layered(g, []float64{832, 832, 312}[seed%3])
		for i, n := range g.Nodes {
			for _, other := range g.Nodes[:i] {
				if n.overlaps(other.Rect) {
					t.Errorf("seed %d: nodes overlap", seed)
				}
			}
			if !(Rect{0, 0, g.Width, g.Height}).holds(n.Rect) {
				t.Errorf("seed %d: a node lies outside", seed)
			}
			for _, group := range g.Groups {
				isMember := len(lineage(n.Group)) >= len(lineage(group)) && lineage(n.Group)[len(lineage(group))-1] == group
				if isMember != group.holds(n.Rect) || !isMember && group.overlaps(n.Rect) {
					t.Errorf("seed %d: a node is on the wrong side of a frame", seed)
				}
			}
		}
		for i, e := range g.Edges {
			checkEdge(t, seed, g, e)
			for _, other := range g.Edges[:i] {
				if e.From != e.To && sharesAStretch(e.Route, other.Route) {
					t.Errorf("seed %d: two edges lie on each other", seed)
				}
			}
		}
		if g.Width > 832 && g.Groups == nil {
			t.Errorf("seed %d: %v wide", seed, g.Width)
		}
	}
}

func TestAGraphGetsTheSamePlacesEachTime(t *testing.T) {
	a, b := randomGraph(4, 30, 45), randomGraph(4, 30, 45)
	Layered(a, 832)
	Layered(b, 832)
	for i := range a.Edges {
		if !reflect.DeepEqual(a.Edges[i].Route, b.Edges[i].Route) {
			t.Fatalf("edge %d has two routes", i)
		}
	}
}

func TestAChainIsStraightAndABroadFanWraps(t *testing.T) {
	g := &Graph{}
	for i := range 23 {
		g.Nodes = append(g.Nodes, &GraphNode{Size: sized(160), Inset: 20})
		if i > 0 {
			g.Edges = append(g.Edges, &Edge{From: g.Nodes[min(i-1, 2)], To: g.Nodes[i]})
		}
	}
	Layered(g, 832)
	if len(g.Edges[0].Route) != 2 || len(g.Edges[1].Route) != 2 || g.Width > 832 {
		t.Errorf("the chain runs %v and %v, in a width of %v", g.Edges[0].Route, g.Edges[1].Route, g.Width)
	}
}

func TestGroupsThatDoNotFitSideBySideFollowEachOtherInOrder(t *testing.T) {
	g := &Graph{Groups: []*Group{{}, {}, {}, {}}}
	for i := range 12 {
		g.Nodes = append(g.Nodes, &GraphNode{Size: sized(130), Inset: 20, Group: g.Groups[3-i/3]})
	}
	// The groups are written from the last to the first, and each has a node that no edge touches.
	for _, ends := range [][2]int{{9, 6}, {10, 6}, {6, 7}, {6, 3}, {6, 4}, {3, 0}, {3, 1}, {4, 0}} {
		g.Edges = append(g.Edges, &Edge{From: g.Nodes[ends[0]], To: g.Nodes[ends[1]]})
	}
	Layered(g, 312)
	if g.Width > 312 {
		t.Errorf("the graph is %v wide", g.Width)
	}
	for i, group := range g.Groups[1:] {
		if above := g.Groups[i]; group.Y < above.Y+above.Height {
			t.Errorf("group %d starts at %v, before the end of the one that leads to it", i+1, group.Y)
		}
	}
}

func TestACycleThroughGroupsStartsAtTheNodeThatIsWrittenFirst(t *testing.T) {
	g := &Graph{Groups: []*Group{{}, {}}}
	for _, group := range []int{0, 1, 1} {
		g.Nodes = append(g.Nodes, &GraphNode{Size: sized(130), Inset: 20, Group: g.Groups[group]})
	}
	// The edges within a group are written before those between groups.
	for _, ends := range [][2]int{{1, 2}, {0, 1}, {2, 0}} {
		g.Edges = append(g.Edges, &Edge{From: g.Nodes[ends[0]], To: g.Nodes[ends[1]]})
	}
	Layered(g, 312)
	if first, second := g.Nodes[0], g.Nodes[1]; first.Y >= second.Y {
		t.Errorf("the first node is at %v, and the second at %v", first.Y, second.Y)
	}
}

func BenchmarkLayered(b *testing.B) {
	for b.Loop() {
		Layered(randomGraph(1, 100, 200), 832)
	}
}
