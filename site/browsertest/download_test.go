//go:build browser

package browsertest

import (
	"bytes"
	"image/png"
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

// download presses the button for a file's format, and returns the path of the file, which must have this name.
func (b *tab) download(name string) string {
	b.Helper()
	dir := b.TempDir()
	b.call("Browser.setDownloadBehavior", object{"behavior": "allow", "downloadPath": dir})
	label, ending := "SVG", "</svg>"
	if filepath.Ext(name) == ".mmd" {
		label, ending = "Mermaid", "\n"
	}
	b.press(label)
	file := filepath.Join(dir, name)
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if content, _ := os.ReadFile(file); bytes.HasSuffix(content, []byte(ending)) {
			return file
		}
	}
	b.Fatalf("%s was not downloaded", name)
	return ""
}

func TestADownloadIsTheDrawingOnScreenAndStandsAlone(t *testing.T) {
	const drawing = `[$("svg.bt").getAttribute("viewBox"),
		$$("svg.bt [data-id]:not(.gone)").map((g) => g.getAttribute("transform")).join()].join()`
	everywhere(t, showcase(t), func(b *tab) {
		b.open("large/index.html#node:1.2")
		for _, name := range []string{"Collapse", "Walk through"} {
			b.press(name)
		}
		shown, files := map[string]string{}, map[string]string{}
		for _, layout := range []string{"Tidy", "Compact"} {
			b.press(layout)
			shown[layout], files[layout] = b.eval(drawing), b.download("large.svg")
		}
		for layout, file := range files {
			alone := newTab(b.TB, "file://"+filepath.Dir(file)+"/")
			alone.prefer("dark")
			alone.open("large.svg")
			alone.expect(drawing+" === "+shown[layout], true)
			alone.expect(`[document.title, $$(".fold").map((e) => e.textContent), $$(".state").length, getComputedStyle($(".paper")).fill]`,
				[]any{"Behavior tree of Release manager", []string{"+11"}, 0, "rgb(15, 20, 27)"})
			expectColoursInLibrsvg(b, file)
		}
	})
}

// expectColoursInLibrsvg expects an opaque picture with white corners and the green of a squircle.
func expectColoursInLibrsvg(t testing.TB, file string) {
	converted, err := exec.Command("rsvg-convert", file).Output()
	sitetest.Must(t, err)
	picture, err := png.Decode(bytes.NewReader(converted))
	sitetest.Must(t, err)
	colourAt := func(x, y int) [4]uint32 {
		r, g, b, a := picture.At(x, y).RGBA()
		return [4]uint32{r >> 8, g >> 8, b >> 8, a >> 8}
	}
	size, hasGreen := picture.Bounds().Size(), false
	for x := range size.X {
		hasGreen = hasGreen || colourAt(x, 50) == [4]uint32{0xe6, 0xf6, 0xec, 0xff}
	}
	white := [4]uint32{0xff, 0xff, 0xff, 0xff}
	if !hasGreen || colourAt(0, 0) != white || colourAt(size.X-2, size.Y-2) != white {
		t.Errorf("librsvg draws green: %v, and a corner of %v", hasGreen, colourAt(0, 0))
	}
}

func linksIn(t testing.TB, file string) (links []string) {
	for _, match := range regexp.MustCompile(`href="([^"]*)"`).FindAllStringSubmatch(sitetest.Read(t, file), -1) {
		links = append(links, match[1])
	}
	return links
}

const linkedSkills = `
-- skills/ship/SKILL.md --
~~~mermaid
graph TD
  A([Start]) --> B[Use the review skill]
~~~
-- skills/review/SKILL.md --
Invoke the ship skill.
`

