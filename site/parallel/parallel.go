// Package parallel spreads independent work over the processors.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls work for every item, in no set order. After an error it starts no
// more work, and returns the error of the earliest item that failed.
func Each[T any](items []T, work func(T) error) error {
	var (
		next    atomic.Int64
		workers sync.WaitGroup
		errs    = make([]error, len(items))
	)
	// Neighbours tend to share a folder and their data, so a worker takes several in a row.
	const longestRow, rowsForWorker = 24, 16
	processors := runtime.GOMAXPROCS(0)
	row := min(longestRow, 1+len(items)/(rowsForWorker*processors))
	for range min(processors, len(items)) {
		workers.Go(func() {
			for {
				end := int(next.Add(int64(row)))
				if end-row >= len(items) {
					return
				}
				for i := end - row; i < min(end, len(items)); i++ {
					errs[i] = work(items[i])
					if errs[i] != nil {
						next.Store(int64(len(items)))
						return
					}
				}
			}
		})
	}
	workers.Wait()
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

// Do is Each for work that cannot fail.
func Do[T any](items []T, work func(T)) {
	_ = Each(items, func(item T) error {
		work(item)
		return nil
	})
}
