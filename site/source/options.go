package source

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"btdoc/site/model"
)

// An OptionsFile is the content of one. Its Folder is given from the root, and may start with "..".
type OptionsFile struct {
	Folder  string
	Content []byte
}

// OptionsFiles returns that of a listed folder and those above it in the checkout, the nearest first.
// One is read even if git ignores it, since passing over its exclusions would publish them.
func (f *Files) OptionsFiles(folder string) (found []OptionsFile, err error) {
	for ; ; folder = path.Join(folder, "..") {
		content, err := f.readOptions(path.Join(folder, model.OptionsFile))
		if err == nil {
			found = append(found, OptionsFile{folder, content})
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if path.Join(f.Prefix, folder) == "." {
			return found, nil
		}
	}
}

func (f *Files) readOptions(name string) ([]byte, error) {
	const mostBytes = 1_000_000
	real, isListed := f.Resolve(name)
	if isListed && !f.entries[real].absent {
		return f.Read(real, mostBytes)
	}
	if isInGitAlone := isListed || f.Commit != ""; isInGitAlone {
		content, err := gitCommand(f.Checkout, "cat-file", "blob", f.Commit+":"+path.Join(f.Prefix, name)).Output()
		if err != nil && !isListed {
			return nil, fs.ErrNotExist
		}
		return content, err
	}
	onDisk := filepath.Join(f.Dir, filepath.FromSlash(name))
	info, err := os.Lstat(onDisk)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New(name + " is not a file, nor a link to one that may be published")
	}
	return os.ReadFile(onDisk)
}
