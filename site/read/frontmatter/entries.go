package frontmatter

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
	"btdoc/site/secret"
)

// proseKeys hold text for people or models, in which neither " #" nor brackets are meant as YAML.
var proseKeys = phrase.Set("description argument-hint when_to_use when-to-use title summary")

// read fills in the fields from the text between the delimiters, which starts at a line of the file.
// Strict YAML rejects one real file in eight; then each entry is read by itself.
func (f *reader) read(text []string, firstLine int) {
	mapping, err := parseMapping(text)
	if err == nil {
		f.takeMapping(mapping, text, firstLine)
		f.StrictFault = f.repeatedKey()
		return
	}
	f.StrictFault = strictFault(err, len(text), firstLine)
	for i := 0; i < len(text); {
		next := i + 1
		for next < len(text) && !entryStart().MatchString(text[next]) {
			next++
		}
		if mapping, err := parseMapping(text[i:next]); err == nil {
			f.takeMapping(mapping, text[i:next], firstLine+i)
		} else {
			f.takeAsWritten(text[i:next], firstLine+i)
		}
		i = next
	}
}

var errNoMapping = errors.New("YAML does not read it as keys and values")

func parseMapping(lines []string) (*yaml.Node, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(strings.Join(lines, "\n")), &document); err != nil {
		return nil, err
	}
	if len(document.Content) == 0 {
		return &yaml.Node{}, nil // only comments
	}
	if root := document.Content[0]; root.Kind == yaml.MappingNode {
		return root, nil
	}
	return nil, errNoMapping
}

func strictFault(err error, lines, firstLine int) *model.FrontFault {
	if errors.Is(err, errNoMapping) {
		return new(newFault(firstLine, "YAML reads it as one piece of text", "Put a space after each key's colon."))
	}
	fault := new(newFault(firstLine, "the front matter is not valid YAML", "Put the value in double quotes."))
	if cause, ok := errors.AsType[*yaml.LoadError](err); ok {
		fault.Line += min(max(cause.Mark.Line, 1), lines) - 1
		fault.Reason += " (" + cause.Message + ")"
	}
	return fault
}

func (f *reader) repeatedKey() *model.FrontFault {
	seen := map[string]bool{}
	for _, field := range f.Fields {
		if seen[field.Key] {
			return new(newFault(field.Line, phrase.Quote(field.Key)+" is given twice", "Keep one."))
		}
		seen[field.Key] = true
	}
	return nil
}

// takeMapping adds the entries of a mapping that was parsed from lines.
func (f *reader) takeMapping(mapping *yaml.Node, lines []string, firstLine int) {
	masker := newMasker()
	masker.mask(mapping, "", false)
	for node := range masker.masked {
		f.secretLines = append(f.secretLines, firstLine+min(node.Line, len(lines))-1)
	}
	// YAML also counts rare characters, such as U+2028, as line breaks.
	startOf := func(i int) int {
		if i == len(mapping.Content) {
			return len(lines)
		}
		return min(mapping.Content[i].Line, len(lines)) - 1
	}
	f.takeComments(lines[:startOf(0)])
	for i := 0; i < len(mapping.Content); i += 2 {
		key, node := mapping.Content[i], mapping.Content[i+1]
		own := lines[startOf(i):max(startOf(i)+1, startOf(i+2))]
		field := model.Field{Key: key.Value, Value: valueOf(node, firstLine)}
		field.Line = firstLine + startOf(i)
		written := writtenValue(f.withoutComments(own))
		switch {
		case field.IsScalar() && node.Kind != yaml.AliasNode && !masker.changed(node):
			f.takeScalar(&field, node, written, key.LineComment+node.LineComment)
		case masker.changed(node) && !field.IsScalar():
			field.Text = asYAML(node)
		case field.IsScalar(): // an alias or a masked scalar, whose text is right as it is
		case proseKeys[field.Key]:
			field.Value = model.Value{Line: field.Line, Text: secret.InProse(written)}
		default:
			field.Text = maskComments(written)
		}
		f.Fields = append(f.Fields, field)
	}
}

