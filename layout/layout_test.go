package layout

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// area is text that keeps its area at any width.
type area float64

func (a area) Widths() (least, most float64) { return 168, max(NodeWidth, min(480, float64(a)/16)) }
func (a area) HeightAt(width float64) float64 {
	return max(48, 32+16*math.Ceil(float64(a)/16/width))
}

func randomTree(rng *rand.Rand, size int, pinned bool) []*Node {
	var nodes []*Node
	for i := range size {
		n := &Node{Width: NodeWidth, Height: float64(NodeHeight + 16*rng.IntN(4)*rng.IntN(2)), Text: area(rng.IntN(9000))}
		if pinned && rng.IntN(6) == 0 {
			n.Pin = new(float64(rng.IntN(900) - 50))
		}
		if i > 0 {
			parent := nodes[rng.IntN(i)]
			parent.Children = append(parent.Children, n)
		}
		nodes = append(nodes, n)
	}
	return nodes
}

func expectApart(t *testing.T, nodes []*Node) {
	t.Helper()
	hits := func(n *Node, a, b Point) bool {
		return min(a.X, b.X) < n.X+n.Width && max(a.X, b.X) > n.X && min(a.Y, b.Y) < n.Y+n.Height && max(a.Y, b.Y) > n.Y
	}
	for _, a := range nodes {
		for _, b := range nodes {
			if a != b && hits(a, Point{b.X, b.Y}, Point{b.X + b.Width, b.Y + b.Height}) {
				t.Fatalf("nodes at (%v, %v) and (%v, %v) overlap", a.X, a.Y, b.X, b.Y)
			}
			for i := 1; i < len(b.Route); i++ {
				if from, to := b.Route[i-1], b.Route[i]; hits(a, from, to) || from.X != to.X && from.Y != to.Y {
					t.Fatalf("the edge %v is slanted, or crosses the node at (%v, %v)", b.Route, a.X, a.Y)
				}
			}
		}
	}
}

func TestTidyIsApartOrderedAndCentred(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 1))
		nodes := randomTree(rng, 1+rng.IntN(60), seed%2 == 0)
		Tidy(nodes[:1])
		expectApart(t, nodes)
		if lo, _ := Bounds(nodes[:1]); lo.X != 0 {
			t.Errorf("seed %d: the leftmost x is %v", seed, lo.X)
		}
		for _, n := range nodes {
			for i, child := range n.Children {
				first, last := n.Children[0], n.Children[len(n.Children)-1]
				if child.Y != first.Y || child.Y < n.Y+n.Height+minRowGap || i > 0 && child.X < n.Children[i-1].X+NodeWidth+SiblingGap-1e-6 ||
					math.Abs(n.X-(first.X+last.X)/2) > 1e-6 {
					t.Fatalf("seed %d: the row under (%v, %v) is not level, ordered and centred", seed, n.X, n.Y)
				}
			}
		}
	}
}

func node(children ...*Node) *Node {
	return &Node{Width: NodeWidth, Height: NodeHeight, Children: children}
}

func TestTidyMatchesTheADPEditor(t *testing.T) {
	root := node(node(node(), node()), node(node(node(), node(), node()), node(node()), node(), node(node())))
	Tidy([]*Node{root})
	var got []float64
	walk([]*Node{root}, 0, func(n *Node, _ int) { got = append(got, n.X) })
	if want := []float64{513, 114, 0, 228, 912, 456, 228, 456, 684, 912, 912, 1140, 1368, 1368}; !slices.Equal(got, want) {
		t.Errorf("x is %v, want %v", got, want)
	}
}

func TestPinsAreGapsInStoredUnits(t *testing.T) {
	for _, c := range []struct{ rootHeight, pin, want float64 }{{60, 160, 160}, {100, 160, 200}, {60, -500, 76}} {
		root := node(node(), node(node()))
		root.Height, root.Children[1].Pin = c.rootHeight, &c.pin
		Tidy([]*Node{root})
		if row, below := root.Children[0].Y, root.Children[1].Children[0].Y; row != c.want || below != c.want+116 {
			t.Errorf("%+v: rows are at %v and %v", c, row, below)
		}
		if stored := StoredY([]*Node{root}, root.Children); stored != max(76, c.pin) {
			t.Errorf("%+v: StoredY is %v", c, stored)
		}
	}
}

func TestCompactFitsAndKeepsReadingOrder(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 2))
		nodes, width := randomTree(rng, 1+rng.IntN(60), true), float64(480+rng.IntN(600))
		Compact(nodes[:1], width)
		expectApart(t, nodes)
		if lo, hi := Bounds(nodes[:1]); hi.X-lo.X > width {
			t.Errorf("seed %d: %v wide, in %v", seed, hi.X-lo.X, width)
		}
		for _, n := range nodes {
			for i, child := range n.Children {
				if before := n.Children[max(i-1, 0)]; child.Y <= n.Y || i > 0 && child.Y < before.Y+before.Height && child.X < before.X+before.Width {
					t.Fatalf("seed %d: child %d of (%v, %v) is out of order", seed, i, n.X, n.Y)
				}
			}
		}
	}
}

func BenchmarkTidy(b *testing.B) {
	for _, size := range []int{1000, 10_000, 100_000} {
		nodes := randomTree(rand.New(rand.NewPCG(1, 1)), size, true)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				Tidy(nodes[:1])
			}
		})
	}
}
