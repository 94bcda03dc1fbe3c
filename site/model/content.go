// Package model is the plain data in which every other package speaks: what a
// file says, its tree, its links to other files and what is wrong with it.
package model

import (
	"hash/maphash"
	"iter"
	"slices"
	"strings"

	"btdoc/site/phrase"
	"btdoc/site/secret"
)

// Content is what one file says, whatever else the repository holds. Once
// read it never changes, so a later scan may share it. Lines count from 1.
type Content struct {
	// Text is all of the file, in which every line ends in a line feed. Lines are parts of it.
	Text  string
	Lines []string
	Front FrontMatter
	// Parsed is false for a file that is unreadable or past a limit. Faults then says why, and the rest is empty.
	Parsed bool
	// Sections are the text after the front matter, less a written tree's lines.
	Sections []Section
	// Mentions are those in Sections, in order.
	Mentions []*Mention
	Anchors  Anchors
	Examples Examples
	// OwnTree is the behavior tree, else the outline without its controls, else nil.
	OwnTree *Tree
	// Procedure has the steps by which its prose is read. It is OwnTree, unless that only stands for steps in the text.
	Procedure *Tree
	Reading
	// Graphs are the fences that are drawn, in order, and Undrawn the other dot and Mermaid fences.
	Graphs  []*Graph
	Undrawn []UndrawnFence
	// IsConfig marks a file of configuration. Since it may hold secrets, nothing is kept of it but Front.Written.
	IsConfig bool
	// Hidden is what invisible characters hold, anywhere in the file.
	Hidden []HiddenText
	// Faults are the findings that need no other file.
	Faults []Finding
	// Rendered is what the scan's caller made of the syntax tree, which is too large to keep.
	Rendered any
	// Size is in bytes, and BodyTokens estimates the text after the front matter.
	Size, BodyTokens int
	// Digest is that of the file's bytes.
	Digest uint64
	// MaskedDigest is that of the providers' tokens that were masked in Lines, or 0 if there were none.
	MaskedDigest uint64
	// WrittenLines are Lines before masking, if that changed any.
	WrittenLines secret.Sealed[[]string]
}

var digestSeed = maphash.MakeSeed()

// Digest tells versions of a file apart, within one run of btdoc.
func Digest(raw []byte) uint64 { return maphash.Bytes(digestSeed, raw) }

// A Heading is a heading with the anchor that GitHub gives it.
type Heading struct {
	Level, Line  int
	Text, Anchor string
	// Nested says that it stands in a list, a quote or a footnote, and so heads no part of the file.
	Nested bool
}

// A Section is a heading and what follows it up to the next. Text above the first heading has the zero Heading.
type Section struct {
	Heading
	EndLine int
	Blocks  []Block
}

// A Block is a paragraph, a row of a table or the like.
type Block struct {
	Kind BlockKind
	// Depth counts the lists that it stands in.
	Depth         uint8
	Line, EndLine int
	// Text is plain, and on one line. Code has none, since Content.Lines has it.
	Text string
}

// A BlockKind says what a Block is.
type BlockKind uint8

// The kinds of block.
const (
	Paragraph      BlockKind = iota
	InnerParagraph           // in a list, a quote or a footnote
	TableRow
	CodeBlock
	Aside // a comment, a line of tags or a link's definition
)

// Body returns the Text after the front matter.
func (c *Content) Body() string {
	body := c.Text
	for _, line := range c.Lines[:c.Front.Lines] {
		body = body[len(line)+1:]
	}
	return body
}

// LinesWith yields each line of the Body that holds some text, with its number.
func (c *Content) LinesWith(wanted string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		if !strings.Contains(c.Text, wanted) {
			return
		}
		for i := c.Front.Lines; i < len(c.Lines); i++ {
			if strings.Contains(c.Lines[i], wanted) && !yield(i+1, c.Lines[i]) {
				return
			}
		}
	}
}

