//go:build linux || darwin

package edit

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sys/unix"

	"btdoc/site/sitetest"
)

const oldText = "old text\n"

// oldFile returns the real path of a file that holds oldText.
func oldFile(t *testing.T) string {
	path, err := filepath.EvalSymlinks(filepath.Join(sitetest.Folder(t, "-- a.md --\n"+oldText), "a.md"))
	sitetest.Must(t, err)
	return path
}

func rewrite(path, text string) Plan { return Plan{{path, []byte(oldText), []byte(text)}} }

func expectFiles(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	if got := sitetest.Contents(t, dir); !maps.Equal(got, want) {
		t.Errorf("the folder holds %.60q, want %.60q", got, want)
	}
}

func TestAHardLinkStaysOneFile(t *testing.T) {
	for _, text := range []string{"short\n", "a text that is longer than the old one\n"} {
		path := oldFile(t)
		dir := filepath.Dir(path)
		sitetest.Must(t, os.Link(path, filepath.Join(dir, "b.md")))
		sitetest.Must(t, rewrite(path, text).Commit())
		expectFiles(t, dir, map[string]string{"a.md": text, "b.md": text})
	}
}

// otherOwner returns an owner that this user may give a file, as unlike its own as it can be.
func otherOwner(t *testing.T) (user, group int) {
	if os.Getuid() == 0 {
		return 1234, 5678
	}
	groups, err := os.Getgroups()
	sitetest.Must(t, err)
	for _, group := range groups {
		if group != os.Getgid() {
			return os.Getuid(), group
		}
	}
	return os.Getuid(), os.Getgid()
}

func TestAFileKeepsItsOwnerAndModeAndIsReplacedInOneStep(t *testing.T) {
	path := oldFile(t)
	user, group := otherOwner(t)
	sitetest.Must(t, errors.Join(os.Chown(path, user, group), os.Chmod(path, 0o640)))
	reader, err := os.Open(path)
	sitetest.Must(t, err)
	defer reader.Close()

	sitetest.Must(t, rewrite(path, "new\n").Commit())

	info, err := os.Stat(path)
	sitetest.Must(t, err)
	owner := info.Sys().(*syscall.Stat_t)
	if int(owner.Uid) != user || int(owner.Gid) != group || info.Mode() != 0o640 {
		t.Errorf("got %d:%d %v, want %d:%d and the old mode", owner.Uid, owner.Gid, info.Mode(), user, group)
	}
	seen := make([]byte, len(oldText))
	if _, err := reader.Read(seen); err != nil || string(seen) != oldText {
		t.Errorf("a reader that came first saw %q, %v", seen, err)
	}
}

func TestAFileKeepsItsExtendedAttributes(t *testing.T) {
	path := oldFile(t)
	_ = unix.Setxattr(path, "user.tag", []byte("red"), 0) // some file systems have none to keep
	want, _ := unix.Getxattr(path, "user.tag", nil)
	sitetest.Must(t, rewrite(path, "new\n").Commit())
	if got, err := unix.Getxattr(path, "user.tag", nil); got != want {
		t.Errorf("the attribute has %d bytes, want %d: %v", got, want, err)
	}
	expectFiles(t, filepath.Dir(path), map[string]string{"a.md": "new\n"})
}

// limitFileSize makes a longer write fail part of the way through, as on a full disk.
func limitFileSize(t *testing.T, bytes uint64) {
	var usual syscall.Rlimit
	sitetest.Must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	sitetest.Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: bytes, Max: usual.Max}))
	t.Cleanup(func() { sitetest.Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) })
}

func TestAFailedWriteLosesNothing(t *testing.T) {
	const room = 4 << 20
	tooLong := strings.Repeat("x", room+1)
	plain, linked := oldFile(t), oldFile(t)
	sitetest.Must(t, os.Link(linked, linked+".link"))
	limitFileSize(t, room)
	for _, plan := range []Plan{
		rewrite(plain, tooLong),
		rewrite(linked, tooLong),
		append(rewrite(linked, "new\n"), rewrite(plain, tooLong)...),
		append(rewrite(plain, "new\n"), Write{Path: plain + ".new", After: []byte(tooLong)}),
	} {
		if err := plan.Commit(); !errors.Is(err, syscall.EFBIG) {
			t.Errorf("got %v, want the write's error", err)
		}
		expectFiles(t, filepath.Dir(plain), map[string]string{"a.md": oldText})
		expectFiles(t, filepath.Dir(linked), map[string]string{"a.md": oldText, "a.md.link": oldText})
	}
}

func TestACommitWaitsForTheTurnAndThenSeesItsWrite(t *testing.T) {
	path := oldFile(t)
	elsewhere := filepath.Join(filepath.Dir(oldFile(t)), "link.md")
	sitetest.Must(t, os.Link(path, elsewhere))
	plain := oldFile(t)
	for first, second := range map[string]string{plain: plain, path: elsewhere} {
		synctest.Test(t, func(t *testing.T) {
			turn, err := TakeTurn(first)
			sitetest.Must(t, err)
			late := make(chan error, 1)
			go func() { late <- rewrite(second, "second\n").Commit() }()
			time.Sleep(time.Second)
			sitetest.Must(t, turn.Commit(rewrite(first, "first\n")))
			turn.End()
			if err := <-late; !errors.Is(err, ErrStale) || sitetest.Read(t, second) != "first\n" {
				t.Errorf("got %v, and the file is %q", err, sitetest.Read(t, second))
			}
		})
	}
}

func TestATurnThatNeverComesIsRefused(t *testing.T) {
	path := oldFile(t)
	synctest.Test(t, func(t *testing.T) {
		turn, err := TakeTurn(path)
		sitetest.Must(t, err)
		defer turn.End()
		if err := rewrite(path, "new\n").Commit(); !errors.Is(err, ErrBusy) {
			t.Errorf("got %v", err)
		}
		expectFiles(t, filepath.Dir(path), map[string]string{"a.md": oldText})
	})
}
