package repo

import (
	"slices"
	"strings"
	"unicode/utf8"

	"btdoc/site/behavior"
	"btdoc/site/finding"
	"btdoc/site/markdown"
	"btdoc/site/phrase"
)

// link parses a document and resolves everything in it that names another file.
func (r *Repo) link(d *Document) {
	d.parse()
	d.describe()
	for _, f := range d.faults {
		d.report(f)
	}
	r.pin(d)
	if d.Body == nil {
		return
	}
	d.checkFrontMatter()
	d.Targets, d.Leads = map[*markdown.Mention]Target{}, map[*behavior.Node]Target{}
	r.linkFrontMatter(d)
	r.linkText(d, d.mentions, nil)
	if d.Tree.IsOutline() {
		d.leadSteps()
		return
	}
	for n := range d.Tree.All() {
		if r.linkText(d, n.LabelDoc.Mentions, n); n.NotesDoc != nil {
			r.linkText(d, n.NotesDoc.Mentions, nil)
		}
	}
}

// linkText resolves mentions, which stand in label's label if that is not nil.
func (r *Repo) linkText(d *Document, mentions []markdown.Mention, label *behavior.Node) {
	delegating := label != nil && label.Kind == behavior.Delegate
	undecided := delegating
	for i, m := range mentions {
		target, fault := r.resolve(d, m, delegating)
		if target != (Target{}) {
			d.Targets[&mentions[i]] = target
		}
		if target.Document != nil {
			d.mentioned = append(d.mentioned, target.Document)
		} else if m.Form == markdown.Image && target.Path != "" {
			d.Images = append(d.Images, target.Path)
		}
		decides := undecided && !m.Struck && (m.Form == markdown.Link || target.Document != nil)
		if decides && fault == nil && target.Path != "" && target.Document == nil {
			fault = &brokenLink{"is not a file that gets a page", "Link to a Markdown file, or put the path in backticks."}
		}
		isReal := !m.Struck && !d.examples.Hold(m.Line) && !d.isPlaceholder(m.Text)
		switch {
		case fault != nil && decides:
			d.report(label.Finding(finding.BrokenDelegate, "the Delegate's target "+quoteLink(m.Text)+" "+fault.reason, fault.fix))
		case fault != nil && isReal:
			d.reportLink(finding.BrokenLink, m, fault.reason, fault.fix)
		case decides && (target.Document != nil || target.URL != ""):
			d.Leads[label] = target
		}
		if isReal && m.Form == markdown.Link && target.lacksHeading() {
			d.reportLink(finding.MissingHeading, m, "names no heading in "+target.Path,
				"Write the heading after the #, in lower case and with hyphens for spaces.")
		}
		undecided = undecided && !decides
	}
}

func (d *Document) reportLink(rule *finding.Rule, m markdown.Mention, reason, fix string) {
	f := rule.At(m.Line, "the link "+quoteLink(m.Text)+" "+reason, fix)
	if before, _, ok := strings.Cut(d.Lines[m.Line-1], m.Text); ok && len(before) < 4096 {
		f.Column += utf8.RuneCountInString(before)
	}
	d.report(f)
}

// quoteLink shortens a path that may be one of this machine's, since findings are published.
func quoteLink(link string) string {
	if strings.HasPrefix(link, "/") && strings.Count(link, "/") > 3 {
		link = "/…" + link[strings.LastIndexByte(link, '/'):]
	}
	return phrase.Quote(link)
}

// isPlaceholder reports whether a link is part of a template, such as [text](url) or [x]({path}).
func (d *Document) isPlaceholder(link string) bool {
	_, link, _ = d.cutFolderVariable(link)
	return strings.ContainsAny(link, "{}<>$*[]…") || strings.Contains(link, "...") || strings.Contains(link, "path/to/") ||
		placeholderWords[strings.ToLower(link)] || strings.HasSuffix(strings.ToLower(link), "url")
}

var placeholderWords = phrase.Set("link path href src source file image")

// leadSteps gives each step the first other instruction file that its own text mentions.
func (d *Document) leadSteps() {
	mentions := d.mentions
	for n := range d.Tree.All() {
		from, _ := slices.BinarySearchFunc(mentions, n.Line, func(m markdown.Mention, line int) int { return m.Line - line })
		for i, m := range mentions[from:] {
			if n.Parent == nil || m.Line > n.EndLine {
				break
			}
			inChild := len(n.Children) > 0 && m.Line >= n.Children[0].Line && m.Line <= n.Children[len(n.Children)-1].EndLine
			if target := d.Targets[&mentions[from+i]]; !inChild && !m.Struck && target.Document != nil && target.Document != d && target.Document.Type.IsInstruction() {
				d.Leads[n] = target
				break
			}
		}
	}
}
