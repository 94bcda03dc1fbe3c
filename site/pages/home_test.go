package pages

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"btdoc/site/repo"
	"btdoc/site/sitetest"
	"btdoc/site/source"
)

func skillText(name, description, body string) string {
	return fmt.Sprintf("-- skills/%s/SKILL.md --\n---\nname: %[1]s\ndescription: %s\n---\n%s\n", name, description, body)
}

var garden = "-- AGENTS.md --\nBe kind.\n" +
	skillText("water", "Waters.", "## Steps\n\n1. Fill the can.\n2. Wait for the user's approval.\n3. Run `git push`.\n4. Rest.") +
	skillText("sow", "Sows.", "Launch the digger agent.\n\nThen invoke the water skill.") +
	skillText("bury", `"Deprecated: use sow."`, "Text.") +
	skillText("audit", "Deprecated APIs are listed.", "Text.") +
	"-- .claude/agents/digger.md --\n---\nname: digger\ndescription: Digs.\n---\nDig.\n"

var headingOrCard = regexp.MustCompile(`<h2>([^<]*)</h2>|<h3><a [^>]*>([^<]*)</a>`)

// expectOrder compares the headings of a page's content and the titles of its cards.
func expectOrder(t *testing.T, page, want string) {
	t.Helper()
	_, content, _ := strings.Cut(page, "<main")
	content, _, _ = strings.Cut(content, "<h2>Always in context")
	var got []string
	for _, m := range headingOrCard.FindAllStringSubmatch(content, -1) {
		got = append(got, strings.ToUpper(m[1])+m[2])
	}
	if strings.Join(got, ", ") != want {
		t.Errorf(" got %s\nwant %s", strings.Join(got, ", "), want)
	}
}

func TestTheFrontPageLeadsWithTheFlowAndWhatAPersonStarts(t *testing.T) {
	site := build(t, sitetest.Folder(t, garden))
	crawl(t, site)
	expectOrder(t, site[indexURL], "SKILLS, sow, audit, water, CONTEXT, AGENTS.md, STARTED BY OTHER FILES, digger, DEPRECATED, bury")
	expectIn(t, site, indexURL, "data-from=skills/sow/SKILL.md", "<li>Fill the can", "and 1 more", ">1 approval<", ">publishes<", "through 3 files")
	expectIn(t, site, indexURL, "<a href=context.html>Context page</a> lists")
}

func TestTheAuthorChoosesTheIntroductionAndTheGroups(t *testing.T) {
	options := "-- .btdoc.toml --\nintro = 'docs/hello.md'\n[[group]]\ntitle = 'Later <b>'\npaths = ['water', 'skills/b*']\n" +
		"[[group]]\ntitle = 'First'\npaths = ['sow', 'water']\n-- docs/hello.md --\nStart with [sowing](../skills/sow/SKILL.md).\n"
	site := build(t, sitetest.Folder(t, garden+options+"-- README.md --\nThe generated words.\n"))
	crawl(t, site)
	expectOrder(t, site[indexURL], "LATER &LT;B&GT;, water, bury, FIRST, sow, SKILLS, audit, CONTEXT, AGENTS.md, STARTED BY OTHER FILES, digger")
	expectIn(t, site, indexURL, "Start with <a href=skills/sow/index.html>sowing")
	if strings.Contains(site[indexURL], "The generated words") {
		t.Error("the introduction does not replace the description")
	}
}

