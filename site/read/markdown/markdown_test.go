package markdown

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"btdoc/site/read/plain"
)

func parse(t *testing.T, text string) *Doc {
	t.Helper()
	doc, err := NewParser().Blocks(text, 1)
	if err != nil {
		t.Fatal(err)
	}
	return doc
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
	if text := "fetch_pr_checks.py <name> & more"; Escape(text) != text {
		t.Errorf("got %q", Escape(text))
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
		if _, err := NewParser().Blocks(text, 1); !errors.As(err, new(*plain.LimitError)) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	parse(t, strings.Repeat("> ", plain.MaxDepth)+"at the limit")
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
	_, _ = p.Blocks("# Use __slots__\n# Setup {#own}\n<a name=\"Spot\"></a>\n\n<a id='page:content'>x</a>", 1)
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
		if got := Title(parse(t, text).Headings, FindExamples(plain.SplitLines(text))).Text; got != want {
			t.Errorf("%q has the title %q, want %q", text, got, want)
		}
	}
}

func TestSections(t *testing.T) {
	var got []string
	for _, s := range parse(t, "Intro *text*\ngoes on.\n# A\n- one\n\n| b | c |\n|---|---|\n## B\n```\ncode\n```\n<!-- note -->").Sections() {
		got = append(got, fmt.Sprint(s.Text, " ", s.Line, "-", s.EndLine, " ", s.Blocks))
	}
	want := []string{" 0-2 [{0 0 1 2 Intro text goes on.}]", "A 3-7 [{1 1 4 4 one} {2 0 6 6 b | c}]", "B 8-12 [{3 0 10 10 } {4 0 12 12 <!-- note -->}]"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}
