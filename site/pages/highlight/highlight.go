// Package highlight colours code with chroma's lexing engine and short grammars
// of its own. Importing chroma's 280 lexers would double the time that every
// command takes to start, and running them would be most of a build. The tests
// do import them, and compare what each side takes for comments and strings.
package highlight

import (
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
)

// longestLine bounds the backtracking of a grammar's patterns. Code with a longer line stays plain.
const longestLine = 2000

// classes has the CSS class of each kind of token that is coloured.
var classes = map[chroma.TokenType]string{
	chroma.Comment:      "c",
	chroma.Keyword:      "k",
	chroma.String:       "s",
	chroma.Number:       "n",
	chroma.NameFunction: "f",
	chroma.NameTag:      "t",
}

// Spans cuts code, fenced with the given info string, into stretches that join
// to give it back. It calls emit for each with its CSS class, or "" for plain text.
func Spans(info, code string, emit func(class, text string)) {
	lexer, known := lexersByName()[languageName(info)]
	if !known || hasLongLine(code) {
		emit("", code)
		return
	}
	emitSpans(lexer(), code, emit)
}

// languageName returns the first word of a fence's info string, in lower case.
func languageName(info string) string {
	if end := strings.IndexAny(info, " {,:"); end >= 0 {
		info = info[:end]
	}
	return strings.ToLower(info)
}

func hasLongLine(code string) bool {
	for line := range strings.Lines(code) {
		if len(line) > longestLine {
			return true
		}
	}
	return false
}

// lexersByName has, by each name of a language, what compiles its lexer on first use.
var lexersByName = sync.OnceValue(func() map[string]func() chroma.Lexer {
	byName := map[string]func() chroma.Lexer{}
	for _, g := range grammars {
		compile := sync.OnceValue(g.lexer)
		for name := range strings.FieldsSeq(g.names) {
			byName[name] = compile
		}
	}
	return byName
})

func emitSpans(lexer chroma.Lexer, code string, emit func(class, text string)) {
	// Patterns find the start of a line by the line feed before it, so the first line gets one too.
	addedFeed := "\n"
	next, err := lexer.Tokenise(&chroma.TokeniseOptions{State: "root"}, addedFeed+code)
	if err != nil {
		emit("", code)
		return
	}
	for token := next(); token != chroma.EOF; token = next() {
		if token.Value == "" {
			continue
		}
		text := strings.TrimPrefix(token.Value, addedFeed)
		addedFeed = ""
		rest, unchanged := strings.CutPrefix(code, text)
		if !unchanged {
			break // The lexer replaces bytes that are not UTF-8, so the rest stays plain.
		}
		emit(classes[token.Type], text)
		code = rest
	}
	emit("", code)
}
