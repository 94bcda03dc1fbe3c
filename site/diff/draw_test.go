package diff

import (
	"slices"
	"testing"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/theme"
)

func drawnNodes(t *testing.T, before, after string) (nodes []*render.Node) {
	f := compare(t, "-- AGENTS.md --\n"+before, "-- AGENTS.md --\n"+after).Files[0]
	f.Diagram(diagram.NoLinks{}).Walk(func(n, _ *render.Node) { nodes = append(nodes, n) })
	return nodes
}

func TestALostApprovalIsAStruckHexagon(t *testing.T) {
	for before, after := range map[string]string{
		"## Step 1: A\nPlan. Wait for approval.\n## Step 2: B\n":               "## Step 1: A\nPlan.\n## Step 2: B\n",
		"## Steps\n1. Read\n2. Wait for approval to push the tag\n3. Report\n": "## Steps\n1. Read\n2. Then push the tag\n3. Report\n",
	} {
		isLost := func(n *render.Node) bool { return n.Shape == theme.Hexagon && n.Struck != "" && n.Role == theme.Red }
		if !slices.ContainsFunc(drawnNodes(t, before, after), isLost) {
			t.Errorf("no struck hexagon for %q", before)
		}
	}
}

func TestAChangeToALinkedSectionIsItsNodesChange(t *testing.T) {
	const tree = "## Behavior\n- Do in order: R\n  - Do: A\n    See [it](#part).\n  - Do: B\n\n## Part\n### Inner\n"
	nodes := drawnNodes(t, tree+"Water the roses.\n", tree+"Water the tulips.\n")
	if nodes[1].Aside != "Its text changed" || nodes[2].Aside != "" {
		t.Errorf("got %q and %q", nodes[1].Aside, nodes[2].Aside)
	}
}
