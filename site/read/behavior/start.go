package behavior

import (
	"fmt"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/read/frontmatter"
)

// legend tells a model how to follow the tree. It is a paragraph, since the section's first list is the tree.
var legend = []string{
	"Follow the list below as a behavior tree, starting at its first item. Each item ends in success or",
	"failure. **Do in order** runs the items under it one by one and fails as soon as one fails.",
	"**Try in order** runs them one by one and succeeds as soon as one succeeds. **Do together** runs",
	"them independently and needs them all to succeed. **Retry up to N times** gives the item under it",
	"N attempts in all. **Repeat until** runs it again until its condition holds after a pass.",
	"**Only while** runs it as long as its condition holds, and fails the moment it does not.",
	"**Ask approval before** asks a person first; if they refuse, skip it and fail. **Check** is a",
	"question to answer from what you know, without acting. **Do** is one action. **Ask the user** waits",
	"for an answer. **Delegate** hands the work to a sub-agent, or to the file that it links to. Lines",
	"without a bullet are notes on the item above them.",
}

// Item returns the lines of a node at a depth, in the usual style. label and notes are Markdown.
func Item(depth int, kind *model.Kind, label, notes string) string {
	indent := strings.Repeat("  ", depth)
	lines := append([]string{indent + "- **" + kind.Keyword + ":** " + label}, asNotes(notes, indent+"  ")...)
	if it, _ := readItem(lines[0]); len(lines) > 1 && it.continuesLabel(lines[0], lines[1]) {
		lines = slices.Insert(lines, 1, "")
	}
	return strings.Join(lines, "\n")
}

// Start returns a file with a Behavior section added that holds the given
// items. Every byte that was there stays. Its error is a model.Refusal.
func Start(raw []byte, hasADP bool, items []string) ([]byte, error) {
	e, err := newEditor(raw, hasADP)
	if err != nil {
		return nil, err
	}
	if tree, err := e.read(); err != nil || tree != nil {
		return nil, model.Refusal("the file already has a behavior tree; change it with btdoc edit, or btdoc serve --edit")
	}
	lines := e.texts()
	s := newScanner(lines, frontmatter.Read(lines).Lines)
	if unread := Unread(s.lines, s.at); unread != nil {
		return nil, model.Refusal(fmt.Sprintf("line %d looks like a tree already. %s", unread[0].Line, unread[0].Fix))
	}
	added := slices.Concat(legend, []string{""}, strings.Split(strings.Join(items, "\n"), "\n"))
	if level := s.findSection(); level == 0 {
		added = append([]string{"## Behavior", ""}, added...)
	} else if s.findItem(level, true, item.isNode) {
		return nil, model.Refusal("the file's Behavior section holds an ordinary list, which would hide a tree; " +
			"rename that heading first")
	}
	at := min(s.at, len(s.lines))
	if at > 0 && strings.Trim(s.lines[at-1], spaces) != "" {
		added = append([]string{""}, added...)
	}
	if at < len(s.lines) {
		added = append(added, "")
	}
	e.splice(at, at, e.newLines(added...)...)
	if tree, err := e.read(); err != nil || tree.Size() != len(items) {
		return nil, model.Refusal("a tree added to this file would not be read; " +
			"close the code block or comment that it ends in")
	}
	return e.bytes(), nil
}
