package diagram

import (
	"fmt"
	"testing"

	"btdoc/site/model"
	"btdoc/site/sitetest"
)

func TestEveryLinkIsOnOneSheetThatFits(t *testing.T) {
	for seed := range 20 {
		rng := sitetest.Random(seed)
		var files []*model.Document
		for i := range 10 + 20*seed {
			files = append(files, &model.Document{Path: fmt.Sprint(i), Type: model.Skill})
		}
		var links []*model.Link
		for i, from := range files[1:] {
			how := sitetest.Pick(rng, model.Delegates, model.Imports, model.Refers)
			links = append(links, &model.Link{From: files[0], To: from, How: how}, &model.Link{From: from, To: files[rng.IntN(i+1)], How: model.Refers})
		}
		seen := map[*model.Link]int{}
		for _, sheet := range Sheets(links, func(*model.Document) *model.Plugin { return nil }) {
			if nodes := len(OfMap("", sheet.Links, NoLinks{}).Nodes); nodes > sheetFiles || len(sheet.Links) > sheetLinks {
				t.Errorf("seed %d: a sheet has %d files and %d links", seed, nodes, len(sheet.Links))
			}
			for _, link := range sheet.Links {
				seen[link]++
			}
		}
		for _, link := range links {
			if seen[link] != 1 {
				t.Fatalf("seed %d: a link is on %d sheets", seed, seen[link])
			}
		}
	}
}
