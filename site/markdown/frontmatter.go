package markdown

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"btdoc/site/phrase"
)

// MaxFrontMatter is the most bytes of front matter that are read as such.
const MaxFrontMatter = 100_000

// FrontMatter is a file's metadata, read as leniently as agents read it.
type FrontMatter struct {
	Fields []Field
	// Lines is how many lines of the file it takes, delimiters included.
	Lines int
	// Faults are the parts that could not be read. They are still among Fields.
	Faults []Fault

	start int      // index of the opening delimiter
	text  []string // between the delimiters
	plain bool     // every entry is surely valid YAML
}

// A Field is one entry of front matter.
type Field struct {
	Key  string
	Line int
	// Text is the value for display. Nested YAML keeps its lines.
	Text   string
	Nested bool
	// Items has the scalars of a list, and Records the mappings in one.
	Items   []string
	Records []map[string]string
}

// A Fault is a reason why front matter cannot be read.
type Fault struct {
	Line        int
	Reason, Fix string
}

// Field returns the entry with the given key, or the zero Field.
func (f *FrontMatter) Field(key string) Field {
	for _, field := range f.Fields {
		if field.Key == key {
			return field
		}
	}
	return Field{}
}

// Only after names is " # " surely a comment. Other values are shown whole.
var holdsNames = phrase.Set("name model agent agents skills")

var entryStart = regexp.MustCompile(`^(?:["']?([\pL\pN_$][\pL\pN_ .$/-]{0,63}?)["']?[\s\p{Zs}]*:(?:[\s\p{Zs}]+|$)|([\w-]+):)`)

// ReadFrontMatter reads the front matter that lines open with, if any. Strict
// YAML rejects one real file in eight, so each entry is read by itself, and
// taken as written when it is not YAML.
func ReadFrontMatter(lines []string) (f FrontMatter) {
	isText := func(line string) bool { return strings.TrimSpace(line) != "" }
	f.start = slices.IndexFunc(lines, isText)
	if f.start < 0 || strings.TrimSpace(lines[f.start]) != "---" {
		return FrontMatter{}
	}
	rest := lines[f.start+1:]
	end := slices.IndexFunc(rest, func(line string) bool {
		line = strings.TrimRight(line, " \t\u00a0")
		return line == "---" || line == "..."
	})
	first := slices.IndexFunc(rest, func(line string) bool { return isText(line) && line[0] != '#' })
	switch {
	case first < 0 || first != end && !entryStart.MatchString(strings.TrimSpace(rest[first])):
		return FrontMatter{} // a rule above prose
	case end < 0:
		return FrontMatter{Faults: []Fault{{f.start + 1, "the front matter is never closed", "End it with a line of three dashes."}}}
	case len(strings.Join(rest[:end], "\n")) > MaxFrontMatter:
		return FrontMatter{Faults: []Fault{{f.start + 1, "the front matter is longer than 100 KB", "Move the text into the body."}}}
	}
	f.text, f.Lines, f.plain = rest[:end], f.start+end+2, true
	text := Dedent(f.text)
	for i := 0; i < len(text); {
		next := i + 1
		for next < len(text) && !entryStart.MatchString(text[next]) {
			next++
		}
		f.readEntry(text[i:next], f.start+i+2)
		i = next
	}
	return f
}

