package render

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"btdoc/theme"
)

// mermaidShapes is what stands around a node's quoted text.
var mermaidShapes = map[theme.Shape][2]string{
	theme.Box: {"[", "]"}, theme.Squircle: {"(", ")"}, theme.Hexagon: {"{{", "}}"}, theme.Pill: {"([", "])"},
	theme.Parallelogram: {"[/", "/]"}, theme.Diode: {"[", "]@{ shape: delay }"},
}

// Mermaid returns the diagram as a Mermaid flowchart, which lays itself out:
// from the top down, or sideways, which keeps a broad tree narrow.
func (d *Diagram) Mermaid(sideways bool) string {
	var b strings.Builder
	b.WriteString(map[bool]string{false: "flowchart TD\n", true: "flowchart LR\n"}[sideways])
	ids, members := map[*Node]string{}, map[theme.Role][]string{}
	var dashed []string
	d.Walk(func(n, parent *Node) {
		id := fmt.Sprintf("n%d", len(ids)+1)
		ids[n], members[n.Role] = id, append(members[n.Role], id)
		if n.Dashed {
			dashed = append(dashed, id)
		}
		var lines []string
		for _, line := range [][2]string{{"b", strings.ToUpper(n.Keyword)}, {"s", n.Struck}, {"", n.Label}, {"i", n.Aside}} {
			if tag, text := line[0], mermaidText(line[1]); tag != "" && text != "" {
				lines = append(lines, "<"+tag+">"+text+"</"+tag+">")
			} else if text != "" {
				lines = append(lines, mermaidLabel(line[1]))
			}
		}
		shape := mermaidShapes[n.Shape]
		fmt.Fprintf(&b, "  %s%s\"%s\"%s\n", id, shape[0], strings.Join(lines, "<br>"), shape[1])
		if parent != nil && n.Number != "" {
			fmt.Fprintf(&b, "  %s ---|%s| %s\n", ids[parent], mermaidText(n.Number), id)
		} else if parent != nil {
			fmt.Fprintf(&b, "  %s --- %s\n", ids[parent], id)
		}
	})
	for _, role := range slices.DeleteFunc(slices.Clone(theme.Roles), func(r theme.Role) bool { return members[r] == nil }) {
		shape := theme.InkShape.Style(role)
		fmt.Fprintf(&b, "  classDef %s fill:%s,stroke:%s,color:%s\n  class %s %[1]s\n",
			role, shape.Fill.Light, shape.Stroke.Light, theme.InkLabel.Style(role).Fill.Light, strings.Join(members[role], ","))
	}
	if dashed != nil {
		fmt.Fprintf(&b, "  classDef dashed stroke-dasharray:%d %d\n  class %s dashed\n", theme.Dash, theme.Space, strings.Join(dashed, ","))
	}
	return b.String()
}

func mermaidLabel(label string) string {
	text, mark := mermaidText(label), mermaidText(strikeMark)
	parts := strings.Split(text, mark)
	for i := 1; i < len(struckParts(label)); i += 2 {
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
		switch {
		case unicode.IsControl(r):
			b.WriteRune(unicode.ReplacementChar)
		case r > unicode.MaxASCII || unicode.IsLetter(r) || unicode.IsDigit(r) || r == ',' || r == ' ' && !strings.HasSuffix(b.String(), "direction"):
			b.WriteRune(r)
		default:
			fmt.Fprintf(&b, "#%d;", r)
		}
	}
	return b.String()
}
