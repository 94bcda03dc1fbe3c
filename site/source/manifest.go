package source

import (
	"bytes"
	"encoding/json"
	"path"
	"slices"

	"btdoc/site/model"
)

const (
	maxManifestBytes = 1 << 28
	// summaryOpening starts the summary of every diff.
	summaryOpening = "<!-- btdoc "
)

// hideOutput drops what earlier runs of btdoc wrote, which their manifests list.
func (f *Files) hideOutput() {
	for name := range f.entries {
		if base := path.Base(name); base == model.SiteManifest || base == model.DiffManifest {
			for _, written := range f.writtenWith(name) {
				delete(f.entries, written)
			}
		}
	}
}

// writtenWith returns the files that a manifest lists and btdoc could have written.
func (f *Files) writtenWith(manifest string) (written []string) {
	var fields struct {
		Generator      string
		Files, Written []any
	}
	raw, err := f.Read(manifest, maxManifestBytes)
	if err != nil || json.Unmarshal(raw, &fields) != nil || fields.Generator != model.Generator {
		return nil
	}
	for _, item := range slices.Concat(fields.Files, fields.Written) {
		listed, _ := item.(string)
		name := path.Join(path.Dir(manifest), listed)
		if !model.ManifestCouldList(path.Base(manifest), listed) || f.entries[name].mode != 0 {
			continue
		}
		if listed != model.DiffSummary || f.isSummary(name) {
			written = append(written, name)
		}
	}
	return written
}

// isSummary tells a diff's summary from an instruction file of the same name.
func (f *Files) isSummary(name string) bool {
	start, _ := f.Read(name, len(summaryOpening))
	return bytes.HasPrefix(start, []byte(summaryOpening))
}
