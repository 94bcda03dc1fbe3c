package serve

import (
	"sync"

	"github.com/fsnotify/fsnotify"
)

// An inbox keeps a watcher's events until they are wanted. A watcher whose
// events go unread, as during a rescan, loses them or blocks.
type inbox struct {
	// arrived has a value when there may be something to take.
	arrived chan struct{}

	mu     sync.Mutex
	events map[string]fsnotify.Op
	err    error
}

// collect fills an inbox until the watcher is closed.
func collect(watcher *fsnotify.Watcher) *inbox {
	in := &inbox{arrived: make(chan struct{}, 1), events: map[string]fsnotify.Op{}}
	go func() {
		for event := range watcher.Events {
			in.put(func() { in.events[event.Name] |= event.Op })
		}
	}()
	go func() {
		for err := range watcher.Errors {
			in.put(func() { in.err = err })
		}
	}()
	return in
}

func (in *inbox) put(record func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	record()
	select {
	case in.arrived <- struct{}{}:
	default:
	}
}

// take empties the inbox. It returns what happened to each path, and the watcher's last error.
func (in *inbox) take() (map[string]fsnotify.Op, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	events, err := in.events, in.err
	in.events, in.err = map[string]fsnotify.Op{}, nil
	return events, err
}