// AllMentions returns the mentions in the prose, and those in the nodes of a written tree.
func (c *Content) AllMentions() []*Mention {
	if !c.OwnTree.IsWritten() {
		return c.Mentions
	}
	all := slices.Clone(c.Mentions)
	for n := range c.OwnTree.All() {
		all = append(append(all, n.LabelMentions...), n.NotesMentions...)
	}
	return all
}

// Headings returns the sections' headings.
func (c *Content) Headings() []Heading {
	headings := make([]Heading, 0, len(c.Sections))
	for _, s := range c.Sections {
		if s.Level > 0 {
			headings = append(headings, s.Heading)
		}
	}
	return headings
}

// HeadingAbove returns the last heading of the file's own that is not below a line, or the zero Heading.
func (c *Content) HeadingAbove(line int) Heading {
	after, _ := slices.BinarySearchFunc(c.Sections, line+1, func(s Section, line int) int { return s.Line - line })
	for _, s := range slices.Backward(c.Sections[:after]) {
		if !s.Nested {
			return s.Heading
		}
	}
	return Heading{}
}

// Opening returns the text of the first paragraph that says something, which imports, badges and rows of links do not.
func (c *Content) Opening() string {
	for _, s := range c.Sections {
		for _, b := range s.Blocks {
			if b.Kind == Paragraph && b.Text != "" && !strings.ContainsAny(b.Text[:1], "@<") && !c.isOnlyLinks(b) {
				return b.Text
			}
		}
	}
	return ""
}

func (c *Content) isOnlyLinks(b Block) bool {
	first := strings.TrimSpace(c.Lines[b.Line-1])
	isRow := strings.HasPrefix(first, "[") && strings.ContainsAny(b.Text, "|•·")
	return isRow || strings.HasPrefix(first, "[![") || strings.HasPrefix(first, "![") || strings.HasPrefix(first, "<a ")
}

// A Form is how a mention is written.
type Form int

// The forms.
const (
	AsLink  Form = iota // a link or a bare web address; Text is its destination
	AsImage             // Text is its source
	AsCode              // a code span
	AsWord              // a word in running text, such as @docs/a.md or plugin:name
)

// A Mention is anything that may name another file.
type Mention struct {
	Form Form
	Text string
	Line int
	// Struck says that it is struck out, and so hands no work to anything.
	Struck bool
	// Use is what its sentence says to do with a Markdown file.
	Use Use
}

// A Use is what the agent is told to do with a file.
type Use uint8

// The uses.
const (
	OnlyNamed Use = iota
	ToRead
	ToFollow
	ToWrite
)

// IsImport reports whether the mention is written as an @import.
func (m *Mention) IsImport() bool { return m.Form == AsWord && strings.HasPrefix(m.Text, "@") }

// Anchors has the id of each place in a file that a link can lead to, by the fragments that name it.
type Anchors map[string]string

// Find returns the id of the place that a fragment names, or "".
func (a Anchors) Find(fragment string) string {
	if id, ok := a[fragment]; ok {
		return id
	}
	return a[loosely(fragment)]
}

// Add lets a fragment name a place, and its loose spelling too unless that names another.
func (a Anchors) Add(fragment, id string) {
	a[fragment] = id
	loose := loosely(fragment)
	if _, taken := a[loose]; !taken {
		a[loose] = id
	}
}

// loosely drops what a fragment may differ in and still plainly name its place.
func loosely(fragment string) string {
	fragment = strings.TrimPrefix(strings.ToLower(fragment), "user-content-")
	return strings.ReplaceAll(fragment, "_", "")
}

// StepFor returns the step in the text that a written node only names, or nil.
func (c *Content) StepFor(n *Node) *Node {
	if c.Procedure == c.OwnTree {
		return nil
	}
	root := c.Procedure.Roots[0]
	if n.Parent == nil && n.Kind == Sequence {
		return root
	}
	for _, step := range root.Children {
		isLink := strings.HasPrefix(n.LabelSource, "[") && strings.HasSuffix(n.LabelSource, "](#"+step.Anchor+")")
		if isLink || n.Label == phrase.WithoutStop(step.Keyword+": "+step.Label) {
			return step
		}
	}
	return nil
}
