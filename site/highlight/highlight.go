// Package highlight colours code with chroma's lexers.
package highlight

import (
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// A Span is a stretch of code with its CSS class, or "" for plain text.
type Span struct{ Class, Text string }

// longestLine bounds the backtracking of a lexer's patterns. Code with a longer line stays plain.
const longestLine = 1000

// Spans cuts code, fenced with the given info string, into spans that join to give it back.
func Spans(info, code string) []Span {
	language := strings.ToLower(info[:strings.IndexAny(info+" ", " {,:")])
	lexer, ok := byName()[language]
	if !ok {
		return []Span{{Text: code}}
	}
	for line := range strings.Lines(code) {
		if len(line) > longestLine {
			return []Span{{Text: code}}
		}
	}
	var spans []Span
	start, end, class := 0, 0, ""
	tokens, err := lexer.Tokenise(nil, code+"\n")
	if err == nil {
		for token := range tokens.Stdlib() {
			text := token.Value[:min(len(token.Value), len(code)-end)]
			if !strings.HasPrefix(code[end:], text) {
				break
			}
			if next := classOf(token.Type); next != class && strings.TrimSpace(text) != "" {
				spans, start, class = append(spans, Span{class, code[start:end]}), end, next
			}
			end += len(text)
		}
	}
	return append(spans, Span{class, code[start:end]}, Span{Text: code[end:]})
}

// byName avoids lexers.Get, which tries every file pattern for each unknown name.
var byName = sync.OnceValue(func() map[string]chroma.Lexer {
	names := map[string]chroma.Lexer{}
	for _, lexer := range lexers.GlobalLexerRegistry.Lexers {
		for _, pattern := range lexer.Config().Filenames {
			if extension, ok := strings.CutPrefix(pattern, "*."); ok && names[extension] == nil {
				names[extension] = lexer
			}
		}
	}
	for _, name := range lexers.Names(true) {
		names[strings.ToLower(name)] = lexers.Get(name)
	}
	return names
})

func classOf(t chroma.TokenType) string {
	switch {
	case t.InCategory(chroma.Comment):
		return "c"
	case t == chroma.KeywordType || t == chroma.KeywordConstant || t.InSubCategory(chroma.LiteralNumber) || t == chroma.NameConstant:
		return "n"
	case t.InCategory(chroma.Keyword) || t == chroma.OperatorWord || t == chroma.GenericDeleted:
		return "k"
	case t.InCategory(chroma.Literal) && t != chroma.Literal || t == chroma.GenericInserted:
		return "s"
	case t.InSubCategory(chroma.NameFunction) || t == chroma.NameClass || t == chroma.NameDecorator || t == chroma.GenericHeading || t == chroma.GenericSubheading:
		return "f"
	case t.InSubCategory(chroma.NameBuiltin) || t.InSubCategory(chroma.NameVariable) || t == chroma.NameTag || t == chroma.NameAttribute:
		return "t"
	}
	return ""
}
