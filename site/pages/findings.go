package pages

import (
	"bytes"
	"fmt"
	"html/template"
	"slices"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// mostFindings is how many one page lists.
const mostFindings = 200

// A findingsView is a list of findings. More counts, in words, those that only the Findings page has room for.
type findingsView struct {
	Items       []findingView
	Tally, More string
}

type findingView struct {
	model.Finding
	Sentence, Place string
	Href            template.URL
}

// findingsBadge returns the number beside the link to the Findings page. A published site's readers are shown only errors.
func (s *Site) findingsBadge() int {
	if isPreview := s.Generation != ""; isPreview {
		return len(s.findings)
	}
	return model.CountFindings(s.findings, model.Error)
}

func (s *Site) addFindings() {
	parts := slices.Collect(slices.Chunk(s.findings, mostFindings))
	for i, part := range parts {
		url := partURL("findings", i)
		s.add(url, func(out *bytes.Buffer) error {
			return s.renderAtHome(out, "findings", url, "Findings", struct {
				Findings findingsView
				Pager    pager
			}{s.findingsView(url, part, true), newPager("findings", i, len(parts))})
		})
	}
}

// findingsView lists findings for the page at from. A list that is of several files names them.
func (s *Site) findingsView(from string, findings []model.Finding, ofSeveralFiles bool) (view findingsView) {
	if len(findings) == 0 {
		return view
	}
	view.Tally = model.TallyFindings(findings)
	if len(findings) > mostFindings {
		view.More = phrase.Count(len(findings)-mostFindings, "more finding")
		findings = findings[:mostFindings]
	}
	for _, f := range findings {
		p := s.pages[s.repo.Page(f.Path)]
		place := fmt.Sprintf("line %d", f.Line)
		if ofSeveralFiles || p == nil {
			place = fmt.Sprintf("%s:%d", f.Path, f.Line)
		}
		href := s.Forge.Link(f.Path, f.Line)
		if p != nil && f.Node != "" {
			href = (&links{site: s, from: from}).To(p.Document, nodeAnchor(f.Node))
		} else if p != nil && ofSeveralFiles {
			href = relative(from, p.url)
		}
		view.Items = append(view.Items, findingView{f, phrase.Sentence(f.Message), place, template.URL(href)})
	}
	return view
}
