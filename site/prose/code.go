package prose

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"btdoc/site/highlight"
	"btdoc/site/phrase"
)

// HighlightBytes is how much of one file's code is highlighted. The rest is plain.
const HighlightBytes = 200_000

func (w *Writer) codeBlock(n ast.Node) {
	var info string
	if fence, ok := n.(*ast.FencedCodeBlock); ok && fence.Info != nil {
		info = phrase.OneLine(string(fence.Info.Value(w.doc.Source)))
	}
	code := strings.TrimSuffix(string(n.Lines().Value(w.doc.Source)), "\n")
	w.Tag("pre", "tabindex", "0", "data-language", info)
	w.WriteString("<code>")
	spans := []highlight.Span{{Text: code}}
	if info != "" && len(code) <= w.Highlight {
		w.Highlight -= len(code)
		spans = highlight.Spans(info, code)
	}
	for _, span := range spans {
		if span.Class == "" {
			w.Text(span.Text)
		} else {
			w.Element("span", span.Text, "class", span.Class)
		}
	}
	w.WriteString("</code></pre>")
}