// takeScalar keeps the parts of a scalar that YAML drops: a comment, or what it mistakes for a comment or a tag.
func (f *reader) takeScalar(field *model.Field, node *yaml.Node, written, comment string) {
	isPlain := node.Style&^yaml.TaggedStyle == 0
	_, afterHash, hasHash := strings.Cut(" "+strings.ReplaceAll(written, "\n", " "), " #")
	isTagLike := afterHash != "" && afterHash[0] != ' ' // such as "#123"
	isMeantAsText := proseKeys[field.Key] && field.Text != "" || isTagLike
	switch {
	case isPlain && hasHash && isMeantAsText:
		field.Value = model.Value{Line: field.Line, Text: maskText(field.Key, written)}
		reason := "YAML takes " + phrase.Quote("#"+secret.InCommand(afterHash)) +
			" for a comment, and drops it from " + phrase.Quote(field.Key)
		f.Faults = append(f.Faults, newFault(field.Line, reason, "Put the value in double quotes."))
	case isPlain && (node.Style != 0 || node.Anchor != ""): // such as "!important"
		field.Value = model.Value{Line: field.Line, Text: maskText(field.Key, written)}
	case comment != "":
		f.Comments = append(f.Comments, maskComments(field.Key+": "+comment))
	}
}

// withoutComments returns an entry's lines less the unindented comments, which it keeps apart.
func (f *reader) withoutComments(lines []string) []string {
	f.takeComments(lines[1:])
	return slices.DeleteFunc(slices.Clone(lines), isComment)
}

func isComment(line string) bool { return strings.HasPrefix(line, "#") }

func (f *reader) takeComments(lines []string) {
	comments := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !isComment(line) })
	if len(comments) > 0 {
		f.Comments = append(f.Comments, maskComments(strings.Join(comments, "\n")))
	}
}

// writtenValue returns an entry's text after its key.
func writtenValue(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	first := lines[0][len(entryStart().FindString(lines[0])):]
	return strings.TrimSpace(strings.TrimSpace(first) + "\n" + strings.Join(plain.Dedent(lines[1:]), "\n"))
}

// takeAsWritten adds an entry that is not YAML, as its author plainly meant it.
func (f *reader) takeAsWritten(lines []string, line int) {
	m := entryStart().FindStringSubmatch(lines[0])
	if m == nil {
		f.Faults = append(f.Faults, newFault(line, "this front matter is not “key: value”",
			"Give it a key, or move it into the body."))
		text := strings.TrimSpace(strings.Join(secret.InLines(lines), "\n"))
		f.Fields = append(f.Fields, model.Field{Value: model.Value{Line: line, Type: model.VerbatimValue, Text: text}})
		return
	}
	field := model.Field{Key: m[1] + m[2], Value: model.Value{Line: line}}
	lines = f.withoutComments(lines)
	if !proseKeys[field.Key] {
		lines = secret.InLines(lines)
	}
	field.Text = secret.InProse(writtenValue(lines))
	first := strings.TrimSpace(lines[0][len(entryStart().FindString(lines[0])):])
	quote := first[:min(1, len(first))]
	quotes := strings.Count(field.Text, quote)
	const twoQuotations = 4 // as in: "this" or "that"
	opensBlock := strings.Trim(first, "|>+-") == ""
	switch {
	case opensBlock:
		field.Text = strings.TrimSpace(strings.TrimPrefix(field.Text, first))
		if !proseKeys[field.Key] {
			field.Type = model.VerbatimValue
		}
	case quote != `"` && quote != "'":
	case quotes == 1:
		reason := "the quotation mark that opens " + phrase.Quote(field.Key) + " is never closed"
		f.Faults = append(f.Faults, newFault(line, reason, "Close it."))
	case strings.HasSuffix(field.Text, quote) && quotes != twoQuotations:
		field.Text = field.Text[1 : len(field.Text)-1]
	}
	f.Fields = append(f.Fields, field)
}
