package markdown

import (
	"bytes"
	"html"
	"strings"

	"btdoc/site/phrase"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// The kinds of node that this package adds to goldmark's.
var (
	KindTag     = ast.NewNodeKind("Tag")
	KindTagLine = ast.NewNodeKind("TagLine")
	KindWord    = ast.NewNodeKind("Word")
)

// A Tag is an HTML tag or comment within a line. It is text, unless Markup is set.
type Tag struct {
	ast.BaseInline
	Raw string
	// Markup is the tag rebuilt, when it is harmless and properly closed.
	Markup string
	// Anchor is the name or id that the tag gives its place, or "".
	Anchor string

	summary []*Tag // of a <details>, which is markup only if that is closed
}

// Kind implements ast.Node.
func (*Tag) Kind() ast.NodeKind { return KindTag }

// Dump implements ast.Node.
func (t *Tag) Dump(source []byte, level int) { ast.DumpHelper(t, source, level, nil, nil) }

// IsComment reports whether the tag is an HTML comment.
func (t *Tag) IsComment() bool { return strings.HasPrefix(t.Raw, "<!--") }

// plain returns what the tag leaves in plain text. Without its tags, 10<sup>3</sup> would be another number.
func (t *Tag) plain() string {
	switch {
	case t.Markup == "<br>":
		return " "
	case t.Markup == "" && !t.IsComment(), strings.HasSuffix(t.Markup, "sub>"), strings.HasSuffix(t.Markup, "sup>"):
		return t.Raw
	}
	return ""
}

// A TagLine is a line of tags alone, such as <example>, or one that opens or closes <details>.
type TagLine struct{ ast.BaseBlock }

// Kind implements ast.Node.
func (*TagLine) Kind() ast.NodeKind { return KindTagLine }

// Dump implements ast.Node.
func (t *TagLine) Dump(source []byte, level int) { ast.DumpHelper(t, source, level, nil, nil) }

var (
	tagLinePattern = phrase.Pattern(`^(?:(?:</?[A-Za-z][\w-]*(?:\s[^<>]*)?/?>\s*)+$|</?(?i:details|summary)\b)`)
	allowedTag     = phrase.Pattern(`^(?i)<(/?)(details|summary|br|kbd|sub|sup|b|i)(?: open)?\s*/?>$`)
	imageTag       = phrase.Pattern(`^(?i)<img\s`)
	tagAttribute   = phrase.Pattern(`([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))`)
)

type tagLineParser struct{}

func (tagLineParser) Trigger() []byte { return []byte("<") }

func (tagLineParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	_, segment := reader.PeekLine()
	segment = segment.TrimLeftSpace(reader.Source())
	segment = segment.TrimRightSpace(reader.Source())
	if !tagLinePattern().Match(segment.Value(reader.Source())) {
		return nil, parser.NoChildren
	}
	node := &TagLine{}
	node.Lines().Append(segment)
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

func (tagLineParser) Continue(ast.Node, text.Reader, parser.Context) parser.State {
	return parser.Close
}
func (tagLineParser) Close(ast.Node, text.Reader, parser.Context) {}
func (tagLineParser) CanInterruptParagraph() bool                 { return true }
func (tagLineParser) CanAcceptIndentedLine() bool                 { return false }

// commentParser is goldmark's HTML block parser, for comments only.
type commentParser struct{ parser.BlockParser }

func (c commentParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if line, _ := reader.PeekLine(); !bytes.HasPrefix(bytes.TrimSpace(line), []byte("<!--")) {
		return nil, parser.NoChildren
	}
	return c.BlockParser.Open(parent, reader, pc)
}

// fromRawHTML returns an image for an <img> outside a label, and a Tag for anything else.
func fromRawHTML(n *ast.RawHTML, d *Doc) ast.Node {
	raw := string(n.Segments.Value(d.Source))
	var made ast.Node = &Tag{Raw: raw}
	if !d.isLabel && imageTag().MatchString(raw) {
		if attributes := Attributes(raw); attributes["src"] != "" {
			image := ast.NewImage(ast.NewLink())
			image.Destination = []byte(attributes["src"])
			image.AppendChild(image, &Tag{Raw: html.UnescapeString(attributes["alt"])})
			made = image
		}
	}
	made.SetPos(n.Pos())
	return made
}

// Attributes returns a tag's attributes, by their names in lower case.
func Attributes(tag string) map[string]string {
	attributes := map[string]string{}
	for _, m := range tagAttribute().FindAllStringSubmatch(tag, -1) {
		attributes[strings.ToLower(m[1])] = m[2] + m[3] + m[4]
	}
	return attributes
}

// openTags pairs the allowed tags within one container, so that a tag left
// open stays text and cannot swallow the rest of the page.
type openTags []*Tag

// add takes the next tag. Only a TagLine may hold <details> and <summary>.
func (open *openTags) add(t *Tag, inTagLine bool) {
	m := allowedTag().FindStringSubmatch(t.Raw)
	if m == nil {
		return
	}
	closing, name, last := m[1] != "", strings.ToLower(m[2]), len(*open)-1
	switch {
	case name == "br":
		t.Markup = "<br>"
	case !inTagLine && (name == "details" || name == "summary"):
	case !closing:
		*open = append(*open, t)
	case last >= 0 && strings.EqualFold(allowedTag().FindStringSubmatch((*open)[last].Raw)[2], name):
		start := (*open)[last]
		*open = (*open)[:last]
		if name != "summary" {
			markPair(name, start, t)
			markPair("summary", start.summary...)
		} else if last > 0 {
			(*open)[last-1].summary = []*Tag{start, t}
		}
	}
}

func markPair(name string, pair ...*Tag) {
	if len(pair) == 2 {
		pair[0].Markup, pair[1].Markup = "<"+name+">", "</"+name+">"
	}
}
