package graph

import (
	"cmp"
	"errors"
	"html"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// dotForms leaves out boxes and unknown shapes. A node with no shape is a plain step too, though Graphviz draws an ellipse.
var dotForms = map[string]model.NodeForm{
	"diamond": model.Decision, "mdiamond": model.Terminal, "hexagon": model.Decision,
	"ellipse": model.Terminal, "oval": model.Terminal, "circle": model.Terminal, "doublecircle": model.Terminal,
	"msquare": model.Terminal, "point": model.Terminal,
	"octagon": model.Stop, "doubleoctagon": model.Stop, "tripleoctagon": model.Stop,
	"parallelogram": model.Data, "cylinder": model.Data, "folder": model.Data,
	"note": model.Remark, "plaintext": model.Remark, "plain": model.Remark, "none": model.Remark,
}

var dotTips = map[string]model.Tip{"none": model.NoTip, "tee": model.CrossTip, "dot": model.DotTip, "odot": model.DotTip}

// attributes have their values as written, with any quotes.
type attributes map[string]string

func (a attributes) with(more []*ast.Attr) attributes {
	all := a.under(nil)
	for _, attr := range more {
		if key := unquote(attr.Key); dotKeys[key] {
			all[key] = attr.Val
		}
	}
	return all
}

// under returns a copy in which the values of others win.
func (a attributes) under(others attributes) attributes {
	all := attributes{}
	maps.Copy(all, a)
	maps.Copy(all, others)
	return all
}

var dotKeys = phrase.Set("label xlabel headlabel taillabel shape style dir arrowhead arrowtail")

func (a attributes) word(key string) string { return strings.ToLower(unquote(a[key])) }

// A dotScope is a graph or a subgraph, with the defaults that hold in it.
type dotScope struct {
	node, edge attributes
	group      *model.GraphGroup
	// title is where its label goes, or nil.
	title *string
	body  *dotBody
}

// A dotBody is what a graph or a subgraph remembers, since a subgraph may be opened again by its name.
type dotBody struct {
	// nodes includes those of its subgraphs.
	nodes []*model.GraphNode
	holds map[*model.GraphNode]bool
	// node and edge are the defaults that it has set itself.
	node, edge attributes
	subgraphs  map[string]*dotBody
}

func newDotBody() *dotBody {
	return &dotBody{holds: map[*model.GraphNode]bool{}, subgraphs: map[string]*dotBody{}}
}

func (b *dotBody) add(nodes ...*model.GraphNode) {
	for _, n := range nodes {
		if !b.holds[n] {
			b.nodes, b.holds[n] = append(b.nodes, n), true
		}
	}
}

type dotReader struct {
	*builder
	graph      *ast.Graph
	attributes map[*model.GraphNode]attributes
	clusters   map[string]*model.GraphGroup
	// lists has the ids that rewriteDot has replaced.
	lists map[string][]string
}

var dotErrorLine = phrase.Pattern(`^(\d+):\d+|line=(\d+)`)

func readDot(b *builder, code string) error {
	var lists map[string][]string
	file, err := dot.ParseString(code + "\n")
	if err != nil {
		var rewritten string
		rewritten, lists = rewriteDot(code)
		file, err = dot.ParseString(rewritten + "\n")
	}
	if err != nil {
		place := dotErrorLine().FindStringSubmatch(err.Error())
		if place == nil {
			return errors.New("it could not be read as dot")
		}
		line, _ := strconv.Atoi(place[1] + place[2])
		return syntaxError("dot", min(line, strings.Count(strings.TrimSpace(code), "\n")+1))
	}
	if len(file.Graphs) > 1 {
		return errors.New("it holds more than one graph")
	}
	r := dotReader{b, file.Graphs[0], map[*model.GraphNode]attributes{}, map[string]*model.GraphGroup{}, lists}
	r.statements(r.graph.Stmts, dotScope{title: &b.Title, body: newDotBody()})
	for _, n := range b.Nodes {
		r.dress(n)
	}
	r.dropSpacers()
	if r.graph.Strict {
		r.mergeEdges()
	}
	return nil
}

func (r dotReader) statements(all []ast.Stmt, scope dotScope) {
	for _, statement := range all {
		switch s := statement.(type) {
		case *ast.NodeStmt:
			for _, n := range r.namedNodes(s.Node, scope) {
				r.attributes[n] = r.attributes[n].with(s.Attrs)
			}
		case *ast.EdgeStmt:
			r.edges(s, scope)
		case *ast.Subgraph:
			r.subgraph(s, scope)
		case *ast.Attr:
			scope.setTitle([]*ast.Attr{s})
		case *ast.AttrStmt:
			switch s.Kind {
			case ast.NodeKind:
				scope.node, scope.body.node = scope.node.with(s.Attrs), scope.body.node.with(s.Attrs)
			case ast.EdgeKind:
				scope.edge, scope.body.edge = scope.edge.with(s.Attrs), scope.body.edge.with(s.Attrs)
			case ast.GraphKind:
				scope.setTitle(s.Attrs)
			}
		}
	}
}

func (s dotScope) setTitle(attrs []*ast.Attr) {
	if label, ok := attributes(nil).with(attrs)["label"]; ok && s.title != nil {
		*s.title = phrase.OneLine(dotText(label, ""))
	}
}

// namedNodes returns one node, or those of a list.
func (r dotReader) namedNodes(node *ast.Node, scope dotScope) (nodes []*model.GraphNode) {
	ids, isList := r.lists[node.ID]
	if !isList {
		ids = []string{node.ID}
	}
	for _, id := range ids {
		n, isNew := r.node(unquote(id))
		if isNew {
			r.attributes[n] = scope.node
		}
		// A node stays in the first cluster that names it, or in one within that.
		if n.Group == nil || n.Group.Holds(&model.GraphNode{Group: scope.group}) {
			n.Group = scope.group
		}
		nodes = append(nodes, n)
	}
	scope.body.add(nodes...)
	return nodes
}

func (r dotReader) subgraph(s *ast.Subgraph, outer dotScope) *dotBody {
	id := unquote(s.ID)
	body := outer.body.subgraphs[id]
	if body == nil || id == "" {
		body = newDotBody()
		outer.body.subgraphs[id] = body
	}
	scope := dotScope{node: outer.node.under(body.node), edge: outer.edge.under(body.edge), group: outer.group, body: body}
	if strings.HasPrefix(strings.ToLower(id), "cluster") {
		if r.clusters[id] == nil {
			r.clusters[id] = r.addGroup("subgraph "+id, "", scope.group)
		}
		scope.group = r.clusters[id]
		scope.title = &scope.group.Title
	}
	known := len(body.nodes)
	r.statements(s.Stmts, scope)
	outer.body.add(body.nodes[known:]...)
	return body
}

// ends returns the nodes at each end of a statement's edges. A subgraph stands for all that it holds once the statement is over.
func (r dotReader) ends(s *ast.EdgeStmt, scope dotScope) (ends []*dotBody) {
	for next := (&ast.Edge{Vertex: s.From, To: s.To}); next != nil; next = next.To {
		switch v := next.Vertex.(type) {
		case *ast.Node:
			ends = append(ends, &dotBody{nodes: r.namedNodes(v, scope)})
		case *ast.Subgraph:
			ends = append(ends, r.subgraph(v, scope))
		}
	}
	return ends
}

func (r dotReader) edges(s *ast.EdgeStmt, scope dotScope) {
	attrs := scope.edge.with(s.Attrs)
	var labels []string
	for _, key := range []string{"taillabel", "label", "xlabel", "headlabel"} {
		labels = append(labels, dotText(attrs[key], ""))
	}
	e := model.GraphEdge{Label: phrase.OneLine(strings.Join(labels, " "))}
	style, direction := attrs.word("style"), attrs.word("dir")
	e.Dashed = strings.Contains(style, "dashed") || strings.Contains(style, "dotted")
	if direction == "forward" || direction == "both" || direction == "" && r.graph.Directed {
		e.Head = tipNamed(attrs.word("arrowhead"))
	}
	if direction == "back" || direction == "both" {
		e.Tail = tipNamed(attrs.word("arrowtail"))
	}
	ends := r.ends(s, scope)
	if strings.Contains(style, "invis") {
		return
	}
	for i, to := range ends[1:] {
		r.join(ends[i].nodes, to.nodes, e)
	}
}

func tipNamed(name string) model.Tip {
	if tip, ok := dotTips[name]; ok {
		return tip
	}
	return model.ArrowTip
}

var recordPort = phrase.Pattern(`<\w+>`)

func (r dotReader) dress(n *model.GraphNode) {
	attrs := r.attributes[n]
	shape := attrs.word("shape")
	n.Form = cmp.Or(dotForms[shape], model.PlainStep)
	label := cmp.Or(attrs["label"], `"`+n.ID+`"`)
	if strings.HasSuffix(shape, "record") && !strings.HasPrefix(label, "<") {
		fields := strings.NewReplacer(`\|`, "|", `\{`, "{", `\}`, "}", `\<`, "<", `\>`, ">", "|", "\n", "{", "", "}", "")
		label = fields.Replace(recordPort().ReplaceAllString(label, ""))
	}
	n.Label = tidyLines(dotText(label, n.ID) + "\n" + dotText(attrs["xlabel"], n.ID))
}

// dropSpacers drops the invisible nodes that no visible edge touches.
func (r dotReader) dropSpacers() {
	r.Nodes = slices.DeleteFunc(r.Nodes, func(n *model.GraphNode) bool {
		return strings.Contains(r.attributes[n].word("style"), "invis") && !r.hasEdge(n)
	})
}

// mergeEdges leaves one edge between any two nodes, as a strict graph has.
func (r dotReader) mergeEdges() {
	var merged []model.GraphEdge
	for _, e := range r.Edges {
		at := slices.IndexFunc(merged, func(other model.GraphEdge) bool {
			isSame := other.From == e.From && other.To == e.To
			isReversed := other.From == e.To && other.To == e.From
			return isSame || isReversed && !r.graph.Directed
		})
		if at < 0 {
			merged = append(merged, e)
		} else {
			merged[at].Label = cmp.Or(e.Label, merged[at].Label)
		}
	}
	r.Edges = merged
}

func unquote(id string) string {
	if len(id) < 2 || id[0] != '"' {
		return id
	}
	return strings.NewReplacer(`\"`, `"`, "\\\n", "", `\\`, `\\`).Replace(id[1 : len(id)-1])
}

var (
	htmlBreak = phrase.Pattern(`(?i)<br\b[^>]*>|</tr>`)
	htmlCell  = phrase.Pattern(`(?i)</td>`)
	htmlTag   = phrase.Pattern(`<[^>]*>`)
)

// dotText returns a label as plain text. name stands for its \N.
func dotText(label, name string) string {
	if strings.HasPrefix(label, "<") && strings.HasSuffix(label, ">") {
		text := htmlBreak().ReplaceAllString(phrase.OneLine(label[1:len(label)-1]), "\n")
		return html.UnescapeString(htmlTag().ReplaceAllString(htmlCell().ReplaceAllString(text, " "), ""))
	}
	escapes := strings.NewReplacer(`\\`, `\`, `\N`, name, `\n`, "\n", `\l`, "\n", `\r`, "\n")
	return withoutEntities(escapes.Replace(unquote(label)))
}

var entity = phrase.Pattern(`&#?\w+;`)

// withoutEntities decodes only those that end in a semicolon, so that "a&copy=1" stays.
func withoutEntities(text string) string {
	return entity().ReplaceAllStringFunc(text, html.UnescapeString)
}
