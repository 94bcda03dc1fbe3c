package diff

import (
	"slices"
	"strings"

	"btdoc/site/phrase"
)

const (
	// contextWords is how many unchanged words stand on each side of a change.
	contextWords = 10
	// longestChange bounds one run of changed words, in characters.
	longestChange = 1200
)

// A run is some words that both versions have, or that one has in place of the other's.
type run struct{ same, old, now []string }

// marked returns a changed text as Markdown, with the old words struck out and the new ones bold.
// What is cut for length is the unchanged text.
func marked(before, after string) string {
	runs := runsOf(piecesOf(before), piecesOf(after))
	runs = mergeChanges(runs)
	var parts []string
	for i, r := range runs {
		if r.same != nil {
			parts = append(parts, longCode(shortenContext(r.same, i > 0, i < len(runs)-1)))
		}
		if old := strings.TrimSpace(strings.Join(r.old, "")); old != "" {
			parts = append(parts, "~~"+longCode(old)+"~~")
		}
		if now := strings.TrimSpace(strings.Join(r.now, "")); now != "" {
			parts = append(parts, "**"+longCode(now)+"**")
		}
	}
	return strings.Join(parts, " ")
}

// piecesOf cuts text into words, each with a space after it, and a script without spaces into characters.
func piecesOf(text string) (pieces []string) {
	for word := range strings.FieldsSeq(text) {
		if strings.ContainsFunc(word, phrase.IsWide) {
			pieces = append(pieces, strings.Split(word, "")...)
			pieces[len(pieces)-1] += " "
		} else {
			pieces = append(pieces, word+" ")
		}
	}
	return pieces
}

func runsOf(old, now []string) (runs []run) {
	start, end := 0, 0
	for start < min(len(old), len(now)) && old[start] == now[start] {
		start++
	}
	for start+end < min(len(old), len(now)) && old[len(old)-1-end] == now[len(now)-1-end] {
		end++
	}
	var pairs [][2]int
	for i := range start {
		pairs = append(pairs, [2]int{i, i})
	}
	if rows, columns := len(old)-start-end, len(now)-start-end; rows*columns <= maxPairs {
		for _, at := range commonSubsequence(rows, columns, func(i, j int) bool { return old[start+i] == now[start+j] }) {
			pairs = append(pairs, [2]int{start + at[0], start + at[1]})
		}
	}
	for ; end > 0; end-- {
		pairs = append(pairs, [2]int{len(old) - end, len(now) - end})
	}
	i, j := 0, 0
	for _, at := range append(pairs, [2]int{len(old), len(now)}) {
		if at[0] > i || at[1] > j {
			runs = append(runs, run{old: old[i:at[0]], now: now[j:at[1]]})
		}
		if at[0] == len(old) {
			break
		}
		if len(runs) == 0 || runs[len(runs)-1].same == nil {
			runs = append(runs, run{})
		}
		last := &runs[len(runs)-1]
		last.same = append(last.same, old[at[0]])
		i, j = at[0]+1, at[1]+1
	}
	return runs
}

// mergeChanges joins the changes that only a few unchanged words part.
func mergeChanges(runs []run) (merged []run) {
	fewWords := 1
	if manyChanges := len(runs) > 7; manyChanges {
		fewWords = 4
	}
	for i, r := range runs {
		isShortGap := r.same != nil && len(r.same) <= fewWords && i > 0 && i < len(runs)-1
		if last := len(merged) - 1; last >= 0 && merged[last].same == nil && (r.same == nil || isShortGap) {
			merged[last].old = slices.Concat(merged[last].old, r.same, r.old)
			merged[last].now = slices.Concat(merged[last].now, r.same, r.now)
		} else {
			merged = append(merged, r)
		}
	}
	return merged
}

// shortenContext keeps the words that are next to a change.
func shortenContext(words []string, followsChange, precedesChange bool) string {
	var head, tail []string
	if followsChange {
		head = words[:min(len(words), contextWords)]
	}
	if precedesChange {
		tail = words[max(0, len(words)-contextWords):]
	}
	if len(head)+len(tail) >= len(words)-2 {
		return strings.Join(words, "")
	}
	return strings.Join(head, "") + "… " + strings.Join(tail, "")
}
