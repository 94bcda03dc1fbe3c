package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"btdoc/layout"
	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/read/graph"
	"btdoc/site/sitetest"
	"btdoc/theme"
)

// BenchmarkFlowcharts compares crossings and time with dot, on generated flowcharts and on those in the folder $BTDOC_GRAPHS.
// Crossings are counted in both pictures alike, and dot's start-up is taken off its time.
func BenchmarkFlowcharts(b *testing.B) {
	sets := map[string][]*model.Graph{"real": flowchartsIn(b, os.Getenv("BTDOC_GRAPHS"))}
	for _, nodes := range []int{10, 30, 80} {
		for seed := range 20 {
			sets[fmt.Sprint(nodes, " nodes")] = append(sets[fmt.Sprint(nodes, " nodes")], generatedFlowchart(b, seed, nodes))
		}
	}
	for _, name := range []string{"real", "10 nodes", "30 nodes", "80 nodes"} {
		if len(sets[name]) > 0 {
			b.Run(name, func(b *testing.B) { compareWithGraphviz(b, sets[name]) })
		}
	}
}

func compareWithGraphviz(b *testing.B, graphs []*model.Graph) {
	draw := func(g *model.Graph) *render.Drawing {
		drawing := render.DrawGraph(diagram.OfGraph(&model.Document{Content: &model.Content{}}, g, diagram.NoLinks{}), render.ColumnWidth)
		drawing.WriteSVG(new(bytes.Buffer), theme.Auto)
		return drawing
	}
	for b.Loop() {
		for _, g := range graphs {
			draw(g)
		}
	}
	ours, theirs, tooWide, theirsTooWide, theirTime := 0, 0, 0, 0, time.Duration(0)
	for _, g := range graphs {
		var routes [][]layout.Point
		drawing := draw(g)
		for _, arrow := range drawing.Arrows {
			routes = append(routes, arrow.Route)
		}
		plain, took := runDot(b, asDot(g))
		_, startUp := runDot(b, "digraph { a }")
		ours, theirs, theirTime = ours+crossings(routes), theirs+crossings(splinesIn(plain)), theirTime+took-startUp
		if drawing.Width > render.ColumnWidth {
			tooWide++
		}
		if inches, _ := strconv.ParseFloat(strings.Fields(plain)[2], 64); inches*72 > render.ColumnWidth {
			theirsTooWide++
		}
	}
	b.ReportMetric(float64(len(graphs)), "graphs")
	b.ReportMetric(float64(theirTime), "dot-ns")
	b.ReportMetric(float64(ours), "crossings")
	b.ReportMetric(float64(theirs), "dot-crossings")
	b.ReportMetric(float64(tooWide), "too-wide")
	b.ReportMetric(float64(theirsTooWide), "dot-too-wide")
}

func flowchartsIn(b *testing.B, dir string) (graphs []*model.Graph) {
	fence := regexp.MustCompile("(?ms)^```(dot|mermaid)\n(.*?)^```")
	_ = filepath.WalkDir(dir, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".md" {
			return nil //nolint:nilerr // without a folder there are no real flowcharts
		}
		for _, match := range fence.FindAllStringSubmatch(sitetest.Read(b, name), -1) {
			if g, err := graph.Parse(match[1], match[2]); err == nil {
				graphs = append(graphs, g)
			}
		}
		return nil
	})
	return graphs
}

// generatedFlowchart has steps that each follow a recent one, and a third as many jumps, some of them back.
func generatedFlowchart(b *testing.B, seed, nodes int) *model.Graph {
	rng, code := sitetest.Random(seed), "graph\n"
	for i := 1; i < nodes; i++ {
		code += fmt.Sprintf("%d --> %d[Do the step with the number %[2]d]\n", max(0, i-1-rng.IntN(4)), i)
		if rng.IntN(3) == 0 {
			code += fmt.Sprintf("%d -->|no| %d\n", i, min(nodes-1, max(0, i-6+rng.IntN(16))))
		}
	}
	g, err := graph.Parse("Mermaid", code)
	sitetest.Must(b, err)
	return g
}

func asDot(g *model.Graph) string {
	var members func(within *model.GraphGroup) string
	members = func(within *model.GraphGroup) (code string) {
		for _, n := range g.Nodes {
			if n.Group == within {
				code += fmt.Sprintf("%q [label=%q]\n", fmt.Sprintf("n%x", n.ID), n.Label)
			}
		}
		for i, group := range g.Groups {
			if group.Parent == within {
				code += fmt.Sprintf("subgraph cluster%d {label=%q\n%s}\n", i, group.Title, members(group))
			}
		}
		return code
	}
	code := "digraph { node [shape=box fontsize=13]\n" + members(nil)
	for _, e := range g.Edges {
		code += fmt.Sprintf("n%x -> n%x [label=%q]\n", e.From, e.To, e.Label)
	}
	return code + "}"
}

// runDot returns dot's plain output, and the best of its times.
func runDot(b *testing.B, code string) (plain string, best time.Duration) {
	best = time.Hour
	for range 5 {
		dot := exec.CommandContext(b.Context(), "dot", "-Tplain")
		dot.Stdin = strings.NewReader(code)
		start := time.Now()
		out, err := dot.Output()
		sitetest.Must(b, err)
		plain, best = string(out), min(best, time.Since(start))
	}
	return plain, best
}

// splinesIn returns each edge of dot's plain output as a row of points.
func splinesIn(plain string) (routes [][]layout.Point) {
	for line := range strings.Lines(plain) {
		fields := strings.Fields(line)
		if fields[0] != "edge" {
			continue
		}
		count, _ := strconv.Atoi(fields[3])
		along := func(axis, first int, t float64) (sum float64) {
			for i, weight := range []float64{(1 - t) * (1 - t) * (1 - t), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t), t * t * t} {
				value, _ := strconv.ParseFloat(fields[4+2*(first+i)+axis], 64)
				sum += weight * value
			}
			return sum
		}
		var route []layout.Point
		for first := 0; first+3 < count; first += 3 {
			for t := 0.0; t <= 1; t += 0.125 {
				route = append(route, layout.Point{X: along(0, first, t), Y: along(1, first, t)})
			}
		}
		routes = append(routes, route)
	}
	return routes
}

func crossings(routes [][]layout.Point) (count int) {
	side := func(a, b, p layout.Point) float64 { return (b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X) }
	for i, one := range routes {
		for _, other := range routes[:i] {
			for j := 1; j < len(one); j++ {
				for k := 1; k < len(other); k++ {
					a, b, c, d := one[j-1], one[j], other[k-1], other[k]
					if side(a, b, c)*side(a, b, d) < 0 && side(c, d, a)*side(c, d, b) < 0 {
						count++
					}
				}
			}
		}
	}
	return count
}
