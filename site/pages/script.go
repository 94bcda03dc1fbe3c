package pages

import (
	"encoding/json"
	"fmt"
	"strings"

	"btdoc/layout"
	"btdoc/site/model"
	"btdoc/theme"
)

// serverEntry returns where the preview server's script starts.
func serverEntry(edit bool) theme.Entry {
	if edit {
		return theme.EditorEntry
	}
	return theme.PreviewEntry
}

// kindsScript makes the table of kinds from kindRows. Rows are shorter than objects, and keep their order.
const kindsScript = `const KINDS = Object.fromEntries(%s.map(
	([name, keyword, meaning, family, origin]) => [name, { keyword, meaning, family, origin }]));
`

// tablesScript declares what the scripts import from tables.js. theme/scripts/tables.d.ts has the types.
func tablesScript() (string, error) {
	kinds, err := json.Marshal(kindRows())
	if err != nil {
		return "", err
	}
	var script strings.Builder
	fmt.Fprintf(&script, kindsScript, kinds)

	constants := []struct {
		name  string
		value any
	}{
		{"STATE_SIGNS", theme.StateSigns},
		{"SIBLING_GAP", layout.SiblingGap},
		{"EDGE_RADIUS", layout.EdgeRadius},
		{"NODE_ANCHOR", nodeAnchor("")},
		{"STEP_ANCHOR", model.StepAnchorPrefix},
		{"INSET_FILE", insetFile},
	}
	for _, constant := range constants {
		value, err := json.Marshal(constant.value)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&script, "const %s = %s;\n", constant.name, value)
	}
	return script.String(), nil
}

// kindRows returns a row for each kind, in the order in which the editor offers them.
func kindRows() (rows [][]string) {
	add := func(origin model.Origin, kinds ...*model.Kind) {
		for _, k := range kinds {
			rows = append(rows, []string{k.Name, k.Keyword, k.Meaning, string(k.Family), string(origin)})
		}
	}
	add(model.Written, model.Kinds...)
	add(model.Inferred, model.InferredKinds...)
	return rows
}
