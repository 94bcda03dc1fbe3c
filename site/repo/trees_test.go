package repo

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"btdoc/site/model"
	"btdoc/site/sitetest"
)

var waysToSave = map[string]func(string) string{
	"LF":              func(text string) string { return text },
	"CRLF and BOM":    func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
	"trailing spaces": func(text string) string { return strings.ReplaceAll(text, "\n", " \n") },
	"no last newline": func(text string) string { return strings.TrimRight(text, "\n") },
	"UTF-16": func(text string) string {
		saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return saved
	},
}

func TestTreeCases(t *testing.T) {
	for _, file := range []string{"trees.txt", "more-trees.txt"} {
		for _, c := range strings.Split(sitetest.Read(t, sitetest.Testdata(file)), "\n=== ")[1:] {
			name, rest, _ := strings.Cut(c, "\n")
			text, want, _ := strings.Cut(rest, "--- want")
			for way, save := range waysToSave {
				t.Run(name+"/"+way, func(t *testing.T) {
					dir := t.TempDir()
					sitetest.Write(t, dir, "AGENTS.md", save(text))
					expectReading(t, scan(t, dir, Options{}).Page("AGENTS.md"), want)
				})
			}
		}
	}
}

func expectReading(t *testing.T, d *model.Document, rows string) {
	var got, want []string
	for n := range d.Tree.All() {
		if !d.Tree.IsInferred() {
			got = append(got, strings.TrimSpace(fmt.Sprint("node ", n.ID, " ", n.Kind.Name, " ", n.Label)))
		}
	}
	for _, f := range d.Findings {
		if f.Severity != model.Advice {
			got = append(got, fmt.Sprint("finding ", f.Line, " ", f.Code))
		}
	}
	for row := range strings.Lines(strings.TrimSpace(rows)) {
		if parts := strings.SplitN(strings.TrimSpace(row), " ", 3); parts[0] != "notes" {
			want = append(want, strings.TrimSpace(row))
		} else if notes := d.Tree.Find(parts[1]).Notes; !strings.Contains(notes, parts[2]) {
			t.Errorf("the notes of %s are %q, and lack %q", parts[1], notes, parts[2])
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestPositionsReadTheSameHoweverSaved(t *testing.T) {
	for way, save := range waysToSave {
		dir := sitetest.Folder(t, "-- a.md --\n## Behavior\n- **Do in order:** a\n  - **Do:** b\n")
		sitetest.Write(t, dir, "views/v.adp", save("etalii/agent-behavior-modelling\nbody: ../a.md\nowner: x\n\nlayout:\n\t1.1: 0 160.5\n  1.2: 0 0\n  1: NaN 1e99\n"))
		d := scan(t, dir, Options{}).Page("a.md")
		if got, want := fmt.Sprint(d.Positions, codes(d.Findings)), "map[1.1:{0 160.5}] [views/v.adp:7 stale-position views/v.adp:8 bad-position]"; got != want {
			t.Errorf("%s: got %s, want %s", way, got, want)
		}
	}
}
