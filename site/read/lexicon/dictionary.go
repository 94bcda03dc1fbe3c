package lexicon

import (
	"strings"
	"sync"

	"btdoc/site/phrase"
)

// A dictionary has the words of every language, since people mix them.
// It is the entry of the empty phrase, which all others start with.
type dictionary struct{ entry }

// An entry is a word, or the start of a phrase.
type entry struct {
	tags     Tags
	isListed bool
	value    int
	// lemma is the form under which a verb is listed.
	lemma  string
	longer map[string]*entry
	// followers has the signatures of the tokens in longer, which spares most words a second look-up.
	followers uint64
}

// signatureOf returns one of 64 bits, by a token's first byte and its length.
func signatureOf(token string) uint64 { return 1 << ((int(token[0]) + 27*len(token)) % 64) }

// Most texts need no phrase with an East Asian character, and a command starts sooner without those.
var (
	narrowDictionary = sync.OnceValue(func() *dictionary { return newDictionary(func(phrase string) bool { return !hasWide(phrase) }) })
	fullDictionary   = sync.OnceValue(func() *dictionary { return newDictionary(func(string) bool { return true }) })
)

// Prepare builds the dictionary ahead of time, since every reader would wait for it. Nothing needs to call it.
func Prepare() { narrowDictionary() }

// dictionaryFor returns one that has every phrase which a text could hold.
func dictionaryFor(text string) *dictionary {
	if hasWide(text) {
		return fullDictionary()
	}
	return narrowDictionary()
}

// hasWide reports whether a text has a character from U+3000 on, where the East Asian ones are.
func hasWide(text string) bool {
	const firstByteOfWide = 0xe3
	if phrase.IsASCII(text) {
		return false
	}
	for i := range len(text) {
		if text[i] >= firstByteOfWide {
			return true
		}
	}
	return false
}

var punctuation = map[Tag]string{
	Comma: ", ， 、", Break: "; ； : ： — – - -- → -> => ⇒ |", Colon: ": ：", Arrow: "→ -> => ⇒",
	Open: "( （", Close: ") ）", End: ". ! ? 。 ！ ？", QuestionMark: "? ？", And: "& +", Not: "❌ 🚫 ✗ ✘",
}

func newDictionary(isWanted func(phrase string) bool) *dictionary {
	const expected = 3000
	d := &dictionary{entry{longer: make(map[string]*entry, expected)}}
	for tag, list := range punctuation {
		for mark := range strings.FieldsSeq(list) {
			d.at(mark).tags.Add(tag)
		}
	}
	for _, l := range languages {
		for tag, list := range l.words {
			for phrase := range strings.SplitSeq(list, ",") {
				if isWanted(phrase) {
					d.add(l, strings.TrimSpace(phrase), tag)
				}
			}
		}
		d.addNumbers(l)
	}
	return d
}

func (d *dictionary) addNumbers(l *Language) {
	for i, spellings := range strings.Fields(l.numbers) {
		for number := range strings.SplitSeq(spellings, "/") {
			e := d.at(number)
			e.tags.Add(Number)
			e.value = i + 1
		}
	}
}

func (d *dictionary) add(l *Language, phrase string, tag Tag) {
	e := d.at(phrase)
	e.tags.Add(tag)
	if tag < Verb || tag > lastVerb {
		return
	}
	e.tags.Add(Verb)
	e.lemma = phrase
	if l.inflect == nil {
		return
	}
	verb, _, _ := strings.Cut(phrase, " ")
	for form, inflected := range l.inflect(verb) {
		e := d.at(inflected + phrase[len(verb):])
		e.tags.Join(Of(Verb, tag, form))
		e.lemma = phrase
	}
}

// at returns the entry of a phrase, which it adds if need be.
func (d *dictionary) at(phrase string) *entry {
	var room [4]Word // enough for most phrases
	e := &d.entry
	for _, token := range appendTokens(room[:0], phrase, 0) {
		if strings.TrimSpace(token.Text) != "" { // a list may wrap within a phrase
			e = e.followedBy(token.Text)
		}
	}
	e.isListed = true
	return e
}

// followedBy returns the entry that is one token longer, which it adds if need be.
func (e *entry) followedBy(token string) *entry {
	if next := e.longer[token]; next != nil {
		return next
	}
	if e.longer == nil {
		e.longer = map[string]*entry{}
	}
	next := &entry{}
	e.longer[token] = next
	e.followers |= signatureOf(token)
	return next
}

// longestPhrase returns the longest that some tokens start with and how many of them it takes, or nil and 0.
func (d *dictionary) longestPhrase(tokens Words) (longest *entry, count int) {
	e := &d.entry
	for i := 0; i < len(tokens) && e.followers&signatureOf(tokens[i].Text) != 0; i++ {
		if e = e.longer[tokens[i].Text]; e == nil {
			break
		}
		if e.isListed {
			longest, count = e, i+1
		}
	}
	return longest, count
}
