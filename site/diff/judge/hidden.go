package judge

import (
	. "btdoc/site/diff/verdict" //lint:ignore ST1001 The parts of a statement are this package's vocabulary.
	"btdoc/site/model"
	"btdoc/site/phrase"
)

// compareHiddenText leaves new hidden text unjudged, whatever it says, since it was written not to be reviewed.
func (f *File) compareHiddenText() {
	before, after := f.Sides()
	for _, text := range onlyIn(after.Hidden, before.Hidden) {
		f.leaveUnjudged(text.Line, Say("Adds {}", hiddenInWords(text)))
	}
	if f.After == nil {
		return
	}
	for _, text := range onlyIn(before.Hidden, after.Hidden) {
		f.note(text.Line, Say("Removes {}", hiddenInWords(text)))
	}
}

func onlyIn(texts, others []model.HiddenText) (only []model.HiddenText) {
	counts := map[uint64]int{}
	for _, other := range others {
		counts[other.Digest]++
	}
	for _, text := range texts {
		if counts[text.Digest]--; counts[text.Digest] < 0 {
			only = append(only, text)
		}
	}
	return only
}

func hiddenInWords(text model.HiddenText) Statement {
	if text.Spelt == "" {
		return Say("{} that may hide or reorder text", Words(phrase.Count(text.Count, "invisible character")))
	}
	return Say("hidden text, in invisible characters that spell {}", Passage(text.Spelt))
}
