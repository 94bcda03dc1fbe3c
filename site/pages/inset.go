package pages

import (
	"bytes"
	"cmp"
	"encoding/json"
	"path"

	"btdoc/site/model"
	"btdoc/site/output"
	"btdoc/site/pages/prose"
	"btdoc/site/run"
)

// An inset is a file's diagram as other pages show it, beneath a Delegate that has been opened. It is stored once, beside the
// file's own page and with that page's addresses. It is a script, since a page that is opened from disk can load nothing else.
const insetFile = "inset.js"

// What a page may do with the inset of a node's target.
const (
	insetToShow = "show"
	insetToWalk = "walk"
)

// insetUse says what a page may do with the target of one of its hand-offs, or is "" if that has no inset.
func insetUse(from *model.Document, target model.Target) string {
	to := target.Document
	if to == nil || to == from || !to.HasDiagram() && !run.IsStartedBy(to) {
		return ""
	}
	if !to.Tree.IsWritten() || len(to.Tree.Roots) == 0 {
		return insetToShow
	}
	// A link to some other section does not ask for the tree to be run.
	namesTree := target.Fragment == "" || target.Anchor == to.HeadingAbove(to.Tree.Roots[0].Line).Anchor
	if !namesTree {
		return insetToShow
	}
	return insetToWalk
}

// insetTargets returns the documents that need an inset.
func insetTargets(documents []*model.Document) map[*model.Document]bool {
	targets := map[*model.Document]bool{}
	for _, d := range documents {
		for _, target := range d.HandOffs {
			if insetUse(d, target) != "" {
				targets[target.Document] = true
			}
		}
	}
	return targets
}

func (s *Site) addInset(p *page) {
	if s.hasInset[p.Document] {
		s.add(path.Join(path.Dir(p.url), insetFile), func(out *bytes.Buffer) error { return s.renderInset(out, p) })
	}
}

// plainFences leaves a flowchart in the prose as its code, since only the inspector shows an inset's prose.
type plainFences struct{ *links }

func (plainFences) Fence(_ *prose.Writer, _ int, writeCode func()) { writeCode() }

func (s *Site) renderInset(out *bytes.Buffer, p *page) error {
	l := &links{site: s, page: p, from: p.url}
	w := prose.NewWriter(plainFences{l}, false)
	defer w.Close()
	view := &documentView{File: p.Document, Findings: s.findingsView(p.url, p.Findings, false)}
	switch {
	case p.Diagram() == "graph":
		view.Graph = l.graphFigure(p.MainGraph(), proseWidth)
	case p.HasDiagram():
		view.addDiagram(l, w)
	default:
		view.addRun(l)
	}
	// The text of an outline's steps is in the prose, where a written tree has its notes in its list.
	html, release := output.BorrowBuffer()
	defer release()
	if p.Tree.IsInferred() {
		view.addProse(w, html)
	}
	if err := cmp.Or(s.render(html, "inset", frame{URL: p.url, Content: view}), l.err); err != nil {
		return err
	}
	out.WriteString("btdocInset(")
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(html.String())
	out.WriteString(")")
	return err
}
