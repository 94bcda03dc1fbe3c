package source

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"btdoc/site/model"
)

// IsRuleFile reports whether a file of this name may say what is ignored, what is tracked or which branch is out.
func IsRuleFile(name string) bool {
	return slices.Contains([]string{".gitignore", ".git", "HEAD", "index", "exclude", "tables.list", model.OptionsFile}, name)
}

// RuleFolders returns the folders on disk, apart from the listed ones, that may hold a rule file. Some may not exist.
func (f *Files) RuleFolders() (folders []string) {
	for dir := f.Dir; f.Checkout != "" && dir != f.Checkout; {
		dir = filepath.Dir(dir)
		folders = append(folders, dir)
	}
	tops := slices.Clone(folders)
	for _, dir := range f.Folders() {
		if f.IsDir(dir) {
			tops = append(tops, f.OnDisk(dir))
		}
	}
	for _, top := range tops {
		if !exists(filepath.Join(top, ".git")) {
			continue
		}
		// In a linked worktree or a submodule, .git is a file that names the folder.
		own := folderNamedIn(top, ".git", filepath.Join(top, ".git"))
		common := folderNamedIn(own, "commondir", own)
		folders = append(folders, own, filepath.Join(own, "reftable"), filepath.Join(common, "info"))
	}
	return folders
}

// folderNamedIn reads one of the files by which git points from dir to another folder.
func folderNamedIn(dir, file, otherwise string) string {
	pointer, err := os.ReadFile(filepath.Join(dir, file))
	if err != nil {
		return otherwise
	}
	named := strings.TrimSpace(strings.TrimPrefix(string(pointer), "gitdir:"))
	if filepath.IsAbs(named) {
		return filepath.Clean(named)
	}
	return filepath.Join(dir, named)
}

// OpenFolders returns the folders on disk in which a new file could be listed:
// those that are listed, and those that git leaves out only for being empty.
func (f *Files) OpenFolders() (folders []string) {
	var unlisted []string
	for _, dir := range f.Folders() {
		if f.IsDir(dir) {
			folders = append(folders, f.OnDisk(dir))
		} else {
			unlisted = append(unlisted, dir)
		}
	}
	for len(unlisted) > 0 {
		ignored := f.Ignored(unlisted)
		var beneath []string
		for _, dir := range unlisted {
			if !ignored[dir] {
				folders = append(folders, f.OnDisk(dir))
				beneath = append(beneath, f.subfolders(dir)...)
			}
		}
		unlisted = beneath
	}
	return folders
}

func (f *Files) subfolders(dir string) (names []string) {
	children, _ := os.ReadDir(f.OnDisk(dir)) // what cannot be read is not published
	for _, child := range children {
		if child.IsDir() {
			names = append(names, path.Join(dir, child.Name()))
		}
	}
	return names
}

// Ignored says which of the paths are private by name or left out by ignore
// rules. They need not exist. Where the rules cannot be read, nothing is ignored.
func (f *Files) Ignored(names []string) map[string]bool {
	ignored := map[string]bool{}
	byCheckout := map[string][]string{}
	for _, name := range names {
		if isPrivate(path.Base(name), f.isFolderOnDisk(name)) {
			ignored[name] = true
			continue
		}
		checkout := CheckoutOf(f.OnDisk(path.Dir(name)))
		if _, isNested := relative(f.Dir, checkout); !isNested {
			checkout = f.Checkout
		}
		byCheckout[checkout] = append(byCheckout[checkout], name)
	}
	for checkout, names := range byCheckout {
		if checkout == "" {
			f.markIgnoredByFiles(names, ignored)
		} else {
			f.markIgnoredByGit(checkout, names, ignored)
		}
	}
	return ignored
}

func (f *Files) isFolderOnDisk(name string) bool {
	info, err := os.Lstat(f.OnDisk(name))
	return err == nil && info.IsDir()
}

func (f *Files) markIgnoredByGit(checkout string, names []string, ignored map[string]bool) {
	var question strings.Builder
	asked := map[string]string{}
	for _, name := range names {
		fromCheckout, _ := relative(checkout, f.OnDisk(name))
		asked["./"+fromCheckout] = name
		question.WriteString("./" + fromCheckout + "\x00")
	}
	cmd := gitCommand(checkout, "check-ignore", "-z", "--stdin")
	cmd.Stdin = strings.NewReader(question.String())
	answer, _ := cmd.Output() // it fails when none is ignored
	for echoed := range strings.SplitSeq(string(answer), "\x00") {
		if name, ok := asked[echoed]; ok {
			ignored[name] = true
		}
	}
}

func (f *Files) markIgnoredByFiles(names []string, ignored map[string]bool) {
	rules, err := ignoreFilesFor(f.Dir)
	if err != nil {
		return
	}
	entered := map[string]bool{}
	for _, name := range names {
		dir := ""
		for part := range strings.SplitSeq("./"+path.Dir(name), "/") {
			dir = path.Join(dir, part)
			if entered[dir] {
				continue
			}
			entered[dir] = true
			if err := rules.enter(f, dir); err != nil {
				return
			}
		}
		ignored[name] = !rules.shows(name, f.isFolderOnDisk(name))
	}
}