func (f *FrontMatter) readEntry(lines []string, line int) {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l string) bool { return strings.HasPrefix(l, "#") })
	whole := strings.TrimSpace(strings.Join(lines, "\n"))
	if whole == "" {
		return
	}
	m := entryStart.FindStringSubmatch(lines[0])
	if m == nil {
		f.Faults = append(f.Faults, Fault{line, "this front matter is not “key: value”", "Give it a key, or move it into the body."})
		f.Fields, f.plain = append(f.Fields, Field{Line: line, Text: whole, Nested: true}), false
		return
	}
	first, below := strings.TrimSpace(lines[0][len(m[0]):]), lines[1:]
	field := Field{Key: m[1] + m[2], Line: line, Text: strings.TrimSpace(first + "\n" + strings.Join(Dedent(below), "\n"))}
	typed := first == "" || strings.ContainsAny(first[:1], `"'[{|>&*!#`)
	oneLine := !strings.Contains(field.Text, "\n")
	f.plain = f.plain && !typed && oneLine && m[2] == "" && !strings.Contains(first+" ", ": ") && !strings.ContainsAny(first[:1], "`@%,-?]}\t") &&
		!slices.ContainsFunc(f.Fields, func(other Field) bool { return other.Key == field.Key })

	var doc yaml.Node
	switch {
	case !typed && oneLine && holdsNames[field.Key]:
		field.Text, _, _ = strings.Cut(field.Text, " # ")
		field.Text = strings.TrimSpace(field.Text)
	case !typed && oneLine:
	case !typed:
		field.Text = phrase.OneLine(field.Text)
	case yaml.Unmarshal([]byte("key: "+first+"\n"+strings.Join(below, "\n")), &doc) == nil && len(doc.Content[0].Content) == 2:
		field.take(doc.Content[0].Content[1])
	case first == "" || first[0] == '|' || first[0] == '>':
		field.Text = strings.TrimSpace(strings.Join(Dedent(below), "\n"))
		field.Nested = field.Key != "description"
	case len(field.Text) > 1 && strings.ContainsAny(first[:1], `"'`) && strings.HasSuffix(field.Text, first[:1]) && strings.Count(field.Text, first[:1]) != 4:
		field.Text = field.Text[1 : len(field.Text)-1]
	case (first[0] == '"' || first[0] == '\'') && strings.Count(field.Text, first[:1]) == 1:
		f.Faults = append(f.Faults, Fault{line, "the quotation mark that opens " + phrase.Quote(field.Key) + " is never closed", "Close it."})
	}
	f.Fields = append(f.Fields, field)
}

// take fills the field from its YAML value. Aliases are never expanded.
func (field *Field) take(value *yaml.Node) {
	if value.Kind == yaml.ScalarNode {
		// A plain scalar below its key may hold " #", and "!important" is no YAML tag.
		if value.Style&yaml.TaggedStyle == 0 && value.Anchor == "" && (value.Style != 0 || !strings.Contains(field.Text, "#")) {
			field.Text = strings.TrimSpace(value.Value)
		}
		return
	}
	for _, item := range value.Content {
		switch {
		case value.Kind != yaml.SequenceNode:
		case item.Kind == yaml.ScalarNode:
			field.Items = append(field.Items, item.Value)
		case item.Kind == yaml.MappingNode:
			record := map[string]string{}
			for pair := range slices.Chunk(item.Content, 2) {
				record[pair[0].Value] = pair[1].Value
			}
			field.Records = append(field.Records, record)
		}
	}
	if len(field.Items) < len(value.Content) || field.Key == "argument-hint" || field.Key == "description" {
		field.Items, field.Nested = nil, strings.Contains(field.Text, "\n") || value.Style == 0
	}
}

// StrictFault returns why a strict YAML loader would reject the front matter, or nil.
func (f *FrontMatter) StrictFault() *Fault {
	if f.start > 0 {
		return &Fault{1, "blank lines stand above the front matter", "Remove them."}
	}
	if f.plain {
		return nil
	}
	var doc yaml.Node
	if err := yaml.Unmarshal([]byte(strings.Join(f.text, "\n")), &doc); err != nil {
		fault := &Fault{2, "the front matter is not valid YAML", "Put the value in double quotes."}
		if cause := new(yaml.LoadError); errors.As(err, &cause) {
			fault.Line, fault.Reason = min(max(cause.Mark.Line, 1), len(f.text))+1, fault.Reason+" ("+cause.Message+")"
		}
		return fault
	}
	if len(f.Fields) > 0 && len(doc.Content) > 0 && doc.Content[0].Kind != yaml.MappingNode {
		return &Fault{f.Fields[0].Line, "YAML reads it as one piece of text", "Put a space after each key's colon."}
	}
	seen := map[string]bool{}
	for _, field := range f.Fields {
		if seen[field.Key] {
			return &Fault{field.Line, phrase.Quote(field.Key) + " is given twice", "Keep one."}
		}
		seen[field.Key] = true
	}
	return nil
}
