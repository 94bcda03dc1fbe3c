package render

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"btdoc/theme"
)

// mermaidShapes is what stands around a node's quoted text.
var mermaidShapes = map[theme.Shape]struct{ before, after string }{
	theme.Box:           {"[", "]"},
	theme.Squircle:      {"(", ")"},
	theme.Hexagon:       {"{{", "}}"},
	theme.Pill:          {"([", "])"},
	theme.Parallelogram: {"[/", "/]"},
	theme.Diode:         {"[", "]@{ shape: delay }"},
}

// Mermaid returns the diagram as a Mermaid flowchart, which lays itself out:
// from the top down, or sideways, which keeps a broad tree narrow.
func (d *Diagram) Mermaid(sideways bool) string {
	direction := "TD"
	if sideways {
		direction = "LR"
	}
	w := newMermaidWriter(direction)
	d.Walk(func(n, parent *Node) {
		w.node(n)
		if parent != nil {
			fmt.Fprintf(w, "  %s %s %s\n", w.ids[parent], mermaidEdge(n), w.ids[n])
		}
	})
	return w.finish()
}

// Mermaid returns the graph as a Mermaid flowchart, from the top down.
func (g *Graph) Mermaid() string {
	w := newMermaidWriter("TD")
	w.members(g, nil)
	for _, e := range g.Edges {
		from, to := cmp.Or(w.ids[e.FromGroup], w.ids[e.From]), cmp.Or(w.ids[e.ToGroup], w.ids[e.To])
		fmt.Fprintf(w, "  %s %s %s\n", from, mermaidArrow(e), to)
	}
	for i, e := range g.Edges {
		if e.Role != "" {
			fmt.Fprintf(w, "  linkStyle %d stroke:%s\n", i, theme.InkArrow.Style(e.Role).Stroke.Light)
		}
	}
	return w.finish()
}

type mermaidWriter struct {
	strings.Builder
	ids       map[any]string // of nodes and groups
	idsByRole map[theme.Role][]string
	dashedIDs []string
}

func newMermaidWriter(direction string) *mermaidWriter {
	w := &mermaidWriter{ids: map[any]string{}, idsByRole: map[theme.Role][]string{}}
	fmt.Fprintf(w, "flowchart %s\n", direction)
	return w
}

func (w *mermaidWriter) newID(of any) string {
	w.ids[of] = fmt.Sprintf("n%d", len(w.ids)+1)
	return w.ids[of]
}

func (w *mermaidWriter) node(n *Node) {
	id := w.newID(n)
	w.idsByRole[n.Role] = append(w.idsByRole[n.Role], id)
	if n.Dashed {
		w.dashedIDs = append(w.dashedIDs, id)
	}
	shape := mermaidShapes[n.Shape]
	fmt.Fprintf(w, "  %s%s\"%s\"%s\n", id, shape.before, cmp.Or(mermaidNodeText(n), " "), shape.after)
}

// members writes the nodes and groups that stand directly within a group, or with nil within none.
func (w *mermaidWriter) members(g *Graph, within *Group) {
	for _, n := range g.Nodes {
		if n.Group == within {
			w.node(n)
		}
	}
	for _, group := range g.Groups {
		if group.Parent == within {
			fmt.Fprintf(w, "  subgraph %s [\"%s\"]\n", w.newID(group), cmp.Or(mermaidText(group.Title), " "))
			w.members(g, group)
			w.WriteString("  end\n")
		}
	}
}

func (w *mermaidWriter) finish() string {
	for _, role := range theme.Roles {
		writeMermaidClass(&w.Builder, string(role), mermaidColors(role), w.idsByRole[role])
	}
	dashes := fmt.Sprintf("stroke-dasharray:%d %d", theme.Dash, theme.Space)
	writeMermaidClass(&w.Builder, "dashed", dashes, w.dashedIDs)
	return w.String()
}

func mermaidArrow(e *Edge) string {
	head, tail := [...]string{"", ">", "x", "o"}[e.Head], [...]string{"", "<", "x", "o"}[e.Tail]
	arrow := tail + "--" + cmp.Or(head, "-")
	if e.Dashed {
		arrow = tail + "-.-" + head
	}
	label := mermaidText(e.Label)
	switch {
	case label == "":
		return arrow
	case e.IsStruck:
		label = "<s>" + label + "</s>"
	}
	return arrow + `|"` + label + `"|`
}

// mermaidEdge returns the edge that leads to n, with its number if it has one.
func mermaidEdge(n *Node) string {
	if n.Number == "" {
		return "---"
	}
	return "---|" + mermaidText(n.Number) + "|"
}

func mermaidColors(role theme.Role) string {
	shape, label := theme.InkShape.Style(role), theme.InkLabel.Style(role)
	return fmt.Sprintf("fill:%s,stroke:%s,color:%s", shape.Fill.Light, shape.Stroke.Light, label.Fill.Light)
}

// writeMermaidClass gives a style to the nodes with these ids. It writes nothing if there are none.
func writeMermaidClass(b *strings.Builder, name, style string, ids []string) {
	if len(ids) == 0 {
		return
	}
	fmt.Fprintf(b, "  classDef %s %s\n", name, style)
	fmt.Fprintf(b, "  class %s %s\n", strings.Join(ids, ","), name)
}

// mermaidNodeText returns a line for each of a node's texts that is not empty.
func mermaidNodeText(n *Node) string {
	var lines []string
	add := func(before, text, after string) {
		if text != "" {
			lines = append(lines, before+text+after)
		}
	}
	add("<b>", mermaidText(strings.ToUpper(n.Keyword)), "</b>")
	add("<s>", mermaidText(n.Struck), "</s>")
	for line := range strings.Lines(n.Label) {
		add("", mermaidLabel(line), "")
	}
	add("<i>", mermaidText(n.Aside), "</i>")
	return strings.Join(lines, "<br>")
}

// mermaidLabel is mermaidText with a line through the label's struck-out words.
func mermaidLabel(label string) string {
	text := mermaidText(label)
	if !hasStruckWords(label) {
		return text
	}
	mark := mermaidText(strikeMark)
	parts := strings.Split(text, mark)
	for i := 1; i < len(parts); i += 2 {
		parts[i] = "<s>" + parts[i] + "</s>"
	}
	return strings.Join(parts, mark)
}

// mermaidText writes all punctuation as entity codes, since Mermaid reads
// HTML, Markdown, icons and formulas in a label. It also takes any line with
// "direction TB" in it for a statement.
func mermaidText(text string) string {
	var b strings.Builder
	for _, r := range strings.Join(strings.Fields(text), " ") {
		isHarmlessSpace := r == ' ' && !strings.HasSuffix(b.String(), "direction")
		switch {
		case unicode.IsControl(r):
			b.WriteRune(unicode.ReplacementChar)
		case isHarmlessSpace || isPlainInMermaid(r):
			b.WriteRune(r)
		default:
			fmt.Fprintf(&b, "#%d;", r)
		}
	}
	return b.String()
}

func isPlainInMermaid(r rune) bool {
	return r > unicode.MaxASCII || unicode.IsLetter(r) || unicode.IsDigit(r) || r == ','
}
