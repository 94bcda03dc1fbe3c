package controls

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"btdoc/site/phrase"
)

var (
	prohibitionStart = phrase.Pattern(`^(?:never|do not|don['’]t|(?:you |agents? )?(?:must|may|shall) (?:not|never)|mustn['’]t)\b[^:]`)
	// These are ways of saying "do", or of putting the reader at ease.
	notAProhibition = phrase.Pattern(`^(?:do not|don['’]t|never) (?:forget|hesitate|worry|be afraid|know|have|need|see|mind|an?)\b`)
	isForbidden     = phrase.Pattern(`\b(?:is|are) (?:strictly )?(?:forbidden|prohibited)\b`)
	// forbiddingLine matches a heading or a lead-in whose list is of things not to do.
	forbiddingLine = phrase.Pattern(`(?i)^\W*(?:(?:you (?:must|should) )?(?:never|do not|don['’]ts?|must not)(?: [\w-]+){0,3}|` +
		`(?:you must not|forbidden|prohibited)(?: actions)?|what not to do)\W*$`)
	cjkProhibition = phrase.Pattern(`禁止|严禁|嚴禁|切勿|绝不|不得|^不要|してはいけ|してはなら|しないで(?:ください)?|しないこと`)
)

// prohibits reports whether the sentence forbids something.
func (s *sentence) prohibits() bool {
	if strings.HasSuffix(s.words(), "?") {
		return false
	}
	for _, c := range s.clauses {
		opening := s.text.words[c.start:min(s.To, c.start+longestClause)]
		isStrong := c.verb == "never" || c.verb == "not" && strings.Contains(opening[:c.verbAt-c.start], "must")
		if !isStrong && c.verb != "don" && !negations[c.verb] && c.verb != "do" && c.verb != "you" {
			continue
		}
		words := s.wordsFrom(c)
		if c.isOrder && (isStrong || prohibitionStart().MatchString(words)) && !notAProhibition().MatchString(words) {
			return strings.Contains(strings.TrimSpace(words), " ") || s.introduces()
		}
	}
	if strings.Contains(s.words(), " forbidden") || strings.Contains(s.words(), " prohibited") {
		return isForbidden().MatchString(s.words())
	}
	return s.isWide && cjkProhibition().MatchString(s.words())
}

func (s *sentence) introduces() bool {
	last := strings.TrimRight(s.text.Text[s.From:s.To], " ")
	return s.To >= len(strings.TrimRight(s.text.Text, " ")) && (strings.HasSuffix(last, ":") || strings.HasSuffix(last, "："))
}

// forbidding returns the words that make each item of a list a prohibition, or "".
func (r *reader) forbidding(list ast.Node) string {
	const longestLine = 60
	if list == nil || list.Kind() != ast.KindList {
		return ""
	}
	above := list.PreviousSibling()
	if above == nil || above.Kind() != ast.KindHeading && !r.introduces(above) || above.Lines().Len() != 1 {
		return ""
	}
	line := above.Lines().At(0)
	if line.Len() > longestLine || !mayHoldCue(line.Value(r.doc.Source)) || !forbiddingLine().Match(line.Value(r.doc.Source)) {
		return ""
	}
	words := phrase.WithoutStop(r.doc.Text(above))
	if topicOf(words) == elsewhere || !phrase.IsUnfinished(words+":") && above.Kind() != ast.KindHeading {
		return ""
	}
	return words + ":"
}

// readForbidden quotes the first sentence of an item, after the words that forbid it.
func (r *reader) readForbidden(block ast.Node, forbids string) {
	if block.Lines().Len() == 0 || r.topic() >= elsewhere || r.file.Examples.Hold(r.doc.Line(block.Lines().At(0).Start)) {
		return
	}
	t := newText(r.doc.Passage(block), block)
	if sentences := t.sentences(); len(sentences) > 0 && len(t.Struck) == 0 {
		quote := r.quote(t.Passage, sentences[0].Span)
		quote.Text = forbids + " " + quote.Text
		r.Prohibitions = append(r.Prohibitions, quote)
	}
}
