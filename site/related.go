package site

import (
	"fmt"
	"slices"
	"strings"

	"btdoc/site/phrase"
	"btdoc/site/repo"
)

// mostRelated bounds the lists of what points at a page, which grow with the repository.
const mostRelated = 100

// related writes the lists of pages that this one is linked with.
func (w pageWriter) related() {
	p := w.page
	w.section("Delegated to by", len(p.DelegatedBy), mostRelated, func(i int) {
		from := p.DelegatedBy[i]
		w.entry(from.From.Title, w.To(from.From, nodeAnchor(from.Node.ID)), phrase.Shorten(from.Node.Label, 60))
	})
	delegators := map[*repo.Document]bool{}
	for _, from := range p.DelegatedBy {
		delegators[from.From] = true
	}
	usedBy := slices.DeleteFunc(slices.Clone(p.UsedBy), func(d *repo.Document) bool { return delegators[d] })
	uses := slices.DeleteFunc(slices.Clone(p.Uses), func(d *repo.Document) bool { return w.site.pages[d].owner == p })
	w.documents("Also applies here", p.Above, len(p.Above))
	w.documents("Uses", uses, len(uses))
	w.documents("Used by", usedBy, mostRelated)
	w.documents("Reference files", p.References, len(p.References))
}

func (w pageWriter) documents(title string, documents []*repo.Document, most int) {
	w.section(title, len(documents), most, func(i int) {
		d := documents[i]
		detail := strings.TrimPrefix(d.Path, w.page.Skill+"/")
		if detail == d.Title {
			detail = ""
		}
		w.entry(d.Title, w.To(d, ""), detail)
	})
}

func (w pageWriter) section(title string, count, most int, entry func(i int)) {
	if count == 0 {
		return
	}
	w.Element("h2", title)
	w.WriteString("<ul>")
	for i := range min(count, most) {
		entry(i)
	}
	if count > most {
		w.Element("li", fmt.Sprintf("and %d more", count-most))
	}
	w.WriteString("</ul>")
}

func (w pageWriter) entry(title, href, detail string) {
	w.WriteString("<li>")
	w.Element("a", title, "href", href)
	if detail != "" {
		w.Element("small", detail)
	}
	w.WriteString("</li>")
}
