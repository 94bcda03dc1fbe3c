package report

import (
	"cmp"
	"slices"
	"strings"

	"btdoc/site/diff/match"
	. "btdoc/site/diff/verdict" //lint:ignore ST1001 The parts of a statement are this package's vocabulary.
	"btdoc/site/model"
	"btdoc/site/phrase"
)

// whence says where a moved node came from, which is a gate if it left one.
func (f *File) whence(before, after *model.Node) Statement {
	place := func(n *model.Node) string { return n.ID[strings.LastIndexByte(n.ID, '.')+1:] }
	titled := func(n *model.Node) Text { return Text(strings.TrimSuffix(n.Keyword+": "+n.Label, ": ")) }
	for gate := before.Parent; gate != nil; gate = gate.Parent {
		if f.left(before, gate) {
			return Say("out of {}", titled(gate))
		}
	}
	switch {
	case f.keptParent(before):
		return Say("from place {} to {}", Words(place(before)), Words(place(after)))
	case before.Parent == nil:
		return Say("from the top")
	case match.IsBeneath(after, f.Partner[before.Parent]):
		return Say("into {}", titled(after.Parent))
	}
	return Say("out of {}", titled(before.Parent))
}

// left reports whether a node that was beneath a gate survives, and is no longer held by it.
func (f *File) left(old, gate *model.Node) bool {
	now, gateNow := f.Partner[old], f.Partner[gate]
	if gate.Kind.Gate == "" || now == nil {
		return false
	}
	return gateNow == nil || gateNow.Kind != gate.Kind || !match.IsBeneath(now, gateNow)
}

// keptParent reports whether a node of the earlier tree survives in the same row.
func (f *File) keptParent(old *model.Node) bool {
	now := f.Partner[old]
	return now != nil && f.Partner[old.Parent] == now.Parent && (old.Parent == nil) == (now.Parent == nil)
}

func target(d *model.Document, n *model.Node) string {
	if d == nil {
		return ""
	}
	return cmp.Or(d.HandOffs[n].URL, d.HandOffs[n].Path)
}

func (f *File) linkChange(before, after *model.Node) Statement {
	if old, now := target(f.Before, before), target(f.After, after); old != now && old != "" && now != "" {
		return Say("Led to {}, now {}", Text(old), Text(now))
	}
	return Say("A link or comment in it changed")
}

func notesOf(n *model.Node) string { return n.Notes + " " + strings.Join(n.Comments, " ") }

// notesChange quotes the words that differ, with a few on each side.
func notesChange(before, after *model.Node) Statement {
	old, now := strings.Fields(notesOf(before)), strings.Fields(notesOf(after))
	const context = 2
	for len(old) > context && len(now) > context && slices.Equal(old[:context+1], now[:context+1]) {
		old, now = old[1:], now[1:]
	}
	for len(old) > context && len(now) > context && slices.Equal(old[len(old)-context-1:], now[len(now)-context-1:]) {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	switch {
	case len(old) == 0:
		return Say("Notes added: {}", Text(strings.Join(now, " ")))
	case len(now) == 0:
		return Say("Notes removed: {}", Text(strings.Join(old, " ")))
	}
	return Say("Notes: {} → {}", Text(strings.Join(old, " ")), Text(strings.Join(now, " ")))
}

// inWords returns a statement for each change. A branch that came or went whole is one line.
func (f *File) inWords() (lines []Statement) {
	for _, c := range f.Changes {
		n := cmp.Or(c.After, c.Before)
		switch c.What {
		case match.Added, match.Removed:
			if n.Parent != nil && f.Partner[n.Parent] == nil {
				continue
			}
			line := Say("{} {}", Words(c.What), Named(n)).Capital()
			if below := f.unpairedBeneath(n); below > 0 {
				line = line.Then(", with {} under it", Words(phrase.Count(below, "node")))
			}
			lines = append(lines, line)
		case match.Moved:
			lines = append(lines, Say("Moved {} {}", Named(n), f.whence(c.Before, n)))
		case match.Changed:
			lines = append(lines, f.changeInWords(c.Before, n))
		}
	}
	return lines
}

func (f *File) unpairedBeneath(n *model.Node) (count int) {
	for _, child := range n.Children {
		if f.Partner[child] == nil {
			count += 1 + f.unpairedBeneath(child)
		}
	}
	return count
}

func (f *File) changeInWords(before, after *model.Node) Statement {
	keyword, label, notes := f.Differences(before, after)
	line := Say("Changed {}", Named(before))
	if keyword || before.Label != after.Label {
		line = line.Then(" to {}", Named(after))
	}
	if label && before.Label == after.Label {
		line = line.Then(". {}", f.linkChange(before, after))
	}
	if notes {
		line = line.Then(". Notes: {}", Changed(notesOf(before), notesOf(after)))
	}
	if f.HasEdits(before, after) {
		line = line.Then(". The section that it links to changed")
	}
	return line
}
