package source

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// CheckoutOf returns the top of the git checkout that holds an absolute folder, or "".
func CheckoutOf(dir string) string {
	for {
		info, err := os.Stat(filepath.Join(dir, ".git"))
		if err == nil && (!info.IsDir() || exists(filepath.Join(dir, ".git", "HEAD"))) {
			return dir
		}
		if filepath.Dir(dir) == dir {
			return ""
		}
		dir = filepath.Dir(dir)
	}
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func isLinkedWorktree(dir string) bool {
	pointer, _ := readAtMost(filepath.Join(dir, ".git"), 4096)
	return bytes.Contains(pointer, []byte("/worktrees/")) && !bytes.Contains(pointer, []byte("/modules/"))
}

// gitCommand runs in dir's own checkout, whichever one a calling hook has named.
func gitCommand(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command("git", append([]string{"-c", "core.fsmonitor=false", "--no-optional-locks"}, args...)...)
	cmd.Dir = dir
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return name == "GIT_DIR" || name == "GIT_WORK_TREE" || name == "GIT_INDEX_FILE"
	})
	return cmd
}

func git(dir string, args ...string) (string, error) {
	out, err := gitCommand(dir, args...).Output()
	if exit := new(exec.ExitError); errors.As(err, &exit) {
		return "", fmt.Errorf("git %s: %s", args[0], bytes.TrimSpace(exit.Stderr))
	} else if err != nil {
		return "", fmt.Errorf("git is needed in a checkout, to know what is private: %w", err)
	}
	return strings.TrimSuffix(string(out), "\n"), nil
}

// isIgnoredWhole reports whether a checkout ignores dir and tracks nothing in it.
func isIgnoredWhole(dir string) bool {
	if _, err := git(dir, "check-ignore", "-q", "."); err != nil {
		return false
	}
	tracked, err := git(dir, "ls-files")
	return err == nil && tracked == ""
}

// GitIgnores reports whether an absolute path, which need not exist, is in a checkout that ignores it.
func GitIgnores(name string) bool {
	dir, base := filepath.Split(name)
	if CheckoutOf(dir) == "" {
		return false
	}
	_, err := git(dir, "check-ignore", "-q", "--", "./"+base)
	return err == nil
}
