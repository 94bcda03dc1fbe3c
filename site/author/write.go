package author

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"btdoc/site/finding"
)

// A Write replaces one file's content. Before is nil if the file must not
// exist yet, and After is nil if it is to be deleted.
type Write struct {
	Path          string // real, on disk
	Before, After []byte
}

// A Plan is the writes that make one edit.
type Plan []Write

// ErrStale says that a file is no longer what an edit was made from.
const ErrStale = finding.Refusal("the file has changed since it was read, so it was left as it is")

// Reversed returns the plan that undoes p.
func (p Plan) Reversed() (undo Plan) {
	for _, w := range slices.Backward(p) {
		undo = append(undo, Write{w.Path, w.After, w.Before})
	}
	return undo
}

// Commit makes every write or none. Each file is replaced in one step, and keeps its mode.
func (p Plan) Commit() error {
	for _, w := range p {
		if err := w.check(); err != nil {
			return err
		}
	}
	for i, w := range p {
		if err := w.commit(); err != nil {
			return errors.Join(err, p[:i].Reversed().Commit())
		}
	}
	return nil
}

func (w Write) check() error {
	info, err := os.Lstat(w.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && w.Before == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist) || err == nil && (w.Before == nil || !info.Mode().IsRegular()):
		return ErrStale
	case err != nil:
		return err
	case info.Mode().Perm()&0o200 == 0:
		return finding.Refusal(filepath.Base(w.Path) + " is read-only")
	}
	now, err := os.ReadFile(w.Path)
	if err == nil && !bytes.Equal(now, w.Before) {
		return ErrStale
	}
	return err
}

func (w Write) commit() error {
	switch {
	case w.After == nil:
		return os.Remove(w.Path)
	case w.Before == nil:
		file, err := os.OpenFile(w.Path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			if err = fill(file, w.After); err != nil {
				_ = os.Remove(w.Path)
			}
		}
		return err
	}
	info, err := os.Stat(w.Path)
	if err != nil {
		return err
	}
	temporary, err := os.CreateTemp(filepath.Dir(w.Path), ".btdoc-*")
	if err != nil {
		return fmt.Errorf("cannot write beside %s: %w", filepath.Base(w.Path), errors.Unwrap(err))
	}
	defer os.Remove(temporary.Name())
	if err := errors.Join(fill(temporary, w.After), os.Chmod(temporary.Name(), info.Mode())); err != nil {
		return err
	}
	// Writing took time, in which an editor may have saved.
	if err := w.check(); err != nil {
		return err
	}
	return os.Rename(temporary.Name(), w.Path)
}

func fill(file *os.File, content []byte) error {
	_, err := file.Write(content)
	return errors.Join(err, file.Sync(), file.Close())
}
