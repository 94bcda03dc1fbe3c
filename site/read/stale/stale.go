// Package stale finds references to steps that a file does not have, which renumbering leaves behind.
package stale

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/lexicon"
)

const number = `\d{1,3}(?:\.\d{1,2})*(?:\.?[a-mo-w]\d?)?\b` // "2X" and "2N" only stand for a step

var (
	nouns     = lexicon.ReferredNouns.Alternatives()
	reference = phrase.Pattern(`(?i)(` + nouns + `)s? ?(` + number + `)`)
	// Words in quotation marks or code are shown, and not said.
	quoted = phrase.Pattern("`[^`]*`|\"[^\"]*\"|“[^”]*”|「[^」]*」|~~[^~]*~~")
	// A file, a link to one, or a command such as /review.
	otherFile   = phrase.Pattern("(?i)\\.(?:mdc?|ya?ml)\\b|\\]\\([^#]|(?:^|[\\s`(*])[/$][a-z][\\w:-]+")
	sentenceEnd = phrase.Pattern(`[.!?]\**\s+[*\p{Lu}]|。`)
)

var (
	referredNouns    = lexicon.ReferredNouns.Entries()
	beforeOwnStep    = lexicon.BeforeOwnStep.Set()
	afterForeignStep = lexicon.AfterForeignStep.Set()
	thisFile         = lexicon.ThisFile.Set()
	otherProcedures  = lexicon.OtherProcedures.Set()
	notReferring     = lexicon.NotReferring.Set()
	jumping          = lexicon.Jumping.Set()
)

// longestBlock bounds the work for one block, which grows with the square of its references.
const longestBlock = 4000

// mostForeign is how many steps of other files a file may name. With more, its procedure is spread over several files.
const mostForeign = 2

// wordsInJump is how far before a step the verb that leads to it may stand.
const wordsInJump = 4

// Steps reports each step that a file's prose refers to and that the file does not have.
func Steps(c *model.Content) (found []model.Finding) {
	if namesOnlyKnownSteps(c) {
		return nil
	}
	var own *numbering
	foreign := map[model.StepName]bool{}
	isInUse := map[string]bool{} // the nouns by which it refers to steps that it has
	var missing []mention
	for _, section := range c.Sections {
		for _, block := range section.Blocks {
			if block.Kind == model.Aside || !mayRefer(block.Text) || c.Examples.Hold(block.Line) {
				continue
			}
			for _, m := range mentionsIn(c.Lines, block) {
				if own == nil {
					own = numberingOf(c)
				}
				switch {
				case m.isForeign && !own.has(m):
					foreign[m.StepName] = true
				case m.isForeign:
				case m.isOwn && own.lacks(m, section):
					missing = append(missing, m)
				case m.isOwn && own.has(m):
					isInUse[m.Noun] = true
				}
			}
		}
	}
	isSpread := len(foreign) > mostForeign
	for _, m := range missing {
		// "Phase 5" may be a project's, unless the file calls its own steps phases.
		isOwnNoun := m.isJump || own.counts[m.Noun] >= fewestSteps || isInUse[m.Noun]
		// A step that is once said to be another file's may go by its bare number elsewhere.
		if isOwnNoun && !foreign[m.StepName] && !isSpread {
			found = append(found, m.finding())
		}
	}
	return found
}

// namesOnlyKnownSteps is a prefilter. Most files name no step, or only those of their outline and their headings.
func namesOnlyKnownSteps(c *model.Content) bool {
	isKnown := map[model.StepName]bool{}
	for n := range c.Procedure.All() {
		isKnown[n.Name] = true
	}
	for _, section := range c.Sections {
		for name := range stepsNamedIn(section.Text) {
			isKnown[name] = true
		}
	}
	for _, section := range c.Sections {
		for _, block := range section.Blocks {
			for name := range stepsNamedIn(block.Text) {
				if !isKnown[name] {
					return false
				}
			}
		}
	}
	return true
}

func mayRefer(text string) bool {
	for range stepsNamedIn(text) {
		return true
	}
	return false
}

