package diagram

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"btdoc/site/model"
)

// mainFlowOf takes and returns hand-offs as "from>to". A name is a skill's, unless it starts with "agent" or "steps".
func mainFlowOf(handOffs string) []string {
	var documents []*model.Document
	named := func(name string) *model.Document {
		if at := slices.IndexFunc(documents, func(d *model.Document) bool { return d.Path == name }); at >= 0 {
			return documents[at]
		}
		d := &model.Document{Path: name, Type: model.Skill, Content: &model.Content{}}
		if strings.HasPrefix(name, "agent") {
			d.Type = model.Agent
		} else if strings.HasPrefix(name, "steps") {
			d.Type = model.Reference
		}
		documents = append(documents, d)
		return d
	}
	for handOff := range strings.FieldsSeq(handOffs) {
		from, to, _ := strings.Cut(handOff, ">")
		link := &model.Link{From: named(from), To: named(to), How: model.Delegates}
		link.From.Links = append(link.From.Links, link)
	}
	var flow []string
	for _, link := range MainFlow(documents) {
		flow = append(flow, link.From.Path+">"+link.To.Path)
	}
	slices.Sort(flow)
	return flow
}

// numbered repeats a format for each number below count.
func numbered(format string, count int) (text string) {
	for i := range count {
		text += fmt.Sprintf(format, i) + " "
	}
	return text
}

func TestTheMainFlowIsTheLargestGroupOfHandOffs(t *testing.T) {
	for name, c := range map[string]struct{ handOffs, want string }{
		"one hand-off is no flow":     {"a>b", ""},
		"nor are two that lie apart":  {"a>b c>d", ""},
		"a busy file in a small one":  {"x>y x>z x>w a>b b>c c>d d>e", "a>b b>c c>d d>e"},
		"through a file of steps":     {"a>steps steps>b b>c", "a>b b>c"},
		"a few agents stay":           {"a>b b>c c>d a>agent", "a>agent a>b b>c c>d"},
		"many give way to the stages": {"a>b b>c c>d " + numbered("a>agent%d", 20), "a>b b>c c>d"},
	} {
		if got := strings.Join(mainFlowOf(c.handOffs), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestALargeFlowIsCutDownToItsBusiestFiles(t *testing.T) {
	flow := mainFlowOf(numbered("plan>task%d", 40) + "plan>ship " + numbered("ship>check%d", 5))
	if len(flow) != flowFiles-1 || !slices.Contains(flow, "plan>ship") {
		t.Errorf("a broad flow keeps %v", flow)
	}
	dense := mainFlowOf(numbered("a>task%[1]d b>task%[1]d c>task%[1]d", 8))
	if len(dense) > flowLinks || len(dense) < flowLinks-2 {
		t.Errorf("a dense flow keeps %v", dense)
	}
}
