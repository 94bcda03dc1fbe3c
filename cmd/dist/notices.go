package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// notices returns the licences of Go and of every module in the binary. A module without one is an error.
func notices(tools toolchain) ([]byte, error) {
	modules, err := tools.run("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", "./cmd/btdoc")
	if err != nil {
		return nil, err
	}
	goRoot, err := tools.run("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	text := bytes.NewBufferString("btdoc contains the following software, unchanged.\n")
	for _, line := range slices.Compact(slices.Sorted(strings.Lines("Go\t" + goRoot + modules))) {
		module, dir, ok := strings.Cut(strings.TrimSpace(line), "\t")
		if !ok {
			continue
		}
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || !licenceFile.MatchString(e.Name()) })
		if len(entries) == 0 {
			return nil, fmt.Errorf("%s has no licence file", module)
		}
		for _, entry := range entries {
			licence, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(text, "\n======== %s: %s ========\n\n%s", module, entry.Name(), licence)
		}
	}
	return text.Bytes(), nil
}