// stepsNamedIn yields each noun such as "step" that stands just before a digit, with the word that this digit starts.
func stepsNamedIn(text string) iter.Seq[model.StepName] {
	endsNumber := func(r rune) bool { return r != '.' && !unicode.IsDigit(r) && !unicode.IsLetter(r) }
	return func(yield func(model.StepName) bool) {
		for i := 1; i < len(text); i++ {
			if text[i] < '0' || text[i] > '9' {
				continue
			}
			before := strings.TrimSuffix(strings.TrimSuffix(text[:i], " "), "s")
			for _, noun := range referredNouns {
				if len(before) < len(noun) || !strings.EqualFold(before[len(before)-len(noun):], noun) {
					continue
				}
				const longestNumber = 16
				number := text[i:min(len(text), i+longestNumber)]
				if end := strings.IndexFunc(number, endsNumber); end >= 0 {
					number = number[:end]
				}
				if !yield(nameOf(noun, strings.TrimRight(number, "."))) {
					return
				}
			}
		}
	}
}

// A mention is a step's name in prose. It may be neither plainly the file's own nor plainly another's.
type mention struct {
	model.StepName
	written                  string
	line, column             int
	isOwn, isForeign, isJump bool
}

func (m mention) finding() model.Finding {
	f := model.MissingStep.At(m.line, "this line refers to "+phrase.Quote(m.written)+", which the file does not have",
		"Correct the number. If the step is in another file, name that file.")
	f.Column = m.column
	return f
}

func mentionsIn(lines []string, block model.Block) (mentions []mention) {
	text := withPlainSpaces(strings.Join(lines[block.Line-1:min(block.EndLine, len(lines))], "\n"))
	if len(text) > longestBlock {
		return nil
	}
	said := quoted().ReplaceAllStringFunc(text, func(shown string) string { return strings.Repeat("`", len(shown)) })
	for _, at := range reference().FindAllStringSubmatchIndex(strings.ReplaceAll(said, "\n", " "), -1) {
		from, to := at[0], at[1]
		m := mention{StepName: nameOf(text[at[2]:at[3]], text[at[4]:at[5]]), written: phrase.OneLine(text[from:to])}
		m.line = block.Line + strings.Count(text[:from], "\n")
		m.column = 1 + utf8.RuneCountInString(text[strings.LastIndexByte(text[:from], '\n')+1:from])
		start, end := sentenceAround(text, from, to)
		earlier := wordsOf(said[start:from])
		m.isJump = hasAny(earlier[max(0, len(earlier)-wordsInJump):], jumping)
		if comma := strings.LastIndexAny(said[start:from], ",→"); m.isJump && comma >= 0 {
			start += comma // What the jump's condition names does not say whose step it is.
		}
		m.readContext(said[start:from], said[to:end])
		m.isForeign = m.isForeign || otherFile().MatchString(text[start:end])
		mentions = append(mentions, m)
	}
	return mentions
}

func withPlainSpaces(text string) string { return strings.ReplaceAll(text, "\u00a0", " ") }

func nameOf(noun, number string) model.StepName {
	return model.StepName{Noun: strings.ToLower(noun), Number: strings.ToLower(number)}
}

func sentenceAround(text string, from, to int) (start, end int) {
	end = len(text)
	for _, stop := range sentenceEnd().FindAllStringIndex(text, -1) {
		if stop[0] >= to {
			return start, stop[0]
		}
		if !strings.HasSuffix(text[:stop[0]], "e.g") {
			start = min(from, stop[0]+1)
		}
	}
	return start, end
}

// readContext tells whose step it is from the rest of its sentence.
func (m *mention) readContext(before, after string) {
	earlier, later := wordsOf(before), wordsOf(after)
	saysWhose := len(later) > 1 && strings.HasPrefix(strings.TrimLeft(after, "*"), " "+later[0]) && afterForeignStep[later[0]]
	m.isForeign = saysWhose && !thisFile[later[1]] || namesOtherProcedure(slices.Concat(earlier, later))

	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(before, " \n*_["))
	followsWord := last < utf8.RuneSelf && (unicode.IsLetter(last) || unicode.IsDigit(last) || strings.ContainsRune("`-/", last))
	followsName := followsWord && (last == '`' || len(earlier) == 0 || !beforeOwnStep[earlier[len(earlier)-1]])
	m.isOwn = !followsName && !hasAny(earlier, notReferring)
}

func namesOtherProcedure(words []string) bool {
	for i, word := range words {
		if otherProcedures[word] && (i == 0 || !thisFile[words[i-1]]) {
			return true
		}
	}
	return false
}

func wordsOf(text string) (words []string) {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && r != '-' && r != '.' }
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), isSeparator) {
		if word = strings.Trim(word, ".-"); word != "" {
			words = append(words, word)
		}
	}
	return words
}

func hasAny(words []string, set map[string]bool) bool {
	return slices.ContainsFunc(words, func(word string) bool { return set[word] })
}
