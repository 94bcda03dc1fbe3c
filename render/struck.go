package render

import (
	"strings"

	"btdoc/theme"
)

// strikeMark stands on both sides of a label's struck-out words. It is drawn
// too, so that text copied or read aloud from a picture says the same.
const strikeMark = "~~"

// hasStruckWords reports whether a label has marks, and they pair up. Otherwise they are plain text.
func hasStruckWords(label string) bool {
	marks := strings.Count(label, strikeMark)
	return marks > 0 && marks%2 == 0
}

// strikeRise is how far above the baseline a line through text runs.
const strikeRise = 4

// A striker draws lines through the struck-out words of a label, line by line.
type striker struct{ within bool }

func (s *striker) appendStrikes(items []item, line item) []item {
	from := 0.0
	for i, part := range strings.Split(line.text, strikeMark) {
		if i > 0 {
			s.within = !s.within
			from += theme.LabelFont.Width(strikeMark)
		}
		width := theme.LabelFont.Width(part)
		if s.within && part != "" {
			items = append(items, strike(line, from, width))
		}
		from += width
	}
	return items
}

// strike returns a line through a stretch of text, measured from where the text starts.
func strike(line item, from, width float64) item {
	font := line.ink.Style(theme.Grey).Font
	if line.rightToLeft {
		from = font.Width(line.text) - from - width
	}
	var p theme.Path
	p.Add('M', 0, 0)
	p.Add('L', width, 0)
	return item{ink: theme.InkStrike, path: p.String(), x: line.left(font) + from, y: line.y - strikeRise}
}
