package tools

import (
	"path"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// scope is a tool's way to say which files a rule is for.
type scope struct {
	// key holds the globs in the rule's front matter.
	key string
	// atAnyDepth says that a glob may match in any folder, unless it starts with a slash. Otherwise it starts at the project's.
	atAnyDepth bool
	// counts says whether the globs of the rule at a path count, where something else can turn them off.
	counts func(d *model.Document, name string) bool
}

// whenSet returns a scope's counts for globs that need another key to have a value.
func whenSet(key, value string) func(*model.Document, string) bool {
	return func(d *model.Document, _ string) bool { return d.Front.Field(key).Text == value }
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
		tool, _, _ := folderOf(name)
		if d.Type != model.Rule || tool == nil {
			continue
		}
		if project, isIts := tool.projectOfRule(name); isIts {
			if scope, isScoped := tool.scopeOf(d, name, project); isScoped {
				scopes = append(scopes, scope)
			}
		}
	}
	return scopes
}

func (t *Tool) scopeOf(d *model.Document, name, project string) (_ Scope, isScoped bool) {
	own := t.loads.scope
	isOff := own.counts != nil && !own.counts(d, name)
	if own.key == "" || isOff || t.loads.isAlways(d) {
		return Scope{}, false
	}
	field := d.Front.Field(own.key)
	globs := globsOf(field.Value)
	return Scope{t.Name, project, globs, field.Line, own.atAnyDepth}, len(globs) > 0
}

// patterns returns the globs that are valid. One that starts with "!" takes files away.
func (s Scope) patterns() (patterns []model.Pattern) {
	start := "^"
	if s.Project != "." {
		start += regexp.QuoteMeta(s.Project + "/")
	}
	for _, written := range s.Globs {
		glob, isException := strings.CutPrefix(written, "!")
		pattern := s.inCommonDialect(glob)
		if !doublestar.ValidatePattern(pattern) {
			continue
		}
		expression := start + expressionOf(pattern) + "$"
		if _, err := syntax.Parse(expression, syntax.Perl); err != nil {
			continue
		}
		base, _ := doublestar.SplitPattern(strings.TrimPrefix(glob, "/"))
		patterns = append(patterns, model.Pattern{
			Glob: glob, Base: path.Join(s.Project, base), Expression: expression, IsException: isException,
		})
	}
	return patterns
}

// whyMatched returns the reason for a rule that is loaded by its patterns.
func whyMatched(patterns []model.Pattern) string {
	var globs, exceptions []string
	for _, pattern := range patterns {
		if pattern.IsException {
			exceptions = append(exceptions, pattern.Glob)
		} else {
			globs = append(globs, pattern.Glob)
		}
	}
	if exceptions == nil {
		return "The path matches " + anyOf(globs) + "."
	}
	return "The path matches " + anyOf(globs) + ", and is not left out by " + anyOf(exceptions) + "."
}

// anyOf names the first few of some globs.
func anyOf(globs []string) string {
	const mostNamed, longest = 4, 80
	var named []string
	for _, glob := range globs[:min(len(globs), mostNamed)] {
		named = append(named, phrase.Shorten(phrase.OneLine(glob), longest))
	}
	if more := len(globs) - len(named); more > 0 {
		named = append(named, phrase.Count(more, "other glob"))
	}
	return strings.Join(named, " or ")
}

// GlobMatches reports whether one glob, in the tool's dialect, matches a path from the root or a folder above it.
func (s Scope) GlobMatches(glob, name string) bool {
	name, isInProject := strings.CutPrefix(name, s.Project+"/")
	if !isInProject && s.Project != "." {
		return false
	}
	isMatch, _ := doublestar.Match(s.inCommonDialect(glob), name)
	return isMatch
}

// inCommonDialect rewrites one of the tool's globs as a pattern of doublestar's, from the project's folder.
func (s Scope) inCommonDialect(glob string) string {
	pattern := strings.TrimPrefix(path.Clean(glob), "/")
	if s.atAnyDepth && !strings.HasPrefix(glob, "/") {
		pattern = "**/" + pattern
	}
	if last := path.Base(pattern); !strings.ContainsAny(last, "*?") {
		pattern += "/**" // which matches the path itself too
	}
	return pattern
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
