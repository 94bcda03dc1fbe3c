package pages

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2"
	lexer "github.com/tdewolff/parse/v2/html"

	"btdoc/site/repo"
	"btdoc/site/sitetest"
	"btdoc/site/source"
)

func plan(t testing.TB, dir string) *Site {
	t.Helper()
	files, err := source.Folder(dir)
	sitetest.Must(t, err)
	r, err := repo.Open(files, repo.Options{Render: Render})
	sitetest.Must(t, err)
	r.Scan()
	site, err := New(r, Options{})
	sitetest.Must(t, err)
	return site
}

func build(t testing.TB, dir string) map[string]string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out")
	sitetest.Must(t, plan(t, dir).Write(out, nil))
	return sitetest.Contents(t, out)
}

func awkward(t testing.TB) string {
	return sitetest.Folder(t, sitetest.Read(t, sitetest.Testdata("awkward.txtar")))
}

// attributes returns each attribute in a page or an SVG as tag, name and value.
func attributes(content string) (all [][3]string) {
	// The lexer would take a whole <svg> as one token.
	l := lexer.NewLexer(parse.NewInputString(strings.ReplaceAll(content, "<svg", "<g")))
	for tag := ""; ; {
		switch kind, _ := l.Next(); kind {
		case lexer.ErrorToken:
			return all
		case lexer.StartTagToken:
			tag = string(l.Text())
			all = append(all, [3]string{tag})
		case lexer.AttributeToken:
			all = append(all, [3]string{tag, string(l.Text()), html.UnescapeString(strings.Trim(string(l.AttrVal()), `"'`))})
		}
	}
}

var ownTags = regexp.MustCompile(`^(html|head|meta|link|title|body|header|nav|main|article|section|figure|figcaption|template|div|span|a|b|i|em|strong|del|small|p|h[1-6]|hr|br|` +
	`ul|ol|li|dl|dt|dd|pre|code|kbd|sub|sup|blockquote|table|thead|tbody|tr|th|td|img|input|button|form|select|option|label|output|details|summary|script|style|g|path|rect|text)$`)

// liveMarkup returns something in a page that could run, or "".
func liveMarkup(content string) string {
	scripts := 0
	for _, a := range attributes(content) {
		if a == [3]string{"script"} {
			scripts++
		}
		address := a[1] == "href" || a[1] == "src"
		if !ownTags.MatchString(a[0]) || strings.HasPrefix(a[1], "on") || address && strings.HasPrefix(strings.ToLower(a[2]), "javascript:") || scripts > 1 {
			return fmt.Sprint(a)
		}
	}
	return ""
}

// crawl follows every link as a browser would under a sub-path, and returns what each file links to.
func crawl(t *testing.T, files map[string]string) map[string][]string {
	links, ids, folded := map[string][]string{}, map[string]bool{}, map[string]bool{}
	for name, content := range files {
		if folded[strings.ToLower(name)] || name != ".nojekyll" && regexp.MustCompile(`(^|/)[._]|\\|(^|/)con(/|$)`).MatchString(name) {
			t.Errorf("%s would not survive every host and file system", name)
		}
		if folded[strings.ToLower(name)] = true; path.Ext(name) != ".html" && path.Ext(name) != ".svg" {
			continue
		}
		if live := liveMarkup(content); live != "" {
			t.Errorf("%s has %s", name, live)
		}
		for _, a := range attributes(content) {
			if a[1] == "id" {
				if ids[name+"#"+a[2]] {
					t.Errorf("%s has the id %s twice", name, a[2])
				}
				ids[name+"#"+a[2]] = true
			} else if a[1] == "href" || a[1] == "src" {
				to, err := (&url.URL{Path: "/base/" + name}).Parse(a[2])
				sitetest.Must(t, err)
				if to.Scheme == "" {
					links[name] = append(links[name], strings.TrimSuffix(strings.TrimPrefix(to.Path, "/base/")+"#"+to.Fragment, "#"))
				}
			}
		}
	}
	for name, targets := range links {
		for _, to := range targets {
			file, anchor, _ := strings.Cut(to, "#")
			if _, ok := files[file]; !ok || anchor != "" && anchor != "gone" && !ids[to] {
				t.Errorf("%s links to %s, which is not there", name, to)
			}
		}
	}
	return links
}

func TestAwkwardSite(t *testing.T) {
	dir := awkward(t)
	files := build(t, dir)
	links := crawl(t, files)
	for from, to := range map[string]string{
		"agents/diagram.svg":              "claude/skills/review/index.html#überblick",
		"agents/index.html":               "pics/a-b.png",
		"claude/skills/review/index.html": "agents/index.html#node:1.1",
		"skills/con-/diagram.svg":         "skills/con-/index.html#step:3",
		"findings.html":                   "agents/index.html#node:1.5",
	} {
		if !slices.Contains(links[from], to) {
			t.Errorf("%s does not link to %s, but to %q", from, to, links[from])
		}
	}
	for name, content := range files {
		if strings.Contains(content, "PRIVATE") || strings.Contains(content, dir) || strings.HasPrefix(name, "pics/") && name != "pics/a-b.png" {
			t.Errorf("%s leaks", name)
		}
	}
	for _, want := range []string{"Is handed work by", "alone/SKILL.md"} {
		if !strings.Contains(files["map.html"], want) {
			t.Errorf("the map lacks %q", want)
		}
	}
	var manifest struct{ Files []string }
	sitetest.Must(t, json.Unmarshal([]byte(files["site.json"]), &manifest))
	if !slices.Equal(manifest.Files, slices.Sorted(maps.Keys(files))) {
		t.Errorf("site.json lists %q", manifest.Files)
	}
	if !maps.Equal(files, build(t, awkward(t))) {
		t.Error("a second build differs")
	}
	if size := len(files["site.js"]); size > 68_000 {
		t.Errorf("the script has %d bytes", size)
	}
}

