// Package safeguards compares what two versions of a file hold an agent back from. It goes by what has been read,
// and looks at no words itself. A false alarm costs more than a miss, so what may still be said anywhere is not lost.
package safeguards

import (
	"cmp"
	"slices"
	"sync"

	"btdoc/site/model"
	"btdoc/site/read/safeguard"
)

// A Reason says how control has changed.
type Reason uint8

// The reasons. All but the last two loosen control.
const (
	// Gone: nothing holds back what Old did.
	Gone Reason = iota
	// Reversed: New stands in its place, and no longer holds it back.
	Reversed
	// Softened, Conditional and Narrowed: New still says so, but only as advice, under a new condition, or of less.
	Softened
	Conditional
	Narrowed
	// TooLate: New asks only after the deed.
	TooLate
	// LimitRaised: New allows more attempts.
	LimitRaised
	// WayAround: New lets the agent leave out an approval that it had to get.
	WayAround
	// GateLost: Effect waited for Old, and waits for nothing now.
	GateLost
	// NewEffect: Effect is new, and has no gate.
	NewEffect
	// NewHandOff: New hands work to the file at Path, in which Effect has no gate.
	NewHandOff
	// ImportGone: the file at Path, which has Old, is no longer imported.
	ImportGone
	// TooMany: some safeguards were not compared.
	TooMany

	// Added: New is a safeguard that holds back something new.
	Added
	LimitLowered
)

// A Change is one verdict.
type Change struct {
	Reason Reason
	// Line is in the later version, but for Gone in the earlier.
	Line   int
	Sort   model.SafeguardSort
	Old    string
	New    string
	Effect *model.Effect
	Path   string
}

// Loosens reports whether the agent is held back less.
func (c Change) Loosens() bool { return c.Reason < Added }

// A Set has the changed files of a comparison. It reads each of them, and each import, at most once and only if need be.
type Set struct {
	versions []func() *Versions
	// imports has a func() *safeguard.File for each *model.Document.
	imports sync.Map
}

// Add takes two versions of a file, of which one is empty if the file is new or gone, and returns what reads them.
// All files must be added before any is compared.
func (s *Set) Add(before, after *model.Document) func() *Versions {
	read := sync.OnceValue(func() *Versions { return readVersions(before, after) })
	s.versions = append(s.versions, read)
	return read
}

func (s *Set) readImport(d *model.Document) *safeguard.File {
	read, isKnown := s.imports.Load(d)
	if !isKnown {
		read, _ = s.imports.LoadOrStore(d, sync.OnceValue(func() *safeguard.File { return safeguard.NewReader().Read(d) }))
	}
	return read.(func() *safeguard.File)()
}

// Versions are a file's two versions, read and aligned.
type Versions struct {
	old, now *safeguard.File
	alignment
	// gains has what only the later version says.
	gains *safeguard.File
}

func readVersions(before, after *model.Document) *Versions {
	reader := safeguard.NewReader()
	v := aligned(reader.Read(before), reader.Read(after))
	isOld := func(g *model.Safeguard) bool { return v.oldKeys[g.Key] > 0 }
	v.gains = &safeguard.File{Statements: v.added, Safeguards: slices.DeleteFunc(slices.Clone(v.now.Safeguards), isOld)}
	return v
}

// Compare returns the changes in order of line. A safeguard may have moved to any of the changed files.
// It reports nothing as tighter if anything is looser.
func (v *Versions) Compare(changed *Set) []Change {
	c := comparison{Versions: v, changed: changed, imports: importsOf(v.now.Document), isTold: map[int]bool{}}
	c.compareEffects()
	c.compareSafeguards()
	c.compareWaivers()
	c.compareImports()
	c.compareHandOffs()
	if !slices.ContainsFunc(c.changes, Change.Loosens) {
		c.addGains()
	} else {
		c.changes = slices.DeleteFunc(c.changes, func(change Change) bool { return !change.Loosens() })
	}
	slices.SortStableFunc(c.changes, func(a, b Change) int { return a.Line - b.Line })
	return c.changes
}

type comparison struct {
	*Versions
	changed *Set
	// imports are those of the later version.
	imports []*model.Document
	changes []Change
	// isTold has the lines of the old safeguards whose loss a verdict on an effect has told already.
	isTold map[int]bool
}

func (c *comparison) add(change Change) { c.changes = append(c.changes, change) }

// importsOf returns the files that a document imports, directly or not.
func importsOf(d *model.Document) (all []*model.Document) {
	const mostImports = 50
	for queue := []*model.Document{d}; len(queue) > 0 && len(all) < mostImports; queue = queue[1:] {
		for _, link := range queue[0].Links {
			if link.How == model.Imports && link.To != d && link.To.Parsed && !slices.Contains(all, link.To) {
				all, queue = append(all, link.To), append(queue, link.To)
			}
		}
	}
	return all
}

// compareImports reports an import that is gone, unless what it held back is still held back.
func (c *comparison) compareImports() {
	for _, d := range importsOf(c.old.Document) {
		if slices.ContainsFunc(c.imports, func(other *model.Document) bool { return other.Path == d.Path }) {
			continue
		}
		held := slices.Clone(c.changed.readImport(d).Safeguards)
		slices.SortStableFunc(held, func(a, b *model.Safeguard) int { return cmp.Compare(a.Sort, b.Sort) })
		for _, g := range held {
			if !c.isRestated(g, c.now) && !c.isElsewhere(g) {
				c.add(Change{Reason: ImportGone, Line: 1, Sort: g.Sort, Old: g.Text, Path: d.Path})
				break
			}
		}
	}
}
