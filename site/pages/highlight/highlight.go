// Package highlight colours code with chroma's lexing engine and short grammars
// of its own. Importing chroma's 280 lexers would double the time that every
// command takes to start, and running them would be most of a build.
package highlight

import (
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"

	"btdoc/site/phrase"
)

// longestLine bounds the backtracking of a grammar's patterns. Code with a longer line stays plain.
const longestLine = 2000

var classes = map[chroma.TokenType]string{
	chroma.Comment: "c", chroma.Keyword: "k", chroma.String: "s", chroma.Number: "n", chroma.NameFunction: "f", chroma.NameTag: "t",
}

// Spans cuts code, fenced with the given info string, into stretches that join
// to give it back. It calls emit for each with its CSS class, or "" for plain text.
func Spans(info, code string, emit func(class, text string)) {
	lexer := lexers()[strings.ToLower(info[:strings.IndexAny(info+" ", " {,:")])]
	for line := range strings.Lines(code) {
		if len(line) > longestLine {
			lexer = nil
		}
	}
	if lexer == nil {
		emit("", code)
		return
	}
	// Patterns find the start of a line by the line feed before it, so the first gets one too.
	tokens, err := lexer().Tokenise(&chroma.TokeniseOptions{State: "root"}, "\n"+code)
	for skip := 1; err == nil && code != ""; {
		token := tokens()
		if token.Value == "" && token != chroma.EOF {
			continue
		}
		if token == chroma.EOF || !strings.HasPrefix(code, token.Value[skip:]) {
			break
		}
		emit(classes[token.Type], token.Value[skip:])
		code, skip = code[len(token.Value)-skip:], 0
	}
	emit("", code)
}

// lexers has, by each name of a language, what compiles its lexer on first use.
var lexers = sync.OnceValue(func() map[string]func() chroma.Lexer {
	byName := map[string]func() chroma.Lexer{}
	for _, l := range languages {
		compile := sync.OnceValue(l.lexer)
		for name := range strings.FieldsSeq(l.names) {
			byName[name] = compile
		}
	}
	return byName
})

// A language is its patterns, and the words to pick out of what lies between them.
type language struct {
	names string
	// starts is a regular expression's class of the characters at which a pattern can start.
	starts   string
	patterns []pattern
	keywords string
	// anyCase says that keywords match in any case. prose says that no word is picked out.
	anyCase, prose bool
}

type pattern struct {
	regexp string
	is     chroma.Emitter
}

func (l language) lexer() chroma.Lexer {
	var between chroma.Emitter = chroma.Text
	if !l.prose {
		between = words{phrase.Set(l.keywords), l.anyCase}
	}
	rules := []chroma.Rule{{Pattern: `[^` + l.starts + `]+`, Type: between}}
	for _, p := range l.patterns {
		rules = append(rules, chroma.Rule{Pattern: p.regexp, Type: p.is})
	}
	rules = append(rules, chroma.Rule{Pattern: `[\s\S][^` + l.starts + `]*`, Type: between})
	return chroma.MustNewLexer(&chroma.Config{}, func() chroma.Rules { return chroma.Rules{"root": rules} })
}

// words emits keywords, numbers and called names by lookup, which is far cheaper than a match for each word.
type words struct {
	keywords map[string]bool
	anyCase  bool
}

var constants = phrase.Set("true false null nil none undefined True False None NULL nullptr")

func isWordByte(c byte) bool {
	return c == '_' || c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z' || c >= 0x80
}

func (w words) Emit(groups []string, _ *chroma.LexerState) chroma.Iterator {
	text, at := groups[0], 0
	var next chroma.Token
	return func() (token chroma.Token) {
		if next != chroma.EOF {
			token, next = next, chroma.EOF
			return token
		}
		from := at
		for at < len(text) {
			start := at
			for at < len(text) && (isWordByte(text[at]) || text[at] == '.' && at > start && text[start] <= '9') {
				at++
			}
			if at == start {
				at++
			} else if typ := w.typeOf(text, start, at); typ != chroma.Text {
				next = chroma.Token{Type: typ, Value: text[start:at]}
				return chroma.Token{Type: chroma.Text, Value: text[from:start]}
			}
		}
		if from == at {
			return chroma.EOF
		}
		return chroma.Token{Type: chroma.Text, Value: text[from:]}
	}
}

func (w words) typeOf(text string, start, end int) chroma.TokenType {
	word := text[start:end]
	if w.anyCase {
		word = strings.ToLower(word)
	}
	// A word is no keyword or number as part of a path, a flag or a member's name.
	joined := start > 0 && strings.IndexByte("./-", text[start-1]) >= 0 || end+1 < len(text) && text[end] == '-' && isWordByte(text[end+1])
	switch {
	case !joined && w.keywords[word]:
		return chroma.Keyword
	case !joined && (word[0] <= '9' || constants[word]):
		return chroma.Number
	case end < len(text) && text[end] == '(':
		return chroma.NameFunction
	}
	return chroma.Text
}
