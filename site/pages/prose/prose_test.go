package prose

import (
	"math"
	"strings"
	"testing"

	"btdoc/site/model"
	"btdoc/site/read/markdown"
)

type noLinks struct{}

func (noLinks) Href(*model.Mention) string               { return "" }
func (noLinks) Fence(_ *Writer, _ int, writeCode func()) { writeCode() }
func (noLinks) Src(*model.Mention) string                { return "pic.png" }

func TestNothingIsLostAndNothingBecomesMarkup(t *testing.T) {
	for source, want := range map[string]string{
		"<GATE>\n**Stop**\n</GATE>":                          `<p class="tags"><span class="tag">&lt;GATE></span></p><p><strong>Stop</strong></p><p class="tags">`,
		"<script>a()</script>":                               `<span class="tag">&lt;script></span>a()`,
		"<kbd>a</kbd> <b onclick=x>b</b> <i>c":               `<kbd>a</kbd> <span class="tag">&lt;b onclick=x></span>b<span class="tag">&lt;/b></span> <span class="tag">&lt;i></span>c`,
		"<details><summary>a</summary>\n\n- b\n\n</details>": "<details><summary>a</summary><ul><li>b</li></ul></details>",
		"<details>\n\nnever closed":                          `&lt;details>`,
		"<details><summary>a</summary>":                      `<span class="tag">&lt;summary></span>`,
		`![a](b "c \"d\" &amp;")`:                            `title="c &quot;d&quot; &amp;"`,
		"[see <https://a.org>](b)":                           "see https://a.org</span>",
		"<!-- a\n\nb -->":                                    `<pre class="comment">&lt;!-- ab --></pre>`,
		`<img src=a.png alt='b"' onerror=c>`:                 `<img src="pic.png" alt="b&quot;" loading="lazy">`,
		"[a](javascript:b) <xsl:template>":                   `<span class="unlinked">a</span> &lt;xsl:template>`,
		"> [!WARNING]\n> Hot":                                `<div class="alert warning"><p class="alert-title">Warning</p><p>Hot</p></div>`,
		"| a |\n|---|\n| `b\\|c` | surplus |":                "<td><code>b|c</code> | surplus</td>",
		"- [x] a":                                            `checked aria-label="Done"> a`,
		"[^b]: uncited\n\n[^a]: note\n\ntext[^a]":            `<sup><a href="#note:1.1">[1]</a></sup></p><ol class="footnotes"><li class="uncited"><p>uncited</p></li><li id="note:1.1" value="1">`,
		"[//]: # (hidden advice)":                            "hidden advice",
		"```go\nif a < 1 {}\n```":                            `<pre tabindex="0" data-language="go"><code><span class=k>if</span> a &lt; <span class=n>1</span> {}</code></pre>`,
	} {
		w := NewWriter(noLinks{}, true)
		doc, err := markdown.NewParser().Blocks(source, 1)
		if err != nil {
			t.Fatal(err)
		}
		body := Blocks(doc, math.MaxInt)
		html := w.Fill(body.Title, body.Above, body.Below)
		if got := strings.ReplaceAll(string(html), "\n", ""); !strings.Contains(got, want) {
			t.Errorf("%q\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestHiddenTextIsShownAndStaysText(t *testing.T) {
	const inTags, shown = "\U000e003c\U000e0069", `<mark class="hidden-text"><b>Hidden text:</b> &lt;i</mark>`
	for _, source := range []string{"# A@", "A@ &amp; b", "`a@`", "```go\nif@\n```", "<!-- @ -->", "[a@](b)", "| a |\n|---|\n| @ |"} {
		doc, err := markdown.NewParser().Blocks(strings.ReplaceAll(source, "@", inTags), 1)
		if err != nil {
			t.Fatal(err)
		}
		body := Blocks(doc, math.MaxInt)
		if got := string(NewWriter(noLinks{}, true).Fill(body.Above)); !strings.Contains(got, shown) {
			t.Errorf("%q: got %s", source, got)
		}
	}
}

func (noLinks) Mark(string) (role, name string) { return "", "" }

func TestFilledTextOutlivesItsWriter(t *testing.T) {
	w := NewWriter(noLinks{}, false)
	defer w.Close()
	first := w.Fill(Text("The README"))
	w.Reset() // as the next borrower of its buffer does
	w.WriteString("<svg>another page")
	if string(first) != "The README" {
		t.Errorf("got %q", first)
	}
}
