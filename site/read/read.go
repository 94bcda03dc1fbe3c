// Package read turns one file's bytes into a model.Content. It knows of no
// other file. Each thing that it reads has a package beneath this one.
package read

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/behavior"
	"btdoc/site/read/controls"
	"btdoc/site/read/graph"
	"btdoc/site/read/hidden"
	"btdoc/site/read/markdown"
	"btdoc/site/read/outline"
	"btdoc/site/read/plain"
	"btdoc/site/read/stale"
	"btdoc/site/secret"
)

// A File is read in two stages. Open is cheap, and tells whether other Markdown
// holds a tree and so gets a page. Finish reads the rest.
type File struct {
	*model.Content
	// HoldsTree is true also of a behavior tree that is past a limit.
	HoldsTree bool

	path   string
	hasADP bool
	list   *behavior.List
	// tokenFaults join Faults once the file is parsed.
	tokenFaults []model.Finding
	finished    sync.Once
}

// Syntax is a file's parsed Markdown, which lives only while the file is being read.
type Syntax struct {
	Body *markdown.Doc
	// Tree is the written tree, or nil. Labels and Notes have its nodes' text.
	Tree          *model.Tree
	Labels, Notes map[*model.Node]*markdown.Doc
}

// A Renderer makes what is kept of a file's syntax, as Content.Rendered. It may be nil.
type Renderer func(*Syntax) any

// Unreadable returns a File for one whose bytes could not be had.
func Unreadable(why error) *File {
	f := &File{Content: &model.Content{}}
	f.stop(model.Unreadable.At(1, "the file cannot be read: "+why.Error(), "Check its permissions."))
	return f
}

// Open reads a file as far as its behavior tree. hasADP says that an .adp file names it.
func Open(path string, raw []byte, hasADP bool) *File {
	f := &File{Content: &model.Content{Digest: model.Digest(raw), Size: len(raw)}, path: path, hasADP: hasADP}
	text, notText := plain.Decode(raw)
	if notText != nil {
		text = string(raw) // enough to see whether it holds a tree
	}
	written := plain.SplitLines(text)
	inSource := hidden.Find(text)
	lines := f.maskTokens(written)
	if f.tokenFaults != nil {
		text = strings.Join(lines, "\n")
	}
	f.readFrontMatter(lines, written)
	f.Hidden = hidden.WithEscaped(inSource, secret.Open(f.Front.Written))
	if !IsTOML(path) {
		lines = f.maskCommands(lines, written)
	}
	list, overLimit := behavior.Read(lines, f.Front.Lines, hasADP)
	f.HoldsTree = list != nil || overLimit != nil
	switch {
	case len(raw) > plain.MaxBytes:
		f.stopAtLimit(&plain.LimitError{Line: 1, Reason: "the file is larger than 5 MB"})
	case notText != nil:
		f.Front = model.FrontMatter{}
		line := 1 + max(0, slices.IndexFunc(lines, isNotText))
		f.stop(model.Unreadable.At(line, notText.Error(), "Save it as plain UTF-8."))
	case len(lines) > plain.MaxLines:
		f.stopAtLimit(&plain.LimitError{Line: 1, Reason: fmt.Sprintf("the file has more than %d lines", plain.MaxLines)})
	case overLimit != nil:
		f.keep(text, lines)
		f.stopAtLimit(overLimit)
	case IsTOML(path):
		f.openTOML(text, lines)
	default:
		f.keep(text, lines)
		f.list = list
	}
	return f
}

// keep stores the masked lines. Their text is mostly the one that was read, which then needs no copy.
func (f *File) keep(read string, masked []string) {
	f.Text, f.Lines = read, masked
	if !plain.HasLines(read, masked) {
		f.Text = plain.JoinLines(masked)
		f.Lines = plain.SplitLines(f.Text)
	}
}

// Is reports whether opening the same path with these arguments would give the same File.
func (f *File) Is(raw []byte, hasADP bool) bool {
	return f.path != "" && f.hasADP == hasADP && f.Digest == model.Digest(raw)
}

