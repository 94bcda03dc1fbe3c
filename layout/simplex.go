package layout

import "math"

// A constraint keeps one value at least so far above another. Its weight is what each unit between the two costs.
type constraint struct{ low, high, least, weight int }

// lowest returns the lowest values from 0 that meet constraints without a cycle.
func lowest(count int, constraints []constraint) []int {
	values, waiting := make([]int, count), make([]int, count)
	above := make([][]constraint, count)
	for _, c := range constraints {
		above[c.low] = append(above[c.low], c)
		waiting[c.high]++
	}
	var ready []int
	for v := range count {
		if waiting[v] == 0 {
			ready = append(ready, v)
		}
	}
	for ; len(ready) > 0; ready = ready[1:] {
		for _, c := range above[ready[0]] {
			values[c.high] = max(values[c.high], values[c.low]+c.least)
			waiting[c.high]--
			if waiting[c.high] == 0 {
				ready = append(ready, c.high)
			}
		}
	}
	return values
}

// simplexBudget bounds the work of one minimize, in constraints visited. Past it, the values are valid but not the cheapest.
const simplexBudget = 30_000_000

// minimize moves values that meet the constraints to the cheapest that do, by the network simplex method
// of Gansner, Koutsofios, North and Vo. The constraints must connect all the values.
func minimize(values []int, constraints []constraint) {
	if len(values)*len(constraints) > 2*simplexBudget {
		return
	}
	s := simplex{values: values, constraints: constraints, tight: make([][]int, len(values)), pull: make([]int, len(values))}
	s.branches = make([]branch, len(values))
	for _, c := range constraints {
		s.pull[c.low] += c.weight
		s.pull[c.high] -= c.weight
	}
	s.growTightTree()
	for range simplexBudget / max(1, len(constraints)) {
		if !s.pivot() {
			return
		}
	}
}

type simplex struct {
	values      []int
	constraints []constraint
	// tight has, for each value, its constraints in a spanning tree of those without slack.
	tight [][]int
	// pull is what raising a value by one would save.
	pull     []int
	branches []branch
	visited  int
}

// A branch hangs from its parent by one constraint. Its values are those whose own first lies from first to last.
type branch struct{ parent, first, last, pull int }

func (s *simplex) slack(i int) int {
	c := s.constraints[i]
	return s.values[c.high] - s.values[c.low] - c.least
}

func (s *simplex) link(i int) {
	c := s.constraints[i]
	s.tight[c.low], s.tight[c.high] = append(s.tight[c.low], i), append(s.tight[c.high], i)
}

func (s *simplex) unlink(i int) {
	for _, v := range []int{s.constraints[i].low, s.constraints[i].high} {
		for at, other := range s.tight[v] {
			if other == i {
				s.tight[v] = append(s.tight[v][:at], s.tight[v][at+1:]...)
				break
			}
		}
	}
}

// growTightTree takes in the nearest value again and again, and moves the tree up to it.
func (s *simplex) growTightTree() {
	isIn := make([]bool, len(s.values))
	isIn[0] = true
	for members := []int{0}; len(members) < len(s.values); {
		nearest, least := -1, math.MaxInt
		for i, c := range s.constraints {
			if isIn[c.low] != isIn[c.high] && s.slack(i) < least {
				nearest, least = i, s.slack(i)
			}
			if least == 0 {
				break
			}
		}
		joining := s.constraints[nearest].high
		if isIn[joining] {
			joining, least = s.constraints[nearest].low, -least
		}
		for i := 0; least != 0 && i < len(members); i++ {
			s.values[members[i]] += least
		}
		s.link(nearest)
		members, isIn[joining] = append(members, joining), true
	}
}

func (s *simplex) survey(v, parent int) {
	own := branch{parent: parent, first: s.visited, pull: s.pull[v]}
	s.visited++
	for _, i := range s.tight[v] {
		if i != parent {
			child := s.constraints[i].low + s.constraints[i].high - v
			s.survey(child, i)
			own.pull += s.branches[child].pull
		}
	}
	own.last = s.visited - 1
	s.branches[v] = own
}

// pivot loosens the tight constraint that costs most, until another is tight. It reports false if none costs anything.
func (s *simplex) pivot() bool {
	s.visited = 0
	s.survey(0, -1)
	var moving branch
	gain, direction := 0, 0
	for v := 1; v < len(s.values); v++ {
		// A branch can only move away from its parent.
		own, away := s.branches[v], 1
		if s.constraints[own.parent].low == v {
			away = -1
		}
		if own.pull*away > gain {
			moving, gain, direction = own, own.pull*away, away
		}
	}
	if gain == 0 {
		return false
	}
	moves := func(v int) bool { return s.branches[v].first >= moving.first && s.branches[v].first <= moving.last }
	blocking, distance := -1, math.MaxInt
	for i, c := range s.constraints {
		behind, ahead := c.low, c.high
		if direction < 0 {
			behind, ahead = ahead, behind
		}
		if moves(behind) && !moves(ahead) && s.slack(i) < distance {
			blocking, distance = i, s.slack(i)
		}
	}
	for v := range s.values {
		if moves(v) {
			s.values[v] += direction * distance
		}
	}
	s.unlink(moving.parent)
	s.link(blocking)
	return true
}
