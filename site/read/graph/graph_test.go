package graph

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"btdoc/site/model"
)

// brief writes a graph on one line: its nodes as id=label/form@group, and then its edges.
func brief(g *model.Graph) string {
	var parts []string
	for _, n := range g.Nodes {
		part := n.ID
		if n.Label != n.ID {
			part += "=" + strings.ReplaceAll(n.Label, "\n", "⏎")
		}
		if n.Form != model.PlainStep {
			part += "/" + string(n.Form)
		}
		for group := n.Group; group != nil; group = group.Parent {
			part += "@" + group.Title
		}
		parts = append(parts, part)
	}
	for _, e := range g.Edges {
		line := map[bool]string{false: "-", true: "."}[e.Dashed]
		parts = append(parts, e.From+[]string{"", "<", "x", "o"}[e.Tail]+line+e.Label+line+[]string{"", ">", "x", "o"}[e.Head]+e.To)
	}
	return strings.Join(parts, ", ")
}

var mermaidCases = map[string]string{
	"graph TD;A-->B;B---C":                                                                          "A, B, C, A-->B, B--C",
	"flowchart LR\n a-1 --> b.c & d --> e":                                                          "a-1, b.c, d, e, a-1-->b.c, a-1-->d, b.c-->e, d-->e",
	"graph\nA([Go]) -- not yet --> B{Ripe?} -->|yes| C":                                             "A=Go/terminal, B=Ripe?/decision, C, A-not yet->B, B-yes->C",
	"graph\nA -. may .-> B == must ==> C <--> D --x E":                                              "A, B, C, D, E, A.may.>B, B-must->C, C<-->D, D--xE",
	"graph\nA -->|\"a|b\"| B\nA ~~~ C":                                                              "A, B, C, A-a|b->B",
	"graph\nA[\"x[0] (y); <ripe> #quot;#35;&amp; #1\"]":                                             `A=x[0] (y); <ripe> "#& #1`,
	"graph\nA[one<br/>two\\nthree] --> B[\"`**b** c`\"]":                                            "A=one⏎two⏎three, B=b c, A-->B",
	"graph\nA[(db)] --> B[/in/] --> C[/help] --> D((o))":                                            "A=db/data, B=in/data, C=/help, D=o/terminal, A-->B, B-->C, C-->D",
	"graph\nA@{ shape: diam, label: \"a, b\" } e1@--> B\ne1@{ animate: true }":                      "A=a, b/decision, B, A-->B",
	"graph\nA:::warm --> B\nclick A \"javascript:x()\"\nstyle A fill:#f9f;\nclassDef warm fill:red": "A, B, A-->B",
	"graph\nclass --> style --> endpoint":                                                           "class, style, endpoint, class-->style, style-->endpoint",
	"---\ntitle: T\n---\n%%{init: {\n}}%%\n%% c\ngraph TD\n開始 --> 終了 %% c":                          "開始, 終了, 開始-->終了",
	"graph\nA-->B\nsubgraph o [Outer]\nA\nsubgraph Inner one\ndirection LR\nB\nend\nend\nC-->o":     "A@Outer, B@Inner one@Outer, C, A-->B, C-->o",
	"graph\nsubgraph e [Empty]\nend\nA --> e":                                                       "A, e=Empty, A-->e",
	"graph\nA[<s>old</s> <b>new</b> 2*3*4]":                                                         "A=~~old~~ new 2*3*4",

	"graph\nA[one\n  two] --> B{is it\n%% why\nripe?}":                            "A=one⏎two, B=is it⏎ripe?/decision, A-->B",
	"graph\nA([\n\"x (y)\"\n]) --> B[(a\nb)]":                                     "A=x (y)/terminal, B=a⏎b/data, A-->B",
	"graph\nA -->|one\ntwo| B -- three\nfour --> C":                               "A, B, C, A-one two->B, B-three four->C",
	"graph\nA -. one\ntwo .-> B ==\nthree\n==> C":                                 "A, B, C, A.one two.>B, B-three->C",
	"graph\nsubgraph s [one\ntwo]\nA\nend":                                        "A@one two",
	"graph\nsubgraph s [S]\nend\nsubgraph s\nA\nend\nsubgraph s\nB\nend\nC --> s": "A@S, B@S, C, C-->s",
	"graph\nA(open --> B\nC(x)":                                                   "its line 2 could not be read as Mermaid",
	"graph\nA{open --> B\nC[x] --> D{y}":                                          "its line 2 could not be read as Mermaid",

	"graph\nA[\"<b style='color:red'>x</b> <b or i>\"]": "A=x <b or i>",

	"sequenceDiagram\nA->>B: Hi":   "it is not a flowchart",
	"graph\nA-->B\nB-->":           "its line 3 could not be read as Mermaid",
	"graph\nA[open --> B[x]":       "its line 2 could not be read as Mermaid",
	"graph\nsome words\n":          "its line 2 could not be read as Mermaid",
	"graph\nsubgraph s\nA":         "a subgraph in it has no end",
	"graph\nA\nend":                "its line 3 could not be read as Mermaid",
	"graph TD\n%% nothing to draw": "it has no nodes",
}

