package controls

import (
	"bytes"
	"strings"
	"sync"
)

// Most blocks hold no control, and this file tells so from their words alone.
// A new cue may need a word here: its examples fail without it.

// A sign is what a word says about its block.
type sign uint8

const (
	// enough: the block is read in full.
	enough sign = 1 << iota
	// A block is also read if it has both a cue's verb and something that such a verb may take.
	cueVerb
	object
	// beforeName is a verb that counts before something that may be a name, and beforeNot a word that counts before "not".
	beforeName
	beforeNot
)

var signWords = map[sign]string{
	enough: `ask asking askuserquestion approval approve approves approved confirm confirms confirmation permission consent
		clarification delegate spawn dispatch invoke launch parallel retry again rerun repeat stop halt abort exit bail quit
		skip proceed never don mustn forbidden prohibited cannot prompt terminate hand`,
	object: `user users human person partner maintainer operator developer dev them their they sign answer answers choice choices
		questions guidance feedback agent agents subagent subagents teammate teammates skill tool tools concurrently
		simultaneously once twice times until while loop back step steps phase stage immediately off here`,
	beforeName: "run use call execute",
	beforeNot:  "do must may shall and",
}

var signs = sync.OnceValue(func() map[string]sign {
	signs := map[string]sign{}
	for verb := range index().byVerb {
		signs[verb] = cueVerb
	}
	for meaning, words := range signWords {
		for word := range strings.FieldsSeq(words) {
			signs[word] |= meaning
		}
	}
	return signs
})

// mayHoldCue looks quickly through a block's Markdown for the words that a cue or a prohibition needs.
func mayHoldCue(source []byte) bool {
	const longestWord = 24
	var word [longestWord]byte
	var seen, previous sign
	known, length := signs(), 0
	for i := 0; i <= len(source); i++ {
		var c byte
		if i < len(source) {
			c = source[i]
		}
		if lower := c | 0x20; lower >= 'a' && lower <= 'z' {
			word[min(length, longestWord-1)] = lower
			length++
			continue
		}
		if isCJK := c >= 0xe3 && c <= 0xe9; isCJK {
			return true
		}
		if length < 2 {
			length = 0
			continue
		}
		last := word[:min(length, longestWord)]
		own := known[string(last)]
		seen |= own
		isNegation := previous&beforeNot != 0 && string(last) == "not"
		if seen&enough != 0 || seen&(cueVerb|object) == cueVerb|object || isNegation || own&beforeName != 0 && opensWithName(source[i:]) {
			return true
		}
		previous, length = own, 0
	}
	return false
}

// opensWithName reports whether the next word is a link, or has a mark that names have.
func opensWithName(source []byte) bool {
	const longestName = 64
	rest := bytes.TrimPrefix(bytes.TrimLeft(source[:min(len(source), longestName)], " "), []byte("the "))
	next, _, _ := bytes.Cut(rest, []byte(" "))
	return bytes.ContainsAny(next, "-:[/@$")
}
