package layout

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// Each start is improved by sweeps down and up, until so many in a row gain nothing.
	mostStarts, idleSweeps = 12, 4
	// orderBudget bounds the work, in items visited.
	orderBudget = 150_000
)

// order arranges each layer so that few links cross. Its first start keeps the graph's own order.
func (l *layers) order() {
	items := 0
	for _, row := range l.rows {
		items += len(row)
	}
	var best ordering
	best.crossings = math.MaxInt
	random := rand.New(rand.NewPCG(1, 1))
	budget := orderBudget
	for start := 0; start < mostStarts && best.crossings > 0 && budget > 0; start++ {
		l.startOrder(start, random)
		own := math.MaxInt
		for sweep, idle := 0, 0; idle < idleSweeps && best.crossings > 0 && (budget > 0 || sweep == 0); sweep++ {
			if sweep > 0 {
				l.sweep(sweep%2 == 1)
				l.swapNeighbours(sweep%4 >= 2)
			}
			crossings := l.crossings()
			idle++
			if crossings < own {
				own, idle = crossings, 0
			}
			if crossings < best.crossings {
				best = l.snapshot(crossings)
			}
			budget -= items
		}
	}
	l.rows = best.rows
	for _, row := range l.rows {
		renumber(row)
	}
}

type ordering struct {
	rows      [][]*item
	crossings int
}

func (l *layers) snapshot(crossings int) ordering {
	o := ordering{crossings: crossings}
	for _, row := range l.rows {
		o.rows = append(o.rows, slices.Clone(row))
	}
	return o
}

func renumber(row []*item) {
	for i, it := range row {
		it.place = i
	}
}

// startOrder lists the items as a walk along the links meets them, which draws a tree without a crossing.
func (l *layers) startOrder(start int, random *rand.Rand) {
	roots := slices.Concat(l.rows...)
	if start > 0 {
		random.Shuffle(len(roots), func(i, j int) { roots[i], roots[j] = roots[j], roots[i] })
		for _, group := range l.Groups {
			l.frames[group].rank = random.Float64()
		}
	}
	for _, it := range roots {
		it.key = 0
	}
	met := 0.0
	var walk func(it *item)
	walk = func(it *item) {
		if it.key != 0 {
			return
		}
		met++
		it.key = met
		for _, joint := range it.below {
			walk(joint.bottom)
		}
		for i := 0; start > 0 && i < len(it.above); i++ {
			walk(it.above[i].top)
		}
	}
	for _, it := range roots {
		walk(it)
	}
	for _, row := range l.rows {
		l.sortRow(row, 0)
		renumber(row)
	}
}

// sweep sorts each layer by the mean place of its items' neighbours in the layer before.
func (l *layers) sweep(isDownwards bool) {
	l.rankGroups()
	for i := range l.rows {
		row := l.rows[i]
		if !isDownwards {
			row = l.rows[len(l.rows)-1-i]
		}
		for _, it := range row {
			it.key = l.meanNeighbour(it, isDownwards)
		}
		l.sortRow(row, 0)
		renumber(row)
	}
}

// share is an item's place as a share of its layer, so that layers of any length compare.
func (l *layers) share(it *item) float64 {
	return (float64(it.place) + 0.5) / float64(len(l.rows[it.layer]))
}

func (l *layers) meanNeighbour(it *item, looksUp bool) float64 {
	links := it.below
	if looksUp {
		links = it.above
	}
	if len(links) == 0 {
		return l.share(it)
	}
	sum := 0.0
	for _, joint := range links {
		if looksUp {
			sum += l.share(joint.top)
		} else {
			sum += l.share(joint.bottom)
		}
	}
	return sum / float64(len(links))
}

// rankGroups orders the groups by where their links lead.
func (l *layers) rankGroups() {
	sums, counts := map[*Group]float64{}, map[*Group]float64{}
	for _, row := range l.rows {
		for _, it := range row {
			for _, group := range it.groups {
				sums[group] += l.meanNeighbour(it, true) + l.meanNeighbour(it, false)
				counts[group]++
			}
		}
	}
	for i, group := range l.Groups {
		l.frames[group].rank = sums[group]/counts[group] + float64(i)*1e-9 // no two may be equal
	}
}

// sortRow sorts items that share their first groups by key. Those of a further group stay together, and groups keep their ranks.
func (l *layers) sortRow(row []*item, depth int) {
	if !slices.ContainsFunc(row, func(it *item) bool { return len(it.groups) > depth }) {
		slices.SortStableFunc(row, func(a, b *item) int { return cmp.Compare(a.key, b.key) })
		return
	}
	type block struct {
		group *Group
		items []*item
		sum   float64
	}
	var blocks, ofGroups []*block
	for _, it := range row {
		at := slices.IndexFunc(ofGroups, func(b *block) bool { return len(it.groups) > depth && b.group == it.groups[depth] })
		own := &block{}
		switch {
		case at >= 0:
			own = ofGroups[at]
		case len(it.groups) > depth:
			own.group = it.groups[depth]
			blocks, ofGroups = append(blocks, own), append(ofGroups, own)
		default:
			blocks = append(blocks, own)
		}
		own.items = append(own.items, it)
		own.sum += it.key
	}
	mean := func(b *block) float64 { return b.sum / float64(len(b.items)) }
	slices.SortStableFunc(blocks, func(a, b *block) int { return cmp.Compare(mean(a), mean(b)) })
	slices.SortFunc(ofGroups, func(a, b *block) int { return cmp.Compare(l.frames[a.group].rank, l.frames[b.group].rank) })
	row = row[:0]
	for _, b := range blocks {
		if b.group != nil {
			b, ofGroups = ofGroups[0], ofGroups[1:]
			l.sortRow(b.items, depth+1)
		}
		row = append(row, b.items...)
	}
}

// swapNeighbours swaps items while that saves crossings. Swapping ties too gets it out of some dead ends.
func (l *layers) swapNeighbours(swapsTies bool) {
	const mostRounds = 6
	for round, hasGained := 0, true; hasGained && round < mostRounds; round++ {
		hasGained = false
		for _, row := range l.rows {
			for i := 1; i < len(row); i++ {
				left, right := row[i-1], row[i]
				if !slices.Equal(left.groups, right.groups) {
					continue
				}
				now, swapped := crossingsOf(left, right), crossingsOf(right, left)
				if swapped < now || swapsTies && swapped == now && now > 0 {
					row[i-1], row[i] = right, left
					left.place, right.place = i, i-1
					hasGained = hasGained || swapped < now
				}
			}
		}
	}
}

// crossingsOf counts those between the links of two items, with the first on the left.
func crossingsOf(left, right *item) (count int) {
	for _, a := range left.above {
		for _, b := range right.above {
			if a.top.place > b.top.place {
				count++
			}
		}
	}
	for _, a := range left.below {
		for _, b := range right.below {
			if a.bottom.place > b.bottom.place {
				count++
			}
		}
	}
	return count
}

func (l *layers) crossings() (count int) {
	for i, row := range l.rows[:len(l.rows)-1] {
		ends := make([]int, len(l.rows[i+1])) // how many of the links so far end at each place
		for _, it := range row {
			for _, joint := range it.below {
				for _, earlier := range ends[joint.bottom.place+1:] {
					count += earlier
				}
			}
			for _, joint := range it.below {
				ends[joint.bottom.place]++
			}
		}
	}
	return count
}
