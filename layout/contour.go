package layout

import "math"

// A run is one straight stretch of a contour. Its x is relative to the run
// above, so that moving a contour touches only its first run.
type run struct {
	until float64 // where the run ends, going down
	dx    float64
	next  *run
}

// A contour is one side of a subtree, from its top down.
type contour struct {
	head, tail *run
	tailX      float64
}

// prepend adds a run above all the others.
func (c *contour) prepend(until, x float64) {
	r := &run{until: until, dx: x, next: c.head}
	if c.head == nil {
		c.tail, c.tailX = r, x
	} else {
		c.head.dx -= x
	}
	c.head = r
}

func (c *contour) shift(dx float64) {
	c.head.dx += dx
	c.tailX += dx
}

// extend continues c with whatever part of behind reaches further down.
func (c *contour) extend(behind contour) {
	if behind.tail.until <= c.tail.until {
		return
	}
	r, x := behind.head, behind.head.dx
	for r.until <= c.tail.until {
		r = r.next
		x += r.dx
	}
	r.dx = x - c.tailX
	c.tail.next = r
	c.tail, c.tailX = behind.tail, behind.tailX
}

// A silhouette is both sides of a subtree, or of a row of subtrees.
//
// Comparing or joining two silhouettes visits only runs that the join then
// hides for good, which is what makes the whole layout linear.
type silhouette struct{ left, right contour }

func (s *silhouette) prepend(until, left, right float64) {
	s.left.prepend(until, left)
	s.right.prepend(until, right)
}

// overlap returns how far next must move right to just touch s.
func (s *silhouette) overlap(next *silhouette) float64 {
	most := math.Inf(-1)
	a, b := s.right.head, next.left.head
	ax, bx := a.dx, b.dx
	for {
		most = max(most, ax-bx)
		until := min(a.until, b.until)
		if a.until == until {
			if a = a.next; a == nil {
				return most
			}
			ax += a.dx
		}
		if b.until == until {
			if b = b.next; b == nil {
				return most
			}
			bx += b.dx
		}
	}
}

// join takes in next, placed dx to the right. It uses next up.
func (s *silhouette) join(next *silhouette, dx float64) {
	next.shift(dx)
	s.left.extend(next.left)
	next.right.extend(s.right)
	s.right = next.right
}

func (s *silhouette) shift(dx float64) {
	s.left.shift(dx)
	s.right.shift(dx)
}
