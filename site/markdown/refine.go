package markdown

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"btdoc/site/phrase"
)

var kindFootnote = east.KindFootnote

// A Heading is a heading with the anchor that GitHub gives it.
type Heading struct {
	Level, Line  int
	Text, Anchor string
}

// AlertAttribute holds, on a block quote that is an alert, its lower-case type.
const AlertAttribute = "alert"

// maxInlineDepth bounds the recursion of everything that walks a Doc.
const maxInlineDepth = 4 * MaxDepth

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
				d.mention(node, Link, string(node.URL(d.Source)))
			}
		case *ast.Link:
			p.mentionLink(d, node, Link, node.Destination, node.Title)
		case *ast.Image:
			p.mentionLink(d, node, Image, node.Destination, node.Title)
		case *Tag:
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
			anchor := p.anchor(d.plain(node, KindTag, ast.KindImage))
			node.SetAttributeString("id", []byte(anchor))
			text := phrase.OneLine(d.plain(node, ast.KindImage)) // without its badges
			if text == "" {
				text = d.Text(node)
			}
			d.Headings = append(d.Headings, Heading{node.Level, d.Line(node.Pos()), text, anchor})
		case *ast.Blockquote:
			markAlert(node, d.Source)
		}
	}
}

// anchor returns the id that GitHub gives the next heading with this text.
func (p *Parser) anchor(text string) string {
	base := strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || unicode.In(r, unicode.L, unicode.M, unicode.Nd, unicode.Nl, unicode.Pc):
			return unicode.ToLower(r)
		}
		return -1
	}, text)
	anchor := base
	for p.anchors[anchor] > 0 || anchor == "" {
		anchor = fmt.Sprintf("%s-%d", base, p.anchors[base])
		p.anchors[base]++
	}
	p.anchors[anchor]++
	return anchor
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
