package tools

import (
	"path"
	"slices"
	"strings"
	"sync"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/secret"
)

// A File is a document with what its paths say of it.
type File struct {
	*model.Document
	Kind Kind
	// TypedPath is the one of its paths that gives it its type.
	TypedPath string
}

// IsInPlugin reports whether only a plugin brings the file. One in a tool's folder belongs to the project.
func (f File) IsInPlugin() bool {
	isProjects := func(name string) bool {
		tool, _, _ := folderOf(strings.TrimPrefix(name, f.Plugin+"/"))
		return tool != nil
	}
	return f.Plugin != "" && !slices.ContainsFunc(f.Paths(), isProjects)
}

// liesIn reports whether one of its paths passes through a folder, such as ".example/agents".
func (f File) liesIn(folder string) bool {
	return slices.ContainsFunc(f.Paths(), func(name string) bool { return strings.Contains("/"+name, "/"+folder+"/") })
}

// readers returns the tools that read the file where it is, the one that it is meant for first.
// For a skill, and for a file of a plugin or a kit, that may be any tool.
func (f File) readers() (tools []*Tool) {
	if f.Type == model.Skill {
		return All
	}
	if f.Kind.tool != nil {
		tools = append(tools, f.Kind.tool)
	}
	for _, name := range f.Paths() {
		if tool, _, _ := folderOf(name); tool != nil {
			tools = append(tools, tool)
		}
	}
	if tools == nil {
		return All
	}
	for _, tool := range All {
		if slices.ContainsFunc(tool.loads.listed, f.liesIn) {
			tools = append(tools, tool)
		}
	}
	return tools
}

// Settings returns what a file grants and runs, and the faults in that.
func (f File) Settings() (settings model.Settings, faults []model.Finding) {
	r := &reader{Settings: &settings, faults: &faults}
	written := secret.Open(f.Front.Written)
	if f.IsConfig {
		f.readConfiguration(r, written)
		return settings, faults
	}
	r.shown = &f.Front
	r.read(f.keysOf(written), "", written)
	if f.Type == model.Skill || f.Type == model.Command {
		f.inlineSyntax().read(r, f.Content)
	}
	return settings, faults
}

// keysOf returns the meaning of each key that a file's front matter has.
func (f File) keysOf(front model.Value) keys {
	if f.Kind.file != nil && f.Kind.file.keys != nil {
		return f.Kind.file.keys
	}
	known, readers := keys{}, f.readers()
	for _, field := range front.Fields {
		known[field.Key] = f.meaningOf(field.Key, readers)
	}
	return known
}

func (f File) meaningOf(key string, readers []*Tool) meaning {
	if !f.Type.CanBeCalled() || descriptiveKeys[key] != nil || triggerKeys[key] != nil {
		return harmless // no tool takes a grant from a context file, a rule or a reference
	}
	for _, tool := range readers {
		if f.Type == model.Agent && slices.Contains(tool.ignoredInPlugins, key) && f.IsInPlugin() {
			return harmless
		}
		if own := tool.frontMatter[f.Type][key]; own != nil {
			return own
		}
	}
	return unknown
}

func (f File) inlineSyntax() inlineSyntax {
	if f.Kind.file != nil && f.Kind.file.inline.pattern != nil {
		return f.Kind.file.inline
	}
	for _, tool := range f.readers() {
		if tool.inline.pattern != nil {
			return tool.inline
		}
	}
	return inlineSyntax{}
}

// wholeFile is the key under which a kind of file has the meaning of all its content.
const wholeFile = ""

func (f File) readConfiguration(r *reader, written model.Value) {
	own := f.Kind.file
	switch {
	case own.form == program:
		r.add(model.Access{Kind: model.Runs, Key: "file", Value: secret.Public(f.Path), Line: 1})
	case own.keys[wholeFile] != nil:
		own.keys[wholeFile](r, "content", written)
	case written.Type != model.MappingValue && (written.Text != "" || written.Items != nil):
		unknown(r, "content", written)
	case own.form == bareServers && holdsOnlyServers(written):
		mcpServers(r, "mcpServers", written)
	default:
		r.hasDottedKeys = own.form == editorSettings
		r.read(own.keys, "", f.AgentsPart())
	}
}

