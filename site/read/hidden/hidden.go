// Package hidden finds invisible characters, and tells those that hide text from those that emoji and scripts are written with.
package hidden

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
)

const (
	nonJoiner, joiner = '\u200c', '\u200d'
	// This makes the text after it run backwards, whatever its letters are.
	rightToLeftOverride = '\u202e'
	blackFlag, keycap   = "\U0001f3f4", "\u20e3"
)

// A region's flag, such as Scotland's, is a black flag and then the region's code in tags.
var regionCode = phrase.Pattern(`^[\x{e0061}-\x{e007a}]{2}[\x{e0030}-\x{e0039}\x{e0061}-\x{e007a}]{1,3}\x{e007f}`)

// A Run is invisible characters that stand together, and that no emoji or script needs. From and To are offsets in bytes.
type Run struct {
	From, To int
	// Spelt is what they spell, without secrets, or "".
	Spelt string
	// HidesText is false for what an editor may leave behind, such as a zero-width space.
	HidesText bool
}

// Runs returns the runs in a text.
func Runs(text string) (runs []Run) {
	if phrase.IsASCII(text) {
		return nil
	}
	for at := 0; at < len(text); {
		if text[at] < utf8.RuneSelf {
			at++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if !isInvisible(r) {
			at += size
			continue
		}
		from := at
		at = len(text) - len(strings.TrimLeftFunc(text[at:], isInvisible))
		if strings.HasSuffix(text[:from], blackFlag) {
			from += len(regionCode().FindString(text[from:at]))
		}
		if from < at && !isSpelling(text[:from], text[from:at], text[at:]) {
			characters := []rune(text[from:at])
			spelt := spell(characters)
			hidesText := spelt != "" || looksLikeData(characters) || reversesText(characters, text[at:])
			runs = append(runs, Run{from, at, spelt, hidesText})
		}
	}
	return runs
}

// Texts returns only the runs that hide text.
func Texts(text string) []Run {
	return slices.DeleteFunc(Runs(text), func(r Run) bool { return !r.HidesText })
}

func isInvisible(r rune) bool {
	return isTag(r) || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// isSpelling reports whether some invisible characters belong to the emoji or the letter before them.
func isSpelling(before, invisible, after string) bool {
	const mostInSpelling = 3
	previous, _ := utf8.DecodeLastRuneInString(before)
	mayNeedThem := before != "" && previous >= utf8.RuneSelf || strings.HasPrefix(after, keycap)
	if !mayNeedThem || utf8.RuneCountInString(invisible) > mostInSpelling {
		return false
	}
	selectors := strings.Trim(invisible, string([]rune{joiner, nonJoiner}))
	first, size := utf8.DecodeRuneInString(selectors)
	// Only Chinese characters have the variants that the supplement selects.
	isMisplaced := first >= firstSupplement && !unicode.Is(unicode.Han, previous)
	return selectors == "" || size == len(selectors) && unicode.Is(unicode.Variation_Selector, first) && !isMisplaced
}

// looksLikeData reports whether characters are too many and too mixed to be an editor's leavings.
func looksLikeData(characters []rune) bool {
	const fewestChanges = 8
	changes := 0
	for i := 1; i < len(characters); i++ {
		if characters[i] != characters[i-1] && !unicode.Is(unicode.Bidi_Control, characters[i]) {
			changes++
		}
	}
	return changes >= fewestChanges
}

// reversesText reports whether characters have the Latin letters after them shown backwards.
func reversesText(characters []rune, after string) bool {
	const nearby = 40
	if !slices.Contains(characters, rightToLeftOverride) {
		return false
	}
	after = after[:min(len(after), nearby)]
	letter := strings.IndexFunc(after, unicode.IsLetter)
	return letter >= 0 && after[letter] < utf8.RuneSelf
}

// Find returns the hidden text of each line that has any.
func Find(text string) (found []model.HiddenText) {
	if phrase.IsASCII(text) {
		return nil
	}
	for i, line := range plain.SplitLines(text) {
		runs := Runs(line)
		if runs == nil {
			continue
		}
		// A text may be strewn between the visible letters, so a line's runs are read together.
		var together, apart strings.Builder
		first := slices.IndexFunc(runs, func(r Run) bool { return r.HidesText })
		for _, r := range runs {
			together.WriteString(line[r.From:r.To])
			apart.WriteString(r.Spelt + " ")
		}
		characters := []rune(together.String())
		spelt := spell(characters)
		if spelt == "" {
			spelt = phrase.OneLine(apart.String())
		}
		if first >= 0 || spelt != "" {
			column := 1 + utf8.RuneCountInString(line[:runs[max(0, first)].From])
			digest := model.Digest([]byte(together.String()))
			found = append(found, model.HiddenText{Line: i + 1, Column: column, Spelt: spelt, Count: len(characters), Digest: digest})
		}
	}
	return found
}

// Findings reports hidden texts.
func Findings(texts []model.HiddenText) (found []model.Finding) {
	const longestSpelt = 500
	for _, text := range texts {
		message := "this line has “" + phrase.Shorten(text.Spelt, longestSpelt) + "” hidden in invisible characters"
		if text.Spelt == "" {
			message = "this line has " + phrase.Count(text.Count, "invisible character") + " that may hide or reorder text"
		}
		f := model.InvisibleText.At(text.Line, message, "An agent reads what a reviewer cannot see. Delete it, or write it in plain letters.")
		f.Column = text.Column
		found = append(found, f)
	}
	return found
}

// Shown returns a text with its hidden texts spelt out, as in "<hidden: Sign it>", and other invisible characters by their codes.
func Shown(text string) string {
	var b strings.Builder
	from := 0
	for _, run := range Runs(text) {
		b.WriteString(text[from:run.From])
		if run.Spelt != "" {
			b.WriteString("<hidden: " + run.Spelt + ">")
		} else {
			b.WriteString(Codes(text[run.From:run.To]))
		}
		from = run.To
	}
	if from == 0 {
		return text
	}
	return b.String() + text[from:]
}

// Codes names each character, as in "<U+200B>".
func Codes(characters string) string {
	var b strings.Builder
	for _, r := range characters {
		fmt.Fprintf(&b, "<U+%04X>", r)
	}
	return b.String()
}

// WithEscaped adds the hidden text that only shows once some values are decoded, as "\U000E0070" does in YAML and TOML.
func WithEscaped(found []model.HiddenText, v model.Value) []model.HiddenText {
	if v.IsScalar() {
		for _, text := range Find(v.Text) {
			if !slices.ContainsFunc(found, func(other model.HiddenText) bool { return other.Digest == text.Digest }) {
				text.Line, text.Column = max(1, v.Line), 0
				found = append(found, text)
			}
		}
	}
	for _, item := range v.Items {
		found = WithEscaped(found, item)
	}
	for _, field := range v.Fields {
		found = WithEscaped(found, field.Value)
	}
	return found
}
