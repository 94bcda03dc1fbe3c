// Package sitetest makes repositories for tests and benchmarks.
package sitetest

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// Testdata returns the path of something in the project's testdata folder.
func Testdata(name string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", "testdata", filepath.FromSlash(name))
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Read returns a file's text.
func Read(t testing.TB, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	Must(t, err)
	return string(content)
}

// Write writes a file in dir, and the folders above it.
func Write(t testing.TB, dir, name, content string) {
	t.Helper()
	name = filepath.Join(dir, filepath.FromSlash(name))
	Must(t, os.MkdirAll(filepath.Dir(name), 0o777))
	Must(t, os.WriteFile(name, []byte(content), 0o666))
}

// Folder unpacks a txtar archive into a new folder. A file named "a -> b" is a symbolic link.
func Folder(t testing.TB, archive string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "repo")
	Must(t, os.Mkdir(dir, 0o777))
	for _, file := range txtar.Parse([]byte(archive)).Files {
		name, target, isLink := strings.Cut(file.Name, " -> ")
		Write(t, dir, name, string(file.Data))
		if isLink {
			Must(t, os.Remove(filepath.Join(dir, name)))
			Must(t, os.Symlink(target, filepath.Join(dir, name)))
		}
	}
	return dir
}

// Example returns a copy of the example repository.
func Example(t testing.TB) string {
	t.Helper()
	dir := Folder(t, "")
	Must(t, os.CopyFS(dir, os.DirFS(Testdata("example"))))
	return dir
}

// Contents returns every file beneath dir, by its slash-separated path.
func Contents(t testing.TB, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	Must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			files[name] = Read(t, dir, name)
		}
		return err
	}))
	return files
}

// Git runs git in dir, and returns what it prints.
func Git(t testing.TB, dir string, args ...string) string {
	t.Helper()
	settings := []string{"-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"}
	cmd := exec.Command("git", append(settings, args...)...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// Commit commits everything in dir, which becomes a checkout if it is none.
func Commit(t testing.TB, dir string) {
	t.Helper()
	Git(t, dir, "init", "-q", "-b", "main")
	Git(t, dir, "add", "-A")
	Git(t, dir, "commit", "-q", "--allow-empty", "-m", "step")
}

// Random returns a source of numbers that is the same on every run.
func Random(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

// Pick returns one of options.
func Pick[T any](rng *rand.Rand, options ...T) T { return options[rng.IntN(len(options))] }

// Words returns from 1 to most ordinary words.
func Words(rng *rand.Rand, most int) string {
	words := make([]string, 1+rng.IntN(most))
	for i := range words {
		words[i] = Pick(rng, "open", "the", "ticket", "compare", "each", "result", "with",
			"notes", "merge", "branch", "warn", "owner", "archive", "logs")
	}
	return strings.Join(words, " ")
}

// Tree returns a valid Behavior section with exactly size nodes, whose labels all differ.
func Tree(rng *rand.Rand, size int) string {
	var b strings.Builder
	b.WriteString("## Behavior\n\n")
	count := 0
	var grow func(size, depth int)
	grow = func(size, depth int) {
		keyword := Pick(rng, "Do in order", "Try in order", "Do together")
		takesOneChild := false
		if size == 1 {
			keyword = Pick(rng, "Do", "Do", "Check", "Ask the user", "Delegate")
		} else if depth > 0 && rng.IntN(5) == 0 {
			keyword = Pick(rng, "Retry up to 2 times", "Repeat until", "Only while", "Ask approval before")
			takesOneChild = true
		}
		count++
		fmt.Fprintf(&b, "%s- **%s:** %s %d\n", strings.Repeat("  ", depth), keyword, Words(rng, 8), count)
		for rest := size - 1; rest > 0; {
			child := rest
			if !takesOneChild {
				child = 1 + rng.IntN(min(rest, max(1, size/2)))
			}
			grow(child, depth+1)
			rest -= child
		}
	}
	grow(size, 0)
	return b.String()
}

// Generated returns a repository of so many skills in plugins of ten. Each has
// prose, a table and code; a third have a tree, and a third a numbered procedure.
func Generated(t testing.TB, skills int) string {
	t.Helper()
	dir := Folder(t, "")
	rng := Random(skills)
	for i := range skills {
		var b strings.Builder
		fmt.Fprintf(&b, "---\nname: skill-%d\ndescription: %s\n---\n\n", i, Words(rng, 30))
		fmt.Fprintf(&b, "# Skill %d\n\nSee also `skill-%d`.\n\n", i, i/2)
		switch i % 3 {
		case 0:
			b.WriteString(Tree(rng, 20))
		case 1:
			b.WriteString("## Workflow\n\n")
			for step := range 7 {
				fmt.Fprintf(&b, "%d. **%s.** %s.\n", step+1, Words(rng, 4), Words(rng, 25))
			}
		}
		for range 8 {
			fmt.Fprintf(&b, "\n## %s\n\n", Words(rng, 3))
			fmt.Fprintf(&b, "%s *%s* `%s`.\n\n", Words(rng, 60), Words(rng, 2), Words(rng, 1))
			fmt.Fprintf(&b, "- %s\n- %s\n\n", Words(rng, 12), Words(rng, 12))
			fmt.Fprintf(&b, "| Case | Action |\n|---|---|\n| %s | %s |\n\n", Words(rng, 3), Words(rng, 9))
			b.WriteString("```python\n")
			for line := range 4 {
				fmt.Fprintf(&b, "def step_%d(item):\n", line)
				fmt.Fprintf(&b, "    return run(%q, limit=%d)  # %s\n", Words(rng, 3), line, Words(rng, 5))
			}
			b.WriteString("```\n")
		}
		Write(t, dir, fmt.Sprintf("plugins/plugin-%d/skills/skill-%d/SKILL.md", i/10, i), b.String())
	}
	return dir
}

// TreeCases returns the Markdown of each case in testdata's lists of trees.
func TreeCases(t testing.TB) (texts []string) {
	t.Helper()
	all := Read(t, Testdata("trees.txt")) + Read(t, Testdata("more-trees.txt"))
	for _, c := range strings.Split(all, "\n=== ")[1:] {
		text, _, _ := strings.Cut(c, "--- want")
		texts = append(texts, text)
	}
	return texts
}
