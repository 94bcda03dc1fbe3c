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
	code := strings.TrimSuffix(w.doc.Lines(n), "\n")
	w.Tag("pre", "tabindex", "0", "data-language", info)
	w.WriteString("<code>")
	if len(code) > w.Highlight {
		info = ""
	} else if info != "" {
		w.Highlight -= len(code)
	}
	highlight.Spans(info, code, func(class, text string) {
		if class == "" {
			w.Text(text)
		} else {
			w.write("<span class=", class, ">")
			w.Text(text)
			w.WriteString("</span>")
		}
	})
	w.WriteString("</code></pre>")
}
