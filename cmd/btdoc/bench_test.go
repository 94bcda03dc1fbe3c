package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"btdoc/site/sitetest"
)

// These time whole runs of the real binary. docs/performance.md has the method.

func binary(b *testing.B) string {
	name := filepath.Join(b.TempDir(), "btdoc")
	build := exec.Command("go", "build", "-o", name, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	sitetest.Must(b, build.Run())
	return name
}

// timed runs a command, in which OUT stands for a new folder.
func timed(b *testing.B, args ...string) (time.Duration, []byte) {
	if i := slices.Index(args, "OUT"); i >= 0 {
		args = slices.Concat(args[:i], []string{b.TempDir()}, args[i+1:])
	}
	start := time.Now()
	out, err := exec.Command(args[0], args[1:]...).Output()
	sitetest.Must(b, err)
	return time.Since(start), out
}

func BenchmarkBuild(b *testing.B) {
	btdoc := binary(b)
	for _, skills := range []int{500, 5000} {
		b.Run(fmt.Sprint(skills), func(b *testing.B) {
			dir := sitetest.Generated(b, skills)
			for b.Loop() {
				timed(b, btdoc, "build", dir, "-o", "OUT")
			}
		})
	}
}

// BenchmarkInProcess builds within this process, so that it can be profiled.
func BenchmarkInProcess(b *testing.B) {
	dir := os.Getenv("BENCH_DIR")
	if dir == "" {
		dir = sitetest.Generated(b, 700)
	}
	letHeapGrow(heapGrowth)
	for i := 0; b.Loop(); i++ {
		args := []string{"build", dir, "-o", b.TempDir(), fmt.Sprint("--no-highlight=", i%4 > 0)}
		if code := run(b.Context(), args, io.Discard, io.Discard); code != exitOK {
			b.Fatal("the build exited with ", code)
		}
	}
}

// versus runs two commands in turn, and reports the medians of their times and of the ratio.
func versus(b *testing.B, ours, theirs []string) {
	samples := map[string][]float64{}
	for b.Loop() {
		own, _ := timed(b, ours...)
		other, _ := timed(b, theirs...)
		for unit, value := range map[string]float64{"btdoc-ms": own.Seconds() * 1000, theirs[0] + "-ms": other.Seconds() * 1000, "ratio": own.Seconds() / other.Seconds()} {
			samples[unit] = append(samples[unit], value)
		}
	}
	b.ReportMetric(0, "ns/op")
	for unit, values := range samples {
		slices.Sort(values)
		b.ReportMetric(values[len(values)/2], unit)
	}
}

func BenchmarkVersusHugo(b *testing.B) {
	btdoc, dir, out, hugo := binary(b), os.Getenv("BENCH_DIR"), b.TempDir(), b.TempDir()
	if dir == "" {
		dir = sitetest.Generated(b, 700)
	}
	timed(b, btdoc, "build", dir, "-o", out)
	var manifest struct{ Pages []struct{ Path string } }
	sitetest.Must(b, json.Unmarshal([]byte(sitetest.Read(b, out, "site.json")), &manifest))
	// Hugo stops at loose front matter, and at what looks like one of its shortcodes.
	frontMatter, shortcodes := regexp.MustCompile(`(?s)\A---\n.*?\n---\n`), strings.NewReplacer("{{<", "{ {<", "{{%", "{ {%")
	for i, page := range manifest.Pages {
		body := shortcodes.Replace(frontMatter.ReplaceAllString(sitetest.Read(b, dir, page.Path), ""))
		sitetest.Write(b, hugo, fmt.Sprintf("content/pages/%d.md", i), "---\ntitle: page\n---\n"+body)
	}
	sitetest.Write(b, hugo, "layouts/single.html", "<!doctype html><title>{{.Title}}</title>{{.TableOfContents}}{{.Content}}")
	sitetest.Write(b, hugo, "layouts/list.html", "<!doctype html>{{range .Pages}}<a href={{.RelPermalink}}>{{.Title}}</a>{{end}}")
	for _, highlight := range []bool{true, false} {
		b.Run(fmt.Sprint("highlight=", highlight), func(b *testing.B) {
			sitetest.Write(b, hugo, "hugo.toml", fmt.Sprintf("disableKinds = ['taxonomy', 'term', 'rss', 'sitemap']\n[markup.highlight]\nnoClasses = false\ncodeFences = %v\n", highlight))
			versus(b, []string{btdoc, "build", dir, "-o", "OUT", fmt.Sprint("--no-highlight=", !highlight)}, []string{"hugo", "-s", hugo, "-d", "OUT", "--minify"})
		})
	}
}

func BenchmarkVersusGraphviz(b *testing.B) {
	btdoc, dir := binary(b), b.TempDir()
	sitetest.Write(b, dir, "tree.md", sitetest.Read(b, sitetest.Testdata("release.md")))
	draw := []string{btdoc, "draw", filepath.Join(dir, "tree.md")}
	_, out := timed(b, append(draw, "--format", "json")...)
	var drawn struct{ Nodes []struct{ ID, Label string } }
	sitetest.Must(b, json.Unmarshal(out, &drawn))
	graph := ""
	for _, n := range drawn.Nodes {
		if graph += fmt.Sprintf("%q [label=%q];\n", n.ID, n.Label); n.ID != "1" {
			graph += fmt.Sprintf("%q -> %q;\n", n.ID[:strings.LastIndexByte(n.ID, '.')], n.ID)
		}
	}
	sitetest.Write(b, dir, "tree.dot", "digraph {\n"+graph+"}\n")
	versus(b, draw, []string{"dot", "-Tsvg", filepath.Join(dir, "tree.dot")})
}

// BenchmarkDiff compares 2,000 skills with the same skills, each moved to another folder and changed.
func BenchmarkDiff(b *testing.B) {
	btdoc, dir := binary(b), sitetest.Generated(b, 2000)
	sitetest.Commit(b, dir)
	for name, content := range sitetest.Contents(b, dir) {
		if strings.HasSuffix(name, "SKILL.md") {
			sitetest.Must(b, os.Remove(filepath.Join(dir, name)))
			sitetest.Write(b, dir, "moved/"+name, content+"\nNever skip "+name+".\n")
		}
	}
	sitetest.Commit(b, dir)
	for b.Loop() {
		timed(b, btdoc, "diff", "HEAD~1", "HEAD", "--dir", dir, "-o", "OUT")
	}
}
