package model

// Settings say what a file lets an agent do, and what runs because of it. Their secrets are masked.
type Settings struct {
	// Access has the permissions, and also an entry for each hook, server and inline command.
	Access  []Access
	Hooks   []Hook
	Servers []Server
	// Relaxed has the other settings that weaken a safeguard, as "key: value". No page shows them.
	Relaxed []Access
	// Unshown has a digest of each other setting, by key. Their values may be secret, so none is kept.
	Unshown map[string]uint64
}

// An Access is one thing that a file grants, withholds or runs.
type Access struct {
	Kind  AccessKind
	Value string
	Line  int
	// Key is where it stands, such as "allowed-tools", "permissions.deny", "hooks", or "" for the text.
	Key string
}

// An AccessKind says what an Access does with its value.
type AccessKind string

// The kinds of access.
const (
	PreApproves AccessKind = "pre-approves" // a tool, which then needs no approval
	LimitedTo   AccessKind = "limited-to"   // a tool; an agent without any has every tool
	Denies      AccessKind = "denies"
	Asks        AccessKind = "asks"
	Mode        AccessKind = "mode"
	Runs        AccessKind = "runs"     // a command, unasked
	Connects    AccessKind = "connects" // to an address
)

// NoTools is the value of LimitedTo for an empty list.
const NoTools = "[]"

// Of returns the entries of one kind.
func (s Settings) Of(kind AccessKind) (entries []Access) {
	for _, a := range s.Access {
		if a.Kind == kind {
			entries = append(entries, a)
		}
	}
	return entries
}

// PermissionRules counts the entries that allow or forbid something, and run nothing themselves.
func (s Settings) PermissionRules() int { return len(s.Access) - len(s.Of(Runs)) - len(s.Of(Connects)) }

// A Hook is one thing that a tool does by itself when an event happens.
type Hook struct {
	// Matcher narrows the event, and may be "".
	Event, Matcher string
	// Type is "command", "http", "prompt" or the like, and Action is that command, address or prompt.
	Type, Action string
	// IsAsync says that the agent does not wait for it, so it cannot block.
	IsAsync bool
	Line    int
	// ActionDigest is that of what it runs, before masking, and Digest that of all its settings.
	ActionDigest, Digest uint64
}

// A Server is an MCP server. It has a Command or a URL.
type Server struct {
	Name, Command, URL string
	// Variables and Headers are names, without their values.
	Variables, Headers []string
	// IsTrusted says that its tools need no approval.
	IsTrusted bool
	Line      int
	// ActionDigest is that of what it runs, before masking, and Digest that of all its settings.
	ActionDigest, Digest uint64
}

// IsStartedOnlyByPeople reports whether a skill or a command is hidden from the model.
func (d *Document) IsStartedOnlyByPeople() bool {
	return d.Front.Field("disable-model-invocation").IsTrue()
}

// IsStartedOnlyByModel reports whether a skill is hidden from the menu of commands.
func (d *Document) IsStartedOnlyByModel() bool { return d.Front.Field("user-invocable").IsFalse() }
