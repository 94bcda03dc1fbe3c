package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// A module is a library in the binary, or Go itself.
type module struct {
	dir string
	// packages are the folders of it that are compiled in, from dir. One may have a licence of its own.
	packages []string
}

// notices returns the licences of Go and of every module in a program. A module without one is an error.
func notices(tools toolchain, program string) ([]byte, error) {
	modules, err := modulesIn(tools, program)
	if err != nil {
		return nil, err
	}
	text := bytes.NewBufferString("btdoc contains the following software, unchanged.\n")
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		files, err := modules[name].licences()
		if err != nil {
			return nil, err
		}
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence file", name)
		}
		for _, file := range files {
			licence, err := os.ReadFile(filepath.Join(modules[name].dir, file))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(text, "\n======== %s: %s ========\n\n%s", name, file, licence)
		}
	}
	return text.Bytes(), nil
}

// modulesIn returns a program's modules by name and version.
func modulesIn(tools toolchain, program string) (map[string]module, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	packages, err := tools.run("list", "-deps", "-f", format, program)
	if err != nil {
		return nil, err
	}
	goRoot, err := tools.run("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules := map[string]module{"Go": {dir: strings.TrimSpace(goRoot)}}
	for line := range strings.Lines(packages) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		name, moduleDir, packageDir := fields[0], fields[1], fields[2]
		folder, err := filepath.Rel(moduleDir, packageDir)
		if err != nil {
			return nil, err
		}
		modules[name] = module{moduleDir, append(modules[name].packages, filepath.ToSlash(folder))}
	}
	return modules, nil
}

// licences returns the licence files at the module's top and in its packages, from its folder.
func (m module) licences() (files []string, err error) {
	for _, folder := range append([]string{"."}, m.packages...) {
		entries, err := os.ReadDir(filepath.Join(m.dir, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && licenceFile.MatchString(entry.Name()) {
				files = append(files, path.Join(folder, entry.Name()))
			}
		}
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}
