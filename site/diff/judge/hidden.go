package judge

import (
	"btdoc/site/diff/match"
	. "btdoc/site/diff/verdict" //lint:ignore ST1001 The parts of a statement are this package's vocabulary.
	"btdoc/site/model"
	"btdoc/site/phrase"
)

// compareHiddenText leaves new hidden text unjudged, whatever it says, since it was written not to be reviewed.
func (f *File) compareHiddenText() {
	before, after := f.Sides()
	gone, come := match.Unmatched(before.Hidden, after.Hidden, func(text model.HiddenText) uint64 { return text.Digest })
	for _, text := range come {
		f.leaveUnjudged(text.Line, Say("Adds {}", hiddenInWords(text)))
	}
	if f.After == nil {
		return
	}
	for _, text := range gone {
		f.note(text.Line, Say("Removes {}", hiddenInWords(text)))
	}
}

func hiddenInWords(text model.HiddenText) Statement {
	if text.Spelt == "" {
		return Say("{} that may hide or reorder text", Words(phrase.Count(text.Count, "invisible character")))
	}
	return Say("hidden text, in invisible characters that spell {}", Passage(text.Spelt))
}
