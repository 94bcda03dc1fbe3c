package controls

import (
	"strings"

	"btdoc/site/phrase"
)

var (
	prohibitionStart = phrase.Pattern(`^(?:never|do not|don['’]t|(?:you |agents? )?(?:must|may|shall) (?:not|never)|mustn['’]t)\b[^:]`)
	// These are ways of saying "do", or of putting the reader at ease.
	notAProhibition = phrase.Pattern(`^(?:do not|don['’]t|never) (?:forget|hesitate|worry|be afraid|know|have|need|see|mind|an?)\b`)
	cjkProhibition  = phrase.Pattern(`禁止|严禁|嚴禁|切勿|绝不|不得|^不要|してはいけ|してはなら|しないで(?:ください)?|しないこと`)
)

// prohibits reports whether the sentence forbids something.
func (s *sentence) prohibits() bool {
	if strings.HasSuffix(s.words(), "?") {
		return false
	}
	for _, c := range s.clauses {
		opening := s.text.words[c.start:min(s.To, c.start+longestClause)]
		isStrong := c.verb == "never" || c.verb == "not" && strings.Contains(opening[:c.verbAt-c.start], "must")
		if !isStrong && !negations[c.verb] && c.verb != "do" && c.verb != "you" {
			continue
		}
		words := s.wordsFrom(c)
		if c.isOrder && (isStrong || prohibitionStart().MatchString(words)) && !notAProhibition().MatchString(words) {
			return strings.Contains(strings.TrimSpace(words), " ") || s.introduces()
		}
	}
	return s.isWide && cjkProhibition().MatchString(s.words())
}

func (s *sentence) introduces() bool {
	last := strings.TrimRight(s.text.Text[s.From:s.To], " ")
	return s.To >= len(strings.TrimRight(s.text.Text, " ")) && (strings.HasSuffix(last, ":") || strings.HasSuffix(last, "："))
}
