package repo

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/parallel"
	"btdoc/site/phrase"
	"btdoc/site/tools"
)

// This file advises on what a repository has outgrown: a rule for files that have gone, or a copy that was left behind.

// A scopedRule is a rule with the files for which one tool loads it.
type scopedRule struct {
	*model.Document
	tools.Scope
	dead []string
}

// findDeadGlobs reports the rules whose globs match no file.
// It says nothing of a kit, which has many rules for the languages and folders of other projects.
func (r *Repo) findDeadGlobs() {
	const fewestInKit = 4
	var rules []*scopedRule
	for _, d := range r.Documents {
		isSkipped := slices.ContainsFunc(d.Findings, func(f model.Finding) bool { return f.Code == model.NotLoaded.Code })
		if scopes := tools.ScopesOf(d); scopes != nil && !isSkipped {
			rules = append(rules, &scopedRule{Document: d, Scope: scopes[0]})
		}
	}
	parallel.Do(rules, func(rule *scopedRule) { rule.dead = r.deadGlobs(rule.Scope) })
	all, dead := map[string]int{}, map[string]int{} // by project
	for _, rule := range rules {
		all[rule.Project]++
		if rule.dead != nil {
			dead[rule.Project]++
		}
	}
	for _, rule := range rules {
		if rule.dead == nil {
			continue
		}
		hasMoved := r.hasMoved(rule.Scope, rule.dead[0])
		areMostDead := 3*dead[rule.Project] > 2*all[rule.Project]
		isForLanguage := strings.HasPrefix(rule.dead[0], "*")
		if isKit := dead[rule.Project] >= fewestInKit && (areMostDead || isForLanguage); isKit && !hasMoved {
			continue
		}
		message := "no file matches " + phrase.Quote(strings.Join(rule.dead, ", "))
		if len(rule.dead) == len(rule.Globs) {
			message += ", so " + rule.Tool + " never attaches this rule by its glob"
		}
		fix := "Correct the glob, or remove it."
		if hasMoved {
			fix = "It matches in a subfolder. Put that folder or “**/” before it."
		}
		rule.Report(model.DeadGlob.At(max(1, rule.Line), message, fix))
	}
}

// deadGlobs returns all of a rule's globs if none matches. Beside one that does, others are often
// there for files to come, so it then returns only those for a folder that has moved.
func (r *Repo) deadGlobs(scope tools.Scope) []string {
	const mostGlobs = 50
	if len(scope.Globs) > mostGlobs {
		return nil
	}
	isLive := func(glob string) bool {
		isHidden := r.Files.WouldHide(path.Join(scope.Project, strings.ReplaceAll(glob, "*", "x")))
		return isHidden || r.matchesAnyFile(scope, glob)
	}
	isException := func(glob string) bool { return strings.HasPrefix(glob, "!") }
	globs := slices.DeleteFunc(slices.Clone(scope.Globs), isException)
	dead := slices.DeleteFunc(slices.Clone(globs), isLive)
	if len(dead) < len(globs) {
		dead = slices.DeleteFunc(dead, func(glob string) bool { return !strings.Contains(glob, "/") || !r.hasMoved(scope, glob) })
	}
	if len(dead) == 0 {
		return nil
	}
	return dead
}

func (r *Repo) hasMoved(scope tools.Scope, glob string) bool {
	return !strings.HasPrefix(glob, "**") && r.matchesAnyFile(scope, "**/"+strings.TrimPrefix(path.Clean(glob), "/"))
}

func (r *Repo) matchesAnyFile(scope tools.Scope, glob string) bool {
	// Looking for the glob's longest plain part first spares most paths the matching.
	plain := ""
	head, _, _ := strings.Cut(strings.NewReplacer("[", "{", `\`, "{").Replace(path.Clean(glob)), "{")
	for part := range strings.FieldsFuncSeq(head, func(c rune) bool { return strings.ContainsRune("*?/", c) }) {
		if len(part) > len(plain) {
			plain = part
		}
	}
	isMatch := func(name string) bool { return strings.Contains(name, plain) && scope.GlobMatches(glob, name) }
	return slices.ContainsFunc(r.pathsUnder(scope.Project), isMatch)
}

// findDriftedCopies compares the skills of one name that a project keeps in several tools' folders, or in its own skills folder too.
func (r *Repo) findDriftedCopies() {
	first := map[string]*model.Document{} // by the project and the skill's folder
	for _, d := range r.Documents {
		skills := path.Dir(d.Skill)
		if d.Type != model.Skill || !d.Parsed || path.Base(skills) != "skills" {
			continue
		}
		project := path.Dir(skills)
		if tools.IsFolder(path.Base(project)) {
			project = path.Dir(project)
		}
		key := path.Join(project, path.Base(d.Skill))
		original := first[key]
		if original == nil {
			first[key] = d
		} else if line := firstDifference(d, original); line > 0 {
			message := fmt.Sprintf("this skill differs from its copy in %s, first at this line", quotePath(original.Skill))
			d.Report(model.DriftedCopy.At(line, message, "Bring them into step, or make one a symbolic link to the other."))
		}
	}
}

// firstDifference returns the line of d at which its description or its text departs from a copy's, or 0.
// Spacing, the names of tools and the other keys of front matter do not count, since a copy is adapted in those.
func firstDifference(d, other *model.Document) int {
	if d.Digest == other.Digest {
		return 0
	}
	own, lines := comparableLines(d)
	others, _ := comparableLines(other)
	if isPointer(d, other) || isPointer(other, d) || slices.Equal(own, others) {
		return 0
	}
	at := 0
	for at < len(own)-1 && at < len(others) && own[at] == others[at] {
		at++
	}
	return lines[at]
}

// isPointer reports whether a skill sends the agent on to its namesake, and so is no copy of it.
func isPointer(d, to *model.Document) bool {
	leadsThere := slices.ContainsFunc(d.Links, func(link *model.Link) bool { return link.To == to })
	return leadsThere && 2*d.Size < to.Size
}

func comparableLines(d *model.Document) (texts []string, lines []int) {
	add := func(text string, line int) {
		texts, lines = append(texts, tools.WithoutToolNames(phrase.OneLine(text))), append(lines, line)
	}
	add(d.Description, max(1, d.Front.Field("description").Line))
	for i := d.Front.Lines; i < len(d.Lines); i++ {
		if text := strings.TrimSpace(d.Lines[i]); text != "" && !strings.HasPrefix(text, "<!--") {
			add(text, i+1)
		}
	}
	return texts, lines
}
