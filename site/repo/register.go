package repo

import (
	"bytes"
	"hash/maphash"
	"path"
	"strings"

	"btdoc/site/behavior"
	"btdoc/site/finding"
	"btdoc/site/markdown"
)

// A registration is an .adp file that names a Markdown file as a behavior tree.
type registration struct {
	*behavior.ADP
	path  string
	lines []string
	hash  uint64
}

// register reads every .adp file, in order of path.
func (r *Repo) register(real []string) {
	r.registered = map[string]*registration{}
	for _, name := range real {
		if path.Ext(name) != ".adp" || r.excludes(name) {
			continue
		}
		reg := r.readRegistration(name)
		if reg == nil {
			continue
		}
		named := strings.TrimSuffix(name, ".adp") + ".md"
		if reg.Body != "" {
			named = path.Join(path.Dir(name), reg.Body)
		}
		body, ok := r.Files.Resolve(named)
		if !ok || path.IsAbs(reg.Body) || r.Files.isDir(body) {
			missing := finding.MissingBody.At(reg.BodyLine, "its Markdown file is missing or not published", "Name the file in a “body:” line, from this folder, or delete the .adp.")
			r.findings = append(r.findings, placed(missing, name, reg.lines))
			continue
		}
		if first := r.registered[body]; first == nil || sameStem(name, body) && !sameStem(first.path, body) {
			r.registered[body] = reg
		}
	}
}

func sameStem(a, b string) bool {
	return strings.TrimSuffix(path.Base(a), path.Ext(a)) == strings.TrimSuffix(path.Base(b), path.Ext(b))
}

// readRegistration returns nil for another type of diagram, and after reporting a fault.
func (r *Repo) readRegistration(name string) *registration {
	raw, err := r.Files.Read(name, markdown.MaxBytes)
	var text string
	if err == nil {
		text, err = markdown.Decode(raw)
	}
	isOurs := raw == nil || bytes.Contains(raw, []byte(behavior.ADPType))
	switch {
	case len(raw) > markdown.MaxBytes && isOurs:
		r.findings = append(r.findings, placed(finding.Limit.At(1, "the file is larger than 5 MB", "Delete it to start the layout afresh."), name, nil))
	case err != nil && isOurs:
		r.findings = append(r.findings, placed(finding.Unreadable.At(1, "the positions cannot be read: "+err.Error(), "Check its permissions, and save it as UTF-8."), name, nil))
	case err == nil:
		lines := markdown.SplitLines(text)
		if adp := behavior.ReadADP(lines); adp != nil {
			return &registration{adp, name, lines, maphash.Bytes(hashSeed, raw)}
		}
	}
	return nil
}

// pin applies a document's registration.
func (r *Repo) pin(d *Document) {
	reg := r.registered[d.Path]
	if reg == nil {
		return
	}
	if d.ADP, d.adpHash = reg.path, reg.hash; d.Body == nil {
		return
	}
	tree := d.Tree
	if tree.IsOutline() {
		tree = nil
	}
	var found []finding.Finding
	d.Positions, found = reg.Positions(tree)
	for _, f := range found {
		d.Findings = append(d.Findings, placed(f, reg.path, reg.lines))
	}
}
