package repo

import (
	"bytes"
	"path"
	"strings"

	"btdoc/site/model"
	"btdoc/site/read/behavior"
	"btdoc/site/read/plain"
)

// An adpFile names a Markdown file as a behavior tree, and holds its positions.
type adpFile struct {
	*behavior.ADP
	path   string
	lines  []string
	digest uint64
}

// readADPFiles pairs each .adp file with its Markdown. Of several, the one with the same name wins, else the first.
func (r *Repo) readADPFiles(paths []string) {
	r.adpFiles = map[string]*adpFile{}
	for _, name := range paths {
		if path.Ext(name) != ".adp" || r.Files.IsExcluded(name) {
			continue
		}
		adp := r.readADP(name)
		if adp == nil {
			continue
		}
		body, ok := r.bodyOf(adp)
		if !ok {
			missing := model.MissingBody.At(adp.BodyLine, "its Markdown file is missing or not published",
				"Name the file in a “body:” line, from this folder, or delete the .adp.")
			r.findings = append(r.findings, missing.In(name, adp.lines))
			continue
		}
		first := r.adpFiles[body]
		if first == nil || sameStem(name, body) && !sameStem(first.path, body) {
			r.adpFiles[body] = adp
		}
	}
}

func (r *Repo) bodyOf(adp *adpFile) (real string, ok bool) {
	named := strings.TrimSuffix(adp.path, ".adp") + ".md"
	if adp.Body != "" {
		named = path.Join(path.Dir(adp.path), adp.Body)
	}
	real, ok = r.Files.Resolve(named)
	return real, ok && !path.IsAbs(adp.Body) && !r.Files.IsDir(real)
}

func sameStem(a, b string) bool {
	return strings.TrimSuffix(path.Base(a), path.Ext(a)) == strings.TrimSuffix(path.Base(b), path.Ext(b))
}

// readADP returns nil for another type of diagram, and after reporting a fault.
func (r *Repo) readADP(name string) *adpFile {
	raw, err := r.Files.Read(name, plain.MaxBytes)
	var text string
	if err == nil {
		text, err = plain.Decode(raw)
	}
	isOurs := raw == nil || bytes.Contains(raw, []byte(behavior.ADPType))
	switch {
	case len(raw) > plain.MaxBytes && isOurs:
		fault := model.Limit.At(1, "the file is larger than 5 MB", "Delete it to start the layout afresh.")
		r.findings = append(r.findings, fault.In(name, nil))
	case err != nil && isOurs:
		fault := model.Unreadable.At(1, "the positions cannot be read: "+err.Error(),
			"Check its permissions, and save it as UTF-8.")
		r.findings = append(r.findings, fault.In(name, nil))
	case err == nil:
		lines := plain.SplitLines(text)
		if adp := behavior.ReadADP(lines); adp != nil {
			return &adpFile{adp, name, lines, model.Digest(raw)}
		}
	}
	return nil
}

// applyADP gives a document the positions that are stored for it.
func (r *Repo) applyADP(d *model.Document) {
	adp := r.adpFiles[d.Path]
	if adp == nil {
		return
	}
	d.ADP, d.ADPDigest = adp.path, adp.digest
	if !d.Parsed {
		return
	}
	tree := d.Tree
	if tree.IsInferred() {
		tree = nil
	}
	var found []model.Finding
	d.Positions, found = adp.Positions(tree)
	for _, f := range found {
		d.Findings = append(d.Findings, f.In(adp.path, adp.lines))
	}
}
