package repo

import (
	"errors"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"btdoc/site/behavior"
	"btdoc/site/finding"
	"btdoc/site/markdown"
	"btdoc/site/outline"
	"btdoc/site/prose"
)

// Content is what one file says, whatever else the repository holds. Once
// parsed it never changes, so a later scan may share it.
type Content struct {
	Lines []string
	Front markdown.FrontMatter
	// Body is the Markdown after the front matter, less the behavior tree's lines.
	// It is nil when the file is unreadable or past a limit.
	Body *prose.Body
	// Headings are Body's, and Opening is its first paragraph.
	Headings []markdown.Heading
	Opening  string
	// Parser has parsed Body and the tree's text.
	Parser *markdown.Parser
	// Tree is the behavior tree, else the outline, else nil.
	Tree *behavior.Tree

	mentions  []markdown.Mention // in Body
	examples  markdown.Examples
	key       contentKey
	holdsTree bool // even one that cannot be drawn
	faults    []finding.Finding
	parseOnce sync.Once
}

type contentKey struct {
	hash       uint64
	registered bool
	name       string
}

var hashSeed = maphash.MakeSeed()

// readContent reads a file as far as its behavior tree, which decides whether
// other Markdown gets a page. It returns old if the file is the same.
func readContent(files *Files, name string, registered bool, old *Content) *Content {
	raw, err := files.Read(name, markdown.MaxBytes)
	c := &Content{key: contentKey{maphash.Bytes(hashSeed, raw), registered, name}}
	if err != nil {
		c.key = contentKey{}
		c.stop(finding.Unreadable.At(1, "the file cannot be read: "+err.Error(), "Check its permissions."))
		return c
	}
	if old != nil && old.key == c.key {
		return old
	}
	text, err := markdown.Decode(raw)
	if err != nil {
		text = string(raw) // enough to see whether it holds a tree
	}
	lines := markdown.SplitLines(text)
	c.Front = markdown.ReadFrontMatter(lines)
	c.Front.MaskSecrets(lines)
	tree, overLimit := behavior.Read(lines, c.Front.Lines, registered)
	c.holdsTree = tree != nil || overLimit != nil
	switch {
	case len(raw) > markdown.MaxBytes:
		c.stopAtLimit(&markdown.LimitError{Line: 1, Reason: "the file is larger than 5 MB"})
	case err != nil:
		c.Front = markdown.FrontMatter{}
		c.stop(finding.Unreadable.At(1+max(0, slices.IndexFunc(lines, isNotText)), err.Error(), "Save it as plain UTF-8."))
	case len(lines) > markdown.MaxLines:
		c.stopAtLimit(&markdown.LimitError{Line: 1, Reason: fmt.Sprintf("the file has more than %d lines", markdown.MaxLines)})
	case overLimit != nil:
		c.Lines = lines
		c.stopAtLimit(overLimit)
	case isTOML(name):
		c.Lines = lines
		c.readTOML(text)
	default:
		c.Lines, c.Tree = lines, tree
	}
	return c
}

func isNotText(line string) bool { return !utf8.ValidString(line) || strings.Contains(line, "\x00") }

// stop records why the file is not parsed any further.
func (c *Content) stop(why finding.Finding) {
	c.faults, c.Body, c.Tree = []finding.Finding{why}, nil, nil
}

func (c *Content) stopAtLimit(err error) {
	limit, _ := errors.AsType[*markdown.LimitError](err)
	c.stop(finding.Limit.At(limit.Line, limit.Reason, "Split the file, or fence the part that is data as code."))
}

// readTOML turns a Gemini command into front matter and Markdown, on about the same lines.
func (c *Content) readTOML(text string) {
	var command struct{ Description, Prompt string }
	if err := toml.Unmarshal([]byte(text), &command); err != nil {
		line := 1
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = at.Position()
		}
		c.stop(finding.Unreadable.At(line, "the file is not a valid command: "+err.Error(), "Give it a prompt and a description, both as TOML strings."))
		return
	}
	start := max(0, slices.IndexFunc(c.Lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "prompt") }))
	if opening := strings.TrimSpace(c.Lines[start]); strings.HasSuffix(opening, `"""`) || strings.HasSuffix(opening, "'''") {
		start++
	}
	c.Front = markdown.FrontMatter{Lines: start, Fields: []markdown.Field{{Key: "description", Line: 1, Value: markdown.Value{Text: command.Description}}}}
	c.Lines = append(c.Lines[:start:start], strings.Split(command.Prompt, "\n")...)
	var err error
	if c.Tree, err = behavior.Read(c.Lines, start, c.key.registered); err != nil {
		c.stopAtLimit(err)
	}
}

// parse reads the rest, for a file that gets a page.
func (c *Content) parse() {
	c.parseOnce.Do(func() {
		if c.faults == nil {
			if err := c.parseBody(); err != nil {
				c.stopAtLimit(err)
			}
		}
	})
}

func (c *Content) parseBody() error {
	lines, treeLine := c.Lines[c.Front.Lines:], len(c.Lines)+1
	if c.Tree != nil {
		lines, treeLine = slices.Clone(lines), c.Tree.First
		clear(lines[c.Tree.First-1-c.Front.Lines : c.Tree.Last-c.Front.Lines])
	}
	c.Parser, c.examples = markdown.NewParser(), markdown.FindExamples(c.Lines)
	doc, err := c.Parser.Blocks(lines, c.Front.Lines+1)
	switch {
	case err != nil:
	case c.Tree != nil:
		c.faults, err = c.Tree.Finish(c.Parser)
	default:
		c.faults = behavior.Unread(c.Lines, c.Front.Lines)
		c.Tree, err = outline.Find(doc, c.Lines, fallbackTitle(c.key.name))
	}
	if err == nil {
		c.faults = append(c.faults, doc.NestedFences()...)
		c.Body, c.Opening, c.Headings, c.mentions = prose.Blocks(doc, c.Parser, treeLine), doc.Opening(), doc.Headings, doc.Mentions
		doc.Release()
	}
	return err
}
