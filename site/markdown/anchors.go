package markdown

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
)

// Anchors are the places in a file that a link's fragment can name.
type Anchors struct {
	// uses counts the headings that wanted each id.
	uses map[string]int
	// ids has each place's id, by the fragments that name it.
	ids map[string]string
}

func newAnchors() Anchors { return Anchors{map[string]int{}, map[string]string{}} }

// Find returns the id of the place that a fragment names, or "".
func (a Anchors) Find(fragment string) string {
	if a.uses[fragment] > 0 {
		return fragment
	}
	return a.ids[loosely(fragment)]
}

// loosely drops what a fragment may differ in and still plainly name its place.
func loosely(fragment string) string {
	return strings.ReplaceAll(strings.TrimPrefix(strings.ToLower(fragment), "user-content-"), "_", "")
}

func (a Anchors) name(id, fragment string) {
	a.ids[loosely(fragment)] = cmp.Or(a.ids[loosely(fragment)], id)
}

// addHeading returns the id that GitHub gives the next heading with this text.
func (a Anchors) addHeading(text string) string {
	base := strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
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
	a.name(id, id)
	return id
}

// addWritten lets "{#name}" at the end of a heading's text name it, as many site generators do.
func (a Anchors) addWritten(text, id string) {
	if _, name, ok := strings.Cut(text, "{#"); ok && strings.HasSuffix(name, "}") {
		a.name(id, strings.TrimSuffix(name, "}"))
	}
}

var anchorTag = regexp.MustCompile(`^<(?i:a|div|span|p|h\d|section|details)\s`)

// addTag returns the id of the place that a tag such as <a name="x"> makes, or "".
// A name with a colon gets a prefix, since the page's own ids have colons.
func (a Anchors) addTag(t *Tag) string {
	if !anchorTag.MatchString(t.Raw) {
		return ""
	}
	attributes := attributesOf(t.Raw)
	name := cmp.Or(attributes["id"], attributes["name"])
	if name == "" || a.Find(name) != "" {
		return ""
	}
	id := name
	if strings.ContainsAny(name, ": ") {
		id = "at:" + strings.ReplaceAll(name, " ", "-")
	}
	a.name(id, name)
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
