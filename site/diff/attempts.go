package diff

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// This file compares the limits that prose puts on attempts.

var attemptLimit = phrase.Pattern(`(?i)\b(?:(?:up to|at most|max\w*(?: of)?:?|no more than|after|limit\w*(?: of| to)?:?|exceeds?) ` +
	`(\d+|one|two|three|four|five|six|seven|eight|nine|ten) (?:\w+ )?(?:attempts?|retries|retry|tries|times|iterations?|rounds?|cycles?)|` +
	`(?:retry|try again|re-?run)\b[^.]{0,30}\b(once|twice)|max\w* (?:attempts|retries|iterations|rounds):? (\d+))\b`)

// limitIn returns the most attempts that a sentence allows, or 0.
func limitIn(s *statement) int {
	if s == nil || s.form == asCode {
		return 0
	}
	m := attemptLimit().FindStringSubmatch(s.text)
	if m == nil {
		return 0
	}
	count := strings.ToLower(cmp.Or(m[1:]...))
	inDigits, _ := strconv.Atoi(count)
	inWords := 1 + slices.Index(strings.Fields("one two three four five six seven eight nine ten"), count)
	return cmp.Or(inDigits, inWords, 1+slices.Index([]string{"once", "twice"}, count))
}

var retryOrder = phrase.Pattern(`(?i)\b(?:retry|repeat|try|re-?run|loop|iterate)\b`)

func (f *File) compareAttempts() {
	gainsLimit := slices.ContainsFunc(f.text.edits, func(e *edit) bool { return limitIn(e.after) > 0 && limitIn(e.before) == 0 })
	stillLoops := f.After != nil && slices.ContainsFunc(f.After.Controls, func(c *model.Control) bool { return c.Kind.Loops() })
	gainsLoop := slices.ContainsFunc(f.text.edits, func(e *edit) bool {
		return e.what == Added && strings.Contains(e.after.text, " until ") && retryOrder().MatchString(e.after.text)
	})
	for _, e := range f.text.edits {
		old, now := limitIn(e.before), limitIn(e.after)
		switch {
		case old == 0 || old == now || e.otherFile != "" || f.isSaidInTree(e.before.text):
		case now > old:
			f.loosen(e.after.line, "The limit on attempts rises: "+marked(e.before.text, e.after.text))
		case now > 0:
			f.tighten(e.after.line, "The limit on attempts falls: "+marked(e.before.text, e.after.text))
		case gainsLimit:
		case e.after != nil:
			f.loosen(e.after.line, "The limit on attempts is gone from "+marked(e.before.text, e.after.text))
		case stillLoops && !retryOrder().MatchString(e.before.text) || gainsLoop:
			f.loosen(f.text.line(e), "The limit "+longCode(e.before.text)+" is gone")
		}
	}
}
