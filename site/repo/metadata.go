package repo

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// The Agent Skills rules.
const (
	longestSkillName   = 64
	longestDescription = 1024
)

var skillName = regexp.MustCompile(`^[\p{Ll}\p{Lo}\p{Nd}]+(-[\p{Ll}\p{Lo}\p{Nd}]+)*$`)

// SkillNameFrom returns a valid skill name that is as close as can be to a folder's.
func SkillNameFrom(folder string) string {
	name := []rune(strings.Join(phrase.Words(folder), "-"))
	return strings.TrimRight(string(name[:min(len(name), longestSkillName)]), "-")
}

func (c *candidate) checkFrontMatter() {
	for _, fault := range c.Front.Faults {
		c.Report(model.BadFrontMatter.At(fault.Line, fault.Reason, fault.Fix))
	}
	if isUnread := c.Front.Faults != nil && c.Front.Lines == 0; c.Type != model.Skill || isUnread {
		return
	}
	if fault := c.Front.StrictFault; fault != nil && c.Front.Faults == nil {
		c.Report(model.BadFrontMatter.At(fault.Line, "a strict loader would drop this skill: "+fault.Reason, fault.Fix))
	}
	report := func(line int, message, fix string) { c.Report(model.SkillMetadata.At(max(line, 1), message, fix)) }
	name, description := c.Front.Field("name"), c.Front.Field("description")
	folder := path.Base(path.Dir(c.typedPath))
	// A skill at the root is installed under whatever name it gives.
	isOwnFolder := func(own string) bool {
		return own == model.SkillFile || norm.NFC.String(path.Base(path.Dir(own))) == norm.NFC.String(name.Text)
	}
	switch {
	case name.Text == "":
		report(name.Line, "the skill has no name", "Add its folder's name to the front matter, as “name: …”.")
	case !skillName.MatchString(norm.NFC.String(name.Text)) || utf8.RuneCountInString(name.Text) > longestSkillName:
		report(name.Line, phrase.Quote(name.Text)+" is not a valid skill name", "Use up to 64 lower-case letters, digits and single inner hyphens.")
	case !slices.ContainsFunc(c.Paths(), isOwnFolder):
		report(name.Line, "the name "+phrase.Quote(name.Text)+" differs from the folder's, "+phrase.Quote(folder), "Rename one of them.")
	}
	switch length := utf8.RuneCountInString(description.Text); {
	case length == 0:
		report(description.Line, "the skill has no description", "Add “description: …” to the front matter, saying what it does and when to use it.")
	case length > longestDescription:
		report(description.Line, fmt.Sprintf("the description has %d characters", length), "Shorten it to 1,024.")
	}
}
