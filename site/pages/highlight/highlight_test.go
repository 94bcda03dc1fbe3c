package highlight

import (
	"strings"
	"testing"
)

func marked(info, code string) (out, joined string) {
	Spans(info, code, func(class, text string) {
		if joined += text; class != "" && strings.TrimSpace(text) != "" {
			text = "‹" + class + ":" + strings.TrimSpace(text) + "›"
		}
		out += text
	})
	return out, joined
}

func TestSpans(t *testing.T) {
	for _, c := range [][3]string{
		{"python", `def f(x): return "a#b" # 1`, `‹k:def› ‹f:f›(x): ‹k:return› ‹s:"a#b"› ‹c:# 1›`},
		{"Go title=a.go", "x := 1.5 // 'y'", "x := ‹n:1.5› ‹c:// 'y'›"},
		{"sh", "echo $HOME --set a#b don't", "‹k:echo› ‹t:$HOME› --set a#b don't"},
		{"yaml", "on: push\n- url: http://a # c", "‹t:on›: push\n- ‹t:url›: http://a ‹c:# c›"},
		{"json", `{"a": "b", "c": null}`, `{‹t:"a"›: ‹s:"b"›, ‹t:"c"›: ‹n:null›}`},
		{"rust", "fn f<'a>() { 'x' }", "‹k:fn› f<'a>() { ‹s:'x'› }"},
		{"sql", "Select 1 -- é", "‹k:Select› ‹n:1› ‹c:-- é›"},
		{"mermaid", "if a --> b", "if a --> b"},
	} {
		if got, _ := marked(c[0], c[1]); got != c[2] {
			t.Errorf("%s:\n got %s\nwant %s", c[0], got, c[2])
		}
	}
}

func TestEveryGrammarCompilesAndColours(t *testing.T) {
	for _, l := range languages {
		name, _, _ := strings.Cut(l.names, " ")
		if out, _ := marked(name, "\"s\" 1 <a> `b`\n+c"); !strings.Contains(out, "‹") {
			t.Errorf("%s coloured nothing", name)
		}
	}
}

func FuzzSpansLoseNothing(f *testing.F) {
	for i := range languages {
		f.Add(uint8(i), "a: \"b\\\n'c' /* d\n\n# é `e\n<f g=\"h\"> -- $i @j")
	}
	f.Fuzz(func(t *testing.T, language uint8, code string) {
		name, _, _ := strings.Cut(languages[int(language)%len(languages)].names, " ")
		if _, joined := marked(name, code); joined != code {
			t.Errorf("%s: %q became %q", name, code, joined)
		}
	})
}
