package highlight

import (
	"github.com/alecthomas/chroma/v2"

	"btdoc/site/phrase"
)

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
