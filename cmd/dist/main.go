// Dist writes btdoc's release archives and their checksums into dist. Run it
// from the top of the checkout, with make dist.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing/fstest"
	"time"
)

func main() {
	version := flag.String("version", "dev", "the release's name")
	flag.Parse()
	log.SetFlags(0)
	if err := writeAll(*version); err != nil {
		log.Fatal(err)
	}
}

func writeAll(version string) error {
	if err := os.MkdirAll("dist", 0o777); err != nil {
		return err
	}
	var checksums bytes.Buffer
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, content, err := archive(version, system, processor)
			if err == nil {
				err = os.WriteFile(filepath.Join("dist", name), content, 0o666)
			}
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, processor, err)
			}
			fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(content), name)
			log.Print(filepath.Join("dist", name))
		}
	}
	return os.WriteFile(filepath.Join("dist", "checksums.txt"), checksums.Bytes(), 0o666)
}

// A toolchain runs the go command for one system and processor.
type toolchain []string

func (t toolchain) run(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), t...), os.Stderr
	out, err := cmd.Output()
	return string(out), err
}

// packed is the date of every file, so that an archive has the same bytes each time.
var packed = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func archive(version, system, processor string) (name string, content []byte, err error) {
	work, err := os.MkdirTemp("", "btdoc-dist")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(work)
	name, program, extension := fmt.Sprintf("btdoc-%s-%s-%s", version, system, processor), "btdoc", ".tar.gz"
	if system == "windows" {
		program, extension = "btdoc.exe", ".zip"
	}
	tools := toolchain{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor}
	if _, err := tools.run("build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", filepath.Join(work, program), "./cmd/btdoc"); err != nil {
		return "", nil, err
	}
	binary, binaryErr := os.ReadFile(filepath.Join(work, program))
	readme, readmeErr := os.ReadFile("README.md")
	licences, err := notices(tools, "./cmd/btdoc")
	if err := errors.Join(binaryErr, readmeErr, err); err != nil {
		return "", nil, err
	}
	content, err = pack(extension, fstest.MapFS{
		name:                              {Mode: fs.ModeDir | 0o755, ModTime: packed},
		name + "/" + program:              {Data: binary, Mode: 0o755, ModTime: packed},
		name + "/README.md":               {Data: readme, Mode: 0o644, ModTime: packed},
		name + "/THIRD-PARTY-NOTICES.txt": {Data: licences, Mode: 0o644, ModTime: packed},
	})
	return name + extension, content, err
}

func pack(extension string, files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	if extension == ".zip" {
		err := fill(zip.NewWriter(&out), files)
		return out.Bytes(), err
	}
	compressed := gzip.NewWriter(&out)
	err := errors.Join(fill(tar.NewWriter(compressed), files), compressed.Close())
	return out.Bytes(), err
}

func fill(archive interface {
	io.Closer
	AddFS(fs.FS) error
}, files fs.FS) error {
	return errors.Join(archive.AddFS(files), archive.Close())
}
