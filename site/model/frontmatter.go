package model

import "strings"

// FrontMatter is a file's metadata, read as leniently as agents read it. Its secrets are masked.
type FrontMatter struct {
	Fields []Field
	// Comments are its comments that no field shows, and any that stand above it.
	Comments []string
	// Lines is how many lines of the file it takes, delimiters included.
	Lines int
	// Faults are what a tool would lose or misread. The text concerned is still among Fields.
	Faults []FrontFault
	// StrictFault is why a strict YAML loader would reject the front matter, or nil.
	StrictFault *FrontFault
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

// The types of value. One that is not YAML is a TextValue, or a VerbatimValue if its indentation matters.
const (
	TextValue ValueType = iota
	BoolValue
	NumberValue
	ListValue
	MappingValue
	VerbatimValue
)

// A FrontFault is a reason why front matter cannot be read.
type FrontFault struct {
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
func (v Value) IsScalar() bool {
	return v.Type == TextValue || v.Type == BoolValue || v.Type == NumberValue
}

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

// Names returns the names of agents or skills in a field that holds them.
func (f Field) Names() (names []string) {
	switch f.Key {
	case "agent", "agents", "skills":
		names = f.Scalars()
		if f.IsScalar() {
			for name := range strings.SplitSeq(f.Text, ",") {
				names = append(names, strings.TrimSpace(name))
			}
		}
	case "handoffs":
		for _, handoff := range f.Items {
			names = append(names, handoff.Field("agent").Text)
		}
	}
	return names
}
