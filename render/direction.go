package render

import (
	"slices"

	"github.com/go-text/typesetting/bidi"
	classes "golang.org/x/text/unicode/bidi"
)

// numberLevel is that of a number within right-to-left words, in a left-to-right line.
const numberLevel = 2

// bidiLevels returns each letter's level by Unicode's bidirectional algorithm. Odd levels read from right to left.
func bidiLevels(letters []rune, rightToLeft bool) []int {
	base := bidi.LeftToRight
	if rightToLeft {
		base = bidi.RightToLeft
	}
	levels := make([]int, len(letters))
	runs := new(bidi.Paragraph).Segment(letters, base)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		for at := run.Start; at < run.End; at++ {
			levels[at] = int(run.Level)
		}
		if !rightToLeft && run.IsLeftToRight() {
			separateNumbers(letters[run.Start:run.End], levels[run.Start:run.End])
		}
	}
	return levels
}

// separateNumbers mends the levels of a left-to-right run. The library gives all of it the level of
// its first letter, though a number at either end of it may belong to the right-to-left words beside it.
func separateNumbers(letters []rune, levels []int) {
	if levels[0] == numberLevel && numberLength(letters) > 0 {
		clear(levels[numberLength(letters):])
	}
	for i, r := range letters {
		if hasClass(r, classes.AN) {
			levels[i] = max(levels[i], numberLevel)
		}
	}
}

// numberLength returns the length of the number that letters start with, such as $1,200.50.
func numberLength(letters []rune) int {
	for i, r := range letters {
		beforeDigit := i+1 < len(letters) && hasClass(letters[i+1], classes.EN, classes.AN)
		isSeparator := beforeDigit && hasClass(r, classes.CS, classes.ES)
		if !isSeparator && !hasClass(r, classes.EN, classes.AN, classes.ET, classes.NSM, classes.BN) {
			return i
		}
	}
	return len(letters)
}

func hasClass(r rune, among ...classes.Class) bool {
	properties, _ := classes.LookupRune(r)
	return slices.Contains(among, properties.Class())
}

// leftToRight puts runs in the order that they are seen in. From the deepest
// level up, it reverses each stretch of runs that are at least that deep.
func leftToRight(runs []run) []run {
	deepest := 0
	for _, r := range runs {
		deepest = max(deepest, r.level)
	}
	for level := deepest; level > 0; level-- {
		start := 0
		for end := range len(runs) + 1 {
			if end == len(runs) || runs[end].level < level {
				slices.Reverse(runs[start:end])
				start = end + 1
			}
		}
	}
	return runs
}
