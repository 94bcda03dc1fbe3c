package main

import (
	"bytes"
	"errors"
	"image/png"
	"io/fs"
	"os"
	"reflect"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// checkPicture refuses unless the file at out shows what fresh does.
func checkPicture(out string, fresh []byte, format string) error {
	committed, err := os.ReadFile(out)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return model.Refusal(out + " is missing; run the same command without --check")
	case err != nil:
		return err
	case !showsSame(committed, fresh, format):
		return model.Refusal(out + " is stale; run the same command without --check")
	}
	return nil
}

// A link names the branch and the remote that it was drawn on, which differ between checkouts.
var linkAddress = phrase.Pattern(`<a href="[^"]*"`)

// showsSame passes over what changes no picture: compression, line endings and the addresses of links.
func showsSame(committed, fresh []byte, format string) bool {
	if format == "png" {
		old, err := png.Decode(bytes.NewReader(committed))
		now, _ := png.Decode(bytes.NewReader(fresh))
		return err == nil && reflect.DeepEqual(old, now)
	}
	plain := func(text []byte) []byte {
		return bytes.TrimSpace(linkAddress().ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), nil))
	}
	return bytes.Equal(plain(committed), plain(fresh))
}
