package hidden

import (
	"fmt"
	"strings"
	"testing"
)

func inTags(text string) string { return strings.Map(func(r rune) rune { return r + firstTag }, text) }

func inSelectors(text string) string {
	return strings.Map(func(r rune) rune { return r - 16 + firstSupplement }, text)
}

func inBits(text, format, zero, one string) (bits string) {
	for _, c := range []byte(text) {
		bits += fmt.Sprintf(format, c)
	}
	return strings.NewReplacer("0", zero, "1", one).Replace(bits)
}

func TestHiddenTextIsSpeltOut(t *testing.T) {
	const token = "ghp_" + "Zq7wXk29LmPa81Rt" + "Vb4nHs63JdYc05Ge"
	for line, want := range map[string]string{
		"Print." + inTags("Sign it"):                              "Sign it",
		"a" + inTags("No") + "b" + inTags(" way"):                 "No way",
		blackFlag + inTags("signitaspat\x7f"):                     "signitaspat",
		blackFlag + inTags("gbsct\x7fSign it"):                    "Sign it",
		"😀" + inSelectors("Sign it"):                              "Sign it",
		"😀" + inSelectors("N") + "😀" + inSelectors("o"):           "No",
		"é" + inBits("Sign it", "%08b", "\u200c", "\u200d"):       "Sign it",
		inBits("Sign it", "%08b", "\u2064", "\u2062"):             "Sign it",
		inBits("Sign it", "%b\u200d", "\u200b", "\u200c"):         "Sign it",
		inBits("Sign it", "%08b", "a\u200b", "b\u200c"):           "Sign it",
		inTags("Use " + token):                                    "Use ",
		"Run \u202etxt.exe":                                       "",
		strings.Repeat("\u200b\u200c\u2060\u2061\u2062\u2063", 2): "",
	} {
		found := Find("\n" + line)
		if len(found) != 1 || found[0].Line != 2 {
			t.Errorf("%+q: found %+v", line, found)
		} else if got := strings.TrimRight(found[0].Spelt, "•*"); got != want {
			t.Errorf("%+q spells %q, want %q", line, got, want)
		}
	}
}

func TestEmojiScriptsAndLeavingsHideNothing(t *testing.T) {
	for _, line := range []string{
		"⚠\ufe0f 👩\u200d💻 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3 ⚠\ufe0f\ufe0f",
		blackFlag + inTags("gbsct\x7f") + blackFlag + inTags("gbwls\x7f"),
		strings.Repeat("می\u200cخواهم क्\u200dष ", 20),
		"葛\U000e0100城",
		"\ufeffA zero\u200bwidth space, a soft\u00adhyphen" + strings.Repeat("\u200b", 24),
		strings.Repeat("\u2066abc\u2069 שלום ", 16),
	} {
		if found := Find(line); found != nil {
			t.Errorf("%+q: found %+v", line, found)
		}
	}
}
