package output

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// These names, in lower case, show that a folder is the source of a site.
var (
	homePages = phrase.Set("index.md index.markdown index.mdx index.rst index.adoc index.qmd index.htm index.php _index.md")
	// generatorFiles are those of Jekyll, MkDocs, Hugo, Sphinx, mdBook, Quarto, VitePress, VuePress and Docusaurus.
	generatorFiles = phrase.Set("_config.yml _config.yaml _config.toml _layouts _posts mkdocs.yml mkdocs.yaml hugo.toml hugo.yaml " +
		"conf.py book.toml _quarto.yml .vitepress .vuepress docusaurus.config.js docusaurus.config.ts")
)

func isMarkdown(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".md" || extension == ".markdown"
}

// refuseOtherSite fails if the folder is the source of another site, whose home page ours would replace.
// A folder that btdoc has built before is its own.
func (w writer) refuseOtherSite() error {
	if w.mode(w.Manifest) != absent {
		return nil
	}
	children, err := fs.ReadDir(w.root.FS(), ".")
	if err != nil {
		return err
	}
	jekyllIsOn := w.mode(model.NoJekyll) == absent
	for _, child := range children {
		name := strings.ToLower(child.Name())
		// GitHub Pages makes a README the home page of a folder that has no other.
		readmeIsHome := jekyllIsOn && strings.HasPrefix(name, "readme.") && isMarkdown(name)
		if homePages[name] || generatorFiles[name] || readmeIsHome {
			return &ConflictError{Path: filepath.Join(w.Dir, child.Name()), OfOtherSite: true}
		}
	}
	return nil
}

// sparingJekyll adds no .nojekyll to a folder that holds Markdown, since GitHub Pages would stop
// making pages of that. Jekyll copies a site of btdoc's as it is, as no path starts with "_" or ".".
func (w writer) sparingJekyll(files []File) []File {
	if w.mode(model.NoJekyll) != absent || !w.holdsMarkdown() {
		return files
	}
	return slices.DeleteFunc(slices.Clone(files), func(file File) bool { return file.Path == model.NoJekyll })
}

func (w writer) holdsMarkdown() (found bool) {
	// Jekyll could not read a folder that cannot be read here.
	_ = fs.WalkDir(w.root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return nil
		case entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case isMarkdown(name):
			found = true
			return fs.SkipAll
		}
		return nil
	})
	return found
}
