package edit

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"btdoc/site/model"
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
const ErrStale = model.Refusal("the file has changed since it was read, so it was left as it is")

// Reversed returns the plan that undoes p.
func (p Plan) Reversed() (undo Plan) {
	for _, w := range slices.Backward(p) {
		undo = append(undo, Write{w.Path, w.After, w.Before})
	}
	return undo
}

// Commit waits for a turn, and makes every write or none. Each file keeps its
// mode, owner and hard links. Whoever already has a Turn calls its Commit instead.
func (p Plan) Commit() error {
	var turn Turn
	defer turn.End()
	return turn.Commit(p)
}

func (p Plan) commit() error {
	for _, w := range p {
		if err := w.check(); err != nil {
			return err
		}
	}
	for i, w := range p {
		if err := w.commit(); err != nil {
			return errors.Join(err, p[:i].Reversed().commit())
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
		return model.Refusal(filepath.Base(w.Path) + " is read-only")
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
		return w.create()
	}
	spare, err := os.CreateTemp(filepath.Dir(w.Path), ".btdoc-*")
	if err != nil {
		return fmt.Errorf("cannot write beside %s: %w", filepath.Base(w.Path), errors.Unwrap(err))
	}
	if standIn(spare, w.Path) {
		return w.replaceWith(spare)
	}
	return w.writeInPlace(spare)
}

func (w Write) create() error {
	file, err := os.OpenFile(w.Path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if err := fill(file, w.After); err != nil {
		_ = os.Remove(w.Path)
		return err
	}
	return nil
}

// replaceWith fills an empty file, and puts it in the old one's place in one step.
func (w Write) replaceWith(spare *os.File) error {
	defer os.Remove(spare.Name())
	if err := fill(spare, w.After); err != nil {
		return err
	}
	// Writing took time, in which an editor may have saved.
	if err := w.check(); err != nil {
		return err
	}
	return os.Rename(spare.Name(), w.Path)
}

// writeInPlace writes into the file itself. The old content stays in backup
// until the file is whole again, so neither a failure nor a crash loses it.
func (w Write) writeInPlace(backup *os.File) error {
	file, err := w.openBackedUp(backup)
	if err != nil {
		_ = os.Remove(backup.Name())
		return err
	}
	defer file.Close() // overwrite has synced it
	writeErr := overwrite(file, w.After)
	if writeErr != nil {
		if err := overwrite(file, w.Before); err != nil {
			return fmt.Errorf("%w; the file's old content is in %s", writeErr, backup.Name())
		}
	}
	_ = os.Remove(backup.Name())
	return writeErr
}

func (w Write) openBackedUp(backup *os.File) (*os.File, error) {
	if err := fill(backup, w.Before); err != nil {
		return nil, err
	}
	// Writing took time, in which an editor may have saved.
	if err := w.check(); err != nil {
		return nil, err
	}
	return os.OpenFile(w.Path, os.O_WRONLY, 0)
}

// overwrite cuts the file last, so that on a full disk the old content keeps its room.
func overwrite(file *os.File, content []byte) error {
	if _, err := file.WriteAt(content, 0); err != nil {
		return err
	}
	return errors.Join(file.Truncate(int64(len(content))), file.Sync())
}

func fill(file *os.File, content []byte) error {
	_, err := file.Write(content)
	return errors.Join(err, file.Sync(), file.Close())
}
