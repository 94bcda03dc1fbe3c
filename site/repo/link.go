package repo

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/markdown"
	"btdoc/site/tools"
)

const longestTitle = 120

// link has a document read to its end, and resolves everything in it that names another file.
func (r *Repo) link(c *candidate) {
	c.file.Finish(r.options.Render)
	c.Tree = c.OwnTree
	c.describe()
	isPartOfSkill := c.Skill != "" && c.Type != model.Skill // and so shares its steps with other files
	for _, f := range c.Faults {
		if !isPartOfSkill || f.Code != model.MissingStep.Code {
			c.Report(f)
		}
	}
	r.applyADP(c.Document)
	r.readStarters(c)
	if !c.Parsed {
		return
	}
	if !c.isConfig {
		r.readSettings(c)
	}
	c.checkFrontMatter()
	r.checkIsLoaded(c)
	c.Targets = map[*model.Mention]model.Target{}
	c.HandOffs = map[*model.Node]model.Target{}
	r.linkFrontMatter(c)
	r.linkText(c, c.Mentions)
	if c.Tree.IsWritten() {
		r.linkNodes(c)
	}
	r.settleControls(c)
	r.linkGraphs(c)
}

func (r *Repo) linkNodes(c *candidate) {
	for n := range c.Tree.All() {
		if n.Kind == model.Delegate {
			r.linkDelegate(c, n)
		} else {
			r.linkText(c, n.LabelMentions)
		}
		r.linkText(c, n.NotesMentions)
	}
}

func (c *candidate) describe() {
	name := phrase.OneLine(c.Front.Field("name").Text)
	heading := markdown.Title(c.Headings(), c.Examples)
	c.Title = phrase.Shorten(cmp.Or(name, heading.Text, model.TitleFromPath(c.typedPath)), longestTitle)
	c.Description = c.Front.Field("description").Text
	if c.isConfig {
		c.Title = c.titleOfConfig()
	} else if c.Type == model.Context {
		c.Title = phrase.OneLine(c.Path) // Its place says what it is for, and its heading seldom does.
	}
}

// titleOfConfig says what a file of configuration holds, as in "Hooks and MCP servers".
func (c *candidate) titleOfConfig() string {
	if !c.Parsed || c.kind.IsProgram() {
		return path.Base(c.Path)
	}
	var held []string
	if c.Settings.Hooks != nil {
		held = append(held, "hooks")
	}
	for _, part := range c.Settings.Parts {
		if !slices.Contains(held, part.Noun+"s") {
			held = append(held, part.Noun+"s")
		}
	}
	switch {
	case slices.Contains(held, model.ListedPlugin+"s"):
		return "Marketplace"
	case c.Settings.Access != nil || held == nil:
		return "Settings"
	}
	return phrase.Capital(phrase.List(held))
}

func (r *Repo) linkText(c *candidate, mentions []*model.Mention) {
	for _, m := range mentions {
		target, broken := r.resolve(c.Document, m, false)
		if r.isFollowedScratch(c, m, target) {
			continue
		}
		c.record(m, target)
		c.checkLink(m, target, broken)
	}
}

// linkDelegate resolves the mentions in a Delegate's label. The first link or file is its target.
func (r *Repo) linkDelegate(c *candidate, n *model.Node) {
	isDecided := false
	for _, m := range n.LabelMentions {
		target, broken := r.resolve(c.Document, m, true)
		c.record(m, target)
		isTarget := !isDecided && !m.Struck && (m.Form == model.AsLink || target.Document != nil)
		if !isTarget {
			c.checkLink(m, target, broken)
			continue
		}
		isDecided = true
		if broken == nil && target.Path != "" && target.Document == nil {
			broken = &brokenLink{"is not a file that gets a page", "Link to a Markdown file, or put the path in backticks."}
		}
		if broken != nil {
			message := "the Delegate's target " + quoteLink(m.Text) + " " + broken.reason
			c.Report(n.Finding(model.BrokenDelegate, message, broken.fix))
		} else if target.Document != nil || target.URL != "" {
			c.HandOffs[n] = target
			c.checkLink(m, target, nil)
		}
	}
}

func (c *candidate) record(m *model.Mention, target model.Target) {
	if target != (model.Target{}) {
		c.Targets[m] = target
	}
	if target.Document != nil {
		c.uses = append(c.uses, use{target.Document, c.isImport(m, target), target.IsByEnding})
	} else if m.Form == model.AsImage && target.Path != "" {
		c.Images = append(c.Images, target.Path)
	}
}

// isImport knows that tools look for an import in a context file only beside that file.
func (c *candidate) isImport(m *model.Mention, target model.Target) bool {
	if !m.IsImport() || c.Type.CanBeCalled() || path.Dir(c.Path) == "." {
		return m.IsImport()
	}
	isFromRoot := path.Clean(m.Text[1:]) == target.Path
	return !isFromRoot || slices.ContainsFunc(c.Aliases, func(alias string) bool { return path.Dir(alias) == "." })
}

// checkLink reports a link that leads to no file, or to no heading in it.
func (c *candidate) checkLink(m *model.Mention, target model.Target, broken *brokenLink) {
	rule := model.BrokenLink
	if broken == nil && m.Form == model.AsLink && lacksHeading(target) {
		rule = model.MissingHeading
		broken = &brokenLink{
			"names no heading in " + target.Path,
			"Write the heading after the #, in lower case and with hyphens for spaces.",
		}
		if line := headingInCode(target); line > 0 {
			broken.reason = fmt.Sprintf("names a heading that is read as code, on line %d of %s", line, target.Path)
			broken.fix = "Close the fence above that line, or give an outer fence more backticks."
		}
	}
	if broken == nil || m.Struck || c.Examples.Hold(m.Line) || isPlaceholder(m.Text) {
		return
	}
	const longestCounted = 4096
	f := rule.At(m.Line, "the link "+quoteLink(m.Text)+" "+broken.reason, broken.fix).About(quoteLink(m.Text))
	if before, _, ok := strings.Cut(c.Lines[m.Line-1], m.Text); ok && len(before) < longestCounted {
		f.Column += utf8.RuneCountInString(before)
	}
	c.Report(f)
}

// headingInCode returns the line of a block of code that would be the heading which a target names, or 0.
func headingInCode(target model.Target) int {
	const mostLines = 5000 // keeps a huge file with many links quick
	letters := func(text string) string { return strings.Join(phrase.Words(text), "") }
	wanted := letters(target.Fragment)
	for i, line := range target.Document.Lines[:min(len(target.Document.Lines), mostLines)] {
		if strings.HasPrefix(line, "##") && letters(line) == wanted && target.Document.HeadingAbove(i+1).Line != i+1 {
			return i + 1
		}
	}
	return 0
}

// quoteLink shortens a path that may be one of this machine's, since findings are published.
func quoteLink(link string) string {
	if strings.HasPrefix(link, "/") && strings.Count(link, "/") > 3 {
		link = "/…" + link[strings.LastIndexByte(link, '/'):]
	}
	return phrase.Quote(link)
}

var placeholderWords = phrase.Set("link path href src source file image")

// isPlaceholder reports whether a link is part of a template, such as [text](url) or [x]({path}).
func isPlaceholder(link string) bool {
	_, link, _ = tools.CutVariable(link)
	link = strings.ToLower(link)
	hasGap := strings.ContainsAny(link, "{}<>$*[]…") || strings.Contains(link, "...")
	return hasGap || strings.Contains(link, "path/to/") || placeholderWords[link] || strings.HasSuffix(link, "url")
}
