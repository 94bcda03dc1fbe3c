package model

import (
	"iter"
	"slices"
	"strings"

	"btdoc/site/secret"
)

// Settings say what a file lets an agent do, and what runs because of it.
// Every key of its front matter or configuration is accounted for in one of the lists.
type Settings struct {
	Access []Access
	Hooks  []Hook
	Parts  []Part
	Others []Setting
}

// An Access is one thing that a file grants, withholds or runs.
type Access struct {
	Kind  AccessKind
	Value secret.Text
	Line  int
	// Key is where it stands, such as "allowed-tools" or "permissions.deny". It is "" for the text.
	Key string

	// Rule is what a permission covers, spelled alike for every tool.
	Rule Permission
	// Scale is set for a Mode or a Sets.
	Scale *Scale
}

// A Permission is the actions that a rule covers. In Tool and Pattern, a star stands for anything.
type Permission struct {
	// Pattern narrows the tool to some commands or paths. It is empty for all of them.
	Tool, Pattern secret.Text
	// IsPath says that one star in Pattern stays within a folder.
	IsPath bool
	// IsException says that it wins over a stricter rule which covers it too.
	IsException bool
}

// A Scale is the values that a setting may have.
type Scale struct {
	// Values are in order from strict to lax, and Default is the one that holds without the setting.
	Values  []string
	Default string
}

// Laxness returns a value's place on the scale, or -1 for one that is not known.
func (s *Scale) Laxness(value string) int { return slices.Index(s.Values, value) }

// An AccessKind says what an Access does with its value.
type AccessKind string

// The kinds of access.
const (
	PreApproves AccessKind = "pre-approves" // a tool, which then needs no approval
	LimitedTo   AccessKind = "limited-to"   // a tool; without any such entry, every tool may be used
	Denies      AccessKind = "denies"
	Asks        AccessKind = "asks"
	NoEffect    AccessKind = "no-effect" // a rule that its tool accepts and never consults
	Mode        AccessKind = "mode"
	Sets        AccessKind = "sets"        // a safeguard, such as a sandbox, to a value on its Scale
	Widens      AccessKind = "widens"      // what can be reached, by one more folder, plugin or address
	Narrows     AccessKind = "narrows"     // what can be reached, by one
	Runs        AccessKind = "runs"        // a command, unasked
	AsksToRun   AccessKind = "asks-to-run" // a command, once a person has agreed
	Connects    AccessKind = "connects"    // to an address
)

// NeedsKey reports whether a value of this kind means nothing without its key.
func (k AccessKind) NeedsKey() bool { return k == Sets || k == Widens || k == Narrows }

// NoTools is the value of LimitedTo for an empty list.
const NoTools = "[]"

// A Hook is one thing that a tool does by itself when an event happens.
type Hook struct {
	Event string
	// Matcher and If narrow the event, and may be empty.
	Matcher, If secret.Text
	// Type is "command", "http", "prompt" or the like, and Action is that command, address or prompt.
	Type   string
	Action secret.Text
	// Does is Runs or Connects, or "" if it only asks a model.
	Does AccessKind
	// System is the one on which it runs, such as "Linux", or "" for all. Folder is where it runs, if it says.
	System string
	Folder secret.Text
	// IsAsync says that the agent does not wait for it, so it cannot block.
	IsAsync bool
	// Timeout is 0 if it has the tool's own.
	Timeout float64
	Power   EventPower
	Line    int
	Others  []Setting
}

// An EventPower is what a hook can do at an event, besides running.
type EventPower struct{ IsKnown, Blocks, AddsContext bool }

// A Part is something with a name and settings of its own, such as a server or an agent that a file defines.
type Part struct {
	// Noun says what it is, as in "MCP server".
	Noun, Name string
	Line       int
	IsOff      bool
	// IsBuiltIn says that it may exist without the file, which then only adjusts it.
	IsBuiltIn bool
	// Variables and Headers are names, without their values.
	Variables, Headers []string
	Settings
}

// OtherKeys returns its Others, less its variables and headers.
func (p Part) OtherKeys() []Setting {
	return slices.DeleteFunc(slices.Clone(p.Others), func(s Setting) bool {
		_, name, _ := strings.Cut(s.Key, ".")
		return slices.Contains(p.Variables, name) || slices.Contains(p.Headers, name)
	})
}

// The nouns of the parts that other packages tell apart.
const (
	MCPServer    = "MCP server"
	ListedPlugin = "plugin"
)

// A Setting is a key that neither grants nor runs anything, as far as btdoc knows.
type Setting struct {
	Key string
	// Value is masked whole if the key is Unknown, unless a page shows it anyway.
	Value secret.Text
	Line  int
	Risk  Risk
}

// A Risk says what a change to a Setting could mean.
type Risk uint8

// The risks.
const (
	Unknown  Risk = iota // anything
	Fetches              // it brings in code from elsewhere, so only its removal is harmless
	Chooses              // it chooses among things that grant, so it is harmless only in a new file
	Harmless             // nothing
)

// Starters say who can start a skill or a command.
type Starters struct {
	Person, Model bool
	// NotInTool names the one tool in which the model cannot, or is "".
	NotInTool string
}

// Of returns its own entries of one kind.
func (s Settings) Of(kind AccessKind) (entries []Access) {
	for _, a := range s.Access {
		if a.Kind == kind {
			entries = append(entries, a)
		}
	}
	return entries
}

// InForce yields these settings and those of every part that is not switched off, each with its part or nil.
func (s Settings) InForce() iter.Seq2[*Part, Settings] {
	return func(yield func(*Part, Settings) bool) { s.walk(nil, yield) }
}

func (s Settings) walk(part *Part, yield func(*Part, Settings) bool) bool {
	if !yield(part, s) {
		return false
	}
	for i, inner := range s.Parts {
		if !inner.IsOff && !inner.walk(&s.Parts[i], yield) {
			return false
		}
	}
	return true
}

// OwnAccess returns Access, and an entry for each hook that runs or connects.
func (s Settings) OwnAccess() []Access {
	all := slices.Clone(s.Access)
	for _, hook := range s.Hooks {
		if hook.Does != "" {
			all = append(all, Access{Kind: hook.Does, Value: hook.Action, Line: hook.Line, Key: "hooks"})
		}
	}
	return all
}

// AllHooks returns its own hooks and those of its parts.
func (s Settings) AllHooks() (hooks []Hook) {
	for _, own := range s.InForce() {
		hooks = append(hooks, own.Hooks...)
	}
	return hooks
}

// HookFolders returns the folder in which each hook runs, by the hook's line.
func (s Settings) HookFolders() map[int]string {
	folders := map[int]string{}
	for _, hook := range s.AllHooks() {
		folders[hook.Line] = hook.Folder.String()
	}
	return folders
}

// Commands returns everything that runs unasked, in it or in its parts.
func (s Settings) Commands() (commands []Access) {
	for _, own := range s.InForce() {
		commands = append(commands, Settings{Access: own.OwnAccess()}.Of(Runs)...)
	}
	return commands
}

// GrantsOrRuns reports whether there is any access or hook, in it or in a part.
func (s Settings) GrantsOrRuns() bool {
	isTelling := func(p Part) bool { return p.GrantsOrRuns() }
	return len(s.Access) > 0 || len(s.Hooks) > 0 || slices.ContainsFunc(s.Parts, isTelling)
}

// UnknownKeys returns its own keys of which btdoc knows nothing.
func (s Settings) UnknownKeys() (keys []string) {
	for _, other := range s.Others {
		if other.Risk == Unknown {
			keys = append(keys, other.Key)
		}
	}
	return keys
}
