package highlight

import (
	"fmt"
	"strings"
	"testing"
)

// marked returns code with each coloured span as ‹class:text›, and the spans joined without marks.
func marked(info, code string) (out, joined string) {
	Spans(info, code, func(class, text string) {
		joined += text
		if class != "" && strings.TrimSpace(text) != "" {
			text = "‹" + class + ":" + strings.TrimSpace(text) + "›"
		}
		out += text
	})
	return out, joined
}

func TestSpans(t *testing.T) {
	longLine := strings.Repeat("a", longestLine+1)
	for _, c := range []struct{ info, code, want string }{
		{"python", `def f(x): return "a#b" # 1`, `‹k:def› ‹f:f›(x): ‹k:return› ‹s:"a#b"› ‹c:# 1›`},
		{"python", "@a.b", "‹f:@a.b›"},
		{"Go title=a.go", "x := 1.5 // 'y'", "x := ‹n:1.5› ‹c:// 'y'›"},
		{"sh", "echo $HOME --set a#b don't", "‹k:echo› ‹t:$HOME› --set a#b don't"},
		{"yaml", "on: push\n- url: http://a # c", "‹t:on›: push\n- ‹t:url›: http://a ‹c:# c›"},
		{"yaml", "a: |\r\n  b\r\nc: d\r\n", "‹t:a›: |\r\n‹s:b›\n‹t:c›: d\r\n"},
		{"sh", "cat <<A\r\nb\r\nA\r\nls", "cat ‹s:<<A›\r‹s:b\r\nA›\nls"},
		{"json", `{"a": "b", "c": null}`, `{‹t:"a"›: ‹s:"b"›, ‹t:"c"›: ‹n:null›}`},
		{"rust", "#[test] fn f<'a>() { 'x' }", "‹f:#[test]› ‹k:fn› f<'a>() { ‹s:'x'› }"},
		{"c", "#define A", "‹f:#define› A"},
		{"sql", "Select 1 -- é", "‹k:Select› ‹n:1› ‹c:-- é›"},
		{"toml", "[a]\nb = 1", "‹f:[a]›\n‹t:b› = ‹n:1›"},
		{"html", "<p>if</p>", "‹t:<p>›if‹t:</p>›"},
		{"md", "# A\n**b**", "‹f:# A›\n‹t:**b**›"},
		{"diff", "@@ a\n-b", "‹f:@@ a›‹k:-b›"},
		{"mermaid", "if a --> b", "if a --> b"},
		{"go", "if\n" + longLine, "if\n" + longLine},
	} {
		if got, _ := marked(c.info, c.code); got != c.want {
			t.Errorf("%s:\n got %q\nwant %q", c.info, got, c.want)
		}
	}
}

func firstName(g grammar) string {
	return strings.Fields(g.names)[0]
}

func FuzzSpansLoseNothing(f *testing.F) {
	for i := range grammars {
		f.Add(uint8(i), "a: \"b\\\n'c' /* d\n\n# é `e\n<f g=\"h\"> -- $i @j")
		f.Add(uint8(i), "\n\na \xff 'b'")
	}
	f.Fuzz(func(t *testing.T, index uint8, code string) {
		name := firstName(grammars[int(index)%len(grammars)])
		if _, joined := marked(name, code); joined != code {
			t.Errorf("%s: %q became %q", name, code, joined)
		}
	})
}

// The rate should be the same at both sizes, although the code opens strings and comments and closes few.
func BenchmarkUnclosed(b *testing.B) {
	const line = `a = \" \' =/[ ${ $( <<B <script [= \` + "\n"
	for _, lines := range []int{100, 1000} {
		code := `"` + strings.Repeat(line, lines)
		b.Run(fmt.Sprint("lines=", lines), func(b *testing.B) {
			b.SetBytes(int64(len(code) * len(grammars)))
			for b.Loop() {
				for _, g := range grammars {
					Spans(firstName(g), code, func(class, text string) {})
				}
			}
		})
	}
}
