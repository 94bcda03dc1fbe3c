package read

import (
	"fmt"
	"strings"
	"testing"

	"btdoc/site/read/plain"
	"btdoc/site/secret"
)

const token = "ghp_" + "Zq7wXk29LmPa81Rt" + "Vb4nHs63JdYc05Ge"

func finished(path, text string) *File {
	f := Open(path, []byte(text), false)
	f.Finish(nil)
	return f
}

func TestTokensAreMaskedBeforeAnythingReadsThem(t *testing.T) {
	text := strings.ReplaceAll("---\ndescription: Uses @\n---\n# With @\n\n1. Send @\n2. Wait\n\n```\n@\n```\n", "@", token)
	f := finished("SKILL.md", text)
	if kept := fmt.Sprint(f.Lines, f.Front, f.Sections, f.Faults, f.Anchors); strings.Contains(strings.ToLower(kept), "zq7w") {
		t.Errorf("the token is in %s", kept)
	}
	var found []string
	for _, fault := range f.Faults {
		found = append(found, fmt.Sprint(fault.Code, fault.Line))
	}
	if got := strings.Join(found, " "); got != "secret2 secret4 secret6 secret10" {
		t.Errorf("the findings are %s", got)
	}
	if got := secret.Open(f.Front.Written).Field("description").Text; got != "Uses "+token {
		t.Errorf("the written description is %q", got)
	}
}

func TestATokenInATOMLPromptIsMasked(t *testing.T) {
	f := finished("a.toml", "prompt = \"Send "+token+"\"\n")
	if f.Lines[0] != "Send "+secret.Masked || len(f.Faults) != 1 {
		t.Errorf("got %q and %v", f.Lines, f.Faults)
	}
}

func TestMaskedDigestFollowsOnlyTheTokens(t *testing.T) {
	digest := func(text string) uint64 { return finished("a.md", text).MaskedDigest }
	if digest("None") != 0 || digest("A "+token) != digest("B "+token) || digest(token) == digest(token+"7") {
		t.Error("the digest does not follow the tokens")
	}
}

func TestTheTextIsMaskedAsItsLinesAre(t *testing.T) {
	const secret = "sk9f8e7d6c5b4a39281706f5e4d3c2b1a0zq7w"
	for _, text := range []string{
		"---\napi_key: " + secret + "\n---\n# Title\n\n1. Build.\n2. Test.\n3. Ship.\n",
		"---\napi_key: " + secret + "\n---\n# Title",
		"---\napi_key: " + secret + "\n\n# Title\n",
		"---\npassword: zq7w\n---\n# Title\n",
		"---\npassword: zq7w\n---\n",
		"# Title\n\n!`API_KEY=" + secret + " ./ship`\n",
	} {
		f := Open("a.md", []byte(text), false)
		f.Finish(nil)
		if f.Text != strings.Join(f.Lines, "\n")+"\n" || strings.Contains(fmt.Sprint(f.Text, f.Sections), "zq7w") {
			t.Errorf("%q is kept as %q, with %v", text, f.Text, f.Sections)
		}
		if headings := f.Headings(); strings.Contains(text, "# Title") && (len(headings) != 1 || headings[0].Text != "Title") {
			t.Errorf("%q has the headings %v", text, headings)
		}
	}
}

func TestAPromptMayHaveMoreLinesThanItsFile(t *testing.T) {
	prompt := strings.Repeat(`\n`, plain.MaxLines+1) + `<step>\n\n    1. Do it now\n\n</step>\n`
	f := finished(".gemini/commands/a.toml", `prompt = "`+prompt+`"`)
	if !f.Parsed || !strings.Contains(fmt.Sprint(f.Sections), "Do it now") {
		t.Errorf("got %v and %v", f.Sections, f.Faults)
	}
}
