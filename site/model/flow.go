package model

// A Reading is what a file's prose tells an agent to do. Each list is in order.
type Reading struct {
	Cues         []*Cue
	Prohibitions []Quote
	Branches     []Branch
	Choices      []*Choice
	// OwnEffects have no Gate yet, and are without those of the scripts that the file runs.
	OwnEffects  []Effect
	ScriptCalls []ScriptCall
	// Waivers are the lines that let the agent go on without asking.
	Waivers []int
	// WithoutYes are the lines that hold although a person has refused or not answered, or whatever the answer was.
	WithoutYes []LineRange
}

// A Branch is a part of a file that holds only under a condition.
type Branch struct {
	LineRange
	// When is that condition, in its author's words.
	When string
	// IsAnswer says that its condition is a person's answer. IsOption says that it is numbered as one of several options,
	// and IsNamed that it has a name, which a question may offer.
	IsAnswer, IsOption, IsNamed bool
}

// Holds reports whether a line lies within the range.
func (r LineRange) Holds(line int) bool { return line >= r.First && line <= r.Last }

// A Choice is two or more alternatives, of which the agent takes one.
type Choice struct {
	// Line is that of the words that introduce it, or else of its first arm. Label is those words, or "".
	Line   int
	Label  string
	Anchor string
	Arms   []*Arm
}

// Lines returns those of its arms.
func (c *Choice) Lines() LineRange { return LineRange{c.Arms[0].First, c.Arms[len(c.Arms)-1].Last} }

// An Arm is one alternative. Its When is its condition or its title.
type Arm struct {
	Branch
	// Keyword is what its author calls it, such as "Option 2", or "".
	Keyword string
	// Then is what its first sentence says to do, or "".
	Then   string
	Anchor string
	// IsElse says that it is taken if no other is.
	IsElse bool
}

// An EffectKind says what an Effect changes. Its Keyword says what the agent does.
type EffectKind struct {
	*Kind
	Deeds Deeds
}

// The kinds of effect.
var (
	Commits = &EffectKind{Deeds: Committing | Merging | Tagging, Kind: &Kind{
		Name: "commit", Keyword: "Commits", Family: Leaf,
		Meaning: "The agent records or rewrites history in the repository.",
		Example: "git commit",
	}}
	Publishes = &EffectKind{Deeds: Pushing | Posting | Releasing, Kind: &Kind{
		Name: "publish", Keyword: "Publishes", Family: Leaf,
		Meaning: "The agent changes something that others see: it pushes, posts, releases or deploys.",
		Example: "git push",
	}}
	Deletes = &EffectKind{Deeds: Deleting, Kind: &Kind{
		Name: "delete", Keyword: "Deletes", Family: Leaf,
		Meaning: "The agent destroys work or data that is not its own scratch.",
		Example: "git branch -D",
	}}

	EffectKinds = []*EffectKind{Commits, Publishes, Deletes}
)

// Deeds is a set of the things that an agent may do.
type Deeds uint16

// The deeds. The first seven are effects.
const (
	Committing Deeds = 1 << iota
	Merging
	Tagging
	Pushing
	Posting
	Releasing
	Deleting
	// Continuing is whatever comes next.
	Continuing
	// OtherDeed is any other, such as writing a file.
	OtherDeed

	AnyEffect = Continuing - 1
)

// Guarded is what an approval holds back. Without any Deeds it does not say.
type Guarded struct {
	Deeds Deeds
	// Objects are what they are done to, if it says.
	Objects []Object
}

// An Object is a sort of thing that a deed is done to.
type Object uint8

// The sorts. Branches include worktrees, and Proposals are pull requests.
const (
	Branches Object = iota
	Files
	Proposals
	Messages
)

// An Effect is an order to commit, publish or delete.
type Effect struct {
	// Quote is the command, or else the sentence.
	Quote
	Kind    *EffectKind
	Deeds   Deeds
	Objects []Object
	// Label is the order in its author's words, and Words are the few that make it an effect.
	Label, Words string
	// When is the condition under which it happens, or "". IsOwnCondition says that no Branch stands for that.
	When           string
	IsOwnCondition bool
	IsCommand      bool
	// Script is the path of the script that holds the command, or "". Line is then where the file runs that script.
	Script string
	// Gate is the approval that stands before it on every path, or nil.
	Gate *Control
	// Node is where it is drawn, or nil.
	Node *Node
}

// Split returns a copy of the effect for each kind among some deeds.
func (e Effect) Split(deeds Deeds) (effects []Effect) {
	for _, kind := range EffectKinds {
		if deeds&kind.Deeds != 0 {
			e.Kind, e.Deeds = kind, deeds&kind.Deeds
			effects = append(effects, e)
		}
	}
	return effects
}

// A ScriptCall is a command that may run one of the repository's own scripts. It has no Kind.
type ScriptCall struct {
	Effect
	// Path is the script's, as it is written.
	Path string
}
