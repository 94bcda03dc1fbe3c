package pages

import (
	"btdoc/render"
	"btdoc/site/model"
)

// contextData is what theme/scripts/filters/context.js needs to say what is loaded. The tools share its tables, by index.
type contextData struct {
	Chosen     string        `json:"chosen"`
	FolderMark string        `json:"folderMark"`
	Tools      []contextTool `json:"tools"`
	Files      []contextFile `json:"files"`
	Reasons    []string      `json:"reasons"`
	// Parents has the id of each node's parent.
	Parents map[string]string `json:"parents"`
}

type contextTool struct {
	ID          string              `json:"id"`
	Name        string              `json:"name"`
	Note        string              `json:"note"`
	Attachments []contextAttachment `json:"attachments"`
}

type contextAttachment struct {
	File     int              `json:"file"`
	Why      int              `json:"why"`
	Patterns []contextPattern `json:"patterns,omitempty"`
}

type contextPattern struct {
	Expression  string `json:"expression"`
	IsException bool   `json:"isException,omitempty"`
}

// A contextFile is a document under one of its paths, for one folder. Its Href tells documents apart.
type contextFile struct {
	Path   string `json:"path"`
	Href   string `json:"href"`
	Folder string `json:"folder"`
	Node   string `json:"node"`
	Tokens int    `json:"tokens"`
}

// A table holds each of its items once.
type table[Item comparable] struct {
	items   []Item
	indexes map[Item]int
}

func (t *table[Item]) indexOf(item Item) int {
	if index, isKnown := t.indexes[item]; isKnown {
		return index
	}
	if t.indexes == nil {
		t.indexes = map[Item]int{}
	}
	t.indexes[item] = len(t.items)
	t.items = append(t.items, item)
	return len(t.items) - 1
}

func (s *Site) contextData(tree *render.Diagram) contextData {
	data := contextData{Chosen: s.context.chosen.ID, FolderMark: model.FolderMark, Parents: map[string]string{}}
	tree.Walk(func(n, parent *render.Node) {
		if parent != nil {
			data.Parents[n.ID] = parent.ID
		}
	})
	var files table[contextFile]
	var reasons table[string]
	for _, instructions := range s.context.tools {
		tool := contextTool{ID: instructions.ID, Name: instructions.Tool, Note: instructions.Note}
		for _, a := range instructions.Attachments {
			file := contextFile{
				Path: a.Path, Href: relative(contextURL, s.pages[a.Document].url), Folder: a.Folder, Tokens: a.Document.BodyTokens,
				Node: s.context.byPlace[contextPlace{s.folderOf(a), a.Document}].Node,
			}
			attachment := contextAttachment{File: files.indexOf(file), Why: reasons.indexOf(a.Why)}
			for _, pattern := range a.Patterns {
				attachment.Patterns = append(attachment.Patterns, contextPattern{pattern.Expression, pattern.IsException})
			}
			tool.Attachments = append(tool.Attachments, attachment)
		}
		data.Tools = append(data.Tools, tool)
	}
	data.Files, data.Reasons = files.items, reasons.items
	return data
}
