package main

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

var update = flag.Bool("update", false, "rewrite testdata/golden; make golden does this")

// goldenOutputs runs btdoc on testdata/golden.txtar, and returns what is pinned, by its name in testdata/golden.
func goldenOutputs(t *testing.T) map[string]string {
	dir := sitetest.Folder(t, sitetest.Read(t, sitetest.Testdata("golden.txtar")))
	later := sitetest.Contents(t, filepath.Join(dir, "later"))
	t.Chdir(filepath.Join(dir, "earlier"))
	btdoc := func(args ...string) string {
		var stdout, stderr bytes.Buffer
		if code := run(t.Context(), args, &stdout, &stderr); code != exitOK {
			t.Fatalf("btdoc %v exited %d: %s", args, code, &stderr)
		}
		return stdout.String()
	}
	sitetest.Commit(t, ".")
	outputs := map[string]string{
		"tree.svg":    btdoc("draw", "AGENTS.md", "--theme", "light"),
		"tree.png":    btdoc("draw", "AGENTS.md", "--format", "png", "--scale", "1", "--width", "400"),
		"outline.svg": btdoc("draw", "ship/SKILL.md", "--theme", "dark"),
	}
	btdoc("build", "-o", "../site", "--title", "Orchard")
	for name, content := range later {
		sitetest.Write(t, ".", name, content)
	}
	btdoc("diff", "HEAD", "-o", "../diff")
	for name, written := range map[string]string{
		"page.html": "site/ship/index.html", "index.html": "site/index.html",
		"search-words.js": "site/search.index/words-0.js", "search-text.js": "site/search.index/text-0.js",
		"summary.md": "diff/summary.md", "diff.svg": "diff/AGENTS.svg",
	} {
		outputs[name] = sitetest.Read(t, dir, written)
		if path.Ext(name) == ".html" {
			outputs[name] = strings.ReplaceAll(outputs[name], "><", ">\n<") // so that a change is a short diff
		}
	}
	return outputs
}

func TestGoldenFiles(t *testing.T) {
	folder := sitetest.Testdata("golden")
	outputs := goldenOutputs(t)
	if *update {
		for name, content := range outputs {
			sitetest.Write(t, folder, name, content)
		}
	}
	golden := sitetest.Contents(t, folder)
	if got, want := slices.Sorted(maps.Keys(outputs)), slices.Sorted(maps.Keys(golden)); !slices.Equal(got, want) {
		t.Fatalf("testdata/golden has %v, and should have %v", want, got)
	}
	for name, got := range outputs {
		isSame := got == golden[name] || path.Ext(name) == ".png" && looksTheSame(t, got, golden[name])
		if !isSame {
			t.Errorf("%s has changed. Run make golden, and review the change with git diff", name)
		}
	}
}

// looksTheSame allows for processors that round differently.
func looksTheSame(t *testing.T, files ...string) bool {
	const slack = 0x1000
	var pictures []image.Image
	for _, file := range files {
		picture, err := png.Decode(strings.NewReader(file))
		sitetest.Must(t, err)
		pictures = append(pictures, picture)
	}
	size := pictures[0].Bounds().Size()
	for i := range size.X * size.Y {
		a, _, _, _ := pictures[0].At(i%size.X, i/size.X).RGBA()
		b, _, _, _ := pictures[1].At(i%size.X, i/size.X).RGBA()
		if max(a, b)-min(a, b) > slack {
			return false
		}
	}
	return size == pictures[1].Bounds().Size()
}
