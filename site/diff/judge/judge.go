// Package judge says what each change means for control. Its verdicts are data, and it makes no Markdown.
package judge

import (
	"cmp"
	"slices"

	"btdoc/site/diff/match"
	"btdoc/site/diff/safeguards"
	. "btdoc/site/diff/verdict" //lint:ignore ST1001 The parts of a statement are this package's vocabulary.
	"btdoc/site/model"
	"btdoc/site/parallel"
	"btdoc/site/repo"
)

// A Review is every file that differs between two scans, with its verdicts.
type Review struct {
	// Files are in order of path.
	Files []*File
	// Uncompared are the changed files whose changes btdoc cannot tell.
	Uncompared []Uncompared
}

// A File is one changed file with its verdicts.
type File struct {
	*match.File
	Verdicts []Verdict
	// OnSettings are those of them that are about front matter or configuration.
	OnSettings []Verdict
	// StillNamed are the places that still use the file by a path or a name which it has lost.
	StillNamed []Use
	// StillUses has the paths of the files that are gone and that this one still names.
	StillUses []string
	// versions reads what the two versions hold back.
	versions func() *safeguards.Versions
}

func (r *Review) byEarlierVersion() map[*model.Document]*File {
	files := map[*model.Document]*File{}
	for _, f := range r.Files {
		files[f.Before] = f
	}
	return files
}

// Changes judges what a comparison found, and leaves out the files in which only the layout changed.
func Changes(c *match.Comparison) *Review {
	r := &Review{}
	changed := &safeguards.Set{}
	for _, f := range c.Files {
		r.Files = append(r.Files, &File{File: f, versions: changed.Add(f.Sides())})
	}
	parallel.Do(r.Files, (*File).readSafeguards)
	parallel.Do(r.Files, func(f *File) { f.judge(changed, c.After) })
	r.compareRuns(c)
	r.findStillNamed(c.After)
	r.Files = slices.DeleteFunc(r.Files, (*File).isUnchanged)
	slices.SortFunc(r.Files, func(a, b *File) int { return cmp.Compare(a.Path, b.Path) })
	for _, p := range c.Unreadable {
		r.Uncompared = append(r.Uncompared, unreadable(p))
	}
	r.addUncompared(c.Before, c.After)
	return r
}

func (f *File) judge(changed *safeguards.Set, after *repo.Repo) {
	if f.Link != nil {
		f.note(1, describeLink(*f.Link))
	}
	first := len(f.Verdicts)
	f.compareSettings()
	f.OnSettings = slices.Clone(f.Verdicts[first:])
	f.compareHiddenText()
	f.compareSafeguards(changed, after)
	f.findLoosenedNodes()
}

func (f *File) isUnchanged() bool {
	return f.Status == match.FileModified && len(f.Verdicts)+len(f.Changes)+len(f.Text.Edits) == 0
}

func (f *File) add(sort Sort, line int, s Statement) {
	f.Verdicts = append(f.Verdicts, Verdict{Sort: sort, Line: line, Statement: s})
}

func (f *File) widen(line int, s Statement)         { f.add(WiderAccess, line, s) }
func (f *File) runUnasked(line int, s Statement)    { f.add(UnaskedCode, line, s) }
func (f *File) weaken(line int, s Statement)        { f.add(WeakerSafeguard, line, s) }
func (f *File) leaveUnjudged(line int, s Statement) { f.add(NotJudged, line, s) }
func (f *File) tighten(line int, s Statement)       { f.add(Tighter, line, s) }
func (f *File) note(line int, s Statement)          { f.add(Other, line, s) }

// Of returns the file's verdicts of some sorts, in the order in which they were found.
func (f *File) Of(sorts ...Sort) []Verdict {
	return slices.DeleteFunc(slices.Clone(f.Verdicts), func(v Verdict) bool { return !slices.Contains(sorts, v.Sort) })
}

// Loosenings returns the file's verdicts that loosen control, by line.
func (f *File) Loosenings() []Verdict {
	found := f.Of(Loosening...)
	slices.SortStableFunc(found, func(a, b Verdict) int { return a.Line - b.Line })
	return found
}

// A Placed is a verdict with its file's path. Its Line is 0 if it is about the whole file.
type Placed struct {
	Path string
	Verdict
}

// Of returns the verdicts of some sorts in all files, by path and line.
func (r *Review) Of(sorts ...Sort) (found []Placed) {
	for _, f := range r.Files {
		for _, v := range f.Of(sorts...) {
			if f.After == nil {
				v.Line = 0
			}
			found = append(found, Placed{f.Path, v})
		}
	}
	for _, u := range r.Uncompared {
		if u.IsUnjudged && slices.Contains(sorts, NotJudged) {
			found = append(found, Placed{u.Path, u.verdict()})
		}
	}
	slices.SortStableFunc(found, func(a, b Placed) int { return cmp.Or(cmp.Compare(a.Path, b.Path), a.Line-b.Line) })
	return found
}

// Size counts the changed files, compared or not.
func (r *Review) Size() int { return len(r.Files) + len(r.Uncompared) }
