package diagram

import (
	"cmp"
	"maps"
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
	// Past mostFileNodes, each subfolder is a single node that names its files.
	mostFileNodes = 30
	// Past mostFolders, the deepest share a node with their siblings.
	mostFolders = 72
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
	isShown  bool
}

type contextDrawer struct {
	links   Links
	isDense bool
}

// OfContext draws the folders that have files attached, and those between them. A folder's id is its path and a slash.
func OfContext(name string, files []*Attached, links Links) *render.Diagram {
	root := folderTree(files)
	fileNodes := 0
	queue := []*folder{root}
	for i := 0; i < len(queue); i++ {
		queue[i].isShown = i < mostFolders
		fileNodes += len(sorts(queue[i].files))
		queue = append(queue, queue[i].children...)
	}
	drawer := contextDrawer{links: links, isDense: fileNodes > mostFileNodes}
	top := drawer.folder(root, ".")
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
		sort := "1"
		if file.IsImport {
			sort = "2"
		} else if file.Document.Type == model.Rule {
			sort = "3" + homeOf(file)
		}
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

// homeOf returns the first folder of a rule's path within its project.
func homeOf(file *Attached) string {
	first, _, _ := strings.Cut(from(file.Folder, file.Path), "/")
	return first
}

// from returns a path as seen from a folder, if it lies within.
func from(folder, name string) string { return strings.TrimPrefix(name, folder+"/") }

func (c contextDrawer) folder(f *folder, parent string) *render.Node {
	n := &render.Node{
		ID: f.path + "/", Kind: "folder", Shape: theme.Box, Role: theme.Grey, Glyph: theme.GlyphFolder,
		Keyword: "Folder", Label: from(parent, f.path) + "/",
	}
	if c.isDense && f.path != "." {
		nameFilesIn(n, f)
	} else {
		for _, group := range sorts(f.files) {
			n.Children = append(n.Children, c.files(group))
		}
	}
	var hidden []*folder
	for _, child := range f.children {
		if child.isShown {
			n.Children = append(n.Children, c.folder(child, f.path))
		} else {
			hidden = append(hidden, child)
		}
	}
	if hidden != nil {
		n.Children = append(n.Children, foldedFolders(f, hidden))
	}
	return n
}

// nameFilesIn makes a folder's node stand for its files too.
func nameFilesIn(n *render.Node, f *folder) {
	if len(f.files) == 0 {
		return
	}
	var names []string
	for _, file := range f.files {
		names = append(names, path.Base(file.Path))
	}
	n.Role = theme.Role(f.files[0].Document.Type.About().Colour)
	n.Label += "\n" + firstFew(names)
	n.Aside = standFor(n, f.files)
}

func foldedFolders(parent *folder, hidden []*folder) *render.Node {
	var files []*Attached
	var names []string
	for _, f := range hidden {
		names = append(names, from(parent.path, f.path)+"/")
	}
	for i := 0; i < len(hidden); i++ {
		files = append(files, hidden[i].files...)
		hidden = append(hidden, hidden[i].children...)
	}
	n := &render.Node{
		ID: parent.path + "//more", Kind: "folders", Shape: theme.Box, Role: theme.Grey, Glyph: theme.GlyphFolded, Dashed: true,
		Keyword: phrase.Count(len(names), "more folder"), Label: firstFew(names),
	}
	n.Aside = standFor(n, files)
	return n
}

func (c contextDrawer) files(group []*Attached) *render.Node {
	first := group[0]
	about := first.Document.Type.About()
	n := &render.Node{
		ID: first.At + "//" + first.Document.Path, Kind: string(first.Document.Type),
		Shape: theme.Diode, Role: theme.Role(about.Colour), Glyph: theme.GlyphFile, Keyword: about.Name,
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
