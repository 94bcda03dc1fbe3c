package read

import (
	"errors"
	"path"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/behavior"
	"btdoc/site/read/config"
	"btdoc/site/read/hidden"
	"btdoc/site/read/plain"
	"btdoc/site/secret"
	"btdoc/site/tools"
)

// IsTOML reports whether a file holds its prompt in TOML.
func IsTOML(name string) bool { return path.Ext(name) == ".toml" }

// shownInTOML are the keys that a page shows as front matter. The others may hold a server's secrets.
var shownInTOML = []string{"name", "description", "model"}

// openTOML turns a command or an agent into front matter and Markdown, on about the same lines.
func (f *File) openTOML(text string, lines []string) {
	table, err := config.Parse(f.path, text)
	if syntax, ok := errors.AsType[*config.SyntaxError](err); ok {
		f.stop(model.Unreadable.At(syntax.Line, syntax.Error(), "Give it a prompt and a description, both as TOML strings."))
		return
	}
	f.Hidden = hidden.WithEscaped(f.Hidden, table)
	prompt := table.Field(tools.PromptKey(f.path))
	if prompt.Text == "" {
		message := "its tool skips this file, since it has no " + phrase.Quote(tools.PromptKey(f.path))
		f.stop(model.NotLoaded.At(1, message, "Add that key, with the text."))
		return
	}
	start := linesAboveValue(lines, prompt.Line)
	table.Fields = slices.DeleteFunc(table.Fields, func(field model.Field) bool { return field.Key == prompt.Key })
	f.Front = model.FrontMatter{Lines: start, Written: secret.Seal(table)}
	for _, key := range shownInTOML {
		if field := table.Field(key); field.Text != "" {
			field.Text = secret.Prose(field.Text).String()
			f.Front.Fields = append(f.Front.Fields, field)
		}
	}
	lines = slices.Concat(make([]string, start), strings.Split(prompt.Text, "\n"))
	f.Lines = f.maskCommands(lines, lines)
	f.Text = plain.JoinLines(f.Lines)
	list, err := behavior.Read(f.Lines, start, f.hasADP)
	if err != nil {
		f.stopAtLimit(err)
	}
	f.list = list
}

// linesAboveValue counts the lines above the one on which the string of the key at a line starts.
func linesAboveValue(lines []string, keyLine int) int {
	opening := strings.TrimSpace(lines[min(keyLine, len(lines))-1])
	if strings.HasSuffix(opening, `"""`) || strings.HasSuffix(opening, "'''") {
		return keyLine
	}
	return keyLine - 1
}
