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
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			for {
				i := next.Add(1) - 1
				if i >= int64(len(items)) {
					return
				}
				errs[i] = work(items[i])
				if errs[i] != nil {
					next.Store(int64(len(items)))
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