func isNotText(line string) bool { return !utf8.ValidString(line) || strings.Contains(line, "\x00") }

// stop records why the file is not read any further.
func (f *File) stop(why model.Finding) {
	f.Faults = []model.Finding{why}
	f.OwnTree, f.Procedure = nil, nil
}

func (f *File) stopAtLimit(err error) {
	limit, _ := errors.AsType[*plain.LimitError](err)
	f.stop(model.Limit.At(limit.Line, limit.Reason, "Split the file, or fence the part that is data as code."))
}

// Finish parses the file's text. Only its first call does anything, and it is safe to call from several goroutines.
func (f *File) Finish(render Renderer) {
	f.finished.Do(func() {
		if f.Faults != nil {
			return
		}
		if err := f.parse(render); err != nil {
			f.stopAtLimit(err)
		}
		f.list = nil
	})
}

func (f *File) parse(render Renderer) error {
	parser, body, err := markdown.Body(f.prose(), f.Front.Lines+1)
	if err != nil {
		return err
	}
	f.Examples = markdown.FindExamples(f.Lines)
	syntax := &Syntax{Body: body}
	if f.list != nil {
		f.OwnTree, syntax.Tree = f.list.Tree, f.list.Tree
		syntax.Labels, syntax.Notes, err = f.list.ParseText(parser)
		f.Faults = f.list.Lint()
		if f.hasADP {
			f.Faults = append(f.Faults, f.list.LintForADP(f.Lines)...)
		}
	} else {
		f.OwnTree, err = outline.Find(body, f.Content, f.path)
		f.Faults = behavior.Unread(f.Lines, f.Front.Lines)
	}
	if err != nil {
		return err
	}
	if f.Procedure, err = f.procedureIn(body); err != nil {
		return err
	}
	f.Reading, err = controls.Read(controls.Text{Body: body, Labels: syntax.Labels, Notes: syntax.Notes}, f.Content)
	if err != nil {
		return err
	}
	if f.list != nil {
		f.Cues = slices.DeleteFunc(f.Cues, f.list.IsLegend)
	}
	f.Faults = slices.Concat(f.Faults, body.FenceFaults(), f.tokenFaults, hidden.Findings(f.Hidden))
	fences := body.Fences(graph.IsLanguage)
	for _, notes := range syntax.Notes {
		fences = append(fences, notes.Fences(graph.IsLanguage)...)
	}
	f.Graphs, f.Undrawn = graph.Read(fences)
	f.Sections = body.Sections()
	f.Faults = append(f.Faults, stale.Steps(f.Content)...)
	f.Mentions = body.Mentions
	f.Anchors = parser.Anchors()
	f.BodyTokens = phrase.Tokens(f.Lines[f.Front.Lines:]...)
	f.Parsed = true
	if render != nil {
		f.Rendered = render(syntax)
	}
	return nil
}

// procedureIn returns the outline of the text if a written tree points there for its steps, and else the file's own tree.
func (f *File) procedureIn(body *markdown.Doc) (*model.Tree, error) {
	if !f.OwnTree.IsWritten() || len(f.OwnTree.Roots) != 1 {
		return f.OwnTree, nil
	}
	const linkWithin = "](#"
	root := f.OwnTree.Roots[0]
	pointsToText := strings.Contains(root.Notes, linkWithin)
	for n := range root.All() {
		pointsToText = pointsToText || strings.HasPrefix(n.LabelSource, "[") && strings.Contains(n.LabelSource, linkWithin)
	}
	if !pointsToText {
		return f.OwnTree, nil
	}
	inText, err := outline.Find(body, f.Content, f.path)
	return cmp.Or(inText, f.OwnTree), err
}

// prose returns the text after the front matter. A written tree's lines are blank, since it has a reader of its own.
func (f *File) prose() string {
	if f.list == nil {
		return f.Body()
	}
	lines := slices.Clone(f.Lines)
	clear(lines[f.list.First-1 : f.list.Last])
	return plain.JoinLines(lines[f.Front.Lines:])
}
