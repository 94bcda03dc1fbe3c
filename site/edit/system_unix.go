//go:build linux || darwin

package edit

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"btdoc/site/source"

	"github.com/gofrs/flock"
	"golang.org/x/sys/unix"
)

// locksFor locks the file's checkout or folder itself. That leaves nothing
// behind, and holds between users and sandboxes that share no other folder.
func locksFor(path string) ([]*flock.Flock, error) {
	folder := filepath.Dir(path)
	existing := flock.SetFlag(os.O_RDONLY)
	locks := []*flock.Flock{flock.New(cmp.Or(source.CheckoutOf(folder), folder), existing)}
	// Its other names may be anywhere. It is never replaced, so it can carry a lock of its own.
	if info, err := os.Lstat(path); err == nil && isHardLinked(info) {
		locks = append(locks, flock.New(path, existing))
	}
	return locks, nil
}

func isHardLinked(info fs.FileInfo) bool {
	return info.Mode().IsRegular() && info.Sys().(*syscall.Stat_t).Nlink > 1
}

// standIn gives spare the owner and mode of the file at path. It reports
// whether spare could then take that file's place with nothing lost.
func standIn(spare *os.File, path string) bool {
	info, err := os.Stat(path)
	if err != nil || isHardLinked(info) {
		return false
	}
	// Access control lists are among a file's extended attributes on Linux.
	if !slices.Equal(attributeNames(path), attributeNames(spare.Name())) {
		return false
	}
	owner := info.Sys().(*syscall.Stat_t)
	if err := spare.Chown(int(owner.Uid), int(owner.Gid)); err != nil {
		return false
	}
	return spare.Chmod(info.Mode()) == nil
}

// attributeNames is empty on a file system without extended attributes.
func attributeNames(path string) []string {
	const longestList = 64 << 10
	list := make([]byte, longestList)
	length, err := unix.Listxattr(path, list)
	if err != nil {
		length = 0
	}
	return slices.Sorted(strings.SplitSeq(string(list[:length]), "\x00"))
}
