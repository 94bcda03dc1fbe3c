package pages

import (
	"bytes"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/html"
	"github.com/tdewolff/minify/v2/js"
)

// minifier has none for SVG, which would change ids and text. btdoc's SVG is compact already.
var minifier = func() *minify.M {
	m := minify.New()
	m.Add("text/html", &html.Minifier{KeepDocumentTags: true})
	m.AddFunc("text/css", css.Minify)
	m.AddFunc("text/javascript", js.Minify)
	return m
}()

// minifyPage passes code blocks and diagrams by, since they are most of a page
// and have nothing to lose. No user's text can hold their tags unescaped. It spoils page.
func minifyPage(out *bytes.Buffer, page []byte) error {
	out.Grow(len(page))
	for len(page) > 0 {
		start, end, longestText := nextVerbatim(page)
		if longestText > longestMinifiedText {
			start = 0
		}
		if err := minifier.Minify("text/html", out, bytes.NewBuffer(page[:start])); err != nil {
			return err
		}
		out.Write(page[start:end])
		page = page[end:]
	}
	return nil
}

// longestMinifiedText bounds the minifier's work, which is quadratic in the entities of one text.
const longestMinifiedText = 16 << 10

// nextVerbatim returns the bounds of the first <pre> or <svg> element, or the
// end of the page twice, and the longest stretch without a tag before that.
func nextVerbatim(page []byte) (start, end, longestText int) {
	for ; ; start++ {
		skipped := bytes.IndexByte(page[start:], '<')
		start += skipped
		longestText = max(longestText, skipped)
		if skipped < 0 || len(page) < start+len("<pre ") {
			return len(page), len(page), longestText
		}
		if name := string(page[start+1 : start+5]); name == "pre " || name == "svg " {
			closing := "</" + name[:3] + ">"
			return start, start + bytes.Index(page[start:], []byte(closing)) + len(closing), longestText
		}
	}
}
