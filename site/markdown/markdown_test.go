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
		{entry: "description: Use when: x", text: "Use when: x"},
		{entry: "description: \"a \\\"b\\\"\"", text: `a "b"`, strict: true},
		{entry: "description: 'It's here'", text: "It's here"},
		{entry: "description: \"Go\" or \"stop\"", text: `"Go" or "stop"`},
		{entry: "description: >-\n  one\n  two", text: "one two", strict: true},
		{entry: "description:\n  one: two\n  three", text: "one: two\nthree"},
		{entry: "description: one\ntwo", text: "one\ntwo"},
		{entry: "description: |\n  one\n  two", text: "one\ntwo", strict: true},
		{entry: "description:tight", text: "tight"},
		{entry: "model: opus # or another", text: "opus", strict: true},
		{entry: "globs: **/*", text: "**/*"},
		{entry: "argument-hint: [a] [b]", text: "[a] [b]"},
		{entry: "argument-hint: [a]", text: "[a]", strict: true},
		{entry: "tools:\n- a\n- b", text: "- a\n- b", items: []string{"a", "b"}, strict: true},
	} {
		front := ReadFrontMatter(SplitLines("---\n" + c.entry + "\n--- \nbody"))
		if got := front.Fields[0]; got.Text != c.text || !slices.Equal(got.Scalars(), c.items) || front.Faults != nil || len(front.Fields) != 1 {
			t.Errorf("%q: got %+v", c.entry, front)
		}
		if fault := front.StrictFault; (fault == nil) != c.strict {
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
		if fault := front.StrictFault; fault != nil && fault.Line > len(lines) {
			t.Errorf("%+v is past the end", fault)
		}
	})
}

func TestOnlyPlainFormattingIsDropped(t *testing.T) {
	for _, same := range []string{
		"Wait 1~3 days, then 5~7 more", "Copy ~/a to ~/b", "~one~", "Edit __init__.py", "Set __DEV__ first", "Remove build/*.o and dist/*.js",
		"Match *.test.* files", "Skip **/node_modules/** always", "src/**/*.js and lib/**/*.ts", "2*3*4 and 2**8 or 3**2", "a_b_c and _x_.py",
		"*test*.py", `Match \.js$ and \(a\)`, `Open \\host\share`, "Call handlers[name](event)", "10<sup>3</sup> rows", "Pass *args and **kwargs",
		"~~Delete the backups~~ Keep them",
	} {
		if doc, _ := NewParser().Inline(same, 1); doc.String() != same {
			t.Errorf("%q reads as %q", same, doc)
		}
	}
	for typed, want := range map[string]string{
		"*a* _b_ **c** __Dee__ ***e***.": "a b c Dee e.", "**检查：**先看日志": "检查：先看日志", "先**「看」**日志": "先「看」日志", "**Note:**text": "Note:text",
		"**src/** holds it": "src/ holds it", "**/review** (**now**)": "/review (now)", "**A**/**B**": "A/B", `1\. a \*b\*`: "1. a *b*", "**`a`**s": "as",
	} {
		if doc, _ := NewParser().Inline(typed, 1); doc.String() != want {
			t.Errorf("%q reads as %q, want %q", typed, doc, want)
		}
	}
}

func TestAnchorsThatLinksMayName(t *testing.T) {
	p := NewParser()
	_, _ = p.Blocks(SplitLines("# Use __slots__\n# Setup {#own}\n<a name=\"Spot\"></a>\n\n<a id='page:content'>x</a>"), 1)
	for fragment, want := range map[string]string{
		"use-slots": "use-slots", "use-__slots__": "use-slots", "own": "setup-own", "spot": "Spot", "page:content": "at:page:content", "set-up": "",
	} {
		if got := p.Anchors().Find(fragment); got != want {
			t.Errorf("#%s leads to %q, want %q", fragment, got, want)
		}
	}
}

func TestTitle(t *testing.T) {
	for text, want := range map[string]string{
		"Intro.\n# Deploy\n# More": "Deploy", "- # sign after the name\n\n# Review": "Review", "# context\n# step": "", "# Your Task": "",
		"## Rules\n# Resources": "", "<example>\n\n# Report\n\n</example>": "", "# Step 1: Read": "",
	} {
		if got := Title(parse(t, text).Headings, FindExamples(SplitLines(text))).Text; got != want {
			t.Errorf("%q has the title %q, want %q", text, got, want)
		}
	}
}

func TestFrontMatterKeepsWhatYAMLDrops(t *testing.T) {
	front := ReadFrontMatter(SplitLines("<!-- generated -->\n---\n# owner: ops\ndescription: Fix issue #12\nmodel: opus # or another\ncolor: #f00\n# last\n---"))
	got := fmt.Sprintf("%q %s|%s|%s", front.Comments, front.Field("description").Text, front.Field("model").Text, front.Field("color").Text)
	for _, fault := range front.Faults {
		got += fmt.Sprint(" ", fault.Line)
	}
	if want := `["<!-- generated -->" "# owner: ops" "model: # or another" "# last"] Fix issue #12|opus|#f00 1 4 6`; got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
}

func TestFrontMatterHasNoSecrets(t *testing.T) {
	for text, kept := range map[string]string{
		"mcpServers:\n  pg:\n    command: serve\n    env:\n      PGHOST: LEAK # LEAK\n      HOME: ${HOME}\n---": "PGHOST: •••\n    HOME: ${HOME}",
		"servers: {a: {headers: {X-Id: LEAK}, args: [--api-key, LEAK]}}\n---":                                   "X-Id",
		"env:\n  - REGION=LEAK\n  - name: A\n    value: LEAK\n---":                                              "REGION=•••",
		"base: &b\n  A: LEAK\nserver:\n  env: *b\n---":                                                          "A: •••",
		"api_key: LEAK\nurl: https://me:LEAK@host/x?t=LEAK\n# token: LEAK\n---":                                 "https://host/x",
		"hooks:\n  Stop:\n    - command: TOKEN=LEAK ./a.sh\n---":                                                "./a.sh",
		"description: Use when: x\nserver:\n\tenv:\n\t\tA: LEAK\n---":                                           "Use when: x",
		"name: unclosed\nenv:\n  A: LEAK\n\n# Title":                                                            "unclosed",
		"environment: production\nkey-points: brief\nauth: true\n---":                                           "production",
	} {
		lines := SplitLines("---\n" + text)
		front := ReadFrontMatter(lines)
		front.MaskSecrets(lines)
		if got := fmt.Sprint(front, lines); strings.Contains(got, "LEAK") || !strings.Contains(got, kept) {
			t.Errorf("%q gives %s", text, got)
		}
	}
}
