package repo

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/read"
	"btdoc/site/source"
)

// readOptions returns what the repository's options file says, and its globs and ignored findings together with those of the flags.
// Options in a folder above the root are those of another site, so only what they leave out and take in applies.
func readOptions(files *source.Files, options Options) (own model.Options, globs []source.Glob, ignored []ignoring, err error) {
	for _, entry := range options.Ignore {
		ignored = append(ignored, newIgnoring(entry, "--ignore", ""))
	}
	for _, text := range options.Include {
		globs = append(globs, source.Glob{Flag: "--include", Text: text})
	}
	for _, text := range options.Exclude {
		globs = append(globs, source.Glob{Flag: "--exclude", Text: text, Excludes: true})
	}
	found, err := cmp.Or(options.OptionsFrom, files).OptionsFiles(cmp.Or(options.OptionsIn, "."))
	if err != nil {
		return own, nil, nil, err
	}
	for _, file := range found {
		more, err := read.Options(file.Content)
		if err != nil {
			return own, nil, nil, err
		}
		if file.Folder == "." {
			own.Title, own.SiteURL, own.Logo, own.CSS = more.Title, more.SiteURL, more.Logo, more.CSS
			own.Intro, own.Groups = more.Intro, more.Groups
		}
		own.RepoURL = cmp.Or(own.RepoURL, more.RepoURL)
		own.Ignore = append(own.Ignore, more.Ignore...)
		for _, entry := range more.Ignore {
			ignored = append(ignored, newIgnoring(entry, model.OptionsFile+": ignore", file.Folder))
		}
		if options.ReadsAnyFile {
			continue
		}
		for _, text := range more.Include {
			globs = append(globs, source.Glob{Flag: model.OptionsFile + ": include", Text: text, From: file.Folder})
		}
		for _, text := range more.Exclude {
			globs = append(globs, source.Glob{Flag: model.OptionsFile + ": exclude", Text: text, From: file.Folder, Excludes: true})
		}
	}
	return own, globs, ignored, nil
}

// Forge returns where the files are on the web: at the given address, else at that of the options or the git remote.
func (r *Repo) Forge(repoURL string) (*source.Forge, error) {
	return r.Files.Forge(cmp.Or(repoURL, r.Options.RepoURL))
}

// Asset reads a file that the options name under a key. It must be one that may be published, with one of the extensions.
func (r *Repo) Asset(key, name string, extensions ...string) ([]byte, error) {
	const mostBytes = 500_000
	real, isListed := r.Files.Resolve(path.Join(".", name))
	content, err := r.Files.Read(real, mostBytes)
	var reason string
	switch {
	case !isListed || err != nil:
		reason = "is not a file that may be published"
	case !slices.Contains(extensions, strings.ToLower(path.Ext(real))):
		reason = "does not end in one of " + strings.Join(extensions, " ")
	case len(content) > mostBytes:
		reason = "is larger than 500 kB"
	default:
		return content, nil
	}
	return nil, fmt.Errorf("%s: the %s %q %s", model.OptionsFile, key, name, reason)
}
