package read

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"btdoc/site/model"
	"btdoc/site/read/lexicon"
)

// IsDeprecated reports whether a file says of itself that it should no longer be used, or lies in a folder that says so.
func IsDeprecated(d *model.Document) bool {
	for _, holder := range []model.Value{{Fields: d.Front.Fields}, d.Front.Field("metadata").Value} {
		if holder.Field("deprecated").IsTrue() || lexicon.TagsOf(strings.ToLower(holder.Field("status").Text)).Is(lexicon.Retired) {
			return true
		}
	}
	isRetired := func(folder string) bool { return lexicon.TagsOf(strings.Trim(folder, "_.")).Is(lexicon.Retired) }
	if slices.ContainsFunc(strings.Split(path.Dir(d.Path), "/"), isRetired) {
		return true
	}
	return slices.ContainsFunc([]string{d.Description, d.Title, openingWords(d)}, saysRetired)
}

// openingWords returns the first block of text, which may be a quotation.
func openingWords(d *model.Document) string {
	for _, s := range d.Sections {
		if len(s.Blocks) > 0 {
			return s.Blocks[0].Text
		}
	}
	return ""
}

// saysRetired holds for "Deprecated: use x" and "This skill is deprecated", and not for "Deprecated APIs are listed here".
func saysRetired(text string) bool {
	const openingBytes = 100
	words := lexicon.Cut(strings.ToValidUTF8(text[:min(len(text), openingBytes)], ""))
	at := words.Index(lexicon.Retired)
	if at < 0 {
		return false
	}
	isWord := func(w lexicon.Word) bool { return len(w.Text) > 1 && strings.ContainsFunc(w.Text, unicode.IsLetter) }
	before, next := words[:at], words.At(at+1)
	standsAlone := !isWord(next) || next.Is(lexicon.Use, lexicon.By, lexicon.Preposition, lexicon.Skill, lexicon.Command, lexicon.Agent)
	isLabel := !slices.ContainsFunc(before, isWord) || before.Last().Is(lexicon.Open) && next.Is(lexicon.Close)
	const longestSubject = 5 // words
	isAboutItself := len(before) <= longestSubject && before.Has(lexicon.This) && before.Last().Is(lexicon.Copula)
	return standsAlone && isLabel || isAboutItself
}
