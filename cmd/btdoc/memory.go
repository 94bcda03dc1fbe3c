package main

import (
	"os"
	"runtime/debug"
)

const (
	// heapGrowth is the percentage by which the heap may grow between collections.
	// Go's own 100 spends a fifth of a build collecting.
	heapGrowth = 160
	// headStart is counted as part of the heap, which spares a young one its many small collections.
	// It is never touched, and so takes no memory.
	headStart = 44 << 20
)

//lint:ignore U1000 It has only to stay alive.
var untouched []byte

// paceCollector leaves the collector alone if the user has set GOGC. GOMEMLIMIT still makes Go collect sooner.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(heapGrowth)
	if os.Getenv("GOMEMLIMIT") == "" {
		untouched = make([]byte, headStart)
	}
}
