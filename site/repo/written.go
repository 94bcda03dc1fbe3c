package repo

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"btdoc/site/model"
	"btdoc/site/parallel"
)

// This file finds the untracked files that an agent is told to write.

// isWrittenByAgent reports whether any Markdown in the repository says to write a file of an untracked one's name.
// The folder does not count, since a writer and a reader may spell it differently.
func (r *Repo) isWrittenByAgent(untracked string) bool {
	return r.writtenNames()[looseName(untracked)]
}

// indexWrittenNames asks all Markdown, with a page or without. Writing to a symbolic link writes its target.
func (r *Repo) indexWrittenNames() map[string]bool {
	written := map[string]bool{}
	for _, writer := range r.filesNaming(r.untrackedNames()) {
		for _, m := range writer.AllMentions() {
			if m.Use == model.ToWrite {
				written[looseName(m.Text)] = true
			}
		}
	}
	for _, link := range r.Files.Links() {
		if target, ok := r.Files.Resolve(link); ok && written[looseName(link)] {
			written[looseName(target)] = true
		}
	}
	return written
}

// untrackedNames returns the loose names of the untracked files that could get a page, and of the links to them.
func (r *Repo) untrackedNames() (names []string) {
	for _, name := range slices.Concat(r.paths, r.Files.Links()) {
		if real, ok := r.Files.Resolve(name); ok && r.Files.IsUntracked(real) {
			names = append(names, looseName(name))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// filesNaming reads to their end only the files that have one of some loose names, since a repository may have thousands of documents.
func (r *Repo) filesNaming(names []string) (files []*candidate) {
	for _, name := range r.paths {
		c := r.open(name)
		var words []string
		for _, line := range c.LinesWith(".md") {
			for word := range strings.FieldsSeq(line) {
				words = append(words, inOneSpelling(word))
			}
		}
		text := strings.Join(words, " ")
		if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(text, name) }) {
			files = append(files, c)
		}
	}
	parallel.Do(files, func(c *candidate) { c.file.Finish(r.options.Render) })
	return files
}

// looseName returns the file's name in a path, without a folder, a placeholder for one, a fragment or a line.
func looseName(written string) string {
	name := lineSuffix().ReplaceAllString(written, "")
	if at := strings.LastIndexByte(name, '#'); at > strings.LastIndex(name, ".md") {
		name = name[:at]
	}
	return inOneSpelling(name[strings.LastIndexAny(name, `/\}>`)+1:])
}

// inOneSpelling is the same for all that a link or a file system takes for one name.
func inOneSpelling(name string) string { return strings.ToLower(norm.NFC.String(percentDecode(name))) }
