// Package output writes a set of files into a folder that may also hold the
// user's own. A manifest in the folder records which files are btdoc's: only
// those are ever overwritten or deleted.
package output

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"sync"
	"sync/atomic"
	"syscall"

	"btdoc/site/model"
	"btdoc/site/parallel"
)

// A File is rendered when its turn comes. Its Path is slash-separated.
type File struct {
	Path   string
	Render func(*bytes.Buffer) error
	// Optional says that a file of the user's at this path does as well.
	Optional bool
}

// Text returns a file whose content is known.
func Text(name, content string) File {
	return File{Path: name, Render: func(out *bytes.Buffer) error {
		_, err := out.WriteString(content)
		return err
	}}
}

const usualFile = 64 << 10

var buffers = sync.Pool{New: func() any { return bytes.NewBuffer(make([]byte, 0, usualFile)) }}

// BorrowBuffer returns an empty buffer to render into. Files are large and short-lived, so their memory is reused.
func BorrowBuffer() (b *bytes.Buffer, giveBack func()) {
	b = buffers.Get().(*bytes.Buffer)
	b.Reset()
	return b, func() { buffers.Put(b) }
}

// A Folder says how to write one kind of output.
type Folder struct {
	Dir string
	// Manifest is the manifest's name, and ListKey its field that lists what was written.
	Manifest, ListKey string
	// Lists are the manifest's other fields.
	Lists map[string]List
	// Progress, if set, is called from several goroutines after each file.
	Progress func(done, total int)
}

// A ConflictError says that writing would replace something that btdoc did not write.
type ConflictError struct {
	Path string
	// OfOtherSite says that Path belongs to the source of a site, which would be switched off.
	OfOtherSite bool
}

func (e *ConflictError) Error() string {
	if e.OfOtherSite {
		return e.Path + " marks its folder as a site for Jekyll or the like, which btdoc's would replace; nothing was written. " +
			"Choose a folder for btdoc alone, as in -o " + filepath.Join(filepath.Dir(e.Path), "agents")
	}
	return e.Path + " is in the way, and btdoc did not write it; nothing was written. Move it, or choose another folder with -o"
}

// Write renders files in parallel and deletes those that the last run wrote and
// this one does not. If it is interrupted, the next run completes the folder.
func (f Folder) Write(files []File) error {
	if err := os.MkdirAll(f.Dir, 0o777); err != nil {
		return fmt.Errorf("cannot create the output folder: %w", err)
	}
	root, err := os.OpenRoot(f.Dir)
	if err != nil {
		return err
	}
	defer root.Close()
	w := writer{Folder: f, root: root, made: new(sync.Map), modes: map[string]fs.FileMode{".": fs.ModeDir}}
	if err = w.write(files); err != nil && !errors.As(err, new(*ConflictError)) {
		return fmt.Errorf("cannot write to %s: %w", f.Dir, err)
	}
	return err
}

type writer struct {
	Folder
	root  *os.Root
	modes map[string]fs.FileMode // as they were before writing
	made  *sync.Map              // the folders since
}

// absent is the mode of a path that does not exist.
const absent = ^fs.FileMode(0)

func (w writer) write(files []File) error {
	ours, err := w.readManifest()
	if err != nil {
		return err
	}
	if w.Manifest == model.SiteManifest {
		if err := w.refuseOtherSite(); err != nil {
			return err
		}
		files = w.sparingJekyll(files)
	}
	if files, err = w.withoutConflicts(files, ours); err != nil {
		return err
	}
	now := map[string]bool{w.Manifest: true}
	for _, file := range files {
		if !model.ManifestCouldList(w.Manifest, file.Path) {
			return fmt.Errorf("%s is of a type that %s cannot list", file.Path, w.Manifest)
		}
		now[file.Path] = true
	}
	// Claim the new files first, so that the next run knows them whenever this one stops.
	both := maps.Clone(ours)
	maps.Copy(both, now)
	if err := w.publishManifest(w.draftManifest(both, nil)); err != nil {
		return err
	}
	draftFinal := sync.OnceValue(func() error { return w.draftManifest(now, w.Lists) })
	go draftFinal() // so that it is ready when the files are, and is asked again then
	err = w.writeFiles(files)
	if err == nil {
		err = w.removeOld(ours, now)
	}
	return w.publishManifest(cmp.Or(err, draftFinal()))
}

func (w writer) writeFiles(files []File) error {
	var done atomic.Int64
	return parallel.Each(files, func(file File) error {
		content, giveBack := BorrowBuffer()
		defer giveBack()
		err := file.Render(content)
		if err == nil {
			err = w.writeFile(file.Path, content.Bytes())
		}
		if w.Progress != nil {
			w.Progress(int(done.Add(1)), len(files))
		}
		return err
	})
}

// removeOld deletes what the last run wrote and this one does not.
func (w writer) removeOld(ours, now map[string]bool) error {
	for name := range ours {
		if now[name] {
			continue
		}
		if err := w.remove(name); err != nil {
			return err
		}
	}
	return nil
}

// writeFile bypasses root, which would open every folder on the way. withoutConflicts has seen that none is a link.
func (w writer) writeFile(name string, content []byte) error {
	onDisk := filepath.Join(w.Dir, filepath.FromSlash(name))
	if _, isMade := w.made.Load(path.Dir(name)); !isMade && w.modes[path.Dir(name)] == absent {
		// The folder above is mostly there, and MkdirAll would first look at both.
		if os.Mkdir(filepath.Dir(onDisk), 0o777) != nil {
			if err := os.MkdirAll(filepath.Dir(onDisk), 0o777); err != nil {
				return err
			}
		}
		w.made.Store(path.Dir(name), true)
	}
	// Without O_NONBLOCK, Go makes four more system calls to set it and unset it.
	file, err := os.OpenFile(onDisk, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|syscall.O_NONBLOCK, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return cmp.Or(err, file.Close())
}

// mode returns the type of what is at name, without following links on the way.
func (w writer) mode(name string) fs.FileMode {
	mode, known := w.modes[name]
	if !known {
		mode = absent
		if w.mode(path.Dir(name)) == fs.ModeDir {
			if info, err := w.root.Lstat(name); err == nil {
				mode = info.Mode().Type()
			}
		}
		w.modes[name] = mode
	}
	return mode
}

func (w writer) conflict(name string) error {
	return &ConflictError{Path: filepath.Join(w.Dir, filepath.FromSlash(name))}
}

func (w writer) withoutConflicts(files []File, ours map[string]bool) (kept []File, err error) {
	for _, file := range files {
		for dir := path.Dir(file.Path); dir != "."; dir = path.Dir(dir) {
			if mode := w.mode(dir); mode != absent && mode != fs.ModeDir {
				return nil, w.conflict(dir)
			}
		}
		switch mode := w.mode(file.Path); {
		case mode == absent || mode == 0 && ours[file.Path]:
			kept = append(kept, file)
		case !file.Optional:
			return nil, w.conflict(file.Path)
		}
	}
	return kept, nil
}

// remove deletes a file of the last run, and the folders that this leaves empty.
func (w writer) remove(name string) error {
	if mode := w.mode(name); mode == 0 {
		if err := w.root.Remove(name); err != nil {
			return err
		}
	}
	for dir := path.Dir(name); dir != "." && w.mode(dir) == fs.ModeDir && w.root.Remove(dir) == nil; {
		dir = path.Dir(dir)
	}
	return nil
}
