package search

import (
	"encoding/json"
	"slices"
	"testing"

	"btdoc/site/sitetest"
)

func TestWordsAreCutAsTheScriptsCutThem(t *testing.T) {
	var cases [][2]json.RawMessage
	sitetest.Must(t, json.Unmarshal([]byte(sitetest.Read(t, sitetest.Testdata("search-words.json"))), &cases))
	for _, c := range cases {
		var text string
		var got, want []string
		sitetest.Must(t, json.Unmarshal(c[0], &text))
		sitetest.Must(t, json.Unmarshal(c[1], &want))
		eachWord(text, func(word string) { got = append(got, word) })
		if !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
