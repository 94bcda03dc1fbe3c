package frontmatter

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"btdoc/site/model"
	"btdoc/site/secret"
)

// valueOf converts YAML that starts at a line of the file.
// Only an alias of a scalar is expanded, since others can multiply.
func valueOf(node *yaml.Node, firstLine int) model.Value {
	switch node.Kind {
	case yaml.AliasNode:
		if node.Alias.Kind == yaml.ScalarNode {
			return valueOf(node.Alias, firstLine)
		}
		return model.Value{Text: "*" + node.Value}
	case yaml.SequenceNode:
		list := model.Value{Type: model.ListValue}
		for _, item := range node.Content {
			value := valueOf(item, firstLine)
			value.Line = firstLine + item.Line - 1
			list.Items = append(list.Items, value)
		}
		return list
	case yaml.MappingNode:
		mapping := model.Value{Type: model.MappingValue}
		for pair := range slices.Chunk(node.Content, 2) {
			key, value := pair[0], pair[1]
			field := model.Field{Key: key.Value, Value: valueOf(value, firstLine)}
			field.Line = firstLine + key.Line - 1
			mapping.Fields = append(mapping.Fields, field)
		}
		return mapping
	}
	return model.Value{Type: scalarTypes[node.ShortTag()], Text: strings.TrimSpace(node.Value)}
}

var scalarTypes = map[string]model.ValueType{
	"!!bool":  model.BoolValue,
	"!!int":   model.NumberValue,
	"!!float": model.NumberValue,
}

// A masker masks the secrets in parsed YAML, in place.
type masker struct {
	masked map[*yaml.Node]bool
	// hidden has the nodes that were masked whole, which aliases may reach many times.
	hidden map[*yaml.Node]bool
}

func newMasker() masker { return masker{map[*yaml.Node]bool{}, map[*yaml.Node]bool{}} }

// mask masks the value of a key. isSecret says that every scalar in it is a secret.
func (m masker) mask(node *yaml.Node, key string, isSecret bool) {
	if m.hidden[node] {
		return
	}
	if isSecret {
		m.hidden[node] = true
	}
	switch node.Kind {
	case yaml.AliasNode:
		if isSecret {
			m.mask(node.Alias, key, true)
		}
	case yaml.MappingNode:
		for pair := range slices.Chunk(node.Content, 2) {
			name, value := pair[0].Value, pair[1]
			if isSecret && value.ShortTag() == "!!null" {
				m.set(pair[0], hideAssignment(name)) // as in {A=b}
			}
			holdsMore := value.Kind != yaml.ScalarNode || strings.ContainsAny(value.Value, "=:")
			isNamedSecret := secret.IsName(name) && value.ShortTag() != "!!bool" && value.Kind != yaml.MappingNode
			m.mask(value, name, isSecret || isNamedSecret || secret.IsMap(name) && holdsMore)
		}
	case yaml.SequenceNode:
		previous := ""
		for _, item := range node.Content {
			if argument := item.Value; item.Kind == yaml.ScalarNode && !isSecret {
				m.set(item, secret.Argument(previous, argument))
				previous = argument
			} else {
				m.mask(item, key, isSecret)
			}
		}
	case yaml.ScalarNode:
		switch {
		case !isSecret:
			m.set(node, maskText(key, node.Value))
		case secret.IsMap(key):
			m.set(node, hideAssignment(node.Value))
		default:
			m.set(node, secret.Value(node.Value))
		}
	}
}

// hideAssignment masks an item such as NAME=value, and keeps a bare name.
func hideAssignment(item string) string {
	end := strings.IndexAny(item, "=: ")
	if end < 0 {
		return item
	}
	return item[:end+1] + secret.Value(item[end+1:])
}

func (m masker) set(node *yaml.Node, value string) {
	if value != node.Value {
		m.masked[node] = true
		node.Value = value
		node.Tag = "!!str"
		node.Style = 0
	}
}

// changed reports whether anything in a node was masked.
func (m masker) changed(node *yaml.Node) bool {
	return m.masked[node] || len(m.masked) > 0 && slices.ContainsFunc(node.Content, m.changed)
}

func maskText(key, text string) string {
	switch {
	case proseKeys[key] || key == "name":
		return secret.InProse(text)
	case secret.IsName(key) && text != "true" && text != "false":
		return secret.Value(text)
	}
	return secret.InCommand(text)
}

// maskComments masks the comments in YAML, where an old setting may be kept.
func maskComments(text string) string {
	if !strings.Contains(text, "#") {
		return text
	}
	lines := strings.Split(text, "\n")
	comments := make([]string, len(lines))
	for i, line := range lines {
		_, comments[i], _ = strings.Cut(line, "#")
	}
	for i, masked := range secret.InLines(comments) {
		lines[i] = strings.TrimSuffix(lines[i], comments[i]) + masked
	}
	return strings.Join(lines, "\n")
}

// asYAML writes a masked value again. Its comments are left out, since they may speak of the secret.
func asYAML(node *yaml.Node) string {
	var dropComments func(*yaml.Node)
	dropComments = func(n *yaml.Node) {
		n.HeadComment, n.LineComment, n.FootComment = "", "", ""
		for _, child := range n.Content {
			dropComments(child)
		}
	}
	dropComments(node)
	text, err := yaml.Dump(node, yaml.WithIndent(2))
	if err != nil {
		return secret.Masked
	}
	return strings.TrimSpace(string(text))
}
