package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"btdoc/site/model"
)

func parseTOML(text string) (model.Value, error) {
	var table map[string]any
	if err := toml.Unmarshal([]byte(text), &table); err != nil {
		line := 1
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = at.Position()
		}
		return model.Value{}, &SyntaxError{line, "TOML"}
	}
	return fromTOML(table, "", 1, linesOfKeys(text)), nil
}

// linesOfKeys returns the first line that names each key, as ".table.key", since the parser keeps no lines.
// Each table in a list has its number, as in ".table#2.key".
func linesOfKeys(text string) map[string]int {
	lines, table, inString := map[string]int{}, "", false
	bare := strings.NewReplacer(`"`, "", "'", "", " ", "", "[", "")
	listed := map[string]int{} // how many tables each list has so far
	for i, line := range strings.Split(text, "\n") {
		key := ""
		if header, isHeader := strings.CutPrefix(strings.TrimSpace(line), "["); isHeader && !inString {
			header, _, _ = strings.Cut(header, "]")
			table = tableNamed(bare.Replace(header), strings.HasPrefix(header, "["), listed)
			key = table
		} else if name, _, isPair := strings.Cut(line, "="); isPair && !inString {
			key = table + "." + bare.Replace(strings.TrimSpace(name))
		}
		if key != "" && lines[key] == 0 {
			lines[key] = i + 1
		}
		if (strings.Count(line, `"""`)+strings.Count(line, "'''"))%2 == 1 {
			inString = !inString
		}
	}
	return lines
}

// tableNamed returns the key of a header's table. The name of a list stands for its latest table, and [[name]] adds one.
func tableNamed(name string, addsToList bool, listed map[string]int) (key string) {
	parts := strings.Split(name, ".")
	for i, part := range parts {
		key += "." + part
		if addsToList && i == len(parts)-1 {
			listed[key]++
		}
		if count := listed[key]; count > 0 {
			key = itemKey(key, count)
		}
	}
	return key
}

func itemKey(list string, number int) string { return list + "#" + strconv.Itoa(number) }

// fromTOML gives a value the line of its key, or else that of what holds it.
func fromTOML(parsed any, key string, line int, lines map[string]int) model.Value {
	if own, ok := lines[key]; ok {
		line = own
	}
	value := model.Value{Line: line}
	switch parsed := parsed.(type) {
	case map[string]any:
		value.Type = model.MappingValue
		for _, name := range slices.Sorted(maps.Keys(parsed)) {
			value.Fields = append(value.Fields, model.Field{Key: name, Value: fromTOML(parsed[name], key+"."+name, line, lines)})
		}
	case []any:
		value.Type = model.ListValue
		if first, ok := lines[itemKey(key, 1)]; ok {
			value.Line = first
		}
		for i, item := range parsed {
			value.Items = append(value.Items, fromTOML(item, itemKey(key, i+1), line, lines))
		}
	case bool:
		value.Type, value.Text = model.BoolValue, fmt.Sprint(parsed)
	default:
		value.Text = fmt.Sprint(parsed)
	}
	return value
}
