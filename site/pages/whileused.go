package pages

import (
	"sync"
	"weak"
)

// A whileUsed keeps a value only until the next collection, so that a large site does not hold every drawing.
type whileUsed[T any] struct {
	lock  sync.Mutex
	value weak.Pointer[T]
}

// get returns the value, which it makes if need be.
func (w *whileUsed[T]) get(makeValue func() *T) *T {
	w.lock.Lock()
	defer w.lock.Unlock()
	value := w.value.Value()
	if value == nil {
		value = makeValue()
		w.value = weak.Make(value)
	}
	return value
}
