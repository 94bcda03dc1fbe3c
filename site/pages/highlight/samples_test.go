package highlight

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
	"github.com/rogpeppe/go-internal/txtar"

	"btdoc/site/sitetest"
)

// A reading has one of these letters for each byte of some code.
const (
	inCode    = '.'
	inComment = 'c'
	inString  = 's'
	inPrefix  = 'p' // A string's prefix, which may count as either.
)

// A sample is a file of testdata/highlight.txtar, whose head explains the marks.
type sample struct {
	title     string
	languages []string
	code      string
	reading   string
	// disputed says of each byte whether chroma's lexer may read it otherwise.
	disputed []bool
}

func readSamples(t *testing.T) []sample {
	archive, err := txtar.ParseFile(sitetest.Testdata("highlight.txtar"))
	sitetest.Must(t, err)
	var samples []sample
	for _, file := range archive.Files {
		samples = append(samples, parseSample(file.Name, string(file.Data)))
	}
	return samples
}

func parseSample(title, marked string) sample {
	languages, _, _ := strings.Cut(title, ":")
	s := sample{title: title, languages: strings.Fields(languages)}
	kind, disputed := inCode, false
	for _, c := range marked {
		switch c {
		case '‹':
			kind = inComment
		case '«':
			kind = inString
		case '›', '»':
			kind = inCode
		case '⟨', '⟩':
			disputed = c == '⟨'
		default:
			s.code += string(c)
			for range len(string(c)) {
				s.reading += string(kind)
				s.disputed = append(s.disputed, disputed)
			}
		}
	}
	return s
}

// differences returns the offsets at which a reading is not the sample's. White space has no colour to compare.
func (s sample) differences(reading string) []int {
	var offsets []int
	for i := range len(s.code) {
		compared := !unicode.IsSpace(rune(s.code[i])) && reading[i] != inPrefix
		if compared && reading[i] != s.reading[i] {
			offsets = append(offsets, i)
		}
	}
	return offsets
}

// show gives the line at an offset, above the sample's reading of it and another.
func (s sample) show(offset int, reading string) string {
	start := strings.LastIndex(s.code[:offset], "\n") + 1
	end := offset + strings.Index(s.code[offset:], "\n")
	return "\n     " + s.code[start:end] + "\nwant " + s.reading[start:end] + "\n got " + reading[start:end]
}

func ourReading(lexer chroma.Lexer, code string) string {
	var reading strings.Builder
	emitSpans(lexer, code, func(class, text string) {
		kind := inCode
		switch class {
		case classes[chroma.Comment]:
			kind = inComment
		case classes[chroma.String]:
			kind = inString
		}
		reading.WriteString(strings.Repeat(string(kind), len(text)))
	})
	return reading.String()
}

// nearestLexers has a stand-in for each name that chroma does not know.
var nearestLexers = map[string]string{
	"astro": "html", "bats": "bash", "cuda": "cpp", "dotenv": "bash", "less": "scss", "mdc": "markdown",
	"mdx": "markdown", "node": "javascript", "prisma": "protobuf", "psql": "postgresql", "sqlite": "sql",
}

func chromaReading(t *testing.T, language, code string) string {
	lexer := lexers.Get(language)
	if lexer == nil {
		lexer = lexers.Get(nearestLexers[language])
	}
	if lexer == nil {
		t.Fatalf("chroma has no lexer for %s", language)
	}
	tokens, err := chroma.Tokenise(lexer, nil, code)
	sitetest.Must(t, err)
	var reading strings.Builder
	for _, token := range tokens {
		reading.WriteString(strings.Repeat(string(kindOfToken(token.Type)), len(token.Value)))
	}
	if reading.Len() != len(code) {
		t.Fatalf("chroma's lexer for %s changed the length of %q", language, code)
	}
	return reading.String()
}

func kindOfToken(token chroma.TokenType) rune {
	switch {
	case token == chroma.StringAffix:
		return inPrefix
	case token.InSubCategory(chroma.CommentPreproc):
		return inCode
	case token.InCategory(chroma.Comment):
		return inComment
	case token.InSubCategory(chroma.String), token == chroma.GenericInserted:
		return inString
	}
	return inCode
}

func TestGrammarsReadTheSamples(t *testing.T) {
	for _, s := range readSamples(t) {
		for _, language := range s.languages {
			lexer, known := lexersByName()[language]
			if !known {
				t.Fatalf("no grammar is named %s", language)
			}
			reading := ourReading(lexer(), s.code)
			if offsets := s.differences(reading); len(offsets) > 0 {
				t.Errorf("%s:%s", language, s.show(offsets[0], reading))
			}
		}
	}
}

func TestChromaReadsTheSamplesAlike(t *testing.T) {
	for _, s := range readSamples(t) {
		differs := false
		for _, language := range s.languages {
			reading := chromaReading(t, language, s.code)
			for _, offset := range s.differences(reading) {
				differs = true
				if !s.disputed[offset] {
					t.Errorf("%s:%s", language, s.show(offset, reading))
					break
				}
			}
		}
		hasReason := strings.Contains(s.title, ":")
		if differs != hasReason {
			t.Errorf("%s: a title must give a reason if chroma differs, and only then", s.title)
		}
	}
}

func TestEveryLanguageHasOneGrammarAndASample(t *testing.T) {
	var sampled []string
	for _, s := range readSamples(t) {
		sampled = append(sampled, s.languages...)
	}
	seen := map[string]bool{}
	for _, g := range grammars {
		for name := range strings.FieldsSeq(g.names) {
			if seen[name] {
				t.Errorf("%s has two grammars", name)
			}
			seen[name] = true
			if !slices.Contains(sampled, name) {
				t.Errorf("%s has no sample", name)
			}
		}
	}
}

// Each pattern is deleted in turn, and a sample must then be misread. Only patterns that colour names are exempt.
func TestSamplesNeedEveryPattern(t *testing.T) {
	samples := readSamples(t)
	for _, g := range grammars {
		for i, p := range g.patterns {
			if coloursOnlyNames(p) {
				continue
			}
			without := g
			without.patterns = slices.Delete(slices.Clone(g.patterns), i, i+1)
			if readsItsSamples(without, samples) {
				t.Errorf("%s: no sample needs %s", g.names, p.regexp)
			}
		}
	}
}

func coloursOnlyNames(p pattern) bool {
	switch p.emits {
	case chroma.NameFunction, chroma.NameTag, chroma.Keyword, keyEmitter:
		return true
	}
	return false
}

func readsItsSamples(g grammar, samples []sample) bool {
	lexer := g.lexer()
	names := strings.Fields(g.names)
	for _, s := range samples {
		isOwn := slices.ContainsFunc(s.languages, func(name string) bool { return slices.Contains(names, name) })
		if isOwn && len(s.differences(ourReading(lexer, s.code))) > 0 {
			return false
		}
	}
	return true
}
