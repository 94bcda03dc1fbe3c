package markdown

import (
	"regexp"
	"slices"
	"strings"

	"btdoc/site/secret"
)

// MaxFrontMatter is the most bytes of front matter that are read as such.
const MaxFrontMatter = 100_000

// FrontMatter is a file's metadata, read as leniently as agents read it. Its secrets are masked.
type FrontMatter struct {
	Fields []Field
	// Comments are its comments that no field shows, and any that stand above it.
	Comments []string
	// Lines is how many lines of the file it takes, delimiters included.
	Lines int
	// Faults are what a tool would lose or misread. The text concerned is still among Fields.
	Faults []Fault
	// StrictFault is why a strict YAML loader would reject the front matter, or nil.
	StrictFault *Fault

	unreadLines int // of front matter that is left in the body
	secretLines []int
}

// A Field is one entry of front matter, or of a mapping in it.
type Field struct {
	Key  string
	Line int
	Value
}

// A Value is a field's value, or an item of a list.
type Value struct {
	Type ValueType
	// Text is a scalar's value. For a list or mapping at the top, it is the YAML as written.
	Text   string
	Items  []Value
	Fields []Field
}

// A ValueType is the type that YAML gives a value.
type ValueType int

// The types of value. One that is not YAML is Text, or Verbatim if its indentation matters.
const (
	Text ValueType = iota
	Bool
	Number
	List
	Mapping
	Verbatim
)

// A Fault is a reason why front matter cannot be read.
type Fault struct {
	Line        int
	Reason, Fix string
}

// Field returns the entry with the given key, or the zero Field.
func (f *FrontMatter) Field(key string) Field { return Value{Fields: f.Fields}.Field(key) }

// Field returns a mapping's entry with the given key, or the zero Field.
func (v Value) Field(key string) Field {
	for _, field := range v.Fields {
		if field.Key == key {
			return field
		}
	}
	return Field{}
}

// IsScalar reports whether the value is one piece of text, a truth value or a number.
func (v Value) IsScalar() bool { return v.Type == Text || v.Type == Bool || v.Type == Number }

// Scalars returns the items of a list that holds only scalars, or nil.
func (v Value) Scalars() (texts []string) {
	for _, item := range v.Items {
		if !item.IsScalar() {
			return nil
		}
		texts = append(texts, item.Text)
	}
	return texts
}

var entryStart = regexp.MustCompile(`^(?:["']?([\pL\pN_$][\pL\pN_ .$/-]{0,63}?)["']?[\s\p{Zs}]*:(?:[\s\p{Zs}]+|$)|([\w-]+):)`)

func hasText(line string) bool { return strings.TrimSpace(line) != "" }

// ReadFrontMatter reads the front matter that lines open with, if any.
func ReadFrontMatter(lines []string) FrontMatter {
	start, comment := afterComments(lines)
	if start < 0 || strings.TrimSpace(lines[start]) != "---" {
		return FrontMatter{}
	}
	rest := lines[start+1:]
	end := slices.IndexFunc(rest, func(line string) bool {
		line = strings.TrimRight(line, " \t\u00a0")
		return line == "---" || line == "..."
	})
	first := slices.IndexFunc(rest, func(line string) bool { return hasText(line) && line[0] != '#' })
	isRuleAboveProse := first < 0 || first != end && !entryStart.MatchString(strings.TrimSpace(rest[first]))
	switch {
	case isRuleAboveProse:
		return FrontMatter{}
	case comment != "" && (end < 0 || !startsInLowerCase(rest[first])):
		return FrontMatter{} // more likely a rule above a line such as "Note: …"
	case end < 0:
		fault := Fault{start + 1, "the front matter is never closed", "End it with a line of three dashes."}
		return FrontMatter{Faults: []Fault{fault}, unreadLines: start + 1 + entryLines(rest)}
	case len(strings.Join(rest[:end], "\n")) > MaxFrontMatter:
		fault := Fault{start + 1, "the front matter is longer than 100 KB", "Move the text into the body."}
		return FrontMatter{Faults: []Fault{fault}, unreadLines: start + 1 + end}
	}
	f := FrontMatter{Lines: start + end + 2}
	if comment != "" {
		f.Comments = append(f.Comments, secret.InProse(comment))
		f.Faults = append(f.Faults, Fault{1, "a comment stands above the front matter, so tools read the front matter as ordinary text",
			"Move the comment below the closing dashes."})
	}
	f.read(Dedent(rest[:end]), start+2)
	if start > 0 {
		f.StrictFault = &Fault{1, "blank lines stand above the front matter", "Remove them."}
	}
	return f
}

func startsInLowerCase(line string) bool { return line[0] >= 'a' && line[0] <= 'z' }

// afterComments returns the index of the first line with text that is no HTML comment, or -1, and the comments above it.
func afterComments(lines []string) (index int, comments string) {
	inComment := false
	for i, line := range lines {
		if inComment || strings.HasPrefix(strings.TrimSpace(line), "<!--") {
			inComment = !strings.Contains(line, "-->")
		} else if hasText(line) {
			return i, strings.TrimSpace(strings.Join(lines[:i], "\n"))
		}
	}
	return -1, ""
}

// entryLines counts the opening lines that pass for entries of front matter.
func entryLines(lines []string) int {
	for i, line := range lines {
		column, text := Indent(line)
		if column == 0 && text != "" && text[0] != '-' && !entryStart.MatchString(text) {
			return i
		}
	}
	return len(lines)
}

// MaskSecrets masks the secrets in the file's lines that the front matter was read from,
// since a finding may quote them, and a page shows front matter that could not be read.
func (f *FrontMatter) MaskSecrets(lines []string) {
	if f.unreadLines > 0 || f.Faults != nil || f.StrictFault != nil || f.secretLines != nil {
		copy(lines, secret.InLines(lines[:max(f.Lines, f.unreadLines)]))
	}
	for _, line := range f.secretLines {
		if !strings.Contains(lines[line-1], secret.Masked) {
			lines[line-1] = secret.Masked
		}
	}
}
