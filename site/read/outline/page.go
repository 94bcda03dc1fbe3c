package outline

import (
	"strings"

	"btdoc/site/phrase"
	"btdoc/site/read/markdown"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
)

// A page is a file's top-level blocks, each with the headings above it.
type page struct {
	doc    *markdown.Doc
	lines  []string
	blocks []block
	file   file
}

type block struct {
	ast.Node
	line  int
	under *section
	title string // of a heading
	// closes is the section that a closing tag ends.
	closes *section
}

// A section is what stands under a heading, or between two tags such as <workflow>.
type section struct {
	title  string
	spaced string // what words returns, once it has been called
	level  int
	block  int // index of the heading
	tag    string
	parent *section
}

// tagLevel ranks a tag, and a bold paragraph, below every heading.
const tagLevel = 7

// longestTitle bounds a heading, which the rules read again for each run beneath it.
const longestTitle = 4 * longestLabel

func newPage(doc *markdown.Doc, lines []string) *page {
	p := &page{doc: doc, lines: lines, blocks: make([]block, 0, doc.Root.ChildCount())}
	var open *section
	for n := doc.Root.FirstChild(); n != nil; n = n.NextSibling() {
		var next, closed *section
		switch n := n.(type) {
		case *east.FootnoteList:
			continue // it has no place of its own
		case *ast.Heading:
			for open != nil && open.level >= n.Level && !open.isTagAround(n, doc) {
				open = open.parent
			}
			next = &section{title: phrase.Shorten(doc.Text(n), longestTitle), level: n.Level}
		case *markdown.TagLine:
			name, closing := tagName(doc, n)
			if !closing && name != "" {
				next = &section{title: name, level: tagLevel, tag: name}
			}
			for s := open; closing && s != nil && s.depth() < maxSections; s = s.parent {
				if s.tag == name {
					open, closed = s.parent, s
					break
				}
			}
		}
		p.blocks = append(p.blocks, block{Node: n, line: doc.Line(n.Pos()), under: open, closes: closed})
		if next != nil {
			p.blocks[len(p.blocks)-1].title = next.title
		}
		if next != nil && open.depth() < maxSections-1 {
			next.block, next.parent = len(p.blocks)-1, open
			open = next
		}
	}
	return p
}

// isTagAround reports whether the section is an example or a procedure in tags, which a heading within it does not end.
func (s *section) isTagAround(heading ast.Node, doc *markdown.Doc) bool {
	if s.tag == "" {
		return false
	}
	holdsHeadings := exampleWords.in(s.words()) || templateWords.in(s.words()) || procedureWords.in(s.words())
	return holdsHeadings && closes(heading, doc, s.tag)
}

// words returns the title in the form that vocabulary.in searches.
func (s *section) words() string {
	if s.spaced == "" {
		s.spaced = spaced(s.title)
	}
	return s.spaced
}

// maxSections bounds how deep unclosed tags can pile up.
const maxSections = 16

func (s *section) depth() (levels int) {
	for ; s != nil; s = s.parent {
		levels++
	}
	return levels
}

// closes reports whether the tag is closed within some blocks after n, so that n lies inside it.
func closes(n ast.Node, doc *markdown.Doc, tag string) bool {
	for i := 0; n != nil && i < 200; n, i = n.NextSibling(), i+1 {
		if line, ok := n.(*markdown.TagLine); ok {
			if name, closing := tagName(doc, line); name == tag {
				return closing
			}
		}
	}
	return false
}

func tagName(doc *markdown.Doc, n *markdown.TagLine) (name string, closing bool) {
	text := doc.Lines(n)
	if strings.Count(text, "<") > 1 || strings.HasSuffix(text, "/>") {
		return "", false
	}
	text, closing = strings.CutPrefix(text[1:], "/")
	name = text[:strings.IndexAny(text+">", " \t>")]
	if name == "details" || name == "summary" {
		return "", false
	}
	return name, closing
}

// lineBefore returns the last line above the block at index i, or the file's last.
func (p *page) lineBefore(i int) int {
	if i < len(p.blocks) {
		return p.blocks[i].line - 1
	}
	return len(p.lines)
}

// sectionEnd returns the index of the first block after i that is a heading of the given level or higher,
// or that closes a tag around i.
func (p *page) sectionEnd(i, level, limit int) int {
	start := i
	for i++; i < limit; i++ {
		b := p.blocks[i]
		if h, ok := b.Node.(*ast.Heading); ok && h.Level <= level || b.closes != nil && b.closes.block < start {
			break
		}
	}
	return i
}

// leadIn returns the last line of the paragraph above n, if it ends in a colon or passes for a heading.
func (p *page) leadIn(n ast.Node) string {
	above := n.PreviousSibling()
	if above == nil || !ast.IsParagraph(above) && above.Kind() != ast.KindTextBlock {
		return ""
	}
	last := above.Lines().At(above.Lines().Len() - 1)
	line := phrase.OneLine(string(last.Value(p.doc.Source)))
	bare := strings.Trim(line, "*_ ")
	if !strings.HasSuffix(bare, ":") && !strings.HasSuffix(bare, "：") && (len(bare) > 60 || strings.HasSuffix(bare, ".")) {
		return ""
	}
	if i := strings.LastIndex(bare, ". "); i >= 0 {
		return bare[i+2:]
	}
	return bare
}
