package config_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"btdoc/site/model"
	"btdoc/site/read/config"
)

// describe writes a value with text in quotation marks, and with the line of each key and item after an @.
func describe(v model.Value) string {
	var parts []string
	for _, field := range v.Fields {
		parts = append(parts, fmt.Sprintf("%s@%d=%s", field.Key, field.Line, describe(field.Value)))
	}
	for _, item := range v.Items {
		parts = append(parts, fmt.Sprintf("%s@%d", describe(item), item.Line))
	}
	switch v.Type {
	case model.MappingValue:
		return "{" + strings.Join(parts, " ") + "}"
	case model.ListValue:
		return "[" + strings.Join(parts, " ") + "]"
	case model.BoolValue:
		return "bool:" + v.Text
	case model.NumberValue:
		return "number:" + v.Text
	}
	return "'" + v.Text + "'"
}

// In the texts, "|" stands for a line break.
func TestValuesHaveTheirTypesAndLines(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a.json", `{|"on": true,|"n": 1.5,|"none": null,|"in": {"list": [|"a",|"true"]}}`,
			`{on@2=bool:true n@3=number:1.5 none@4='' in@5={list@5=['a'@6 'true'@7]}}`},
		{"a.jsonc", `// one|{/* two|*/ "a": ["\u00e9\"",],|} // end`, `{a@3=['é"'@3]}`},
		{"a.code-workspace", `{"a": "first",|"b": false,|"a": "last"}`, `{a@3='last' b@2=bool:false}`},
		{"empty.json", " |", "''"},
		{"a.toml", `on = true|mode = "3"|# note|[servers."my-db"]|args = ["a", "b"]|env = { KEY = "v" }`,
			`{mode@2='3' on@1=bool:true servers@1={my-db@4={args@5=['a'@5 'b'@5] env@6={KEY@6='v'}}}}`},
		{"string.toml", `a = """\|[b] \|c = 1"""|c = "real"`, `{a@1='[b] c = 1' c@4='real'}`},
		{"tables.toml", `[[hook]]|run = "a"||[[hook]]|run = "b"`, `{hook@1=[{run@2='a'}@1 {run@5='b'}@4]}`},
		{"nested.toml", `[[a]]|[[a.b]]|c = "x"|[[a]]|[[a.b]]|[[a.b]]|c = "y"`,
			`{a@1=[{b@2=[{c@3='x'}@2]}@1 {b@5=[{}@5 {c@7='y'}@6]}@4]}`},
		{"a.yaml", `# note|flag: true|n: 3|quoted: "3"|in:|  list:|    - a|    - b`,
			`{flag@2=bool:true n@3=number:3 quoted@4='3' in@5={list@6=['a'@7 'b'@8]}}`},
		{"aliases.yml", `a: &word x|b: *word|c: &list [y]|d: *list`, `{a@1='x' b@2='x' c@3=['y'@3] d@4='*list'}`},
		{"empty.yml", "# note", "''"},
		{".cursorignore", "# note|.env  ||!keep", `['.env'@2 '!keep'@4]`},
		{"a.rules", `# note|rule(|pattern = ["git", ['push']],|)|rule(decision = "allow")|x = 1`,
			`{rule@2=[{pattern@3=['git'@3 ['push'@3]@3]}@2 {decision@5='allow'}@5] code@6='x = 1'}`},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			value, err := config.Parse(c.name, strings.ReplaceAll(c.text, "|", newline))
			if got := describe(value); err != nil || got != c.want {
				t.Errorf("%s with %q: %v\n got %s\nwant %s", c.name, newline, err, got, c.want)
			}
		}
	}
}

func TestAnErrorHasALineOfTheFileAndQuotesNothing(t *testing.T) {
	for _, c := range []struct {
		name, text, format string
		line               int
	}{
		{"a.json", "{\n\"a\": 1,\n\"key\": hunter2\n}", "JSON", 3},
		{"unclosed.json", "{\n\"key\": \"hunter2\"\n\n\n", "JSON", 2},
		{"deep.json", strings.Repeat("[", 100_000), "JSON of at most", 1},
		{"a.toml", "a = 1\nkey = hunter2\nb = 2\n", "TOML", 2},
		{"a.yaml", "a: 1\nkey: hunter2: x\nb: 2\n", "YAML", 2},
		{"unclosed.yaml", "a: 1\nkey: [hunter2\n\n\n", "YAML", 2},
	} {
		_, err := config.Parse(c.name, c.text)
		fault, ok := errors.AsType[*config.SyntaxError](err)
		if !ok {
			t.Errorf("%s: got %v", c.name, err)
			continue
		}
		if fault.Line != c.line || !strings.Contains(err.Error(), "not valid "+c.format) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %q on line %d, want line %d", c.name, err, fault.Line, c.line)
		}
	}
}
