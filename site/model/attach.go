package model

import (
	"regexp"
	"strings"
)

// Instructions are the context files and rules that one tool loads by itself, for any path.
type Instructions struct {
	// ID names the tool in a flag or an address, and Tool to a reader.
	ID, Tool string
	// IsUsed says that the repository has files that are meant for this tool.
	IsUsed bool
	// IsCommon says that the tool is so widely used that it matters to a repository without files for it.
	IsCommon bool
	// Note says what else the tool may load, or what is not known of it.
	Note string
	// Attachments are in the order of loading. A file may have several.
	Attachments []Attachment
}

// An Attachment is one way in which a tool comes to load a file.
type Attachment struct {
	LoadedFile
	// Folder holds every path that the file is loaded for. It is "." for the root.
	Folder string
	// Patterns, if there are any, narrow those paths. The last that matches decides.
	Patterns []Pattern
	// Why is a reason in whole sentences, in which FolderMark stands for Folder.
	Why string
	// IsImport says that another file brings this one in.
	IsImport bool
}

// FolderMark lets many attachments share one reason.
const FolderMark = "{folder}"

// A Pattern is one glob of a rule.
type Pattern struct {
	// Glob is as it is written, without the "!" of an exception. Base is the folder that it starts with, from the root.
	Glob, Base string
	// Expression matches a path from the root. It means the same to Go and, with the flag u, to JavaScript.
	Expression  string
	IsException bool
}

// For returns what is loaded for a clean path from the root: each file once, by the first of its attachments that applies.
// theme/scripts/filters/context.js does the same in the browser.
func (i *Instructions) For(name string) (loaded []Attachment) {
	isLoaded := map[*Document]bool{}
	for _, a := range i.Attachments {
		if !isLoaded[a.Document] && a.AppliesTo(name) {
			isLoaded[a.Document] = true
			loaded = append(loaded, a)
		}
	}
	return loaded
}

// AppliesTo reports whether the file is loaded for a clean path from the root.
func (a Attachment) AppliesTo(name string) bool {
	if a.Folder != "." && !strings.HasPrefix(name+"/", a.Folder+"/") {
		return false
	}
	applies := len(a.Patterns) == 0
	for _, pattern := range a.Patterns {
		if isMatch, _ := regexp.MatchString(pattern.Expression, name); isMatch {
			applies = !pattern.IsException
		}
	}
	return applies
}

// Reason says why the file is loaded.
func (a Attachment) Reason() string { return strings.ReplaceAll(a.Why, FolderMark, a.Folder+"/") }
