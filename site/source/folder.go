package source

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// Folder lists what may be published in a folder on disk.
func Folder(dir string) (*Files, error) {
	dir, err := realPath(dir)
	if err != nil {
		return nil, err
	}
	f := newFiles(dir)
	f.read = func(name string, most int) ([]byte, error) { return readAtMost(f.OnDisk(name), most) }
	f.Checkout = CheckoutOf(dir)
	if f.Checkout != "" {
		f.Prefix, _ = relative(f.Checkout, dir)
		if f.Prefix != "." && isIgnoredWhole(dir) {
			f.Checkout, f.Prefix = "", "" // such as an unpacked download within a checkout
		}
	}
	w := walker{Files: f}
	var rules visibility
	if f.Checkout != "" {
		rules, err = w.listWithGit(".")
	} else {
		rules, err = ignoreFilesFor(dir)
	}
	if err != nil {
		return nil, err
	}
	children, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	w.walk(".", children, rules)
	w.addAbsent()
	f.hideCommittedEnvironments()
	f.hideOutput()
	return f, nil
}

// Around lists the root that a file or folder belongs to: its git checkout,
// else the current folder if that holds it, else its own folder. It returns
// the real path of name from that root. A file is listed even if git ignores
// it, since the user asked for it by name.
func Around(name string) (*Files, string, error) {
	root, rel, err := RootOf(name)
	if err != nil {
		return nil, "", err
	}
	f, err := Folder(root)
	if err != nil {
		return nil, "", err
	}
	return f, rel, f.Admit(rel)
}

// RootOf returns the root that Around would list, and name's real path from it.
func RootOf(name string) (root, rel string, err error) {
	real, err := realPath(name)
	if err != nil {
		return "", "", err
	}
	own := real
	if info, err := os.Stat(real); err != nil || !info.IsDir() {
		own = filepath.Dir(real)
	}
	root = CheckoutOf(own)
	if root == "" || root != own && isIgnoredWhole(own) {
		cwd, _ := realPath(".")
		if _, holds := relative(cwd, real); holds && root == "" {
			root = cwd
		} else {
			root = own
		}
	}
	rel, _ = relative(root, real)
	return root, rel, nil
}

// Admit lists a file that the user named, and the .adp beside it, whatever would hide them.
func (f *Files) Admit(name string) error {
	info, err := os.Stat(f.OnDisk(name))
	if err == nil && info.Mode().IsRegular() {
		f.add(name, entry{untracked: f.IsUntracked(name)})
		beside := strings.TrimSuffix(name, path.Ext(name)) + ".adp"
		if info, err := os.Lstat(f.OnDisk(beside)); err == nil && info.Mode().IsRegular() {
			f.add(beside, entry{})
		}
	}
	return err
}

// OnDisk returns where a listed path is.
func (f *Files) OnDisk(name string) string { return filepath.Join(f.Dir, filepath.FromSlash(name)) }

// Modified returns when a listed file was last written, or the zero time.
func (f *Files) Modified(name string) time.Time {
	if info, err := os.Stat(f.OnDisk(name)); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

func realPath(name string) (string, error) {
	abs, err := filepath.Abs(name)
	if err == nil {
		abs, err = filepath.EvalSymlinks(abs)
	}
	if err != nil {
		return "", &fs.PathError{Op: "open", Path: name, Err: cause(err)}
	}
	return abs, nil
}

// relative returns name from dir with slashes, and whether it lies within dir.
func relative(dir, name string) (string, bool) {
	rel, err := filepath.Rel(dir, name)
	return filepath.ToSlash(rel), err == nil && filepath.IsLocal(rel)
}

// cause strips the path from an error, since it is a path of this machine.
func cause(err error) error {
	if inner := new(fs.PathError); errors.As(err, &inner) {
		return inner.Err
	}
	return err
}

func readAtMost(name string, most int) ([]byte, error) {
	file, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0) // which spares Go four system calls to set and unset it
	if err != nil {
		return nil, cause(err)
	}
	defer file.Close()
	var buf bytes.Buffer
	if info, err := file.Stat(); err == nil {
		buf.Grow(int(min(info.Size(), int64(most))) + bytes.MinRead)
	}
	_, err = buf.ReadFrom(io.LimitReader(file, int64(most)))
	return buf.Bytes(), cause(err)
}
