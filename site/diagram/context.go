package diagram

import (
	"cmp"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"btdoc/render"
	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/theme"
)

// These keep the tree of a large repository readable.
const (
	// mostAlike is how many files of one sort a folder shows, before they share a node.
	mostAlike = 4
	// Past mostFileNodes, each subfolder is a single node that stands for its files.
	mostFileNodes = 30
	// Past mostFolders nodes, folders share them.
	mostFolders = 60
	// mostLines is how many files or globs one node names.
	mostLines = 3
)

// An Attached is a file at the folder where it applies.
type Attached struct {
	model.Attachment
	// At is that folder. It lies below the attachment's own if the globs name one.
	At string
	// Node is set by OfContext, to the id of the node that stands for the file.
	Node string
}

type folder struct {
	path     string
	files    []*Attached
	children []*folder
}

// An extent is how many levels of folders are drawn, and how many subfolders of each.
type extent struct{ levels, siblings int }

// extentFor returns the fullest extent that keeps a tree within mostFolders.
func extentFor(root *folder) (e extent) {
	for _, siblings := range []int{math.MaxInt, 16, 10, 6, 4} {
		for _, levels := range []int{math.MaxInt, 3, 2} {
			if e = (extent{levels, siblings}); e.nodesBelow(root, 0) <= mostFolders {
				return e
			}
		}
	}
	return e
}

// divide returns the subfolders that get a node each, and those that share one.
func (e extent) divide(f *folder) (shown, folded []*folder) {
	if len(f.children) <= e.siblings {
		return f.children, nil
	}
	return f.children[:e.siblings-1], f.children[e.siblings-1:]
}

func (e extent) nodesBelow(f *folder, level int) int {
	if level == e.levels {
		return 0
	}
	shown, _ := e.divide(f)
	count := min(len(f.children), e.siblings)
	for _, child := range shown {
		count += e.nodesBelow(child, level+1)
	}
	return count
}

// withSubfolders returns some folders and all that they hold.
func withSubfolders(folders ...*folder) []*folder {
	all := slices.Clone(folders)
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].children...)
	}
	return all
}

func filesIn(folders []*folder) (files []*Attached) {
	for _, f := range folders {
		files = append(files, f.files...)
	}
	return files
}

type contextDrawer struct {
	extent
	links   Links
	isDense bool
}

// OfContext draws the folders that have files attached, and those between them. A folder's id is its path and a slash.
func OfContext(name string, files []*Attached, links Links) *render.Diagram {
	root := folderTree(files)
	fileNodes := 0
	for _, f := range withSubfolders(root) {
		fileNodes += len(sorts(f.files))
	}
	drawer := contextDrawer{extent: extentFor(root), links: links, isDense: fileNodes > mostFileNodes}
	top := drawer.folder(root, ".", 0)
	top.Keyword, top.Label = "Repository", name
	return &render.Diagram{Title: "Where the instructions of " + name + " apply", Roots: []*render.Node{top}}
}

func folderTree(files []*Attached) *folder {
	folders := map[string]*folder{".": {path: "."}}
	for _, file := range files {
		for dir := file.At; folders[dir] == nil; dir = path.Dir(dir) {
			folders[dir] = &folder{path: dir}
		}
		folders[file.At].files = append(folders[file.At].files, file)
	}
	isPassage := func(f *folder) bool { return len(f.files) == 0 && len(f.children) == 1 }
	// Going backwards meets each folder after all that it holds.
	for _, dir := range slices.Backward(slices.Sorted(maps.Keys(folders))) {
		f := folders[dir]
		if dir == "." {
			continue
		}
		slices.Reverse(f.children)
		if isPassage(f) {
			f = f.children[0]
		}
		parent := folders[path.Dir(dir)]
		parent.children = append(parent.children, f)
	}
	slices.Reverse(folders["."].children)
	return folders["."]
}

// sorts divides a folder's files among nodes: one for each, or one for many of a sort.
func sorts(files []*Attached) (groups [][]*Attached) {
	bySort := map[string][]*Attached{}
	for _, file := range files {
		sort := sortOf(file)
		bySort[sort] = append(bySort[sort], file)
	}
	for _, sort := range slices.Sorted(maps.Keys(bySort)) {
		if alike := bySort[sort]; len(alike) > mostAlike {
			groups = append(groups, alike)
		} else {
			groups = slices.AppendSeq(groups, slices.Chunk(alike, 1))
		}
	}
	return groups
}

// sortOf returns a key that puts context files first, then imports, then the rules of each tool's folder.
func sortOf(file *Attached) string {
	switch {
	case file.IsImport:
		return "import"
	case file.Document.Type == model.Rule:
		toolFolder, _, _ := strings.Cut(from(file.Folder, file.Path), "/")
		return "rule in " + toolFolder
	}
	return "context"
}

