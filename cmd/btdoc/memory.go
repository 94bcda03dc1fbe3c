package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// headroom is how much the heap may grow between collections, or twice its size if that is more.
	headroom = 40 << 20
	// Near comfortable, Go collects sooner and hands memory back, unless the heap needs more.
	comfortable = 250 << 20
)

// paceCollector replaces Go's rule of collecting whenever the heap has doubled,
// which spends a fifth of a build collecting.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const startingHeap = 4 << 20 // Go's own, which it scales by the percentage
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	var pace func(uint64)
	pace = func(heap uint64) {
		debug.SetGCPercent(int(max(200, 100*headroom/max(heap, startingHeap))))
		debug.SetMemoryLimit(int64(max(comfortable, 2*heap)))
		// This object is garbage at once, so its cleanup runs after the next collection.
		runtime.AddCleanup(new([32]byte), func(int) {
			metrics.Read(live)
			pace(live[0].Value.Uint64())
		}, 0)
	}
	pace(0)
}
