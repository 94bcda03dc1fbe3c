package theme

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// An Ink is a way to paint one part of a diagram. Its value is its CSS class.
type Ink string

// The inks.
const (
	InkPaper     Ink = "paper"
	InkShadow    Ink = "shadow"
	InkShape     Ink = "shape"
	InkGlyph     Ink = "glyph"
	InkKeyword   Ink = "keyword"
	InkLabel     Ink = "label"
	InkOld       Ink = "old"
	InkStrike    Ink = "strike"
	InkAside     Ink = "aside"
	InkEdge      Ink = "edge"
	InkSolid     Ink = "solid"  // a filled disc
	InkKnockout  Ink = "knock"  // a glyph on a filled disc
	InkNumber    Ink = "number" // digits on a filled disc
	InkRing      Ink = "ring"   // a hollow disc
	InkRingLabel Ink = "digit"  // digits in a hollow disc
	InkError     Ink = "error"
	InkWarning   Ink = "warning"

	// These are for graphs.
	InkArrow      Ink = "arrow"
	InkHead       Ink = "head"
	InkEdgeLabel  Ink = "edge-label"
	InkFrame      Ink = "frame"
	InkFrameTitle Ink = "frame-title"
)

var treeInks = []Ink{
	InkPaper, InkShadow, InkShape, InkGlyph, InkKeyword, InkLabel, InkOld, InkStrike, InkAside,
	InkEdge, InkSolid, InkKnockout, InkNumber, InkRing, InkRingLabel, InkError, InkWarning,
}

var allInks = slices.Concat(treeInks, []Ink{InkArrow, InkHead, InkEdgeLabel, InkFrame, InkFrameTitle})

// Dash and Space are the pattern of a dashed outline.
const Dash, Space = 4, 4

// A Style is what an Ink means. SVG and PNG both paint from it.
type Style struct {
	Fill, Stroke Color
	StrokeWidth  float64
	Font         Font
}

// Style returns how ink paints within a node of the given role.
func (ink Ink) Style(role Role) Style {
	colors := palettes[role]
	switch ink {
	case InkPaper:
		return Style{Fill: Background}
	case InkShadow:
		return Style{Fill: colors.shadow}
	case InkShape:
		return Style{Fill: colors.fill, Stroke: colors.outline, StrokeWidth: 1.25}
	case InkGlyph:
		return Style{Stroke: colors.strong, StrokeWidth: 1.4}
	case InkKeyword:
		return Style{Fill: colors.strong, Font: KeywordFont}
	case InkLabel:
		if role == Quiet {
			return Style{Fill: mutedColor, Font: LabelFont}
		}
		return Style{Fill: textColor, Font: LabelFont}
	case InkOld:
		return Style{Fill: mutedColor, Font: LabelFont}
	case InkStrike:
		return Style{Stroke: mutedColor, StrokeWidth: 0.9}
	case InkAside:
		return Style{Fill: colors.strong, Font: AsideFont}
	case InkEdge:
		return Style{Stroke: edgeColor, StrokeWidth: 1.4}
	case InkSolid:
		return Style{Fill: colors.strong, Stroke: Background, StrokeWidth: 2}
	case InkKnockout:
		return Style{Stroke: Background, StrokeWidth: 1.7}
	case InkNumber:
		return Style{Fill: Background, Font: NumberFont}
	case InkRing:
		return Style{Fill: Background, Stroke: colors.outline, StrokeWidth: 1.25}
	case InkRingLabel:
		return Style{Fill: colors.strong, Font: NumberFont}
	case InkArrow:
		return Style{Stroke: colors.outline, StrokeWidth: 1.4}
	case InkHead:
		return Style{Fill: colors.outline, Stroke: colors.outline, StrokeWidth: 1}
	case InkEdgeLabel:
		return Style{Fill: colors.strong, Font: EdgeFont}
	case InkFrame:
		return Style{Stroke: palettes[Quiet].outline, StrokeWidth: 1}
	case InkFrameTitle:
		return Style{Fill: mutedColor, Font: FrameFont}
	case InkError:
		return InkSolid.Style(Red)
	case InkWarning:
		return InkSolid.Style(Amber)
	}
	panic("theme: unknown ink " + ink)
}

// DiagramCSS returns the rules that paint a diagram of the given roles. Except
// in Page mode, colours are plain values, which librsvg reads.
func DiagramCSS(mode Mode, roles []Role, forGraphs bool) string {
	roles = inStandardOrder(roles)
	key := fmt.Sprint(mode, roles, forGraphs)
	css, ok := diagramCSS.Load(key)
	if !ok {
		css, _ = diagramCSS.LoadOrStore(key, writeDiagramCSS(mode, roles, forGraphs))
	}
	return css.(string)
}

// inStandardOrder returns each of roles once, ordered as in Roles, so that equal sets share a style sheet.
func inStandardOrder(roles []Role) []Role {
	ordered := make([]Role, 0, len(Roles))
	for _, role := range Roles {
		if slices.Contains(roles, role) {
			ordered = append(ordered, role)
		}
	}
	return ordered
}

// diagramCSS has the few style sheets that all of a site's SVGs share.
var diagramCSS sync.Map

func writeDiagramCSS(mode Mode, roles []Role, forGraphs bool) string {
	inks := treeInks
	if forGraphs {
		inks = allInks
	}
	var b strings.Builder
	b.WriteString(".bt{font-family:" + fontFamily + ";font-kerning:none;font-variant-ligatures:none;" +
		"text-rendering:geometricPrecision;stroke-linecap:round;stroke-linejoin:round}")
	writeSizes(&b, inks)
	writeColors(&b, inks, mode, roles)
	if mode == Auto {
		b.WriteString("@media(prefers-color-scheme:dark){")
		writeColors(&b, inks, Dark, roles)
		b.WriteString("}")
	}
	return b.String()
}

// writeSizes gives each ink its font or its stroke's width, which no role or mode changes.
func writeSizes(b *strings.Builder, inks []Ink) {
	for _, ink := range inks {
		style := ink.Style(Grey)
		switch {
		case style.Font.Size > 0:
			fmt.Fprintf(b, ".bt .%s{%s}", ink, style.Font.css())
		case style.StrokeWidth > 0:
			fmt.Fprintf(b, ".bt .%s{stroke-width:%g}", ink, style.StrokeWidth)
		}
	}
}

// writeColors paints every ink as in Grey, then says where each role differs.
func writeColors(b *strings.Builder, inks []Ink, mode Mode, roles []Role) {
	for _, ink := range inks {
		base := ink.Style(Grey)
		fmt.Fprintf(b, ".bt .%s{%s}", ink, base.colorCSS(mode))
		for _, role := range roles {
			style := ink.Style(role)
			if style != base {
				fmt.Fprintf(b, ".bt .%s .%s{%s}", role, ink, style.colorCSS(mode))
			}
		}
	}
}

func (s Style) colorCSS(mode Mode) string {
	css := "fill:" + s.Fill.In(mode)
	if s.StrokeWidth > 0 {
		css += ";stroke:" + s.Stroke.In(mode)
	}
	return css
}
