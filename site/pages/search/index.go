package search

import (
	"bytes"
	"strings"
)

// A weight says where in a part a word stands. The scripts know these numbers.
const (
	inText = iota
	inAbout
	inHeading
	inName
	weights
)

// An index numbers the parts of all pages in one row.
type index struct {
	// shards are the words files. In each, words and their postings take turns, with a space after each.
	shards     []bytes.Buffer
	partCounts []int
	// names has a line for each page, with each of its names between bars.
	names strings.Builder
}

// A posting lists the parts that hold one word. Each is its distance from the one before, times weights, plus the weight.
type posting struct {
	word     string
	encoded  []byte
	lastPart int
}

// add writes five bits to a character, lowest first. Neither range of characters has one that a string must escape.
func (p *posting) add(part, weight int) {
	const lastDigit, moreDigits, base = '(', ']', 32
	if len(p.encoded) > 0 && p.lastPart == part {
		return
	}
	n := (part-p.lastPart)*weights + weight
	for ; n >= base; n /= base {
		p.encoded = append(p.encoded, byte(moreDigits+n%base))
	}
	p.encoded, p.lastPart = append(p.encoded, byte(lastDigit+n)), part
}

const wordsInShard = 500 // about

func buildIndex(pages []Page, shards int) *index {
	built := &index{shards: make([]bytes.Buffer, shards)}
	postings := make(map[string]*posting, shards*wordsInShard)
	var all []*posting
	var part, weight int
	postingOf := func(word string) *posting {
		p := postings[word]
		if p == nil {
			p = &posting{word: word, encoded: make([]byte, 0, 16)}
			postings[word], all = p, append(all, p)
		}
		return p
	}
	note := func(word string) { postingOf(word).add(part, weight) }
	ofShortWords := make(map[shortWord]*posting, shards*wordsInShard)
	noteShort := func(word shortWord) {
		p := ofShortWords[word]
		if p == nil {
			p = postingOf(word.String())
			ofShortWords[word] = p
		}
		p.add(part, weight)
	}
	// A part's weightiest text comes first, since only a word's first place in it is kept.
	noteText := func(in int, texts ...string) {
		weight = in
		for _, text := range texts {
			eachWordByLength(text, noteShort, note)
		}
	}
	for _, p := range pages {
		first := part
		built.addNames(p.Names)
		noteText(inName, p.Names...)
		noteText(inAbout, p.Path, p.About)
		p.Parts(func(_, heading string, text []string) {
			part++
			noteText(inHeading, heading)
			noteText(inText, text...)
		})
		part++
		built.partCounts = append(built.partCounts, part-first)
	}
	for _, p := range all {
		shard := &built.shards[shardOf(p.word, shards)]
		shard.WriteString(p.word + " ")
		shard.Write(p.encoded)
		shard.WriteByte(' ')
	}
	return built
}

func (x *index) addNames(names []string) {
	for _, name := range names {
		x.names.WriteByte('|')
		eachWord(name, func(word string) { x.names.WriteString(word + " ") })
	}
	x.names.WriteString("|\n")
}
