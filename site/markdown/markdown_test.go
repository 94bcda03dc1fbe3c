package markdown

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func parse(t *testing.T, text string) *Doc {
	t.Helper()
	doc, err := NewParser().Blocks(SplitLines(text), 1)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func TestDecode(t *testing.T) {
	for _, raw := range []string{"é\nb", "\ufeffé\r\nb", "é\rb", "\xff\xfe\xe9\x00\r\x00\n\x00b\x00", "\xfe\xff\x00\xe9\x00\n\x00b"} {
		if got, err := Decode([]byte(raw)); got != "é\nb" {
			t.Errorf("Decode(%q) = %q, %v", raw, got, err)
		}
	}
	for _, raw := range []string{"Pr\xfcfen", "\ufeff\xfc", "a\x00b\x00"} {
		if _, err := Decode([]byte(raw)); err == nil {
			t.Errorf("Decode(%q) did not fail", raw)
		}
	}
}

func TestAnchorsAreGitHubs(t *testing.T) {
	var got []string
	for _, h := range parse(t, "# Step 1: `Go` & run!\n# Überblick 概要\n# a\n#\u00a0a\n# a-1\n# 🚀 Ship_it\n# Use <name> ![b](c)").Headings {
		got = append(got, h.Anchor)
	}
	if want := []string{"step-1-go--run", "überblick-概要", "a", "a-1", "a-1-1", "-ship_it", "use--"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMentions(t *testing.T) {
	var got []string
	for _, m := range parse(t, "[a](b\\_c.md) `d/e.md` (see @docs/f_g_h.md).\n请看@i.md。 **/review** x:y\n[`no`](j) https://k.org/l_(m), ![n](o.png) <img src=p.png>\n\n```\n@q.md\n```").Mentions {
		got = append(got, fmt.Sprint(m.Line, " ", m.Form, " ", m.Text))
	}
	want := []string{"1 0 b_c.md", "1 2 d/e.md", "1 3 @docs/f_g_h.md", "2 3 @i.md", "2 3 /review", "2 3 x:y", "3 0 j", "3 0 https://k.org/l_(m)", "3 1 o.png", "3 1 p.png"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestEscape(t *testing.T) {
	for _, text := range []string{"a*b* `c` [d](e) __f__ ~~g~~ \\* &amp;", "<b>h</b> <!-- i --> <https://j> <k:*l*>"} {
		if doc, _ := NewParser().Inline(Escape(text), 1); doc.String() != text {
			t.Errorf("%q reads as %q", Escape(text), doc)
		}
	}
	if plain := "fetch_pr_checks.py <name> & more"; Escape(plain) != plain {
		t.Errorf("got %q", Escape(plain))
	}
}

func TestAwkwardInputPassesALimit(t *testing.T) {
	for name, text := range map[string]string{
		"unclosed links":    strings.Repeat("[a](", 100_000),
		"unclosed emphasis": strings.Repeat("*a_ ", 100_000),
		"nested emphasis":   strings.Repeat("*a ", 1000) + strings.Repeat("a* ", 1000),
		"nested quotes":     strings.Repeat(">", 100_000),
		"blanks in a list":  strings.Repeat("- ", 90) + "a" + strings.Repeat("\n", 100_000) + "b",
		"a sparse table":    strings.Repeat("|a", 1000) + "|\n" + strings.Repeat("|-", 1000) + "|\n" + strings.Repeat("|x\n", 3000),
		"definitions":       strings.Repeat("[a]: b\n", 50_000),
		"a reused address":  "[a]: " + strings.Repeat("x", 50_000) + strings.Repeat("\n\n[a]", 4000),
		"footnotes":         strings.Repeat("[^a]: b\n\n", 2000),
	} {
		if _, err := NewParser().Blocks(SplitLines(text), 1); !errors.As(err, new(*LimitError)) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	parse(t, strings.Repeat("> ", MaxDepth)+"at the limit")
}

func TestFrontMatter(t *testing.T) {
	for _, c := range []struct {
		entry, text string
		items       []string
		strict      bool
	}{
		{entry: "description: Plain", text: "Plain", strict: true},
		{entry: "description: Fix issue #12", text: "Fix issue #12", strict: true},
		{entry: "description: Use when: x", text: "Use when: x"},
		{entry: "description: \"a \\\"b\\\"\"", text: `a "b"`, strict: true},
		{entry: "description: 'It's here'", text: "It's here"},
		{entry: "description: \"Go\" or \"stop\"", text: `"Go" or "stop"`},
		{entry: "description: >-\n  one\n  two", text: "one two", strict: true},
		{entry: "description:\n  one: two\n  three", text: "one: two\nthree"},
		{entry: "description: one\ntwo", text: "one two"},
		{entry: "description:tight", text: "tight"},
		{entry: "model: opus # or another", text: "opus", strict: true},
		{entry: "argument-hint: issue # or URL", text: "issue # or URL", strict: true},
		{entry: "globs: **/*", text: "**/*"},
		{entry: "argument-hint: [a] [b]", text: "[a] [b]"},
		{entry: "argument-hint: [a]", text: "[a]", strict: true},
		{entry: "tools:\n- a\n- b", text: "- a\n- b", items: []string{"a", "b"}, strict: true},
	} {
		front := ReadFrontMatter(SplitLines("---\n" + c.entry + "\n--- \nbody"))
		if got := front.Fields[0]; got.Text != c.text || !slices.Equal(got.Items, c.items) || front.Faults != nil || len(front.Fields) != 1 {
			t.Errorf("%q: got %+v", c.entry, front)
		}
		if fault := front.StrictFault(); (fault == nil) != c.strict {
			t.Errorf("%q: strict fault %v", c.entry, fault)
		}
	}
	if front := ReadFrontMatter(SplitLines("---\nname: a\n# Title")); front.Lines != 0 || len(front.Faults) != 1 {
		t.Errorf("unclosed: %+v", front)
	}
	if front := ReadFrontMatter(SplitLines("---\n# owner: a\n---")); front.Lines != 3 {
		t.Errorf("only a comment: %+v", front)
	}
	if front := ReadFrontMatter(SplitLines("---\nSome prose.\n\n---")); front.Lines != 0 || front.Faults != nil {
		t.Errorf("prose between rules: %+v", front)
	}
}

func FuzzFrontMatter(f *testing.F) {
	f.Add("name: a\ndescription: 'b: c\nhandoffs:\n  - agent: d\nx: &x [*x]")
	f.Fuzz(func(t *testing.T, text string) {
		lines := SplitLines("---\n" + text + "\n---")
		front := ReadFrontMatter(lines)
		for _, field := range front.Fields {
			if field.Line < 2 || field.Line >= front.Lines {
				t.Errorf("%+v is outside the front matter", field)
			}
		}
		if fault := front.StrictFault(); fault != nil && fault.Line > len(lines) {
			t.Errorf("%+v is past the end", fault)
		}
	})
}
