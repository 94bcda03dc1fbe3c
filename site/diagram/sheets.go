package diagram

import (
	"cmp"
	"slices"

	"btdoc/site/model"
)

// Bounds that keep one sheet of the map readable.
const (
	sheetFiles = 30
	sheetLinks = 60
)

// A Sheet is one picture of the map. Each link is on exactly one sheet, so a file may be on several.
type Sheet struct {
	Links []*model.Link
	// Plugin is the one whose files the links start from, or nil.
	Plugin *model.Plugin
}

// Sheets divides links among as few sheets as keep apart what is not related: by plugin, and then by connected group.
func Sheets(links []*model.Link, pluginOf func(*model.Document) *model.Plugin) (sheets []*Sheet) {
	if len(links) == 0 {
		return nil
	}
	if fitsSheet(links) {
		return []*Sheet{{Links: links}}
	}
	for _, own := range groupLinks(links, func(link *model.Link) *model.Plugin { return pluginOf(link.From) }) {
		for _, part := range divide(own) {
			sheets = append(sheets, &Sheet{Links: part, Plugin: pluginOf(own[0].From)})
		}
	}
	return sheets
}

func fitsSheet(links []*model.Link) bool {
	return len(links) <= sheetLinks && len(FilesOf(links)) <= sheetFiles
}

// divide keeps connected files together. Where those are too many, it keeps together the files that hand work
// to each other, and puts the other mentions on later sheets.
func divide(links []*model.Link) [][]*model.Link {
	var flows, small, mentions [][]*model.Link
	for _, group := range connected(links) {
		if fitsSheet(group) {
			small = append(small, group)
			continue
		}
		inFlow := map[*model.Document]bool{}
		for _, d := range FilesOf(WithoutMentions(group)) {
			inFlow[d] = true
		}
		isWithinFlows := func(link *model.Link) bool { return inFlow[link.From] && inFlow[link.To] }
		for _, part := range groupLinks(group, isWithinFlows) {
			if isWithinFlows(part[0]) {
				flows = append(flows, pieces(part)...)
			} else {
				mentions = append(mentions, pieces(part)...)
			}
		}
	}
	return append(pack(append(flows, small...)), pack(mentions)...)
}

// pieces cuts links into parts that each fit a sheet: connected groups, or else the links of one file.
func pieces(links []*model.Link) (parts [][]*model.Link) {
	for _, group := range connected(links) {
		if fitsSheet(group) {
			parts = append(parts, group)
			continue
		}
		for _, own := range groupLinks(group, func(link *model.Link) *model.Document { return link.From }) {
			parts = slices.AppendSeq(parts, slices.Chunk(own, sheetFiles-1))
		}
	}
	return parts
}

// connected puts the links of each connected group of files together.
func connected(links []*model.Link) [][]*model.Link {
	leaders := map[*model.Document]*model.Document{}
	var leaderOf func(d *model.Document) *model.Document
	leaderOf = func(d *model.Document) *model.Document {
		if leaders[d] != nil {
			leaders[d] = leaderOf(leaders[d])
		}
		return cmp.Or(leaders[d], d)
	}
	for _, link := range links {
		if from, to := leaderOf(link.From), leaderOf(link.To); from != to {
			leaders[to] = from
		}
	}
	return groupLinks(links, func(link *model.Link) *model.Document { return leaderOf(link.From) })
}

// groupLinks keeps the order in which the keys first come.
func groupLinks[Key comparable](links []*model.Link, keyOf func(*model.Link) Key) (groups [][]*model.Link) {
	places := map[Key]int{}
	for _, link := range links {
		key := keyOf(link)
		if _, ok := places[key]; !ok {
			places[key], groups = len(groups), append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], link)
	}
	return groups
}

// pack fills one sheet after another with whole pieces.
func pack(pieces [][]*model.Link) (sheets [][]*model.Link) {
	for _, piece := range pieces {
		if last := len(sheets) - 1; last >= 0 && fitsSheet(slices.Concat(sheets[last], piece)) {
			sheets[last] = slices.Concat(sheets[last], piece)
		} else {
			sheets = append(sheets, piece)
		}
	}
	return sheets
}

// Hubs returns the sheet's files, those with the most links first.
func (s *Sheet) Hubs() []*model.Document {
	counts := map[*model.Document]int{}
	for _, link := range s.Links {
		counts[link.From]++
		counts[link.To]++
	}
	files := FilesOf(s.Links)
	slices.SortStableFunc(files, func(a, b *model.Document) int { return counts[b] - counts[a] })
	return files
}