var dotCases = map[string]string{
	`digraph { a -> {b c} -> d [label="go\non"] }`:                              "a, b, c, d, a-go on->b, a-go on->c, b-go on->d, c-go on->d",
	`digraph { a; node [shape=diamond]; "b \"x\"" -> a; c [shape=octagon] }`:    `a, b "x"/decision, c/stop, b "x"-->a`,
	`strict graph { a -- b; b -- a [label=x] }`:                                 "a, b, a-x-b",
	`digraph { a -> b [dir=back style=dashed]; a -> c [style=invis] }`:          "a, b, c, a<..b",
	`digraph { a -> b; subgraph cluster_x { label="X"; b; {rank=same; c} } }`:   "a, b@X, c@X, a-->b",
	`digraph { a [label=<<b>A</b> &lt; B<br/>C> URL="javascript:x()"] }`:        "a=A < B⏎C",
	`digraph { a [shape=record label="{<p> x|y \| z}"]; b [label="\N: C:\\n"]}`: `a=x⏎y | z, b=b: C:\n`,
	`digraph { "x\ny"; d [label="C:\\New" + "er"] }`:                            `x\ny=x⏎y, d=C:\Newer`,
	"digraph {\n a ->\n":        "its line 2 could not be read as dot",
	"digraph {a} digraph {b}":   "it holds more than one graph",
	"\"a\" -> \"b\" [label=x];": "its line 1 could not be read as dot",

	// Graphviz reads these in the same way.
	`digraph { a -> {b, c} }`:                                            "a, b, c, a-->b, a-->c",
	`digraph { a, b -> c, d [label="x, y", color=red] }`:                 "a, b, c, d, a-x, y->c, a-x, y->d, b-x, y->c, b-x, y->d",
	`digraph { a, "b, c" [shape=diamond]; d }`:                           "a/decision, b, c/decision, d",
	"digraph { a:p:n, /* x, y */ é // z, [\n, -1.5 -> <b> }":             "a, é, -1.5, <b>, a--><b>, é--><b>, -1.5--><b>",
	`digraph { "a" + "b", c [label=<x, <b>]</b>>]; list0, d }`:           "ab=x, ], c=x, ], list0, d",
	`digraph { subgraph s {a b} c -> subgraph s {} }`:                    "a, b, c, c-->a, c-->b",
	`digraph { subgraph s {a} -> subgraph s {b} }`:                       "a, b, a-->a, a-->b, b-->a, b-->b",
	`digraph { subgraph s {node [shape=note] {a}} subgraph s {b} -> c }`: "a/note, b/note, c, a-->c, b-->c",
	`digraph { subgraph s {a} subgraph t { c -> subgraph s {b} } }`:      "a, c, b, c-->b",
	"digraph { a,\nb\nc -> }":                                            "its line 3 could not be read as dot",
	`digraph { label=a, b }`:                                             "its line 1 could not be read as dot",
	`digraph { a, node [shape=box] }`:                                    "its line 1 could not be read as dot",
}

func TestGraphsAreReadAsWritten(t *testing.T) {
	for language, cases := range map[string]map[string]string{"Mermaid": mermaidCases, "dot": dotCases} {
		for code, want := range cases {
			g, err := Parse(language, code)
			got := fmt.Sprint(err)
			if err == nil {
				got = brief(g)
			}
			if got != want {
				t.Errorf("%s\n got %s\nwant %s", code, got, want)
			}
		}
	}
}

func TestAGraphPastALimitSaysWhich(t *testing.T) {
	var names []string
	for i := range mostNodes + 1 {
		names = append(names, fmt.Sprint("n", i))
	}
	row := strings.Join(names[:20], " & ")
	for code, want := range map[string]error{
		strings.Join(names, "\n"):          errManyNodes,
		row + " --> " + row:                errManyEdges,
		strings.Repeat("subgraph a\n", 99): errManyGroups,
		strings.Repeat("a\n", mostBytes):   errTooLong,
	} {
		if _, err := Parse("Mermaid", "graph\n"+code); err != want { //nolint:errorlint // it is never wrapped
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

// FuzzParse expects whatever is read to be something that can be drawn.
func FuzzParse(f *testing.F) {
	for code := range mermaidCases {
		f.Add(code, false)
	}
	for code := range dotCases {
		f.Add(code, true)
	}
	f.Fuzz(func(t *testing.T, code string, isDot bool) {
		g, err := Parse(map[bool]string{true: "dot", false: "Mermaid"}[isDot], code)
		if err != nil {
			return
		}
		ids := map[string]int{}
		for _, n := range g.Nodes {
			ids[n.ID]++
			if n.Group != nil && !slices.Contains(g.Groups, n.Group) || ids[n.ID] > 1 {
				t.Errorf("the node %q is there twice, or its group is not there", n.ID)
			}
		}
		for i, group := range g.Groups {
			ids[group.ID]++
			if !slices.ContainsFunc(g.Nodes, group.Holds) || group.Parent != nil && !slices.Contains(g.Groups[:i], group.Parent) {
				t.Errorf("the group %q is empty, or comes before its parent", group.ID)
			}
		}
		for _, e := range g.Edges {
			if ids[e.From] == 0 || ids[e.To] == 0 {
				t.Errorf("the edge %v leads nowhere", e)
			}
		}
	})
}
