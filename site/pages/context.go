package pages

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"btdoc/render"
	"btdoc/site/diagram"
	"btdoc/site/model"
	"btdoc/site/phrase"
)

const (
	contextURL = "context.html"
	// contextWidth leaves room for the list beside the tree.
	contextWidth = 740
)

// A contextPlan is what attaches where, for the tools that the page offers.
type contextPlan struct {
	tools []*model.Instructions
	// chosen is the tool that the page opens with.
	chosen *model.Instructions
	// files has each file once for each folder that it attaches to.
	files   []*diagram.Attached
	byPlace map[contextPlace]*diagram.Attached
	// loaders has the tools that load each document, and first the way in which the likeliest of them does.
	loaders map[*model.Document][]*model.Instructions
	first   map[*model.Document]*diagram.Attached
	figure  func() *contextFigure
}

type contextPlace struct {
	folder   string
	document *model.Document
}

// A contextFigure is the tree of folders with its form. Its links are for a page at the site's top.
type contextFigure struct {
	Summary      string
	Wide, Narrow *render.Drawing
	// Data is a contextData as JSON, in which no character needs escaping.
	Data markup
}

// HasContext reports whether any tool loads a context file or a rule by itself.
func (s *Site) HasContext() bool { return s.context != nil }

// contextFigure returns nil if nothing attaches anywhere.
func (s *Site) contextFigure() *contextFigure {
	if s.context == nil {
		return nil
	}
	return s.context.figure()
}

func (s *Site) addContext() {
	plan := &contextPlan{
		byPlace: map[contextPlace]*diagram.Attached{},
		loaders: map[*model.Document][]*model.Instructions{},
		first:   map[*model.Document]*diagram.Attached{},
	}
	for _, tool := range s.repo.Instructions() {
		if len(tool.Attachments) > 0 && (tool.IsUsed || tool.IsCommon) {
			plan.tools = append(plan.tools, tool)
		}
	}
	if plan.tools == nil {
		return
	}
	likeliestFirst := slices.SortedStableFunc(slices.Values(plan.tools), func(a, b *model.Instructions) int {
		return likelihood(b) - likelihood(a)
	})
	plan.chosen = likeliestFirst[0]
	for _, tool := range likeliestFirst {
		for _, a := range tool.Attachments {
			plan.add(tool, a, s.folderOf(a))
		}
	}
	plan.figure = sync.OnceValue(s.drawContext)
	s.context = plan
	s.add(contextURL, s.renderContext)
}

// likelihood ranks a tool by how much of the repository is meant for it.
func likelihood(tool *model.Instructions) int {
	if !tool.IsUsed {
		return 0
	}
	return len(tool.Attachments)
}

func (p *contextPlan) add(tool *model.Instructions, a model.Attachment, folder string) {
	place := contextPlace{folder, a.Document}
	file := p.byPlace[place]
	if file == nil {
		file = &diagram.Attached{Attachment: a, At: folder}
		p.byPlace[place], p.files = file, append(p.files, file)
	} else if file.IsImport && !a.IsImport {
		file.Attachment = a
	}
	if p.first[a.Document] == nil {
		p.first[a.Document] = file
	}
	if !slices.Contains(p.loaders[a.Document], tool) {
		p.loaders[a.Document] = append(p.loaders[a.Document], tool)
	}
}

// folderOf returns where a file is drawn: for a rule, in the deepest published folder that all its globs start with.
func (s *Site) folderOf(a model.Attachment) string {
	var bases []string
	for _, pattern := range a.Patterns {
		if !pattern.IsException {
			bases = append(bases, pattern.Base)
		}
	}
	if bases == nil {
		return a.Folder
	}
	folder := diagram.CommonFolder(bases)
	for folder != "." && !s.repo.Files.IsDir(folder) {
		folder = path.Dir(folder)
	}
	return folder
}

func (s *Site) drawContext() *contextFigure {
	plan := s.context
	tree := diagram.OfContext(s.Title, plan.files, &links{site: s, from: contextURL})
	folders := map[string]bool{}
	for _, file := range plan.files {
		folders[file.At] = true
	}
	data, _ := json.Marshal(s.contextData(tree)) // Texts and numbers cannot fail.
	return &contextFigure{
		Summary: phrase.Count(len(plan.first), "file") + " in " + phrase.Count(len(folders), "folder"),
		Wide:    render.Draw(tree, render.Compact, contextWidth),
		Narrow:  render.Draw(tree, render.Compact, phoneWidth),
		Data:    data,
	}
}

// A contextRow is one file in the list that mirrors the tree.
type contextRow struct{ Folder, Path, Href, Tokens, Tools string }

func (s *Site) renderContext(out *bytes.Buffer) error {
	view := struct {
		Figure *contextFigure
		Rows   []contextRow
		// Unloaded counts, in words, the context files and rules that no tool loads by itself.
		Unloaded string
	}{Figure: s.contextFigure()}
	for _, file := range s.context.files {
		var names []string
		for _, tool := range s.context.loaders[file.Document] {
			names = append(names, tool.Tool)
		}
		view.Rows = append(view.Rows, contextRow{
			Folder: file.At + "/", Path: file.Path, Href: relative(contextURL, s.pages[file.Document].url),
			Tokens: phrase.Thousands(file.Document.BodyTokens), Tools: strings.Join(names, ", "),
		})
	}
	sortKey := func(row contextRow) string { return strings.TrimPrefix(row.Folder, "./") }
	slices.SortStableFunc(view.Rows, func(a, b contextRow) int { return cmp.Compare(sortKey(a), sortKey(b)) })
	unloaded := 0
	for _, d := range s.repo.Documents {
		if (d.Type == model.Context || d.Type == model.Rule) && s.context.first[d] == nil {
			unloaded++
		}
	}
	if unloaded > 0 {
		view.Unloaded = phrase.Count(unloaded, "file")
	}
	return s.renderAtHome(out, "context", contextURL, "Context", view)
}

// placeInContext returns the address of the context page with a tool and a path for which a page's file is loaded, or "".
func (s *Site) placeInContext(p *page) string {
	if s.context == nil || s.context.first[p.Document] == nil {
		return ""
	}
	tool := s.context.loaders[p.Document][0]
	query := url.Values{"tool": {tool.ID}}
	if example := examplePath(s.context.first[p.Document]); example != "./" {
		query.Set("path", example)
	}
	return relative(p.url, contextURL) + "?" + query.Encode()
}

var alternatives = regexp.MustCompile(`\{([^,{}]*)[^{}]*\}`)

// examplePath returns a path that a file is loaded for, or else its folder.
func examplePath(file *diagram.Attached) string {
	for _, pattern := range file.Patterns {
		example := alternatives.ReplaceAllString(pattern.Glob, "$1")
		example = strings.NewReplacer("**/", "", "**", "example", "*", "example").Replace(example)
		if example = path.Join(file.Folder, example); file.AppliesTo(example) {
			return example
		}
	}
	return file.At + "/"
}
