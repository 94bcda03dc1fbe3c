package edit

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"btdoc/site/model"

	"github.com/gofrs/flock"
)

const (
	// longestWait ends the wait for a lock that a stopped or unrelated program holds.
	longestWait = 2 * time.Minute
	retryEvery  = 10 * time.Millisecond
)

// ErrBusy says that a turn did not come.
const ErrBusy = model.Refusal("another program has kept the file locked for two minutes, so it was left as it is")

// A Turn keeps every other btdoc from writing a file. Take it before reading
// the file, and an edit is made from what the edit before it left.
type Turn struct{ locks []*flock.Flock }

// TakeTurn waits for a turn at the file with a real, absolute path. Only its folder need exist.
func TakeTurn(path string) (*Turn, error) {
	turn := &Turn{}
	if err := turn.include(path); err != nil {
		turn.End()
		return nil, err
	}
	return turn, nil
}

// Commit is Plan.Commit within the turn.
func (t *Turn) Commit(plan Plan) error {
	for _, w := range plan {
		if err := t.include(w.Path); err != nil {
			return err
		}
	}
	return plan.commit()
}

// End lets the next writer go on.
func (t *Turn) End() {
	for _, lock := range t.locks {
		_ = lock.Unlock() // the system releases it when the process ends
	}
	t.locks = nil
}

// include waits for those of a file's locks that the turn does not hold yet.
func (t *Turn) include(path string) error {
	locks, err := locksFor(path)
	if err != nil {
		return fmt.Errorf("cannot lock the file: %w", err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), longestWait)
	defer cancel()
	for _, lock := range locks {
		if t.holds(lock) {
			continue
		}
		_, err := lock.TryLockContext(ctx, retryEvery)
		if errors.Is(err, context.DeadlineExceeded) {
			return ErrBusy
		}
		if err != nil {
			return fmt.Errorf("cannot lock the file: %w", err)
		}
		t.locks = append(t.locks, lock)
	}
	return nil
}

func (t *Turn) holds(lock *flock.Flock) bool {
	return slices.ContainsFunc(t.locks, func(held *flock.Flock) bool { return held.Path() == lock.Path() })
}