func TestAnIntroductionThatIsPrivateOrMissingIsAnError(t *testing.T) {
	for _, name := range []string{"draft.md", "gone.md", "../outside.md", "left-out.md", ".gitignore"} {
		options := "-- .btdoc.toml --\nexclude = ['left-out.md']\nintro = '" + name + "'\n"
		dir := sitetest.Folder(t, garden+options+"-- .gitignore --\ndraft.md\n-- draft.md --\nText.\n-- left-out.md --\nText.\n")
		files, err := source.Folder(dir)
		sitetest.Must(t, err)
		r, err := repo.Open(files, repo.Options{Render: Render})
		sitetest.Must(t, err)
		r.Scan()
		if _, err := New(r, Options{}); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAMarketplacesCategoriesAreGroups(t *testing.T) {
	archive := `-- .claude-plugin/marketplace.json --
{"name": "shed", "plugins": [
 {"name": "hoe", "source": "./plugins/hoe", "category": "hand-tools"},
 {"name": "can", "source": "./plugins/can", "category": "watering"},
 {"name": "hose", "source": "./plugins/hose", "category": "watering"},
 {"name": "twine", "source": "./plugins/twine"},
 {"name": "mower", "source": {"source": "github", "repo": "o/mower"}}]}
`
	for _, name := range strings.Fields("hoe can hose twine") {
		archive += "-- plugins/" + name + "/commands/use.md --\nUse it.\n"
	}
	site := build(t, sitetest.Folder(t, archive))
	expectOrder(t, site[indexURL], "WATERING, can, hose, HAND TOOLS, hoe, OTHER PLUGINS, twine")
	expectIn(t, site, indexURL, "also lists 1 plugin hosted elsewhere")
}

func TestALargeSiteLeadsWithItsSkillsInRangesOfTypedNames(t *testing.T) {
	var archive string
	for i := range 70 {
		archive += fmt.Sprintf("-- z/.claude/commands/c%02d.md --\n# Title %d\n", i, 100-i)
	}
	for i := range 3 {
		archive += fmt.Sprintf("-- a/.cursor/rules/r%d.mdc --\nText.\n", i)
	}
	site := build(t, sitetest.Folder(t, archive))
	expectOrder(t, site[indexURL], "FOLDERS, z/.claude/commands/, a/.cursor/rules/")
	expectOrder(t, site["list-z-claude-commands.html"], "COMMANDS BY NAME, /c00 – /c34, /c35 – /c69")
}

func TestAPluginWithNothingInItSaysSo(t *testing.T) {
	site := build(t, sitetest.Folder(t, garden+"-- plugins/bare/.claude-plugin/plugin.json --\n{\"name\": \"bare\"}\n"))
	expectIn(t, site, "list-plugins-bare.html", "found no skills, agents, commands, hooks or servers")
}

func TestWhereInstructionsApplyLeadsInAnApplication(t *testing.T) {
	site := build(t, sitetest.Folder(t, "-- AGENTS.md --\nRoot.\n-- web/AGENTS.md --\nWeb.\n"+skillText("sow", "Sows.", "Text.")))
	crawl(t, site)
	expectOrder(t, site[indexURL], "CONTEXT, AGENTS.md, web/AGENTS.md, SKILLS, sow")
	expectIn(t, site, indexURL, "<b>Where instructions apply", "data-id=")
}

func TestAMarketplaceLeadsWithTheLongestRunOfEachPlugin(t *testing.T) {
	var archive string
	for _, name := range strings.Fields("hoe can hose twine") {
		archive += fmt.Sprintf("-- plugins/%s/.claude-plugin/plugin.json --\n{\"name\": \"%[1]s\"}\n", name)
		archive += fmt.Sprintf("-- plugins/%s/agents/%[1]s-worker.md --\n---\nname: %[1]s-worker\ndescription: Works.\n---\n", name)
	}
	inPlugin := func(plugin, name, body string) string {
		return strings.Replace(skillText(name, "Works.", body), "-- ", "-- plugins/"+plugin+"/", 1)
	}
	archive += inPlugin("can", "pour", "Launch the can-worker agent.") + inPlugin("twine", "tie", "Tie it.") +
		inPlugin("hoe", "dig", "Launch the hoe-worker agent.") + inPlugin("hoe", "sow", "Invoke the dig skill.")
	site := build(t, sitetest.Folder(t, archive))
	expectOrder(t, site[indexURL], "WHERE THE LONGEST RUNS START, sow, pour, PLUGINS, can, hoe, hose, twine")
}

func TestAnIntroductionKeepsItsBehaviorTree(t *testing.T) {
	intro := "-- .btdoc.toml --\nintro = 'hello.md'\n-- hello.md --\nFirst.\n\n## Behavior\n\n- **Do:** Greet <all>\n\n## More\n\nLast.\n"
	expectIn(t, build(t, sitetest.Folder(t, garden+intro)), indexURL, "First.", "- **Do:** Greet &lt;all>", "Last.")
}
