package main

import (
	"os"
	"runtime/debug"
)

// How far the heap may grow between collections, in percent. Go's own 100 spends a tenth of a small build collecting.
// A large repository trades time for memory.
const (
	heapGrowth      = 300
	tightHeapGrowth = 60
	manyFiles       = 2000
)

// letHeapGrow leaves the collector alone if the user has set GOGC.
func letHeapGrow(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
