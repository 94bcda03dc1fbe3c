package graph

import (
	"cmp"
	"html"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// mermaidShapes has longer openings first. foreign has the characters which show that the text has ended otherwise.
var mermaidShapes = []struct {
	opening, closing, foreign string
	form                      model.NodeForm
}{
	{"(((", ")))", "", model.Terminal},
	{"((", "))", "", model.Terminal},
	{"([", "])", "", model.Terminal},
	{"[[", "]]", "", model.PlainStep},
	{"[(", ")]", "]", model.Data},
	{"[/", "/]", "]", model.Data},
	{"[/", `\]`, "]", model.PlainStep},
	{`[\`, `\]`, "]", model.Data},
	{`[\`, "/]", "]", model.PlainStep},
	{"{{", "}}", "", model.PlainStep},
	{"(", ")", "", model.PlainStep},
	{"[", "]", "[", model.PlainStep},
	{"{", "}", "", model.Decision},
	{">", "]", "", model.Remark},
}

var namedShapes = map[model.NodeForm]map[string]bool{
	model.Decision: phrase.Set("diam diamond decision question"),
	model.Terminal: phrase.Set(`stadium pill terminal circle circ start sm-circ small-circle
		stop fr-circ framed-circle dbl-circ double-circle`),
	model.Data:   phrase.Set("cyl cylinder database db lean-r lean-right in-out lean-l lean-left out-in doc document docs documents"),
	model.Remark: phrase.Set("text comment brace brace-l brace-r braces odd"),
}

func applyProperties(n *model.GraphNode, text string) {
	for _, match := range property().FindAllStringSubmatch(text, -1) {
		value := mermaidText(strings.Trim(match[2], "' "))
		if match[1] == "label" {
			n.Label = value
		}
		for form, names := range namedShapes {
			if match[1] == "shape" && names[value] {
				n.Form = form
			}
		}
	}
}

var (
	commentLine   = phrase.Pattern(`\n[ \t]*%%.*`)
	mermaidBreak  = phrase.Pattern(`(?i)<br\s*/?>|\\n`)
	formattingTag = phrase.Pattern(`(?i)</?(?:b|i|u|em|strong|small|code)(?:\s+\w+=[^<>]*)?>`)
	struckTag     = phrase.Pattern(`(?i)</?(?:s|del|strike)>`)
	emphasis      = phrase.Pattern(`\*\*(\S(?:.*?\S)??)\*\*|\B\*(\w(?:[^*]*\w)?)\*\B`)
	mermaidEntity = phrase.Pattern(`&?#\w+;|&\w+;`)
)

// mermaidText returns a label as plain text. A tag that is not plainly formatting stays, as text.
func mermaidText(text string) string {
	text = strings.TrimSpace(commentLine().ReplaceAllString(text, ""))
	if len(text) >= 2 && text[0] == '"' && strings.IndexByte(text[1:], '"') == len(text)-2 {
		text = text[1 : len(text)-1]
	}
	if isMarkdown := len(text) >= 2 && text[0] == '`' && text[len(text)-1] == '`'; isMarkdown {
		text = emphasis().ReplaceAllString(text[1:len(text)-1], "$1$2")
	}
	text = mermaidBreak().ReplaceAllString(text, "\n")
	text = struckTag().ReplaceAllString(formattingTag().ReplaceAllString(text, ""), "~~")
	return tidyLines(mermaidEntity().ReplaceAllStringFunc(text, decodeEntity))
}

// decodeEntity reads #35; and #quot; as well as HTML's own.
func decodeEntity(written string) string {
	asHTML := written
	if name, isMermaids := strings.CutPrefix(written, "#"); isMermaids {
		asHTML = "&" + name
		if name[0] <= '9' {
			asHTML = "&" + written
		}
	}
	decoded := html.UnescapeString(asHTML)
	if decoded == asHTML {
		decoded = ""
	}
	return cmp.Or(decoded, written)
}
