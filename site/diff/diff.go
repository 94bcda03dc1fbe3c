// Package diff shows what changed in a repository's trees between two
// revisions: as merged diagrams, as words for a pull request, and as JSON.
package diff

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/output"
	"btdoc/site/repo"
	"btdoc/theme"
)

// A Review is every tree that differs between two scans.
type Review struct {
	Files []*File
	// Skipped are changed files that cannot be read on one side.
	Skipped []*model.Document
}

// A File is one changed tree. Before or After is nil if the file is new or gone.
type File struct {
	Path, Status  string
	Before, After *model.Document
	*TreeDiff

	merged  []*Merged
	svg     string
	loosens []string
}

// Compare compares two repositories that have been scanned.
func Compare(before, after *repo.Repo) *Review {
	r := &Review{}
	var gone, come []*model.Document
	// A page may come or go only because another file mentions it, so each side looks for the file itself.
	for _, old := range before.Documents {
		now := after.Document(old.Path)
		if after.Page(old.Path) == nil && after.Files.IsUntracked(old.Path) {
			now = nil // git has let it go, and what it holds now is private
		}
		if now == nil && old.Tree != nil && !after.Files.IsNested(old.Path) {
			gone = append(gone, old)
		} else if now != nil && after.Page(old.Path) == nil {
			r.add(old, now)
		}
	}
	for _, now := range after.Documents {
		if old := before.Document(now.Path); old != nil {
			r.add(old, now)
		} else if (now.Tree != nil || !now.Parsed) && !after.Files.IsNested(now.Path) {
			come = append(come, now)
		}
	}
	renamed := renames(gone, come)
	for _, now := range come {
		r.add(renamed[now], now)
	}
	for _, old := range gone {
		if renamed[old] == nil {
			r.add(old, nil)
		}
	}
	slices.SortFunc(r.Files, func(a, b *File) int { return cmp.Compare(a.Path, b.Path) })
	names := output.Names{}
	for _, f := range r.Files {
		f.svg = names.Claim(strings.ReplaceAll(strings.TrimSuffix(f.Path, path.Ext(f.Path)), "/", "-"), f.Path) + ".svg"
		f.loosens = r.loosenings(f)
	}
	return r
}

func (r *Review) add(before, after *model.Document) {
	f := &File{Path: cmp.Or(after, before).Path, Status: "modified", Before: before, After: after}
	var trees [2]*model.Tree
	for side, d := range []*model.Document{before, after} {
		switch {
		case d == nil:
			f.Status = []string{"added", "removed"}[side]
		case d.Parsed:
			trees[side] = d.Tree
		case before == nil || after == nil || before.Version() != after.Version():
			r.Skipped = append(r.Skipped, d)
			return
		}
	}
	if before != nil && before.Path != f.Path {
		f.Status = "renamed"
	} else if before != nil && after != nil && before.Content == after.Content {
		return
	}
	f.TreeDiff, f.merged = compareTrees(trees[0], trees[1])
	if len(f.Changes) > 0 || f.Status == "renamed" {
		r.Files = append(r.Files, f)
	}
}

// mostRenamePairs bounds the search for files that were both renamed and changed.
const mostRenamePairs = 1_000_000

// renames pairs files that went with files that came, in both directions, by how much of their text they share.
func renames(gone, come []*model.Document) map[*model.Document]*model.Document {
	labels, lines := map[*model.Document][]string{}, map[*model.Document][]string{}
	for _, d := range slices.Concat(gone, come) {
		for n := range d.Tree.All() {
			labels[d] = append(labels[d], n.Label)
		}
		slices.Sort(labels[d])
		lines[d] = slices.DeleteFunc(slices.Sorted(slices.Values(d.Lines)), func(line string) bool { return line == "" })
	}
	type candidate struct {
		old, now *model.Document
		score    float64
	}
	var candidates []candidate
	ending := func(d *model.Document) string { return path.Base(path.Dir(d.Path)) + "/" + path.Base(d.Path) }
	byEnding := map[string][]*model.Document{}
	for _, old := range gone {
		byEnding[ending(old)] = append(byEnding[ending(old)], old)
	}
	for _, now := range come {
		others := gone
		if len(gone)*len(come) > mostRenamePairs {
			others = byEnding[ending(now)]
		}
		for _, old := range others {
			if tree := Overlap(labels[old], labels[now]); tree >= 0.5 {
				score := tree + Overlap(lines[old], lines[now])/2
				if ending(old) == ending(now) {
					score += 0.1
				}
				candidates = append(candidates, candidate{old, now, score})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	pairs := map[*model.Document]*model.Document{}
	for _, c := range candidates {
		if pairs[c.old] == nil && pairs[c.now] == nil {
			pairs[c.old], pairs[c.now] = c.now, c.old
		}
	}
	return pairs
}

// Write writes summary.md, changes.json and an SVG for each file into dir.
// imageURL, if set, is where the SVGs will be.
func (r *Review) Write(dir string, links diagram.Links, imageURL string) error {
	type change struct {
		Change What   `json:"change"`
		Before string `json:"before,omitempty"`
		After  string `json:"after,omitempty"`
	}
	type entry struct {
		Path    string   `json:"path"`
		From    string   `json:"from,omitempty"`
		Status  string   `json:"status"`
		SVG     string   `json:"svg"`
		Changes []change `json:"changes"`
		Loosens []string `json:"loosens"`
	}
	id := func(n *model.Node) string { return cmp.Or(n, &model.Node{}).ID }
	entries, skipped := []entry{}, []string{}
	files := []output.File{output.Text(output.DiffSummary, r.Summary(imageURL))}
	for _, f := range r.Files {
		e := entry{Path: f.Path, Status: f.Status, SVG: f.svg, Changes: []change{}, Loosens: append([]string{}, f.loosens...)}
		if f.Status == "renamed" {
			e.From = f.Before.Path
		}
		for _, c := range f.Changes {
			e.Changes = append(e.Changes, change{c.What, id(c.Before), id(c.After)})
		}
		entries = append(entries, e)
		files = append(files, output.File{Path: f.svg, Render: func(out *bytes.Buffer) error {
			render.Draw(f.Diagram(links), render.Compact, render.ColumnWidth).WriteSVG(out, theme.Auto)
			return nil
		}})
	}
	for _, d := range r.Skipped {
		skipped = append(skipped, d.Path)
	}
	fields := map[string]any{"files": entries, "skipped": skipped}
	return output.Folder{Dir: dir, Manifest: output.DiffManifest, ListKey: "written", Fields: fields}.Write(files)
}
