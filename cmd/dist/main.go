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
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, processor, err)
			}
			file := filepath.Join("dist", name)
			if err := os.WriteFile(file, content, 0o666); err != nil {
				return fmt.Errorf("%s/%s: %w", system, processor, err)
			}
			fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(content), name)
			log.Print(file)
		}
	}
	return os.WriteFile(filepath.Join("dist", "checksums.txt"), checksums.Bytes(), 0o666)
}

// A toolchain runs the go command for one system and processor.
type toolchain []string

func (t toolchain) run(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), t...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return string(out), err
}

// build returns btdoc's binary.
func (t toolchain) build(version string) ([]byte, error) {
	work, err := os.MkdirTemp("", "btdoc-dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	binary := filepath.Join(work, "btdoc")
	linkerFlags := "-s -w -X main.version=" + version
	if _, err := t.run("build", "-trimpath", "-ldflags", linkerFlags, "-o", binary, "./cmd/btdoc"); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// packed is the date of every file, so that an archive has the same bytes each time.
var packed = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func archive(version, system, processor string) (name string, content []byte, err error) {
	tools := toolchain{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor}
	binary, err := tools.build(version)
	if err != nil {
		return "", nil, err
	}
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return "", nil, err
	}
	licences, err := notices(tools, "./cmd/btdoc")
	if err != nil {
		return "", nil, err
	}
	name = fmt.Sprintf("btdoc-%s-%s-%s", version, system, processor)
	program, extension := "btdoc", ".tar.gz"
	if system == "windows" {
		program, extension = "btdoc.exe", ".zip"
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

// An archiveWriter is a zip.Writer or a tar.Writer.
type archiveWriter interface {
	io.Closer
	AddFS(fs.FS) error
}

func fill(w archiveWriter, files fs.FS) error {
	return errors.Join(w.AddFS(files), w.Close())
}