// from returns a path as seen from a folder, if it lies within.
func from(folder, name string) string { return strings.TrimPrefix(name, folder+"/") }

func (c contextDrawer) folder(f *folder, parent string, level int) *render.Node {
	n := &render.Node{
		ID: f.path + "/", Kind: "folder", Shape: theme.Squircle, Role: theme.Grey, Glyph: theme.GlyphFolder,
		Keyword: "Folder", Label: from(parent, f.path) + "/",
	}
	if level == c.levels && len(f.children) > 0 {
		held := withSubfolders(f)
		nameFilesIn(n, filesIn(held))
		n.Keyword = phrase.Count(len(held), "folder")
		return n
	}
	hasOneContextFile := len(f.files) == 1 && f.files[0].Document.Type == model.Context
	if f.path != "." && (c.isDense || hasOneContextFile) {
		nameFilesIn(n, f.files)
	} else {
		for _, group := range sorts(f.files) {
			n.Children = append(n.Children, c.files(group))
		}
	}
	shown, folded := c.divide(f)
	for _, child := range shown {
		n.Children = append(n.Children, c.folder(child, f.path, level+1))
	}
	if folded != nil {
		n.Children = append(n.Children, foldedFolders(f, folded))
	}
	return n
}

// nameFilesIn makes a folder's node stand for some files too.
func nameFilesIn(n *render.Node, files []*Attached) {
	if len(files) == 0 {
		return
	}
	n.Role = theme.Role(files[0].Document.Type.About().Colour)
	what := path.Base(files[0].Path)
	if len(files) > 1 {
		what = phrase.Count(len(files), "file")
	}
	n.Aside = firstFew([]string{what}) + " · " + standFor(n, files)
}

func foldedFolders(parent *folder, folded []*folder) *render.Node {
	var names []string
	for _, f := range folded {
		names = append(names, from(parent.path, f.path)+"/")
	}
	n := &render.Node{
		ID: parent.path + "//more", Kind: "folders", Shape: theme.Squircle, Role: theme.Grey, Glyph: theme.GlyphFolded, Dashed: true,
		Keyword: phrase.Count(len(names), "more folder"), Label: firstFew(names),
	}
	nameFilesIn(n, filesIn(withSubfolders(folded...)))
	return n
}

func (c contextDrawer) files(group []*Attached) *render.Node {
	first := group[0]
	about := first.Document.Type.About()
	n := &render.Node{
		ID: first.At + "//" + first.Document.Path, Kind: string(first.Document.Type),
		Shape: theme.Box, Role: theme.Role(about.Colour), Glyph: theme.GlyphFile, Keyword: about.Name,
	}
	noun := strings.ToLower(about.Name)
	if first.IsImport {
		n.Keyword, n.Role, noun = "Import", theme.Violet, "import"
	}
	n.Aside = standFor(n, group)
	if len(group) > 1 {
		n.Keyword, n.Label = phrase.Count(len(group), noun), cmp.Or(sharedFolder(group), "From several folders")
		return n
	}
	n.Label, n.Link = from(first.At, first.Path), c.links.To(first.Document, "")
	if first.Patterns != nil && !first.IsImport {
		n.Label += "\nfor " + globsInWords(first.Patterns)
	}
	return n
}

// standFor records that a node stands for some files, and returns their tokens in words.
func standFor(n *render.Node, files []*Attached) string {
	tokens := 0
	for _, file := range files {
		file.Node = n.ID
		tokens += file.Document.BodyTokens
	}
	return phrase.TokenCount(tokens)
}

func sharedFolder(files []*Attached) string {
	var folders []string
	for _, file := range files {
		folders = append(folders, path.Dir(file.Path))
	}
	if shared := CommonFolder(folders); shared != "." {
		return shared + "/"
	}
	return ""
}

// CommonFolder returns the deepest folder that is or holds each of one or more folders.
func CommonFolder(folders []string) string {
	common := folders[0]
	for _, dir := range folders {
		for common != "." && common != "/" && !strings.HasPrefix(dir+"/", common+"/") {
			common = path.Dir(common)
		}
	}
	return common
}

func globsInWords(patterns []model.Pattern) string {
	var globs []string
	for _, pattern := range patterns {
		if pattern.IsException {
			globs = append(globs, "not "+pattern.Glob)
		} else {
			globs = append(globs, pattern.Glob)
		}
	}
	return firstFew(globs)
}

func firstFew(names []string) string {
	const longest = 90
	text := strings.Join(names[:min(len(names), mostLines)], ", ")
	if len(names) > mostLines {
		text += ", …"
	}
	return phrase.Shorten(phrase.OneLine(text), longest)
}
