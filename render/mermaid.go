package render

import (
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
	var b strings.Builder
	fmt.Fprintf(&b, "flowchart %s\n", direction)

	ids := map[*Node]string{}
	idsByRole := map[theme.Role][]string{}
	var dashedIDs []string
	d.Walk(func(n, parent *Node) {
		id := fmt.Sprintf("n%d", len(ids)+1)
		ids[n] = id
		idsByRole[n.Role] = append(idsByRole[n.Role], id)
		if n.Dashed {
			dashedIDs = append(dashedIDs, id)
		}
		shape := mermaidShapes[n.Shape]
		fmt.Fprintf(&b, "  %s%s\"%s\"%s\n", id, shape.before, mermaidNodeText(n), shape.after)
		if parent != nil {
			fmt.Fprintf(&b, "  %s %s %s\n", ids[parent], mermaidEdge(n), id)
		}
	})

	for _, role := range theme.Roles {
		writeMermaidClass(&b, string(role), mermaidColors(role), idsByRole[role])
	}
	dashes := fmt.Sprintf("stroke-dasharray:%d %d", theme.Dash, theme.Space)
	writeMermaidClass(&b, "dashed", dashes, dashedIDs)
	return b.String()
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
	add("", mermaidLabel(n.Label), "")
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
