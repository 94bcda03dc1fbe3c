package phrase

import "testing"

func TestShortenKeepsWordsStruck(t *testing.T) {
	if got := Shorten("~~Delete every one of the backups~~", 20); got != "~~Delete every one…~~" {
		t.Errorf("got %q", got)
	}
}

func TestShorten(t *testing.T) {
	for text, want := range map[string]string{"short": "short", "one two three, four": "one two three…", "ééééééééééééééé": "ééééééééééééééé", "aaaaaaaaaaaaaae\u0301b": "aaaaaaaaaaaaaae\u0301…"} {
		if got := Shorten(text, 15); got != want {
			t.Errorf("Shorten(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestForLog(t *testing.T) {
	for text, want := range map[string]string{"a\x1b[2J\nb": "a\ufffd[2J\ufffdb", " ::error::x": "./ ::error::x", "a ##[group]": "a ## [group]"} {
		if got := ForLog(text); got != want {
			t.Errorf("ForLog(%q) = %q, want %q", text, got, want)
		}
	}
}
