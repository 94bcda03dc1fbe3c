//go:build linux || darwin

package serve

import (
	"errors"
	"syscall"
	"testing"

	"github.com/fsnotify/fsnotify"

	"btdoc/site/sitetest"
	"btdoc/site/source"
)

func TestAWatchThatLeavesTooFewDescriptorsIsReleased(t *testing.T) {
	files, err := source.Folder(sitetest.Folder(t, watchedFiles))
	sitetest.Must(t, err)
	watcher, err := fsnotify.NewWatcher()
	sitetest.Must(t, err)
	var usual syscall.Rlimit
	sitetest.Must(t, syscall.Getrlimit(syscall.RLIMIT_NOFILE, &usual))
	sitetest.Must(t, syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Cur: spareDescriptors, Max: usual.Max}))
	_, err = watchFolders(func() (*fsnotify.Watcher, error) { return watcher, nil }, files)
	sitetest.Must(t, syscall.Setrlimit(syscall.RLIMIT_NOFILE, &usual))

	if !errors.Is(err, syscall.EMFILE) {
		t.Errorf("got %v, want too many open files", err)
	}
	if err := watcher.Add(files.Dir); !errors.Is(err, fsnotify.ErrClosed) {
		t.Errorf("the watcher is still open: %v", err)
	}
}
