package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"btdoc/site/phrase"
)

// A console sends results to standard output and messages to standard error.
type console struct {
	ctx            context.Context
	stdout, stderr io.Writer

	mu        sync.Mutex
	nextShown time.Time // when progress may next be shown
}

const (
	// quietStart keeps a quick run from showing progress at all.
	quietStart = 400 * time.Millisecond
	// progressInterval is the least time between two updates of progress.
	progressInterval = 100 * time.Millisecond
)

func newConsole(ctx context.Context, stdout, stderr io.Writer) *console {
	return &console{ctx: ctx, stdout: stdout, stderr: stderr, nextShown: time.Now().Add(quietStart)}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func hasColor(w io.Writer) bool { return isTerminal(w) && os.Getenv("NO_COLOR") == "" }

func (c *console) print(result string) error {
	_, err := io.WriteString(c.stdout, result)
	return err
}

// say writes a message, which may hold users' text.
func (c *console) say(message string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for line := range strings.Lines(message) {
		fmt.Fprintln(c.stderr, phrase.ForLog(strings.TrimSuffix(line, "\n")))
	}
}

// progress returns what shows a long task's progress on a terminal, and what clears it.
func (c *console) progress(task string) (show func(done, total int), clear func()) {
	if !isTerminal(c.stderr) {
		return nil, func() {}
	}
	shownWidth := 0
	show = func(done, total int) {
		c.mu.Lock()
		defer c.mu.Unlock()
		if now := time.Now(); now.After(c.nextShown) {
			c.nextShown = now.Add(progressInterval)
			shownWidth, _ = fmt.Fprintf(c.stderr, "\r%s %d of %d files", task, done, total)
		}
	}
	return show, func() {
		if shownWidth > 0 {
			fmt.Fprint(c.stderr, "\r"+strings.Repeat(" ", shownWidth)+"\r")
		}
	}
}
