package serve

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"github.com/fsnotify/fsnotify"

	"btdoc/site/phrase"
)

const (
	// settle is how long a burst of changes, such as an editor's save, is given to finish.
	settle = 20 * time.Millisecond
	// pollEvery applies when the system cannot watch every folder.
	pollEvery = time.Second
)

// Watch rescans whenever a file is saved, added or removed, until ctx ends. It
// returns once it is watching.
func (s *Server) Watch(ctx context.Context) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	w := &watch{Server: s, Watcher: watcher, due: time.NewTimer(settle)}
	w.addFolders()
	go w.run(ctx)
	return nil
}

type watch struct {
	*Server
	*fsnotify.Watcher
	due     *time.Timer
	polling bool
}

// addFolders reports whether any folder was not yet watched.
func (w *watch) addFolders() (added bool) {
	watched := map[string]bool{}
	for _, dir := range w.WatchList() {
		watched[dir] = true
	}
	files := w.Repo().Files
	for _, dir := range files.Folders() {
		if dir = files.OnDisk(dir); watched[dir] || w.polling {
			continue
		}
		switch err := w.Add(dir); {
		case err == nil:
			added = true
		case !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission):
			w.polling = true
			w.config.Log("cannot watch every folder (" + err.Error() + "); looking for changes once a second")
		}
	}
	return added
}

func (w *watch) run(ctx context.Context) {
	defer w.Close()
	for pending := true; ; {
		select {
		case <-ctx.Done():
			return
		case <-w.Events:
		case <-w.Errors: // events were lost
		case <-w.due.C:
			w.refresh()
			// A new folder may have been filled before it was watched.
			if pending = w.addFolders(); pending {
				w.due.Reset(settle)
			} else if w.polling {
				w.due.Reset(pollEvery)
			}
			continue
		}
		if !pending {
			pending = true
			w.due.Reset(settle)
		}
	}
}

func (w *watch) refresh() {
	before := w.snapshot().site.Generation
	if err := w.Rescan(); err != nil {
		w.config.Log(err.Error())
	} else if now := w.snapshot(); now.site.Generation != before {
		w.config.Log("updated: " + phrase.Count(len(now.repo.Documents), "page") + ", " + phrase.Count(len(now.repo.Findings()), "finding"))
	}
}
