package main

import (
	"os"
	"runtime/debug"
)

// heapGrowth is the percentage by which the heap may grow between collections.
// Go's own 100 spends a fifth of a build collecting.
const heapGrowth = 250

// paceCollector leaves a user's GOGC alone. GOMEMLIMIT still makes Go collect sooner.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(heapGrowth)
	}
}
