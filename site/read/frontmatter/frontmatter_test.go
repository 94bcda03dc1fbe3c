package frontmatter

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"btdoc/site/read/plain"
)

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
		front := Read(plain.SplitLines("---\n" + c.entry + "\n--- \nbody"))
		if got := front.Fields[0]; got.Text != c.text || !slices.Equal(got.Scalars(), c.items) || front.Faults != nil || len(front.Fields) != 1 {
			t.Errorf("%q: got %+v", c.entry, front)
		}
		if fault := front.StrictFault; (fault == nil) != c.strict {
			t.Errorf("%q: strict fault %v", c.entry, fault)
		}
	}
	if front := Read(plain.SplitLines("---\nname: a\n# Title")); front.Lines != 0 || len(front.Faults) != 1 {
		t.Errorf("unclosed: %+v", front)
	}
	if front := Read(plain.SplitLines("---\n# owner: a\n---")); front.Lines != 3 {
		t.Errorf("only a comment: %+v", front)
	}
	if front := Read(plain.SplitLines("---\nSome prose.\n\n---")); front.Lines != 0 || front.Faults != nil {
		t.Errorf("prose between rules: %+v", front)
	}
}

func TestFrontMatterKeepsWhatYAMLDrops(t *testing.T) {
	front := Read(plain.SplitLines("<!-- generated -->\n---\n# owner: ops\ndescription: Fix issue #12\nmodel: opus # or another\ncolor: #f00\n# last\n---"))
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
		lines := plain.SplitLines("---\n" + text)
		front := ReadAndMask(lines)
		if got := fmt.Sprint(front, lines); strings.Contains(got, "LEAK") || !strings.Contains(got, kept) {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func FuzzFrontMatter(f *testing.F) {
	f.Add("name: a\ndescription: 'b: c\nhandoffs:\n  - agent: d\nx: &x [*x]")
	f.Fuzz(func(t *testing.T, text string) {
		lines := plain.SplitLines("---\n" + text + "\n---")
		front := Read(lines)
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
