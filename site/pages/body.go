package pages

import "html/template"

// A documentBody is a documentView as its template sees it. Each fill is nil where the page has no such part.
type documentBody struct {
	Header, Tabs, RunRows, Effects, Glance     fill
	Figure, RunCaption, Graph, Outline, Mirror fill
	Findings, Metadata, Config                 fill
	Above, Tree, Below, Related, Contents      fill
	Root                                       template.URL
	Unparsed, Comments                         string
	IsPartial, IsPreview                       bool
}

var bodyTemplate = cachedTemplate[documentBody]{name: "document-body"}

// Body writes a file's page, within its frame.
func (f *frame) Body(v *documentView) (string, error) {
	body := documentBody{
		Header:   func() error { return headerTemplate.write(f.page, &v.Header) },
		Tabs:     f.partIf(v.Tabs != nil, "tabs", v.Tabs),
		RunRows:  f.partIf(v.Run != nil, "run-rows", f),
		Effects:  f.effectsFill(v.Effects),
		Glance:   f.listsFill("glance-row", v.Glance),
		Figure:   f.partIf(v.Figure != nil, "figure", f),
		Outline:  f.nodesFill(v.Outline),
		Mirror:   f.nodesFill(v.Mirror),
		Findings: f.partIf(v.Findings.Items != nil, "finding-items", &v.Findings),
		Metadata: f.metadataFill(v.Metadata),
		Config:   f.partIf(v.Config != nil, "configuration", v.Config),
		Above:    v.Above, Tree: f.nodesFill(v.Tree), Below: v.Below,
		Related:  f.listsFill("related-list", v.Related),
		Contents: f.entriesFill(v.Contents),

		Root: template.URL(f.Root), Unparsed: v.Unparsed, Comments: v.Comments, IsPartial: v.IsPartial, IsPreview: f.Site.Generation != "",
	}
	body.RunCaption = f.partIf(v.Run != nil, "run-caption", f)
	if v.Graph != nil {
		body.Graph = f.partIf(true, "graph", f.With(v.Graph))
	}
	return "", bodyTemplate.write(f.page, &body)
}

// partIf returns a fill that executes a template, or nil if the page does not have that part.
func (f *frame) partIf(isThere bool, name string, data any) fill {
	if !isThere {
		return nil
	}
	return func() error { return templates().ExecuteTemplate(f.page, name, data) }
}

// Fill writes a part of a page, which may be nil.
func (f *frame) Fill(part fill) (string, error) {
	if part == nil {
		return "", nil
	}
	return "", part()
}

func (f *frame) nodesFill(row []nodeView) fill {
	if len(row) == 0 {
		return nil
	}
	return func() error {
		_, err := f.Nodes(row)
		return err
	}
}

// effectsFill writes the usual row, which is empty, as any other row of "At a glance" is.
func (f *frame) effectsFill(row *effectsRow) fill {
	if row != nil && row.Shown == nil {
		return f.listsFill("glance-row", []entryList{{Title: row.Title, Entries: []entry{{Text: row.Otherwise, Class: "none"}}}})
	}
	return f.partIf(row != nil, "effects-row", row)
}
