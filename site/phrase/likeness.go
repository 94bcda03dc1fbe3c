package phrase

import (
	"slices"
	"strings"
)

// Terms returns a text's words as a sorted set. Of a script without spaces, it has each pair of neighbouring characters.
func Terms(text string) []string {
	var terms []string
	for _, word := range Words(text) {
		if !strings.ContainsFunc(word, IsWide) {
			terms = append(terms, word)
			continue
		}
		characters := []rune(word)
		for i := range max(1, len(characters)-1) {
			terms = append(terms, string(characters[i:min(i+2, len(characters))]))
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// Likeness returns the share of their terms that two texts have in common, from 0 to 1.
func Likeness(a, b string) float64 { return Overlap(Terms(a), Terms(b)) }

// Overlap returns the share of two sorted sets that is in both, from 0 to 1.
func Overlap(a, b []string) float64 {
	shared := 0
	for i, j := 0, 0; i < len(a) && j < len(b); {
		order := strings.Compare(a[i], b[j])
		if order == 0 {
			shared++
		}
		if order <= 0 {
			i++
		}
		if order >= 0 {
			j++
		}
	}
	return 2 * float64(shared) / float64(max(1, len(a)+len(b)))
}
