package source

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"btdoc/site/model"
)

// OptionsFile returns the options that apply in a listed folder: its own, or those of the nearest folder above it in the checkout.
// Their folder is given from the root, and may start with "..". Without any, content is nil.
//
// The file is read even if git ignores it, since passing over its exclusions would publish them.
func (f *Files) OptionsFile(folder string) (content []byte, in string, err error) {
	for in = folder; ; in = path.Join(in, "..") {
		content, err = f.readOptions(path.Join(in, model.OptionsFile))
		if !errors.Is(err, fs.ErrNotExist) {
			return content, in, err
		}
		if path.Join(f.Prefix, in) == "." {
			return nil, "", nil
		}
	}
}

func (f *Files) readOptions(name string) ([]byte, error) {
	const mostBytes = 1_000_000
	if real, ok := f.Resolve(name); ok {
		return f.Read(real, mostBytes)
	}
	if f.Commit != "" {
		content, err := gitCommand(f.Checkout, "cat-file", "blob", f.Commit+":"+path.Join(f.Prefix, name)).Output()
		if err != nil {
			return nil, fs.ErrNotExist
		}
		return content, nil
	}
	onDisk := filepath.Join(f.Dir, filepath.FromSlash(name))
	info, err := os.Lstat(onDisk)
	if err != nil {
		return nil, fs.ErrNotExist
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New(name + " is not a file, nor a link to one that may be published")
	}
	return os.ReadFile(onDisk)
}
