package report

import (
	"cmp"
	"slices"
	"strings"

	"btdoc/site/diff/match"
	. "btdoc/site/diff/verdict" //lint:ignore ST1001 The parts of a statement are this package's vocabulary.
	"btdoc/site/phrase"
)

// An editedSection has a statement for each change under one heading.
type editedSection struct {
	title string
	lines []Statement
	edits []*match.Edit
}

// editsInWords returns the changes to the text of a file that is on both sides.
func (f *File) editsInWords() (sections []editedSection) {
	if f.Before == nil || f.After == nil {
		return nil
	}
	renamed := f.laterTitles()
	isInTree := func(e *match.Edit) bool { return e.After == nil && f.IsSaidInTree(e.Before.Text) }
	edits := slices.DeleteFunc(slices.Clone(f.Text.Edits), isInTree)
	if moved := len(f.Text.Edits) - len(edits); moved > 0 {
		sections = []editedSection{{lines: []Statement{Say("Moved into the tree: {} of the text", counted(moved, "part"))}}}
	}
	for len(edits) > 0 {
		count := 1
		for count < len(edits) && continues(edits[count], edits[count-1]) {
			count++
		}
		title := cmp.Or(edits[0].After, edits[0].Before).Heading.Text
		title = cmp.Or(renamed[title], title)
		if len(sections) == 0 || sections[len(sections)-1].title != title {
			sections = append(sections, editedSection{title: title})
		}
		last := &sections[len(sections)-1]
		last.lines = append(last.lines, inOneLine(edits[:count]))
		last.edits = append(last.edits, edits[:count]...)
		edits = edits[count:]
	}
	return sections
}

// continues reports whether an edit and the one before are told as one: a paragraph, a block of code, or a moved stretch.
func continues(e, previous *match.Edit) bool {
	own, other := cmp.Or(e.After, e.Before), cmp.Or(previous.After, previous.Before)
	if isRespaced(e) && isRespaced(previous) {
		return own.Heading == other.Heading
	}
	if e.What != previous.What || e.What == match.Changed || e.OtherFile != previous.OtherFile || own.Place != other.Place+1 {
		return false
	}
	isStretch := e.What == match.Moved || e.OtherFile != ""
	isSameBlock := own.Line <= other.EndLine && own.Form != match.AsHeading && other.Form != match.AsHeading
	areBothCode := own.Form == match.AsCode && other.Form == match.AsCode
	return isStretch || own.Heading == other.Heading && (isSameBlock || areBothCode)
}

// isRespaced reports whether a line of code differs only in its spaces or its rules of dashes.
func isRespaced(e *match.Edit) bool {
	isChangedCode := e.What == match.Changed && e.After.Form == match.AsCode
	return isChangedCode && match.WithoutSpacing(e.Before.Text) == match.WithoutSpacing(e.After.Text)
}

var formNouns = map[match.Form]Words{
	match.AsHeading: "the heading ", match.AsCode: "the code ", match.AsLink: "the link ", match.AsImport: "the import ",
}

func inOneLine(edits []*match.Edit) Statement {
	e := edits[0]
	first := cmp.Or(e.After, e.Before)
	noun := formNouns[first.Form]
	if isRespaced(e) {
		return Say("Changed the spacing in {} of code, from {}", Words(phrase.Count(len(edits), "line")), Text(first.Text))
	}
	if e.What == match.Changed {
		return Say("Changed {}{}", noun, Changed(e.Before.Text, e.After.Text))
	}
	var texts []string
	for _, e := range edits {
		texts = append(texts, cmp.Or(e.After, e.Before).Text)
	}
	whole := strings.Join(texts, map[bool]string{true: " ⏎ ", false: " "}[first.Form == match.AsCode])
	quoted := Say("{}", Text(first.Text))
	if len(edits) > 1 {
		quoted = quoted.Then(" and {}", counted(len(edits)-1, "more part"))
	}
	switch {
	case e.What == match.Moved && e.Before.Section != e.After.Section && e.Before.Heading.Text != "":
		return Say("Moved here from {}: {}", Text(e.Before.Heading.Text), quoted)
	case e.What == match.Moved && e.Before.Depth != e.After.Depth:
		return Say("Nested {}: {}", map[bool]Words{true: "deeper", false: "less deep"}[e.After.Depth > e.Before.Depth], quoted)
	case e.What == match.Moved:
		return Say("Moved here {}{}", noun, quoted)
	case e.OtherFile != "" && e.What == match.Added:
		return Say("Moved here from {}: {}", Text(e.OtherFile), quoted)
	case e.OtherFile != "":
		return Say("Moved to {}: {}", Text(e.OtherFile), quoted)
	case e.What == match.Added:
		return Say("Added {}{}", noun, Change{New: whole})
	}
	return Say("Removed {}{}", noun, Change{Old: whole})
}

// laterTitles has what each earlier heading is called now.
func (f *File) laterTitles() map[string]string {
	renamed := map[string]string{}
	for _, s := range f.Text.Before {
		if s.Form == match.AsHeading && !match.IsAlone(s) {
			renamed[s.Text] = s.Partner.Text
		}
	}
	return renamed
}
