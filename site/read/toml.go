package read

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"btdoc/site/model"
	"btdoc/site/read/behavior"
)

// IsTOML reports whether a file holds its prompt in TOML.
func IsTOML(name string) bool { return path.Ext(name) == ".toml" }

// openTOML turns a Gemini command into front matter and Markdown, on about the same lines.
func (f *File) openTOML(text string) {
	var command struct{ Description, Prompt string }
	if err := toml.Unmarshal([]byte(text), &command); err != nil {
		line := 1
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = at.Position()
		}
		f.stop(model.Unreadable.At(line, "the file is not a valid command: "+err.Error(),
			"Give it a prompt and a description, both as TOML strings."))
		return
	}
	start := linesAboveValue(f.Lines, "prompt")
	description := model.Field{Key: "description", Value: model.Value{Line: 1, Text: command.Description}}
	f.Front = model.FrontMatter{Lines: start, Fields: []model.Field{description}}
	f.Lines = slices.Concat(f.Lines[:start], strings.Split(command.Prompt, "\n"))
	list, err := behavior.Read(f.Lines, start, f.hasADP)
	if err != nil {
		f.stopAtLimit(err)
	}
	f.list = list
}

// linesAboveValue counts the lines above the one on which a key's string starts.
func linesAboveValue(lines []string, key string) int {
	at := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), key) })
	at = max(0, at)
	opening := strings.TrimSpace(lines[at])
	if strings.HasSuffix(opening, `"""`) || strings.HasSuffix(opening, "'''") {
		return at + 1
	}
	return at
}