func TestTheExampleIsCleanAndUsesEveryKind(t *testing.T) {
	files := build(t, sitetest.Example(t))
	crawl(t, files)
	kinds := map[string]bool{}
	for name, content := range files {
		for _, a := range attributes(content) {
			if a[1] == "data-kind" && path.Base(name) == "diagram.svg" {
				kinds[a[2]] = true
			}
		}
	}
	if _, hasFindings := files["findings.html"]; hasFindings || len(kinds) != 11+2 {
		t.Errorf("findings: %v; kinds: %v", hasFindings, kinds)
	}
}

func TestPagesStayLightAndReachableInALargeSite(t *testing.T) {
	heaviest := func(skills int, folder string) (size int) {
		dir := t.TempDir()
		for i := range skills {
			sitetest.Write(t, dir, fmt.Sprintf(folder+"/s-%04[1]d/SKILL.md", i), fmt.Sprintf("---\nname: s-%04d\ndescription: d\n---\nAfter `s-%04d`.\n", i, i/2))
		}
		files := build(t, dir)
		links, reached := crawl(t, files), map[string]bool{indexURL: true}
		for queue := []string{indexURL}; len(queue) > 0; queue = queue[1:] {
			size = max(size, len(files[queue[0]]))
			for _, to := range links[queue[0]] {
				if !reached[to] && strings.HasSuffix(to, ".html") && !strings.HasPrefix(to, "map") && to != catalogURL {
					reached[to], queue = true, append(queue, to)
				}
			}
		}
		if len(reached) < skills {
			t.Errorf("%d pages can be reached from the index of %d skills", len(reached), skills)
		}
		return size
	}
	for _, folder := range []string{"skills", "plugins/p%04[1]d"} {
		if small, large := heaviest(120, folder), heaviest(600, folder); large > small*5/4 {
			t.Errorf("%s: the heaviest page grew from %d to %d bytes", folder, small, large)
		}
	}
}

func TestTheMapFollowsALongCircle(t *testing.T) {
	dir := t.TempDir()
	for i := range 9 {
		sitetest.Write(t, dir, fmt.Sprint(i, ".md"), fmt.Sprintf("## Behavior\n- Delegate: [next](%d.md)\n", (i+1)%9))
	}
	if svg := build(t, dir)["map.svg"]; strings.Count(svg, "data-id=") != 9 || strings.Count(svg, "data-from=") != 9 {
		t.Errorf("each file and each link should be drawn once:\n%s", svg)
	}
}

func TestMarkupStylesAndScriptAreMinified(t *testing.T) {
	site := build(t, sitetest.Example(t))
	for _, name := range []string{"index.html", "site.css", "site.js"} {
		if strings.Contains(site[name], "\n  ") || len(site[name]) < 1000 {
			t.Errorf("%s is indented, or has only %d bytes", name, len(site[name]))
		}
	}
}

func FuzzPage(f *testing.F) {
	for _, content := range sitetest.Contents(f, awkward(f)) {
		f.Add(content)
	}
	f.Add("a[^1]\n\n[^1]: b\n\n<details>\n<summary>c</summary>\n\n> [!NOTE]\n> d\n\n</details>\n\n[e]: f 'g'")
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, content string) {
		sitetest.Write(t, dir, "SKILL.md", content)
		for _, file := range plan(t, dir).Files {
			if strings.HasPrefix(file.Path, "skill/") || file.Path == indexURL {
				var page bytes.Buffer
				sitetest.Must(t, file.Render(&page))
				if live := liveMarkup(page.String()); live != "" {
					t.Errorf("%s has %s", file.Path, live)
				}
			}
		}
	})
}

func TestAPageShowsAllOfItsFileButSecrets(t *testing.T) {
	files := build(t, sitetest.Folder(t, `
-- .claude/agents/db.md --
---
# reviewed quarterly
description: |
  First line.
  Second line.
env:
  PGPASSWORD: PRIVATE
---
## Behavior
- **Do in order:** Shop
  • milk
  • eggs
  - **Chek:** Ready
`))
	page := files["claude/agents/db/index.html"]
	for _, want := range []string{"reviewed quarterly", "First line.\nSecond line.", "PGPASSWORD: •••", "“Chek” is not a keyword.", "<li>eggs"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	for name, content := range files {
		if strings.Contains(content, "PRIVATE") || !utf8.ValidString(content) {
			t.Errorf("%s has a secret, or is not UTF-8", name)
		}
	}
}

func TestManyPagesMayHaveOneTitle(t *testing.T) {
	dir := t.TempDir()
	for i := range 2100 {
		sitetest.Write(t, dir, fmt.Sprintf("p%d/AGENTS.md", i), "")
	}
	for _, file := range plan(t, dir).Files {
		if len(file.Path) > 100 {
			t.Fatalf("the address %s is too long", file.Path)
		}
	}
}
