package serve

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"btdoc/site/source"

	"github.com/fsnotify/fsnotify"
)

// A folderWatch has the system report changes in the folders that a scan depends on.
type folderWatch struct {
	watcher *fsnotify.Watcher
	inbox   *inbox
	// open has the watched folders whose files may be published. In the others, only rule files matter.
	open map[string]bool
	// ignored has the paths found to be ignored since the last scan, so that git is asked about a busy log once.
	ignored map[string]bool
}

// watchFolders holds on to nothing if it fails.
func watchFolders(open func() (*fsnotify.Watcher, error), files *source.Files) (*folderWatch, error) {
	watcher, err := open()
	if err != nil {
		return nil, err
	}
	w := &folderWatch{watcher: watcher, inbox: collect(watcher)}
	if _, err := w.update(files); err != nil {
		w.close()
		return nil, err
	}
	return w, nil
}

func (w *folderWatch) close() { _ = w.watcher.Close() }

// update watches the folders of a new scan and no others. It reports whether any was not yet watched.
func (w *folderWatch) update(files *source.Files) (added bool, err error) {
	w.open, w.ignored = map[string]bool{}, map[string]bool{}
	for _, dir := range files.OpenFolders() {
		w.open[dir] = true
	}
	wanted := maps.Clone(w.open)
	for _, dir := range files.RuleFolders() {
		wanted[dir] = true
	}
	for _, dir := range w.watcher.WatchList() {
		if !wanted[dir] {
			_ = w.watcher.Remove(dir) // it may have gone with its folder
		}
		delete(wanted, dir)
	}
	before := len(w.watcher.WatchList())
	for dir := range wanted {
		err := w.watcher.Add(dir)
		if err != nil && !isAboutOneFolder(err) {
			return false, err
		}
	}
	return len(w.watcher.WatchList()) > before, checkSpareDescriptors()
}

// isAboutOneFolder reports whether err says only that a folder has gone or may not be read.
func isAboutOneFolder(err error) bool {
	causes := []error{fs.ErrNotExist, fs.ErrPermission, syscall.ENOTDIR, syscall.EINVAL}
	return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
}

// spareDescriptors is enough for a rescan and a browser's connections.
const spareDescriptors = 32

// checkSpareDescriptors fails if too few are left. On macOS, each watched file takes one.
func checkSpareDescriptors() error {
	for range spareDescriptors {
		file, err := os.Open(os.DevNull)
		if err != nil {
			return errors.Unwrap(err)
		}
		defer file.Close()
	}
	return nil
}

// changed reports whether the events since the last call could change the site.
func (w *folderWatch) changed(files *source.Files) (bool, error) {
	events, err := w.inbox.take()
	if errors.Is(err, fsnotify.ErrEventOverflow) || isAboutOneFolder(err) {
		w.release(files.Dir) // any folder may have moved
		return true, nil
	}
	if err != nil {
		return false, err
	}
	for path, op := range events {
		if op.Has(fsnotify.Rename) && w.open[path] {
			w.release(path)
		}
	}
	return w.anyMatters(files, slices.Collect(maps.Keys(events))), nil
}

// release ends the watches at and beneath a folder that has moved, since they would report under its old name.
func (w *folderWatch) release(moved string) {
	const separator = string(filepath.Separator)
	for _, dir := range w.watcher.WatchList() {
		if strings.HasPrefix(dir+separator, moved+separator) {
			_ = w.watcher.Remove(dir) // it may have gone with its folder
		}
	}
}

// anyMatters reports whether a change at one of these paths on disk could change the site.
func (w *folderWatch) anyMatters(files *source.Files, paths []string) bool {
	var unlisted []string
	for _, path := range paths {
		if w.open[path] || source.IsRuleFile(filepath.Base(path)) {
			return true
		}
		name, err := filepath.Rel(files.Dir, path)
		name = filepath.ToSlash(name)
		if err != nil || !w.open[filepath.Dir(path)] || w.ignored[name] {
			continue
		}
		if _, listed := files.Resolve(name); listed {
			return true
		}
		unlisted = append(unlisted, name)
	}
	maps.Copy(w.ignored, files.Ignored(unlisted))
	return slices.ContainsFunc(unlisted, func(name string) bool { return !w.ignored[name] })
}
