package pages

import (
	"encoding/json"
	"fmt"
	"strings"

	"btdoc/layout"
	"btdoc/site/model"
	"btdoc/theme"
)

// A scriptKind is what the page's scripts know of a kind.
type scriptKind struct {
	Keyword string       `json:"keyword"`
	Meaning string       `json:"meaning"`
	Family  model.Family `json:"family"`
	Origin  model.Origin `json:"origin"`
}

// tablesScript declares what the page's scripts take from Go. theme/scripts/globals.d.ts has the types.
func tablesScript() (string, error) {
	kinds, err := json.Marshal(kindEntries())
	if err != nil {
		return "", err
	}
	var script strings.Builder
	fmt.Fprintf(&script, "const KINDS = Object.fromEntries(%s);\n", kinds)

	constants := []struct {
		name  string
		value any
	}{
		{"STATE_SIGNS", theme.StateSigns},
		{"SIBLING_GAP", layout.SiblingGap},
		{"EDGE_RADIUS", layout.EdgeRadius},
		{"NODE_ANCHOR", nodeAnchor("")},
		{"STEP_ANCHOR", model.StepAnchorPrefix},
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

// kindEntries returns pairs of a name and a scriptKind. A map would lose the order in which the editor offers them.
func kindEntries() (entries [][2]any) {
	add := func(origin model.Origin, kinds ...*model.Kind) {
		for _, k := range kinds {
			kind := scriptKind{Keyword: k.Keyword, Meaning: k.Meaning, Family: k.Family, Origin: origin}
			entries = append(entries, [2]any{k.Name, kind})
		}
	}
	add(model.Written, model.Kinds...)
	add(model.Inferred, model.InferredKinds...)
	return entries
}
