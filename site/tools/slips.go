package tools

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// This file finds what a tool passes over in silence: a key in the wrong spelling, or a file in the wrong place.

// IsBuiltInAgent reports whether any tool has an agent of this name without a file.
func IsBuiltInAgent(name string) bool {
	isIt := func(own string) bool { return strings.EqualFold(own, name) }
	return slices.ContainsFunc(All, func(tool *Tool) bool { return slices.ContainsFunc(tool.builtInAgents, isIt) })
}

// BarsModel reports whether the front matter of a skill or a command keeps the model from starting it, and by which key.
func BarsModel(d *model.Document) (key string, isBarred bool) {
	const barringKey = "disable-model-invocation"
	return barringKey, (d.Type == model.Skill || d.Type == model.Command) && d.Front.Field(barringKey).IsTrue()
}

const toolsKey = "tools"

// mistakenKeys has, without case or dashes, what people write for another key.
var mistakenKeys = map[string]string{
	"allowedtools": toolsKey, "allowtools": toolsKey, "toolsallowed": toolsKey, "tool": toolsKey,
	"deniedtools": "disallowedtools", "denytools": "disallowedtools", "disallowtools": "disallowedtools",
	"userinvokable": "userinvocable",
}

var keySeparators = strings.NewReplacer("-", "", "_", "", " ", "")

func plainKey(key string) string { return keySeparators.Replace(strings.ToLower(key)) }

// checkSpelling reports the keys that no tool knows, and that are a slip away from one which the file lacks.
func (f File) checkSpelling() (faults []model.Finding) {
	isTypeSure := f.Kind.Type != "" || path.Base(path.Dir(f.Path)) == string(f.Type)+"s"
	if !f.Type.CanBeCalled() || !isTypeSure || path.Ext(f.Path) == ".toml" {
		return nil
	}
	for _, setting := range f.Document.Settings.Others {
		if setting.Risk != model.Unknown {
			continue
		}
		tool := f.readers()[0]
		right := tool.intendedKey(f.Type, setting.Key)
		if right == "" || f.Front.Field(right).Key != "" {
			continue
		}
		message := tool.Name + " ignores the key " + phrase.Quote(setting.Key)
		if right == toolsKey {
			message += ", so this " + string(f.Type) + " may use every tool"
		}
		faults = append(faults, model.MisspeltKey.At(max(1, setting.Line), message, "Write "+phrase.Quote(right)+"."))
	}
	return faults
}

// intendedKey returns the key of the tool's that another was meant to be, or "".
func (t *Tool) intendedKey(typ model.Type, written string) string {
	const shortestWithTypo = len(toolsKey)
	plain := plainKey(written)
	for _, key := range slices.Sorted(maps.Keys(t.frontMatter[typ])) {
		own := plainKey(key)
		mayHaveTypo := key == toolsKey || len(own) > 2*shortestWithTypo
		if own == plain || own == mistakenKeys[plain] || mayHaveTypo && differByOneLetter(own, plain) {
			return key
		}
	}
	return ""
}

// differByOneLetter reports whether one letter is added, left out, replaced or swapped with the next.
func differByOneLetter(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	isSwap := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return isSwap || len(a) <= 1 && len(b) <= 1
}

// checkHooksLoad reports hooks that stand where their tool does not read them.
func (f File) checkHooksLoad() []model.Finding {
	if field := f.Front.Field("hooks"); f.Type == model.Agent && field.Fields != nil && f.IsInPlugin() {
		if tool := f.readers()[0]; slices.Contains(tool.ignoredInPlugins, field.Key) {
			return skipped(field.Line, tool.Name+" ignores the hooks of a plugin's agent", "Move them to the plugin's "+tool.plugins.hooks+".")
		}
	}
	if !f.IsConfig || f.Kind.file == nil || f.Kind.file.keys["hooks"] == nil || f.Kind.file == &namedFile {
		return nil
	}
	for _, field := range f.AgentsPart().Fields {
		if powers()[strings.ToLower(field.Key)].IsKnown && isListOfMappings(field.Value) {
			return skipped(field.Line, "the hooks for "+phrase.Quote(field.Key)+" never load, since they stand outside “hooks”",
				"Put the events under a key “hooks”.")
		}
	}
	return nil
}

// A Place is where a file lies that no manifest names.
type Place struct {
	// Path is from the root.
	Path string
	// Installers returns the tools that can install the plugin in a folder, or nothing if it has no manifest or listing.
	Installers func(dir string) []*Tool
	// Exists reports whether a path from the root is listed.
	Exists func(name string) bool
}

// MayBeMisplaced is a quick test that spares most paths Misplaced.
func MayBeMisplaced(name string) bool {
	return strings.HasSuffix(name, "hooks.json") || strings.Contains(name, "-plugin/")
}

// Misplaced reports a file that is meant for a tool, and lies where that tool never looks.
func Misplaced(place Place) []model.Finding {
	for _, tool := range All {
		if tool.misplaced == nil {
			continue
		}
		if reason, fix := tool.misplaced(place); reason != "" {
			return skipped(1, reason, fix)
		}
	}
	return nil
}

// toolNames matches, in lower case, the tools' names, folders and context files.
var toolNames = sync.OnceValue(func() *strings.Replacer {
	names := []string{strings.ToLower(agentsFile)}
	for _, tool := range All {
		for _, name := range slices.Concat(tool.loads.ownContext, tool.folders, []string{tool.sharedFolder, tool.Name, tool.agentName}) {
			if name != "" {
				names = append(names, strings.ToLower(name))
			}
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) })
	var pairs []string
	for _, name := range names {
		pairs = append(pairs, name, "")
	}
	return strings.NewReplacer(pairs...)
})

// WithoutToolNames returns a text in lower case, less what would change if it were adapted for another tool.
func WithoutToolNames(text string) string { return toolNames().Replace(strings.ToLower(text)) }
