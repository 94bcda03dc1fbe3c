package pages

import (
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

const scopedRules = `
-- CLAUDE.md --
Be kind.
-- web/CLAUDE.md --
Be quick.
-- .claude/rules/go.md --
---
paths: ["**/*.go"]
---
Format it.
`

var contextDataInPage = regexp.MustCompile(`(?s)<div class="?data"? hidden>(.*?)</div>`)

func TestTheContextPageGivesItsScriptWhatAToolLoads(t *testing.T) {
	site := build(t, sitetest.Folder(t, scopedRules))
	page := site[contextURL]
	var data contextData
	sitetest.Must(t, json.Unmarshal([]byte(html.UnescapeString(contextDataInPage.FindStringSubmatch(page)[1])), &data))
	chosen := slices.IndexFunc(data.Tools, func(tool contextTool) bool { return tool.ID == data.Chosen })
	if chosen < 0 || data.Chosen != "claude" {
		t.Fatalf("%q is chosen among %v", data.Chosen, data.Tools)
	}
	var got []string
	for _, a := range data.Tools[chosen].Attachments {
		file := data.Files[a.File]
		isDrawn := strings.Contains(page, `data-id="`+file.Node+`"`)
		if !isDrawn || site[file.Href] == "" || file.Tokens == 0 || data.Reasons[a.Why] == "" {
			t.Errorf("%+v lacks a node, a page, tokens or a reason", file)
		}
		row := fmt.Sprintf("%s for %s under %s", file.Path, file.Folder, data.Parents[file.Node])
		for _, pattern := range a.Patterns {
			expression := regexp.MustCompile(pattern.Expression)
			row += fmt.Sprintf(", Go %v, CSS %v", expression.MatchString("web/a.go"), expression.MatchString("web/a.css"))
		}
		got = append(got, row)
	}
	slices.Sort(got)
	want := []string{".claude/rules/go.md for . under ./, Go true, CSS false", "CLAUDE.md for . under ./", "web/CLAUDE.md for web under ./"}
	if !slices.Equal(got, want) {
		t.Errorf(" got %q\nwant %q", got, want)
	}
}

func TestARuleInTheTreeOfFoldersShowsItsGlobs(t *testing.T) {
	_, drawing, _ := strings.Cut(build(t, sitetest.Folder(t, scopedRules))[contextURL], "<figure")
	drawing, _, _ = strings.Cut(drawing, "</svg>")
	if !regexp.MustCompile(`>[^<]*\*\*/\*\.go[^<]*</(text|tspan)>`).MatchString(drawing) {
		t.Errorf("the glob is not in %s", drawing)
	}
}
