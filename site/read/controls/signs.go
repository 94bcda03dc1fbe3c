package controls

import (
	"bytes"
	"strings"

	"btdoc/site/phrase"
)

// mayHoldCue looks quickly through a block's Markdown for a word that some cue or prohibition needs.
func mayHoldCue(source []byte) bool {
	const longestWord = 24
	var word [longestWord]byte
	length := 0
	for i := 0; i <= len(source); i++ {
		var c byte
		if i < len(source) {
			c = source[i]
		}
		if isCJK := c >= 0xe3 && c <= 0xe9; isCJK {
			return true
		}
		if lower := c | 0x20; lower >= 'a' && lower <= 'z' {
			word[min(length, longestWord-1)] = lower
			length++
			continue
		}
		last := word[:min(length, longestWord)]
		if length > 1 && (signs[string(last)] || weakVerbs[string(last)] && opensWithName(source[i:])) {
			return true
		}
		if c == '/' && i > 0 && strings.IndexByte(" `*", source[i-1]) >= 0 || c == '@' || c == '$' {
			return true
		}
		length = 0
	}
	return false
}

// signs has a word of each English cue's every example, and of each prohibition. Common verbs are not among them.
var signs = phrase.Set(`ask asking asks askuserquestion user users human person partner maintainer operator them their wait await pause
	approval approve approves approved confirm confirms confirmation permission consent sign clarification clarify offer answers choice
	agent agents subagent subagents teammate teammates skill skills task delegate spawn dispatch invoke launch hand parallel concurrently
	simultaneously retry retries attempts again once until repeat loop restart back return rerun re stop halt abort exit bail terminate
	skip jump proceed continue never not don mustn md superpowers step phase end quit iterations rounds developer go ignore getting receiving prompt tool tools guidance answer feedback immediately dev`)

// weakVerbs are a sign only before something that may be a name.
var weakVerbs = phrase.Set("run use call execute")

// opensWithName reports whether the next word is a link, or has the hyphen or the colon of a name.
func opensWithName(source []byte) bool {
	const longestName = 64
	rest := bytes.TrimPrefix(bytes.TrimLeft(source[:min(len(source), longestName)], " "), []byte("the "))
	next, _, _ := bytes.Cut(rest, []byte(" "))
	return bytes.ContainsAny(next, "-:[")
}
