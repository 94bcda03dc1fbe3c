package behavior

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
)

// ADPType is the first line of an .adp file that holds a behavior tree's layout.
const ADPType = "etalii/agent-behavior-modelling"

// MaxPosition bounds both numbers of a stored position.
const MaxPosition = 100_000

// An ADP is a parsed .adp file:
//
//	file   = ADPType { header | "layout:" { entry } | anything else }
//	header = key ":" value
//	entry  = indentation id ":" x y
type ADP struct {
	// Body is the Markdown's path from the .adp's folder, or "". BodyLine is 1 without it.
	Body     string
	BodyLine int

	entries    []entry
	layoutLine int // of the first "layout:", or 0
}

type entry struct {
	id      string
	line    int
	at      model.Position
	isValid bool
}

var decimal = phrase.Pattern(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

// ReadADP parses an .adp file's lines. It returns nil for another type of diagram.
func ReadADP(lines []string) *ADP {
	first := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" })
	if first < 0 || strings.TrimSpace(lines[first]) != ADPType {
		return nil
	}
	a := &ADP{BodyLine: 1}
	inLayout := false
	for i := first + 1; i < len(lines); i++ {
		column, text := plain.Indent(lines[i])
		key, value, _ := strings.Cut(text, ":")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		if text == "" || text[0] == '#' {
			continue
		}
		looksLikeEntry := text[0] >= '1' && text[0] <= '9' && value != ""
		switch {
		case inLayout && (column > 0 || looksLikeEntry):
			a.entries = append(a.entries, readEntry(key, value, i+1))
		case column == 0:
			inLayout = key == "layout"
			if inLayout && a.layoutLine == 0 {
				a.layoutLine = i + 1
			}
			if key == "body" && a.Body == "" {
				a.Body = strings.ReplaceAll(strings.Trim(value, `"'`), `\`, "/")
				a.BodyLine = i + 1
			}
		}
	}
	return a
}

func readEntry(id, value string, line int) entry {
	e := entry{id: id, line: line}
	numbers := strings.Fields(value)
	if len(numbers) == 2 && decimal().MatchString(numbers[0]) && decimal().MatchString(numbers[1]) {
		e.at.X, _ = strconv.ParseFloat(numbers[0], 64) // out of range gives an infinity
		e.at.Y, _ = strconv.ParseFloat(numbers[1], 64)
		e.isValid = math.Abs(e.at.X) <= MaxPosition && math.Abs(e.at.Y) <= MaxPosition
	}
	return e
}

// Positions returns the stored positions of t's nodes by id, and findings about the other entries.
func (a *ADP) Positions(t *model.Tree) (positions map[string]model.Position, found []model.Finding) {
	ids := map[string]bool{}
	for n := range t.All() {
		ids[n.ID] = true
	}
	positions = map[string]model.Position{}
	for _, e := range a.entries {
		switch {
		case !e.isValid:
			found = append(found, model.BadPosition.At(e.line, "a position must be two numbers within ±100,000",
				"Write it as “1.2: 360 160”, or delete the line."))
		case !ids[e.id]:
			found = append(found, model.StalePosition.At(e.line, "the tree has no node "+phrase.Quote(e.id),
				"Delete the line."))
		default:
			positions[e.id] = e.at
		}
	}
	return positions, found
}

// WritePositions returns an .adp file with its entries replaced, in the form
// that the ADP editor writes. Everything else stays.
func WritePositions(raw []byte, positions map[string]model.Position) ([]byte, error) {
	file, err := splitFile(raw)
	if err != nil {
		return nil, err
	}
	a := ReadADP(file.texts())
	if a == nil {
		return nil, model.Refusal("the .adp file beside it holds another type of diagram")
	}
	indent := "  "
	for _, e := range slices.Backward(a.entries) {
		_, text := plain.Indent(file.lines[e.line-1].text)
		if own := strings.TrimSuffix(file.lines[e.line-1].text, text); own != "" {
			indent = own
		}
		file.splice(e.line-1, e.line)
	}
	var lines []string
	at := a.layoutLine
	if at == 0 && len(positions) > 0 {
		at = len(file.lines)
		lines = []string{"layout:"}
	}
	for _, id := range slices.Sorted(maps.Keys(positions)) {
		lines = append(lines, indent+id+": "+coordinate(positions[id].X)+" "+coordinate(positions[id].Y))
	}
	file.splice(at, at, file.newLines(lines...)...)
	return file.bytes(), nil
}

// coordinate writes a number with up to three decimals.
func coordinate(v float64) string {
	rounded := math.Round(v*1000)/1000 + 0 // adding 0 turns -0 into 0
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
