package behavior

import "btdoc/site/model"

// rowPin returns the position that holds a row: the first that one of its nodes has.
func rowPin(row []*model.Node, positions map[string]model.Position) (model.Position, bool) {
	for _, n := range row {
		if at, ok := positions[n.ID]; ok {
			return at, true
		}
	}
	return model.Position{}, false
}

// FollowPins returns the positions under their new ids, such that each pinned
// row keeps its height. A node that changes rows takes the height of its new one.
func (e *Edited) FollowPins(positions map[string]model.Position) map[string]model.Position {
	followed := map[string]model.Position{}
	follow := func(parent *model.Node) {
		pin, pinned := rowPin(e.Before.Row(parent), positions)
		newParent, survives := e.Became[parent]
		wasRemoved := parent != nil && !survives
		if !pinned || wasRemoved || e.After == nil {
			return
		}
		row := e.After.Row(newParent)
		if len(row) == 0 {
			return
		}
		for _, old := range e.Before.Row(parent) {
			became := e.Became[old]
			staysInRow := became != nil && became.Parent == newParent
			if at, ok := positions[old.ID]; ok && staysInRow {
				followed[became.ID] = at
			}
		}
		if now, ok := rowPin(row, followed); !ok || now.Y != pin.Y {
			followed[row[0].ID] = pin
		}
	}
	follow(nil)
	for n := range e.Before.All() {
		follow(n)
	}
	return followed
}
