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
)

var inks = []Ink{
	InkPaper, InkShadow, InkShape, InkGlyph, InkKeyword, InkLabel, InkOld, InkStrike, InkAside,
	InkEdge, InkSolid, InkKnockout, InkNumber, InkRing, InkRingLabel, InkError, InkWarning,
}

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
	f := families[role]
	switch ink {
	case InkPaper:
		return Style{Fill: Background}
	case InkShadow:
		return Style{Fill: f.shadow}
	case InkShape:
		return Style{Fill: f.fill, Stroke: f.outline, StrokeWidth: 1.25}
	case InkGlyph:
		return Style{Stroke: f.strong, StrokeWidth: 1.4}
	case InkKeyword:
		return Style{Fill: f.strong, Font: KeywordFont}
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
		return Style{Fill: f.strong, Font: AsideFont}
	case InkEdge:
		return Style{Stroke: edgeColor, StrokeWidth: 1.4}
	case InkSolid:
		return Style{Fill: f.strong, Stroke: Background, StrokeWidth: 2}
	case InkKnockout:
		return Style{Stroke: Background, StrokeWidth: 1.7}
	case InkNumber:
		return Style{Fill: Background, Font: NumberFont}
	case InkRing:
		return Style{Fill: Background, Stroke: f.outline, StrokeWidth: 1.25}
	case InkRingLabel:
		return Style{Fill: f.strong, Font: NumberFont}
	case InkError:
		return InkSolid.Style(Red)
	case InkWarning:
		return InkSolid.Style(Amber)
	}
	panic("theme: unknown ink " + ink)
}

// DiagramCSS returns the rules that paint a diagram of the given roles. Except
// in Page mode, colours are plain values, which librsvg reads.
func DiagramCSS(mode Mode, roles []Role) string {
	roles = slices.DeleteFunc(slices.Clone(Roles), func(r Role) bool { return !slices.Contains(roles, r) })
	key := fmt.Sprint(mode, roles)
	css, ok := diagramCSS.Load(key)
	if !ok {
		css, _ = diagramCSS.LoadOrStore(key, writeDiagramCSS(mode, roles))
	}
	return css.(string)
}

// diagramCSS has the few style sheets that all of a site's SVGs share.
var diagramCSS sync.Map

func writeDiagramCSS(mode Mode, roles []Role) string {
	var b strings.Builder
	b.WriteString(".bt{font-family:" + fontFamily + ";font-kerning:none;font-variant-ligatures:none;" +
		"text-rendering:geometricPrecision;stroke-linecap:round;stroke-linejoin:round}")
	for _, ink := range inks {
		switch s := ink.Style(Grey); {
		case s.Font.Size > 0:
			fmt.Fprintf(&b, ".bt .%s{%s}", ink, s.Font.css())
		case s.StrokeWidth > 0:
			fmt.Fprintf(&b, ".bt .%s{stroke-width:%g}", ink, s.StrokeWidth)
		}
	}
	writeColors(&b, mode, roles)
	if mode == Auto {
		b.WriteString("@media(prefers-color-scheme:dark){")
		writeColors(&b, Dark, roles)
		b.WriteString("}")
	}
	return b.String()
}

// writeColors paints every ink as in Grey, then says where each role differs.
func writeColors(b *strings.Builder, mode Mode, roles []Role) {
	rule := func(scope string, ink Ink, s Style) {
		b.WriteString(".bt " + scope + "." + string(ink) + "{fill:" + s.Fill.In(mode))
		if s.StrokeWidth > 0 {
			b.WriteString(";stroke:" + s.Stroke.In(mode))
		}
		b.WriteString("}")
	}
	for _, ink := range inks {
		base := ink.Style(Grey)
		rule("", ink, base)
		for _, role := range roles {
			if s := ink.Style(role); s != base {
				rule("."+string(role)+" ", ink, s)
			}
		}
	}
}
