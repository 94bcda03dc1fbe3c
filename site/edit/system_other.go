//go:build !linux && !darwin

package edit

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// locksFor returns one lock for all of the user's edits, in a folder of the
// user's own. Windows cannot lock a folder, and bars readers from a locked file.
func locksFor(string) ([]*flock.Flock, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	folder := filepath.Join(cache, "btdoc")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	return []*flock.Flock{flock.New(filepath.Join(folder, "edit.lock"))}, nil
}

// standIn reports false: on Windows a new file would lack the old one's links
// and access rights, and cannot take its place while a reader has it open.
func standIn(*os.File, string) bool { return false }
