package lexicon

import (
	"strings"

	"btdoc/site/phrase"
)

// This file has the English words by which a sentence says what becomes of a file. They are
// no tags, since a word that is listed would no longer be taken for a noun in other sentences.

var (
	makingWords = phrase.Set(`write create save generate produce output emit store append add put place copy move rename
		scaffold record export download extract split build compile draft new wrote built delete remove log persist`)
	doubtingWords = phrase.Set(`exist exists existing present optional optionally missing absent planned future todo removed
		deprecated legacy former formerly old previously hypothetical would`)
	comparingWords = phrase.Set("like such eg imagine suppose typically usually good allowed")
	readingWords   = phrase.Set("read see load follow consult run execute refer source")
	bundlingWords  = phrase.Set("bundled bundle included ships shipped helper")
	installedWords = phrase.Set("installed available unavailable")
	projectWords   = phrase.Set("project project's repo repo's repository repository's codebase workspace user's target")
)

// MakesFile reports whether a word says that a file is written, moved or removed.
func (w Word) MakesFile() bool { return makingWords[w.Text] || makingWords[w.Lemma()] }

// DoubtsFile reports whether a word allows that a file is not there.
func (w Word) DoubtsFile() bool { return doubtingWords[w.Text] }

// GivesExample reports whether what follows a word is only an example.
func (w Word) GivesExample() bool { return w.Is(Example) || comparingWords[w.Text] }

// OpensFile reports whether a word says to read or run a file.
func (w Word) OpensFile() bool { return readingWords[w.Text] }

// SaysBundled reports whether a word says that a file comes with the instructions.
func (w Word) SaysBundled() bool { return bundlingWords[w.Text] }

// SaysProject reports whether a word names the project that the agent works on.
func (w Word) SaysProject() bool { return projectWords[w.Text] }

// SaysInstalled reports whether a word is about whether something is at hand.
func (w Word) SaysInstalled() bool { return installedWords[w.Text] }

// NamesDoer reports whether a name ends in a word for one who does something, as "seed-counter" does and "read-only" does not.
func NamesDoer(name string) bool {
	return strings.HasSuffix(name, "er") || strings.HasSuffix(name, "or") || TagsOf(name).Is(Role)
}
