package serve

import (
	"context"
	"time"

	"github.com/fsnotify/fsnotify"

	"btdoc/site/phrase"
)

const (
	// settle is how long a burst of changes, such as an editor's save, is given to finish.
	settle = 20 * time.Millisecond
	// pollEvery applies when the system cannot watch every folder, and after a rescan has failed.
	pollEvery = time.Second
)

// Watch rescans whenever a file that may be published is saved, added or removed, and when
// git's branch or index changes, until ctx ends. It returns once it is watching or polling.
func (s *Server) Watch(ctx context.Context) { s.watchWith(ctx, fsnotify.NewWatcher) }

func (s *Server) watchWith(ctx context.Context, open func() (*fsnotify.Watcher, error)) {
	w := &watch{Server: s}
	folders, err := watchFolders(open, s.Repo().Files)
	go func() {
		if err == nil {
			err = w.follow(ctx, folders)
			folders.close()
		}
		if err != nil {
			s.config.Log("cannot watch every folder (" + err.Error() + "); looking for changes once a second")
			w.poll(ctx)
		}
	}()
}

type watch struct {
	*Server
	lastFailure string // so that it is logged once
}

// follow rescans after each change that matters. It returns nil when ctx ends, or why it cannot go on.
func (w *watch) follow(ctx context.Context, folders *folderWatch) error {
	// A folder may have been filled before it was watched, so a new watch calls for a rescan.
	overdue := true
	for {
		if !overdue {
			select {
			case <-ctx.Done():
			case <-folders.inbox.arrived:
			}
		}
		if !pause(ctx, settle) {
			return nil
		}
		changed, err := folders.changed(w.Repo().Files)
		if err != nil {
			return err
		}
		if !changed && !overdue {
			continue
		}
		scanned := w.refresh()
		added, err := folders.update(w.Repo().Files)
		if err != nil {
			return err
		}
		overdue = added || !scanned
		if !scanned {
			pause(ctx, pollEvery)
		}
	}
}

func (w *watch) poll(ctx context.Context) {
	w.refresh()
	for pause(ctx, pollEvery) {
		w.refresh()
	}
}

// pause reports false if ctx ends first.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}

// refresh rescans, logs what came of it, and reports whether it worked.
func (w *watch) refresh() bool {
	before := w.snapshot().site.Generation
	if err := w.Rescan(); err != nil {
		if err.Error() != w.lastFailure {
			w.config.Log(err.Error())
		}
		w.lastFailure = err.Error()
		return false
	}
	w.lastFailure = ""
	now := w.snapshot()
	if now.site.Generation != before {
		pages, findings := len(now.repo.Documents), len(now.repo.Findings())
		w.config.Log("updated: " + phrase.Count(pages, "page") + ", " + phrase.Count(findings, "finding"))
	}
	return true
}
