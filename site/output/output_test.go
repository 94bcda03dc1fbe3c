package output

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"btdoc/site/model"
	"btdoc/site/sitetest"
)

func write(dir string, more []File, names ...string) error {
	var files []File
	for _, name := range names {
		files = append(files, Text(name, "ours"))
	}
	return Folder{Dir: dir, Manifest: "site.json", ListKey: "files"}.Write(append(files, more...))
}

func expectFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	if got := slices.Sorted(maps.Keys(sitetest.Contents(t, dir))); !slices.Equal(got, want) {
		t.Errorf("the folder has %q, want %q", got, want)
	}
}

func TestOnlyOurOwnFilesAreDeleted(t *testing.T) {
	dir := sitetest.Folder(t, "-- out/CNAME --\n-- out/.nojekyll --\n-- out/.git/HEAD --\n-- keep --\n-- out/link -> .. --\n")
	out, optional := filepath.Join(dir, "out"), []File{{Path: ".nojekyll", Optional: true}}
	sitetest.Must(t, write(out, optional, "a/b/index.html", "c/index.html"))
	sitetest.Write(t, out, "site.json", strings.Replace(sitetest.Read(t, out, "site.json"), "[", `["../keep", "link/keep", ".git/HEAD",`, 1))
	sitetest.Must(t, write(out, optional, "c/index.html"))
	expectFiles(t, dir, "keep", "out/.git/HEAD", "out/.nojekyll", "out/CNAME", "out/c/index.html", "out/site.json")
	if _, err := os.Stat(filepath.Join(out, "a")); err == nil {
		t.Error("an emptied folder is left")
	}
}

func TestAManifestCannotClaimAUsersFile(t *testing.T) {
	dir := sitetest.Folder(t, "-- SKILL.md --\n-- site.json --\n"+`{"generator": "btdoc", "files": ["SKILL.md"]}`)
	sitetest.Must(t, write(dir, nil, "index.html"))
	expectFiles(t, dir, "SKILL.md", "index.html", "site.json")
	if err := write(dir, nil, "notes.txt"); err == nil {
		t.Error("a file was written that no later run could replace")
	}
}

func TestAnotherSiteIsNotTakenOver(t *testing.T) {
	for _, theirs := range []string{"_config.yml", "index.md", "README.md", "readme.markdown", "_posts/a.md", "conf.py", "index.rst"} {
		dir := t.TempDir()
		sitetest.Write(t, dir, theirs, "")
		if err := write(dir, nil, "index.html", model.NoJekyll); !errors.As(err, new(*ConflictError)) {
			t.Errorf("%s: got %v", theirs, err)
		}
		expectFiles(t, dir, theirs)
	}
}

func TestAFolderThatIsNoOtherSiteIsWritten(t *testing.T) {
	optional := []File{Text(model.NoJekyll, "")}
	optional[0].Optional = true
	for theirs, want := range map[string]string{
		"CNAME":               ".nojekyll CNAME index.html site.json",
		".github/notes.md":    ".github/notes.md .nojekyll index.html site.json",
		".nojekyll README.md": ".nojekyll README.md index.html site.json",
		"guide/setup.md":      "guide/setup.md index.html site.json", // Jekyll stays on for it
	} {
		dir := t.TempDir()
		for name := range strings.FieldsSeq(theirs) {
			sitetest.Write(t, dir, name, "")
		}
		for range 2 {
			sitetest.Must(t, write(dir, optional, "index.html"))
			expectFiles(t, dir, strings.Fields(want)...)
		}
	}
}

func TestAFolderThatWasBuiltBeforeStaysOurs(t *testing.T) {
	dir := t.TempDir()
	sitetest.Must(t, write(dir, nil, "index.html", model.NoJekyll))
	sitetest.Write(t, dir, "README.md", "")
	sitetest.Write(t, dir, "_config.yml", "")
	sitetest.Must(t, write(dir, nil, "index.html", model.NoJekyll))
	expectFiles(t, dir, model.NoJekyll, "README.md", "_config.yml", "index.html", "site.json")
}