func holdsOnlyServers(top model.Value) bool {
	return top.Field("mcpServers").Key == "" && top.Field("hooks").Key == ""
}

// AgentsPart returns a file's front matter or configuration before masking, less the keys that are for other programs.
func (f File) AgentsPart() model.Value {
	written := secret.Open(f.Front.Written)
	if f.Kind.IsShared() {
		for key := range strings.FieldsFuncSeq(f.Kind.file.under, func(c rune) bool { return c == '.' }) {
			written = written.Field(key).Value
		}
		written.Fields = slices.DeleteFunc(slices.Clone(written.Fields), func(field model.Field) bool { return !isAgentsKey(field.Key) })
	}
	return written
}

var editorKeys = sync.OnceValue(func() (all []string) {
	for _, tool := range All {
		all = append(all, tool.editorKeys...)
	}
	return all
})

// grantingKey matches the words by which an extension that btdoc does not know may name a grant.
var grantingKey = phrase.Pattern(`(?i)auto.?approve|always.?allow|dangerous|yolo|permission|allow.?list|allowed.?(?:commands|tools)|mcp`)

func isAgentsKey(key string) bool {
	startsKey := func(start string) bool { return strings.HasPrefix(key+".", start+".") }
	return grantingKey().MatchString(key) || slices.ContainsFunc(editorKeys(), startsKey)
}

// Starters says who can start a skill or a command. beside returns the configuration at a path from its folder.
func (f File) Starters(beside func(name string) model.Value) model.Starters {
	if f.Type != model.Skill && f.Type != model.Command {
		return model.Starters{}
	}
	starters := model.Starters{Person: !f.Front.Field("user-invocable").IsFalse()}
	isListed := f.Type == model.Skill || f.readers()[0].loads.startsCommands
	starters.Model = isListed && !f.Front.Field("disable-model-invocation").IsTrue()
	for _, tool := range All {
		if hides := tool.loads.hidesSkill; f.Type == model.Skill && starters.Model && hides != nil && hides(beside) {
			starters.NotInTool = tool.Name
		}
	}
	return starters
}

// TypedName returns the name by which people call a skill, an agent or a command.
// pluginTools are those that can install its plugin, which has the given name.
func (f File) TypedName(plugin string, pluginTools []*Tool) string {
	name := strings.TrimSpace(f.Front.Field("name").Text)
	switch {
	case name != "" && !strings.ContainsAny(name, " \n"):
	case f.Path == model.SkillFile:
		name = f.Title
	default:
		name = strings.TrimSuffix(model.TitleFromPath(f.Path), path.Ext(f.Path))
	}
	prefixes := func(tool *Tool) bool {
		return tool.plugins.prefixesNames && (f.Kind.tool == nil || f.Kind.tool == tool)
	}
	if f.Type != model.Agent && f.IsInPlugin() && slices.ContainsFunc(pluginTools, prefixes) {
		return plugin + ":" + strings.TrimPrefix(name, plugin+":")
	}
	return name
}

// AdjustsBuiltIn reports whether an agent has the name of one that its tool has anyway.
func (f File) AdjustsBuiltIn() bool {
	tool, _, _ := folderOf(f.TypedPath)
	mayAdjust := f.Type == model.Agent && tool != nil && tool.adjustsBuiltIns
	return mayAdjust && slices.Contains(tool.builtInAgents, model.TitleFromPath(f.TypedPath))
}

// Check reports why a tool would skip the file, or cut it short.
func (f File) Check() (faults []model.Finding) {
	for _, tool := range All {
		if tool.check != nil {
			faults = append(faults, tool.check(f)...)
		}
	}
	return slices.Concat(faults, f.checkSpelling(), f.checkHooksLoad())
}

// skipped returns the finding for a file that a tool would not load.
func skipped(line int, message, fix string) []model.Finding {
	return []model.Finding{model.NotLoaded.At(max(1, line), message, fix)}
}

// lineAtLength returns the line on which the text after some skipped lines grows past a length, or 0.
func lineAtLength(lines []string, skipped, most int, length func(string) int) int {
	for i := skipped; i < len(lines); i++ {
		most -= length(lines[i]) + 1
		if most < -1 {
			return i + 1
		}
	}
	return 0
}
