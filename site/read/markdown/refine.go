package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
)

var kindFootnote = east.KindFootnote

// AlertAttribute holds, on a block quote that is an alert, its lower-case type.
const AlertAttribute = "alert"

// maxInlineDepth bounds the recursion of everything that walks a Doc.
const maxInlineDepth = 4 * plain.MaxDepth

// refine turns goldmark's tree into the one that Doc promises, in one walk.
func (p *Parser) refine(d *Doc, parent ast.Node, depth int) {
	if depth > maxInlineDepth {
		panic(overrun{parent.Pos(), "emphasis or links nest too deeply"})
	}
	var open openTags
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if raw, ok := n.(*ast.RawHTML); ok {
			n = fromRawHTML(raw, d)
			parent.ReplaceChild(parent, raw, n)
		}
		switch node := n.(type) {
		case *ast.Text:
			n = p.findWords(d, node)
			continue
		case *ast.CodeSpan:
			d.mentionCode(node)
			continue
		case *ast.AutoLink:
			if node.AutoLinkType == ast.AutoLinkURL {
				d.mention(node, model.AsLink, string(node.URL(d.Source)))
			}
		case *ast.Link:
			p.mentionLink(d, node, model.AsLink, node.Destination, node.Title)
		case *ast.Image:
			p.mentionLink(d, node, model.AsImage, node.Destination, node.Title)
		case *Tag:
			node.Anchor = p.anchors.addTag(node)
			if parent.Kind() != KindTagLine {
				open.add(node, false)
			}
		}
		p.refine(d, n, depth+1)
		switch node := n.(type) {
		case *TagLine:
			for child := node.FirstChild(); child != nil; child = child.NextSibling() {
				if tag, ok := child.(*Tag); ok {
					open.add(tag, true)
				}
			}
		case *ast.Heading:
			anchor := p.anchors.addHeading(d.asOnGitHub(node))
			d.headingAt[node] = len(d.Headings)
			text := phrase.OneLine(d.plain(node, ast.KindImage)) // without its badges
			if text == "" {
				text = d.Text(node)
			}
			d.Headings = append(d.Headings, model.Heading{
				Level: node.Level, Line: d.Line(node.Pos()), Text: text, Anchor: anchor, Nested: depth > 0,
			})
			p.anchors.addWritten(text, anchor)
		case *ast.Blockquote:
			markAlert(node, d.Source)
		}
	}
}

func markAlert(quote *ast.Blockquote, source []byte) {
	paragraph, ok := quote.FirstChild().(*ast.Paragraph)
	if !ok {
		return
	}
	first, ok := paragraph.FirstChild().(*ast.Text)
	if !ok {
		return
	}
	switch marker := strings.ToLower(string(first.Value(source))); marker {
	case "[!note]", "[!tip]", "[!important]", "[!warning]", "[!caution]":
		quote.SetAttributeString(AlertAttribute, strings.Trim(marker, "[!]"))
		if paragraph.RemoveChild(paragraph, first); !paragraph.HasChildren() {
			quote.RemoveChild(quote, paragraph)
		}
	}
}
