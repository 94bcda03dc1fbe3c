package diagram

import (
	"slices"

	"btdoc/site/model"
)

// Bounds on the main flow. With fewer hand-offs it says nothing, and with more it cannot be taken in at a glance.
const (
	fewestInFlow = 2
	flowFiles    = 12
	flowLinks    = 16
)

// MainFlow returns the hand-offs at the heart of some files, or nil if they have too few.
// A hand-off through a file of steps counts as one from the skill or the command that follows that file.
func MainFlow(documents []*model.Document) []*model.Link {
	isShown := map[*model.Document]bool{}
	for _, d := range documents {
		isShown[d] = d.Type.CanBeCalled() || d.Type.IsInstruction() && d.Tree.IsWritten()
	}
	var all []*model.Link
	for _, d := range documents {
		if isShown[d] {
			all = append(all, handOffsFrom(d, isShown)...)
		}
	}
	// Agents do the work within one stage, so they give way where the stages alone make a flow.
	stages := largestGroup(slices.DeleteFunc(slices.Clone(all), func(link *model.Link) bool { return link.To.Type == model.Agent }))
	flow := largestGroup(all)
	if len(FilesOf(flow)) > flowFiles && len(stages) > fewestInFlow {
		flow = stages
	}
	if len(flow) < fewestInFlow {
		return nil
	}
	return heartOf(flow)
}

// handOffsFrom returns a link to each shown file that a document hands work to, by itself or in its files of steps.
func handOffsFrom(from *model.Document, isShown map[*model.Document]bool) (links []*model.Link) {
	isMet := map[*model.Document]bool{from: true}
	for queue := []*model.Document{from}; len(queue) > 0; queue = queue[1:] {
		for _, link := range queue[0].Links {
			if link.How != model.Delegates || isMet[link.To] {
				continue
			}
			isMet[link.To] = true
			if isShown[link.To] {
				links = append(links, &model.Link{From: from, To: link.To, How: model.Delegates})
			} else if link.To.Type == model.Reference {
				queue = append(queue, link.To)
			}
		}
	}
	return links
}

func largestGroup(links []*model.Link) (largest []*model.Link) {
	for _, group := range connected(links) {
		if len(group) > len(largest) {
			largest = group
		}
	}
	return largest
}

// heartOf grows a connected part of a flow from its busiest file, for as long as that stays within the bounds.
func heartOf(flow []*model.Link) []*model.Link {
	hubs := (&Sheet{Links: flow}).Hubs()
	isKept := map[*model.Document]bool{hubs[0]: true}
	among := func() []*model.Link {
		return slices.DeleteFunc(slices.Clone(flow), func(link *model.Link) bool { return !isKept[link.From] || !isKept[link.To] })
	}
	for len(isKept) < flowFiles {
		isNeighbour := map[*model.Document]bool{}
		for _, link := range flow {
			isNeighbour[link.From] = isNeighbour[link.From] || isKept[link.To]
			isNeighbour[link.To] = isNeighbour[link.To] || isKept[link.From]
		}
		next := slices.IndexFunc(hubs, func(d *model.Document) bool { return isNeighbour[d] && !isKept[d] })
		if next < 0 {
			break
		}
		isKept[hubs[next]] = true
		if len(among()) > flowLinks {
			delete(isKept, hubs[next])
			break
		}
	}
	return among()
}
