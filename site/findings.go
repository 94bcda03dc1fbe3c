package site

import (
	"bytes"
	"fmt"
	"slices"

	"btdoc/site/finding"
	"btdoc/site/phrase"
	"btdoc/site/prose"
)

// mostFindings is how many one page lists.
const mostFindings = 200

func (s *Site) addFindings() {
	parts := slices.Collect(slices.Chunk(s.findings, mostFindings))
	for i, part := range parts {
		url := partURL("findings", i)
		s.add(url, func(out *bytes.Buffer) error {
			w := prose.NewWriter()
			s.writeFindings(w, url, part, true)
			return s.renderAtHome(out, "findings", url, "Findings", struct {
				List  markup
				Pager pager
			}{w.Bytes(), newPager("findings", i, len(parts))})
		})
	}
}

// writeFindings writes list items for the page at from.
func (s *Site) writeFindings(w *prose.Writer, from string, findings []finding.Finding, withPaths bool) {
	for _, f := range findings[:min(len(findings), mostFindings)] {
		w.Tag("li", "class", string(f.Severity), "data-node", f.Node)
		w.Element("b", string(f.Severity))
		w.WriteString(" <p>")
		w.Text(phrase.Sentence(f.Message) + " ")
		w.Element("span", f.Fix)
		w.WriteString("</p> <small>")
		place, href := fmt.Sprintf("line %d", f.Line), s.Forge.Link(f.Path, f.Line)
		p := s.pages[s.repo.Page(f.Path)]
		if withPaths || p == nil {
			place = fmt.Sprintf("%s:%d", f.Path, f.Line)
		}
		if p != nil && withPaths {
			href = relative(from, p.url)
		}
		if p != nil && f.Node != "" {
			href = (&links{site: s, from: from}).To(p.Document, nodeAnchor(f.Node))
		}
		if href == "" {
			w.Text(place)
		} else {
			w.Element("a", place, "href", href)
		}
		w.Text(" · " + f.Code)
		w.WriteString("</small></li>")
	}
	if rest := len(findings) - mostFindings; rest > 0 {
		w.Element("li", "The Findings page lists "+phrase.Count(rest, "more finding")+".")
	}
}
