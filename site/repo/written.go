package repo

import (
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"btdoc/site/model"
	"btdoc/site/parallel"
)

// This file finds the untracked files that an agent is told to write.

// isWrittenByAgent reports whether any Markdown in the repository says to write a file of an untracked one's name.
// The folder does not count, since a writer and a reader may spell it differently.
func (r *Repo) isWrittenByAgent(untracked string) bool {
	return r.writtenFiles()[untracked]
}

// indexWrittenFiles asks all Markdown, with a page or without.
func (r *Repo) indexWrittenFiles() map[string]bool {
	filesByName := r.untrackedByName()
	names := slices.Collect(maps.Keys(filesByName))
	destinations := map[string]bool{}
	for _, writer := range r.filesNaming(names) {
		for _, m := range writer.AllMentions() {
			if m.Use == model.ToWrite {
				destinations[inOneSpelling(m.Text)] = true
			}
		}
	}
	written := map[string]bool{}
	for destination := range destinations {
		for _, name := range names {
			if !holdsName(destination, name) {
				continue
			}
			for _, file := range filesByName[name] {
				written[file] = true
			}
		}
	}
	return written
}

// untrackedByName has the untracked files under their own names, and under those of the symbolic links to them.
func (r *Repo) untrackedByName() map[string][]string {
	files := map[string][]string{}
	for _, listed := range slices.Concat(r.paths, r.Files.Links()) {
		if real, ok := r.Files.Resolve(listed); ok && r.Files.IsUntracked(real) {
			name := inOneSpelling(path.Base(listed))
			files[name] = append(files[name], real)
		}
	}
	return files
}

// filesNaming reads to their end only the files that have one of some names, since a repository may have thousands of documents.
func (r *Repo) filesNaming(names []string) (files []*candidate) {
	for _, listed := range r.paths {
		c := r.open(listed)
		var lines []string
		for _, line := range c.LinesWith(".md") {
			lines = append(lines, line)
		}
		text := inOneSpelling(strings.Join(lines, " "))
		if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(text, name) }) {
			files = append(files, c)
		}
	}
	parallel.Do(files, func(c *candidate) { c.file.Finish(r.options.Render) })
	return files
}

// holdsName reports whether a text has a file's name, and not only as a part of a longer one.
func holdsName(text, name string) bool {
	isInName := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_-.", r) }
	if !strings.Contains(text, name) {
		return false
	}
	pieces := strings.Split(text, name)
	for i := 1; i < len(pieces); i++ {
		before, _ := utf8.DecodeLastRuneInString(pieces[i-1])
		after, _ := utf8.DecodeRuneInString(pieces[i])
		if !isInName(before) && !unicode.IsLetter(after) {
			return true
		}
	}
	return false
}

// inOneSpelling is the same for all that a link or a file system takes for one name.
func inOneSpelling(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		words[i] = strings.ToLower(norm.NFC.String(percentDecode(word)))
	}
	return strings.Join(words, " ")
}
