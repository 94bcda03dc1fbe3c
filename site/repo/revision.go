package repo

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// Revision lists what may be published of dir in a git revision, without
// touching the working tree. Call done when no more will be read.
func Revision(dir, revision string) (f *Files, done func(), err error) {
	if dir, err = realPath(dir); err != nil {
		return nil, nil, err
	}
	f = newFiles(dir)
	if f.Checkout = CheckoutOf(dir); f.Checkout == "" {
		return nil, nil, errors.New("this folder is not in a git checkout; run diff inside the repository, or name it with --dir")
	}
	f.Prefix, _ = relative(f.Checkout, dir)
	if f.Commit, err = commitOf(dir, revision); err != nil {
		return nil, nil, err
	}
	listing, err := git(dir, "ls-tree", "-r", "-z", f.Commit)
	if err != nil {
		return nil, nil, err
	}
	objects, err := openObjects(dir)
	if err != nil {
		return nil, nil, err
	}
	ids := map[string]string{}
	f.read = func(name string, most int) ([]byte, error) { return objects.read(ids[name], most) }
	for record := range strings.SplitSeq(listing, "\x00") {
		about, name, _ := strings.Cut(record, "\t")
		fields := strings.Fields(about) // mode, type, id
		inPrivateFolder := slices.ContainsFunc(strings.Split(path.Dir(name), "/"), func(dir string) bool { return isPrivate(dir, true) })
		if len(fields) != 3 || !fs.ValidPath(name) || inPrivateFolder || isPrivate(path.Base(name), false) {
			continue
		}
		switch ids[name] = fields[2]; fields[0] {
		case "160000":
			f.nested = append(f.nested, name)
		case "120000":
			raw, _ := f.read(name, 4096) // without a target, the link leads nowhere
			target := string(raw)
			if path.IsAbs(target) {
				target, _ = relative(filepath.Dir(f.OnDisk(name)), target)
			}
			f.add(name, entry{fs.ModeSymlink, cmp.Or(target, path.Base(name))})
		default:
			f.add(name, entry{})
		}
	}
	f.hideOutput()
	return f, objects.close, nil
}

func commitOf(dir, revision string) (string, error) {
	if strings.HasPrefix(revision, "-") || revision == "" {
		return "", fmt.Errorf("%q is not a revision, since git would take it for an option; name a branch, a tag or a commit", revision)
	}
	if commit, err := git(dir, "rev-parse", "--verify", "--quiet", revision+"^{commit}"); err == nil {
		return commit, nil
	}
	switch shallow, err := git(dir, "rev-parse", "--is-shallow-repository"); {
	case err != nil:
		return "", err
	case strings.Contains(revision, ".."):
		return "", fmt.Errorf("%q is a range; give its ends as two arguments, as in: btdoc diff main HEAD", revision)
	case shallow == "true":
		return "", fmt.Errorf("this shallow clone lacks the revision %q; fetch it with git fetch --unshallow, or check out with fetch-depth: 0", revision)
	}
	return "", fmt.Errorf("git knows no revision %q; check its spelling with git log, or git fetch it first", revision)
}

// objects reads blobs through one git process.
type objects struct {
	sync.Mutex
	in   io.WriteCloser
	out  *bufio.Reader
	wait func() error
}

func openObjects(dir string) (*objects, error) {
	cmd := gitCommand(dir, "cat-file", "--batch")
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &objects{in: in, out: bufio.NewReader(out), wait: cmd.Wait}, cmd.Start()
}

func (o *objects) read(id string, most int) ([]byte, error) {
	o.Lock()
	defer o.Unlock()
	if _, err := io.WriteString(o.in, id+"\n"); err != nil {
		return nil, err
	}
	header, err := o.out.ReadString('\n')
	if err != nil {
		return nil, err
	}
	var size int
	if _, err := fmt.Sscanf(header, id+" blob %d", &size); err != nil {
		return nil, errors.New("git lacks its content")
	}
	content := make([]byte, min(size, most))
	if _, err := io.ReadFull(o.out, content); err != nil {
		return nil, err
	}
	_, err = o.out.Discard(size - len(content) + 1)
	return content, err
}

func (o *objects) close() {
	_ = o.in.Close()
	_ = o.wait() // every read has reported its own failure
}
