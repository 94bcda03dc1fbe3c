package model

import "slices"

// Examples are the parts of a file between tags such as <example> and <report_template>.
// What they hold is shown to an agent, and is no order to it. They are in order, and do not overlap.
type Examples []LineRange

// A LineRange includes both of its ends.
type LineRange struct{ First, Last int }

// With adds the example that ends last, which takes in those that it overlaps.
func (e Examples) With(next LineRange) Examples {
	for len(e) > 0 && e[len(e)-1].Last >= next.First {
		next.First = min(next.First, e[len(e)-1].First)
		e = e[:len(e)-1]
	}
	return append(e, next)
}

// End returns the last line of the example that holds a line, or 0.
func (e Examples) End(line int) int {
	i, _ := slices.BinarySearchFunc(e, line, func(r LineRange, line int) int { return r.Last - line })
	if i == len(e) || e[i].First > line {
		return 0
	}
	return e[i].Last
}

// Hold reports whether a line lies within an example.
func (e Examples) Hold(line int) bool { return e.End(line) > 0 }
