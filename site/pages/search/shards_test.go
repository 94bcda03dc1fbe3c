package search_test

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"btdoc/site/pages/search"
	"btdoc/site/sitetest"
)

var wordsFile = regexp.MustCompile(`^btdocSearch\("(words-\d+)","(.*)","\w+"\)$`)

func TestEachWordIsInTheOneFileWhereTheScriptsSeekIt(t *testing.T) {
	// These are the answers of shardOf in theme/scripts/search/words.js, for seven files.
	want := map[string]string{
		"go": "words-0", "ship": "words-3", "shipping": "words-3", "harvest": "words-4",
		"water": "words-1", "apples": "words-5", "market": "words-0", "crate": "words-0",
		"internationalisation": "words-5", "привет": "words-4", "果": "words-1",
	}
	var text []string
	for word := range want {
		text = append(text, word)
	}
	page := search.Page{URL: "a.html", Size: 1_300_000, Parts: func(add func(string, string, []string)) { add("a", "", text) }}

	got, shards := map[string]string{}, 0
	for _, file := range search.Files([]search.Page{page}) {
		var out bytes.Buffer
		sitetest.Must(t, file.Render(&out))
		m := wordsFile.FindStringSubmatch(out.String())
		if m == nil {
			continue
		}
		shards++
		entries := strings.Fields(m[2]) // words and their postings in turn
		for i := 0; i < len(entries); i += 2 {
			got[entries[i]] += m[1]
		}
	}
	if shards != 7 {
		t.Fatalf("the page's size gives %d files of words", shards)
	}
	for word, file := range want {
		if got[word] != file {
			t.Errorf("%s is in %q, want %s", word, got[word], file)
		}
	}
}