func TestAFlowchartAndTheMapAreDownloadedWithLinksThatWork(t *testing.T) {
	dir := sitetest.Folder(t, linkedSkills)
	out := build(t, dir)
	public := strings.Replace(publish(t, out), "127.0.0.1", publicHost, 1)
	const forge = "https://github.com/o/r/blob/HEAD/"
	for name, c := range map[string]struct {
		open func(*testing.T) *tab
		// want are the links to the review skill and the ship skill.
		want []string
	}{
		"published": {
			func(t *testing.T) *tab { return newTab(t, public) },
			[]string{public + "skills/review/index.html", public + "skills/ship/index.html"},
		},
		"from disk": {
			func(t *testing.T) *tab { return newTab(t, "file://"+out+"/") },
			[]string{forge + "skills/review/SKILL.md", forge + "skills/ship/SKILL.md"},
		},
		"without a forge": {func(t *testing.T) *tab { return preview(t, dir, false) }, nil},
	} {
		t.Run(name, func(t *testing.T) {
			b := c.open(t)
			expectLinks := func(name string, want []string) {
				links := linksIn(t, b.download(name))
				slices.Sort(links)
				if !slices.Equal(slices.Compact(links), want) {
					t.Errorf("the links of %s are %q", name, links)
				}
			}
			b.open("skills/ship/index.html")
			expectLinks("ship.svg", c.want[:min(1, len(c.want))])
			b.open("map.html")
			expectLinks("map.svg", c.want)
			if saved := sitetest.Read(t, b.download("map.mmd")); saved != sitetest.Read(t, out, "map.mmd") {
				t.Errorf("the map's Mermaid is %q", saved)
			}
			b.expect(`$("h1").textContent`, "Map")
		})
	}
}

func TestADownloadHasNoDeadLinks(t *testing.T) {
	dir := sitetest.Example(t)
	out := build(t, dir)
	public := strings.Replace(publish(t, out), "127.0.0.1", publicHost, 1)
	const forge = "https://github.com/o/r/blob/HEAD/.claude/"
	onForge := []string{forge + "agents/reviewer.md", forge + "commands/review.md?plain=1#L10"}
	for name, c := range map[string]struct {
		open func(*testing.T) *tab
		// want are the Delegate's link and the first step's.
		want []string
	}{
		"published": {
			func(t *testing.T) *tab { return newTab(t, public) },
			[]string{public + "claude/agents/reviewer/index.html", public + "claude/commands/review/index.html#step:10"},
		},
		"from disk":         {func(t *testing.T) *tab { return newTab(t, "file://"+out+"/") }, onForge},
		"from this machine": {func(t *testing.T) *tab { return newTab(t, publish(t, out)) }, onForge},
		"without a forge":   {func(t *testing.T) *tab { return preview(t, dir, false) }, nil},
	} {
		t.Run(name, func(t *testing.T) {
			b := c.open(t)
			b.open("claude/commands/review/index.html")
			links := linksIn(t, b.download("review.svg"))
			isDead := func(link string) bool {
				return c.want == nil || !strings.HasPrefix(link, public) && !strings.HasPrefix(link, forge)
			}
			isMissing := func(link string) bool { return !slices.Contains(links, link) }
			if slices.ContainsFunc(links, isDead) || slices.ContainsFunc(c.want, isMissing) {
				t.Errorf("the links are %q", links)
			}
		})
	}
}

func TestTheDownloadLinkIsNamedAfterTheFile(t *testing.T) {
	out := build(t, sitetest.Example(t))
	for page, name := range map[string]string{"agents": "AGENTS.svg", "claude/skills/fix-bug": "fix-bug.svg"} {
		if html := sitetest.Read(t, out, page, "index.html"); !strings.Contains(html, `href="diagram.svg" download="`+name) {
			t.Errorf("%s does not offer %s", page, name)
		}
	}
}

func TestADownloadIsWellFormedWhateverAFramesTitleHolds(t *testing.T) {
	dir := t.TempDir()
	sitetest.Write(t, dir, "AGENTS.md", "## Behavior\n- **Delegate:** [Other](other/SKILL.md)\n")
	sitetest.Write(t, dir, "other/SKILL.md", "---\nname: \"o\\x01t\\eh\\uFFFFer😀\"\n---\n## Behavior\n- **Do:** Read\n")
	b := newTab(t, "file://"+build(t, dir)+"/")
	b.open("agents/index.html?open=1")
	b.expect(`$$(".inset").length`, 1)
	file := b.download("AGENTS.svg")
	alone := newTab(t, "file://"+filepath.Dir(file)+"/")
	alone.open("AGENTS.svg")
	alone.expect(`[$$("parsererror").length, $(".inset text")?.textContent]`, []any{0, "other😀"})
}
