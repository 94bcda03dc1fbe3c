package pages

import (
	"cmp"
	"html/template"
	"slices"

	"btdoc/site/diagram"
	"btdoc/site/model"
)

// This file says where on its page a quote stands, and how the text marks it.

// writtenNodeAt returns the node of a written tree whose label or notes hold a line, or nil.
func writtenNodeAt(d *model.Document, line int) *model.Node {
	if !d.Tree.IsWritten() {
		return nil
	}
	return d.Tree.NodeAt(line)
}

// placeOf returns the anchor of the written node that holds a quote, or else the quote's own.
// It is "" for one that has no place in the text, such as a hook's command.
func placeOf(d *model.Document, quote model.Quote) string {
	if n := writtenNodeAt(d, quote.Line); n != nil {
		return nodeAnchor(n.ID)
	}
	return quote.Anchor
}

// drawnPlaceOf returns the anchor of a control's node, if it has one, else of its sentence.
func drawnPlaceOf(d *model.Document, c *model.Control) string {
	if c.Node != nil {
		return nodeAnchor(c.Node.ID)
	}
	return placeOf(d, c.Quote)
}

// quoteHref returns the address of one of the page's own quotes, or "".
func (l *links) quoteHref(quote model.Quote) template.URL {
	return template.URL(diagram.Fragment(placeOf(l.page.Document, quote)))
}

// hrefOf is quoteHref for a quote of any file.
func (l *links) hrefOf(d *model.Document, quote model.Quote) template.URL {
	anchor := placeOf(d, quote)
	if anchor == "" && l.site.pages[d].url == l.from {
		return ""
	}
	return template.URL(l.To(d, anchor))
}

// gateNode returns the node that shows an effect's approval, or nil.
func gateNode(d *model.Document, e *model.Effect) *model.Node {
	if e.Gate == nil {
		return nil
	}
	stop := e.Gate.Stop()
	return cmp.Or(stop.Node, writtenNodeAt(d, stop.Line))
}

// Mark implements prose.Links. A sentence that says several things is marked as its first control.
func (l *links) Mark(anchor string) (role, name string) {
	if l.kindAt == nil {
		l.kindAt = map[string]*model.Kind{}
		for _, e := range slices.Backward(l.page.Effects) {
			l.kindAt[e.Anchor] = e.Kind.Kind
		}
		for _, c := range slices.Backward(l.page.Controls) {
			l.kindAt[c.Anchor] = c.Kind
		}
	}
	kind := l.kindAt[anchor]
	if kind == nil || anchor == "" {
		return "", ""
	}
	return string(diagram.Looks[kind].Role), cmp.Or(kind.InProse, kind.Keyword)
}
