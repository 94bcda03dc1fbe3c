package config

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/tailscale/hujson"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
)

// A SyntaxError says where a file stops making sense. It quotes nothing, since that could be a secret.
type SyntaxError struct {
	Line   int
	Format string
}

func (e *SyntaxError) Error() string { return "the file is not valid " + e.Format }

var errorLine = phrase.Pattern(`^hujson: line (\d+)`)

// Parse reads TOML, or JSON that may have comments and trailing commas. Nothing in the result is masked.
func Parse(name, text string) (model.Value, error) {
	if path.Ext(name) == ".toml" {
		return parseTOML(text)
	}
	if strings.TrimSpace(text) == "" {
		return model.Value{}, nil
	}
	if isTooDeep(text) {
		return model.Value{}, &SyntaxError{1, fmt.Sprintf("JSON of at most %d levels", plain.MaxDepth)}
	}
	parsed, err := hujson.Parse([]byte(text + "\n"))
	if err != nil {
		line := 1
		if m := errorLine().FindStringSubmatch(err.Error()); m != nil {
			line, _ = strconv.Atoi(m[1])
		}
		return model.Value{}, &SyntaxError{min(line, strings.Count(strings.TrimSpace(text), "\n")+1), "JSON"}
	}
	return (&jsonLines{text: text, line: 1}).convert(parsed), nil
}

// isTooDeep guards the parser, which would otherwise recurse once for each bracket.
func isTooDeep(text string) bool {
	const slack = 10 // brackets in strings and comments count too
	depth := 0
	for _, c := range []byte(text) {
		switch c {
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(0, depth-1)
		}
		if depth > slack*plain.MaxDepth {
			return true
		}
	}
	return false
}

// jsonLines counts lines as values are converted in order.
type jsonLines struct {
	text         string
	offset, line int
}

func (j *jsonLines) lineOf(v hujson.Value) int {
	j.line += strings.Count(j.text[j.offset:v.StartOffset], "\n")
	j.offset = v.StartOffset
	return j.line
}

func (j *jsonLines) convert(v hujson.Value) model.Value {
	value := model.Value{Line: j.lineOf(v)}
	switch parsed := v.Value.(type) {
	case *hujson.Object:
		value.Type = model.MappingValue
		places := map[string]int{}
		for _, member := range parsed.Members {
			field := model.Field{Key: member.Name.Value.(hujson.Literal).String(), Value: j.convert(member.Value)}
			// Of two equal keys, tools take the last.
			if at, isRepeated := places[field.Key]; isRepeated {
				value.Fields[at] = field
				continue
			}
			places[field.Key] = len(value.Fields)
			value.Fields = append(value.Fields, field)
		}
	case *hujson.Array:
		value.Type = model.ListValue
		for _, element := range parsed.Elements {
			value.Items = append(value.Items, j.convert(element))
		}
	case hujson.Literal:
		if parsed.Kind() != 'n' {
			value.Text = parsed.String()
		}
	}
	return value
}

func parseTOML(text string) (model.Value, error) {
	var table map[string]any
	if err := toml.Unmarshal([]byte(text), &table); err != nil {
		line := 1
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = at.Position()
		}
		return model.Value{}, &SyntaxError{line, "TOML"}
	}
	headers := map[string]int{}
	for i, line := range strings.Split(text, "\n") {
		if header, isHeader := strings.CutPrefix(strings.TrimSpace(line), "["); isHeader {
			header, _, _ = strings.Cut(strings.ReplaceAll(header, `"`, ""), "]")
			headers["."+header] = i + 1
		}
	}
	return fromTOML(table, "", 1, headers), nil
}

// fromTOML gives a value the line of its table's header, since the parser keeps no lines.
func fromTOML(parsed any, key string, line int, headers map[string]int) model.Value {
	if own, ok := headers[key]; ok {
		line = own
	}
	value := model.Value{Line: line}
	switch parsed := parsed.(type) {
	case map[string]any:
		value.Type = model.MappingValue
		for _, name := range slices.Sorted(maps.Keys(parsed)) {
			value.Fields = append(value.Fields, model.Field{Key: name, Value: fromTOML(parsed[name], key+"."+name, line, headers)})
		}
	case []any:
		value.Type = model.ListValue
		for _, item := range parsed {
			value.Items = append(value.Items, fromTOML(item, key, line, headers))
		}
	default:
		value.Text = fmt.Sprint(parsed)
	}
	return value
}
