// Package graph reads the flowcharts in dot and Mermaid fences. It keeps what they say:
// nodes, edges, labels and groups. Their styles, links and scripts are dropped.
package graph

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/markdown"
)

// A fence past one of these limits stays code. docs/limits.md states them.
const (
	mostBytes  = 50_000
	mostNodes  = 100
	mostEdges  = 200
	mostGroups = 40
	mostGraphs = 30 // in one file
)

var (
	errTooLong    = fmt.Errorf("it is longer than %d kB", mostBytes/1000)
	errManyNodes  = fmt.Errorf("it has more than %d nodes", mostNodes)
	errManyEdges  = fmt.Errorf("it has more than %d edges", mostEdges)
	errManyGroups = fmt.Errorf("it has more than %d subgraphs", mostGroups)
	errManyGraphs = fmt.Errorf("the file has more than %d flowcharts", mostGraphs)
	errEmpty      = errors.New("it has no nodes")
)

// languages has the name of each language that is read, by the word after an opening fence.
var languages = map[string]string{"dot": "dot", "graphviz": "dot", "gv": "dot", "mermaid": "Mermaid"}

// Read returns the graphs among a file's fences, and the dot and Mermaid fences that stay code.
func Read(fences []markdown.Fence) (graphs []*model.Graph, undrawn []model.UndrawnFence) {
	slices.SortFunc(fences, func(a, b markdown.Fence) int { return a.Line - b.Line })
	for _, fence := range fences {
		language := languages[fence.Language]
		var g *model.Graph
		err := errManyGraphs
		if len(graphs) < mostGraphs {
			g, err = Parse(language, fence.Code)
		}
		if err != nil {
			undrawn = append(undrawn, model.UndrawnFence{
				Line: fence.Line, Language: language, Reason: err.Error(), IsOtherDiagram: errors.Is(err, errNoFlowchart),
			})
			continue
		}
		g.Line, g.EndLine = fence.Line, fence.EndLine
		graphs = append(graphs, g)
	}
	return graphs, undrawn
}

// IsLanguage reports whether a fence in this language may hold a graph.
func IsLanguage(word string) bool { return languages[word] != "" }

// Parse reads "dot" or "Mermaid". An error says why the code is not drawn.
func Parse(language, code string) (*model.Graph, error) {
	if len(code) > mostBytes {
		return nil, errTooLong
	}
	b := &builder{Graph: &model.Graph{Language: language}, nodes: map[string]*model.GraphNode{}}
	read := readMermaid
	if language == "dot" {
		read = readDot
	}
	if err := read(b, code); err != nil {
		return nil, err
	}
	return b.finish()
}

// A builder collects a graph. Past a limit it notes that, and takes no more edges.
type builder struct {
	*model.Graph
	nodes     map[string]*model.GraphNode
	overLimit error
}

// node returns the node with an id. A new one is labelled with its id.
func (b *builder) node(id string) (n *model.GraphNode, isNew bool) {
	if known := b.nodes[id]; known != nil {
		return known, false
	}
	b.nodes[id] = &model.GraphNode{ID: id, Label: id, Form: model.PlainStep}
	b.Nodes = append(b.Nodes, b.nodes[id])
	return b.nodes[id], true
}

// join adds an edge like e from each of some nodes to each of others.
func (b *builder) join(from, to []*model.GraphNode, e model.GraphEdge) {
	if len(b.Edges)+len(from)*len(to) > mostEdges {
		b.overLimit = errManyEdges
		return
	}
	for _, start := range from {
		for _, end := range to {
			e.From, e.To = start.ID, end.ID
			b.Edges = append(b.Edges, e)
		}
	}
}

func (b *builder) addGroup(id, title string, parent *model.GraphGroup) *model.GraphGroup {
	if len(b.Groups) == mostGroups {
		b.overLimit = errManyGroups
		return &model.GraphGroup{}
	}
	b.Groups = append(b.Groups, &model.GraphGroup{ID: id, Title: title, Parent: parent})
	return b.Groups[len(b.Groups)-1]
}

func (b *builder) hasEdge(n *model.GraphNode) bool {
	return slices.ContainsFunc(b.Edges, func(e model.GraphEdge) bool { return e.From == n.ID || e.To == n.ID })
}

func (b *builder) isEmpty(group *model.GraphGroup) bool {
	return !slices.ContainsFunc(b.Nodes, group.Holds)
}

func (b *builder) finish() (*model.Graph, error) {
	switch {
	case len(b.Nodes) > mostNodes:
		return nil, errManyNodes
	case b.overLimit != nil:
		return nil, b.overLimit
	case len(b.Nodes) == 0:
		return nil, errEmpty
	}
	b.Groups = slices.DeleteFunc(b.Groups, b.isEmpty)
	return b.Graph, nil
}

// syntaxError counts lines from the first within the fence.
func syntaxError(language string, line int) error {
	return fmt.Errorf("its line %d could not be read as %s", line, language)
}

// tidyLines trims each line of a label, and drops those that are empty.
func tidyLines(label string) string {
	var lines []string
	for line := range strings.Lines(label) {
		if line = phrase.OneLine(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
