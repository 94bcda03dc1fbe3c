package tools

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"btdoc/site/model"
)

// scope is a tool's way to say which files a rule is for.
type scope struct {
	// key holds the globs in the rule's front matter.
	key string
	// atAnyDepth says that a glob may match in any folder, unless it starts with a slash. Otherwise it starts at the project's.
	atAnyDepth bool
}

// A Scope is the files for which one tool loads a rule.
type Scope struct {
	// Tool is the tool's name, and Project the folder from which the globs start.
	Tool, Project string
	// Globs are as they are written, on Line. There is at least one.
	Globs []string
	Line  int

	atAnyDepth bool
}

// ScopesOf returns a Scope for each tool that loads a rule only for some files.
func ScopesOf(d *model.Document) (scopes []Scope) {
	for _, name := range d.Paths() {
		tool, project, _ := folderOf(name)
		if d.Type != model.Rule || tool == nil || tool.loads.scope.key == "" || tool.loads.isAlways(d) {
			continue
		}
		field := d.Front.Field(tool.loads.scope.key)
		globs := globsOf(field.Value)
		if len(globs) > 0 && liesWithin(strings.TrimPrefix(name, project+"/"), tool.loads.rules) {
			scopes = append(scopes, Scope{tool.Name, project, globs, field.Line, tool.loads.scope.atAnyDepth})
		}
	}
	return scopes
}

// Matches reports whether the rule is for the file at a path from the root. A glob that starts with "!" takes files away.
func (s Scope) Matches(name string) bool {
	isMatch := false
	for _, glob := range s.Globs {
		if glob, isException := strings.CutPrefix(glob, "!"); s.GlobMatches(glob, name) {
			isMatch = !isException
		}
	}
	return isMatch
}

// GlobMatches reports whether one glob, in the tool's dialect, matches a path from the root or a folder above it.
func (s Scope) GlobMatches(glob, name string) bool {
	name, isInProject := strings.CutPrefix(name, s.Project+"/")
	if !isInProject && s.Project != "." {
		return false
	}
	pattern := strings.TrimPrefix(path.Clean(glob), "/")
	if s.atAnyDepth && !strings.HasPrefix(glob, "/") {
		pattern = "**/" + pattern
	}
	if last := path.Base(pattern); !strings.ContainsAny(last, "*?") {
		pattern += "/**" // which matches the path itself too
	}
	isMatch, _ := doublestar.Match(pattern, name)
	return isMatch
}

// globsOf reads a list, a text with commas, or a list that was not valid YAML.
func globsOf(v model.Value) (globs []string) {
	texts := v.Scalars()
	if v.Type != model.ListValue {
		texts = strings.Split(v.Text, "\n")
		if inner, isList := strings.CutPrefix(v.Text, "["); isList && strings.HasSuffix(inner, "]") {
			texts = []string{strings.TrimSuffix(inner, "]")}
		}
	}
	for _, text := range texts {
		for _, glob := range SplitGlobs(strings.TrimPrefix(strings.TrimSpace(text), "- ")) {
			globs = append(globs, strings.Trim(glob, `"'`))
		}
	}
	return slices.DeleteFunc(globs, func(glob string) bool { return glob == "" || glob == "null" })
}

// SplitGlobs cuts a text at the commas outside braces.
func SplitGlobs(text string) (globs []string) {
	depth := 0
	isBreak := func(c rune) bool {
		switch c {
		case '{':
			depth++
		case '}':
			depth = max(0, depth-1)
		}
		return c == ',' && depth == 0
	}
	for glob := range strings.FieldsFuncSeq(text, isBreak) {
		globs = append(globs, strings.TrimSpace(glob))
	}
	return globs
}
