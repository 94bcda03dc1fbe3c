package highlight

import (
	"fmt"
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"

	"btdoc/site/phrase"
)

// A grammar is its patterns, and the words to pick out of what lies between them.
type grammar struct {
	// names are the languages that it colours, as fences name them.
	names string
	// patterns are tried in order.
	patterns []pattern
	keywords string
	// anyCase says that keywords match in any case.
	anyCase bool
	// prose says that no word is picked out.
	prose bool
}

// A pattern colours what its regular expression matches. In it, ^ and $ match at each line.
//
// To keep highlighting linear, a pattern that has read far must not fail and then read the same text
// again from its next character. So most that can span lines also match when they are never closed.
type pattern struct {
	// starts lists the characters at which a match can start. Text without any is skipped in one step.
	starts string
	regexp string
	emits  chroma.Emitter
}

func (g grammar) lexer() chroma.Lexer {
	var between chroma.Emitter = chroma.Text
	if !g.prose {
		between = words{phrase.Set(g.keywords), g.anyCase}
	}
	ordinary := g.ordinaryCharacter()
	rules := []chroma.Rule{{Pattern: ordinary + `+`, Type: between}}
	for _, p := range g.patterns {
		rules = append(rules, chroma.Rule{Pattern: p.regexp, Type: p.emits})
	}
	// A character at which no pattern matched is ordinary after all.
	rules = append(rules, chroma.Rule{Pattern: `[\s\S]` + ordinary + `*`, Type: between})
	return chroma.MustNewLexer(&chroma.Config{}, func() chroma.Rules { return chroma.Rules{"root": rules} })
}

// ordinaryCharacter returns a regular expression for a character at which no pattern starts.
func (g grammar) ordinaryCharacter() string {
	var starts strings.Builder
	for _, p := range g.patterns {
		for _, c := range p.starts {
			fmt.Fprintf(&starts, `\x%02x`, c)
		}
	}
	return `[^` + starts.String() + `]`
}

// emitter colours a match as a piece of this grammar's language within another.
func (g grammar) emitter() chroma.Emitter {
	lexer := sync.OnceValue(g.lexer)
	return chroma.EmitterFunc(func(groups []string, state *chroma.LexerState) chroma.Iterator {
		return chroma.UsingLexer(lexer()).Emit(groups, state)
	})
}
