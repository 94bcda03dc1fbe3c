package markdown

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"btdoc/site/model"
	"btdoc/site/phrase"

	"github.com/yuin/goldmark/ast"
)

// anchors collects the places in a file that a link's fragment can name.
type anchors struct {
	// uses counts the headings that wanted each id.
	uses map[string]int
	ids  model.Anchors
}

func newAnchors() anchors { return anchors{map[string]int{}, model.Anchors{}} }

// addHeading returns the id that GitHub gives the next heading with this text.
func (a anchors) addHeading(text string) string {
	base := strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r >= 'a' && r <= 'z':
			return r
		case r == '-' || unicode.In(r, unicode.L, unicode.M, unicode.Nd, unicode.Nl, unicode.Pc):
			return unicode.ToLower(r)
		}
		return -1
	}, text)
	id := base
	for a.uses[id] > 0 || id == "" {
		id = fmt.Sprintf("%s-%d", base, a.uses[base])
		a.uses[base]++
	}
	a.uses[id]++
	a.ids.Add(id, id)
	return id
}

// addWritten lets "{#name}" at the end of a heading's text name it, as many site generators do.
func (a anchors) addWritten(text, id string) {
	if _, name, ok := strings.Cut(text, "{#"); ok && strings.HasSuffix(name, "}") {
		a.ids.Add(strings.TrimSuffix(name, "}"), id)
	}
}

var anchorTag = phrase.Pattern(`^<(?i:a|div|span|p|h\d|section|details)\s`)

// addTag returns the id of the place that a tag such as <a name="x"> makes, or "".
// A name with a colon gets a prefix, since the page's own ids have colons.
func (a anchors) addTag(t *Tag) string {
	if !anchorTag().MatchString(t.Raw) {
		return ""
	}
	attributes := Attributes(t.Raw)
	name := cmp.Or(attributes["id"], attributes["name"])
	if name == "" || a.ids.Find(name) != "" {
		return ""
	}
	id := name
	if strings.ContainsAny(name, ": ") {
		id = "at:" + strings.ReplaceAll(name, " ", "-")
	}
	a.ids.Add(name, id)
	return id
}

// asOnGitHub returns the text from which GitHub makes a heading's id. It reads a name such as __init__ as bold.
func (d *Doc) asOnGitHub(heading ast.Node) string {
	text := d.plain(heading, KindTag, ast.KindImage)
	for child := heading.FirstChild(); child != nil; child = child.NextSibling() {
		if name, ok := child.(*ast.Text); ok && name.IsRaw() {
			text = strings.Replace(text, d.textOf(name), strings.Trim(d.textOf(name), "_"), 1)
		}
	}
	return text
}