func TestAConflictWritesNothing(t *testing.T) {
	for _, theirs := range []string{"-- a/index.html --\nmine", "-- a --\nmine", "-- site.json --\n{\"files\": [\"a/index.html\"]}", "-- a -> b --\n-- b/x --"} {
		dir := sitetest.Folder(t, theirs)
		before := sitetest.Contents(t, dir)
		if err := write(dir, nil, "first.html", "a/index.html"); !errors.As(err, new(*ConflictError)) || !maps.Equal(sitetest.Contents(t, dir), before) {
			t.Errorf("%q: got %v, and files %q", theirs, err, sitetest.Contents(t, dir))
		}
	}
}

func TestARunThatFailsMidwayCanBeRunAgain(t *testing.T) {
	dir := t.TempDir()
	sitetest.Must(t, write(dir, nil, "old.html"))
	full := []File{{Path: "z.html", Render: func(*bytes.Buffer) error { return syscall.ENOSPC }}}
	if err := write(dir, full, "a.html", "b.html", "c.html"); !errors.Is(err, syscall.ENOSPC) || !strings.Contains(err.Error(), "cannot write to "+dir) {
		t.Errorf("got %v", err)
	}
	sitetest.Write(t, dir, "site.json.btdoc-partial", "{")
	sitetest.Must(t, write(dir, nil, "a.html"))
	expectFiles(t, dir, "a.html", "site.json")
}

func TestNamesSuitEveryFileSystem(t *testing.T) {
	names := Names{}
	for _, c := range [][2]string{
		{".claude/_skills/a b", "claude/skills/a-b"}, {"claude/skills/A:B", "claude/skills/A-B-" + digest("claude/skills/A:B")},
		{"con/Aux/lpt1", "con-/Aux-/lpt1-"}, {`a\b/cafe` + "\u0301 #1.", "a-b/café-1"}, {"...", digest("...")},
	} {
		if got := names.Claim(c[0], c[0]); got != c[1] {
			t.Errorf("%q became %q, want %q", c[0], got, c[1])
		}
	}
	if got := names.Claim(strings.Repeat(strings.Repeat("語", 99)+"/", 9)+"z", ""); len(got) > longestPath {
		t.Errorf("%q is too long", got)
	}
}

func TestNamesStayShortHoweverOftenOneIsWanted(t *testing.T) {
	names := Names{}
	for range 100 {
		if got := names.Claim("a", "a"); len(got) > len("a-123456") {
			t.Fatalf("got %s", got)
		}
	}
}

func TestManifestIsIndentedJSONAndItsDraftNeverStays(t *testing.T) {
	dir := t.TempDir()
	type entry struct{ Names []string }
	lists := map[string]List{"none": Entries([]entry{}), "pages": Entries([]entry{{[]string{"a", "b"}}, {}})}
	folder := Folder{Dir: dir, Manifest: "site.json", ListKey: "files", Lists: lists}
	if err := folder.Write([]File{Text("a.html", "")}); err != nil {
		t.Fatal(err)
	}
	want, _ := json.MarshalIndent(map[string]any{
		"generator": "btdoc", "version": 1, "files": []string{"a.html", "site.json"},
		"none": []entry{}, "pages": []entry{{[]string{"a", "b"}}, {}},
	}, "", " ")
	if got, _ := os.ReadFile(filepath.Join(dir, "site.json")); string(got) != string(want)+"\n" {
		t.Errorf("got %s, want %s", got, want)
	}

	failing := File{Path: "b.html", Render: func(*bytes.Buffer) error { return errors.New("broken") }}
	if err := folder.Write([]File{failing}); err == nil {
		t.Error("a file that cannot be rendered gave no error")
	}
	expectFiles(t, dir, "a.html", "site.json")
}
